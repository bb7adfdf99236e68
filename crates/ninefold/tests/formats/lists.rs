use crate::*;
use ninefold::{Format, ReadErrorKind};

#[test]
fn the_puzzle_is_found_among_other_fields() {
    let lines = [
        "<P> # s lc1(6) s",
        "<P>#12",
        "<P>,label,poster,99408,,11.9",
        "<P> ED=11.9/11.9/11.3",
        "fff98972bdb9 <P>  7.1",
        "99480,99408,114,1895,<P>,Name",
        "<P>,<S>",
        "<S>\t<P>",
        "  \"<P>\",",
        "'<P>",
        "1. <P>",
        "- <P>",
        "**<P>**",
        "|<P>|<S>|",
        "puzzle = '<P>'",
        "<li><P></li>",
        "[12:30] Ann: try <P>!",
        "https://example.org/sudoku?bd=<P>",
        "https://example.org/sudoku/<P>",
        "<P> # like <Q>",
        "Can you solve <P>?",
        "Please try <P>. It is hard.",
    ];
    assert_reads(lines.map(|line| (format!("{line}\n<Q>\n{line}"), "<P> <Q> <P>")));
}

#[test]
fn a_header_names_the_column_of_puzzles() {
    let files = [
        "quizzes,solutions\n<P>,<S>\n<Q>,<S>\n",
        "solution;id;puzzle\n<S>;1;<P>\n<S>;2;<Q>\n",
        "Export of 2024\n\nID\tPuzzle\n1\t<P>\n\t\n2\t<Q>\n",
        "puzzle_id,note,puzzle\n1,\"two\nlines, here\",<P>\n2,,\"<Q>\"\n",
        "id,puzzle\n1,<P>\nid,puzzle\n2,<Q>\n",
        "id,puzzle\n1,<P>\npuzzle,id\n<Q>,2\n",
        "| id | puzzle |\n|---|---|\n| 1 | <P> |\n| 2 | <Q> |\n",
        "Puzzle,Solution,Difficulty\n<P>,<S>,Easy,\n<Q>,<S>,Easy,\n",
        "puzzle\n<P>\n<Q>\n",
        "Sudoku, the hardest\n1,<P>\n2,<Q>\n",
        "a,b\n<P>,<S>\n<Q>,\n",
    ];
    assert_reads(files.map(|file| (file, "<P> <Q>")));
}

#[test]
fn later_rows_of_a_table_are_read_as_the_first_is() {
    let rows = [
        ("2,<Q>,<S>\r", "<Q>"),
        ("#2,<Q>,<S>", ""),
        ("\"2,3\",<Q>,<S>", "<Q>"),
        ("2,<Q>7,<S>", "error@3"),
        ("<Q>,2,<S>", "error@3"),
    ];
    assert_reads(rows.map(|(row, read)| {
        (format!("id,puzzle,solution\n1,<P>,\n{row}\n3,<P>,\n"), format!("<P> {read} <P>").replace("  ", " "))
    }));
}

#[test]
fn headings_in_a_list_are_passed_over() {
    let files =
        ["My list\n<P>\n\n# more\n<Q>", "Easy\n<P>\nHard:\n<Q>", "```\n<P>\n<Q>\n```", "<P>\n---\n<Q>"];
    assert_reads(files.map(|file| (file, "<P> <Q>")));
}

#[test]
fn a_list_of_strings_has_a_puzzle_in_each() {
    assert_reads([(r#"["<P>", "<Q>"]"#, "<P> <Q>"), ("[\n \"<P>\",\n \"<Q>\"\n]", "<P> <Q>")]);
}

#[test]
fn two_puzzles_on_a_line_need_a_column() {
    let text = expand("left,right\n<P>,<Q>\n");
    let error = first_error(&text);
    assert_eq!(error.kind(), ReadErrorKind::Ambiguous);
    assert!(error.help().unwrap().contains("--column"));
    for column in ["2", "Right"] {
        assert_eq!(read_with(&text, ReadOptions::new().column(column)), [OTHER]);
    }
}

#[test]
fn the_line_format_makes_a_record_of_every_line() {
    let records = read_with(expand("Title\n<P>\n<S>\n\n# remark\n"), ReadOptions::new().format(Format::Line));
    assert_eq!(records, ["error@1", PUZZLE, SOLUTION]);
}
