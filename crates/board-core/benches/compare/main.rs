//! Times board-core beside strong hand-written rivals, and checks that the answers agree.
//!
//! `cargo bench -p board-core --bench compare -- WORD` runs only the rows that have that word.

mod maps;
mod pieces;
mod race;
mod states;
mod strong;
mod text;

fn main() {
    pieces::run();
    states::run();
    println!("\n| Work | Times as fast |\n|---|--:|");
    text::run();
}
