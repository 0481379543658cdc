//! Turns the table's news into the cues that board, hand, seats and sound follow, and runs their clock.

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};
use ludo_rules::{Colour, Event, RuleSet, Table};
pub use ludo_table::TRAVEL_SHARE;
use ludo_table::{News, Reaction, Remark, TimedEvent};

use super::referee::{CurrentSeen, NewsArrived};
use crate::kit::{
    schedule::FrameSet,
    settings::Settings,
    wake::{Awake, SETTLING},
};

pub fn plugin(app: &mut App) {
    app.add_message::<Cue>().add_message::<NewBoard>().add_message::<Jumped>();
    app.add_message::<Remarked>().add_message::<Buzzed>().add_message::<Reacted>();
    app.add_systems(Update, (give_cues.run_if(resource_exists::<CurrentSeen>), freeze).in_set(FrameSet::Stage));
}

/// How long after a cue its sparks may still be falling.
const AFTERGLOW: f32 = 1.6;

/// An event begins to be shown.
#[derive(Message, Clone, Copy, Debug)]
pub struct Cue {
    pub event: Event,
    /// How long its animation lasts.
    pub seconds: f32,
    /// It is a move that has been shown already, while it waited for answers.
    pub rehearsed: bool,
}

/// The board must show this at once: a game that has jumped, or a menu's preview.
#[derive(Message, Clone, Debug)]
pub struct NewBoard {
    pub rules: Arc<RuleSet>,
    pub table: Table,
}

/// The game on the table is another, or at another point: whatever follows it must catch up at once.
#[derive(Message, Clone, Copy, Debug)]
pub struct Jumped;

/// Something has happened around the game, such as a bluff.
#[derive(Message, Clone, Copy, Debug)]
pub struct Remarked(pub Remark);

/// A human's buzzer sounds.
#[derive(Message, Clone, Copy, Debug)]
pub struct Buzzed(pub Colour);

/// Somebody with a phone laughs, groans or claps.
#[derive(Message, Clone, Copy, Debug)]
pub struct Reacted(pub Colour, pub Reaction);

/// A run condition: there is a game, and all of it has been shown.
pub fn stage_is_idle(seen: Option<Res<CurrentSeen>>) -> bool {
    seen.is_some_and(|seen| seen.showing.is_idle)
}

#[derive(SystemParam)]
struct NewsWriters<'w> {
    cues: MessageWriter<'w, Cue>,
    new_boards: MessageWriter<'w, NewBoard>,
    jumps: MessageWriter<'w, Jumped>,
    remarks: MessageWriter<'w, Remarked>,
    buzzes: MessageWriter<'w, Buzzed>,
    reactions: MessageWriter<'w, Reacted>,
}

fn give_cues(
    mut published: MessageReader<NewsArrived>,
    seen: Res<CurrentSeen>,
    settings: Res<Settings>,
    mut writers: NewsWriters,
    mut awake: ResMut<Awake>,
) {
    let news: Vec<News> = published.read().map(|news| news.0).collect();
    // What came before a jump has no board left to be shown on.
    let first = news.iter().rposition(|news| matches!(news, News::Jumped(_))).unwrap_or(0);
    for &news in &news[first..] {
        awake.keep_for(SETTLING);
        match news {
            News::Jumped(table) => {
                writers.jumps.write(Jumped);
                writers.new_boards.write(NewBoard { rules: seen.rules.clone(), table });
            }
            News::Happened(TimedEvent { event, seconds, rehearsed }) => {
                writers.cues.write(Cue { event, seconds, rehearsed });
                awake.keep_for(seconds + AFTERGLOW);
            }
            News::Remarked(remark) => _ = writers.remarks.write(Remarked(remark)),
            News::Buzzed(colour) => _ = writers.buzzes.write(Buzzed(colour)),
            News::Reacted(colour, reaction) if settings.reactions => {
                _ = writers.reactions.write(Reacted(colour, reaction))
            }
            News::Reacted(..) => {}
        }
    }
}

/// Animations stand still when the table does: under a menu, for a buzzer, or for a look at a hand.
fn freeze(mut time: ResMut<Time<Virtual>>, seen: Option<Res<CurrentSeen>>) {
    if seen.is_some_and(|seen| seen.is_paused || seen.held_by.is_some()) {
        time.pause();
    } else {
        time.unpause();
    }
}
