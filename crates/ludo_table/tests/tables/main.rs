//! Whole tables of several screens, played by a made-up clock.

mod answers;
mod buzzers;
mod exposure;
mod guests;
mod pace;
mod rig;
mod teams;
mod thoughts;
mod twins;
mod world;
