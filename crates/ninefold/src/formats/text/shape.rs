//! How the cells of a puzzle lie on lines.

use super::samurai;
use crate::formats::{ReadError, ReadOptions};
use crate::model::Layout;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub size: usize,
    pub lines: usize,
    /// If the frame shows it.
    pub box_columns: Option<usize>,
}

/// The size of the square grid with boxes that has this many cells.
pub fn size_of(cells: usize) -> Option<usize> {
    Shape::SIZES.into_iter().find(|size| size * size == cells)
}

impl Shape {
    /// The sizes that have boxes, the likeliest first.
    pub const SIZES: [usize; 15] = [9, 4, 6, 16, 12, 25, 8, 10, 14, 15, 18, 20, 21, 22, 24];
    pub const SAMURAI: Self = Self { lines: samurai::SIDE, ..Self::square(9) };
    /// A 9×9 with a band on each line.
    const BANDS: Self = Self { lines: 3, ..Self::square(9) };

    pub const fn square(size: usize) -> Self {
        Self { size, lines: size, box_columns: None }
    }

    /// A samurai comes first, because its canvas also passes for a 21×21 grid.
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::SAMURAI].into_iter().chain(Self::SIZES.map(Self::square)).chain([Self::BANDS])
    }

    pub fn is_square(self) -> bool {
        self.lines == self.size
    }

    pub fn is_samurai(self) -> bool {
        self.lines == samurai::SIDE && !self.is_square()
    }

    /// Whether a line may have this many cells.
    pub fn has_width(self, width: usize) -> bool {
        if self.is_samurai() {
            samurai::WIDTHS.contains(&width)
        } else {
            width * self.lines == self.size.pow(2)
        }
    }

    pub fn layout(self, options: &ReadOptions) -> Result<Layout, ReadError> {
        let told = options.box_shape.filter(|&(rows, columns)| rows.checked_mul(columns) == Some(self.size));
        Ok(match told.or(self.box_columns.map(|columns| (self.size / columns, columns))) {
            _ if self.is_samurai() => samurai::layout().clone(),
            Some((rows, columns)) => Layout::boxes(rows, columns)?,
            None => Layout::square(self.size)?,
        })
    }
}
