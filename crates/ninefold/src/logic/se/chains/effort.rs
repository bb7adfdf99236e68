//! When a search must give up.

use crate::solve::budget::Deadline;

/// How much work is done between two looks at the clock.
const STRETCH: u64 = 20_000;

/// Work is counted in nodes derived, or their like, so a limit on it is repeatable.
pub struct Effort<'a> {
    pub spent: u64,
    limit: u64,
    next_look: u64,
    deadline: Deadline<'a>,
}

impl<'a> Effort<'a> {
    pub fn new(spent: u64, limit: u64, deadline: Deadline<'a>) -> Self {
        Self { spent, limit, next_look: spent, deadline }
    }

    /// `None` once the work or the time has run out.
    #[inline]
    pub fn spend(&mut self, work: usize) -> Option<()> {
        self.spent += work as u64;
        if self.spent >= self.next_look {
            if self.spent > self.limit || self.deadline.has_passed() {
                return None;
            }
            self.next_look = self.spent + STRETCH;
        }
        Some(())
    }
}
