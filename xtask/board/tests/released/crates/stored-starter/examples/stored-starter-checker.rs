//! Takes INPUT ANSWER OUTPUT, and accepts an output that is the answer's first word.

fn main() {
    let read = |place| std::fs::read_to_string(std::env::args().nth(place).unwrap()).unwrap();
    let (answer, output) = (read(2), read(3));
    std::process::exit(i32::from(answer.split_whitespace().next() != Some(output.trim())));
}
