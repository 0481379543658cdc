//! Computers in their seats. They think on the task pool while the last action is still being shown, and
//! send the same messages as humans.

use bevy::{
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};
use ludo_rules::{Action, Colour};
use ludo_table::{Speed, Ticket};

use super::referee::{Chooser, ThoughtDue};
use crate::kit::{
    schedule::{PlaySchedule, PlaySet, Unsettled},
    settings::Pace,
    wake::{Awake, SETTLING},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Thoughts>().add_systems(PlaySchedule, (start_thinking, speak).chain().in_set(PlaySet::Decide));
}

/// The computers that are making up their minds.
#[derive(Resource, Default)]
struct Thoughts(Vec<(Ticket, Colour, Task<Action>)>);

fn start_thinking(mut due: ResMut<Messages<ThoughtDue>>, mut thoughts: ResMut<Thoughts>) {
    for ThoughtDue(thought) in due.drain() {
        let ticket = thought.ticket;
        let seat = thought.seat;
        thoughts.0.retain(|&(earlier, ..)| earlier == ticket);
        thoughts.0.push((ticket, seat, AsyncComputeTaskPool::get().spawn(async move { thought.think() })));
    }
}

fn speak(
    mut thoughts: ResMut<Thoughts>,
    mut chooser: Chooser,
    mut unsettled: ResMut<Unsettled>,
    mut awake: ResMut<Awake>,
    pace: Pace,
) {
    thoughts.0.retain_mut(|(ticket, seat, task)| {
        let Some(action) = check_ready(task) else { return true };
        chooser.send(*ticket, *seat, action);
        false
    });
    if thoughts.0.is_empty() {
        return;
    }
    awake.keep_for(SETTLING);
    // At instant speed a quick thought is worth waiting for, so that a frame holds many actions.
    if pace.speed() == Speed::Instant {
        unsettled.0 = true;
        std::thread::yield_now();
    }
}
