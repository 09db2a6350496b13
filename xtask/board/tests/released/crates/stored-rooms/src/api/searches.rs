//! Searches over states, with their types left to inference wherever a user would leave them.

use board_core::{Cost, Costs, Hashed, Next, Outcome, Search, SearchError, Size, Space, Square, Unit};

/// Generic code may name these two associated types.
fn only_start<S: Space, C: Cost>(space: S, start: S::State) -> Result<Option<C::Total>, SearchError> {
    Search::new(space, |_: S::State, _: &mut Next<S, C>| {}).cost([start], |_| true)
}

pub fn check() -> Outcome {
    let size = Size::new(3, 3);
    let (first, last) = (Square::new(0, 0), Square::new(2, 2));
    let mut walk = Search::new(size, |at, next| size.beside(at).for_each(|to| next.step(to)));
    assert!(walk.cost([first], |at| at == last)? == Some(4));
    assert!(walk.count([first], |at| at == last)? == Some((4, 6)));
    assert!(walk.count_modulo([first], |at| at == last, 4)? == Some((4, 2)));
    assert!(walk.count_modulo([first], |at| at == last, 0) == Err(SearchError::ZeroModulus));
    assert!(walk.route([first], |at| at.y == 1)? == Some((1, vec![first, Square::new(0, 1)])));
    let costs: Costs<Size, Unit> = walk.costs([first])?;
    assert!(costs.get(last) == Some(4) && costs.iter().count() == 9);

    let mut free = Search::new((0..3, 0..=1), |(x, y), next| next.pay(((x + 1) % 3, y), x == 0));
    assert!(free.cost([(0, 1)], |(x, _)| x == 2)? == Some(1));
    let mut tolls = Search::new((size, 0..2u8, -1..=1i64), |(at, a, b), next| next.pay((at, 1 - a, b), 7));
    assert!(tolls.cost([(first, 0, -1)], |(_, a, _)| a == 1)? == Some(7));
    let mut pairs = Search::new(0..9, |at, next| next.pay((at + 1) % 9, (2, 1)));
    assert!(pairs.cost([0], |at| at == 3)? == Some((6, 3)));
    let mut doubling = Search::new(Hashed::new(), |word: String, next| next.step(word.repeat(2)));
    assert!(doubling.cost(["a".to_owned()], |word| word.len() == 8)? == Some(3));
    assert!(only_start::<_, u8>(0..1, 0)? == Some(0));
    errors();
    Ok(())
}

fn errors() {
    let mut endless = Search::new(Hashed::up_to(5), |at: u32, next| next.step(at + 1));
    assert!(endless.cost([0], |_| false) == Err(SearchError::TooManyStates(5)));
    let outside = Search::new(0..2, |at, next| next.step(at + 1)).cost([0], |_| false);
    assert!(matches!(outside, Err(SearchError::OutsideSpace)));
    let negative = Search::new(0..2, |_, next| next.pay(1, -1)).cost([0], |_| false);
    assert!(negative == Err(SearchError::NegativeCost));
    let dear = Search::new(0..4, |at, next| next.pay((at + 1) % 4, 1_u64 << 63)).cost([0], |at| at == 3);
    assert!(dear == Err(SearchError::CostOverflow));
    let mut cycle = Search::new(0..3, |at, next| [(at + 1) % 2, 2].into_iter().for_each(|to| next.pay(to, to == 2)));
    assert!(cycle.count([0], |at| at == 2) == Err(SearchError::EndlessRoutes));
    let mut ladder = Search::new((0..70, 0..2), |(x, _), next| (0..2).for_each(|y| next.step((x + 1, y))));
    assert!(ladder.count([(0, 0)], |(x, _)| x == 66) == Err(SearchError::CountOverflow));
}
