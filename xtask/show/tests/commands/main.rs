//! `show`, run through the real binary.

mod finding;
mod map;

use test_support::{transcript, Outcome, Sandbox};

fn show(line: &str) -> Outcome {
    Sandbox::empty().run(&["show"].into_iter().chain(line.split(' ')).collect::<Vec<_>>())
}

fn show_with(line: &str, environment: &[(&str, &str)]) -> Outcome {
    Outcome::of(Sandbox::repository().binary(&["show"]).args(line.split(' ')).envs(environment.iter().copied()))
}

#[test]
fn the_table_is_labelled_and_the_route_is_marked_and_listed() {
    // On 3x3 the knight's squares form one ring of eight, so the route is forced.
    let expected = "\
3  2 [1] 4 
2  3  -  1 
1 [0] 3 [2]
   a  b  c
knight from a1 on 3x3: 2 moves to c1
route: a1 b3 c1
";
    assert_eq!(show("--piece knight --board 3x3 --from a1 --to c1").passes().stdout, expected);
    show("--piece 2,1 --board 3x3 --from 0,0 --to 2,0").passes().says("route: 0,0 1,2 2,0");
    show("--piece ROOK+1,1 --from a1 --to b2").passes().says("1 move to b2");
    show("--piece bishop --to a2").passes().says("a2 is unreachable");
}

#[test]
fn a_map_looks_like_the_picture() {
    let sandbox = Sandbox::empty();
    let on = |map: &str, flags: &[&str]| {
        sandbox.write("map", map);
        sandbox.run(&[&["show", "--piece", "rook", "--blocked", "map", "--to", "c1"], flags].concat())
    };
    on("\u{FEFF}...\r\n.#.\r\n\r\n", &[]).passes().says("route: a1 a2 c2 c1");
    on("..#", &[]).passes().says("the goal is blocked");
    on("...\n..", &[]).fails();
    on("..\u{1B}", &[]).fails();
    on("...", &["--board", "8x8"]).fails();
    insta::assert_snapshot!(transcript());
}

#[test]
fn colour_follows_the_environment() {
    let is_coloured = |environment| show_with("--piece king", environment).passes().stdout.contains('\u{1B}');
    let forced = ("CLICOLOR_FORCE", "1");
    assert_eq!([&[][..], &[forced], &[forced, ("NO_COLOR", "1")]].map(is_coloured), [false, true, false]);
}

#[test]
fn a_board_too_large_to_draw_still_gets_its_answer() {
    show_with("--board 100x100 --from 0,0 --to 30,50", &[("COLUMNS", "80")])
        .passes()
        .says("--svg")
        .says("28 moves")
        .says("route:");
    show("--piece king --board 1000000000x1000000000 --to 999999999,5").passes().says("999999999 moves");
    show("--piece 2,3 --board 1000000000x1000000000 --to 5,5").fails().says("too much to store");
}

#[test]
fn a_long_route_is_printed_whole() {
    let squares: Vec<String> = (0..10_000).map(|x| format!("{x},0")).collect();
    let outcome = show("--piece wazir --board 10000x1 --to 9999,0").passes().says("9999 moves");
    assert!(outcome.stdout.ends_with(&format!("\nroute: {}\n", squares.join(" "))));
}

#[test]
#[cfg(target_os = "linux")]
fn the_longest_thin_board_fits_in_memory() {
    let mut shell = std::process::Command::new("sh");
    let script = r#"ulimit -v 1000000 && exec "$0" show --piece wazir --board 100000000x1 --to 2,0"#;
    Outcome::of(shell.args(["-c", script, env!("CARGO_BIN_EXE_board-show")])).passes().says("route: 0,0 1,0 2,0\n");
}

#[test]
fn bad_arguments_are_explained() {
    show("--piece <b>").fails();
    show("--board 0x8").fails();
    show("--from i1").fails();
    insta::assert_snapshot!(transcript());
}

#[test]
fn the_picture_in_the_readme_is_what_its_command_draws() {
    let sandbox = Sandbox::empty();
    sandbox
        .run(&["show", "--piece", "knight", "--board", "8x8", "--from", "a1", "--to", "h8", "--svg", "it.svg"])
        .passes();
    assert!(sandbox.read("it.svg") == include_str!("../../../knight.svg"), "draw xtask/knight.svg again");
}
