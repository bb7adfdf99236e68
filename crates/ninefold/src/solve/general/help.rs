//! What a search adds as it proves hard.
//!
//! | stage | without sums | with sums |
//! |---|---|---|
//! | plain | singles | singles and cages |
//! | derived | locked candidates, leftovers | innies and outies of one house |
//! | full | clause learning | innies and outies of up to four houses |

use super::board::Board;
use super::dive::Dive;
use super::learner::{Answer, Learner};
use super::leftovers::Twins;
use super::rules::Rule;
use super::{innies, matching};
use crate::model::{HouseKind, Puzzle};
use crate::solve::search::Goal;

/// Dead ends cost more on a large board, and the learner gains more, so it is called after this
/// many divided by the number of cells.
const PATIENCE_IN_CELLS: u64 = 80_000;

#[derive(Clone, Copy, Default, PartialEq)]
enum Stage {
    #[default]
    Plain,
    Derived,
    Full,
}

#[derive(Default)]
pub struct Help {
    stage: Stage,
    /// Each cell's digits before any choice.
    root: Vec<u32>,
    learner: Option<Box<Learner>>,
    /// A solution that the learner found.
    guide: Vec<u8>,
    /// The only solution so far, until the learner has been asked for a second.
    first: Option<Vec<u8>>,
}

impl Help {
    pub fn new(board: &Board) -> Self {
        Self { root: board.cells().to_vec(), ..Self::default() }
    }

    /// The digit, from 0, that leads to a known solution.
    pub fn guide(&self, cell: usize) -> Option<usize> {
        self.guide.get(cell).map(|&value| usize::from(value) - 1)
    }

    pub fn note_solution(&mut self, if_first: Option<Vec<u8>>) {
        self.first = if_first;
    }
}

impl Dive<'_> {
    /// How many dead ends it takes to call for help.
    pub fn patience(&self) -> u64 {
        match (self.help.stage, self.rules.sums.is_empty()) {
            (Stage::Plain, true) => 0,
            (Stage::Derived, true) => PATIENCE_IN_CELLS / self.board.houses.cell_count as u64,
            (Stage::Plain, false) | (Stage::Full, true) => 8,
            (Stage::Derived, false) => 100,
            (Stage::Full, false) => u64::MAX,
        }
    }

    /// Moves on to the next stage, or asks the learner. Returns whether the board survives.
    pub fn call_for_help(&mut self) -> Option<bool> {
        let is_at_root = self.undo_fruitless_guesses();
        let (houses, has_sums) = (self.board.houses, !self.rules.sums.is_empty());
        match self.help.stage {
            Stage::Plain if has_sums => {
                Some(self.enter(Stage::Derived, innies::derive(houses, &self.rules.sums, 1)))
            }
            Stage::Plain => {
                self.board.use_locked_candidates();
                let twins = houses.twins().iter().map(|cells| Rule::Twins(Twins { cells: cells.clone() }));
                Some(self.enter(Stage::Derived, twins.collect()))
            }
            Stage::Derived => {
                (!self.has_impossible_layout()).then_some(())?;
                let mut sums = Vec::new();
                if has_sums {
                    self.rules.drop_derived(&mut self.board);
                    sums = innies::derive(houses, &self.rules.sums, 4);
                }
                let is_alive =
                    self.enter(Stage::Full, sums) && matching::every_house_can_be_filled(&self.board);
                if is_alive && !has_sums { self.ask_learner(is_at_root) } else { Some(is_alive) }
            }
            Stage::Full => self.ask_learner(is_at_root),
        }
    }

    fn enter(&mut self, stage: Stage, derived: Vec<Rule>) -> bool {
        self.help.stage = stage;
        self.deadline.spend(derived.len() as u64 * if stage == Stage::Full { 8 } else { 1 });
        for rule in derived {
            self.weights.favour(rule.cells());
            self.rules.add(rule, &mut self.board);
        }
        let is_alive = self.rules.propagate(&mut self.board).is_some();
        self.board.forget_pending();
        is_alive
    }

    /// A few clues hide the symmetry that refutes an impossible layout quickly, so it is tried bare.
    fn has_impossible_layout(&mut self) -> bool {
        let (layout, givens) = (&self.puzzle.layout, self.puzzle.clue_count());
        let is_unusual = layout.has(HouseKind::Region) || layout.has(HouseKind::Extra);
        let has_a_few_clues = givens < layout.size() && givens + self.puzzle.cages.len() > 0;
        if !is_unusual || !has_a_few_clues || self.found.tally.count > 0 {
            return false;
        }
        let bare = super::search(&Puzzle::empty(layout.clone()), Goal::count(1), self.deadline).tally;
        self.found.tally.out_of_time = bare.out_of_time;
        bare.count == 0
    }

    /// Has the learner settle whether the present board has a solution.
    fn ask_learner(&mut self, is_at_root: bool) -> Option<bool> {
        if self.help.learner.is_none() && is_at_root {
            // With no guess open, the choices so far are facts, and make the problem smaller.
            self.help.root = self.board.cells().to_vec();
            self.path.clear();
        }
        let learner = self.help.learner.get_or_insert_with(|| {
            let cages =
                self.puzzle.cages.iter().map(|cage| self.puzzle.layout.indices(cage.cells()).collect());
            Box::new(Learner::new(self.board.houses, &self.help.root, cages))
        });
        // One question settles uniqueness, and costs less than one for each open branch.
        let asks_for_second = self.help.first.take().map(|first| learner.forbid(&first)).is_some();
        match learner.solve(if asks_for_second { &[] } else { &self.path }, self.deadline) {
            Answer::Solution(values) if asks_for_second && self.goal.limit == 2 => self.record(&values)?,
            Answer::Solution(values) => self.help.guide = values,
            Answer::None => return (!asks_for_second).then_some(false),
            Answer::OutOfTime => self.found.tally.out_of_time = true,
        }
        (!self.found.tally.out_of_time).then_some(true)
    }
}
