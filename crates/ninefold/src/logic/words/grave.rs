use super::{Names, Reason};
use crate::logic::deduction::{Deduction, Mark};

/// The one candidate that keeps the board from being a grave.
pub struct OneSurplus {
    pub surplus: Mark,
    /// A house of its cell. The digit has three places there.
    pub house: usize,
}

impl Reason for OneSurplus {
    fn say(&self, names: &Names, step: &Deduction) -> String {
        let (title, conclusion) = (step.technique.title(), names.conclusion(&step.effect));
        let (cell, digit, house) =
            (names.cell(self.surplus.cell), names.digit(self.surplus.digit), names.house(self.house));
        format!(
            "{title}: every empty cell but {cell} has two candidates, and {digit} has three places in {house}. \
             Without the {digit} in {cell}, every candidate would have two places in each of its houses, and \
             any solution could be turned into a second one. The puzzle has only one, so {conclusion}."
        )
    }

    fn look(&self, _: &Names, _: &Deduction) -> String {
        "Look at how many candidates each empty cell has.".to_owned()
    }
}
