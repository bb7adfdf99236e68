//! f-puzzles and SudokuPad links, which hold f-puzzles JSON packed with lz-string. Nothing is fetched.

use super::{Code, Record, lz};
use crate::formats::error::quoted;
use crate::formats::json::{self, fpuzzles};
use crate::formats::{ReadError, ReadErrorKind};
use crate::model::Puzzle;
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

pub(super) const CODE: Code = Code { name: "link", claims, read };

const HOSTS: [&str; 3] = ["f-puzzles.com", "sudokupad.app", "crackingthecryptic.com"];
/// What `{"` packs to.
const OPENING: &str = "N4Ig";
const ID_PREFIXES: [&str; 2] = ["fpuzzles", "fpuz"];

/// What follows the host, if the text starts with the address of one of these sites.
fn after_host(text: &str) -> Option<&str> {
    let text = text.trim_start_matches(['<', '(']);
    let address = text.get(..8).and_then(|start| start.find("://")).map_or(text, |at| &text[at + 3..]);
    let (host, rest) = address.split_at(memchr::memchr2(b'/', b'?', address.as_bytes())?);
    let host = host.to_ascii_lowercase();
    let is_known =
        |known: &&str| host.strip_suffix(known).is_some_and(|sub| sub.is_empty() || sub.ends_with('.'));
    (!host.contains([' ', '\t', ',', ';', ':']) && HOSTS.iter().any(is_known)).then_some(rest)
}

/// The payload and what follows it, wherever on the line the link is.
fn payload(text: &str) -> Option<&str> {
    memchr::memchr(b'N', text.as_bytes())?;
    let (before, payload) = text.split_at(text.find(OPENING)?);
    let is_marked = before.ends_with("load=") || ID_PREFIXES.iter().any(|prefix| before.ends_with(prefix));
    (before.is_empty() || is_marked).then_some(payload)
}

/// The part of a SudokuPad address that names the puzzle.
fn id(path: &str) -> &str {
    let query = ["puzzleid=", "load=", "?id="].into_iter().find_map(|key| Some(path.split_once(key)?.1));
    let id = query.unwrap_or(path.trim_start_matches("/sudoku/").trim_start_matches('/'));
    id.split(['?', '&', '#']).next().unwrap_or_default()
}

fn claims(text: &str) -> bool {
    // An address amid other text counts only if it holds a puzzle: it may just name a source.
    payload(text).is_some() || after_host(text).is_some_and(|path| !id(path).is_empty())
}

fn read(text: &str) -> Record {
    let text = percent_decode_str(text).decode_utf8_lossy();
    let payload = payload(&text).ok_or_else(|| without_payload(&text))?;
    let help = "copy the whole link again, on one line";
    let json = lz::decode(payload).map_err(|error| match error.kind() {
        ReadErrorKind::Malformed => error.with_help(help),
        _ => error,
    })?;
    fpuzzles::read(serde_json::from_str(&json).map_err(|error| json::syntax_error(&error, None))?)
}

fn without_payload(text: &str) -> ReadError {
    let Some(path) = after_host(text) else {
        return ReadError::malformed(format!("{} is not from f-puzzles or SudokuPad", quoted(text)));
    };
    let id = id(path);
    if id.is_empty() || path.contains("load=") || id.starts_with("fpuz") {
        return ReadError::malformed(format!("it has no puzzle, which would start {OPENING}"));
    }
    // A key may start with these letters by chance, but is short.
    let coding = ["scl", "ctc", "scf"].into_iter().find(|coding| id.starts_with(coding) && id.len() > 16);
    let cause = match coding {
        Some(coding) => format!("Ninefold does not read SudokuPad's {coding} coding"),
        None => format!("{} names a puzzle on a server, and Ninefold fetches nothing", quoted(id)),
    };
    ReadError::new(ReadErrorKind::Unsupported, cause)
        .with_help("use the long link, which has ?load= or /fpuzzles and then the puzzle itself")
}

pub fn write_fpuzzles(puzzle: &Puzzle) -> Result<String, &'static str> {
    Ok(format!("https://www.f-puzzles.com/?load={}", packed(puzzle)?))
}

pub fn write_sudokupad(puzzle: &Puzzle) -> Result<String, &'static str> {
    Ok(format!("https://sudokupad.app/fpuzzles{}", utf8_percent_encode(&packed(puzzle)?, NON_ALPHANUMERIC)))
}

fn packed(puzzle: &Puzzle) -> Result<String, &'static str> {
    Ok(lz_str::compress_to_base64(fpuzzles::write(puzzle)?.as_str()))
}
