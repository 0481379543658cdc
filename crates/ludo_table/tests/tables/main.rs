//! Whole tables of several screens, played by a made-up clock.

mod answers;
mod buzzers;
mod exposure;
mod guests;
mod help;
mod occasions;
mod pace;
mod rig;
mod teams;
mod thoughts;
mod turn_length;
mod twins;
mod world;
