//! The live board of the title screen: computers play there, in silence and without a referee.

use std::{collections::VecDeque, sync::Arc};

use bevy::{prelude::*, window::WindowEvent};
use ludo_ai::{Dice, Level};
use ludo_rules::{Decider, Event, Game, RuleSet};

use crate::{
    kit::{
        schedule::{AppState, FrameSet},
        settings::Settings,
        wake::Awake,
    },
    play::stage::{Cue, NewBoard, TRAVEL_SHARE},
};

const POSITION: &str =
    "red yard T3 T21 goal / green yard yard T16 T35 / yellow yard T9 T29 L3 / blue yard T12 T42 goal / turn red";
/// With nobody at the machine for this long, the board comes to rest.
const ATTENTION_SECONDS: f64 = 40.0;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(AppState::Title), begin);
    app.add_systems(
        Update,
        play.run_if(in_state(AppState::Title).and_then(resource_exists::<Demo>)).in_set(FrameSet::Ask),
    );
}

#[derive(Resource)]
struct Demo {
    rules: Arc<RuleSet>,
    game: Game,
    dice: Dice,
    to_show: VecDeque<Event>,
    next_at: f64,
    watched_at: f64,
}

fn begin(mut new_boards: MessageWriter<NewBoard>, time: Res<Time<Real>>, mut commands: Commands) {
    let rules = Arc::new(RuleSet::classic());
    let game = Game::parse(POSITION, &rules).expect("the position is one of classic Ludo");
    new_boards.write(NewBoard { rules: rules.clone(), table: *game.table() });
    let now = time.elapsed_secs_f64();
    commands.insert_resource(Demo {
        rules,
        game,
        dice: Dice::new(rand::random()),
        to_show: default(),
        next_at: now + 0.8,
        watched_at: now,
    });
}

fn play(
    mut demo: ResMut<Demo>,
    mut events: MessageReader<WindowEvent>,
    time: Res<Time<Real>>,
    clock: Res<Time<Virtual>>,
    settings: Res<Settings>,
    mut cues: MessageWriter<Cue>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    let now = time.elapsed_secs_f64();
    if events.read().count() > 0 {
        demo.watched_at = now;
    }
    if now > demo.watched_at + ATTENTION_SECONDS || settings.reduced_motion || clock.is_paused() {
        return;
    }
    awake.keep_for(0.0);
    if now < demo.next_at {
        return;
    }
    let Demo { rules, game, dice, to_show, next_at, .. } = &mut *demo;
    while to_show.is_empty() {
        let action = match game.decider() {
            Decider::Player(seat) => Level::Medium.choose(rules, &game.view(rules, seat), rand::random()),
            _ => dice.decide(rules, game),
        };
        let Some(action) = action else { return commands.run_system_cached(begin) };
        let mut events = Vec::new();
        game.apply_offered(rules, action, &mut events);
        to_show.extend(events.into_iter().filter(|event| {
            matches!(event, Event::TurnBegan { .. } | Event::Moved { .. } | Event::Hit { .. } | Event::SentHome { .. })
        }));
    }
    if let Some(event) = to_show.pop_front() {
        let seconds = ludo_table::usual_seconds(event) * 1.25;
        let held = if matches!(to_show.front(), Some(Event::Hit { .. })) { TRAVEL_SHARE } else { 1.0 };
        *next_at = now + f64::from(seconds * held) + if to_show.is_empty() { 0.5 } else { 0.0 };
        cues.write(Cue { event, seconds, rehearsed: false });
    }
}
