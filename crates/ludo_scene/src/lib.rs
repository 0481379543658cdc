//! What a screen shows of a table, and what a touch on it means. The window and the phone's page only draw and
//! animate what is decided here.
//!
//! - [`Shown`] follows the news, and so knows where the pieces are on screen while the game has run ahead.
//! - A [`ChoiceSet`] is what can be chosen next, on the path of [`Spot`]s that leads to an action.
//! - A [`Scene`] is made from those two and a [`Seen`](ludo_table::Seen): pawns, marks, faces, the chain of answers,
//!   and what a point picks.
//! - [`Captions`] and [`tip`] put it into words.
//!
//! A *point of the board* is in cells from its top left. A *point of the picture* is what a
//! [`Lens`](ludo_look::lens::Lens) makes of one.

mod bounds;
mod captions;
mod chain;
mod chain_place;
mod choices;
mod faces;
mod framing;
mod marks;
mod path;
mod pawn;
mod picking;
mod scene;
mod shown;
mod signs;
mod spot;
mod tips;

pub use bounds::Bounds;
pub use captions::{Captions, button_label, harm_caption, harm_warning, outcome_text, pick_request};
pub use chain::{Chain, Matter};
pub use chain_place::ChainPlace;
pub use choices::{Choice, ChoiceSet, Intent};
pub use framing::Framing;
pub use marks::{Mark, preview};
pub use path::{hinted_spots, path};
pub use pawn::{Attention, Pawn, Posture, TOPPLED_LEAN};
pub use picking::{Picked, square_bounds};
pub use scene::{Scene, SceneSources};
pub use shown::{PawnId, Shown, ShownPiece};
pub use signs::Sign;
pub use spot::{Button, Spot, in_hand_order};
pub use tips::{
    hazard_note, hazard_places, lock_note, no_target_note, piece_description, special_squares, square_note, tip,
    whereabouts,
};
