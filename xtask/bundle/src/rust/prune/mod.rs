//! Prunes by name and by rustc's own findings in turn, and keeps the last version that compiled.
//!
//! A method goes only if no kept code has its name, or rustc calls it unused, so a mistake shows as a compile error and
//! not as other behaviour. An impl of a trait can act unnamed. It goes with its type or its trait, or else if none of
//! its functions is instantiated and the rest compiles to the same functions without it.

mod conditions;
mod cut;
mod declarations;
mod draft;
mod facts;
mod findings;
mod instances;
mod item_macros;
mod macro_calls;
mod outline;
mod reach;
mod trial;
mod unit;

use super::crates::Crate;
use super::link::Linked;
use super::rustc::Rustc;
use super::syntax::tokens::{lex, Token};
use super::syntax::{macro_modules, Span};
use super::{memo, proc_macros};
use anyhow::Result;
use cargo_metadata::Edition;
use cut::cut;
use draft::Draft;
use findings::{Clues, Findings};
use itertools::Itertools;
use outline::Outline;
use reach::Roots;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use std::collections::BTreeSet;
use trial::{Failure, Outcome, Proven, Trial};
use unit::Unit;

/// Far more than a real library needs. It only bounds the time spent on a strange one.
const MOST_TRIALS: usize = 200;

/// Each flag doubles the work of a trial.
const MOST_FLAGS: usize = 3;

/// What is left of the code after the solution.
#[derive(Deserialize, Serialize)]
pub struct Pruned {
    pub imports: String,
    /// One for each library, which may be empty.
    pub modules: Vec<String>,
    /// The lints about unused code that the libraries may still set off.
    pub lints: BTreeSet<String>,
    /// Why unused code may be left.
    pub stopped_early: Option<String>,
    /// What the solution names, uses and instantiates.
    key: u64,
}

/// `last` is given back if it was made for a solution that used the same code.
pub fn prune(
    linked: &Linked,
    crates: &[Crate],
    rustc: &Rustc,
    edition: Edition,
    externs: &[String],
    last: Option<Pruned>,
) -> Result<Pruned> {
    let solution = lex(&linked.solution);
    let mut pruner = Pruner {
        trial: Trial { rustc, edition, externs, solution: &linked.solution, flags: Vec::new() },
        solution: &solution,
        roots: Roots::of(&solution),
        spared: BTreeSet::new(),
        trials: 0,
        stopped_early: None,
    };
    let whole = Draft::of(linked);
    let Some(mut proven) = pruner.cut_by_name(&whole, &crates[1..])? else {
        return Ok(pruner.result(&whole, ["unused"], 0));
    };
    proven = pruner.try_flags(proven)?;

    let found = proven.findings.iter().map(|findings| (findings.unused(), &findings.instances)).collect_vec();
    // rustc has not seen what the solution uses under a condition that was not tried.
    let unseen = (!conditions::unseen_code(&solution, &pruner.trial.flags).is_empty()).then_some(&linked.solution);
    let key = memo::key((&proven.draft.text, found, unseen, edition, &rustc.version));
    if let Some(last) = last.filter(|last| last.key == key) {
        return Ok(last);
    }
    proven = pruner.cut_all_unused(proven)?;
    // A unit may have been spared for code that has gone since.
    pruner.spared.clear();
    proven = pruner.cut_all_unused(proven)?;
    for library in 0..linked.modules.len() {
        proven = pruner.merge_modules(proven, library)?;
    }
    // Unused fields always stay, as they can affect behaviour, and an older compiler may find more of them.
    let lints = proven.findings.iter().flat_map(Findings::unused_lints).chain(["dead_code"]);
    Ok(pruner.result(&proven.draft, lints, key))
}

struct Pruner<'a> {
    trial: Trial<'a>,
    solution: &'a [Token<'a>],
    roots: Roots,
    /// The labels of units that never run, but without which the rest does not compile.
    spared: BTreeSet<String>,
    trials: usize,
    stopped_early: Option<String>,
}

