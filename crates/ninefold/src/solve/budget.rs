use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use web_time::Instant;

/// How long the work on one puzzle may go on.
#[derive(Clone, Debug, Default)]
pub(crate) struct Budget {
    pub timeout: Option<Duration>,
    pub cancel: Option<Arc<AtomicBool>>,
}

impl Budget {
    /// Starts the clock.
    pub fn start(&self) -> Deadline<'_> {
        let end = self.timeout.and_then(|timeout| Instant::now().checked_add(timeout));
        Deadline { end, cancel: self.cancel.as_deref() }
    }
}

/// A budget whose clock runs. The default never passes.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Deadline<'a> {
    end: Option<Instant>,
    cancel: Option<&'a AtomicBool>,
}

impl Deadline<'_> {
    pub fn has_passed(&self) -> bool {
        self.cancel.is_some_and(|flag| flag.load(Ordering::Relaxed))
            || self.end.is_some_and(|end| Instant::now() >= end)
    }
}
