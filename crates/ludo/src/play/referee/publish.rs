//! What leaves the referee: the table as this screen may see it, and the record, sealed, for the disk.

use bevy::{log::tracing, prelude::*};
use ludo_rules::Colour;
use ludo_table::{Briefing, Countdown, News, Record, Screen};

use super::{GameOnTable, NewsArrived, Visit};
use crate::{
    kit::{
        schedule::FrameSet,
        wake::{Awake, SETTLING},
    },
    system::storage::{SaveRequest, SealedRecord},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<AnswerClock>().init_resource::<TurnClock>().init_resource::<CurrentCompany>();
    let has_left = resource_removed::<GameOnTable>.or_eager(resource_removed::<Visit>);
    let systems = (clear.run_if(has_left), show.run_if(resource_exists::<GameOnTable>)).chain();
    app.add_systems(Update, systems.in_set(FrameSet::Publish));
    #[cfg(test)]
    app.add_systems(
        Update,
        check_that_no_change_is_missed
            .run_if(not(resource_exists::<super::Hosting>))
            .after(show)
            .in_set(FrameSet::Publish),
    );
}

/// The game on the table, as this screen may know it. Everything that is drawn reads this.
#[derive(Resource, Deref, PartialEq)]
pub struct CurrentSeen(pub(super) ludo_table::Seen);

/// The clock of the time for answers. It stands beside [`CurrentSeen`], which so changes only with the game.
#[derive(Resource, Default, Deref, PartialEq)]
pub struct AnswerClock(pub(super) Option<Countdown>);

/// The turn timer of a server's table, and whose it is.
#[derive(Resource, Default, Deref, PartialEq)]
pub struct TurnClock(pub(super) Option<(Colour, Countdown)>);

/// Who is at a table that has guests.
#[derive(Resource, Default, Deref, PartialEq)]
pub struct CurrentCompany(pub(super) ludo_party::Company);

/// What the coach may know of the game's past.
#[derive(Resource, Deref)]
pub struct CurrentBriefing(Briefing);

/// All of it is read under one lock, since the game may go on in another thread.
pub(super) fn show(
    mut game: ResMut<GameOnTable>,
    shown: Option<Res<CurrentSeen>>,
    mut clock: ResMut<AnswerClock>,
    mut company: ResMut<CurrentCompany>,
    mut published: MessageWriter<NewsArrived>,
    mut save_requests: MessageWriter<SaveRequest>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
    mut logged: Local<usize>,
) {
    let GameOnTable { driver, is_rearranged, published: revision } = &mut *game;
    let mut driver = driver.lock();
    let news = driver.take_news();
    let host = driver.host();
    clock.set_if_neq(AnswerClock(host.countdown()));
    if *is_rearranged || host.next_wake().is_some() || host.pending_chance().is_some() {
        awake.keep_for(SETTLING);
    }
    if revision.replace(driver.revision()) == Some(driver.revision()) {
        return;
    }

    company.set_if_neq(CurrentCompany(driver.company()));
    let seen = CurrentSeen(host.seen(Screen::Table));
    if shown.as_deref() != Some(&seen) {
        if !seen.is_lesson() {
            save_requests.write(SaveRequest::Progress(SealedRecord::new(host.record())));
        }
        commands.insert_resource(seen);
        commands.insert_resource(CurrentBriefing(driver.briefing()));
    }
    let has_jumped = *is_rearranged && news.iter().any(|news| matches!(news, News::Jumped(_)));
    let from = std::mem::replace(&mut *logged, host.record().len());
    if !has_jumped && tracing::enabled!(tracing::Level::DEBUG) {
        log_actions(host.record(), from);
    }
    published.write_batch(news.into_iter().map(NewsArrived));
}

/// Scripts that drive the window follow these lines.
fn log_actions(record: &Record, from: usize) {
    record.actions().skip(from).for_each(|action| debug!("applied {}", action.notation(record.rules())));
}

#[cfg(test)]
fn check_that_no_change_is_missed(game: If<Res<GameOnTable>>, shown: Option<Res<CurrentSeen>>) {
    assert_eq!(shown.map(|shown| shown.0.clone()), Some(game.lock().host().seen(Screen::Table)));
}

pub(super) fn clear(mut commands: Commands) {
    commands.insert_resource(AnswerClock::default());
    commands.insert_resource(TurnClock::default());
    commands.insert_resource(CurrentCompany::default());
    commands.remove_resource::<CurrentSeen>();
    commands.remove_resource::<CurrentBriefing>();
}
