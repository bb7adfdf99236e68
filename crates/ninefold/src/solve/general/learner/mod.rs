//! Conflict-driven clause learning, for boards on which plain search repeats its mistakes.
//!
//! A variable is a candidate. "At most one" is a list of rivals for each candidate, and "at least
//! one" is a clause. What is learnt holds for the whole puzzle, so it serves every later question.

mod analysis;
mod order;
mod trail;

use super::dive::Choice;
use super::houses::Houses;
use super::is_settled;
use crate::model::bits;
use crate::solve::budget::Deadline;
use analysis::Analysis;
use order::Order;
use trail::{Literal, Reason, Trail};

/// Times the Luby sequence, the conflicts between restarts.
const RESTART_UNIT: u64 = 32;
const CLAUSES_BETWEEN_PURGES: usize = 2000;
/// A conflict takes about as long as one guess on a 9×9 for each this many variables.
const VARIABLES_IN_A_STEP: usize = 128;

pub enum Answer {
    /// Each cell's value.
    Solution(Vec<u8>),
    None,
    OutOfTime,
}

pub struct Learner {
    /// Each cell's digits, and the variable of its lowest if it has several.
    cells: Vec<(u32, usize)>,
    trail: Trail,
    order: Order,
    analysis: Analysis,
    /// By variable: the value that it had last.
    phases: Vec<bool>,
    restarts: u64,
    clause_limit: usize,
    is_impossible: bool,
}

/// 1, 1, 2, 1, 1, 2, 4, 1, … for terms from 1.
fn luby(term: u64) -> u64 {
    let half = 1 << term.ilog2();
    if term + 1 == 2 * half { half } else { luby(term + 1 - half) }
}

impl Learner {
    /// `candidates` has no single left to place.
    pub fn new(houses: &Houses, candidates: &[u32], cages: impl Iterator<Item = Vec<usize>>) -> Self {
        let mut count = 0;
        let number = |&digits: &u32| {
            let first = count;
            count += if is_settled(digits) { 0 } else { digits.count_ones() as usize };
            (digits, first)
        };
        let cells: Vec<(u32, usize)> = candidates.iter().map(number).collect();
        let of_cell =
            |cell: usize| bits(candidates[cell]).filter_map(|digit| variable(&cells, cell, digit)).collect();
        let mut groups: Vec<Vec<usize>> = (0..cells.len()).map(of_cell).collect();
        let whole = (0..houses.count).map(|house| houses.cells(house).collect());
        for members in whole.chain(cages) {
            let places = |digit| members.iter().filter_map(|&cell| variable(&cells, cell, digit)).collect();
            groups.extend((0..houses.size).map(places));
        }
        let (mut rivals, mut activity) = (vec![Vec::new(); count], vec![0.0; count]);
        for group in &groups {
            for &own in group {
                let known = rivals[own].len();
                for rival in
                    group.iter().filter(|&&other| other != own).map(|&other| Literal::new(other, false))
                {
                    if !rivals[own][..known].contains(&rival) {
                        rivals[own].push(rival);
                    }
                }
                activity[own] += 0.01 / group.len() as f32;
            }
        }
        let mut trail = Trail::new(rivals);
        for group in groups[..houses.word_count()].iter().filter(|group| !group.is_empty()) {
            trail.add(&group.iter().map(|&variable| Literal::new(variable, true)).collect::<Vec<_>>(), 0);
        }
        let (order, analysis, phases) = (Order::new(activity), Analysis::new(count), vec![true; count]);
        let clause_limit = trail.clause_count() + CLAUSES_BETWEEN_PURGES;
        Self { cells, trail, order, analysis, phases, restarts: 0, clause_limit, is_impossible: false }
    }

    /// Rules out one solution, given as each cell's value.
    pub fn forbid(&mut self, solution: &[u8]) {
        let mut clause = Vec::new();
        for (cell, digit) in solution.iter().map(|&value| usize::from(value) - 1).enumerate() {
            let differs = variable(&self.cells, cell, digit).map(|variable| Literal::new(variable, false));
            let value =
                differs.map_or(Some(self.cells[cell].0 != 1 << digit), |differs| self.trail.value(differs));
            match value {
                Some(true) => return,
                Some(false) => {}
                None => clause.extend(differs),
            }
        }
        match clause[..] {
            [] => self.is_impossible = true,
            [only] => self.trail.assign(only, Reason::Decision),
            _ => _ = self.trail.add(&clause, 0),
        }
    }

