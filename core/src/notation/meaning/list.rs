//! Lists of squares, plain or as from–to pairs, among move numbers and words.

use crate::{Board, Square, notation::text::*, notation::word::*};

/// What programs print after the last square.
const LAST_WORDS: &str = "end done stop stuck finish finished";
/// More words than this to a move are no remarks on it.
const MOST_WORDS: usize = 64;

/// The squares in `pieces` of `body`. It stops at too many for the board, as one is then illegal.
pub(crate) fn read(body: &str, pieces: &[&str], board: &Board) -> OrFault<Vec<Square>> {
    let (mut squares, mut numbers, mut skipped) = (Vec::new(), Vec::new(), Vec::new());
    // The knight's letter and the pronoun are words only where they cannot be a file.
    let is_letter = |word| word == "N" && board.width() < 14 || word == "I" && board.width() < 9;
    let is_filler = |word| is_one_of(word, FILLERS) || is_letter(word);
    let hides_move = |word| is_one_of(word, DENIALS) || squares_in(word).next().is_some();
    let is_skipped = |word| is_filler(word) || is_prose(word, board) && !hides_move(word);
    for token in pieces.iter().flat_map(|piece| tokens(piece)) {
        let number = squares.len() + 1;
        let has_room = skipped.len() < MOST_WORDS * number;
        match square(token, board).filter(|_| !is_prose(token, board)) {
            _ if number > 2 * board.square_count() + 4 || numbers.len() > number => break,
            _ if is_number(token) => numbers.push((token, squares.len())),
            Some(square) => squares.push((square, token)),
            _ if is_skipped(token) && has_room => skipped.push((token, number)),
            _ => return Err(fault!(TextNotASquare, token, number)),
        }
    }
    // Prose has several words. One alone is more likely a slip, and a filler wants its square.
    let is_slip = |&&(word, number): &&(&str, _)| match skipped.iter().all(|it| is_filler(it.0)) {
        _ if squares.is_empty() => true,
        true => number > squares.len() && words(body).last() == Some(word),
        false => skipped.len() == 1 && !is_one_of(word, LAST_WORDS),
    };
    match skipped.last().filter(is_slip) {
        Some(_) if squares.is_empty() && skipped.len() > 1 => Err(refusal!(TextNoGame).into()),
        Some(&(word, number)) => Err(fault!(TextNotASquare, word, number)),
        None => check_numbers(body, &numbers, squares.len()).and_then(|()| unpaired(body, squares)),
    }
}

/// Each name, number or other word. Digits end one, so that "c3a4" is two squares.
fn tokens(text: &str) -> impl Iterator<Item = &str> {
    let is_separator = |c: char| c.is_whitespace() || "->\"'`,;:.|/\\()[]{}=~*#_+&♘♞".contains(c);
    let goes_on = |a: &u8, b: &u8| !b"0123456789!?".contains(a) || !b.is_ascii_alphabetic();
    let runs = text.split(is_separator).map(str::as_bytes);
    let tokens = runs.flat_map(move |run| run.chunk_by(goes_on).flat_map(str::from_utf8));
    // A square may carry a chess annotation.
    tokens.map(|it| it.trim_end_matches(|c| "!?".contains(c) && has_square(it)))
}

/// A number may be a square that lost its file, so numbers are skipped only if they run in order.
/// Each comes with the count of the squares before it.
fn check_numbers(body: &str, numbers: &[(&str, usize)], squares: usize) -> OrFault<()> {
    let mut last: Option<(usize, usize)> = None;
    for &(text, at) in numbers {
        let value = text.parse().unwrap_or(usize::MAX);
        // Numbers count either the groups of squares that they head, or the squares.
        let is_due = |(last, from)| at > from && [last + 1, last + at - from].contains(&value);
        if !last.map_or(value <= 1 && at <= 1, is_due) {
            return Err(fault!(TextStrayNumber, text));
        }
        last = Some((value, at));
    }
    let is_marked = |it: &str| body[span(body, it).end..].starts_with(['.', ')', ':']);
    let are_after = matches!(numbers, [(_, 1), _, ..]) && numbers.len() == squares;
    let is_loose = |it: &&(&str, usize)| it.1 == squares || numbers.len() == 1 && !is_marked(it.0);
    let stray = numbers.last().filter(|it| is_loose(it) && !are_after);
    stray.map_or(Ok(()), |(text, _)| Err(fault!(TextStrayNumber, text)))
}

/// The moves of a list that may be from–to pairs, each of which must begin where the last ended.
fn unpaired(body: &str, mut squares: Vec<(Square, &str)>) -> OrFault<Vec<Square>> {
    let same = |a: usize, b: usize| b < squares.len() && squares[a].0 == squares[b].0;
    let gap = |at: usize| &body[span(body, squares[at - 1].1).end..span(body, squares[at].1).start];
    // A lone start may stand before the first pair, and a table's "to" before its "from".
    let (first, is_swapped) = (usize::from(same(0, 1)), same(0, 3) && gap(1) != gap(2));
    // With nothing to set two pairs apart, "a1 c2 c2 e3" is a square typed twice.
    let are_apart = || gap(first + 1) != gap(first + 2) || same(first + 3, first + 4);
    let are_pairs = squares.len() > first + 3 && same(first + 1, first + 2) && are_apart();
    if is_swapped {
        squares.chunks_mut(2).for_each(|pair| pair.reverse());
    }
    let mut moves: Vec<Square> = Vec::new();
    for (index, &(square, name)) in squares.iter().enumerate() {
        let is_from = (are_pairs || is_swapped) && index % 2 == first;
        match moves.last().copied().filter(|_| is_from) {
            Some(knight) if knight != square => return Err(fault!(TextBrokenPair, name, knight)),
            Some(_) if index + 1 == squares.len() => return Err(fault!(TextHalfPair, name)),
            Some(_) => {}
            None => moves.push(square),
        }
    }
    Ok(moves)
}
