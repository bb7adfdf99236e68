//! Chain with Almost Locked Sets: a chain or loop that also passes through sets of cells with one
//! candidate to spare. Such a set lacks only one of its digits, so any two of them are strongly linked.

use crate::logic::board::Board;
use crate::logic::patterns::chains::{self, Links, Shape};
use crate::logic::search::{Flow, Search};

pub fn find<const W: usize>(board: &Board<W>, search: &mut Search) -> Flow {
    chains::find(board, Links::Sets, Shape::Either, search)
}

#[cfg(test)]
mod tests {
    use crate::logic::{Technique, tests::Sketch};

    #[test]
    fn a_set_that_loses_one_digit_holds_all_its_others() {
        let sketch = Sketch::classic().places("row 1", 1, "r1c1 r1c8").cells("r5c1=123 r5c4=23");
        let steps = sketch.cells("r5c7=24 r8c7=14").steps(Technique::AlsAic);
        assert_eq!(steps[0].text, "@");
        assert_eq!(steps[0].notation.as_deref(), Some("@"));
    }

    #[test]
    fn a_loop_locks_the_other_digits_of_its_sets() {
        let sketch = Sketch::classic().cells("r1c1=135 r1c5=235 r1c9=35 r5c1=14 r5c5=24");
        let sketch = sketch.places("row 1", 5, "r1c1 r1c2 r1c5 r1c9");
        let texts = sketch.texts(Technique::AlsAic);
        assert_eq!(texts[0], "@");
    }
}
