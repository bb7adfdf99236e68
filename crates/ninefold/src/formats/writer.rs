use super::codes::{link, solo};
use super::{Format, WriteError, json, opensudoku, parts, sadman, text};
use crate::model::Puzzle;

/// Writes any number of puzzles as one file, a piece at a time.
///
/// ```
/// use ninefold::{Format, Layout, Puzzle, Writer};
///
/// let (mut writer, mut text) = (Writer::new(Format::Line), String::new());
/// writer.append(&Puzzle::empty(Layout::classic()), &mut text)?;
/// writer.append(&Puzzle::empty(Layout::classic()), &mut text)?;
/// writer.finish(&mut text);
/// assert_eq!(text.lines().count(), 2);
/// # Ok::<(), ninefold::WriteError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Writer {
    format: Format,
    started: bool,
}

impl Writer {
    /// A writer at the start of a file.
    pub fn new(format: Format) -> Self {
        Self { format, started: false }
    }

    /// Appends a puzzle to `text`, or nothing if the format would lose one of its rules, or
    /// holds one puzzle and has it.
    pub fn append(&mut self, puzzle: &Puzzle, text: &mut String) -> Result<(), WriteError> {
        let format = self.format;
        let record = match format {
            Format::Line => text::write::line(puzzle),
            Format::Grid => text::write::grid(puzzle),
            Format::Candidates => text::write::candidates(puzzle),
            Format::Csv => text::write::csv(puzzle),
            Format::Json => Ok(json::puzzle::write(puzzle)),
            Format::Sdk if self.started => Err(WriteError::FURTHER_PUZZLES),
            Format::Sdk => sadman::write(puzzle),
            Format::Sdm => parts::classic_digits(puzzle),
            Format::OpenSudoku => opensudoku::write(puzzle, !self.started),
            Format::Solo => solo::write(puzzle),
            Format::FPuzzles => link::write_fpuzzles(puzzle),
            Format::SudokuPad => link::write_sudokupad(puzzle),
        };
        let record = record.map_err(|lost| WriteError { format, lost })?;
        if self.started && record.contains('\n') {
            text.push('\n');
        }
        self.started = true;
        text.push_str(&record);
        text.push('\n');
        Ok(())
    }

    /// Appends what ends the file, if the format has anything there.
    pub fn finish(self, text: &mut String) {
        if self.started && self.format == Format::OpenSudoku {
            text.push_str(opensudoku::CLOSING);
        }
    }
}
