use super::added;
use crate::logic::deduction::Mark;
use crate::logic::words::Names;

/// Why some open cells have a total.
pub struct Premise {
    pub origin: Origin,
    /// The cells of the sum that have a digit already.
    pub filled: Vec<Mark>,
}

pub enum Origin {
    Cage(usize),
}

impl Premise {
    /// In reading order.
    pub(super) fn open(&self, names: &Names) -> Vec<usize> {
        let mut cells: Vec<usize> = match &self.origin {
            Origin::Cage(cage) => names.0.layout.indices(names.0.cages[*cage].cells()).collect(),
        };
        cells.retain(|&cell| self.filled.iter().all(|mark| mark.cell != cell));
        cells
    }

    pub(super) fn say(&self, names: &Names) -> String {
        match &self.origin {
            Origin::Cage(cage) => self.of_cage(names, *cage),
        }
    }

    pub(super) fn look(&self, names: &Names) -> String {
        match &self.origin {
            Origin::Cage(cage) => format!("Look at {}.", names.cage(*cage)),
        }
    }

    fn of_cage(&self, names: &Names, cage: usize) -> String {
        let (name, open) = (names.cage(cage), self.open(names));
        let (count, cells) = (names.number(open.len()), names.cells(&open));
        let Some(sum) = names.0.cages[cage].sum() else {
            return format!("{name} needs {count} different digits in {cells}");
        };
        let digits = self.filled.iter().map(|mark| mark.digit);
        let made: i32 = digits.clone().map(|digit| i32::from(digit.get())).sum();
        let (digits, left) = (added(names, digits), sum as i32 - made);
        match self.filled.len() {
            0 if open.len() == 1 => format!("{name} has only one cell to make {sum}"),
            0 => format!("{name} must make {sum} with {count} different digits"),
            1 => format!("{name} already has {digits}, which leaves {left} for {cells}"),
            _ => format!("{name} already has {digits} = {made}, which leaves {left} for {cells}"),
        }
    }
}
