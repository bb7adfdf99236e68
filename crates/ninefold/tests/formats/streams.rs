use crate::*;
use ninefold::Variant;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use std::io::{self, Read};

fn samples() -> Vec<String> {
    let forum = framed(PUZZLE, "│ _ _ _ │ _ _ _ │ _ _ _ │", " ", "+-------+-------+-------+");
    let samples = [
        "<P>\n<S>\n<p>\n<Q> # remark\n\n<P>\n",
        "id,puzzle,note\n1,<P>,\"a\nb\"\n2,<p>,\n3,<Q>,c\n",
        "{\"givens\":\"<P>\",\"box\":[3,3]}\n1234\n{\"givens\":\n{\"givens\":\"<Q>\"}\n",
        "[\n {\n  \"givens\": \"<P>\",\n  \"cages\": [{\"sum\": 8, \"cells\": [\"r1c1\", \"r1c2\"]}]\n }\n]\n",
        &format!("Grid 1\n{forum}\nGrid 2\n{}", grid(OTHER, "_________", "0")),
        &format!(",A,B,C,D,E,F,G,H,I\n{}", grid(SPARSE, "%,_,_,_,_,_,_,_,_,_", "")),
        &format!("x = [{}]", grid(PUZZLE, "[_, _, _, _, _, _, _, _, _],", "None")),
        &ninefold::Format::Candidates.write(&PUZZLE.parse().unwrap()).unwrap(),
        &samurai::canvas("0", ".", ""),
        &ninefold::Format::Grid.write(&samurai::samurai()).unwrap(),
        &samurai::five_lines().join("\n"),
        &saved::clipboard(),
        &saved::sdk(),
        &sizes::tall_list("null"),
        &ninefold::Format::Grid.write(&sizes::patterned(3, 4)).unwrap(),
    ];
    samples.map(expand).into()
}

/// Gives at most so many bytes at a time.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (&mut self.0).take(self.1 as u64).read(buffer)
    }
}

#[test]
fn the_size_of_reads_changes_no_record() {
    for text in samples().into_iter().flat_map(|text| [text.replace('\n', "\r\n"), text]) {
        let whole: Vec<Record> = Reader::new(text.as_bytes()).collect();
        for size in [1, 2, 7, 81, 82, 83, 200] {
            let pieces: Vec<Record> = Reader::new(Trickle(text.as_bytes(), size)).collect();
            assert_eq!(pieces, whole, "{size} bytes at a time of\n{text}");
        }
    }
}

#[test]
fn line_ends_and_byte_order_marks_change_no_record() {
    for text in samples() {
        let marked = format!("\u{feff}{text}");
        let copies: [Vec<u8>; 5] = [
            text.replace('\n', "\r\n").into(),
            text.replace('\n', "\r").into(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            marked.into(),
        ];
        for copy in copies {
            assert_eq!(read(copy), read(&text), "{text}");
        }
    }
}

/// Stands for a writer that waits for its answer: a read would never return.
struct Waiting;

impl Read for Waiting {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::ErrorKind::TimedOut.into())
    }
}

