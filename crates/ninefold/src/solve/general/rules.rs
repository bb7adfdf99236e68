//! Everything that is not a house. A new kind of rule meets the solver here.

use super::board::Board;
use super::cage::{Combinations, Distinct};
use super::houses::Houses;
use super::innies::Summed;
use super::leftovers::Twins;
use super::sum::{Group, Sum};
use crate::model::Puzzle;

/// Rules share a bit in the sets of watchers when there are more than this.
const BITS: usize = u128::BITS as usize;

pub enum Rule {
    Distinct(Distinct),
    Combinations(Combinations),
    Sum(Sum),
    Twins(Twins),
}

impl Rule {
    /// The strongest rule that says so: the groups add up to `total`, and each has no digit twice.
    pub fn sum(houses: &Houses, total: i32, groups: Vec<Group>) -> Self {
        let combinations = match &groups[..] {
            [only] if !only.is_subtracted => Combinations::new(houses, &only.cells, total),
            _ => None,
        };
        combinations.map_or_else(|| Self::Sum(Sum::new(total, groups, houses.size)), Self::Combinations)
    }

    pub fn cells(&self) -> &[usize] {
        match self {
            Self::Distinct(rule) => &rule.cells,
            Self::Combinations(rule) => &rule.cells,
            Self::Sum(rule) => &rule.cells,
            Self::Twins(rule) => &rule.cells,
        }
    }

    /// Removes candidates that break the rule. Once all its cells have one digit, it fails unless
    /// the rule holds.
    fn apply(&self, board: &mut Board) -> Option<()> {
        match self {
            Self::Distinct(rule) => rule.apply(board),
            Self::Combinations(rule) => rule.apply(board),
            Self::Sum(rule) => rule.apply(board),
            Self::Twins(rule) => rule.apply(board),
        }
    }
}

/// In the order in which they run, so the cheapest are added first.
#[derive(Default)]
pub struct Rules {
    all: Vec<Rule>,
    /// How many are the puzzle's own. The rest follow from those.
    stated: usize,
    pub sums: Vec<Summed>,
    /// The rule that met the last contradiction, if one did.
    pub culprit: Option<usize>,
}

impl Rules {
    pub fn of_cages(puzzle: &Puzzle, board: &mut Board) -> Self {
        let mut rules = Self::default();
        for cage in &puzzle.cages {
            let (cells, mut is_distinct): (Vec<usize>, _) =
                (puzzle.layout.indices(cage.cells()).collect(), false);
            // Any sum that is out of reach is as good as a larger one.
            if let Some(sum) = cage.sum().map(|sum| sum.min(u16::MAX.into()) as i32) {
                let rule =
                    Rule::sum(board.houses, sum, vec![Group { is_subtracted: false, cells: cells.clone() }]);
                is_distinct = matches!(rule, Rule::Combinations(_));
                rules.add(rule, board);
                rules.sums.push((cells.clone(), sum));
            }
            if !is_distinct {
                rules.add(Rule::Distinct(Distinct { cells }), board);
            }
        }
        rules.stated = rules.len();
        rules
    }

    pub fn add(&mut self, rule: Rule, board: &mut Board) {
        let bit = 1 << (self.all.len() % BITS);
        board.watchers.resize(board.houses.cell_count, 0);
        rule.cells().iter().for_each(|&cell| board.watchers[cell] |= bit);
        board.due |= bit;
        self.all.push(rule);
    }

    pub fn len(&self) -> usize {
        self.all.len()
    }

    pub fn drop_derived(&mut self, board: &mut Board) {
        self.all.truncate(self.stated);
        if self.stated < BITS {
            board.watchers.iter_mut().for_each(|watchers| *watchers &= (1 << self.stated) - 1);
        }
    }

    pub fn cells(&self, rule: usize) -> &[usize] {
        self.all[rule].cells()
    }

    /// Applies singles, locked candidates and the rules until none has anything to remove.
    pub fn propagate(&mut self, board: &mut Board) -> Option<()> {
        self.culprit = None;
        loop {
            board.place_singles()?;
            if board.due != 0 {
                self.apply_due(board)?;
                continue;
            }
            board.apply_locked_candidates();
            if board.pending_singles() == 0 && board.due == 0 {
                return Some(());
            }
        }
    }

    /// Singles wait until all have run, so that a dead end is blamed on the rule that is broken
    /// and not on a house. That halves the guesses on hard killers.
    fn apply_due(&mut self, board: &mut Board) -> Option<()> {
        let mut batch = board.due;
        while batch != 0 {
            let (bit, singles) = (batch.trailing_zeros() as usize, board.pending_singles());
            batch &= batch - 1;
            let mut index = bit;
            while let Some(rule) = self.all.get(index) {
                if rule.apply(board).is_none() {
                    self.culprit = Some(index);
                    return None;
                }
                index += BITS;
            }
            // A rule that made a single runs again, so every rule sees its cells' final digits.
            if board.pending_singles() == singles {
                board.due &= !(1 << bit);
            }
        }
        Some(())
    }
}
