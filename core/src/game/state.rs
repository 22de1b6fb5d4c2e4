//! A game's state, and the few ways in which it changes as a whole.

use super::adviser::{Adviser, Occasion};
use super::line::Line;
use super::search::Request;
use super::stage::Stage;
use crate::settings::PuzzleTitle;
use crate::{Board, Error, Mistake, Square};

/// One player's game, with its history, coach, playback, review and new-game draft.
///
/// An action that [`View::can`](super::View::can) does not enable does nothing.
#[derive(Clone, Debug)]
pub struct Game {
    pub(super) line: Line,
    /// How many moves were given, which the player cannot take back.
    pub(super) given: usize,
    pub(super) puzzle: Option<PuzzleTitle>,
    pub(super) stage: Stage,
    pub(super) adviser: Adviser,
}

impl Game {
    /// A game on this board, with no start chosen and the coach off.
    pub fn new(board: Board) -> Self {
        Self {
            line: Line::new(board),
            given: 0,
            puzzle: None,
            stage: Stage::Play,
            adviser: Adviser::new(),
        }
    }

    /// Replaces the game with an empty one on this board. The coach and the budget stay.
    pub fn new_game(&mut self, board: Board) {
        self.begin(Line::new(board), 0, None);
    }

    /// Replaces the game with one whose first moves are given, and cannot be taken back. The
    /// coach and the budget stay, and if a move is illegal so does everything else.
    pub fn start_from(&mut self, board: Board, given: &[Square]) -> Result<(), Error> {
        let line = Line::replay(board, given.iter().copied())?;
        self.begin(line, given.len(), None);
        Ok(())
    }

    /// Leaves the playback, the review or the draft. The game is as the player left it.
    pub fn back_to_game(&mut self) {
        match self.stage {
            Stage::Play => {}
            Stage::Draft(_) => self.show_position(Stage::Play),
            Stage::Playback(_) | Stage::Review(_) => self.show(Stage::Play),
        }
    }

    pub(super) fn begin(&mut self, line: Line, given: usize, puzzle: Option<PuzzleTitle>) {
        (self.line, self.given, self.puzzle) = (line, given, puzzle);
        self.moved();
    }

    /// Call after any change to the player's line.
    pub(super) fn moved(&mut self) {
        self.stage = Stage::Play;
        self.adviser.line_changed();
    }

    /// Shows another position, of which nothing is known yet.
    pub(super) fn show_position(&mut self, stage: Stage) {
        self.stage = stage;
        self.adviser.position_changed();
    }

    /// Shows another side of the same position.
    pub(super) fn show(&mut self, stage: Stage) {
        self.stage = stage;
        self.adviser.stage_changed();
    }

    /// The board and moves that are on screen.
    pub(super) fn shown(&self) -> &Line {
        match &self.stage {
            Stage::Play => &self.line,
            Stage::Draft(line) | Stage::Playback(line) => line,
            Stage::Review(walkthrough) => walkthrough.line(),
        }
    }

    pub(super) fn is_playing(&self) -> bool {
        matches!(self.stage, Stage::Play)
    }

    /// The board that the player chose. A puzzle's is not one, so the chessboard stands in.
    pub(super) fn own_board(&self) -> Board {
        match &self.stage {
            Stage::Draft(draft) => draft.board().clone(),
            _ if self.puzzle.is_some() || self.given > 0 => Board::default(),
            _ => self.line.board().clone(),
        }
    }

    /// The mistake under review, unless nothing could have been played in its place.
    pub(super) fn mistake_to_retry(&self) -> Option<&Mistake> {
        let Stage::Review(walkthrough) = &self.stage else {
            return None;
        };
        let mistake = walkthrough.mistake();
        mistake.filter(|mistake| mistake.can_be_retried(self.given))
    }

    pub(super) fn due(&self) -> Option<Request> {
        self.adviser.due(match self.stage {
            Stage::Play => Occasion::Play {
                line: &self.line,
                given: self.given,
            },
            Stage::Draft(_) => Occasion::Draft,
            Stage::Playback(_) | Stage::Review(_) => Occasion::Watching,
        })
    }
}

/// A game on the chessboard.
impl Default for Game {
    fn default() -> Self {
        Self::new(Board::default())
    }
}
