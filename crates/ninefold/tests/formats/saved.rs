//! Files that hold a player's work beside the puzzle.

use crate::*;
use ninefold::Format;

fn starred(cells: &str) -> String {
    framed(cells, " |___|___|___|", ".", " *-----------*") + "\n\n"
}

/// [`PUZZLE`] with r1c3 solved.
fn state() -> String {
    PUZZLE.replacen('.', "4", 1)
}

fn marks() -> String {
    Format::Candidates.write(&state().parse().unwrap()).unwrap().replace('+', "*")
}

pub fn clipboard() -> String {
    starred(PUZZLE) + &starred(&state()) + &marks()
}

pub fn sdk() -> String {
    let [puzzle, state, colours] = [PUZZLE, &state(), SPARSE].map(|cells| grid(cells, "_________", "."));
    let marks = ",12,,,68,,,,249\n".repeat(9);
    format!(
        "#A Ann\n#LEasy\n#N 1\n[Puzzle]\n{puzzle}[State]\n{state}[PencilMarks]\n{marks}[Colours]\n{colours}"
    )
}

#[test]
fn only_the_puzzle_section_is_the_puzzle() {
    assert_reads([(sdk(), "<P>"), (sdk().repeat(2), "<P> <P>"), (sdk() + OTHER, "<P> <Q>")]);
}

#[test]
fn headers_describe_the_grid_below_them() {
    let text = format!("{}#Sudoku\n#A hard one\n", grid(OTHER, "_________", "."));
    let plain = |header: &str| format!("{header}{}", grid(PUZZLE, "_________", "."));
    let text = plain(&text) + &plain("#ABob\n#Uhttp://example.org\n") + &sdk();
    let puzzles: Vec<Puzzle> = Reader::new(text.as_bytes()).map(Result::unwrap).collect();
    let details = |key| Vec::from_iter(puzzles.iter().map(|puzzle| puzzle.detail(key)));
    assert_eq!(details("author"), [None, None, Some("Bob"), Some("Ann")]);
    assert_eq!(details("level"), [None, None, None, Some("Easy")]);
}

#[test]
fn a_clipboard_is_one_puzzle_with_its_marks() {
    for text in [clipboard(), starred(PUZZLE) + &marks()] {
        let puzzle: Puzzle = text.parse().unwrap();
        assert_eq!(puzzle.to_string(), PUZZLE);
        assert_eq!(puzzle.allowed().unwrap(), state().parse::<Puzzle>().unwrap().candidates());
    }
    assert_reads([(clipboard().repeat(2) + OTHER, "<P> <P> <Q>")]);
}

#[test]
fn starred_grids_without_marks_are_each_a_puzzle() {
    assert_reads([
        (starred(PUZZLE) + &starred(OTHER) + &starred(OTHER), "<P> <Q> <Q>".to_owned()),
        (starred(PUZZLE) + &starred(&state()) + OTHER + "\n", format!("<P> {} <Q>", state())),
    ]);
}

#[test]
fn an_sdx_entry_is_no_given_and_a_group_may_be_empty() {
    let text = Format::Candidates.write(&PUZZLE.parse().unwrap()).unwrap();
    let groups: Vec<&str> =
        text.split([' ', '|', '+', '-', '\n']).filter(|group| !group.is_empty()).collect();
    let sdx = |third: &str, fourth: &str| {
        let groups = [&groups[..2], &[third, fourth], &groups[4..]].concat();
        groups.chunks(9).map(|row| row.join(" ") + "\n").collect::<String>().parse::<Puzzle>().unwrap()
    };
    let puzzle = sdx("u4", "");
    assert!(puzzle.to_string().starts_with("53..7"));
    assert_eq!(format!("{:?}", &puzzle.allowed().unwrap()[2..4]), "[{4}, {1, 2, 3, 4, 5, 6, 7, 8, 9}]");
}