impl Pruner<'_> {
    fn result<'a>(self, draft: &Draft, lints: impl IntoIterator<Item = &'a str>, key: u64) -> Pruned {
        let (modules, lints) = (draft.libraries().map_into().collect(), lints.into_iter().map_into().collect());
        Pruned { imports: draft.imports().into(), modules, lints, stopped_early: self.stopped_early, key }
    }

    /// The first draft that compiles, unless pruning has to stop.
    fn cut_by_name(&mut self, whole: &Draft, libraries: &[Crate]) -> Result<Option<Proven>> {
        let outline = Outline::of(&whole.text)?;
        while self.stopped_early.is_none() {
            let candidate = whole.edited(&cut(&outline, &self.roots.reach(&outline, &[])));
            // Only now is it known which of the libraries' macros are called.
            let kept = [self.solution, &lex(&candidate.text)].concat();
            for (library, text) in libraries.iter().zip(candidate.libraries()) {
                proc_macros::refuse_use(&kept, &library.credit.name, &library.proc_macros)?;
                macro_modules::refuse(text, &library.credit.name)?;
            }
            match self.try_out(candidate)? {
                Outcome::Compiles(proven) => return Ok(Some(proven)),
                Outcome::Fails(failure) => self.ask_back(failure),
            }
        }
        Ok(None)
    }

    /// Adds the program's `cfg` flags to every later trial, if they are few and it compiles however they are set.
    fn try_flags(&mut self, proven: Proven) -> Result<Proven> {
        let mut flags = conditions::flags(self.solution);
        flags.extend(conditions::flags(&lex(&proven.draft.text)));
        if flags.is_empty() || flags.len() > MOST_FLAGS {
            return Ok(proven);
        }
        self.trial.flags = flags.into_iter().collect();
        if let Outcome::Compiles(under_all) = self.try_out(proven.draft.clone())? {
            return Ok(under_all);
        }
        self.trial.flags.clear();
        Ok(proven)
    }

    fn cut_all_unused(&mut self, mut proven: Proven) -> Result<Proven> {
        while let Some(smaller) = self.cut_unused(&proven)? {
            proven = smaller;
        }
        Ok(proven)
    }

    /// Merges the modules of one library, if rustc can see all its code and then makes the same functions of it.
    fn merge_modules(&mut self, proven: Proven, library: usize) -> Result<Proven> {
        let tokens = lex(proven.draft.libraries().nth(library).unwrap_or_default());
        let is_all_seen = conditions::unseen_code(&tokens, &self.trial.flags).is_empty();
        let merged = proven.draft.merged(library, self.trial.solution).filter(|_| is_all_seen);
        let modules = tokens.iter().tuple_windows().filter(|(keyword, _)| keyword.text == "mod");
        let modules = modules.map(|(_, name)| name.text).collect_vec();
        match merged.map(|draft| self.try_out(draft)).transpose()? {
            Some(Outcome::Compiles(merged)) if merged.runs_like(&proven, &modules) => Ok(merged),
            _ => Ok(proven),
        }
    }

    /// A smaller draft that compiles, if one can be found.
    fn cut_unused(&mut self, proven: &Proven) -> Result<Option<Proven>> {
        let outline = Outline::of(&proven.draft.text)?;
        let mut suspects = self.suspects(&outline, proven);
        while self.stopped_early.is_none() {
            let candidate = proven.draft.edited(&cut(&outline, &self.roots.reach(&outline, &suspects)));
            if candidate == proven.draft {
                break;
            }
            let cuts_impls = suspects.iter().any(|&place| !outline.units[place].impls.is_empty());
            let errors = match self.try_out(candidate)? {
                Outcome::Compiles(smaller) if !cuts_impls || smaller.runs_like(proven, &[]) => {
                    return Ok(Some(smaller))
                }
                // An impl that never runs can still decide which method or type the compiler picks.
                Outcome::Compiles(_) => Vec::new(),
                Outcome::Fails(failure) if suspects.is_empty() => {
                    self.ask_back(failure);
                    continue;
                }
                Outcome::Fails(failure) => failure.errors,
            };
            suspects = self.narrow(&outline, suspects, &errors);
            if suspects.is_empty() {
                suspects = self.suspects(&outline, proven);
            }
        }
        Ok(None)
    }

    /// The places of the units that rustc calls unused under all flags, or else of the impls that it never instantiates.
    fn suspects(&self, outline: &Outline, proven: &Proven) -> Vec<usize> {
        let elsewhere = conditions::used_elsewhere(outline, self.solution, &self.trial.flags);
        let may_go = |place: &usize| !elsewhere.contains(place) && !self.spared.contains(&outline.label(*place));
        let unused = proven.findings.iter().map(Findings::unused).collect_vec();
        let linted = outline.units.iter().positions(|unit| unused.iter().all(|found| unit.is_among(found)));
        let linted = linted.filter(may_go).collect_vec();
        if !linted.is_empty() {
            return linted;
        }
        let line_ends = outline.text.match_indices('\n').map(|(end, _)| end).collect_vec();
        let line_of = |byte| line_ends.partition_point(|&end| end < byte);
        let lines_that_run: BTreeSet<_> = proven.findings.iter().flat_map(|found| &found.instances.lines).collect();
        let runs = |at: &Span| (line_of(at.start)..=line_of(at.end)).any(|line| lines_that_run.contains(&line));
        let is_idle = |unit: &Unit| !unit.impls.is_empty() && !runs(&unit.at) && !unit.rules.iter().any(runs);
        outline.units.iter().positions(is_idle).filter(may_go).collect()
    }

    /// The suspects to try next, after cutting all of these has failed. For each error, the one that fits it best is
    /// spared. Of equals that is the simplest, and the others get their turn if the error stays.
    fn narrow(&mut self, outline: &Outline, mut suspects: Vec<usize>, errors: &[Clues]) -> Vec<usize> {
        let mut blamed = if suspects.len() == 1 { suspects.clone() } else { Vec::new() };
        for clues in errors {
            let named = suspects.iter().filter(|&&place| outline.units[place].names_among(&clues.all).is_some());
            blamed.extend(named.max_by_key(|&&place| {
                let (unit, label) = (&outline.units[place], outline.label(place));
                let shared = label.split(' ').unique().filter(|&word| clues.foremost.contains(word));
                (unit.names_among(&clues.all), unit.names_among(&clues.foremost), shared.count(), Reverse(label.len()))
            }));
        }
        self.spared.extend(blamed.iter().map(|&place| outline.label(place)));
        if blamed.is_empty() {
            // The errors do not tell them apart, so halving must.
            suspects.truncate(suspects.len() / 2);
        }
        suspects.retain(|place| !blamed.contains(place));
        suspects
    }

    /// Too much went by name. What the errors point at counts as mentioned from now on, and failing that, every type.
    fn ask_back(&mut self, failure: Failure) {
        if self.roots.add_missed(failure.errors.iter().flat_map(|clues| &clues.foremost)) {
            return;
        }
        if self.roots.has_every_type {
            self.stopped_early = Some(format!("a smaller file does not compile ({})", failure.message));
        }
        self.roots.has_every_type = true;
    }

    fn try_out(&mut self, candidate: Draft) -> Result<Outcome> {
        self.trials += 1;
        if self.trials == MOST_TRIALS {
            self.stopped_early = Some(format!("it has tried {MOST_TRIALS} versions"));
        }
        self.trial.run(candidate, &self.roots)
    }
}
