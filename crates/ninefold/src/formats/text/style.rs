//! The ways to cut rows into cells. All rows of a grid are cut in the same way, which settles most
//! of what one row alone leaves open.

use super::cells::is_empty_mark;
use super::samurai;
use super::shape::Shape;
use super::table::delimiter_of;

/// More cells than a row of any grid has, with its labels.
pub const LONGER_THAN_A_ROW: usize = 28;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Each character but the separators: `53..7....`, `5 3 . | . 7 .`, `[5, 3, 0]`.
    Characters,
    /// Between separators: numbers above 9, and pencil marks.
    Words,
    /// Between blanks and bars, for pencil marks with commas: `1,4,12 7`.
    Groups,
    /// Between delimiters, where an empty field is an empty cell: `5,3,,,7`.
    Fields,
    /// Characters, with `-` or `*` as one more separator: `530-070-000`, `**5**`.
    Dashed,
    /// Characters, with a blank as an empty cell: `53  7    `.
    Blanks,
    /// Between single blanks, so that two in a row stand around an empty cell.
    SingleBlanks,
}

fn is_separator(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, '|' | ',' | ';' | ':' | '/' | '\\' | '+' | '=' | '!' | '&' | '>' | '`')
        || is_wrapping(character)
}

fn is_wrapping(character: char) -> bool {
    matches!(character, '[' | ']' | '{' | '}' | '(' | ')' | '"' | '\'' | ' ')
}

fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.char_indices().map(|(at, character)| &text[at..at + character.len_utf8()])
}

impl Style {
    /// An empty cell that has no mark comes back as an empty string.
    pub fn cut(self, text: &str) -> Vec<&str> {
        match self {
            Self::Characters => {
                let mut cells = Vec::with_capacity(text.len());
                for (at, character) in text.char_indices() {
                    if !is_separator(character) {
                        cells.push(&text[at..at + character.len_utf8()]);
                    }
                }
                cells
            }
            Self::Groups => text.split([' ', '\t', '|']).filter(|group| !group.is_empty()).collect(),
            Self::Words => text.split(is_separator).filter(|word| !word.is_empty()).collect(),
            Self::Fields => {
                let delimiter = delimiter_of(text);
                let framed = text.trim().strip_prefix('|').and_then(|text| text.strip_suffix('|'));
                let fields = framed.filter(|_| delimiter == '|').unwrap_or(text).split(delimiter);
                fields.map(|field| field.trim_matches(is_wrapping).trim()).map(unbolded).collect()
            }
            Self::Dashed if text.contains(" -") || text.starts_with('-') => Vec::new(),
            Self::Dashed => {
                Self::Characters.cut(text).into_iter().filter(|cell| !matches!(*cell, "-" | "*")).collect()
            }
            Self::Blanks => characters(text.trim_matches('"')).map(str::trim).collect(),
            Self::SingleBlanks => text.split(' ').collect(),
        }
    }

    /// A long run of cells that this style would join to its neighbours, though they are no bands
    /// of one grid: an id or a rating must not make up for lost cells.
    pub fn long_fragment(self, text: &str) -> Option<&str> {
        if !matches!(self, Self::Characters | Self::Dashed) {
            return None;
        }
        let parts = |mark: char| is_separator(mark) || self == Self::Dashed && matches!(mark, '-' | '*');
        let lengths =
            || text.split(parts).filter(|run| !run.is_empty()).map(|run| (run.chars().count(), run));
        let (most, longest) = lengths().max().filter(|&(most, _)| most >= LONGER_THAN_A_ROW)?;
        // Blanks in the gaps cut a samurai's canvas into uneven runs.
        let is_canvas = text.chars().count() == samurai::SIDE.pow(2) && most < 81;
        (!is_canvas && lengths().any(|(length, _)| length != most)).then_some(longest)
    }
}

fn unbolded(field: &str) -> &str {
    field.strip_prefix("**").and_then(|field| field.strip_suffix("**")).unwrap_or(field)
}

const STYLES: [Style; 7] = [
    Style::Characters,
    Style::Words,
    Style::Fields,
    Style::Groups,
    Style::Dashed,
    Style::Blanks,
    Style::SingleBlanks,
];

