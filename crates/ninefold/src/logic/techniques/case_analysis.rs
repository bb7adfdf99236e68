//! Case Analysis: if all cases of a cell, or of a digit in a house, but one end in a contradiction,
//! that one is true. It has a step on every unsolved board of a proper puzzle.

use crate::logic::board::Board;
use crate::logic::patterns::forcing::cases;
use crate::logic::search::{Flow, Search};

pub fn find<const W: usize>(board: &Board<W>, search: &mut Search) -> Flow {
    cases::find(board, search)
}

#[cfg(test)]
mod tests {
    use crate::logic::{Technique, tests::Sketch};
    use crate::{Cage, Cell, Layout, Puzzle};

    /// Cells down the diagonal that must all differ. Only the first can take a 9.
    fn crowded_cage(count: u8, digits: &str) -> Sketch {
        let cage = Cage::new((0..count).map(|at| Cell::new(at, at)), None);
        let sketch =
            Sketch::of(Puzzle::empty(Layout::classic()).with_cages([cage]).unwrap()).cells("r1c1=19");
        (2..=count).fold(sketch, |sketch, at| sketch.cells(&format!("r{at}c{at}={digits}")))
    }

    #[test]
    fn a_case_that_stalls_is_split_again() {
        assert_eq!(
            crowded_cage(4, "123").texts(Technique::CaseAnalysis),
            ["Case Analysis: r1c1 can only be 1 or 9. Every case but one ends in a contradiction.\n  \
              If r1c1 is 1 → r2c2 is 3 (last candidate after [1]) → r3c3 is 2 (last candidate) → r4c4 has no \
              candidate left.\n    \
              [1] If r2c2 is 2 → r3c3 is 3 (last candidate) → r4c4 has no candidate left.\n\
              Only one case is left, so r1c1 is 9."]
        );
    }

    #[test]
    fn too_many_branches_are_counted_instead() {
        let sketch = crowded_cage(8, "1234567");
        let steps = sketch.steps(Technique::CaseAnalysis);
        let tried = steps[0].evidence.branches_tried.unwrap();
        assert_eq!(
            steps[0].text,
            format!(
                "Case Analysis: r1c1 can only be 1 or 9. The reasoning is too long to list: a search tried {tried} \
                 branches, and every case but one ends in a contradiction, so r1c1 is 9."
            )
        );
        assert!(tried > 1 && steps == sketch.steps(Technique::CaseAnalysis));
    }
}
