//! A bar on standard error, for work that turns out to be long.

use indicatif::{HumanCount, ProgressBar, ProgressDrawTarget, ProgressState, ProgressStyle};
use std::io::{IsTerminal, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

const DELAY: Duration = Duration::from_millis(400);

/// Does nothing unless standard error is a terminal.
#[derive(Clone, Default)]
pub struct Progress {
    bar: Option<ProgressBar>,
    puzzles: Arc<AtomicU64>,
    bytes_read: Arc<AtomicU64>,
}

impl Progress {
    /// `bytes` is the size of all input, if that is known.
    pub fn start(bytes: Option<u64>) -> Self {
        Self::with(bytes, || 0)
    }

    /// For new puzzles. The count of attempts moves even while no puzzle comes.
    pub fn making(count: u64, attempts: impl Fn() -> u64 + Clone + Send + Sync + 'static) -> Self {
        Self::with(Some(count), attempts)
    }

    fn with(length: Option<u64>, attempts: impl Fn() -> u64 + Clone + Send + Sync + 'static) -> Self {
        if !std::io::stderr().is_terminal() {
            return Self::default();
        }
        let bar = ProgressBar::with_draw_target(length, ProgressDrawTarget::hidden());
        let progress = Self { bar: Some(bar.clone()), ..Self::default() };
        let puzzles = Arc::clone(&progress.puzzles);
        let rate = move |state: &ProgressState, text: &mut dyn std::fmt::Write| {
            let done = puzzles.load(Relaxed);
            let rate = done as f64 / state.elapsed().as_secs_f64();
            let _ = write!(text, "{} puzzles, {}/s", HumanCount(done), HumanCount(rate.round() as u64));
            if attempts() > 0 {
                let _ = write!(text, ", {} grids tried", HumanCount(attempts()));
            }
        };
        let template = if length.is_some() {
            "{bar:30} {percent:>3}%  {rate}  {elapsed}"
        } else {
            "{spinner} {rate}  {elapsed}"
        };
        bar.set_style(
            ProgressStyle::with_template(template).expect("the template is valid").with_key("rate", rate),
        );
        std::thread::spawn(move || {
            std::thread::sleep(DELAY);
            if !bar.is_finished() {
                bar.set_draw_target(ProgressDrawTarget::stderr());
                bar.enable_steady_tick(Duration::from_millis(100));
            }
        });
        progress
    }

    /// Counts the bytes that are read from a source.
    pub fn watch<R: Read>(&self, source: R) -> impl Read + use<R> {
        Watched(source, Arc::clone(&self.bytes_read))
    }

    pub fn bytes_read(&self) -> u64 {
        self.bytes_read.load(Relaxed)
    }

    /// Notes that more puzzles are done, and how many bytes or new puzzles that makes.
    pub fn advance(&self, puzzles: usize, position: u64) {
        if let Some(bar) = &self.bar {
            self.puzzles.fetch_add(puzzles as u64, Relaxed);
            bar.set_position(position);
        }
    }

    /// Hides the bar while something else is written to the terminal.
    pub fn suspend<T>(&self, write: impl FnOnce() -> T) -> T {
        match &self.bar {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }

    pub fn finish(&self) {
        self.bar.iter().for_each(ProgressBar::finish_and_clear);
    }
}

struct Watched<R>(R, Arc<AtomicU64>);

impl<R: Read> Read for Watched<R> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        self.0.read(buffer).inspect(|&count| _ = self.1.fetch_add(count as u64, Relaxed))
    }
}
