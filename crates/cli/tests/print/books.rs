use crate::Desk;

const RECIPE: &str = include_str!("fixtures/book-v1.toml");
const SAVED: &str = include_str!("fixtures/book-v1.puzzles.jsonl");

fn desk_with(recipe: &str) -> Desk {
    let desk = Desk::new();
    desk.write("book.toml", recipe);
    desk
}

fn section(keys: &str) -> String {
    format!("title = 'T'\nseed = 1\n[[section]]\n{keys}")
}

#[test]
fn a_book_is_fit_for_the_press_and_its_page_references_hold() {
    let pdf = desk_with(RECIPE).pdf(&["book.toml"], "");
    pdf.assert_fit_for_the_press(7.0);
    assert!(pdf.pages.len() >= 24 && pdf.pages.len().is_multiple_of(2));
    assert!(pdf.pages.iter().all(|page| page.size == [432.0, 648.0]));
    assert!(pdf.pages[0].has("Судоку & more") && pdf.pages[2].has("Contents"));
    let mut references = 0;
    for (number, page) in (1..).zip(&pdf.pages) {
        assert!(page.margins()[(number + 1) % 2] >= 0.375 * 72.0 + 17.0, "the gutter of page {number}");
        let target = |text: &str| text.split_once(" on page ").or(text.split_once("p. "))?.1.parse::<usize>().ok();
        for other in page.texts.iter().filter_map(|text| target(&text.text)) {
            assert!(pdf.pages[other - 1].texts.iter().any(|text| target(&text.text) == Some(number)));
            references += 1;
        }
    }
    assert_eq!(references, 2 * SAVED.lines().count());
    assert!(pdf.pages[2].has(&pdf.page_with("Puzzles 5 to 7").to_string()));
}

#[test]
fn only_the_screen_edition_has_links_and_bookmarks() {
    let pdf = desk_with(RECIPE).pdf(&["book.toml", "--screen"], "");
    assert!(pdf.has_key("Annots") && pdf.has_key("Outlines"));
}

#[test]
fn a_later_edition_has_the_saved_puzzles_and_adds_to_them() {
    let desk = desk_with(&RECIPE.replace("count = 3", "count = 4"));
    desk.write("book.puzzles.jsonl", SAVED);
    let pdf = desk.pdf(&["book.toml"], "");
    let digits: String = pdf.pages.iter().map(|page| page.digits()).collect();
    for line in SAVED.lines() {
        let puzzle: ninefold::Puzzle = line.parse().unwrap();
        assert!(digits.contains(&puzzle.solve().solution().unwrap().to_string()));
    }
    assert_eq!(desk.read("book.puzzles.jsonl").strip_prefix(SAVED).unwrap().lines().count(), 1);
}

#[test]
fn the_gutter_grows_with_the_book_and_no_puzzle_repeats() {
    let desk = desk_with(&section("size = 4\nlevel = 'easy'\ncount = 140\nper_page = 1"));
    let pdf = desk.pdf(&["book.toml"], "");
    assert!((151..=300).contains(&pdf.pages.len()));
    assert!((0..).zip(&pdf.pages).all(|(index, page)| page.margins()[index % 2] >= 0.5 * 72.0 + 17.0));
    assert_eq!(desk.read("book.puzzles.jsonl").lines().collect::<std::collections::HashSet<_>>().len(), 140);
}

#[test]
fn a_saved_puzzle_in_disguise_is_refused() {
    let desk = desk_with(&section("level = 'easy'\ncount = 2"));
    let puzzle: ninefold::Puzzle = crate::PROPER.parse().unwrap();
    let line = |givens| format!("{{\"givens\":\"{givens}\",\"section\":\"9 easy\"}}\n");
    desk.write("book.puzzles.jsonl", &(line(puzzle.shuffled(1, 0).unwrap()) + &line(puzzle)));
    desk.assert_refused(&["book.toml"], "", 2, "line 2: it repeats an earlier one");
}

#[test]
fn faults_of_a_recipe_are_named() {
    for (keys, message) in [
        ("level = 'easy'\ncuont = 2", "line 5: unknown field `cuont`"),
        ("level = 'tricky'\ncount = 2", "line 4: expected one of easy"),
        ("level = 'hard'\nsize = 4\ncount = 2", "section 1"),
        ("level = 'easy'\ncount = 10001", "over 10000 puzzles"),
    ] {
        desk_with(&section(keys)).assert_refused(&["book.toml"], "", 2, message);
    }
}
