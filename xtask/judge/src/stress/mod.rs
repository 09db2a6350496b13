//! `stress`: a small input on which two programs disagree.

mod pair;
mod reduce;
mod shrink;

use crate::progress;
use anyhow::{bail, ensure, Context, Result};
use board_cases::compare::Comparison;
use board_cases::generator::Generator;
use board_cases::referee::RefereeFlags;
use board_cases::rules::RuleFlags;
use board_cases::{find, guard};
use board_run::limits::Limits;
use board_run::output::{count, save};
use board_run::process::quote;
use board_run::runnable::compiler::CompilerFlags;
use board_run::text::excerpt;
use board_run::workspace::{Program, Workspace, GENERATOR_SUFFIX};
use board_run::{console, paths, runnable};
use pair::{Failure, NamedProgram, ProgramPair, Round, Side};
use reduce::{Extent, Reducer};
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

/// A reference is often a brute force, so it gets this many times the time limit.
const REFERENCE_SLOWNESS: u32 = 10;
const LINES_SHOWN: usize = 40;

/// Feed random inputs to two programs until they disagree, then shrink that input
///
/// Each PROGRAM is a .c, .cc, .cpp, .java, .pas, .py or .rs file, an executable or a shell command.
#[derive(clap::Args)]
pub struct Stress {
    /// A binary or example. It stands in for whichever of --against and --reference is left out
    name: Option<String>,
    /// The program under test
    #[arg(long, value_name = "PROGRAM", required_unless_present_all = ["name", "reference"])]
    against: Option<String>,
    /// The program that is trusted
    #[arg(long, value_name = "PROGRAM", required_unless_present = "name")]
    reference: Option<String>,
    /// Prints an input for the seed in its argument [default: the example NAME-generator, whose inputs can be shrunk]
    #[arg(long, value_name = "PROGRAM", required_unless_present = "name")]
    generator: Option<String>,
    /// The same seed gives the same inputs
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How many inputs to try
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..))]
    cases: u64,
    #[command(flatten)]
    referee: RefereeFlags,
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    compiler: CompilerFlags,
}

impl Stress {
    /// Runs the command.
    pub fn run(self) -> Result<()> {
        let workspace = Workspace::load();
        let Some(name) = &self.name else {
            let target = workspace.map_or(paths::absolute("target"), |workspace| workspace.target_folder().into());
            return self.hunt(None, &target.join("stress"));
        };
        let workspace = workspace?;
        self.hunt(Some(workspace.program(name)?), &workspace.target_folder().join("stress").join(name))
    }

    fn hunt(&self, program: Option<Program>, folder: &Path) -> Result<()> {
        let generator = self.generator(program)?;
        let pair = self.pair(program)?;
        if let Some(remark) = pair.referee.remark() {
            console::say(remark)?;
        }

        let bar = progress::bar(self.cases);
        let (hasher, mut input_hashes) = (RandomState::new(), HashSet::new());
        let mut has_seen_output = false;
        for (number, seed) in (1..=self.cases).zip(generator.seeds(self.seed)) {
            let tried = pair.try_on(generator.generate(seed)?);
            match tried.with_context(|| format!("on the input from seed {seed}"))? {
                Round::Agreed { input, has_output } => {
                    input_hashes.insert(hasher.hash_one(input));
                    has_seen_output |= has_output;
                }
                Round::Failed(failure) => {
                    bar.set_message("looking for a smaller input");
                    let mut reducer = Reducer { pair: &pair, generator: &generator, smallest: failure, seed };
                    let reduced = reducer.reduce();
                    drop(bar);
                    self.report(number, &reducer, reduced.as_ref().ok(), folder)?;
                    reduced?;
                    bail!("the programs disagree");
                }
            }
            bar.inc(1);
        }
        drop(bar);
        ensure!(
            has_seen_output,
            "neither program printed anything. If they use files, name them with --input-file and --output-file"
        );
        console::say(format!("The programs agree on {} from seed {}.", count(self.cases, "case"), self.seed))?;
        if 2 * input_hashes.len() as u64 <= self.cases {
            let inputs = count(input_hashes.len(), "different input");
            console::say(format!("But the generator made only {inputs}. Check that it uses its seed."))?;
        }
        Ok(())
    }

    fn report(&self, number: u64, reducer: &Reducer, extent: Option<&Extent>, folder: &Path) -> Result<()> {
        let failure = &reducer.smallest;
        // Saved first, because Ctrl-C may also have ended whatever reads our output.
        let file = keep(failure, folder);
        console::say(format!("Case {number} of {} fails. {}", self.cases, introduce(extent)))?;
        show(failure, reducer.pair)?;
        let file = paths::shown(&file?);
        console::say(format!("Saved as {file}{}", self.what_else_is_saved(failure)))?;
        console::say(format!("To reproduce it:\n    {} {}", console::command(), self.rerun(reducer, &file)))
    }

    fn generator(&self, program: Option<Program>) -> Result<Generator> {
        if let Some(command) = &self.generator {
            return runnable::prepare(command, &paths::current_folder(), &CompilerFlags::default())
                .map(Generator::Foreign);
        }
        let program = program.context("give NAME or --generator")?;
        let Some(generator) = Generator::of(program)? else {
            let name = program.name();
            let examples = program.package.manifest_path.with_file_name("examples");
            let file = paths::shown(examples.join(format!("{name}{GENERATOR_SUFFIX}.rs")).as_ref());
            bail!("{name} has no generator: give --generator, or write {file} with board_core::generator");
        };
        Ok(generator)
    }

