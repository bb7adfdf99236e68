use std::collections::BTreeMap;
use std::num::NonZero;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

/// How far the other threads may run ahead of a slow piece, in pieces for each thread.
const LEAD: usize = 4;

/// Reads pieces one after another, works on them on several threads, and writes them in order.
///
/// `threads` is 0 for all cores; with 1, everything runs on the calling thread. `read` fills a
/// piece and returns `false` when there is none left. Pieces are reused and only a few exist for
/// each thread, so memory does not grow with the input. A piece is written as soon as it and all
/// before it are done, even while `read` waits for input.
///
/// The first error ends the run. All that was read before an error of `read` is still written.
pub fn in_order<T: Default + Send, E: Send>(
    threads: usize,
    read: impl FnMut(&mut T) -> Result<bool, E> + Send,
    work: impl Fn(&mut T) + Sync,
    write: impl FnMut(&mut T) -> Result<(), E> + Send,
) -> Result<(), E> {
    let threads = match threads {
        0 => std::thread::available_parallelism().map_or(1, NonZero::get),
        threads => threads,
    };
    let pipeline = Pipeline {
        source: Mutex::new(Source { read, next: 0, end: None }),
        write: Mutex::new(write),
        queue: Mutex::new(Queue {
            done: BTreeMap::new(),
            next: 0,
            spare: Vec::new(),
            unmade: threads.saturating_mul(LEAD),
            stopped: false,
            error: None,
        }),
        freed: Condvar::new(),
    };
    std::thread::scope(|scope| {
        for _ in 1..threads {
            // If the system refuses a thread, fewer do the same work.
            drop(std::thread::Builder::new().spawn_scoped(scope, || pipeline.serve(&work)));
        }
        pipeline.serve(&work);
    });
    let write_error = lock(&pipeline.queue).error.take();
    write_error.map_or_else(|| lock(&pipeline.source).end.take().unwrap_or(Ok(())), Err)
}

struct Pipeline<T, E, R, W> {
    source: Mutex<Source<R, E>>,
    write: Mutex<W>,
    queue: Mutex<Queue<T, E>>,
    freed: Condvar,
}

struct Source<R, E> {
    read: R,
    next: u64,
    end: Option<Result<(), E>>,
}

struct Queue<T, E> {
    done: BTreeMap<u64, T>,
    /// The number of the piece that is being written, or is to be written next.
    next: u64,
    spare: Vec<T>,
    /// How many more pieces may be made.
    unmade: usize,
    stopped: bool,
    error: Option<E>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<T, E, R, W> Pipeline<T, E, R, W>
where
    T: Default,
    R: FnMut(&mut T) -> Result<bool, E>,
    W: FnMut(&mut T) -> Result<(), E>,
{
    fn serve(&self, work: impl Fn(&mut T)) {
        let _wake_the_others = Leaving(self);
        while let Some(mut piece) = self.empty_piece()
            && let Some(number) = self.fill(&mut piece)
        {
            work(&mut piece);
            self.deliver(number, piece);
        }
    }

    fn empty_piece(&self) -> Option<T> {
        let starved = |queue: &mut Queue<T, E>| !queue.stopped && queue.spare.is_empty() && queue.unmade == 0;
        let mut queue =
            self.freed.wait_while(lock(&self.queue), starved).ok().filter(|queue| !queue.stopped)?;
        Some(queue.spare.pop().unwrap_or_else(|| {
            queue.unmade -= 1;
            T::default()
        }))
    }

    fn fill(&self, piece: &mut T) -> Option<u64> {
        let mut source = self.source.lock().ok().filter(|source| source.end.is_none())?;
        match (source.read)(piece) {
            Ok(true) => source.next += 1,
            end => source.end = Some(end.map(drop)),
        }
        source.end.is_none().then(|| source.next - 1)
    }

    /// Whoever holds the next piece writes it, and any that were waiting for it.
    fn deliver(&self, number: u64, piece: T) {
        let mut queue = lock(&self.queue);
        queue.done.insert(number, piece);
        while let next = queue.next
            && let Some(mut piece) = queue.done.remove(&next)
        {
            drop(queue);
            let written = lock(&self.write)(&mut piece);
            queue = lock(&self.queue);
            if let Err(error) = written {
                (queue.stopped, queue.error) = (true, Some(error));
                return;
            }
            queue.next += 1;
            queue.spare.push(piece);
            self.freed.notify_one();
        }
    }
}

/// A thread leaves when the input has ended, or by a panic. Either way nobody should wait for it.
struct Leaving<'a, T, E, R, W>(&'a Pipeline<T, E, R, W>);

impl<T, E, R, W> Drop for Leaving<'_, T, E, R, W> {
    fn drop(&mut self) {
        lock(&self.0.queue).stopped = true;
        self.0.freed.notify_all();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Counts to `end`, or fails there; every seventh piece is slow.
    fn run(threads: usize, end: Result<u32, u32>, failing_write: u32) -> (Vec<u32>, Result<(), u32>) {
        let (mut next, mut written) = (0, Vec::new());
        let result = in_order(
            threads,
            |piece: &mut u32| {
                (*piece, next) = (next, next + 1);
                if end == Err(*piece) { Err(*piece) } else { Ok(end != Ok(*piece)) }
            },
            |piece| {
                std::thread::sleep(std::time::Duration::from_micros(if *piece % 7 == 0 { 300 } else { 0 }))
            },
            |piece| {
                written.push(*piece);
                if *piece == failing_write { Err(*piece) } else { Ok(()) }
            },
        );
        (written, result)
    }

    #[test]
    fn pieces_are_written_in_order_up_to_the_first_error() {
        for threads in [1, 2, 5] {
            assert_eq!(run(threads, Ok(200), 999), ((0..200).collect(), Ok(())));
            assert_eq!(run(threads, Err(100), 999), ((0..100).collect(), Err(100)));
            assert_eq!(run(threads, Ok(u32::MAX), 50), ((0..=50).collect(), Err(50)));
        }
    }

    #[test]
    #[should_panic]
    fn a_panic_in_the_work_ends_the_run() {
        let _ = in_order::<u32, ()>(3, |_| Ok(true), |_| panic!("in the work"), |_| Ok(()));
    }
}
