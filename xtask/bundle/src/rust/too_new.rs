//! What a bundle uses that came after a judge's Rust. This needs no copy of the judge's compiler.

use super::check::Setting;
use super::rustc::{code, Rustc};
use super::syntax::tokens::{lex, Token, Tokens};
use super::syntax::{parse, span};
use anyhow::Result;
use cargo_metadata::semver::Version;
use itertools::Itertools;
use syn::parse::ParseStream;
use syn::visit::{self, Visit};
use syn::{Expr, Pat};

const LINT: &str = "clippy::incompatible_msrv";
/// These joined the prelude in Rust 1.80.
const FROM_MEM: [&str; 4] = ["size_of", "size_of_val", "align_of", "align_of_val"];

pub struct Novelty {
    pub what: String,
    /// The `x` of the Rust 1.x that brought it.
    pub since: u64,
    /// Where it starts in the source.
    pub byte: usize,
}

/// The items of the standard library, whose ages `clippy` knows, and the syntax that is newer than `rust`.
pub fn find(
    source: &str,
    solution_length: usize,
    rust: &Version,
    clippy: &Rustc,
    setting: &Setting,
) -> Result<Vec<Novelty>> {
    let mut found = Novelties(Vec::new());
    found.visit_file(&parse(source)?);
    let tokens = lex(source);
    // The solution is also read alone, since the libraries' imports do not serve it.
    for code in [tokens.within(&(0..solution_length)), &tokens] {
        found.0.extend(FROM_MEM.into_iter().filter_map(|name| call_without_import(code, name)));
    }

    std::fs::write(clippy.made("clippy.toml"), format!("msrv = '{rust}'"))?;
    let flags = [setting.flags(), vec!["--emit=metadata", "--cap-lints=allow", "--force-warn", LINT]].concat();
    for finding in clippy.run(source, setting.edition, &flags)?.iter().filter(|finding| code(finding) == LINT) {
        let Some(place) = finding.spans.iter().find(|place| place.file_name == Rustc::FILE_NAME) else { continue };
        let (byte, end) = (place.byte_start as usize, place.byte_end as usize);
        let since =
            finding.message.split('`').flat_map(Version::parse).last().map_or(rust.minor + 1, |since| since.minor);
        found.0.push(Novelty { what: format!("`{}`", &source[byte..end]), since, byte });
    }
    Ok(found.0.into_iter().filter(|new| new.since > rust.minor).sorted_by_key(|new| new.byte).collect())
}

fn call_without_import(code: &[Token], name: &str) -> Option<Novelty> {
    let places = code.iter().positions(|token| token.text == name).collect_vec();
    let is_call = |&index: &usize| code.before(index, 1) != "fn" && matches!(code.text(index + 1), "(" | "::");
    let has_glob = code.windows(3).any(|path| path.text(0) == "mem" && path.text(2) == "*");
    if has_glob || !places.iter().all(is_call) {
        return None;
    }
    let bare = places.into_iter().find(|&index| !matches!(code.before(index, 1), "::" | "."))?;
    Some(Novelty { what: format!("`{name}` without `std::mem::`"), since: 80, byte: code[bare].at.start })
}

struct Novelties(Vec<Novelty>);

impl Novelties {
    fn note(&mut self, node: &impl syn::spanned::Spanned, what: &str, since: u64) {
        self.0.push(Novelty { what: what.into(), since, byte: span(node).start });
    }
}

impl Visit<'_> for Novelties {
    fn visit_expr(&mut self, expression: &Expr) {
        match expression {
            Expr::Const(_) => self.note(expression, "a `const` block", 79),
            Expr::RawAddr(_) => self.note(expression, "`&raw`", 82),
            _ => {}
        }
        visit::visit_expr(self, expression);
    }

    fn visit_pat(&mut self, pattern: &Pat) {
        if let Pat::Range(syn::PatRange { limits: syn::RangeLimits::HalfOpen(_), end: Some(_), .. }) = pattern {
            self.note(pattern, "a pattern such as `0..5`", 80);
        }
        visit::visit_pat(self, pattern);
    }

    fn visit_arm(&mut self, arm: &syn::Arm) {
        if arm.guard.as_ref().is_some_and(|(_, guard)| matches!(**guard, Expr::Let(_))) {
            self.note(arm, "an `if let` guard", 95);
        }
        visit::visit_arm(self, arm);
    }

    fn visit_local_init(&mut self, value: &syn::LocalInit) {
        if value.diverge.is_some() {
            self.note(&value.expr, "`let … else`", 65);
        }
        visit::visit_local_init(self, value);
    }

    fn visit_constraint(&mut self, bound: &syn::Constraint) {
        self.note(bound, "a bound such as `<Item: Copy>`", 79);
    }

    fn visit_precise_capture(&mut self, bound: &syn::PreciseCapture) {
        self.note(bound, "`use<…>`", 82);
    }

    /// Most macros take expressions. `matches!` takes a pattern after the first.
    fn visit_macro(&mut self, call: &syn::Macro) {
        let _ = call.parse_body_with(|arguments: ParseStream| -> syn::Result<()> {
            loop {
                self.visit_expr(&arguments.parse()?);
                arguments.parse::<syn::Token![,]>()?;
                if call.path.is_ident("matches") {
                    self.visit_pat(&Pat::parse_multi(arguments)?);
                }
            }
        });
    }
}