    fn pair(&self, program: Option<Program>) -> Result<ProgramPair> {
        let rules = self.rules.resolve(program)?;
        let ample = rules.limits.relaxed().stopped_after(REFERENCE_SLOWNESS * rules.limits.cpu);
        // A mistake among NAME's cases is no reason to stop, since they are not run.
        let own_cases = program.and_then(|program| find::of_program(program).ok()).unwrap_or_default().cases;
        Ok(ProgramPair {
            reference: self.prepare("The reference", self.reference.as_deref(), program, ample)?,
            suspect: self.prepare("The other program", self.against.as_deref(), program, rules.limits)?,
            files: rules.files,
            referee: self.referee.resolve(program, Comparison::Lines)?,
            guard: guard::over(&own_cases, None)?,
        })
    }

    /// `command`, or else NAME's solution.
    fn prepare(&self, role: &str, command: Option<&str>, own: Option<Program>, limits: Limits) -> Result<NamedProgram> {
        let (name, launch) = match (command, own) {
            (Some(command), _) => (role, runnable::prepare(command, &paths::current_folder(), &self.compiler)?),
            (None, Some(own)) => (own.name(), own.launch("release")?),
            (None, None) => bail!("give NAME, or both --reference and --against"),
        };
        Ok(NamedProgram { name: name.into(), launch, limits })
    }

    fn what_else_is_saved(&self, failure: &Failure) -> &'static str {
        match failure.culprit {
            Side::Reference => "",
            Side::Suspect if self.reference.is_some() => ", with the reference's output as its .out",
            Side::Suspect => ", with our output as its .out",
        }
    }

    /// Only a problem's own generator is known to follow its seed, so with any other this uses the saved `file`.
    fn rerun(&self, reducer: &Reducer, file: &str) -> String {
        let name = self.name.as_ref().map(|name| format!(" {name}")).unwrap_or_default();
        let flags = typed_flags_but(&["generator", "seed", "cases"]);
        match (reducer.generator, reducer.smallest.culprit) {
            (Generator::Own(_), _) => format!("stress{name}{flags} --seed {} --cases 1", reducer.seed),
            (Generator::Foreign(_), Side::Suspect) => {
                let suspect = self.against.as_ref().map(|command| format!(" --run {}", quote(command)));
                let flags = typed_flags_but(&["generator", "seed", "cases", "reference", "against"]);
                format!("judge{name} {}{}{flags}", quote(file), suspect.unwrap_or_default())
            }
            // There is no answer to judge by.
            (Generator::Foreign(_), Side::Reference) => {
                format!("stress{name} --generator {}{flags} --cases 1", quote(&printer_of(file)))
            }
        }
    }
}

/// This command's flags, each after a blank. Every one takes a value.
fn typed_flags_but(left_out: &[&str]) -> String {
    let mut words = std::env::args_os().map(|word| word.to_string_lossy().into_owned());
    let mut line = String::new();
    while let Some(word) = words.next() {
        let Some(flag) = word.strip_prefix("--").filter(|flag| !flag.is_empty()) else { continue };
        let (name, value) = match flag.split_once('=') {
            Some((name, value)) => (name, value.into()),
            None => (flag, words.next().unwrap_or_default()),
        };
        if !left_out.contains(&name) {
            line += &format!(" --{name} {}", quote(&value));
        }
    }
    line
}

/// A shell command that prints `file`, and takes the seed after it for a comment.
fn printer_of(file: &str) -> String {
    if cfg!(windows) {
        return format!("type \"{file}\" & rem");
    }
    format!("cat {} #", quote(file))
}

/// `None` if the work was cut short.
fn introduce(extent: Option<&Extent>) -> String {
    match extent {
        Some(Extent::Shrunk) => "Shrunk, the input is".into(),
        Some(Extent::OutOfTime) => "Shrunk, until the time for that ran out, the input is".into(),
        Some(Extent::Searched(tried)) => {
            format!(
                "Its generator cannot shrink it. After {}, the shortest that fails is",
                count(tried, "further input")
            )
        }
        Some(Extent::Flaky) => "The failure is flaky: it did not repeat on the same input. The input is".into(),
        None => "The smallest failing input so far is".into(),
    }
}

fn show(failure: &Failure, pair: &ProgramPair) -> Result<()> {
    console::say(excerpt(&failure.case.input, LINES_SHOWN))?;
    console::say(format!("{} prints\n{}", pair.reference.name, excerpt(&failure.answer, LINES_SHOWN)))?;
    console::say(format!("{} prints\n{}", pair.suspect.name, excerpt(&failure.output, LINES_SHOWN)))?;
    let culprit = &pair.program(failure.culprit).name;
    console::say(format!("{culprit} gets {}\n{}", failure.fault.verdict.label(), failure.fault.reason))
}

/// Saves the input under the first number that holds no other, with the answer if there is one to trust.
fn keep(failure: &Failure, folder: &Path) -> Result<PathBuf> {
    let holds_another = |file: &PathBuf| std::fs::read(file).is_ok_and(|input| input != failure.case.input);
    let mut files = (1..).map(|number| folder.join(format!("{number}.in")));
    let file = files.find(|file| !holds_another(file)).context("no file name is free")?;
    save(&file, &failure.case.input)?;
    if failure.culprit == Side::Suspect {
        save(&file.with_extension("out"), &failure.answer)?;
    }
    Ok(file)
}
