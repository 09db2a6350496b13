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

use super::link::Linked;
use super::proc_macros;
use super::rustc::Rustc;
use super::syntax::tokens::{lex, Token};
use super::syntax::{macro_modules, Span};
use anyhow::Result;
use cargo_metadata::Edition;
use cut::cut;
use draft::Draft;
use findings::{Clues, Findings};
use itertools::Itertools;
use outline::Outline;
use reach::Roots;
use std::collections::BTreeSet;
use trial::{Failure, Outcome, Proven, Trial};
use unit::Unit;

/// Far more than a real library needs. It only bounds the time spent on a strange one.
const MOST_TRIALS: usize = 200;

/// Each flag doubles the work of a trial.
const MOST_FLAGS: usize = 3;

pub struct Report {
    /// The lints about unused code that the libraries may still set off.
    pub lints: BTreeSet<&'static str>,
    /// Why unused code may be left.
    pub stopped_early: Option<String>,
}

pub fn prune(linked: &mut Linked, rustc: &Rustc, edition: Edition) -> Result<Report> {
    let solution = lex(&linked.solution);
    let mut pruner = Pruner {
        trial: Trial { rustc, edition, solution: &linked.solution, flags: Vec::new() },
        solution: &solution,
        roots: Roots::of(&solution),
        spared: BTreeSet::new(),
        trials: 0,
        stopped_early: None,
    };
    let Some(mut proven) = pruner.cut_by_name(linked)? else {
        return Ok(Report { lints: BTreeSet::from(["unused"]), stopped_early: pruner.stopped_early });
    };
    proven = pruner.try_flags(proven)?;
    proven = pruner.cut_all_unused(proven)?;
    // A unit may have been spared for code that has gone since.
    pruner.spared.clear();
    proven = pruner.cut_all_unused(proven)?;
    // Unused fields always stay, as they can affect behaviour, and an older compiler may find more of them.
    let lints = proven.findings.iter().flat_map(Findings::unused_lints).chain(["dead_code"]).collect();
    let report = Report { lints, stopped_early: pruner.stopped_early };
    proven.draft.store_in(linked);
    Ok(report)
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
    /// The first draft that compiles, unless pruning has to stop.
    fn cut_by_name(&mut self, linked: &Linked) -> Result<Option<Proven>> {
        let whole = Draft::of(linked);
        let outline = Outline::of(&whole.text)?;
        while self.stopped_early.is_none() {
            let candidate = whole.edited(&cut(&outline, &self.roots.reach(&outline, &[])));
            // Only now is it known which of the libraries' macros are called.
            let kept = [self.solution, &lex(&candidate.text)].concat();
            for (library, text) in linked.libraries.iter().zip(candidate.libraries()) {
                proc_macros::refuse_use(&kept, &library.package_name, &library.proc_macros)?;
                macro_modules::refuse(text, &library.package_name)?;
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
                Outcome::Compiles(smaller) if !cuts_impls || smaller.runs_like(proven) => return Ok(Some(smaller)),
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
        let first_line = 1 + self.trial.solution.lines().count();
        let line_of = |byte| first_line + line_ends.partition_point(|&end| end < byte);
        let lines_that_run: BTreeSet<_> = proven.findings.iter().flat_map(|found| &found.instances.lines).collect();
        let runs = |at: &Span| (line_of(at.start)..=line_of(at.end)).any(|line| lines_that_run.contains(&line));
        let is_idle = |unit: &Unit| !unit.impls.is_empty() && !runs(&unit.at) && !unit.rules.iter().any(runs);
        outline.units.iter().positions(is_idle).filter(may_go).collect()
    }

    /// The suspects to try next, after cutting all of these has failed. Those that fit an error best are spared.
    fn narrow(&mut self, outline: &Outline, mut suspects: Vec<usize>, errors: &[Clues]) -> Vec<usize> {
        let mut blamed = if suspects.len() == 1 { suspects.clone() } else { Vec::new() };
        for clues in errors {
            let named = suspects.iter().filter(|&&place| outline.units[place].is_named_by(&clues.all));
            blamed.extend(named.max_set_by_key(|&&place| {
                let label = outline.label(place);
                let shared = label.split(' ').unique().filter(|&word| clues.foremost.contains(word));
                (outline.units[place].is_named_by(&clues.foremost), shared.count())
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
