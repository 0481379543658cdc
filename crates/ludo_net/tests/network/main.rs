//! A server on loopback, and guests that speak to it as outside programs do.

mod client;
mod fuzz;
mod guards;
mod lobby;
mod mishaps;
mod protocol;
mod relay;
mod restarts;
mod rig;
mod twins;
