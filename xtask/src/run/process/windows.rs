//! The shell, and how to measure and end a process with its descendants, on Windows.
#![allow(unsafe_code)]

use crate::run::process::Usage;
use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;
use std::{io, ptr};
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JobObjectBasicAccountingInformation, QueryInformationJobObject,
    TerminateJobObject, JOBOBJECT_BASIC_ACCOUNTING_INFORMATION,
};

pub fn shell(line: &str) -> Command {
    let mut shell = Command::new("cmd");
    shell.args(["/D", "/S", "/C"]).raw_arg(format!("\"{line}\""));
    shell
}

pub fn shell_could_not_run(status: ExitStatus) -> bool {
    status.code() == Some(9009)
}

/// `text` as one word of a PowerShell command line.
pub fn quote(text: &str) -> String {
    format!("'{}'", text.replace('\'', "''"))
}

/// A process and its descendants, held in a job object. Memory is not measured.
pub struct Family {
    leader: Child,
    job: OwnedHandle,
}

impl Family {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        // SAFETY: both arguments may be null, and the result is null or a handle that nobody else owns.
        let job = unsafe { HandleOrNull::from_raw_handle(CreateJobObjectW(ptr::null(), ptr::null())) };
        let job = OwnedHandle::try_from(job).map_err(io::Error::other)?;
        let leader = command.spawn()?;
        // SAFETY: both handles are open. A program that has already exited cannot join, and need not.
        unsafe { AssignProcessToJobObject(job.as_raw_handle(), leader.as_raw_handle()) };
        Ok(Self { leader, job })
    }

    pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        self.leader.try_wait()
    }

    pub fn resident_bytes(&self) -> Option<u64> {
        None
    }

    /// Kills whatever still runs, and tells what the family used.
    pub fn end(&mut self) -> Usage {
        let (job, mut used) = (self.job.as_raw_handle(), JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default());
        let (kind, size) = (JobObjectBasicAccountingInformation, size_of_val(&used) as u32);
        // SAFETY: the handle is open, and the pointer is to a live local of the stated kind and size.
        unsafe {
            TerminateJobObject(job, 1);
            QueryInformationJobObject(job, kind, ptr::from_mut(&mut used).cast(), size, ptr::null_mut());
        }
        drop(self.leader.kill().and_then(|()| self.leader.wait()));
        Usage { cpu: Duration::from_nanos(100 * (used.TotalUserTime + used.TotalKernelTime) as u64), peak_bytes: None }
    }
}
