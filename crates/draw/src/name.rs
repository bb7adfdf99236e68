use ninefold::{HouseKind, Puzzle};

/// What kind of puzzle it is, such as `Killer X 6×6`.
pub fn name(puzzle: &Puzzle) -> String {
    let (layout, size) = (puzzle.layout(), puzzle.layout().size());
    let has = |kind| layout.has(kind);
    let words = [
        (!puzzle.cages().is_empty(), "Killer"),
        (has(HouseKind::Region), "Jigsaw"),
        (has(HouseKind::Window), "Windoku"),
        (has(HouseKind::Extra), "Extra-house"),
        (layout.is_samurai(), "Samurai"),
        (has(HouseKind::Diagonal), "X"),
        (size != 9, &format!("{size}×{size}")),
    ];
    let words: Vec<&str> = words.into_iter().filter_map(|(applies, word)| applies.then_some(word)).collect();
    if words.is_empty() { "Classic".to_owned() } else { words.join(" ") }
}
