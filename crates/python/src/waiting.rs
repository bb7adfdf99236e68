//! Work without the GIL that Ctrl-C can end.

use ninefold_api::{Context, Reply};
use pyo3::exceptions::PyKeyboardInterrupt;
use pyo3::prelude::*;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{panic, thread};

const LOOK_FOR_SIGNALS: Duration = Duration::from_millis(50);

static INTERRUPTS: AtomicUsize = AtomicUsize::new(0);

/// Ends all work that is under way, as Ctrl-C does only for the main thread's.
#[pyfunction]
pub fn interrupt() {
    INTERRUPTS.fetch_add(1, Ordering::Relaxed);
}

/// Python runs its signal handlers only on the main thread, so the work goes to another.
pub fn wait_for<T: Send>(py: Python, work: impl FnOnce(&Context) -> Result<T, Reply> + Send) -> PyResult<T> {
    let interrupts = INTERRUPTS.load(Ordering::Relaxed);
    // Python draws every seed, as a forked process would repeat Rust's.
    let context = &Context { timeout: Duration::MAX, cancel: Default::default(), seed: 0 };
    let outcome = py.detach(|| {
        thread::scope(|scope| {
            let (working, done) = mpsc::channel::<()>();
            let worker = thread::Builder::new().spawn_scoped(scope, move || {
                let _until_the_end = working;
                work(context)
            })?;
            while done.recv_timeout(LOOK_FOR_SIGNALS) == Err(RecvTimeoutError::Timeout) {
                let is_interrupted = INTERRUPTS.load(Ordering::Relaxed) != interrupts;
                let signal = Python::try_attach(|py| py.check_signals()).and_then(Result::err);
                if let Some(signal) = signal.or(is_interrupted.then(|| PyKeyboardInterrupt::new_err(()))) {
                    context.cancel.store(true, Ordering::Relaxed);
                    return Err(signal);
                }
            }
            Ok(worker.join().unwrap_or_else(|panic| panic::resume_unwind(panic)))
        })
    })?;
    outcome.or_else(|reply| {
        Err(PyErr::from_value(py.import("ninefold._errors")?.call_method1("refusal", (reply.json,))?))
    })
}

pub fn refusal(cause: impl std::fmt::Display, help: Option<&str>) -> Reply {
    Reply::error(400, cause, help)
}
