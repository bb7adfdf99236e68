use std::fmt;

/// Rules to generate a puzzle with, or that a bare grid cannot carry. It prints as its name.
///
/// ```
/// use ninefold::{ReadOptions, Reader, Variant};
///
/// let options = ReadOptions::new().variant(Variant::X);
/// let puzzle = Reader::with_options(&b"1.....1.....2..."[..], options).next().unwrap()?;
/// assert_eq!(puzzle.layout().houses().len(), 14);
/// # Ok::<(), ninefold::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// Rows, columns and boxes. It adds nothing to what is read.
    Classic,
    /// Both long diagonals are houses.
    X,
    /// The windows between the boxes are houses.
    Windoku,
    /// Regions replace the boxes. An input must give them.
    Jigsaw,
    /// Cages have sums. An input must give them.
    Killer,
    /// Five 9×9 grids are one puzzle.
    Samurai,
}

impl Variant {
    /// Every variant.
    pub const ALL: &[Self] =
        &[Self::Classic, Self::X, Self::Windoku, Self::Jigsaw, Self::Killer, Self::Samurai];

    /// Its name on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::X => "x",
            Self::Windoku => "windoku",
            Self::Jigsaw => "jigsaw",
            Self::Killer => "killer",
            Self::Samurai => "samurai",
        }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
