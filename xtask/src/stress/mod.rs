//! `cargo xtask stress`: a small input on which two programs disagree.

mod shrink;

use crate::output::{count, save, say, shown};
use crate::run::compare::Comparison;
use crate::run::generator::{Generated, Generator};
use crate::run::process::{quote, Input, Launch, Run};
use crate::run::rules::{RuleFlags, Rules};
use crate::run::verdict::Verdict;
use crate::text::excerpt;
use crate::workspace::{Program, Workspace, GENERATOR_SUFFIX};
use anyhow::{bail, Context, Result};
use clap::ValueEnum;
use indicatif::{ProgressBar, ProgressStyle};
use shrink::{is_simpler, shrink, Outcome};
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// Each try at a program that hangs costs its whole time limit, so shrinking needs an end.
const SHRINKING_TIME: Duration = Duration::from_secs(30);

/// Feed random inputs to a solution and to another program until they disagree, then shrink that input
#[derive(clap::Args)]
pub struct Stress {
    /// A binary or example that has a generator: an example named NAME-generator
    name: String,
    /// The other program, as a shell command: ./a.out, or "python3 knight.py"
    #[arg(long, alias = "run", value_name = "COMMAND")]
    against: String,
    /// The same seed gives the same inputs
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How many inputs to try
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..))]
    cases: u64,
    /// How to compare the two outputs
    #[arg(long, value_name = "BY", default_value = "lines")]
    compare: Comparison,
    #[command(flatten)]
    rules: RuleFlags,
}

struct Disagreement {
    case: Generated,
    ours: Run,
    theirs: Run,
    /// Whether it is our solution that failed, and how either did. Shrinking keeps both.
    kind: (bool, Verdict),
    reason: String,
}

struct Match {
    generator: Generator,
    ours: Launch,
    theirs: Launch,
    rules: Rules,
    comparison: Comparison,
}

impl Stress {
    pub fn run(self) -> Result<()> {
        let workspace = Workspace::load()?;
        let program = workspace.program(&self.name)?;
        let contest = Match {
            rules: self.rules.resolve(Some(program))?,
            generator: generator_of(program)?,
            ours: Launch::executable(program.build()?.executable),
            theirs: Launch::Shell(self.against.clone()),
            comparison: self.compare,
        };

        let style = ProgressStyle::with_template("{bar:40} {pos}/{len} {msg}")?;
        let bar = ProgressBar::new(self.cases).with_style(style).with_finish(indicatif::ProgressFinish::AndClear);
        // Each seed follows from the last, so any case can be run again as the first.
        let seeds = std::iter::successors(Some(self.seed), |&seed| Some(fastrand::Rng::with_seed(seed).u64(..1 << 48)));
        for (number, seed) in (1..=self.cases).zip(seeds) {
            if let Some(found) = contest.play(contest.generator.generate(seed)?)? {
                bar.set_message("shrinking");
                let (smallest, is_finished) = contest.shrink(found)?;
                drop(bar);
                let extent = if is_finished { "Shrunk" } else { "Shrunk, until the time for that ran out," };
                say(format!("Case {number} of {} fails. {extent} the input is", self.cases))?;
                self.report(&smallest, seed, &workspace.target_folder().join("stress").join(&self.name))?;
                bail!("the programs disagree");
            }
            bar.inc(1);
        }
        drop(bar);
        say(format!("The programs agree on {} from seed {}.", count(self.cases, "case"), self.seed))
    }

    fn report(&self, found: &Disagreement, seed: u64, folder: &Path) -> Result<()> {
        let Disagreement { case, ours, theirs, kind: (is_ours, verdict), reason } = found;
        let show = |text: &[u8]| excerpt(text, 40);
        let (name, other) = (self.name.as_str(), "The other program");
        say(format!(
            "{}\n{name} prints\n{}\n{other} prints\n{}",
            show(&case.input),
            show(&ours.stdout),
            show(&theirs.stdout)
        ))?;
        say(format!("{} gets {}\n{reason}", if *is_ours { name } else { other }, verdict.label()))?;

        let mut files = (1..).map(|number| folder.join(format!("{number}.in")));
        let holds_another = |file: &PathBuf| std::fs::read(file).is_ok_and(|input| input != case.input);
        let file = files.find(|file| !holds_another(file)).context("no file name is free")?;
        save(&file, &case.input)?;
        if !is_ours {
            save(&file.with_extension("out"), &ours.stdout)?;
        }
        say(format!("Saved as {}{}", shown(&file), if *is_ours { "" } else { ", with our output as its .out" }))?;

        let by = self.compare.to_possible_value().filter(|_| self.compare != Comparison::Lines);
        let flags = by.map(|by| format!(" --compare {}", by.get_name())).unwrap_or_default() + &self.rules.as_typed();
        let against = quote(&self.against);
        say(format!(
            "To reproduce it:\n    cargo xtask stress {name} --against {against} --seed {seed} --cases 1{flags}"
        ))
    }
}

fn generator_of(program: Program) -> Result<Generator> {
    Generator::of(program)?.with_context(|| {
        let examples = program.package.manifest_path.with_file_name("examples");
        let file = examples.join(format!("{}{GENERATOR_SUFFIX}.rs", program.name()));
        format!("{} has no generator: write {}, as xtask/README.md shows", program.name(), shown(file.as_ref()))
    })
}

impl Match {
    fn play(&self, case: Generated) -> Result<Option<Disagreement>> {
        let run = |launch: &Launch| launch.run(Input::Bytes(&case.input), self.rules.limits, &self.rules.files);
        let (ours, theirs) = (run(&self.ours)?, run(&self.theirs)?);
        let is_ours = !ours.succeeded();
        let (verdict, reason) = Verdict::of(if is_ours { &ours } else { &theirs }, &ours.stdout, self.comparison);
        Ok(reason.map(|reason| Disagreement { case, ours, theirs, kind: (is_ours, verdict), reason }))
    }

    /// Also tells whether it ended because nothing more could be taken away.
    fn shrink(&self, mut smallest: Disagreement) -> Result<(Disagreement, bool)> {
        let (began, mut tried) = (Instant::now(), HashSet::new());
        if smallest.case.choices.is_empty() {
            return Ok((smallest, true));
        }
        shrink(smallest.case.choices.clone(), |choices| {
            if began.elapsed() > SHRINKING_TIME {
                return Ok(Outcome::GiveUp);
            }
            let Some(case) = self.generator.replay(choices, smallest.case.choices.len())? else {
                return Ok(Outcome::Passes);
            };
            if !is_simpler(&case.choices, &smallest.case.choices) || !tried.insert(case.choices.clone()) {
                return Ok(Outcome::Passes);
            }
            let Some(found) = self.play(case)?.filter(|found| found.kind == smallest.kind) else {
                return Ok(Outcome::Passes);
            };
            smallest = found;
            Ok(Outcome::Fails(smallest.case.choices.clone()))
        })?;
        Ok((smallest, began.elapsed() <= SHRINKING_TIME))
    }
}
