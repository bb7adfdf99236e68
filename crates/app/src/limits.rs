use std::num::NonZero;
use std::thread::available_parallelism;
use std::time::Duration;

/// How much clients may ask of a server.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// The most time for a request's work.
    pub timeout: Duration,
    /// How long a client may take to send its headers, to send its body, or to take more of an answer.
    pub patience: Duration,
    /// How many connections are open at once. Others wait to be accepted.
    pub connections: usize,
    /// How long a job counts as short.
    pub slice: Duration,
    /// How many short jobs run at once.
    pub short_jobs: usize,
    /// How long a request waits for a place among the short jobs.
    pub wait: Duration,
    /// How many jobs may go on beyond their slice.
    pub long_jobs: usize,
}

impl Default for Limits {
    fn default() -> Self {
        let cores = available_parallelism().map_or(1, NonZero::get);
        Self {
            timeout: Duration::from_secs(10),
            patience: Duration::from_secs(10),
            connections: 512,
            slice: Duration::from_millis(250),
            // Far more than the cores, so that a burst of slow requests leaves room to start a quick one.
            short_jobs: (4 * cores).max(64),
            wait: Duration::from_secs(3),
            long_jobs: (2 * cores).max(8),
        }
    }
}
