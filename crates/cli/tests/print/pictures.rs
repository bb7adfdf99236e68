use crate::{Desk, PROPER, VARIANTS};
use std::path::Path;

/// `NINEFOLD_UPDATE_SNAPSHOTS=1` rewrites them. Look at them before committing.
fn assert_as_before(name: &str, args: &[&str], puzzle: &str) {
    let (desk, path) = (
        Desk::new(),
        Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/print/snapshots/{name}.svg")),
    );
    desk.print(&[args, &["-o", "new.svg"]].concat(), puzzle);
    if std::env::var_os("NINEFOLD_UPDATE_SNAPSHOTS").is_some() {
        std::fs::copy(desk.path("new.svg"), &path).unwrap();
    }
    assert!(
        std::fs::read_to_string(path).unwrap().lines().eq(desk.read("new.svg").lines()),
        "{name} has changed"
    );
}

#[test]
fn boards_and_steps_look_as_they_did() {
    let names = ["killer", "x-windoku", "jigsaw", "mini", "twelve", "samurai"];
    assert_eq!(VARIANTS.lines().count(), names.len());
    for (name, puzzle) in names.into_iter().zip(VARIANTS.lines()) {
        assert_as_before(name, if name == "mini" { &["--shapes"] } else { &[] }, puzzle);
    }
    assert_as_before("step", &["--step"], include_str!("fixtures/chain.json"));
}

#[test]
fn a_png_has_the_pixels_of_its_paper_and_several_are_numbered() {
    let desk = Desk::new();
    desk.print(&["--paper", "6x9in", "--dpi", "50", "--per-page", "1", "-o", "page.png", PROPER, PROPER], "");
    let png = std::fs::read(desk.path("page-2.png")).unwrap();
    assert_eq!(
        (&png[1..4], &png[16..24]),
        (&b"PNG"[..], &[300u32.to_be_bytes(), 450u32.to_be_bytes()].concat()[..])
    );
}

#[test]
fn a_single_shows_its_digit_where_only_other_cells_have_notes() {
    let (desk, mut notes) = (Desk::new(), [""; 81]);
    notes[2] = "124";
    let position = serde_json::json!({"givens": PROPER, "candidates": &notes[..]});
    desk.print(&["--step", "-o", "step.svg"], &position.to_string());
    assert!(desk.read("step.svg").lines().any(|line| line.starts_with("<text") && line.contains("#ffffff")));
}
