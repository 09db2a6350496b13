use super::*;

/// How many of 256 different states are admitted to 100,000 bytes.
fn states_that_fit<T: Clone + Eq + Hash>(state: impl Fn(u8) -> T) -> usize {
    let mut space = Hashed { bytes_left: 100_000, ..Hashed::new() };
    (0..=u8::MAX).take_while(|&byte| space.admit(state(byte)).is_ok()).count()
}

#[test]
fn a_state_weighs_its_contents_wherever_they_are_kept() {
    // Each takes 1,000 to 1,200 bytes: a short row has 24 in its list, and 32 from the allocator.
    let counts = [
        states_that_fit(|byte| [byte; 1000]),
        states_that_fit(|byte| vec![byte; 1000]),
        states_that_fit(|byte| vec![(usize::from(byte), 0usize); 64]),
        states_that_fit(|byte| vec![vec![byte; 4]; 20]),
        states_that_fit(|byte| vec![format!("{byte:4}"); 20]),
    ];
    assert!(counts.iter().all(|count| (75..=110).contains(count)), "{counts:?}");
    assert_eq!(states_that_fit(|byte| byte), 256);
}
