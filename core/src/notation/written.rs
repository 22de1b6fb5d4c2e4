//! A game as it was read, and any other board of which it looks like a finished tour.

use super::text::say;
use crate::{Board, Message, Square};

/// A legal game that was read from text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WrittenGame {
    /// The board that the moves are on.
    pub board: Board,
    /// The squares visited, the start first.
    pub moves: Vec<Square>,
    /// Another board, smaller or with more holes, of which the moves look like a finished tour.
    pub filled: Option<Board>,
    /// Says so, to be shown beside any verdict on the game.
    pub note: Option<Message>,
}

pub(super) fn game(board: Board, moves: Vec<Square>, filled: Option<Board>) -> WrittenGame {
    let note = filled.as_ref().map(|filled| {
        let (width, height, holes) = (filled.width(), filled.height(), filled.holes());
        match filled.is_plain() {
            true => say!(FillsSmallerBoard, width, height).into(),
            false => say!(FillsHoledBoard, width, height, holes).into(),
        }
    });
    WrittenGame {
        board,
        moves,
        filled,
        note,
    }
}

/// The moves' bounding box, with its unvisited squares as holes, if it looks designed.
///
/// Every game fills some board with holes. So they must be symmetric, or be few on a board that was
/// `drawn`, where the writer may have had no other mark for a hole.
pub(super) fn filled(read: &Board, moves: &[Square], named: bool, drawn: bool) -> Option<Board> {
    let visited = read.visit(moves).ok()?;
    let width = moves.iter().map(|square| square.x + 1).max()?;
    let height = moves.iter().map(|square| square.y + 1).max()?;
    let (whole, area) = (Board::new(width, height).ok()?, (width * height) as usize);
    let is_hole = |at: Square| whole.contains(at) && !visited.contains(at);
    let holes = Vec::from_iter(whole.squares().filter(|&at| is_hole(at)));
    let is_symmetric = |way| holes.iter().all(|&at| is_hole(whole.mirrored(at, way)));
    let is_designed = (1..8).any(is_symmetric) || drawn && holes.len() <= area / 4;
    // The 3×3 ring is the least shape with a tour.
    let is_tour = (8.max(area / 3)..read.square_count()).contains(&moves.len());
    let may_be = !named || (width, height) == (read.width(), read.height());
    let filled = whole.with_closed(read.is_closed()).with_holes(holes).ok();
    filled.filter(|_| is_designed && is_tour && may_be)
}
