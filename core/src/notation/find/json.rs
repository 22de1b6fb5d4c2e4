//! An object around a game. To the later stages, an array's brackets and commas are punctuation.

use jsonc_parser::{Scanner, tokens::Token};

use crate::notation::{facts::Facts, line::is_title, text::*, word::*};

const MOST_MEMBERS: usize = 30;

/// The game inside an object, whose other members are notes. `None` if it is no such object.
pub(crate) fn game<'a>(text: &'a str, facts: &mut Facts<'a>) -> Option<OrFault<&'a str>> {
    let (titles, object) = text.split_at(sample(text).find('{').unwrap_or(0));
    let is_note = |it: &str| is_title(it, &facts.board) || unquoted(it).is_empty();
    let members = titles.lines().all(is_note).then(|| members(object))??;
    let is_game = |&(key, value): &(&str, &str)| {
        let is_long = value.starts_with('[') || squares_in(value).nth(2).is_some();
        is_long && !is_one_of(key, "holes size start end") || key == "moves" && value.contains('"')
    };
    let game = members.iter().position(is_game)?;
    titles.lines().for_each(|title| facts.hear(title));
    for (index, member @ &(key, value)) in members.iter().enumerate() {
        let is_skipped = is_one_of(value, "null none") || is_one_of(key, "id version");
        let is_of_board = is_one_of(key, "width height size board closed holes tour");
        match value.starts_with(['"', '\'']) {
            _ if index == game || is_skipped || facts.take(key, value) => {}
            true if !is_of_board && !is_game(member) => facts.hear(value),
            _ => return Some(Err(fault!(TextJsonKey, key))),
        }
    }
    Some(Ok(members[game].1))
}

/// The keys and raw values of an object, as JSON, JavaScript or Python prints it.
fn members(object: &str) -> Option<Vec<(&str, &str)>> {
    let object = Some(unquoted(object)).filter(|it| it.starts_with('{') && it.ends_with('}'))?;
    // Each of Python's spellings, and a decoded line end, becomes JSON of the same length.
    let python = ["None", "True", "False", "nan", "(", ")", "\x0b\n"].into_iter();
    let spellings = python.zip(["null", "true", "false", "NaN", "[", "]", "  "]);
    let json = spellings.fold(object.to_string(), |it, (from, to)| it.replace(from, to));
    let mut scanner = Scanner::new(&json, &Default::default());
    scanner.scan().ok()?;
    let (mut members, mut depth, mut start) = (Vec::new(), 1, 1);
    while depth > 0 && members.len() <= MOST_MEMBERS {
        let token = scanner.scan().ok()??;
        depth += i32::from(matches!(token, Token::OpenBrace | Token::OpenBracket));
        depth -= i32::from(matches!(token, Token::CloseBrace | Token::CloseBracket));
        if depth == 0 || depth == 1 && token == Token::Comma {
            let member = object[start..scanner.token_start()].split_once(':');
            members.extend(member.map(|(key, value)| (unquoted(key), value.trim())));
            start = scanner.token_end();
        }
    }
    (start == object.len()).then_some(members)
}
