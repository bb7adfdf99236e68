use crate::*;
use ninefold::ReadErrorKind;

#[test]
fn a_bad_line_is_one_error_in_its_place() {
    let typo = PUZZLE.replacen('7', "z", 1);
    let lines =
        ["<p>", "<P>1", "<p> # remark", "<p>,<S>", &typo, &PUZZLE[..40], &PUZZLE[..12], "oops", "12345"];
    assert_reads(lines.map(|line| (format!("<P>\n{line}\n<Q>\n"), "<P> error@2 <Q>")));
    assert_reads([("<p>\n<p>\n<Q>\n", "error@1 error@2 <Q>"), ("<P>\n<p>", "<P> error@2")]);
}

#[test]
fn a_bad_row_of_a_table_is_one_error_in_its_place() {
    let rows = ["2,<p>,<S>", "2,,<S>", "2,5.30E+80,5.35E+80", "2,NULL,", "2", "2,\"<P>,<S>", "2,<P>1,<S>"];
    let file = |row| format!("id,puzzle,solution\n1,<P>,<S>\n{row}\n3,<Q>,<S>\n");
    assert_reads(rows.map(|row| (file(row), "<P> error@3 <Q>")));
    assert_reads([
        ("id,puzzle\n1,\n2,<Q>\n", "error@2 <Q>"),
        ("id,puzzle\n1,5.3E+80\n2,<Q>\n", "error@2 <Q>"),
    ]);
}

#[test]
fn a_bad_grid_is_one_error_between_its_neighbours() {
    type Slip = fn(&mut Vec<String>, usize);
    let slips: [Slip; 5] = [
        |rows, at| _ = rows[at].pop(),
        |rows, at| rows[at] += " 1",
        |rows, at| rows[at] = rows[at].replacen(['6', '8', '5'], "z", 1),
        |rows, at| drop(rows.remove(at)),
        |rows, at| rows.insert(at, rows[at].clone()),
    ];
    let mut wrong = String::new();
    for (template, empty) in [("_________", "."), ("_ _ _ | _ _ _ | _ _ _", "0"), ("_,_,_,_,_,_,_,_,_", "0")]
    {
        for gap in ["", "Grid 2", "---------------------"] {
            for (kind, at) in (0..slips.len()).flat_map(|kind| [0, 4, 8].map(|at| (kind, at))) {
                let (good, mut bad) = (grid(OTHER, template, empty), rows(PUZZLE, template, empty));
                slips[kind](&mut bad, at);
                let records = read(format!("{good}{gap}\n{}\n{gap}\n{good}", bad.join("\n")));
                // A slip in a row is reported at that row; a wrong count of rows at the first.
                let error = format!("error@{}", if kind < 3 { 11 + at } else { 11 });
                if records != [OTHER, &error, OTHER] {
                    wrong += &format!("{template} {gap:?} slip {kind} in row {at}: {records:?}\n");
                }
            }
        }
    }
    assert!(wrong.is_empty(), "\n{wrong}");
}

#[test]
fn empty_rows_that_may_be_margins_are_ambiguous() {
    let text = grid(SPARSE, "_,_,_,_,_,_,_,_,_", "") + ",,,,,,,,\n";
    assert_eq!(first_error(text).kind(), ReadErrorKind::Ambiguous);
}

#[test]
fn input_without_a_puzzle_is_refused_as_a_whole() {
    let inputs: [&[u8]; 6] = [
        b"",
        b" \r\n",
        b"\xef\xbb\xbf",
        b"# remark\n",
        b"Dear Ann,\nthanks.\n",
        b"\x89PNG\r\n\x1a\n\0\0\0\r",
    ];
    for input in inputs {
        assert_eq!(read(input), ["error@0"], "{input:?}");
        assert_eq!(first_error(input).kind(), ReadErrorKind::NoPuzzle);
    }
}

#[test]
fn an_overlong_line_is_one_error() {
    let text = format!("{PUZZLE}\n{}\n{OTHER}\n", "1".repeat(3 << 20));
    assert_eq!(read(&text), [PUZZLE, "error@2", OTHER]);
    assert_eq!(first_error(text).kind(), ReadErrorKind::TooLarge);
}
