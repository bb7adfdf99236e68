//! The catalogue as a ladder: always take a step of the simplest technique that has one.

use super::Technique;
use super::board::Board;
use super::deduction::Deduction;
use super::patterns::singles;
use super::search::Want;
use crate::solve::budget::Deadline;

const SINGLES: Repertoire = Repertoire::up_to(Technique::NakedSingle);

/// The techniques that may be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Repertoire(u128);

impl Repertoire {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self::up_to(Technique::CaseAnalysis);

    pub const fn up_to(last: Technique) -> Self {
        Self((2 << last as u32) - 1)
    }

    pub fn without(self, technique: Technique) -> Self {
        Self(self.0 & !(1 << technique as u32))
    }

    pub fn only(self, is_kept: impl Fn(Technique) -> bool) -> Self {
        self.iter().filter(|&technique| !is_kept(technique)).fold(self, Self::without)
    }

    /// Those that come before a technique in the catalogue.
    pub const fn before(self, technique: Technique) -> Self {
        Self(self.0 & ((1 << technique as u32) - 1))
    }

    pub fn has(self, technique: Technique) -> bool {
        self.0 >> technique as u32 & 1 == 1
    }

    pub fn has_all_singles(self) -> bool {
        self.0 & SINGLES.0 == SINGLES.0
    }

    pub fn beyond_singles(self) -> Self {
        Self(self.0 & !SINGLES.0)
    }

    /// The simplest first.
    pub fn iter(self) -> impl Iterator<Item = Technique> {
        Technique::ALL.iter().copied().filter(move |&technique| self.has(technique))
    }

    /// A step of the simplest technique that has one. `None` also if the time is up.
    pub fn step<const W: usize>(self, board: &Board<W>, want: Want, deadline: Deadline) -> Option<Deduction> {
        self.iter()
            .find_map(|technique| technique.first(board, want, deadline))
            .filter(|_| !deadline.has_passed())
    }

    /// Takes steps until there is none, and returns the hardest technique that it used. Where all
    /// singles may be used, they are not told apart: that is `NakedSingle` at least.
    pub fn climb<const W: usize>(self, board: &mut Board<W>, deadline: Deadline) -> Technique {
        let (rungs, mut hardest) = match self.has_all_singles() {
            true => (self.beyond_singles(), Technique::NakedSingle),
            false => (self, Technique::FullHouse),
        };
        loop {
            if self.has_all_singles() {
                singles::fill(board);
            }
            let is_over = board.is_solved() || board.is_broken();
            let Some(step) = (!is_over).then(|| rungs.step(board, Want::Any, deadline)).flatten() else {
                return hardest;
            };
            hardest = hardest.max(step.technique);
            board.apply(&step.effect);
        }
    }
}
