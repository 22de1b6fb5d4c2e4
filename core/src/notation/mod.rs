//! Games as text: reading what people type, paste and save, and writing lists, grids and pictures.
//!
//! The reader never guesses. Text that could mean two games gets an error that names the place.

mod cut;
mod facts;
mod find;
mod line;
mod meaning;
mod read;
pub(crate) mod save;
mod stages;
mod svg;
mod text;
mod word;
mod write;

pub use meaning::{WrittenGame, numbers::Convention};
pub use read::*;
pub use svg::write_svg;
pub use write::{write_grid, write_list};
