//! `--map`: which lines are the map. In these inputs, `|` ends a line.

use super::map::show_map;
use test_support::{transcript, Outcome};

fn find(input: &str, flags: &str) -> Outcome {
    show_map(input.replace('|', "\n"), &format!("--walls # {flags}"))
}

#[test]
fn the_map_is_told_from_headers_squares_and_queries() {
    for (input, found) in [
        // Characters.
        ("A.#|..B", "1-2, 2 rows of 3"),
        ("1 4|A..B", "2-2, 1 row of 4"),
        ("3 1|A|.|B", "2-4, 3 rows of 1"),
        ("2 2|1 1|2 2|.#|#.", "4-5, 2 rows of 2"),
        ("3|1 3|3 1|..#|...|...", "4-6, 3 rows of 3"),
        ("2 3|A.#|..B|LRUD", "2-3, 2 rows of 3"),
        ("3 2|A.#|..B|0 0", "2-3, 2 rows of 3"),
        ("Sample Input|Case 1:|2 3|A.#|..B", "4-5, 2 rows of 3"),
        ("2 3||A.#||..B|", "3-5, 2 rows of 3"),
        ("3 3|A..||...|..B", "2-5, 3 rows of 3"),
        // A size that does not start its line.
        ("1 3 3|A#B|.#.|...", "2-4, 3 rows of 3"),
        ("2 3 4|A#B.|.#..|....", "2-4, 3 rows of 4"),
        ("1 3 3|0 1 0|0 1 0|0 0 0", "2-4, 3 rows of 3"),
        ("1 3 3|###|# #|###", "2-4, 3 rows of 3"),
        // Digits.
        ("3|011|010|000|1 1 3 3", "2-4, 3 rows of 3"),
        ("1 1|0110|0S10|00E0", "2-4, 3 rows of 4"),
        // Numbers, under a header or above queries.
        ("2 3 2|0 12 0|7 # 0|1 2 3 1|0 0 1 3", "2-3, 2 rows of 3"),
        ("2 4 1 2|3 0 0 1|0 0 4 1", "2-3, 2 rows of 4"),
        ("2 2|0 1|1 0", "2-3, 2 rows of 2"),
        ("1 5 2 0|3 0 1 0 4", "2-2, 1 row of 5"),
        ("3 1 1|1 1 1|1 1 4", "1-3, 3 rows of 3"),
        ("3|1 2|3 3|0 0 0|1 1 0|0 0 0", "4-6, 3 rows of 3"),
        ("2|3|0 0 0|1 1 0|1 1 2 3", "3-4, 2 rows of 3"),
        ("2 3|S . *|. . T", "2-3, 2 rows of 3"),
        // Blanks as cells, cut from the end of the last row.
        ("4 5|#####|#A  #|## ##| #", "2-5, 4 rows of 5"),
    ] {
        find(input, "").passes().says(&format!("map: lines {found} cell"));
    }
}

#[test]
fn a_size_that_fits_a_part_of_a_block_leaves_two_readings() {
    for (input, part, whole) in [
        ("2 3|...|...|...", "2-3", "2-4"),
        ("3 3|A#.|.#.|.#B|RRD", "2-4", "2-5"),
        ("1 3|A#B|.#.|...|...", "2-2", "2-5"),
        ("2 4 1|0 0 0 0|0 # 9 0|0 0 1 3", "2-3", "2-4"),
        ("2 4 3|0 12 0 0|7 0 0 0|2 4 1 1|0 0 1 3|1 1 0 0", "2-3", "2-6"),
        ("2 4 1 1|0 0 0 0|0 1 1 0|1 1 2 4", "2-3", "1-4"),
    ] {
        find(input, "").fails().says(&format!("--lines {part} ")).says(&format!("--lines {whole} "));
        find(input, &format!("--lines {part}")).passes();
    }
}

#[test]
fn several_maps_are_listed_and_a_flag_chooses() {
    let cases = "2|2 2|A.|.B|1 4|A..B|";
    find(cases, "").fails();
    find(cases, "--lines 3-4 --from A --to B").passes().says("2 moves");
    find(cases, "--lines 6 --from A --to B").passes().says("3 moves");

    find("3 2 3|S..|.#.||###|##.||#..|E..", "").fails();
    find("2 3|0 1 0|0 0 0|2 3|1 1 0|0 0 0", "").fails();
    find(&"1 2|AB|".repeat(12), "").fails();
    insta::assert_snapshot!(transcript());
}

#[test]
fn without_a_map_it_says_what_there_is() {
    find("", "").fails();
    find("2|a1 c3|f5 f8", "").fails();
    find("100|0 0|30 50", "").fails();

    let unannounced = "1 1|0 0 0|1 1 0";
    find(unannounced, "").fails();
    find(unannounced, "--lines 2-3 --to r2c3").passes().says("3 moves");
    find(unannounced, "--lines 2-4").fails();
    find(unannounced, "--lines 3-2").fails();
    find("A||B", "--lines 2").fails();
    insta::assert_snapshot!(transcript());
}

#[test]
fn an_uneven_row_is_never_dropped() {
    find("3 3|A..|...|.B", "").fails();
    find("3 3|A...|...|..B", "").fails();
    find("A..||...|..B", "").fails();
    find("S01|00|00E|010", "").fails();
    find("S0E|010|00|000", "").fails();
    find("MY MAZE|A#.|..B", "").fails();
    find("3 3|0 0 0|0 0 0|0 0", "").fails();
    find("3 3|0 0 0|0 0 0|0 0", "--lines 2-4").fails();
    insta::assert_snapshot!(transcript());
}
