use crate::*;
use ninefold::{Format, Layout, Writer};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

/// About half the cells of a patterned solution.
fn random_puzzle(size: usize, random: &mut ChaCha8Rng) -> Puzzle {
    let layout = Layout::square(size).unwrap();
    let (box_rows, box_columns) = layout.box_shape().unwrap();
    let shift = random.random_range(0..size);
    let given = |cell: usize| {
        let (row, column) = (cell / size, cell % size);
        let digit = (row % box_rows * box_columns + row / box_rows + column + shift) % size + 1;
        if random.random() { digit as u8 } else { 0 }
    };
    Puzzle::new(layout, &(0..size * size).map(given).collect::<Vec<_>>()).unwrap()
}

#[test]
fn what_is_written_reads_back() {
    let mut random = ChaCha8Rng::seed_from_u64(2);
    let mut wrong = String::new();
    for format in [Format::Line, Format::Grid, Format::Candidates, Format::Csv, Format::Json] {
        for size in [4, 6, 8, 9, 12, 16, 25] {
            let puzzles: Vec<Puzzle> = (0..8).map(|_| random_puzzle(size, &mut random)).collect();
            let (mut writer, mut text) = (Writer::new(format), String::new());
            puzzles.iter().for_each(|puzzle| writer.append(puzzle, &mut text).unwrap());
            writer.finish(&mut text);
            // Pencil marks cannot tell a given from a lone candidate, but both allow the same.
            let is_same = |(record, puzzle): (&Record, &Puzzle)| match (record, format) {
                (Ok(read), Format::Candidates) => {
                    let read = read.candidates().into_iter().zip(puzzle.candidates());
                    read.into_iter().all(|(read, written)| !read.is_empty() && (read - written).is_empty())
                }
                _ => record.as_ref() == Ok(puzzle),
            };
            let records: Vec<Record> = Reader::new(text.as_bytes()).collect();
            if records.len() != puzzles.len() || !records.iter().zip(&puzzles).all(is_same) {
                wrong += &format!("{format}, size {size}: {:?}\n", records.iter().find(|r| r.is_err()));
            }
        }
    }
    assert!(wrong.is_empty(), "\n{wrong}");
}

#[test]
fn a_format_refuses_to_lose_a_rule() {
    let puzzle = Puzzle::empty(Layout::classic().with_diagonals());
    for format in [Format::Line, Format::Grid, Format::Candidates, Format::Csv] {
        assert_eq!(format.write(&puzzle).unwrap_err().lost, "diagonals");
    }
}
