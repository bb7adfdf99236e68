//! Makes a line plain: ASCII for whatever looks like a digit, a blank, an empty cell or a border.

use std::borrow::Cow;

/// What forums, chats and web pages wrap a grid in.
const MARKUP: [&str; 5] = ["[code]", "[/code]", "[CODE]", "[/CODE]", "```"];
const HTML_TAGS: [&str; 13] =
    ["pre", "code", "br", "p", "b", "div", "span", "ul", "li", "table", "tbody", "tr", "td"];

/// The zeros of the Arabic, Persian, Devanagari, Bengali and Thai digits, which NFKC leaves alone.
const ZEROS: [char; 5] = ['\u{660}', '\u{6f0}', '\u{966}', '\u{9e6}', '\u{e50}'];

/// Line ends other than CR and LF come back as LF.
pub fn line(bytes: &[u8]) -> Cow<'_, str> {
    let mut line = String::from_utf8_lossy(bytes);
    // No early exit, so that the compiler can look at many bytes at once.
    let unusual = |byte: &u8| !(b' '..=b'~').contains(byte) || matches!(byte, b'[' | b'<' | b'`' | b'\\');
    if !bytes.iter().fold(false, |any, byte| any | unusual(byte)) {
        return line;
    }
    line = nfkc(&line).chars().filter_map(plain).collect();
    for markup in MARKUP {
        if line.contains(markup) {
            line = line.replace(markup, "").into();
        }
    }
    if is_bracketed_cells(&line) {
        line = line.replace("[ ]", "[.]").replace("[]", "[.]").into();
    }
    without_tags(&line).replace("\\r\\n", " ").replace("\\n", " ").into()
}

#[cfg(not(all(target_arch = "wasm32", target_os = "unknown")))]
fn nfkc(line: &str) -> String {
    unicode_normalization::UnicodeNormalization::nfkc(line).collect()
}

/// JavaScript has the tables already, so a browser need not download them.
#[cfg(all(target_arch = "wasm32", target_os = "unknown"))]
fn nfkc(line: &str) -> String {
    js_sys::JsString::from(line).normalize("NFKC").into()
}

/// `[5][3][ ][ ]`, but not `int[][] board = new int[][]`.
fn is_bracketed_cells(line: &str) -> bool {
    let is_cell = |piece: &str| piece.split_once(']').is_some_and(|(cell, _)| cell.len() <= 2);
    line.matches('[').count() >= 4 && !line.contains(['=', '{', ',']) && line.split('[').skip(1).all(is_cell)
}

/// The end of a table's cell becomes a comma, so that an empty one still counts.
fn without_tags(line: &str) -> String {
    let mut pieces = line.split('<');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    let is_known = |tag: &str| {
        let name = tag.trim_matches('/').split(' ').next().unwrap_or_default();
        HTML_TAGS.iter().any(|known| known.eq_ignore_ascii_case(name))
    };
    for piece in pieces {
        text.extend(match piece.split_once('>') {
            Some((tag, rest)) if tag.eq_ignore_ascii_case("/td") => [",", rest],
            Some((tag, rest)) if is_known(tag) => ["", rest],
            _ => ["<", piece],
        });
    }
    text
}

fn plain(character: char) -> Option<char> {
    Some(match character {
        '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        // Invisible: end of file, soft hyphen, joiners, direction marks, the parts of an emoji key.
        '\u{1a}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' => {
            return None;
        }
        '\u{feff}' | '\u{fe0e}' | '\u{fe0f}' | '\u{20e3}' => return None,
        '│' | '┃' | '║' | '╎' | '╏' | '┆' | '┇' | '┊' | '┋' | '¦' | '∣' | '‖' => '|',
        '─'..='╿' => '=',
        '‐'..='―' | '−' => '-',
        '·' | '•' | '∙' | '⋅' | '・' | '。' | '∘' | '☐' | '␣' | '░' | '×' | '⬛' | '⬜' | '■'..='◿' => {
            '.'
        }
        '‘' | '’' | '“' | '”' => '"',
        '、' => ',',
        '〇' => '0',
        _ => ZEROS
            .iter()
            .find_map(|&zero| char::from_digit(u32::from(character).checked_sub(zero.into())?, 10))
            .unwrap_or(character),
    })
}

/// The part of a line that may be cells: without the code around a list or a comment after it,
/// and with a program's words for "empty" and its decimal points made plain.
pub fn without_code(line: &str) -> Cow<'_, str> {
    if line.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.') {
        return line.into();
    }
    let mut line = [" # ", "// "].iter().fold(line, |line, mark| match line.split_once(mark) {
        Some((cells, comment)) if comment.contains(char::is_alphabetic) => cells,
        _ => line,
    });
    if let Some((name, value)) = line.split_once('=')
        && name.contains(char::is_alphabetic)
        && !name.trim_end().ends_with("dtype")
        && value.trim_start().starts_with(|first: char| first.is_alphabetic() || "[{(\"'".contains(first))
    {
        line = value
            .trim_start()
            .trim_start_matches(|character: char| character.is_alphabetic() || character == '_');
    }
    if let (Some(open), Some(close)) = (line.find(['[', '{']), line.rfind([']', '}'])) {
        let (before, after) = (line[..open].trim_end(), &line[close + 1..]);
        let is_call = before.ends_with(['(', '!']) || before == "new int";
        let is_tail = after.contains("dtype") || !after.contains(char::is_alphanumeric);
        let start = if is_call && open < close { open } else { 0 };
        let end = if is_tail { close + 1 } else { line.len() };
        line = &line[start..end];
    }
    plain_numbers(line).map_or(line.into(), Cow::Owned)
}

/// Rewrites a list such as `5.0, nan, -1, None`, if all of the line is one.
fn plain_numbers(line: &str) -> Option<String> {
    let parts_words = |character: char| character.is_whitespace() || ",;|[]{}()\"'".contains(character);
    let is_null = |word: &str| {
        ["none", "null", "nil", "nan", "na", "n/a", "-1", "-1.", "-1.0"]
            .iter()
            .any(|null| null.eq_ignore_ascii_case(word))
    };
    let words = || line.split(parts_words).filter(|word| !word.is_empty());
    let decimal = |word: &str| {
        let number: f64 = word.parse().ok().filter(|_| matches!(word.find('.'), Some(1 | 2)))?;
        (number.fract() == 0.0 && (0.0..100.0).contains(&number)).then_some(number as u8)
    };
    // A data frame puts a whole number before each row.
    let has_index = words().count() == 10 && words().next().is_some_and(|word| word.parse::<u8>().is_ok());
    let all_decimal =
        words().skip(usize::from(has_index)).all(|word| is_null(word) || decimal(word).is_some())
            && line.matches(parts_words).count() >= 3;
    if !(all_decimal || words().any(is_null) && words().all(|word| is_null(word) || word.len() <= 2)) {
        return None;
    }
    let plain = |piece: &str| {
        let word = piece.trim_end_matches(parts_words);
        match decimal(word).filter(|_| all_decimal) {
            _ if is_null(word) => format!(".{}", &piece[word.len()..]),
            Some(number) => format!("{number}{}", &piece[word.len()..]),
            None => piece.to_owned(),
        }
    };
    Some(line.split_inclusive(parts_words).map(plain).collect())
}
