//! The parts of a host. Each owns its state, and none knows the host or another part.

mod answer_time;
mod audience;
mod buzzers;
mod computers;
mod log;
mod looks;
mod stage;
mod timeline;

pub(super) use self::{
    answer_time::AnswerTime,
    audience::Audience,
    buzzers::{Buzzers, Tap},
    computers::Computers,
    log::Log,
    looks::{Grip, Looks},
    stage::Stage,
    timeline::Timeline,
};