/// Every number of cells that some cutting might find in a row. It may list too many, never too few.
pub fn possible_widths(row: &str, among_tabs: bool) -> Vec<usize> {
    // A row without separators has nothing to cut at.
    if !among_tabs && !row.contains(|character| is_separator(character) || matches!(character, '-' | '*')) {
        let width = row.chars().count();
        return vec![width, width.div_ceil(2)];
    }
    let mut widths: Vec<usize> = STYLES.iter().map(|style| style.cut(row).len()).collect();
    let marks = widths[0].min(widths[1]);
    if among_tabs || row.contains(['|', ',', ';']) || without_label(row).is_some_and(|(label, _)| label <= 1)
    {
        // Labels and margins make a row look wider, and unmarked cells narrower.
        widths.extend(marks.saturating_sub(3)..=if among_tabs { 27 } else { row.len().min(27) });
    } else {
        widths.push(row.len().div_ceil(2));
        widths.extend(row.contains("   ").then_some(samurai::SIDE));
    }
    widths
}

/// Whether the pieces are the boxes of a packed row, `53. .7. ...`, which no cell looks like.
fn are_boxes(pieces: &[&str]) -> bool {
    let is_packed = |piece: &&str| {
        !piece.ends_with(".0") && (piece.contains('.') || piece.chars().skip(1).any(is_empty_mark))
    };
    pieces.iter().all(|piece| piece.len() >= 3 && piece.len() == pieces[0].len())
        && pieces.iter().any(is_packed)
}

/// Every way in which the rows can be cut into the cells of this shape.
pub fn cuttings<'a>(rows: &[&'a str], shape: Shape) -> impl Iterator<Item = Vec<&'a str>> {
    let by_style = move |style: Style| {
        let (mut cells, is_rare) =
            (Vec::new(), matches!(style, Style::Dashed | Style::Blanks | Style::SingleBlanks));
        for (index, row) in rows.iter().enumerate() {
            let cut = style.cut(row);
            if !shape.has_width(cut.len()) || is_rare && shape.size != 9 || index == 0 && are_boxes(&cut) {
                return None;
            }
            cells.extend(cut);
        }
        Some(cells)
    };
    let by_place = [by_column, within_margins].into_iter().filter(move |_| shape.is_square());
    STYLES.into_iter().filter_map(by_style).chain(
        by_place.filter_map(move |cut| cut(rows)).filter(move |cells| !are_boxes(&cells[..shape.size])),
    )
}

/// Fields, where a spreadsheet has added empty columns or an editor has trimmed trailing tabs.
fn within_margins<'a>(rows: &[&'a str]) -> Option<Vec<&'a str>> {
    let (size, mut fields) = (rows.len(), rows.iter().map(|row| Style::Fields.cut(row)).collect::<Vec<_>>());
    let width = fields.iter().map(Vec::len).max()?;
    let has_tabs = rows.iter().any(|row| row.contains('\t'));
    let is_ragged = fields.iter().any(|row| row.len() < size || row.len() + 1 < width);
    // The first eight rows of a 9×9 may well have an empty last column.
    if width < size || size < 9 && width > size && Shape::SIZES.contains(&width) || is_ragged && !has_tabs {
        return None;
    }
    fields.iter_mut().for_each(|row| row.resize(width, ""));
    let is_used = |column: &usize| fields.iter().any(|row| !row[*column].is_empty());
    let (first, last) = ((0..width).find(is_used)?, (0..width).rfind(is_used)?);
    let starts = (last + 1).saturating_sub(size)..=first.min(width - size);
    let start = *starts.start();
    (starts.clone().count() == 1 || start == 0 && width == size + 1)
        .then(|| fields.iter().flat_map(|row| row[start..][..size].iter().copied()).collect())
}

/// Blanks as empty cells, where only the place on the line tells the column: `|     4 | 9   7 |`.
fn by_column<'a>(rows: &[&'a str]) -> Option<Vec<&'a str>> {
    let size = rows.len();
    let bars = |row: &str| row.match_indices('|').map(|(at, _)| at).collect::<Vec<_>>();
    let (mut places, mut cells) = (vec![None; size], vec![""; size * size]);
    let first_bars = bars(rows[0]);
    let is_framed = rows.iter().all(|row| row.trim().starts_with('|') && row.trim().ends_with('|'));
    let (stacks, stride) = match first_bars[..] {
        [] if rows.iter().all(|row| (2 * size - 1..=2 * size).contains(&row.len())) => (1, 2 * size + 1),
        [left, right, ..] => (first_bars.len() + 1 - 2 * usize::from(is_framed), right - left),
        _ => return None,
    };
    let per_stack = size / stacks;
    // Cells are packed or spaced. Anything between would read two 8×8 grids as one 16×16.
    let has_room = stride == per_stack + 1 || stride >= 2 * per_stack;
    if per_stack * stacks != size || !has_room {
        return None;
    }
    for (index, row) in rows.iter().enumerate() {
        let bars = bars(row);
        let is_even =
            bars.len() == first_bars.len() && bars.windows(2).all(|pair| pair[1] - pair[0] == stride);
        if !is_even || !row.is_ascii() {
            return None;
        }
        // Places count from the left frame, drawn or not.
        let frame =
            bars.first().map_or(-1, |&bar| bar as isize - if is_framed { 0 } else { stride as isize });
        for (at, cell) in row.match_indices(|character: char| character != '|' && !character.is_whitespace())
        {
            let place = usize::try_from(at as isize - frame - 1).ok()?;
            let column = place / stride * per_stack + place % stride * per_stack / (stride - 1);
            if *places.get_mut(column)?.get_or_insert(place) != place {
                return None;
            }
            cells[index * size + column] = cell;
        }
    }
    Some(cells)
}

