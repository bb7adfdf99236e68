use super::{Names, Reason};
use crate::logic::deduction::Deduction;
use crate::model::{Digit, DigitSet};

pub struct Pivoted {
    pub pivot: usize,
    pub options: DigitSet,
    /// Each pincer, with the digit of the pivot that forces it.
    pub pincers: [(usize, Digit); 2],
    pub digit: Digit,
}

impl Reason for Pivoted {
    fn say(&self, names: &Names, step: &Deduction) -> String {
        let (title, conclusion, digit) =
            (step.technique.title(), names.conclusion(&step.effect), names.digit(self.digit));
        let (pivot, options) = (names.cell(self.pivot), names.any_digit(self.options));
        let [(first, one), (second, other)] =
            self.pincers.map(|(cell, digit)| (names.cell(cell), names.digit(digit)));
        let cases = format!("If it is {one}, {first} is {digit}; if it is {other}, {second} is {digit}");
        match self.options.contains(self.digit) {
            false => format!(
                "{title}: {pivot} is {options}. {cases}. Either way {first} or {second} is {digit}, so {conclusion}."
            ),
            true => format!(
                "{title}: {pivot} is {options}. {cases}. In any case one of the three cells is {digit}, so {conclusion}."
            ),
        }
    }
}
