//! Alternating Inference Chain: strong links, in cells or houses, joined by weak links. One end is true,
//! so whatever both ends rule out can go. If both ends are the same candidate, it is placed.

use crate::logic::board::Board;
use crate::logic::patterns::chains::{self, Links, Shape};
use crate::logic::search::{Flow, Search};

pub fn find<const W: usize>(board: &Board<W>, search: &mut Search) -> Flow {
    chains::find(board, Links::Mixed, Shape::Open, search)
}

#[cfg(test)]
mod tests {
    use crate::logic::{Technique, tests::Sketch};

    #[test]
    fn ends_with_different_digits_each_lose_the_digit_of_the_other() {
        let sketch = Sketch::classic().places("column 1", 1, "r1c1 r5c1").cells("r5c5=12");
        let texts = sketch.places("row 1", 2, "r1c5 r1c9").texts(Technique::Aic);
        assert_eq!(texts, ["@"]);
    }

    #[test]
    fn a_candidate_at_both_ends_is_placed() {
        let sketch = Sketch::classic().places("column 1", 1, "r1c1 r5c1").places("row 1", 1, "r1c1 r1c8");
        let steps = sketch.cells("r5c5=12 r9c5=23 r9c8=13").steps(Technique::Aic);
        let step = steps.iter().find(|step| !step.placements.is_empty()).unwrap();
        assert_eq!(step.text, "@");
        assert!(step.notation.as_ref().unwrap().ends_with(" = (1)r1c1 => r1c1=1"));
        assert!(steps.is_sorted_by_key(|step| step.evidence.links.len()));
    }
}
