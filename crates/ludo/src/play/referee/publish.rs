//! What leaves the referee: the table as this screen may see it, and the record, sealed, for the disk.

use bevy::{log::tracing, prelude::*};
use ludo_rules::PerColour;
use ludo_table::{Briefing, Countdown, Screen};

use super::{Hosting, Published, Reception, Visit};
use crate::{
    kit::theme::Outfit,
    kit::{
        schedule::Frame,
        wake::{Awake, SETTLING},
    },
    system::storage::{Keeping, People, Sealed},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<AnswerClock>().init_resource::<Company>().init_resource::<People>().init_resource::<Outfit>();
    let show = show.run_if(resource_exists_and_changed::<Hosting>);
    let publishers =
        (count_down, show, tell, keep, stay_awake, log_actions.run_if(|| tracing::enabled!(tracing::Level::DEBUG)));
    let has_left = resource_removed::<Hosting>.or_eager(resource_removed::<Visit>);
    let systems = (clear.run_if(has_left), publishers.chain().run_if(resource_exists::<Hosting>)).chain();
    app.add_systems(Update, systems.in_set(Frame::Publish));
    #[cfg(test)]
    app.add_systems(Update, check_that_no_change_is_missed.after(keep).in_set(Frame::Publish));
}

/// The game on the table, as this screen may know it. Everything that is drawn reads this.
#[derive(Resource, Deref, PartialEq)]
pub struct Seen(pub(super) ludo_table::Seen);

/// The clock of the open window for answers. It stands beside [`Seen`], which so changes only with the game.
#[derive(Resource, Default, Deref, PartialEq)]
pub struct AnswerClock(pub(super) Option<Countdown>);

/// Which seats are played from guests' screens, and who of them is awake.
#[derive(Resource, Default, Deref, PartialEq)]
pub struct Company(pub(super) ludo_net::Company);

/// What the coach may know of the game's past.
#[derive(Resource, Deref)]
pub struct Briefed(Briefing);

fn count_down(host: Res<Hosting>, mut clock: ResMut<AnswerClock>) {
    clock.set_if_neq(AnswerClock(host.countdown()));
}

fn show(host: Res<Hosting>, shown: Option<Res<Seen>>, mut commands: Commands) {
    let seen = Seen(host.seen(Screen::Table));
    if shown.as_deref() != Some(&seen) {
        commands.insert_resource(seen);
        commands.insert_resource(Briefed(host.briefing()));
    }
}

#[cfg(test)]
fn check_that_no_change_is_missed(host: If<Res<Hosting>>, shown: Option<Res<Seen>>) {
    assert_eq!(shown.map(|shown| shown.0.clone()), Some(host.seen(Screen::Table)));
}

pub(super) fn tell(
    mut host: ResMut<Hosting>,
    reception: Option<ResMut<Reception>>,
    people: Res<People>,
    outfit: Res<Outfit>,
    mut published: MessageWriter<Published>,
) {
    let news = host.bypass_change_detection().take_news();
    let has_changed = |reception: &ResMut<Reception>| {
        reception.is_changed() || host.is_changed() || people.is_changed() || outfit.is_changed()
    };
    if let Some(mut reception) = reception.filter(has_changed) {
        if reception.is_added() || outfit.is_changed() {
            reception.set_attire(std::sync::Arc::new(ludo_net::Attire::new(&outfit)));
        }
        reception.set_faces(PerColour::from_fn(|colour| people.face(host.record().seats(), colour)));
        reception.announce(&host, &news);
    }
    published.write_batch(news.for_screen(Screen::Table).map(Published));
}

fn keep(host: Res<Hosting>, seen: Res<Seen>, mut keeping: MessageWriter<Keeping>) {
    if seen.is_changed() && !seen.is_lesson() {
        keeping.write(Keeping::Progress(Sealed::new(host.record())));
    }
}

fn stay_awake(host: Res<Hosting>, mut awake: ResMut<Awake>) {
    if host.is_rearranged || host.next_wake().is_some() || host.fate().is_some() {
        awake.keep_for(SETTLING);
    }
}

/// Scripts that drive the window follow these lines.
fn log_actions(host: Res<Hosting>, mut logged: Local<usize>) {
    let record = host.record();
    let from = if host.is_rearranged { record.len() } else { *logged };
    if from < record.len() {
        record.actions().skip(from).for_each(|action| debug!("applied {}", action.notation(record.rules())));
    }
    *logged = record.len();
}

pub(super) fn clear(mut clock: ResMut<AnswerClock>, mut company: ResMut<Company>, mut commands: Commands) {
    (*clock, *company) = default();
    commands.remove_resource::<Seen>();
    commands.remove_resource::<Briefed>();
}
