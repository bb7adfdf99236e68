//! Grouped Chain: an alternating inference chain in which a digit's places in the crossing of two houses
//! act as one candidate.

use crate::logic::board::Board;
use crate::logic::patterns::chains::{self, Links, Shape};
use crate::logic::search::{Flow, Search};

pub fn find<const W: usize>(board: &Board<W>, search: &mut Search) -> Flow {
    chains::find(board, Links::Grouped, Shape::Open, search)
}

#[cfg(test)]
mod tests {
    use crate::logic::{Technique, tests::Sketch};

    #[test]
    fn places_in_one_row_and_one_box_act_as_one() {
        let sketch = Sketch::classic().places("row 1", 7, "r1c1 r1c2 r1c8").cells("r3c3=47 r6c3=45 r6c6=57");
        let steps = sketch.steps(Technique::GroupedAic);
        assert_eq!(steps.len(), 1);
        assert_eq!(steps[0].text, "@");
        assert_eq!(steps[0].notation.as_deref(), Some("@"));
    }

    #[test]
    fn a_cell_must_see_the_whole_of_a_group() {
        let sketch = Sketch::classic().places("row 1", 7, "r1c1 r1c2 r1c8").cells("r4c2=47 r6c3=45 r6c6=57");
        assert!(sketch.steps(Technique::GroupedAic).is_empty());
    }
}
