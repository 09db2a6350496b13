//! Times board-core beside strong hand-written rivals and the `pathfinding` crate, and checks that the answers agree.
//!
//! `cargo bench -p board-core --bench compare -- WORD` runs only the rows that have that word.

mod maps;
mod pieces;
mod race;
mod states;
mod strong;
mod text;

fn main() {
    println!("| Work, side | board-core | × strong rival | × pathfinding |\n|---|--:|--:|--:|");
    for side in [300, 2000] {
        pieces::run(side);
    }
    for side in [300, 1000] {
        states::run(side);
    }
    text::run();
}
