//! What a deduction stands on. The picture, the JSON and the pruning of a path are made from it.

use super::deduction::{Deduction, Mark};
use crate::model::{Digit, DigitSet};

/// Some candidates of which one must be true, because all others of a cell or house are gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fact {
    /// The cell holds one of these digits.
    Cell { cell: usize, digits: DigitSet },
    /// In the house, the digit is at one of these spots.
    House { house: usize, digit: Digit, spots: u32 },
}

/// The effect of a deduction follows from its grounds and from "peers differ", with nothing else
/// on the board. So it stays sound when steps that its facts do not need are left out.
#[derive(Clone, Default)]
pub struct Grounds {
    pub facts: Vec<Fact>,
    /// Houses that the pattern uses up, or otherwise involves beyond those of its facts.
    pub covers: Vec<usize>,
    pub cages: Vec<usize>,
    /// Each of their cells has a fact, filled ones too, unless it is the only one that is open.
    pub sums: Vec<Sum>,
    /// Two lists of cells that hold the same digits.
    pub twins: Option<[Vec<usize>; 2]>,
    /// Candidates that would give a second solution if each of their cells took one of them.
    pub deadly: Vec<Mark>,
    /// Candidates that play one part together: a colour, a set, the fins. Each group gets a colour.
    pub groups: Vec<Vec<Mark>>,
    /// A chain, in order.
    pub links: Vec<Link>,
    pub branches: Vec<Branch>,
    /// How many branches a search tried, where they are too many to list.
    pub branches_tried: Option<u64>,
}

impl Grounds {
    pub fn of(facts: impl IntoIterator<Item = Fact>) -> Self {
        Self { facts: facts.into_iter().collect(), ..Self::default() }
    }
}

/// The digits of some cells, less those of others, make a total.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Sum {
    pub added: Vec<usize>,
    pub subtracted: Vec<usize>,
    pub total: i32,
}

/// "The digit is in one of these cells."
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Node {
    pub digit: Digit,
    pub cells: Vec<usize>,
}

/// At least one end of a strong link is true, and at most one end of a weak link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub from: Node,
    pub to: Node,
    pub is_strong: bool,
}

/// What follows from supposing that a candidate is true, or false.
#[derive(Clone)]
pub struct Branch {
    pub supposed: Mark,
    pub is_true: bool,
    pub steps: Vec<Deduction>,
    /// `None` if the branch ends in the step's conclusion instead.
    pub contradiction: Option<Contradiction>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Contradiction {
    NoCandidate {
        cell: usize,
    },
    NoPlace {
        house: usize,
        digit: Digit,
    },
    /// The cage cannot make its sum.
    WrongSum {
        cage: usize,
    },
}
