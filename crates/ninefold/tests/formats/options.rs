use crate::*;
use ninefold::{Layout, Variant};

const SIX: &str = "1..2...3..4...5..66..1...2..3...4..5";

fn first(text: &str, options: ReadOptions) -> Record {
    Reader::with_options(text.as_bytes(), options).next().unwrap()
}

#[test]
fn x_and_windoku_add_houses_to_whatever_is_read() {
    let options = ReadOptions::new().variant(Variant::Windoku).variant(Variant::X);
    let expected = Layout::classic().with_diagonals().with_windows().unwrap();
    for text in
        [expand("<P>\n"), grid(PUZZLE, "_________", "."), expand(r#"{"givens":"<P>","rules":["diagonal"]}"#)]
    {
        assert_eq!(first(&text, options.clone()).unwrap().layout(), &expected);
    }
    assert!(first(PUZZLE, ReadOptions::new().variant(Variant::Classic)).unwrap().is_classic());
}

#[test]
fn a_variant_that_the_input_cannot_be_is_an_error() {
    let cases = [
        (Variant::Jigsaw, "regions"),
        (Variant::Killer, "cages"),
        (Variant::Windoku, "9×9"),
        (Variant::Samurai, "five"),
    ];
    for (variant, word) in cases {
        let error = first(SIX, ReadOptions::new().variant(variant)).unwrap_err();
        assert!(error.cause().contains(word), "{error}");
    }
}

#[test]
fn the_shape_of_boxes_may_be_given() {
    let tall = || ReadOptions::new().boxes(3, 2);
    assert_eq!(first(SIX, ReadOptions::new()).unwrap().layout().box_shape(), Some((2, 3)));
    assert_eq!(first(SIX, tall()).unwrap().layout().box_shape(), Some((3, 2)));
    assert!(first(&expand("<P>\n"), tall()).is_err());
    assert!(first(&format!(r#"{{"givens":"{SIX}","box":[2,3]}}"#), tall()).is_err());
}
