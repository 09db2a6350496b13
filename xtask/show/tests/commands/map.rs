//! `--map`: cells, ends and the picture.

use test_support::{transcript, Outcome, Sandbox};

/// The way from A to B is forced: down, right twice, up.
const MAZE: &str = "2 4\nA#B#\n...#\n";

/// Runs `show` for the wazir on a file that holds `input`.
pub fn show_map(input: impl AsRef<[u8]>, flags: &str) -> Outcome {
    let sandbox = Sandbox::empty();
    sandbox.write("map.in", input);
    show_in(&sandbox, &format!("--map map.in {flags}"))
}

fn show_in(sandbox: &Sandbox, flags: &str) -> Outcome {
    let piece: &[&str] = if flags.contains("--piece") { &[] } else { &["--piece", "wazir"] };
    sandbox.run(&[&["show"], piece, &flags.split_whitespace().collect::<Vec<_>>()].concat())
}

#[test]
fn a_map_is_drawn_as_it_is_written_with_its_marks() {
    let expected = "\
map: lines 2-3, 2 rows of 4 cells
     c1  c2   c3  c4
r1 [A:0]  # [B:4]  # 
r2 [  1][ 2][  3]  # 
wazir from A on the map: 4 moves to B
route: r1c1 r2c1 r2c2 r2c3 r1c3
";
    assert_eq!(show_map(MAZE, "--from A --to B").passes().stdout, expected);

    let utf16: Vec<u8> = format!("\u{FEFF}{MAZE}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let with_blanks = MAZE.replace('\n', " \t\r\n  ") + "\u{1A}";
    for saved in [utf16, with_blanks.into(), MAZE.replace('\n', "\r").into(), MAZE.trim_end().into()] {
        assert_eq!(show_map(saved, "--from A --to B").passes().stdout, expected);
    }

    let piped = ["show", "--piece", "wazir", "--map", "-", "--from", "A", "--to", "B"];
    assert_eq!(Sandbox::empty().run_with_input(&piped, MAZE.as_bytes()).passes().stdout, expected);
}

#[test]
fn an_end_is_a_row_and_column_or_every_cell_of_a_kind() {
    show_map(MAZE, "--from r2c1 --to R1C3").passes().says("3 moves to r1c3");
    show_map(MAZE, "").passes().says("from r1c1 on the map: reaches 5 squares in at most 4 moves");
    show_map("###\n#..\n#.#\n", "").passes().says("from r2c2 on the map: reaches 3 squares in at most 1 move");
    show_map("##\n##\n", "").passes().says("from r1c1 on the map: the start is blocked");
    show_map(MAZE, "--from A --to #").passes().says("the goal is blocked");
    show_map(MAZE, "--to r3c1").fails();
    show_map(MAZE, "--from S").fails();
    show_map(MAZE, "--from r0c1").fails();
    insta::assert_snapshot!(transcript());

    // The last is too wide to draw.
    for row in ["E...M....M.E..#M".into(), format!("E...M....M.E..#M{}", ".".repeat(500))] {
        let nearest = show_map(row, "--from M --to E").passes();
        nearest.says("from the nearest M on the map: 2 moves to the nearest E").says("route: r1c10 r1c11 r1c12\n");
    }
}

#[test]
fn walls_are_the_cells_that_are_named() {
    let pond = "2 5 1 2\n3 2 0 0 4\n0 0 1 2 0\n";
    let leaps = show_map(pond, "--piece knight --walls 02 --from 3 --to 4").passes();
    leaps.says("route: r1c1 r2c3 r1c5");
    show_map(pond, "--walls= --from 3 --to 4").passes().says(": 4 moves to 4");
    show_map("A#B\n.*.\n...\n", "--walls #* --from A --to B").passes().says(": 6 moves to ");

    let heights = "3 3\n5 -1 7\n1 10 1\n0 0 0\n";
    show_map(heights, "--from 5 --to 7 --walls -1").passes().says(": 4 moves to ");
    show_map(heights, "--from 5 --to 7 --walls -1,10").passes().says(": 6 moves to ");
    show_map(heights, "--from -1 --to 10 --walls 1,0").passes().says("1 move to 10");
    insta::assert_snapshot!(transcript());
}

#[test]
fn a_cell_that_could_be_a_wall_must_be_named() {
    for wall in ["*", "X", "1", "█"] {
        let maze = "A*B\n.*.\n...\n".replace('*', wall);
        show_map(&maze, "--from A --to B")
            .fails()
            .says(&format!("walls or open: {wall}. Name every wall with --walls"));
        show_map(&maze, &format!("--from A --to B --walls {wall}")).passes().says(": 6 moves");
        show_map(&maze, "--from A --to B --walls=").passes().says(": 2 moves");
    }
    show_map("A*B\n.#.\n...\n", "--from A --to B").fails().says("open: *. ").says("--walls '#'");
    show_map("010\n010\n000\n", "--from r1c1 --to r1c2").fails().says("open: 0 1. ");
    // Ends are open, and so are letters where the walls are plain.
    show_map("@.$\n...\n", "--from @ --to r1c3").passes().says(": 2 moves");
    show_map("AMB\n.#M\n", "--from A --to B").passes().says(": 2 moves");
}

#[test]
fn a_full_width_cell_is_its_ascii_twin() {
    for map in ["S1E\n010\n000\n", "Ｓ１Ｅ\n０１０\n０００\n", "S，１，E\n0，1，0\n0，0，0\n"] {
        for flags in ["--walls 1 --from S --to E", "--walls １ --from Ｓ --to Ｅ"] {
            show_map(map, flags).passes().says(": 6 moves");
        }
    }
}

#[test]
fn a_separator_is_no_cell() {
    let flags = "--walls 1 --from S --to E";
    let expected = show_map("S1E\n010\n000\n", flags).passes().says(": 6 moves").stdout;
    let csv = "S,1,E\n0,1,0\n0,0,0\n";
    let quoted = "\"S\",1,\"E\"\n0,1,0\n0,0,0\n";
    let parted = [", ", ";", "\t"].map(|separator| csv.replace(',', separator));
    for saved in [csv.into(), quoted.into(), csv.replace('\n', ",\r\n") + ",,,\r\n"].iter().chain(&parted) {
        assert_eq!(show_map(saved, flags).passes().stdout, expected, "{saved}");
    }
    for header in ["3,3", "3,3,", "c1,c2,c3"] {
        show_map(format!("{header}\n{csv}"), flags).passes().says("lines 2-4").says(": 6 moves");
    }
    show_map(csv.replace('1', "1.0"), flags).passes().says(": 6 moves");
    show_map("S,,E\n0,1,0\n", flags).fails().says("line 1 has the cell \"\"");
    show_map("[S,1,E]\n[0,1,0]\n", flags).fails().says("line 1 has the cell \"[S\"");
    show_map("S,1,E\n0,1\n0,0,0\n", flags).fails().says("line 2 is an uneven row");
    for bar in ["|", ":", "、"] {
        show_map(csv.replace(',', bar), flags).fails().says(&format!("every second cell is {bar}"));
    }
}

#[test]
fn characters_from_the_file_stay_text() {
    let sandbox = Sandbox::empty();
    sandbox.write("map.in", "<\u{1B}&\n马\u{202E}>\n");
    let outcome =
        show_in(&sandbox, "--map map.in --walls= --from < --to & --svg map.svg").passes().says(r"[  \u{1b}:1]");
    // The wide character takes two columns.
    let outcome = outcome.says("r1 [ <:0]").says(r"r2  马:1  \u{202e}:2 ");
    let svg = sandbox.read("map.svg");
    assert!(svg.contains("<title>wazir from &lt; on the map: 2 moves to &amp;</title>"), "{svg}");
    for mark in ["&lt;", "&amp;", "&gt;", "马", r"\u{1b}"] {
        assert!(svg.contains(&format!(">{mark}</text>")), "{mark}");
    }
    assert!(!(outcome.stdout + &svg).contains(['\u{1B}', '\u{202E}']));
    show_map(b"2 2\n.\xFF\n..\n", "").fails().says("line 2 is not UTF-8");
}

#[test]
fn the_svg_has_the_first_row_at_the_top() {
    let sandbox = Sandbox::empty();
    sandbox.write("map.in", MAZE);
    show_in(&sandbox, "--map map.in --from A --to B --svg map.svg").passes();
    let svg = sandbox.read("map.svg");
    let depth_of = |label: &str| -> u32 {
        let (before, _) = svg.split_once(&format!(">{label}</text>")).unwrap();
        let (_, attribute) = before.rsplit_once(" y=\"").unwrap();
        attribute.split('"').next().unwrap().parse().unwrap()
    };
    assert!(["c1", "A", "r1", "r2"].map(depth_of).is_sorted());
}

#[test]
fn the_svg_never_replaces_the_map() {
    let sandbox = Sandbox::empty();
    sandbox.write("map", "..\n.#\n");
    std::fs::hard_link(sandbox.path("map"), sandbox.path("link")).unwrap();
    for flags in ["--map map --svg map", "--blocked map --svg ./map", "--map link --svg map"] {
        show_in(&sandbox, flags).fails().says("holds the map");
    }
    sandbox.run_with_input(&["show", "--map", "-", "--svg", "map"], b"..\n.#\n").fails().says("holds the map");
    // The folder would be created, and the path would then lead back to the map.
    show_in(&sandbox, "--map map --svg new/../map").fails();
    assert_eq!(sandbox.read("map"), "..\n.#\n");

    sandbox.write("old.svg", "stale");
    show_in(&sandbox, "--map map --svg old.svg").passes();
    assert!(sandbox.read("old.svg").starts_with("<svg"));
}

#[test]
fn the_svg_never_replaces_a_read_only_file() {
    let sandbox = Sandbox::with(&[("kept.svg", "mine")]);
    let mut permissions = sandbox.path("kept.svg").metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(sandbox.path("kept.svg"), permissions).unwrap();
    show_in(&sandbox, "--svg kept.svg").fails().says("kept.svg: it is read-only");
    assert_eq!(sandbox.read("kept.svg"), "mine");
}

#[test]
fn a_map_past_the_limit_is_refused_by_its_size() {
    // Short rows are filled with blanks, so a small file makes 10,001 rows of 10,000.
    let map = format!("{}\n{}", "#".repeat(10_000), "#  #\n".repeat(10_000));
    show_map(map, "--lines 1-10001").fails().says("the 10000x10001 board needs over 10^8 squares");
}

#[test]
fn the_flags_of_a_map_need_one() {
    let sandbox = Sandbox::empty();
    for flags in ["--walls 0", "--lines 1-2", "--from r1c1", "--map a --blocked b"] {
        show_in(&sandbox, flags).fails();
    }
    insta::assert_snapshot!(transcript());
}

#[test]
fn the_pieces_of_xiangqi_are_hobbled_alone_and_in_a_union() {
    let leg = "A.\n#.\n.B\n";
    show_map(leg, "--piece knight --from A --to B").passes().says(": 1 move to ");
    show_map(leg, "--piece xiangqi-horse --from A --to B").passes().says("B is unreachable");
    show_map(leg, "--piece XIANGQI_HORSE --from B --to A").passes().says(": 1 move to ");
    show_map(leg, "--piece xiangqi-horse+wazir --from A --to B").passes().says(": 3 moves to ");
    show_map(leg, "--piece xiangqi-horse+knight --from A --to B").passes().says(": 1 move to ");

    show_map("A..\n...\n..B\n", "--piece xiangqi-elephant --from A --to B").passes().says(": 1 move to ");
    show_map("A..\n.#.\n..B\n", "--piece xiangqi-elephant+ferz --from A --to B").passes().says("B is unreachable");
    insta::assert_snapshot!(transcript());
}