#[test]
fn a_live_reader_answers_before_it_reads_again() {
    let texts = [
        ("<P>\n".to_owned(), PUZZLE),
        ("<P>\r\n".to_owned(), PUZZLE),
        ("<p>\n".to_owned(), "error@1"),
        ("id,puzzle\n1,<P>\n".to_owned(), PUZZLE),
        (r#"{"givens":"<P>"}"#.to_owned(), PUZZLE),
        (grid(PUZZLE, "_________", "."), PUZZLE),
        (grid(SPARSE, "_,_,_,_,_,_,_,_,_", ""), SPARSE),
        (framed(PUZZLE, "|___|___|___|", ".", "+---+---+---+"), PUZZLE),
        (saved::clipboard(), PUZZLE),
        (framed(PUZZLE, "|___|___|___|", ".", "*-----------*"), PUZZLE),
        (saved::sdk(), PUZZLE),
        (grid(PUZZLE, "_________", ".").replacen("195", "19", 1), "error@2"),
        ("{\"givens\":\"<P>\"}\n{\"givens\":\"<P>\"\n".to_owned(), "error@2"),
        (sizes::tall_list("0") + "\n", PUZZLE),
    ];
    for (text, last) in texts {
        let text = expand(&text);
        let reader = Reader::with_options(text.as_bytes().chain(Waiting), ReadOptions::new().live(true));
        let records: Vec<String> = reader.map(summary).collect();
        assert!(records.ends_with(&[last.to_owned(), "error@0".to_owned()]), "{text}: {records:?}");
    }
}

#[test]
fn a_live_reader_waits_for_the_rest_of_a_grid() {
    for (template, empty) in
        [("_________", "."), ("_,_,_,_,_,_,_,_,_", ""), ("| _ _ _ | _ _ _ | _ _ _ |", " ")]
    {
        let text = grid(PUZZLE, template, empty).repeat(2);
        let typed =
            text.split_inclusive('\n').fold(Box::new(io::empty()) as Box<dyn Read>, |before, line| {
                Box::new(before.chain(line.as_bytes()))
            });
        let reader = Reader::with_options(typed, ReadOptions::new().live(true));
        assert_eq!(reader.map(summary).collect::<Vec<_>>(), [PUZZLE; 2], "{template}");
    }
}

#[test]
fn a_live_reader_takes_a_large_or_threefold_paste_as_one_puzzle() {
    let boxed = ninefold::Format::Grid.write(&sizes::patterned(4, 4)).unwrap().replace(' ', "");
    for text in [saved::clipboard(), samurai::canvas(".", " ", ""), samurai::canvas("0", ".", " "), boxed] {
        let empty: Box<dyn Read> = Box::new(io::empty());
        let typed =
            text.split_inclusive('\n').fold(empty, |before, line| Box::new(before.chain(line.as_bytes())));
        let reader = Reader::with_options(typed, ReadOptions::new().live(true));
        assert_eq!(reader.map(summary).collect::<Vec<_>>(), read(&text), "{text}");
    }
}

#[test]
fn mangled_input_never_panics_or_hangs() {
    let scraps: Vec<&str> = "\n \r \t , ; | \" [ ] { } ( ) = # - . 0 1 9 16 A x r é │ … \u{2028} <b> \0"
        .split(' ')
        .chain([" "])
        .collect();
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for sample in samples() {
        for _ in 0..200 {
            let mut bytes = sample.clone().into_bytes();
            for _ in 0..random.random_range(1..6) {
                let start = random.random_range(0..=bytes.len());
                let end = bytes.len().min(start + [0, 1, 1, 30][random.random_range(0..4)]);
                let scrap = scraps[random.random_range(0..scraps.len())];
                bytes.splice(start..end, scrap.repeat(random.random_range(0..3)).into_bytes());
            }
            let variant =
                [Variant::Classic, Variant::Classic, Variant::X, Variant::Samurai][random.random_range(0..4)];
            let options = ReadOptions::new().live(random.random()).variant(variant);
            let records = Reader::with_options(Trickle(&bytes, random.random_range(1..300)), options);
            assert!((1..200).contains(&records.take(200).count()), "{}", bytes.escape_ascii());
        }
    }
}

#[test]
fn a_live_reader_takes_no_column_labels_for_a_row() {
    for (labels, template) in
        [("1 2 3 4 5 6 7 8 9", "_ _ _ _ _ _ _ _ _"), ("0,1,2,3,4,5,6,7,8", "_,_,_,_,_,_,_,_,_")]
    {
        let text = format!("{labels}\n{}", grid(PUZZLE, template, "0")).repeat(2);
        let empty: Box<dyn Read> = Box::new(io::empty());
        let typed =
            text.split_inclusive('\n').fold(empty, |before, line| Box::new(before.chain(line.as_bytes())));
        let reader = Reader::with_options(typed, ReadOptions::new().live(true));
        assert_eq!(reader.map(summary).collect::<Vec<_>>(), [PUZZLE; 2], "{labels}");
    }
}
