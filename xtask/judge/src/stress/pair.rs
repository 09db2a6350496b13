//! Two programs on one input.

use anyhow::Result;
use board_cases::generator::Generated;
use board_cases::referee::Referee;
use board_cases::verdict::Fault;
use board_run::files::NamedFiles;
use board_run::limits::Limits;
use board_run::process::{Guard, Input, Launch, Run};

pub struct ProgramPair {
    /// Its output is taken for the answer.
    pub reference: NamedProgram,
    pub suspect: NamedProgram,
    pub files: NamedFiles,
    pub referee: Referee,
    pub guard: Guard,
}

pub struct NamedProgram {
    /// What starts a sentence about it.
    pub name: String,
    pub launch: Launch,
    pub limits: Limits,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Reference,
    Suspect,
}

pub enum Round {
    Agreed { input: Vec<u8>, has_output: bool },
    Failed(Failure),
}

pub struct Failure {
    pub case: Generated,
    pub answer: Vec<u8>,
    pub output: Vec<u8>,
    pub culprit: Side,
    pub fault: Fault,
}

impl ProgramPair {
    pub fn try_on(&self, case: Generated) -> Result<Round> {
        let input = Input::Bytes(&case.input);
        let reference = self.run(&self.reference, input, b"")?;
        let suspect = self.run(&self.suspect, input, &reference.stdout)?;
        let (culprit, fault) = match Fault::of(&reference) {
            Some(fault) => (Side::Reference, Some(fault)),
            None => (Side::Suspect, self.referee.fault(input, &suspect, &reference.stdout)?),
        };
        let answer = reference.stdout;
        Ok(match fault {
            Some(fault) => Round::Failed(Failure { case, answer, output: suspect.stdout, culprit, fault }),
            None => {
                let has_output = [answer, suspect.stdout].iter().any(|output| !output.trim_ascii().is_empty());
                Round::Agreed { input: case.input, has_output }
            }
        })
    }

    /// The failure on `case`, if it is the same program's as `model` and has the same verdict.
    pub fn fails_like(&self, model: &Failure, case: Generated) -> Result<Option<Failure>> {
        let Round::Failed(found) = self.try_on(case)? else { return Ok(None) };
        let is_alike = found.culprit == model.culprit && found.fault.verdict == model.fault.verdict;
        Ok(is_alike.then_some(found))
    }

    pub fn program(&self, side: Side) -> &NamedProgram {
        match side {
            Side::Reference => &self.reference,
            Side::Suspect => &self.suspect,
        }
    }

    fn run(&self, program: &NamedProgram, input: Input, answer: &[u8]) -> Result<Run> {
        self.guard.run(&program.launch, input, program.limits.with_room_for(answer), &self.files)
    }
}
