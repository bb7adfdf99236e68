//! Alternating Inference Loop: a chain of strong and weak links whose ends rule each other out. One end
//! of every weak link is then true, so whatever both ends of a weak link rule out can go.

use crate::logic::board::Board;
use crate::logic::patterns::chains::{self, Links, Shape};
use crate::logic::search::{Flow, Search};

pub fn find<const W: usize>(board: &Board<W>, search: &mut Search) -> Flow {
    chains::find(board, Links::Mixed, Shape::Loop, search)
}

#[cfg(test)]
mod tests {
    use crate::logic::{Technique, tests::Sketch};

    #[test]
    fn every_weak_link_of_a_loop_has_a_true_end() {
        let sketch = Sketch::classic().cells("r1c1=12").places("row 5", 1, "r5c1 r5c5");
        let sketch = sketch.places("column 5", 2, "r1c5 r5c5").places("row 1", 2, "r1c1 r1c5 r1c9");
        let steps =
            sketch.places("column 1", 1, "r1c1 r5c1 r9c1").cells("r5c5=123").steps(Technique::AicLoop);
        assert_eq!(steps.len(), 1);
        assert_eq!(steps[0].text, "@");
        assert_eq!(steps[0].notation.as_deref(), Some("@"));
        assert_eq!(steps[0].evidence.links.len(), 6);
    }

    #[test]
    fn a_chain_whose_ends_can_both_be_true_is_no_loop() {
        let sketch = Sketch::classic().cells("r1c1=15 r1c5=12 r5c5=23 r5c8=35");
        assert!(sketch.steps(Technique::AicLoop).is_empty());
    }
}
