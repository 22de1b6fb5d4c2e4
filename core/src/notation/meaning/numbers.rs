//! Number pairs and indices, which name squares by a convention that only the user can state.

use crate::{Board, Message, Square, notation::text::*, notation::word::*};

/// A dash after a number only joins. A word that denies a move is kept too, to be refused.
static NUMBER: Pattern =
    pattern!(r"(\B-)?\d+(\.\d+)?|\b(not|undo|undone|rejected|holes?|blocked|backtrack\w*)\b");

/// One way to read number pairs, such as `(2, 1)`, or indices, such as `17`. Without one they are
/// refused, with the code `text_bare_numbers`.
///
/// ```
/// use knights_tour_core::{Convention, read_game_with, write_list};
///
/// let game = read_game_with("(0, 0) (2, 1)", None, Convention::from_id("row-col-0-top"))?;
/// assert_eq!(write_list(game.moves), "a8 b6");
/// # Ok::<(), knights_tour_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Convention(&'static str);

/// Each id says the order, the first number, and the corner on the left that has it.
const IDS: &str = "row-col-0-top row-col-1-top row-col-0-bottom row-col-1-bottom \
                   col-row-0-top col-row-1-top col-row-0-bottom col-row-1-bottom \
                   index-0-top index-1-top index-0-bottom index-1-bottom";

impl Convention {
    /// Every choice. Later releases may add more.
    pub fn all() -> impl Iterator<Item = Self> {
        IDS.split(' ').map(Self)
    }

    /// The choice with this [`id`](Self::id).
    pub fn from_id(id: &str) -> Option<Self> {
        Self::all().find(|convention| convention.0 == id)
    }

    /// A name that never changes, such as `row-col-0-top` or `index-1-bottom`.
    pub fn id(self) -> &'static str {
        self.0
    }

    /// Words for a menu, such as "Row, then column, from 0 at the top left".
    pub fn title(self) -> Message {
        let (first, top) = self.origin();
        match self.0.split('-').next() {
            Some("row") => say!(NumbersRowFirst, first, top).into(),
            Some("col") => say!(NumbersColumnFirst, first, top).into(),
            _ => say!(NumbersIndex, first, top).into(),
        }
    }

    fn origin(self) -> (i32, bool) {
        (self.0.contains('1').into(), self.0.ends_with("top"))
    }

    /// `None` if the numbers are too few, or off the board.
    fn square(self, cells: &[&str], board: &Board) -> Option<Square> {
        let ((first, top), width) = (self.origin(), board.width());
        let number = |at: usize| Some(i32::try_from(cell_number(cells.get(at)?)?).ok()? - first);
        let (row, x) = match &self.0[..3] {
            "row" => (number(0)?, number(1)?),
            "col" => (number(1)?, number(0)?),
            _ => (number(0)? / width, number(0)? % width),
        };
        let y = if top { board.height() - 1 - row } else { row };
        Some(Square::new(x, y)).filter(|&square| board.in_bounds(square))
    }
}

pub(crate) fn read(body: &str, board: &Board, convention: Convention) -> OrFault<Vec<Square>> {
    let (width, height) = (board.width(), board.height());
    let arity = 2 - usize::from(convention.0.starts_with("index"));
    let cells = NUMBER.find_iter(body).take(5 * board.square_count() + 10);
    let mut cells = Vec::from_iter(cells.map(|it| it.as_str()));
    // Move numbers count up, before or after each move, and so break the punctuation's rhythm.
    let gap = |at: usize| body[span(body, cells[at]).end..span(body, cells[at + 1]).start].trim();
    let is_uneven = cells.len() > arity + 1 && gap(0) != gap(arity);
    let are_steps = |&(first, period): &(usize, usize)| {
        let steps = cells.iter().skip(first).step_by(period);
        let steps: Option<Vec<u32>> = steps.map(|cell| cell_number(cell)).collect();
        cells.len() % period == 0 && steps.is_some_and(|it| it[0] < 2 && count_up(&it))
    };
    let layouts = [(0, arity + 1), (arity, arity + 1), (0, 2 * arity + 1)];
    if let Some((first, period)) = layouts.into_iter().find(|it| is_uneven && are_steps(it)) {
        let kept = (0..cells.len()).filter(|at| at % period != first);
        cells = kept.map(|at| cells[at]).collect();
    }
    let place = |cells: &[&str]| {
        let written = &body[span(body, cells[0]).start..span(body, cells[cells.len() - 1]).end];
        let square = convention.square(cells, board);
        square.ok_or_else(|| fault!(TextNumbersOffBoard, written, width, height))
    };
    let mut moves = OrFault::<Vec<_>>::from_iter(cells.chunks(arity).map(place))?;
    // From–to pairs, and a start that is also given by itself, name a square twice.
    moves.dedup();
    Ok(moves)
}
