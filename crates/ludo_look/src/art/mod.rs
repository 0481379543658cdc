//! Every picture, as SVG text and as pixels. On the board, a cell is 100 units of a picture.

mod board;
mod die;
mod die_finish;
mod face;
mod image;
mod marks;
mod material;
mod pawn;
mod photo;
mod picture;
mod portrait;
mod raster;
mod rule_figure;
mod silhouette;
mod svg;
mod svg_markup;
mod tabletop;
#[cfg(test)]
mod tests;
mod untrusted_svg;

pub use board::{BoardLook, PRISON_SIDE};
pub use die::{DIE_FRAMES, DiePose};
pub use face::Mood;
pub use image::Image;
pub use pawn::{PAWN_MIDDLE, PAWN_SIDE};
pub(crate) use photo::Photo;
pub use picture::{Picture, emblem};
pub use portrait::{Avatar, Character};
pub use raster::Pixels;
pub use rule_figure::{FigureHome, RuleFigure};
pub use silhouette::Silhouette;
pub use tabletop::Tabletop;
