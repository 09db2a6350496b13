//! The shell, and how to measure and end a process with its descendants, on Windows.
#![allow(unsafe_code)]

use crate::limits::Usage;
use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;
use std::{io, ptr};
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JobObjectBasicAccountingInformation, JobObjectExtendedLimitInformation,
    QueryInformationJobObject, TerminateJobObject, JOBOBJECTINFOCLASS, JOBOBJECT_BASIC_ACCOUNTING_INFORMATION,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION,
};

pub fn shell(line: &str) -> Command {
    let mut shell = Command::new("cmd");
    shell.args(["/D", "/S", "/C"]).raw_arg(format!("\"{line}\""));
    shell
}

/// `cmd` ends with 1, or 9009 from a batch file, and names the command in the user's language. A program can end with
/// 1 too, so the command must also be missing.
pub fn shell_could_not_run(line: &str, home: &Path, status: i32, messages: &[u8]) -> bool {
    let line = line.trim_start();
    let mut words = match line.strip_prefix('"') {
        Some(quoted) => quoted.split(&['"'][..]),
        None => line.split(&[' ', '/'][..]),
    };
    let command = words.next().unwrap_or_default();
    let is_named = String::from_utf8_lossy(messages).contains(command);
    let is_missing = || which::which(command).is_err() && which::which(home.join(command)).is_err();
    matches!(status, 1 | 9009) && is_named && is_missing()
}

/// `text` as one word of a PowerShell command line, which the user will type.
pub fn quote(text: &str) -> String {
    format!("'{}'", text.replace('\'', "''"))
}

/// A path or a number as one word for [`shell`].
pub fn shell_word(text: &str) -> String {
    // A backslash would escape the closing quote, so a final one goes after it.
    let inside = text.trim_end_matches('\\');
    format!("\"{inside}\"{}", &text[inside.len()..])
}

/// Starts a tool, and gives a way to end it with all that it starts.
pub fn spawn_stoppable(tool: &mut Command) -> io::Result<(Child, impl FnOnce())> {
    let child = tool.spawn()?;
    let job = Job::around(&child)?;
    Ok((child, move || job.end()))
}

/// A process and its descendants.
pub struct ProcessTree {
    leader: Child,
    job: Job,
}

impl ProcessTree {
    /// The size of a stack is fixed when a program is linked.
    pub fn spawn(command: &mut Command, _stack_bytes: u64) -> io::Result<Self> {
        let leader = command.spawn()?;
        Ok(Self { job: Job::around(&leader)?, leader })
    }

    pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        self.leader.try_wait()
    }

    pub fn usage_now(&self) -> Usage {
        let used: JOBOBJECT_BASIC_ACCOUNTING_INFORMATION = self.job.ask(JobObjectBasicAccountingInformation);
        let most: JOBOBJECT_EXTENDED_LIMIT_INFORMATION = self.job.ask(JobObjectExtendedLimitInformation);
        let tenths_of_microseconds = (used.TotalUserTime + used.TotalKernelTime) as u64;
        Usage { cpu: Duration::from_nanos(100 * tenths_of_microseconds), peak_bytes: most.PeakProcessMemoryUsed as u64 }
    }

    /// Windows does not tell.
    pub fn wants_a_processor(&self) -> bool {
        false
    }

    /// Kills whatever still runs, and tells what the tree used.
    pub fn end(mut self) -> Usage {
        self.job.end();
        if self.leader.kill().is_ok() {
            let _ = self.leader.wait();
        }
        self.usage_now()
    }
}

/// A job object, which holds a process and all that it starts.
struct Job(OwnedHandle);

impl Job {
    fn around(process: &Child) -> io::Result<Self> {
        // SAFETY: both arguments may be null, and the result is null or a handle that nobody else owns.
        let job = unsafe { HandleOrNull::from_raw_handle(CreateJobObjectW(ptr::null(), ptr::null())) };
        let job = OwnedHandle::try_from(job).map_err(io::Error::other)?;
        // SAFETY: both handles are open. A program that has already exited cannot join, and need not.
        unsafe { AssignProcessToJobObject(job.as_raw_handle(), process.as_raw_handle()) };
        Ok(Self(job))
    }

    /// `T` is the structure of plain numbers that goes with `kind`.
    fn ask<T: Default>(&self, kind: JOBOBJECTINFOCLASS) -> T {
        let mut answer = T::default();
        let (place, size) = (ptr::from_mut(&mut answer).cast(), size_of::<T>() as u32);
        // SAFETY: the handle is open, and the pointer is to a live local of the stated size.
        unsafe { QueryInformationJobObject(self.0.as_raw_handle(), kind, place, size, ptr::null_mut()) };
        answer
    }

    fn end(&self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.0.as_raw_handle(), 1) };
    }
}
