use crate::*;

const PACKED: &str = "_________";
const SPACED: &str = "_ _ _ _ _ _ _ _ _";
const BARRED: &str = "| _ _ _ | _ _ _ | _ _ _ |";
const COMMAS: &str = "_,_,_,_,_,_,_,_,_";
const TABS: &str = "_\t_\t_\t_\t_\t_\t_\t_\t_";
const BORDER: &str = "+-------+-------+-------+";

/// Each style must read for a usual puzzle and for one with empty rows.
#[track_caller]
fn assert_styles<T>(styles: &[T], draw: impl Fn(&str, &T) -> String) {
    let both = |style| [PUZZLE, SPARSE].map(|puzzle| (draw(puzzle, style), puzzle));
    assert_reads(styles.iter().flat_map(both));
}

#[test]
fn any_usual_mark_is_an_empty_cell() {
    for template in [PACKED, SPACED, BARRED, COMMAS] {
        let marks = [".", "0", "_", "*", "x", "X", "-", "?", "o", "·", "□", "–", "０"];
        assert_styles(&marks, |puzzle, mark| grid(puzzle, template, mark));
    }
}

#[test]
fn separators_and_row_labels_are_not_cells() {
    let templates = [
        "___ ___ ___",
        "___|___|___",
        "    _ _ _  _ _ _  _ _ _   ",
        "> _ _ _ _ _ _ _ _ _",
        "_, _, _, _, _, _, _, _, _,",
        "_;_;_;_;_;_;_;_;_",
        "\"_\",\"_\",\"_\",\"_\",\"_\",\"_\",\"_\",\"_\",\"_\"",
        "[_][_][_] [_][_][_] [_][_][_]",
        "_ & _ & _ & _ & _ & _ & _ & _ & _ \\\\",
        "_\u{a0}_\u{a0}_\u{3000}_\u{a0}_\u{a0}_\u{3000}_\u{a0}_\u{a0}_",
        "% | _ _ _ | _ _ _ | _ _ _ |",
        "Row %: _ _ _ _ _ _ _ _ _",
        "r% _________",
        "%. _________",
        "%) _________",
        "`_________`",
        "_________<br/>",
        "<tr><td>_</td><td>_</td><td>_</td><td>_</td><td>_</td><td>_</td><td>_</td><td>_</td><td>_</td></tr>",
    ];
    for empty in [".", "0"] {
        assert_styles(&templates, |puzzle, template| grid(puzzle, template, empty));
    }
}

#[test]
fn borders_are_not_rows() {
    let styles = [
        (BARRED, ".", BORDER),
        (BARRED, " ", BORDER),
        (BARRED, "-", BORDER),
        (BARRED, ".", ".-------.-------.-------."),
        (BARRED, ".", ":-------+-------+-------:"),
        (BARRED, "0", "-------------------------"),
        ("|___|___|___|", ".", "*-----------*"),
        ("_ _ _ | _ _ _ | _ _ _", "0", "- - - - - - - - - - -"),
        ("║ _ │ _ │ _ ║ _ │ _ │ _ ║ _ │ _ │ _ ║", " ", "╠═══╪═══╪═══╬═══╪═══╪═══╬═══╪═══╪═══╣"),
        ("│ _ _ _ │ _ _ _ │ _ _ _ │", "·", "├───────┼───────┼───────┤"),
        (PACKED, ".", "---------"),
        ("___ ___ ___", ".", ""),
    ];
    assert_styles(&styles, |puzzle, (template, empty, border)| framed(puzzle, template, empty, border));
}

#[test]
fn spreadsheets_may_have_titles_labels_and_margins() {
    let styles = [
        ("", COMMAS, "", ""),
        ("", TABS, "", ""),
        ("", "_;_;_;_;_;_;_;_;_", "", ""),
        ("sep=;\n", "_;_;_;_;_;_;_;_;_", "", ""),
        ("Sudoku 12,,,,,,,,\n", COMMAS, "", ""),
        ("My puzzle,,,,,,,,\n,,,,,,,,\n", COMMAS, "0", ",,,,,,,,\n"),
        (",,,,,,,,,,\n", ",_,_,_,_,_,_,_,_,_,", "0", ""),
        ("A,B,C,D,E,F,G,H,I\n", COMMAS, "", ""),
        ("c1,c2,c3,c4,c5,c6,c7,c8,c9\n", COMMAS, "0", ""),
        ("0,1,2,3,4,5,6,7,8\n", COMMAS, "0", ""),
        (",1,2,3,4,5,6,7,8,9\n", "%,_,_,_,_,_,_,_,_,_", "0", ""),
        (",A,B,C,D,E,F,G,H,I\n", "%,_,_,_,_,_,_,_,_,_", "", ""),
        ("| A | B | C | D | E | F | G | H | I |\n|---|---|---|---|---|---|---|---|---|\n", MARKDOWN, " ", ""),
        ("| | | | | | | | | |\n|:-:|:-:|:-:|:-:|:-:|:-:|:-:|:-:|:-:|\n", MARKDOWN, ".", ""),
    ];
    const MARKDOWN: &str = "| _ | _ | _ | _ | _ | _ | _ | _ | _ |";
    assert_styles(&styles, |puzzle, (above, template, empty, below)| {
        format!("{above}{}{below}", grid(puzzle, template, empty))
    });
}

