//! A server on loopback, and guests that speak to it as outside programs do.

mod client;
mod endings;
mod frozen;
mod fuzz;
mod guards;
mod lobby;
mod mishaps;
mod model;
mod protocol;
mod reactions;
mod relay;
mod restarts;
mod rig;
mod seats;
mod twins;