/// Splits `3 | …`, `C: …`, `r3 …` or `Row 3: …` into its number, with A as 1, and the rest.
pub fn without_label(row: &str) -> Option<(usize, &str)> {
    let row = row.trim_start_matches(|character: char| is_wrapping(character) || character == '|');
    let named = ["Row", "row", "ROW", "R", "r"].iter().find_map(|word| row.strip_prefix(word));
    let (label, rest) = named.map_or(row, str::trim_start).split_once(is_separator)?;
    let number = match label.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => usize::from(letter & 31),
        _ => label.trim_end_matches('.').parse().ok()?,
    };
    Some((number, rest))
}

/// The rows without their labels, if each has its own at the start and perhaps also at the end.
pub fn without_labels<'a>(rows: &[&'a str]) -> Option<Vec<&'a str>> {
    let (first, _) = without_label(rows.first()?).filter(|(number, _)| *number <= 1)?;
    let unlabelled = |(row, number): (&&'a str, usize)| {
        let (_, rest) = without_label(row).filter(|(label, _)| *label == number)?;
        let label = row[..row.len() - rest.len()].trim_matches(is_separator);
        let framed = rest.trim_end().strip_suffix(label).filter(|rest| rest.trim_end().ends_with('|'));
        // The bar after the label opens the frame.
        let start = row.len() - rest.len() - usize::from(row[..row.len() - rest.len()].ends_with('|'));
        Some(&row[start..row.len() - rest.len() + framed.unwrap_or(rest).len()])
    };
    rows.iter().zip(first..).map(unlabelled).collect()
}

/// Whether the line is a row of pencil marks, whose digits may happen to number 16, 36 or 81.
pub fn is_row_of_marks(line: &str) -> bool {
    let is_row = |cells: &[&str]| (4..=27).contains(&cells.len());
    let numbers_rise = |group: &&str| {
        let numbers: Option<Vec<u8>> = group.split(',').map(|number| number.parse().ok()).collect();
        numbers.is_some_and(|numbers| numbers[0] > 0 && numbers.is_sorted_by(|a, b| a < b))
    };
    let groups = if line.contains(',') && line.contains(' ') { Style::Groups.cut(line) } else { Vec::new() };
    if is_row(&groups) && groups.iter().all(numbers_rise) {
        return true;
    }
    let words = Style::Words.cut(line);
    if !is_row(&words) {
        return false;
    }
    // In rows or boxes side by side, which are all as long, 0 is an empty cell and no digit.
    let is_uneven = words.iter().any(|word| word.len() != words[0].len());
    let has_letters = line.contains(|symbol: char| symbol.is_ascii_uppercase());
    let rises = |word: &&str| {
        let symbols = word.bytes().filter(|byte| byte.is_ascii_digit() || byte.is_ascii_uppercase());
        word.len() <= 27
            && !word.contains('.')
            && (has_letters || is_uneven || word.len() > 4 || !word.contains('0'))
            && symbols.is_sorted_by(|a, b| a < b)
    };
    // The letters of a word come in the word's order, but none twice.
    let is_set = |word: &&str| {
        word.len() <= 75
            && word.char_indices().all(|(at, letter)| letter.is_uppercase() && !word[..at].contains(letter))
    };
    let has_symbols = has_letters || line.contains(|symbol: char| symbol.is_ascii_digit());
    has_symbols && words.iter().all(rises) || is_uneven && words.iter().all(is_set)
}

pub fn has_short_numbers_only(text: &str) -> bool {
    Style::Words.cut(text).iter().all(|word| word.len() <= 2)
}
