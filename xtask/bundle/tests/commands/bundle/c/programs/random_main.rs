#![allow(warnings)]

type Cells = [u32; 8];

/// It reads and writes the cells, so its order among loads and stores matters.
#[inline(never)]
fn stir(value: u32, cells: &mut Cells) -> u32 {
    cells.rotate_left(1);
    std::mem::replace(&mut cells[value as usize % 8], value)
}

fn main() {
    for line in std::io::stdin().lines() {
        let line = line.unwrap();
        let (a, b) = line.split_once(' ').unwrap();
        let [a, b] = [a, b].map(|number| u128::from_str_radix(number, 16).unwrap() as u64);
        for (number, function) in std::hint::black_box(FUNCTIONS).iter().enumerate() {
            let mut cells = [1, 2, 3, 4, 5, 6, a as u32, b as u32];
            println!("function_{number} on {line}: {} {cells:?}", function(a, b, &mut cells));
        }
    }
}

