//! Rewrites typography, escapes and markup as plain text. Every character keeps its index, so that
//! a fault's place is true of what the user has.

use jsonc_parser::{Scanner, tokens::Token};
use regex_lite::Captures;

use crate::{Error, notation::text::*, notation::word::*};

/// Rewriting is slow. This much holds a table of 300×300.
const MOST_MARKED_UP_BYTES: usize = 2 << 20;
/// Commands whose arguments stay, those whose arguments go, a row's spacing, and braces.
static LATEX: Pattern = pattern!(
    r"\\((text|math)\w*|left.|right.|\W)|\\\w*(\{([^{}&]|\{[^{}]*})*}|\[[\w.!]*])*|\[\d+\D\D]|[{}$]"
);
/// Comments that cannot give the start, annotations, the result, and tags that look like squares.
static PGN: Pattern = pattern!(
    r"\b([\s!?]*\{[^{}]*})+|\{[^{}\d]*}|\$\d+|\s(1-0|0-1|1/2-1/2)\s*$|\[(site|eco) [^\[\]]*]"
);
/// A row's label, a declaration, an array's shape and type, and the place of a `dbg!`.
static PRINTED: Pattern = pattern!(
    r"(?m)^ *row \d+:|^ *[a-z][\w :;\[\]]*] =|vec!|, shape=\[.*|dtype=[\w.]+|\[[\w/.]+\.rs:[\d:]+]"
);
/// Cells in wrappers: R's labels, Rust's options, and a row whose every cell has brackets.
static WRAPPED: Pattern =
    pattern!(r"(?m)(^## +)?\[(,\d+|\d+,)]|some\(\d+\)|^ *(\[ *[\d.*_-]+ *] ?){3,}$");

pub(crate) fn plain_text(source: &str) -> Result<String, Error> {
    // No notes are so long, and the later stages would take seconds over nothing but letters.
    let is_idle = |c: char| c.is_alphabetic() || "\"' \n".contains(c);
    let has_cells = words(sample(source)).any(|it| is_one_of(it, NO_VALUE));
    if sample(source) != source && sample(source).chars().all(is_idle) && !has_cells {
        return Err(refusal!(TextNoGame));
    }
    let text = String::from_iter(without_escapes(source).chars().map(plain_character));
    if sample(&text).contains('&') && sample(&text).contains(r"\\") {
        let rows = text.replace(r"\\", "\n ").replace(r"\cdot", ".    ");
        return blanked(rows, &LATEX, "");
    }
    let is_pgn = sample(&text).contains("[FEN \"") || text.starts_with("[Event \"");
    let text = blanked(text, if is_pgn { &PGN } else { &PRINTED }, "")?;
    blanked(text, &WRAPPED, "0123456789.*_-")
}

/// Overwrites each match with spaces, but for the characters that are `kept`.
fn blanked(text: String, markup: &Pattern, kept: &str) -> Result<String, Error> {
    if !markup.is_match(sample(&text)) {
        return Ok(text);
    }
    within(MOST_MARKED_UP_BYTES, &text)?;
    let overwrite = |found: &Captures| found[0].replace(|c| !kept.contains(c), " ");
    Ok(markup.replace_all(&text, overwrite).into())
}

fn plain_character(c: char) -> char {
    match c {
        '\0'..='\x7f' => c,
        '\u{2010}'..='\u{2015}' | '−' => '-',
        '‘'..='„' => '\'',
        '│' | '┃' | '║' | '¦' => '|',
        '─'..='╿' => '+',
        '·' | '•' | '…' | '⋅' | '∙' | '。' => '.',
        '，' | '、' | '；' => ',',
        '×' => 'x',
        '➔'..='➾' | '→' | '↦' | '↪' | '⇒' | '⇛' | '⇝' | '⇢' | '⇨' => '>',
        '⟶' | '⟹' | '⟼' | '⭢' | '⮕' | '»' | '›' | '▶' | '▸' | '►' => '>',
        // Chat apps and web pages leave invisible marks in copied text.
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' => ' ',
        _ if c.is_whitespace() => ' ',
        _ => c,
    }
}

/// Decodes each JSON string. A vertical tab marks each line end that was an escape.
fn without_escapes(mut rest: &str) -> String {
    let opens_json = |line: &str| line.trim_start().starts_with(['{', '[', '"']);
    let is_escaped = rest.contains('\\') && sample(rest).lines().any(opens_json);
    let mut text = String::new();
    while let Some(at) = rest.find('"').filter(|_| is_escaped)
        && let mut scanner = Scanner::new(&rest[at..], &Default::default())
        && let Ok(Some(Token::String(string))) = scanner.scan()
    {
        let (literal, tail) = rest[at..].split_at(scanner.token_end());
        let string = string.replace(|c| c < ' ' && c != '\n' || c == '"' || c == '\\', " ");
        let string = string.replace('\n', "\x0b\n");
        let padding = " ".repeat(literal.chars().count() - string.chars().count() - 2);
        text.extend([&rest[..=at], &string, &padding, "\""]);
        rest = tail;
    }
    text + rest
}