#[test]
fn lists_in_source_code_are_grids() {
    const LIST: &str = "[_, _, _, _, _, _, _, _, _]";
    const BRACES: &str = "{_, _, _, _, _, _, _, _, _}";
    let styles = [
        ("[", LIST, "0", ", ", "]"),
        ("board = [\n    ", LIST, "0", ",\n    ", ",\n]\n"),
        ("grid1 = [", LIST, "None", ",\n", "]"),
        ("board: list[list[int]] = [", LIST, "0", ",\n", "]"),
        ("const board = [\n", LIST, "null", ",\n", "\n];"),
        ("let grid: [[u8; 9]; 9] = [\n", LIST, "0", ",\n", "\n];"),
        ("import numpy as np\nx = np.array([", LIST, "0", ",\n", "])"),
        ("array([", LIST, "0", ",\n       ", "], dtype=uint8)"),
        ("[", "[_ _ _ _ _ _ _ _ _]", "0", "\n ", "]"),
        ("[", "[_. _. _. _. _. _. _. _. _.]", "0", "\n ", "]"),
        ("int grid[9][9] = {", BRACES, "0", ",\n", "};"),
        ("int grid[9][9] = {\n", BRACES, "0", ",\n", "\n};"),
        ("int[][] board = new int[][] {\n", BRACES, "0", ",\n", "\n};"),
        ("[", r#"["_","_","_","_","_","_","_","_","_"]"#, ".", ",", "]"),
        ("[", "['_', '_', '_', '_', '_', '_', '_', '_', '_']", "", ",\n", "]"),
        ("[", "\"_________\"", ".", ", ", "]"),
        ("puzzle = \"\"\"\n", PACKED, "0", "\n", "\n\"\"\""),
        ("[", "_, _, _, _, _, _, _, _, _", "0", ", ", "]"),
    ];
    assert_styles(&styles, |puzzle, (open, template, empty, between, close)| {
        format!("{open}{}{close}", rows(puzzle, template, empty).join(between))
    });
}

#[test]
fn a_data_frames_index_is_not_a_column() {
    let indexed = |header: &str, template: &str| {
        let rows = rows(PUZZLE, template, "0").into_iter().enumerate();
        header.to_owned() + &rows.map(|(index, row)| format!("{index}{row}\n")).collect::<String>()
    };
    assert_reads([
        (indexed("   0  1  2  3  4  5  6  7  8\n", "  _  _  _  _  _  _  _  _  _"), PUZZLE),
        (indexed(",0,1,2,3,4,5,6,7,8\n", ",_,_,_,_,_,_,_,_,_"), PUZZLE),
        (indexed(",0,1,2,3,4,5,6,7,8\n", ",_.0,_.0,_.0,_.0,_.0,_.0,_.0,_.0,_.0"), PUZZLE),
    ]);
}

#[test]
fn titles_with_digits_are_not_rows() {
    let titles = [
        "Grid 01",
        "SUDOKU",
        "2024-05-17",
        "20241205",
        "17/05/2024",
        "No. 1234567",
        "#12",
        "12",
        "1.",
        "9x9",
        "Puzzle 3 (hard, 25 clues)",
        "=== 2 ===",
        "Can anyone solve this? Stuck at r4c5 for 20 minutes",
        "数独 第12問",
        "```text",
        "[code]",
    ];
    for template in [PACKED, BARRED] {
        let file = |title| {
            format!("{title}\n{}{title}\n{}", grid(PUZZLE, template, "0"), grid(OTHER, template, "0"))
        };
        assert_reads(titles.map(|title| (file(title), "<P> <Q>")));
    }
}

#[test]
fn grids_may_follow_each_other_with_or_without_a_gap() {
    for (template, empty) in [(PACKED, "."), (SPACED, "0"), (COMMAS, "0"), (COMMAS, ""), (TABS, "")] {
        let grids = [PUZZLE, OTHER, PUZZLE].map(|puzzle| grid(puzzle, template, empty));
        assert_reads(["", "\n", "\n\n", "========\n"].map(|gap| (grids.join(gap), "<P> <Q> <P>")));
    }
}

#[test]
fn a_solution_after_its_puzzle_is_no_record() {
    let [puzzle, solution, other] = [PUZZLE, SOLUTION, OTHER].map(|cells| grid(cells, PACKED, "."));
    assert_reads([
        (format!("{puzzle}\n{solution}\nNumber of Givens: 30\nDifficulty: Easy\n{other}"), "<P> <Q>"),
        (format!("{other}\n{solution}"), "<Q> <S>"),
    ]);
}

#[test]
fn digits_of_other_scripts_are_digits() {
    let in_script = |zero: char| {
        let digit = |cell: char| cell.to_digit(10).and_then(|value| char::from_u32(zero as u32 + value));
        grid(PUZZLE, SPACED, "0").chars().map(|cell| digit(cell).unwrap_or(cell)).collect::<String>()
    };
    assert_reads(['０', '٠', '०', '𝟎'].map(|zero| (in_script(zero), PUZZLE)));
    assert_reads([(grid(PUZZLE, PACKED, ".").replace("...", "…"), PUZZLE)]);
}

#[test]
fn empty_brackets_are_empty_cells() {
    assert_styles(&[" ", ""], |puzzle, empty| grid(puzzle, "[_][_][_][_][_][_][_][_][_]", empty));
}
