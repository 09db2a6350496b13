//! What judges are known to accept. None of it was read from a live judge, so each row says where it comes from.

use anyhow::{bail, Result};
use cargo_metadata::semver::Version;
use cargo_metadata::Edition::{self, E2015, E2018, E2021, E2024};

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
#[value(rename_all = "lower")]
pub enum Judge {
    Luogu,
    Codeforces,
    AtCoder,
    Cses,
    #[value(alias = "loj")]
    LibreOj,
    Hydro,
    Kattis,
    Dmoj,
    Spoj,
    Poj,
    #[value(alias = "一本通", alias = "ybt")]
    Yibentong,
    Uva,
    Openjudge,
    Xjoi,
}

/// `None` and empty mean unknown.
#[derive(Default)]
pub struct Rules {
    /// The `x` of Rust 1.x.
    minor_version: Option<u64>,
    editions: &'static [Edition],
    pub most_bytes: Option<usize>,
    evidence: &'static str,
}

const KIB: usize = 1024;

impl Judge {
    pub fn rules(self) -> Result<Rules> {
        let (lists, defaults) = ("third-party lists", "its software's defaults");
        let (minor_version, editions, most_bytes, evidence): (_, &[_], _, _) = match self {
            Self::Luogu => (Some(88), &[E2024], None, "its own documentation"),
            // Where a source says KB or characters, the stricter reading is taken.
            Self::Codeforces => (Some(89), &[E2021, E2024], Some(64_000), "third-party lists, weak on the size limit"),
            Self::AtCoder => (Some(89), &[E2024], Some(512 * KIB), lists),
            Self::Cses => (Some(75), &[], Some(128_000), lists),
            Self::LibreOj => (None, &[E2015, E2018, E2021], Some(1024 * KIB), defaults),
            Self::Hydro => (None, &[E2015], Some(128 * KIB), defaults),
            Self::Kattis => (None, &[E2021], Some(128 * KIB), defaults),
            Self::Dmoj => (None, &[E2021], Some(65_536), defaults),
            Self::Spoj => return self.refuse("had Rust 1.33 in a 2023 list, and a bundle needs 1.75"),
            Self::Poj => return self.refuse("takes no Rust, by its own FAQ"),
            Self::Yibentong | Self::Uva => return self.refuse("has no Rust listed, by third-party lists"),
            Self::Openjudge | Self::Xjoi => {
                return self.refuse("is not confirmed to take Rust; to try it, bundle without --judge")
            }
        };
        Ok(Rules { minor_version, editions, most_bytes, evidence })
    }

    fn refuse(self, why: &str) -> Result<Rules> {
        bail!("{} {why}. The problem's README says where the same input and output can be submitted", self.name())
    }

    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

impl Rules {
    /// The solution's own edition if the judge has it or does not say, else the judge's newest.
    pub fn edition(&self, own: Edition) -> Edition {
        self.editions.last().copied().filter(|_| !self.editions.contains(&own)).unwrap_or(own)
    }

    /// What was applied, and what could not be.
    pub fn describe(&self, compiler: &Version) -> String {
        let limit = self.most_bytes.map_or("size limit unknown".into(), |bytes| format!("at most {bytes} bytes"));
        let edition = if self.editions.is_empty() { ", edition unknown" } else { "" };
        let version = match self.minor_version {
            None => "compiler version unknown".into(),
            Some(minor) if compiler.minor > minor => {
                format!("Rust 1.{minor}. The local rustc {compiler} is newer, so check with --rustc to be sure")
            }
            Some(minor) => format!("Rust 1.{minor}"),
        };
        format!("by {}: {limit}{edition}, {version}", self.evidence)
    }
}
