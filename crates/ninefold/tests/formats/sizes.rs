use crate::*;
use ninefold::{Format, Layout, ReadErrorKind, Symbols};

/// Every digit is among its givens, which are part of a patterned solution.
pub fn patterned(rows: usize, columns: usize) -> Puzzle {
    let size = rows * columns;
    let given = |cell: usize| {
        let (row, column) = (cell / size, cell % size);
        let is_given = row == 1 || (row * row + 3 * column + row * column) % 7 < 2;
        if is_given { ((row % rows * columns + row / rows + column) % size + 1) as u8 } else { 0 }
    };
    Puzzle::new(Layout::boxes(rows, columns).unwrap(), &Vec::from_iter((0..size * size).map(given))).unwrap()
}

fn box_shapes() -> impl Iterator<Item = (usize, usize)> {
    (2..=12).flat_map(|rows| (2..=25 / rows).map(move |columns| (rows, columns)))
}

fn symbol_sets(size: usize) -> [Symbols; 5] {
    let first = |symbols: &str| Symbols::new(&symbols[..size]).unwrap();
    let (from_zero, letters) = (first("0123456789ABCDEFGHIJKLMNO"), first("ABCDEFGHIJKLMNOPQRSTUVWXY"));
    [Symbols::default(), Symbols::numbers(), letters, from_zero, first("WORDXPLAYSBCEFGHIJKMNQTUV")]
}

#[test]
fn every_size_and_symbol_set_reads_back_or_is_refused() {
    let mut wrong = String::new();
    for (rows, columns) in box_shapes() {
        for (index, symbols) in symbol_sets(rows * columns).into_iter().enumerate() {
            let puzzle = patterned(rows, columns).with_symbols(symbols.clone()).unwrap();
            // No text shows the order of a word's letters, nor whether a small grid's 0 is empty.
            let must_tell = index == 4 || index == 3 && rows * columns <= 9;
            let options = if must_tell { ReadOptions::new().symbols(symbols) } else { ReadOptions::new() };
            for format in [Format::Line, Format::Grid, Format::Csv, Format::Candidates] {
                let text = match format.write(&puzzle) {
                    Ok(text) => text,
                    Err(error) => {
                        assert!(
                            matches!(format, Format::Line | Format::Csv) && error.lost == "shape of boxes"
                        );
                        continue;
                    }
                };
                let records: Vec<Record> = Reader::with_options(text.as_bytes(), options.clone()).collect();
                let is_same = match &records[..] {
                    [Ok(read)] if format == Format::Candidates => {
                        (read.layout(), read.symbols()) == (puzzle.layout(), puzzle.symbols())
                            && read.allowed() == Some(&puzzle.candidates())
                    }
                    _ => records == [Ok(puzzle.clone())],
                };
                if !is_same {
                    let error = records.iter().find_map(|record| record.as_ref().err());
                    wrong += &format!("{format}, {rows}×{columns}, symbols {index}: {error:?}\n");
                }
            }
        }
    }
    assert!(wrong.is_empty(), "\n{wrong}");
}

#[test]
fn empty_grids_of_every_size_read_back() {
    for (rows, columns) in box_shapes() {
        let puzzle = Puzzle::empty(Layout::boxes(rows, columns).unwrap());
        for text in [Format::Line, Format::Grid, Format::Csv, Format::Candidates]
            .iter()
            .flat_map(|format| format.write(&puzzle))
        {
            assert_eq!(text.parse(), Ok(puzzle.clone()), "{text}");
        }
    }
}

#[test]
fn a_word_keeps_its_letters_without_being_told() {
    let puzzle = patterned(3, 3).with_symbols(Symbols::new("WORDPLAYS").unwrap()).unwrap();
    let texts = [Format::Line, Format::Grid, Format::Csv].map(|format| format.write(&puzzle).unwrap());
    assert_reads(texts.map(|text| (text, puzzle.to_string())));
}

#[test]
fn a_size_past_the_limit_is_one_refusal() {
    for size in [26, 28, 36, 49] {
        let cell = |row: usize, column: usize| {
            if (row + column).is_multiple_of(2) { (row * 6 + size - 1 - column) % size + 1 } else { 0 }
        };
        let row = |row| Vec::from_iter((0..size).map(|column| cell(row, column).to_string())).join(" ");
        let rows = Vec::from_iter((0..size).map(row));
        let table = rows.join("\n").replace(' ', ",").replace(",0", ",");
        for text in [table, rows.join("\n"), rows.join(" "), ".".repeat(size.max(30).pow(2))] {
            assert_eq!(read(format!("{text}\n{PUZZLE}")), ["error@1", PUZZLE], "{text}");
            assert_eq!(first_error(text).kind(), ReadErrorKind::TooLarge);
        }
    }
}

#[test]
fn a_size_without_boxes_asks_for_regions() {
    assert!(first_error("1...2\n.3...\n..4..\n...5.\n2...1\n").cause().contains("needs regions"));
}

pub fn tall_list(empty: &str) -> String {
    let rows = rows(
        PUZZLE,
        "  [\n    _,\n    _,\n    _,\n    _,\n    _,\n    _,\n    _,\n    _,\n    _\n  ]",
        empty,
    );
    format!("[\n{}\n]", rows.join(",\n"))
}

#[test]
fn a_list_may_have_one_cell_on_each_line() {
    let flat = |empty| rows(PUZZLE, "_,\n_,\n_,\n_,\n_,\n_,\n_,\n_,\n_", empty).join(",\n");
    assert_reads([
        (tall_list("0"), "<P>"),
        (tall_list("null"), "<P>"),
        (format!("board = {};\n<Q>", tall_list("\"\"")), "<P> <Q>"),
        (format!("[\n{0},\n{0}\n]", tall_list("0")), "<P> <P>"),
        (format!("[{}]", flat("None")), "<P>"),
        (format!("[\n[\n{0}\n],\n[\n{0}\n]\n]", flat("0")), "<P> <P>"),
        (format!("[\n{},\n1\n]\n<Q>", flat("0")), "error@2 <Q>"),
    ]);
}
