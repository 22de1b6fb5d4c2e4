//! A list with a move to a line may be a table, of which only some columns are the game.

use super::cells::{self, MOST_CELLS, Row};
use crate::{Board, notation::text::*, notation::word::*};

/// Each row's move number and squares. If every row has as many squares, none has been mistyped,
/// and the other cells can be skipped.
pub(crate) fn of_game<'a>(body: &'a str, board: &Board) -> Option<Vec<&'a str>> {
    let filled = body.lines().filter(|line| words(line).next().is_some());
    let lines = Vec::from_iter(filled.take(board.square_count() + 2));
    // A comma in brackets parts coordinates, not columns.
    let delimiter = cells::delimiter(&[lines.get(1)?.split('(').next()?]);
    let rows = cells::split(&lines, delimiter);
    let is_remark = |word| is_prose(word, board) && !is_one_of(word, FILLERS);
    let is_move = |cell: &&'a str| squares_in(cell).next().is_some() && !words(cell).any(is_remark);
    let moves = |row: &Row<'a>| Row::from_iter(row.iter().copied().filter(is_move));
    let (width, count) = (rows[1].len(), moves(&rows[1]).len());
    let denies = |cell: &&str| words(cell).any(|it| is_one_of(it, DENIALS));
    let is_even = |row: &Row| row.len() == width && !row.iter().any(denies);
    let fits = |row: &Row| is_even(row) || delimiter.is_some() && row.len() < MOST_CELLS;
    let is_alike = |row: &Row<'a>| fits(row) && moves(row).len() == count;
    let other = |row: &Row<'a>, x: usize| row.get(x).copied().filter(|cell| !is_move(cell));
    let number = |row: &Row<'a>, x| words(other(row, x)?).find(|word| is_number(word));
    // Move numbers that begin late or are out of order are kept, to be refused.
    let are_steps = |&x: &usize| {
        let values = rows.iter().map(|row| number(row, x)?.parse().ok());
        let mut values: Vec<u32> = Option::from_iter(values).unwrap_or_default();
        values.sort_unstable();
        !values.is_empty() && count_up(&values)
    };
    let is_table = (1..3).contains(&count) && (count + 1..MOST_CELLS).contains(&width);
    let steps = (is_table && rows.iter().all(is_alike)).then(|| (0..width).find(are_steps))?;
    let step = |row| steps.and_then(|x| number(row, x)).into_iter();
    let pieces = rows.iter().flat_map(|row| step(row).chain(moves(row)));
    Some(pieces.collect())
}
