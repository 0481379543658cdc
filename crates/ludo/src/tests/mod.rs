//! The plugins that play a game, tested with no window.

mod answers;
mod devices;
mod guests;
mod input;
mod layers;
mod lessons;
mod monkey;
mod referee;
mod rig;
mod settings;
mod wording;
mod world;
