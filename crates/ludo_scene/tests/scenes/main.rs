//! Scenes of random games of every shipped rule set, on every kind of screen, and of a few chosen positions.

mod covering;
mod games;
mod picking;
mod positions;
mod previews;
