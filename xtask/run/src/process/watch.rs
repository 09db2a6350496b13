//! The supervisor's own side: it starts a program, watches it and stops it.

use crate::interrupt;
use crate::limits::{Usage, MEGABYTE};
use crate::platform::ProcessTree;
use crate::process::protocol::{self, Reply, Report, Request};
use crate::process::{landlock, Ending};
use anyhow::{ensure, Context, Result};
use std::fs::File;
use std::io::{self, PipeReader, PipeWriter, Read, Seek};
use std::path::Path;
use std::process::Stdio;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

/// A program may go on this far over its memory limit, because it could still earn a TLE, which outranks an MLE.
/// With much more, one that takes memory without end would use up its time in doing so.
const MEMORY_GRACE_BYTES: u64 = 256 * MEGABYTE;
const LONGEST_PAUSE: Duration = Duration::from_millis(5);
/// Where descendants can escape, one of them may hold standard error open for ever.
const LAST_MESSAGES_TIME: Duration = Duration::from_secs(5);

/// Answers requests from standard input until that closes.
pub fn serve() -> Result<()> {
    let requests = protocol::listen(io::stdin());
    while let Ok(line) = requests.recv() {
        let request = serde_json::from_str(&line)?;
        let reply: Reply = supervise(&request, &requests).map_err(|error| format!("{error:#}"));
        if protocol::send(io::stdout(), &reply).is_err() {
            // The command has gone.
            break;
        }
    }
    Ok(())
}

fn supervise(request: &Request, requests: &Receiver<String>) -> Result<Report> {
    interrupt::check()?;
    let (messages, stderr) = io::pipe()?;
    let (ring, capacity) = (File::create(request.messages())?, request.limits.message_bytes);
    let drained = interrupt::in_background(move || fill_ring(messages, ring, capacity));
    let mut tree =
        std::thread::scope(|scope| scope.spawn(|| start(request, stderr)).join().expect("it does not panic"))?;
    let began = Instant::now();

    let watched = watch(&mut tree, began, request, requests);
    let mut usage = tree.end();
    let (stopped_by, seen) = watched?;
    usage.peak_bytes = usage.peak_bytes.max(seen.peak_bytes);
    usage.cpu = usage.cpu.max(seen.cpu);

    let oldest_message_byte = drained.recv_timeout(LAST_MESSAGES_TIME).unwrap_or(Ok(0))? as usize;
    Ok(Report { ending: gravest_ending(stopped_by, usage, request), usage, oldest_message_byte })
}

/// Call it on a thread of its own, since that thread stays confined.
fn start(request: &Request, stderr: PipeWriter) -> Result<ProcessTree> {
    let mut command = request.launch.command();
    // On Windows, Python would write in the system's code page.
    command.env("PYTHONUTF8", "1");
    match request.stdin.as_ref().map(Path::new) {
        Some(path) => command.stdin(File::open(path).with_context(|| format!("cannot read {}", path.display()))?),
        None => command.stdin(Stdio::null()),
    };
    command.stdout(File::create(request.stdout())?).stderr(stderr).current_dir(request.folder());
    if request.launch.home.is_none() {
        command.env("TMPDIR", request.folder());
        landlock::confine(request)?;
    }
    let spawned = ProcessTree::spawn(&mut command, request.limits.stack_bytes);
    spawned.with_context(|| format!("cannot run {:?}", command.get_program()))
}

/// Waits until the leader exits or must be stopped. Returns why, and the most that the tree was seen to use.
fn watch(
    tree: &mut ProcessTree,
    began: Instant,
    request: &Request,
    requests: &Receiver<String>,
) -> Result<(Ending, Usage)> {
    let limits = request.limits;
    let mut seen = Usage::default();
    let mut last_look = began;
    let mut ready_time = Duration::ZERO;
    loop {
        let pause = (began.elapsed() / 4).min(LONGEST_PAUSE);
        ensure!(requests.recv_timeout(pause) == Err(RecvTimeoutError::Timeout), "the command has gone");
        interrupt::check()?;
        if let Some(status) = tree.try_wait()? {
            // A signal leaves no code, and Windows gives one far below 0 for an exception.
            let code = status.code().filter(|&code| code >= -1);
            return Ok((code.map_or(Ending::Crashed(status.to_string()), Ending::Exited), seen));
        }
        let now = tree.usage_now();
        seen = Usage { cpu: now.cpu, peak_bytes: seen.peak_bytes.max(now.peak_bytes) };
        if seen.cpu > limits.cpu {
            return Ok((Ending::OutOfTime, seen));
        }
        if tree.wants_a_processor() {
            ready_time += last_look.elapsed();
        }
        last_look = Instant::now();
        // The time for which a busy machine kept it waiting is not its fault.
        let queued_time = ready_time.saturating_sub(seen.cpu);
        if began.elapsed() > limits.wall + queued_time {
            return Ok((Ending::Stalled, seen));
        }
        if seen.peak_bytes > limits.memory_bytes + MEMORY_GRACE_BYTES {
            return Ok((Ending::OutOfMemory, seen));
        }
        if is_flooded(request) {
            return Ok((Ending::Flooded, seen));
        }
    }
}

/// A program can break several limits, and a quick one can do so between two looks.
fn gravest_ending(stopped_by: Ending, usage: Usage, request: &Request) -> Ending {
    if usage.cpu > request.limits.cpu {
        Ending::OutOfTime
    } else if stopped_by == Ending::Stalled {
        Ending::Stalled
    } else if usage.peak_bytes > request.limits.memory_bytes {
        Ending::OutOfMemory
    } else if is_flooded(request) {
        Ending::Flooded
    } else {
        stopped_by
    }
}

fn is_flooded(request: &Request) -> bool {
    let is_too_long = |file: &Path| file.metadata().is_ok_and(|file| file.len() > request.limits.output_bytes);
    is_too_long(&request.stdout()) || is_too_long(&request.output())
}

/// Copies `pipe` into `ring` until the pipe closes. Gives the place of the oldest byte.
fn fill_ring(mut pipe: PipeReader, mut ring: File, capacity: u64) -> io::Result<u64> {
    loop {
        let written = io::copy(&mut pipe.by_ref().take(capacity), &mut ring)?;
        if written < capacity {
            return Ok(written);
        }
        ring.rewind()?;
    }
}
