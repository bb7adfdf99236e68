use super::{Names, Reason};
use crate::logic::deduction::Deduction;
use crate::model::Digit;

pub struct FinnedFish {
    pub digit: Digit,
    pub base: Vec<usize>,
    pub cover: Vec<usize>,
    pub fins: Vec<usize>,
}

impl Reason for FinnedFish {
    fn say(&self, names: &Names, step: &Deduction) -> String {
        let (title, conclusion) = (step.technique.title(), names.conclusion(&step.effect));
        let (digit, fins) = (names.digit(self.digit), names.cells(&self.fins));
        let (base, cover) = (names.houses(&self.base), names.houses(&self.cover));
        let (bases, covers) = (names.kinds(self.base[0]), names.kinds(self.cover[0]));
        match self.fins.len() {
            1 => format!(
                "{title} on {digit}: in {base}, {digit} fits only in {cover}, apart from the fin {fins}. Either the \
                 fin is {digit}, or those {bases} use up the {digit}s of those {covers}. Any other cell of the \
                 {covers} that sees the fin is ruled out both ways, so {conclusion}."
            ),
            _ => format!(
                "{title} on {digit}: in {base}, {digit} fits only in {cover}, apart from the fins {fins}. Either a \
                 fin is {digit}, or those {bases} use up the {digit}s of those {covers}. Any other cell of the \
                 {covers} that sees every fin is ruled out both ways, so {conclusion}."
            ),
        }
    }
}
