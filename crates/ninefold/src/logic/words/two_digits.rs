use super::{Names, Reason};
use crate::logic::deduction::Deduction;
use crate::model::{Digit, DigitSet};

pub struct WWing {
    pub wings: [usize; 2],
    pub linked: Digit,
    pub removed: Digit,
    /// Where `linked` has only the two places. Each sees the wing at its own position.
    pub house: usize,
    pub places: [usize; 2],
}

impl WWing {
    fn digits(&self) -> DigitSet {
        [self.linked, self.removed].into_iter().collect()
    }
}

impl Reason for WWing {
    fn say(&self, names: &Names, step: &Deduction) -> String {
        let (title, conclusion) = (step.technique.title(), names.conclusion(&step.effect));
        let [[one, other], [start, end]] =
            [self.wings, self.places].map(|cells| cells.map(|cell| names.cell(cell)));
        let [linked, removed] = [self.linked, self.removed].map(|digit| names.digit(digit));
        let (digits, house) = (names.any_digit(self.digits()), names.house(self.house));
        format!(
            "{title}: {one} and {other} can each only be {digits}. In {house}, {linked} fits only in \
             {start}, which sees {one}, or in {end}, which sees {other}. So {one} and {other} cannot both be \
             {linked}, and at least one is {removed}. A cell that sees both cannot be {removed}, so \
             {conclusion}."
        )
    }

    fn look(&self, names: &Names, _: &Deduction) -> String {
        look_at_pairs(names, self.digits())
    }
}

pub struct RemotePair {
    pub digits: DigitSet,
    pub chain: Vec<usize>,
}

impl Reason for RemotePair {
    fn say(&self, names: &Names, step: &Deduction) -> String {
        let (title, conclusion) = (step.technique.title(), names.conclusion(&step.effect));
        let (chain, digits) = (names.cells(&self.chain), names.any_digit(self.digits));
        let [odd, even] =
            [0, 1].map(|first| names.cells(&Vec::from_iter(self.chain[first..].iter().copied().step_by(2))));
        format!(
            "{title}: {chain} can each only be {digits}, and each sees the next, so the digits alternate: \
             {odd} hold one, {even} the other. A cell that sees a cell of each group can be neither, so \
             {conclusion}."
        )
    }

    fn look(&self, names: &Names, _: &Deduction) -> String {
        look_at_pairs(names, self.digits)
    }
}

fn look_at_pairs(names: &Names, digits: DigitSet) -> String {
    format!("Look at the cells that can only be {}.", names.any_digit(digits))
}
