//! Computers in their seats. They think on the task pool while the last action is still being shown, and
//! send the same messages as humans.

use std::sync::Arc;

use bevy::{
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};
use ludo_ai::Trained;
use ludo_rules::{Action, Colour, RuleSet};
use ludo_table::{Speed, Ticket};

use super::referee::{Chooser, ThoughtDue};
use crate::{
    kit::{
        schedule::{Play, PlaySet, Unsettled},
        settings::Pace,
        wake::{Awake, SETTLING},
    },
    system::{
        notices::Notice,
        storage::{Extras, Keeping},
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Thoughts>().add_systems(Play, (start_thinking, speak).chain().in_set(PlaySet::Decide));
    app.init_resource::<Learned>().add_systems(PostUpdate, forget_training);
}

/// The computers that are making up their minds.
#[derive(Resource, Default)]
struct Thoughts(Vec<(Ticket, Colour, Task<Action>)>);

/// What has been trained for the rules of the last thought. It is looked for once in a game.
#[derive(Resource, Default)]
struct Learned(Option<(Arc<RuleSet>, Option<Arc<Trained>>)>);

/// A computer may have been trained since the last game, whose rules the next can share.
fn forget_training(mut keeping: MessageReader<Keeping>, mut learned: ResMut<Learned>) {
    if keeping.read().filter(|it| !matches!(it, Keeping::Progress(_))).count() > 0 {
        learned.0 = None;
    }
}

fn start_thinking(
    mut due: ResMut<Messages<ThoughtDue>>,
    mut thoughts: ResMut<Thoughts>,
    extras: Option<Res<Extras>>,
    mut notices: MessageWriter<Notice>,
    mut learned: ResMut<Learned>,
) {
    for ThoughtDue(mut thought) in due.drain() {
        learned.0.take_if(|(rules, _)| !Arc::ptr_eq(rules, &thought.rules));
        let (_, trained) = learned.0.get_or_insert_with(|| {
            let trained = extras.as_ref().map_or(Ok(None), |extras| extras.trained(&thought.rules));
            let trained = trained.map_err(|note| notices.write(Notice::Untrained(note)));
            (thought.rules.clone(), trained.ok().flatten().map(Arc::new))
        });
        thought.trained.clone_from(trained);
        let (ticket, seat) = (thought.ticket, thought.seat);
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
