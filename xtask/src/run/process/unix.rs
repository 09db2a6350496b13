//! The shell, and how to measure and end a process with its descendants, on Unix.
#![allow(unsafe_code)]

use crate::run::process::Usage;
use libc::pid_t;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::time::Duration;
use std::{fs, io};

pub fn shell(line: &str) -> Command {
    let mut shell = Command::new("sh");
    shell.args(["-c", line]);
    shell
}

pub fn shell_could_not_run(status: ExitStatus) -> bool {
    matches!(status.code(), Some(126 | 127))
}

/// `text` as one word of a command line.
pub fn quote(text: &str) -> String {
    shlex::Quoter::new().allow_nul(true).quote(text).unwrap_or_default().into()
}

/// A process and its descendants. Only one family lives at a time.
pub struct Family {
    leader: pid_t,
    is_reaped: bool,
    is_ended: bool,
    /// Children from before, such as a daemon that a build left, which are not the family's.
    strangers: Vec<pid_t>,
    usage: Usage,
}

impl Family {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        // SAFETY: the hook does nothing. Having one makes std fork, and a child started without a fork would
        // report this process's peak memory as its own.
        unsafe { command.pre_exec(|| Ok(())) };
        #[cfg(target_os = "linux")]
        // SAFETY: no pointers. Orphans now become our children, even those that left the group.
        unsafe {
            libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as libc::c_ulong);
        }
        let strangers = children(std::process::id() as pid_t);
        let leader = command.process_group(0).spawn()?.id() as pid_t;
        Ok(Self { leader, is_reaped: false, is_ended: false, strangers, usage: Usage::default() })
    }

    pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        self.reap(self.leader, libc::WNOHANG)
    }

    /// The memory of the largest member now, on systems with `/proc`.
    pub fn resident_bytes(&self) -> Option<u64> {
        let (mut members, mut largest) = (self.adopted(), None);
        while let Some(member) = members.pop() {
            let status = fs::read_to_string(format!("/proc/{member}/status")).unwrap_or_default();
            let kilobytes = status.lines().find_map(|line| line.strip_prefix("VmRSS:")?.strip_suffix("kB"));
            largest = largest.max(kilobytes.and_then(|number| number.trim().parse::<u64>().ok()));
            members.extend(children(member));
        }
        largest.map(|kilobytes| kilobytes * 1024)
    }

    /// Kills whatever still runs, and tells what the family used.
    pub fn end(&mut self) -> Usage {
        if !std::mem::replace(&mut self.is_ended, true) {
            kill(-self.leader);
            let mut doomed = if self.is_reaped { self.adopted() } else { vec![self.leader] };
            while !doomed.is_empty() {
                for member in doomed {
                    if !kill(member) || self.reap(member, 0).is_err() {
                        self.strangers.push(member);
                    }
                }
                doomed = self.adopted();
            }
        }
        self.usage
    }

    fn adopted(&self) -> Vec<pid_t> {
        children(std::process::id() as pid_t).into_iter().filter(|child| !self.strangers.contains(child)).collect()
    }

    fn reap(&mut self, member: pid_t, flags: i32) -> io::Result<Option<ExitStatus>> {
        // SAFETY: `rusage` is plain integers.
        let (mut status, mut used) = (0, unsafe { std::mem::zeroed::<libc::rusage>() });
        // SAFETY: both pointers are to live locals.
        match unsafe { libc::wait4(member, &mut status, flags, &mut used) } {
            -1 => return Err(io::Error::last_os_error()),
            0 => return Ok(None),
            _ => self.is_reaped |= member == self.leader,
        }
        let duration = |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
        let unit = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
        self.usage.cpu += duration(used.ru_utime) + duration(used.ru_stime);
        self.usage.peak_bytes = self.usage.peak_bytes.max(Some(used.ru_maxrss as u64 * unit));
        Ok(Some(ExitStatus::from_raw(status)))
    }
}

/// Kills a process, or the group whose number is `-target`.
fn kill(target: pid_t) -> bool {
    // SAFETY: no pointers.
    unsafe { libc::kill(target, libc::SIGKILL) == 0 }
}

/// Empty on systems without `/proc`.
fn children(parent: pid_t) -> Vec<pid_t> {
    let threads = fs::read_dir(format!("/proc/{parent}/task")).into_iter().flatten().flatten();
    let lists: String = threads.filter_map(|thread| fs::read_to_string(thread.path().join("children")).ok()).collect();
    lists.split_whitespace().filter_map(|child| child.parse().ok()).collect()
}
