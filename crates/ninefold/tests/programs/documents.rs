use crate::examples::*;
use crate::*;
use ReadErrorKind::{Malformed, TooLarge, Unsupported};

#[test]
fn ipuz_is_read_bare_or_wrapped() {
    let json = with(ipuz("sudoku"), json!({"title": "Small", "saved": [[4]]}));
    for text in [json.to_string(), format!("ipuz({json:#});\n")] {
        assert_reads(text, json!({"givens": SOLO_GIVENS, "title": "Small"}));
    }
    let rows = json!([["W", "", "", ""], ["", "", "", ""], ["", "", "", ""], ["", "", "", "d"]]);
    let word = with(ipuz("sudoku/wordoku"), json!({"charset": "WORD", "empty": "", "puzzle": rows}));
    assert_eq!(summary(word.to_string()), ["W..............D"]);
}

#[test]
fn ipuz_kinds_zones_and_cages_are_rules() {
    let check = |kind, theirs, ours| {
        assert_reads(with(ipuz(kind), theirs), with(json!({"givens": SOLO_GIVENS}), ours))
    };
    check("sudoku/diagonalsudoku", json!({}), json!({"rules": ["diagonal"]}));
    let zones = [[2, 2, 3, 3], [1, 1, 4, 1], [1, 4, 4, 4], [1, 2, 2, 3], [3, 2, 4, 3]]
        .map(|rect| json!({"rect": rect}));
    let jigsaw = json!({"regions": "aaaabbccbbccdddd", "houses": [["r2c2", "r2c3", "r3c2", "r3c3"]]});
    check("sudoku/jigsawsudoku", json!({"zones": zones}), jigsaw);
    for cells in [[[1, 1], [2, 1]], [[0, 0], [1, 0]]] {
        let ours = json!({"cages": [{"sum": 3, "cells": ["r1c1", "r1c2"]}]});
        check("sudoku/killersudoku", json!({"cages": [{"cells": cells, "value": 3, "operator": "+"}]}), ours);
    }
}

#[test]
fn other_ipuz_puzzles_are_refused_by_name() {
    assert_refused(ipuz("crossword"), Unsupported, "crossword");
    assert_refused(ipuz("sudoku/calcudoku"), Unsupported, "calcudoku");
    let changes = [
        (json!({"boxes": false}), Unsupported, "latinsquare"),
        (json!({"cages": [{"cells": [[1, 1]], "operator": "*"}]}), Unsupported, "\"*\""),
        (json!({"org.example:thermo": [[1, 1]]}), Unsupported, "thermo"),
        (json!({"zones": [{"rect": [0, 0, 255, 255]}]}), Malformed, "more than 4 cells"),
        (json!({"puzzle": vec![[0]; 26]}), TooLarge, "size 26"),
    ];
    for (change, kind, cause) in changes {
        assert_refused(with(ipuz("sudoku"), change), kind, cause);
    }
}

#[test]
fn opensudoku_games_get_the_details_of_their_collection() {
    assert_eq!(summary(opensudoku()), [PUZZLE, PUZZLE]);
    assert_eq!(read(opensudoku())[1].as_ref().unwrap().detail("title"), Some("Zoë & <Al>"));
}

#[test]
fn a_saved_game_gives_only_the_cells_that_are_not_editable() {
    let entries = "..46.8912.72...3481..3425.7.597.142..26.5.79..139.485.9.1537..4287...63.3452.61..";
    for (version, notes) in [(1, "-"), (1, "1,5,"), (2, "17|"), (3, "17")] {
        assert_reads(
            opensudoku_saved(version, notes),
            json!({"givens": PUZZLE, "title": "Mine", "note": "done", "entries": entries}),
        );
    }
}

#[test]
fn a_damaged_game_is_one_error() {
    for (sound, damaged) in
        [("'530", "'53"), ("'530", "'53?"), ("'/>", "/>"), ("data", "date"), ("'530", "'&x;")]
    {
        assert_eq!(summary(opensudoku().replacen(sound, damaged, 1)), ["error@5", PUZZLE], "{damaged}");
    }
    let text = opensudoku();
    assert_eq!(summary(&text[..text.len() - 30]), [PUZZLE, "error@6"]);
    assert_eq!(summary(text.replace("</opensudoku>", "")), [PUZZLE, PUZZLE, "error@6"]);
}

#[test]
fn xml_cannot_take_unbounded_memory() {
    assert_refused("<!DOCTYPE opensudoku [<!ENTITY a 'aa'>]><opensudoku/>", Unsupported, "entities");
    assert_refused("<opensudoku version='3'></opensudoku>", Unsupported, "version \"3\"");
    assert_refused(format!("<opensudoku><name>{}", "a".repeat(2 << 20)), TooLarge, "1 MiB");
    let deep = opensudoku().replace("<name>", &"<a>".repeat(100_000));
    assert_eq!(summary(deep), [PUZZLE, PUZZLE]);
}

#[test]
fn every_example_reads_the_same_a_byte_at_a_time() {
    struct Drip<'a>(&'a [u8]);
    impl std::io::Read for Drip<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
            let length = buffer.len().min(1);
            self.0.read(&mut buffer[..length])
        }
    }
    for text in all() {
        assert!(read(&text).iter().all(Result::is_ok), "{text}: {:?}", read(&text));
        let dripped: Vec<Record> =
            Reader::with_options(Drip(text.as_bytes()), ReadOptions::new().live(true)).collect();
        assert_eq!(dripped, read(&text), "{text}");
    }
}
