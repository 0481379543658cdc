//! Computers in their seats. They think on the task pool, from their seat's view alone, while the
//! stage is still busy, and send the same messages as humans.

use bevy::{
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};
use ludo_rules::{Action, Colour};

use crate::{
    kit::{
        schedule::{Play, Step, Unsettled},
        settings::{Pace, Speed},
    },
    play::{
        referee::{Chooser, Sitting, Ticket},
        stage::stage_is_idle,
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Thoughts>();
    let systems = (start_thinking.run_if(resource_exists::<Sitting>), speak.run_if(stage_is_idle));
    app.add_systems(Play, systems.chain().in_set(Step::Decide));
}

/// The computers that are making up their minds about one decision.
#[derive(Resource, Default)]
struct Thoughts {
    ticket: Ticket,
    tasks: Vec<(Colour, Task<Option<Action>>)>,
}

fn start_thinking(sitting: Res<Sitting>, mut thoughts: ResMut<Thoughts>) {
    if thoughts.ticket == sitting.ticket() {
        return;
    }
    let think = |seat| {
        let (level, view) = (sitting.level(seat)?, sitting.view(seat));
        let (rules, seed) = (sitting.rules().clone(), sitting.computer_seed(seat));
        let is_due = view.decides() && sitting.is_live();
        let scripted = sitting.script_left().and_then(|_| sitting.actions(seat).first().copied());
        let thought = async move { scripted.or_else(|| level.choose(&rules, &view, seed)) };
        is_due.then(|| (seat, AsyncComputeTaskPool::get().spawn(thought)))
    };
    *thoughts = Thoughts { ticket: sitting.ticket(), tasks: Colour::ALL.into_iter().filter_map(think).collect() };
}

fn speak(mut thoughts: ResMut<Thoughts>, mut chooser: Chooser, mut unsettled: ResMut<Unsettled>, pace: Pace) {
    let ticket = thoughts.ticket;
    thoughts.tasks.retain_mut(|(seat, task)| {
        let ready = check_ready(task);
        if let Some(Some(action)) = ready {
            chooser.send(ticket, *seat, action);
        }
        ready.is_none()
    });
    // At instant speed a quick thought is worth waiting for, so that a frame holds many actions.
    if pace.speed() == Speed::Instant && !thoughts.tasks.is_empty() {
        unsettled.0 = true;
        std::thread::yield_now();
    }
}
