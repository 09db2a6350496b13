//! Ctrl-C as an error, so that a command can clean up and say what it has found so far.

use anyhow::{ensure, Result};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::Once;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Fails once Ctrl-C has been pressed. From the first call on, Ctrl-C no longer ends this process by itself.
pub fn check() -> Result<()> {
    static LISTEN: Once = Once::new();
    LISTEN.call_once(|| {
        // Without the handler only the clean-up is lost, which is no reason to stop.
        let _ = ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed));
    });
    ensure!(!INTERRUPTED.load(Ordering::Relaxed), "interrupted");
    Ok(())
}
