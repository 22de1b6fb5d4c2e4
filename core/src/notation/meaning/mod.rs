//! The last stage: turns cells into moves, and holds the notes against them.

pub(super) mod grid;
pub(super) mod list;
pub(super) mod numbers;

use super::{WrittenGame, facts::*, text::*, word::*, written};
use crate::{Board, Square};

/// A FEN position with a knight alone: the empty files before it, and the ranks below.
static FEN: Pattern = pattern!(r"^(?:\d+/)*(\d*)n\d*((?:/\d+)*)(?: |$)");

/// The game on the facts' board, with what else they state. A grid that is `drawn` marks no holes.
pub(super) fn game(mut moves: Vec<Square>, facts: Facts, drawn: bool) -> OrFault<WrittenGame> {
    let start = facts.fen.map(fen_start).transpose()?.or(facts.start);
    moves.splice(..0, start.filter(|start| moves.first() != Some(start)));
    // An end that the moves have just reached only says where they stop.
    let end = facts.end.filter(|end| moves.last() != Some(end));
    let (end, closed) = (end.or(facts.board.end()), facts.board.is_closed());
    let board = facts.board.with_end(end)?.with_holes(facts.holes)?;
    let fills = |moves: &[Square]| written::filled(&board, moves, facts.is_named, drawn);
    // A finished closed tour may name its start again.
    let is_tour = |it: &[Square]| it.len() == board.square_count() || fills(it).is_some();
    let is_loop = moves.len() > 3 && moves.first() == moves.last() && is_tour(&moves[1..]);
    let returns = is_loop && moves[0].is_leap_to(moves[1]);
    moves.truncate(moves.len() - usize::from(returns));
    check_squares(&board, &moves, &facts.notes)?;
    let (filled, closed) = (fills(&moves), returns || facts.closed.unwrap_or(closed));
    Ok(written::game(board.with_closed(closed), moves, filled))
}

fn fen_start(fen: &str) -> OrFault<Square> {
    let found = FEN.captures(fen).ok_or_else(|| fault!(TextFen, fen))?;
    let y = found[2].matches('/').count() as i32;
    Ok(Square::new(found[1].parse().unwrap_or(0), y))
}

/// Refuses a note that speaks of another board than the one read.
pub(super) fn check_size(board: &Board, facts: &Facts, is_lettered: bool) -> OrFault<()> {
    let (width, height) = (board.width(), board.height());
    let fits = [[width, height], [height, width], [width * height; 2]];
    let check = |&note: &&str| match size_in(note).filter(|size| !fits.contains(size)) {
        Some([x, y]) if is_lettered && x >= width && y >= height => Err(fault!(TextCropped, note)),
        Some(_) if !facts.is_named => Err(fault!(TextTitleSize, note, width, height)),
        _ => Ok(()),
    };
    facts.notes.iter().try_for_each(check)
}

/// Refuses an illegal game, and a note that may hold a move or a game of its own.
fn check_squares(board: &Board, moves: &[Square], notes: &[&str]) -> OrFault<()> {
    let visited = board.visit(moves)?;
    let is_known = |at| board.contains(at) && (visited.contains(at) || board.end() == Some(at));
    for &note in notes {
        let mut names = squares_in(note).filter(|word| !is_prose(word, board));
        let named = Vec::from_iter(names.clone().map_while(|name| square(name, board)));
        let is_game = named.len() > 2 && named.is_sorted_by(|from, to| from.is_leap_to(*to));
        if is_game && !moves.windows(named.len()).any(|played| played == named) {
            return Err(fault!(TextSeveralGames, note));
        } else if let Some(name) = names.find(|name| !square(name, board).is_some_and(is_known)) {
            return Err(fault!(TextMoveOrNote, name));
        }
    }
    Ok(())
}
