//! Grids of move numbers, top row first.

use crate::{Board, Square, notation::text::*, notation::word::*};

/// The moves in `rows`, and `board` with the holes and the end that they show.
pub(crate) fn read(rows: &[Vec<&str>], board: Board) -> OrFault<(Board, Vec<Square>)> {
    let texts = || rows.iter().rev().flatten().copied();
    let cells = || texts().zip(board.squares());
    let numbered = cells().filter_map(|(text, at)| Some((cell_number(text)?, at, text)));
    let mut numbered = Vec::from_iter(numbered);
    let mut marks = Vec::from_iter(texts().filter(|it| is_mark(it)));
    let blanks = texts().filter(|it| it.is_empty()).count();
    let holes = cells().filter_map(|(text, at)| text.starts_with('#').then_some(at));
    let board = board.clone().with_holes(holes)?;
    let count = board.square_count() as u32;
    numbered.sort_unstable_by_key(|&(number, _, text)| (number, text.as_ptr()));
    let zeros = numbered.partition_point(|cell| cell.0 == 0);
    let one = numbered.get(zeros).map(|cell| cell.1);
    let leads_on = one.map(|one| numbered[..zeros].iter().any(|it| it.1.is_leap_to(one)));
    let has_others = marks.len() + blanks > 0;
    // Where empty squares have another mark, a 0 that leads to move 1 may be a repeated start.
    let is_repeated = zeros == 2 && has_others && leads_on == Some(true);
    let is_start = zeros == 1 && (has_others || leads_on != Some(false)) || is_repeated;
    if zeros == 1 && !is_start && count == 100 && numbered[0].2 == "00" {
        numbered[0].0 = 100;
        numbered.rotate_left(1);
    } else if !is_start {
        marks.extend(numbered.drain(..zeros).map(|cell| cell.2));
    }
    // Empty squares of two kinds are a board and the holes in it, but which is which?
    if (1..marks.len()).contains(&blanks) || !is_start && (1..marks.len()).contains(&zeros) {
        return Err(fault!(TextUnclearHoles, marks[0]));
    }
    let (first, is_ahead) = (u32::from(!is_start), numbered.len() < count as usize);
    let end = numbered.pop_if(|cell| is_ahead && cell.0 == first + count - 1);
    let in_turn = |(&(number, square, text), due): (&(u32, Square, &str), u32)| match number {
        _ if number > due => Err(fault!(TextNumberMissing, text, due)),
        _ if number < due => Err(fault!(TextNumberRepeated, text)),
        _ => Ok(square),
    };
    let moves: Vec<_> = OrFault::from_iter(numbered.iter().zip(first..).map(in_turn))?;
    // A program's blank board may touch its tour, which a dotted export may not, or stand apart.
    let (width, height, played) = (board.width(), board.height(), moves.len());
    let half = |at: &Square| 2 * if width < height { at.y } else { at.x } / width.max(height);
    let is_tour = played == width.min(height).pow(2) as usize && !marks.contains(&".");
    let gap = |row: &[&str], x: usize| span(row[x - 1], row[x]).end - row[x - 1].len();
    let is_wide = || width > height && rows.iter().all(|it| gap(it, it.len() / 2) > gap(it, 1) + 2);
    let is_twin = blanks == 0 && played > 1 && (is_tour && marks.len() == played || is_wide());
    if is_twin && moves.iter().all(|at| half(at) == half(&moves[0])) {
        return Err(fault!(TextSeveralGames, numbered[0].2));
    }
    Ok((board.with_end(end.map(|cell| cell.1))?, moves))
}
