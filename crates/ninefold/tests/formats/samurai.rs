use crate::*;
use ninefold::{Cell, Format, Layout, Variant};

const CENTRE_THIRD: [(u8, u8); 5] = [(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)];
const CENTRE_LAST: [(u8, u8); 5] = [(0, 0), (0, 12), (12, 0), (12, 12), (6, 6)];

/// Part of a pattern that solves all five grids. Its eleventh row is empty.
pub fn samurai() -> Puzzle {
    let layout = Layout::samurai();
    let given = |cell: &Cell| {
        let (row, column) = (cell.row(), cell.column());
        let is_given = row != 10 && (row * row + 3 * column + row * column) % 7 < 3;
        if is_given { ((row % 3 * 3 + row / 3 + column) % 9 + 1) as u8 } else { 0 }
    };
    Puzzle::new(layout.clone(), &Vec::from_iter(layout.cells().iter().map(given))).unwrap()
}

fn place(puzzle: &Puzzle, cell: Cell, empty: &str, gap: &str) -> String {
    let blank = if puzzle.layout().index(cell).is_some() { empty } else { gap };
    puzzle.given(cell).map_or(blank.to_owned(), |digit| digit.to_string())
}

pub fn canvas(empty: &str, gap: &str, between: &str) -> String {
    let puzzle = samurai();
    let row = |row| Vec::from_iter((0..21).map(|column| place(&puzzle, Cell::new(row, column), empty, gap)));
    (0..21).map(|index| row(index).join(between) + "\n").collect()
}

pub fn five_lines() -> [String; 5] {
    five(CENTRE_THIRD)
}

fn five(order: [(u8, u8); 5]) -> [String; 5] {
    let puzzle = samurai();
    order.map(|(top, left)| {
        (0..81).map(|at| place(&puzzle, Cell::new(top + at / 9, left + at % 9), ".", "")).collect()
    })
}

fn told(text: &str) -> Vec<Record> {
    Reader::with_options(text.as_bytes(), ReadOptions::new().variant(Variant::Samurai)).collect()
}

fn trimmed(text: &str) -> String {
    text.lines().map(|line| line.trim_end().to_owned() + "\n").collect()
}

#[test]
fn gaps_are_known_by_their_place() {
    let line = samurai().to_string();
    let marks = [
        ("0", "."),
        (".", "0"),
        (".", "."),
        ("0", "0"),
        (".", "x"),
        (".", "-"),
        (".", "#"),
        ("0", "#"),
        (".", "*"),
        (".", " "),
        ("*", ""),
        (".", ""),
    ];
    for between in ["", " ", ",", "\t"] {
        let canvases = marks.map(|(empty, gap)| canvas(empty, gap, between));
        assert_reads(canvases.iter().map(|text| (text, &line)));
        let twice =
            |text: &String| (format!("Samurai 1\n{}\n{text}", trimmed(text)), format!("{line} {line}"));
        assert_reads(canvases.iter().map(twice));
    }
    assert_reads([(canvas("", "", ","), &line), (canvas("", "", ";"), &line)]);
}

#[test]
fn a_samurai_fits_on_one_line() {
    let line = samurai().to_string();
    let forms = [("0", "."), (".", " "), (".", "."), (".", ""), ("0", "")];
    assert_reads(forms.map(|(empty, gap)| (canvas(empty, gap, "").replace('\n', ""), &line)));
}

#[test]
fn a_framed_canvas_may_leave_empty_cells_blank() {
    let framed = Format::Grid.write(&samurai()).unwrap();
    let line = samurai().to_string();
    assert_reads([(framed.replace('.', " "), &line), (framed.replace('|', "│"), &line), (framed, &line)]);
}

#[test]
fn five_grids_are_one_samurai_when_told() {
    for grids in [five(CENTRE_THIRD), five(CENTRE_LAST)] {
        let labelled = |form: fn(&str) -> String| {
            grids
                .iter()
                .zip("ABCDS".chars())
                .map(|(cells, label)| format!("{label}\n{}\n", form(cells)))
                .collect()
        };
        let lines = grids.join("\n") + "\n";
        assert_eq!(read(&lines).len(), 5);
        for text in [lines, labelled(|cells| grid(cells, "_________", "0")), labelled(str::to_owned)] {
            assert_eq!(told(&text.repeat(2)), [Ok(samurai()), Ok(samurai())], "{text}");
        }
    }
    assert_eq!(told(&canvas("0", ".", "")), [Ok(samurai())]);
}

#[test]
fn shared_boxes_that_disagree_name_the_cell_and_both_digits() {
    let mut grids = five_lines();
    grids[0].replace_range(60..61, "4");
    grids[2].replace_range(..1, "");
    grids[2].insert(0, '7');
    let [Err(error)] = &told(&grids.join("\n"))[..] else { panic!("one error") };
    assert_eq!(error.to_string(), "line 3: two grids share r7c7, but one has 4 there and the other 7");
}

#[test]
fn a_shared_box_may_be_given_once() {
    let mut grids = five_lines();
    grids[2].replace_range(..3, "...");
    assert_eq!(told(&grids.join("\n")), [Ok(samurai())]);
}

#[test]
fn fewer_than_five_grids_are_an_error() {
    let grids = five_lines();
    let [Ok(_), Err(error)] = &told(&[&grids[..], &grids[..3]].concat().join("\n"))[..] else {
        panic!("two records")
    };
    assert_eq!(error.to_string(), "line 6: only 3 of the five grids of a samurai");
}

#[test]
fn a_bad_grid_spoils_only_its_own_samurai() {
    let mut grids = [five_lines(), five_lines()].concat();
    grids[1].pop();
    assert_eq!(
        Vec::from_iter(told(&grids.join("\n")).into_iter().map(summary)),
        ["error@2", &samurai().to_string()]
    );
}

#[test]
fn a_damaged_canvas_is_one_error() {
    type Slip = fn(&mut Vec<String>);
    let slips: [(Slip, u64); 4] = [
        (|rows| _ = rows[7].pop(), 8),
        (|rows| rows[13].replace_range(..1, "z"), 14),
        (|rows| drop(rows.remove(16)), 1),
        (|rows| rows[2].replace_range(10..10, "5"), 3),
    ];
    for good in [canvas("0", ".", ""), canvas(".", " ", ""), canvas(".", "", "")] {
        assert_reads(slips.map(|(slip, line)| {
            let mut rows: Vec<String> = good.lines().map(str::to_owned).collect();
            slip(&mut rows);
            (format!("{}\n\n{good}", rows.join("\n")), format!("error@{line} {}", samurai()))
        }));
    }
    let stray = first_error(canvas("0", ".", "").replacen("...", ".5.", 1));
    assert_eq!(stray.cause(), "r1c11 lies between the grids of a samurai, but has \"5\"");
}

#[test]
fn the_text_formats_write_a_samurai() {
    for puzzle in [samurai(), Puzzle::empty(Layout::samurai())] {
        for format in [Format::Line, Format::Grid, Format::Csv] {
            assert_eq!(format.write(&puzzle).unwrap().parse(), Ok(puzzle.clone()), "{format}");
        }
        let marks: Puzzle = Format::Candidates.write(&puzzle).unwrap().parse().unwrap();
        assert_eq!(marks.allowed().map_or_else(|| marks.candidates(), Vec::from), puzzle.candidates());
    }
}
