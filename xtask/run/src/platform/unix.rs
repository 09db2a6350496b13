//! The shell, and how to measure and end a process with its descendants, on Unix.
#![allow(unsafe_code)]

use crate::limits::Usage;
use nix::errno::Errno;
use nix::libc;
use nix::sys::resource::{getrlimit, setrlimit, Resource};
use nix::sys::signal::{kill, killpg, Signal};
use nix::unistd::{sysconf, Pid, SysconfVar};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;
use std::{fs, io};

/// The system's loader needs some stack, however small the memory limit is.
const SMALLEST_STACK_BYTES: u64 = 1 << 20;

pub fn shell(line: &str) -> Command {
    let mut shell = Command::new("sh");
    shell.args(["-c", line]);
    shell
}

/// A program can end with the same status, but the shell always gives a reason.
pub fn shell_could_not_run(_line: &str, _home: &Path, status: i32, messages: &[u8]) -> bool {
    matches!(status, 126 | 127) && !messages.is_empty()
}

/// `text` as one word of a command line.
pub fn quote(text: &str) -> String {
    shlex::Quoter::new().allow_nul(true).quote(text).unwrap_or_default().into()
}

pub use quote as shell_word;

/// Starts a tool out of the reach of the terminal's Ctrl-C, and gives a way to end it with all that it starts.
pub fn spawn_stoppable(tool: &mut Command) -> io::Result<(Child, impl FnOnce())> {
    let child = tool.process_group(0).spawn()?;
    let group = Pid::from_raw(child.id() as i32);
    Ok((child, move || _ = killpg(group, Signal::SIGTERM)))
}

/// A process and its descendants. They are the only children that this process has.
pub struct ProcessTree {
    /// `None` once it has been reaped.
    leader: Option<Pid>,
    group: Pid,
    /// Those that we may not kill.
    survivors: Vec<Pid>,
    /// What the reaped members used.
    usage: Usage,
}

impl ProcessTree {
    pub fn spawn(command: &mut Command, stack_bytes: u64) -> io::Result<Self> {
        // SAFETY: the hook only makes system calls. Having one also makes std fork, and a child started without a
        // fork would report this process's peak memory as its own.
        unsafe { command.pre_exec(move || set_stack(stack_bytes).or(Ok(()))) };
        // Orphans now become our children, even those that left the group.
        #[cfg(target_os = "linux")]
        let _ = nix::sys::prctl::set_child_subreaper(true);
        let leader = Pid::from_raw(command.process_group(0).spawn()?.id() as i32);
        Ok(Self { leader: Some(leader), group: leader, survivors: Vec::new(), usage: Usage::default() })
    }

    pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        let Some(leader) = self.leader else { return Ok(None) };
        self.reap(leader, libc::WNOHANG)
    }

    /// The time of all the members and the memory of the largest, on systems with `/proc`.
    pub fn usage_now(&self) -> Usage {
        let mut total = Usage::default();
        for usage in self.members().into_iter().filter_map(usage_of) {
            total.cpu += usage.cpu;
            total.peak_bytes = total.peak_bytes.max(usage.peak_bytes);
        }
        total
    }

    /// Whether any thread is running or ready to, on systems with `/proc`.
    pub fn wants_a_processor(&self) -> bool {
        let mut threads = self.members().into_iter().flat_map(threads);
        threads.any(|thread| fields_from_third(&thread).is_some_and(|fields| fields.starts_with("R ")))
    }

    /// Parents come before their children, so that a child that is reaped meanwhile is not counted twice.
    fn members(&self) -> Vec<Pid> {
        let mut members = Vec::new();
        let mut pending = self.adopted();
        while let Some(member) = pending.pop() {
            members.push(member);
            pending.extend(children(member));
        }
        members
    }

    /// Kills whatever still runs, and tells what the tree used.
    pub fn end(mut self) -> Usage {
        let _ = killpg(self.group, Signal::SIGKILL);
        if let Some(leader) = self.leader {
            self.kill_and_reap(leader);
        }
        // Each death hands us that member's children.
        while let Some(member) = self.adopted().pop() {
            self.kill_and_reap(member);
        }
        self.usage
    }

    fn kill_and_reap(&mut self, member: Pid) {
        if kill(member, Signal::SIGKILL).is_err() || self.reap(member, 0).is_err() {
            self.survivors.push(member);
        }
    }

    fn adopted(&self) -> Vec<Pid> {
        let mut ours = children(Pid::this());
        ours.retain(|child| !self.survivors.contains(child));
        ours
    }

    /// nix lacks `wait4`, which alone tells the peak memory of one child.
    fn reap(&mut self, member: Pid, flags: i32) -> io::Result<Option<ExitStatus>> {
        let mut status = 0;
        // SAFETY: `rusage` is plain integers.
        let mut used = unsafe { std::mem::zeroed::<libc::rusage>() };
        // SAFETY: both pointers are to live locals.
        match unsafe { libc::wait4(member.as_raw(), &mut status, flags, &mut used) } {
            -1 => return Err(io::Error::last_os_error()),
            0 => return Ok(None),
            _ => {}
        }
        if self.leader == Some(member) {
            self.leader = None;
        }
        let duration = |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
        let unit_bytes = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
        self.usage.cpu += duration(used.ru_utime) + duration(used.ru_stime);
        self.usage.peak_bytes = self.usage.peak_bytes.max(used.ru_maxrss as u64 * unit_bytes);
        Ok(Some(ExitStatus::from_raw(status)))
    }
}

/// As far as the system allows. If it refuses, the program keeps the stack that it inherited.
fn set_stack(bytes: u64) -> Result<(), Errno> {
    let (_, most) = getrlimit(Resource::RLIMIT_STACK)?;
    setrlimit(Resource::RLIMIT_STACK, bytes.next_multiple_of(SMALLEST_STACK_BYTES).min(most), most)
}

/// The time of a live process and the children that it has reaped, and its memory now.
fn usage_of(process: Pid) -> Option<Usage> {
    let stat = fields_from_third(format!("/proc/{process}").as_ref())?;
    let from_third: Vec<_> = stat.split_whitespace().collect();
    let field = |number: usize| from_third.get(number - 3)?.parse::<u64>().ok();
    let ticks = field(14)? + field(15)? + field(16)? + field(17)?;
    let resident_pages = field(24)?;

    let ticks_a_second = sysconf(SysconfVar::CLK_TCK).ok()??;
    let page_bytes = sysconf(SysconfVar::PAGE_SIZE).ok()??;
    let cpu = Duration::from_secs(ticks) / ticks_a_second as u32;
    Some(Usage { cpu, peak_bytes: resident_pages * page_bytes as u64 })
}

/// The `stat` in a folder of `/proc`, with fields numbered as in proc(5). The second is a name in brackets, which can
/// hold anything.
fn fields_from_third(folder: &Path) -> Option<String> {
    let stat = fs::read(folder.join("stat")).ok()?;
    Some(String::from_utf8_lossy(&stat).rsplit_once(") ")?.1.into())
}

/// Their folders in `/proc`, on systems that have it.
fn threads(process: Pid) -> Vec<PathBuf> {
    let Ok(threads) = fs::read_dir(format!("/proc/{process}/task")) else { return Vec::new() };
    threads.flatten().map(|thread| thread.path()).collect()
}

fn children(parent: Pid) -> Vec<Pid> {
    let mut children = Vec::new();
    for thread in threads(parent) {
        let list = fs::read_to_string(thread.join("children")).unwrap_or_default();
        children.extend(list.split_whitespace().filter_map(|child| child.parse().ok()).map(Pid::from_raw));
    }
    children
}
