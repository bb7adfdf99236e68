//! Rules that an f-puzzles file shows without a key of their own.

use super::{assert_refused, read, with};
use ninefold::ReadErrorKind::Unsupported;
use serde_json::{Value, json};

fn blank(more: Value) -> Value {
    with(json!({ "size": 4, "grid": vec![vec![json!({}); 4]; 4] }), more)
}

#[test]
fn rules_in_prose_drawings_and_labels_are_refused_by_name() {
    let cage = |label: &str| json!([{ "cells": ["R1C1", "R1C2"], "value": label }]);
    let cases = [
        (json!({ "ruleset": "Antiknight rules apply." }), "knight"),
        (json!({ "line": [{ "lines": [["R1C1", "R1C2"]], "fromConstraint": "Renban" }] }), "Renban"),
        (json!({ "killercage": cage("<5") }), "<5"),
        (json!({ "killercage": cage("3"), "extraregion": [{ "cells": ["R1C2", "R2C3"] }] }), "extra region"),
    ];
    for (more, name) in cases {
        assert_refused(blank(more), Unsupported, name);
    }
}

#[test]
fn ordinary_prose_is_no_rule() {
    assert!(
        read(blank(json!({ "ruleset": "Normal rules apply. The path is narrow." })).to_string())[0].is_ok()
    );
}
