//! What judges are known to accept. None of it was read from a live judge, so each row says where it comes from.

use anyhow::{bail, Result};
use cargo_metadata::semver::Version;
use cargo_metadata::Edition::{self, E2015, E2018, E2021, E2024};
use clap::builder::PossibleValue;

#[derive(Clone, Copy)]
pub struct Judge {
    pub name: &'static str,
    aliases: &'static [&'static str],
    rust: Rust,
    /// The name that it passes to rustc with `--cfg`.
    pub cfg: Option<&'static str>,
    /// `None` if it is unknown.
    pub most_bytes: Option<usize>,
    /// A smaller limit, for which the evidence is too weak to refuse a file.
    rumoured_bytes: Option<usize>,
    evidence: &'static str,
    /// Its compilers for C and C++, if they are known.
    c_compilers: Option<&'static str>,
}

#[derive(Clone, Copy)]
enum Rust {
    Taken {
        /// The `x` of Rust 1.x, if it is known.
        minor_version: Option<u64>,
        /// Empty if they are unknown.
        editions: &'static [Edition],
    },
    /// Why not, as it follows the judge's name.
    Unusable(&'static str),
}

const KIB: usize = 1024;
const LISTS: &str = "third-party lists";
const DEFAULTS: &str = "its software's defaults";
const UNLISTED: Rust = Rust::Unusable("has no Rust listed");
const UNCONFIRMED: Rust = Rust::Unusable("is not confirmed to take Rust");

/// Where a source says KB or characters, the stricter reading is taken.
const JUDGES: &[Judge] = &[
    Judge::new("luogu", Rust::taken(Some(88), &[E2024]), "its own documentation"),
    Judge::new(
        "codeforces",
        Rust::taken(Some(89), &[E2021, E2024]),
        "third-party lists, weak on the limit and the cfg",
    )
    .at_most(crate::USUAL_ROOM)
    .defining("ONLINE_JUDGE"),
    Judge::new("atcoder", Rust::taken(Some(89), &[E2024]), LISTS).at_most(512 * KIB).defining("atcoder"),
    Judge::new("cses", Rust::taken(Some(75), &[E2021]), LISTS).at_most(128_000),
    Judge::new("libreoj", Rust::taken(None, &[E2015, E2018, E2021]), DEFAULTS)
        .at_most(1024 * KIB)
        .defining("ONLINE_JUDGE")
        .also(&["loj"]),
    Judge::new("hydro", Rust::taken(None, &[E2015]), DEFAULTS).at_most(128 * KIB),
    Judge::new("kattis", Rust::taken(None, &[E2021]), DEFAULTS).at_most(128 * KIB),
    Judge::new("dmoj", Rust::taken(None, &[E2021]), DEFAULTS).at_most(65_536),
    Judge::new("spoj", Rust::Unusable("has Rust 1.33, and a bundle needs 1.75"), "a 2023 list and its old guide")
        .at_most(50_000)
        .with_c("GCC"),
    Judge::new("poj", Rust::Unusable("takes no Rust"), "its own FAQ and third-party lists")
        .with_c("MinGW GCC 4.4, Visual C++ 2008"),
    Judge::new("yibentong", UNLISTED, "third-party lists, and a bridge to its sister site on the limit")
        .perhaps_at_most(20_000)
        .with_c("C++")
        .also(&["一本通", "ybt"]),
    Judge::new("uva", UNLISTED, "third-party lists, and one report of 2020 on the limit")
        .perhaps_at_most(10_000)
        .with_c("GCC 5.3"),
    Judge::new("openjudge", UNCONFIRMED, "lists that conflict").with_c("GCC 9.3"),
    Judge::new("xjoi", UNCONFIRMED, "the lack of any list"),
    Judge::new("hdu", UNLISTED, "its own FAQ, and third-party submit clients on the limit")
        .at_most(65_536)
        .with_c("G++, Visual C++"),
    Judge::new("hustoj", UNCONFIRMED, "its software's source").at_most(65_536).with_c("GCC"),
];

impl Rust {
    const fn taken(minor_version: Option<u64>, editions: &'static [Edition]) -> Self {
        Self::Taken { minor_version, editions }
    }
}

impl Judge {
    const fn new(name: &'static str, rust: Rust, evidence: &'static str) -> Self {
        Self {
            name,
            aliases: &[],
            rust,
            cfg: None,
            most_bytes: None,
            rumoured_bytes: None,
            evidence,
            c_compilers: None,
        }
    }

