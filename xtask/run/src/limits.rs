//! How much a run may take.

use serde::{Deserialize, Serialize};
use std::fmt::{self, Display};
use std::time::Duration;

pub const MEGABYTE: u64 = 1 << 20;
pub const DEFAULT_SECONDS: f64 = 1.0;
pub const DEFAULT_MEGABYTES: f64 = 256.0;

#[derive(Clone, Copy, Deserialize, Serialize)]
pub struct Limits {
    pub cpu: Duration,
    /// By the clock, which stops a program that sleeps or waits.
    pub wall: Duration,
    pub memory_bytes: u64,
    pub stack_bytes: u64,
    pub output_bytes: u64,
    /// How much of the end of standard error is kept. A program may write any amount there.
    pub message_bytes: u64,
}

/// What a run took.
#[derive(Clone, Copy, Default, Deserialize, Serialize)]
pub struct Usage {
    pub cpu: Duration,
    pub peak_bytes: u64,
}

impl Limits {
    /// A judge's limits.
    pub fn new(seconds: f64, megabytes: f64) -> Self {
        let cpu = Duration::from_secs_f64(seconds);
        let memory_bytes = (megabytes * MEGABYTE as f64) as u64;
        Self {
            cpu,
            wall: 3 * cpu,
            memory_bytes,
            stack_bytes: memory_bytes,
            output_bytes: 64 * MEGABYTE,
            message_bytes: MEGABYTE,
        }
    }

    /// For runs that are not being judged, but must not hang.
    pub fn generous() -> Self {
        Self {
            memory_bytes: 4096 * MEGABYTE,
            output_bytes: 1024 * MEGABYTE,
            message_bytes: 256 * MEGABYTE,
            ..Self::new(30.0, DEFAULT_MEGABYTES)
        }
    }

    /// Generous limits for a solution: all that these allow, and more.
    pub fn relaxed(self) -> Self {
        let generous = Self::generous();
        Self {
            cpu: self.cpu.max(generous.cpu),
            wall: self.wall.max(generous.wall),
            memory_bytes: self.memory_bytes.max(generous.memory_bytes),
            stack_bytes: self.stack_bytes.max(generous.stack_bytes),
            output_bytes: self.output_bytes.max(generous.output_bytes),
            message_bytes: self.message_bytes,
        }
    }

    /// The same limits, with one time for both the processor and the clock.
    pub fn stopped_after(self, time: Duration) -> Self {
        Self { cpu: time, wall: time, ..self }
    }

    /// The same limits, with room to print an answer of this size twice over.
    pub fn with_room_for(self, answer: &[u8]) -> Self {
        Self { output_bytes: self.output_bytes + 2 * answer.len() as u64, ..self }
    }
}

pub fn megabytes(bytes: u64) -> f64 {
    bytes as f64 / MEGABYTE as f64
}

impl Display for Limits {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} s, {} MB", self.cpu.as_secs_f64(), megabytes(self.memory_bytes))
    }
}
