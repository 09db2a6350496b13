use super::{posted_size, Judge, JUDGES};
use itertools::Itertools;

fn row(judge: &Judge) -> String {
    let or_unknown = |known: Option<String>| known.unwrap_or("?".into());
    let names = [&judge.name].into_iter().chain(&judge.aliases).map(|name| format!("`{name}`")).join(", ");
    let version = or_unknown(judge.rust.as_ref().map(|rust| format!("1.{}", rust.minor)));
    let rust = match &judge.no_rust {
        None => format!("{version} | {}", judge.editions.iter().join(", ")),
        Some(why) => format!("{why} |"),
    };
    let rumoured = judge.rumoured_bytes.map(|bytes| format!("perhaps {bytes}"));
    let limit = or_unknown(judge.most_bytes.map(|bytes| bytes.to_string()).or(rumoured));
    let c = judge.c_compilers.as_deref().unwrap_or("?");
    let cfg = judge.cfg.as_ref().map(|name| format!(" `{name}`")).unwrap_or_default();
    format!("| {names} | {rust} |{cfg} | {c} | {limit} | {} |", judge.evidence)
}

#[test]
fn the_manual_has_this_table() {
    let table = JUDGES.iter().map(row).join("\n");
    let manual = include_str!("../../../manual/judges.md");
    let rows = manual.lines().skip_while(|line| !line.starts_with("|---")).skip(1);
    let printed = rows.take_while(|line| line.starts_with('|')).join("\n");
    assert!(printed == table, "the rows in manual/judges.md should be\n{table}");
}

#[test]
fn a_line_end_is_posted_as_two_bytes() {
    assert_eq!(posted_size("é\n\nb"), "é\r\n\r\nb".len());
}