    const fn at_most(self, bytes: usize) -> Self {
        Self { most_bytes: Some(bytes), ..self }
    }

    const fn perhaps_at_most(self, bytes: usize) -> Self {
        Self { rumoured_bytes: Some(bytes), ..self }
    }

    const fn with_c(self, compilers: &'static str) -> Self {
        Self { c_compilers: Some(compilers), ..self }
    }

    const fn defining(self, cfg: &'static str) -> Self {
        Self { cfg: Some(cfg), ..self }
    }

    const fn also(self, aliases: &'static [&'static str]) -> Self {
        Self { aliases, ..self }
    }

    /// The size that a file should keep within, if any is known.
    pub fn room(self) -> Option<usize> {
        self.rumoured_bytes.or(self.most_bytes)
    }

    pub fn takes_rust(self) -> bool {
        matches!(self.rust, Rust::Taken { .. })
    }

    pub fn check_takes_rust(self) -> Result<()> {
        let Rust::Unusable(why) = self.rust else { return Ok(()) };
        bail!("{} {why}, by {}. Leave out --lang to get C, or --judge to try Rust anyway", self.name, self.evidence)
    }

    /// The solution's own edition if the judge has it or does not say, else the judge's newest.
    pub fn edition(self, own: Edition) -> Edition {
        match self.rust {
            Rust::Taken { editions: all @ [.., newest], .. } if !all.contains(&own) => *newest,
            _ => own,
        }
    }

    /// What was applied, and what could not be.
    pub fn describe(self, compiler: &Version) -> String {
        let version = match self.rust {
            Rust::Taken { minor_version: Some(minor), .. } if compiler.minor > minor => {
                format!("Rust 1.{minor}. The local rustc {compiler} is newer, so check with --rustc to be sure")
            }
            Rust::Taken { minor_version: Some(minor), .. } => format!("Rust 1.{minor}"),
            _ => "compiler version unknown".into(),
        };
        format!("{}, by {}: {}, {version}", self.name, self.evidence, self.describe_limit())
    }

    /// The same for a C file of this size.
    pub fn describe_for_c(self, bytes: usize) -> String {
        let compilers = self.c_compilers.unwrap_or("compiler unknown");
        let mut text = format!("{}, by {}: {}, {compilers}", self.name, self.evidence, self.describe_limit());
        if self.room().is_some_and(|room| bytes > room) {
            text += ". This file is larger, so it may be cut short";
        }
        text
    }

    fn describe_limit(self) -> String {
        match (self.most_bytes, self.rumoured_bytes) {
            (Some(bytes), _) => format!("at most {bytes} bytes"),
            (None, Some(bytes)) => format!("perhaps at most {bytes} bytes"),
            (None, None) => "size limit unknown".into(),
        }
    }
}

impl clap::ValueEnum for Judge {
    fn value_variants<'a>() -> &'a [Self] {
        JUDGES
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name).aliases(self.aliases))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use itertools::Itertools;

    fn row(judge: &Judge) -> String {
        let or_unknown = |known: Option<String>| known.unwrap_or("?".into());
        let names = [&judge.name].into_iter().chain(judge.aliases).map(|name| format!("`{name}`")).join(", ");
        let rust = match judge.rust {
            Rust::Taken { minor_version, editions } => {
                let version = or_unknown(minor_version.map(|minor| format!("1.{minor}")));
                format!("{version} | {}", editions.iter().join(", "))
            }
            Rust::Unusable(why) => format!("{why} |"),
        };
        let rumoured = judge.rumoured_bytes.map(|bytes| format!("perhaps {bytes}"));
        let limit = or_unknown(judge.most_bytes.map(|bytes| bytes.to_string()).or(rumoured));
        let c = judge.c_compilers.unwrap_or("?");
        let cfg = judge.cfg.map(|name| format!(" `{name}`")).unwrap_or_default();
        format!("| {names} | {rust} |{cfg} | {c} | {limit} | {} |", judge.evidence)
    }

    #[test]
    fn the_manual_has_this_table() {
        let table = JUDGES.iter().map(row).join("\n");
        let manual = include_str!("../../manual/judges.md");
        let rows = manual.lines().skip_while(|line| !line.starts_with("|---")).skip(1);
        let printed = rows.take_while(|line| line.starts_with('|')).join("\n");
        assert!(printed == table, "the rows in manual/judges.md should be\n{table}");
    }
}