    /// Looks for a solution that agrees with the choices, each about a candidate that is open.
    pub fn solve(&mut self, choices: &[Choice], deadline: Deadline) -> Answer {
        let literal = |choice: &Choice| {
            Some(Literal::new(variable(&self.cells, choice.cell, choice.digit)?, choice.is_true))
        };
        let assumptions: Vec<Literal> = choices.iter().filter_map(literal).collect();
        loop {
            self.restarts += 1;
            let answer = self.search(&assumptions, RESTART_UNIT * luby(self.restarts), deadline);
            self.go_back(0);
            if let Some(answer) = answer {
                return answer;
            }
            if self.trail.clause_count() > self.clause_limit {
                self.trail.forget_poor_clauses();
                self.clause_limit = self.trail.clause_count() + CLAUSES_BETWEEN_PURGES;
            }
        }
    }

    /// Returns `None` to restart.
    fn search(
        &mut self,
        assumptions: &[Literal],
        mut conflicts_left: u64,
        deadline: Deadline,
    ) -> Option<Answer> {
        while !self.is_impossible {
            if let Err(conflict) = self.trail.propagate() {
                self.learn_from(conflict);
                conflicts_left = conflicts_left.saturating_sub(1);
                deadline.spend(self.phases.len().div_ceil(VARIABLES_IN_A_STEP) as u64);
                if conflicts_left.is_multiple_of(16) && deadline.has_passed() {
                    return Some(Answer::OutOfTime);
                }
                continue;
            }
            if conflicts_left == 0 {
                return None;
            }
            let Some(literal) = assumptions.get(self.trail.level()).copied().or_else(|| self.decide()) else {
                return Some(Answer::Solution(self.solution()));
            };
            self.trail.open_level();
            match self.trail.value(literal) {
                None => self.trail.assign(literal, Reason::Decision),
                Some(true) => {}
                Some(false) => break,
            }
        }
        Some(Answer::None)
    }

    fn decide(&mut self) -> Option<Literal> {
        let mut best = std::iter::from_fn(|| self.order.pop());
        let variable = best.find(|&variable| self.trail.value(Literal::new(variable, true)).is_none())?;
        Some(Literal::new(variable, self.phases[variable]))
    }

    fn learn_from(&mut self, conflict: trail::Conflict) {
        self.is_impossible = self.trail.level() == 0;
        if self.is_impossible {
            return;
        }
        let levels = self.analysis.learn(&self.trail, conflict, &mut self.order);
        self.order.decay();
        self.go_back(
            self.analysis.clause.get(1).map_or(0, |second| self.trail.levels[second.variable()] as usize),
        );
        let clause = &self.analysis.clause;
        let reason = if clause.len() > 1 { self.trail.add(clause, levels) } else { Reason::Decision };
        self.trail.assign(clause[0], reason);
    }

    fn go_back(&mut self, level: usize) {
        self.trail.go_back(level, |literal| {
            self.phases[literal.variable()] = literal.is_positive();
            self.order.insert(literal.variable());
        });
    }

    fn solution(&self) -> Vec<u8> {
        let holds = |cell: usize, digit: usize| {
            variable(&self.cells, cell, digit)
                .is_none_or(|variable| self.trail.value(Literal::new(variable, true)) == Some(true))
        };
        let digit =
            |(cell, &(digits, _)): (usize, &(u32, usize))| bits(digits).find(|&digit| holds(cell, digit));
        self.cells.iter().enumerate().filter_map(digit).map(|digit| digit as u8 + 1).collect()
    }
}

fn variable(cells: &[(u32, usize)], cell: usize, digit: usize) -> Option<usize> {
    let (digits, first) = cells[cell];
    (!is_settled(digits) && digits >> digit & 1 == 1)
        .then(|| first + (digits & ((1 << digit) - 1)).count_ones() as usize)
}
