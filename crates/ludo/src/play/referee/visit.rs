//! The table is hosted elsewhere. Choices go there, and what comes back is published as a referee here would.

use std::{sync::Arc, time::Duration};

use bevy::prelude::*;
use ludo_net::{Client, Link};
use ludo_party::{ClientEvent, Denial, Disconnection, RemoteTable};
use ludo_rules::{Action, Colour};
use ludo_table::{Command, Countdown};

use super::{
    AnswerClock, CardPlayed, ChoiceMade, CurrentCompany, CurrentSeen, NewsArrived, Signalled, StoredTables, TurnClock,
};
use crate::{
    kit::{
        schedule::FrameSet,
        text::CurrentWords,
        wake::{Awake, SETTLING, Waker},
    },
    system::notices::Notice,
};

pub fn plugin(app: &mut App) {
    app.add_message::<Join>().add_systems(Update, join.run_if(on_message::<Join>).in_set(FrameSet::Gather));
    let is_visiting = || resource_exists::<Visit>;
    app.add_systems(
        Update,
        forward.run_if(is_visiting().and_then(resource_exists::<CurrentSeen>)).in_set(FrameSet::Play),
    );
    let publishers = (listen, count_down).chain().run_if(is_visiting());
    app.add_systems(Update, publishers.after(super::publish::clear).in_set(FrameSet::Publish));
}

/// Go to the table at this link.
#[derive(Message, Clone)]
pub struct Join(pub Link);

/// This window is a guest at another's table.
#[derive(Resource)]
pub struct Visit {
    pub link: Link,
    pub line: ConnectionState,
    /// The host's pictures and theme.
    pub mod_art: std::sync::Arc<ludo_look::mod_art::ModArt>,
    pub client: Client,
    clocks: Clocks,
}

/// The host's last word on the clocks.
#[derive(Default)]
struct Clocks {
    answers: Option<Countdown>,
    turn: Option<(Colour, Countdown)>,
    /// When that came, by the real clock.
    came: Duration,
}

/// How the connection stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ConnectionState {
    Calling,
    Open,
    /// For this cause. It is being tried again.
    Broken(String),
    Ended(Disconnection),
}

fn join(
    mut joins: MessageReader<Join>,
    stored: StoredTables,
    words: Res<CurrentWords>,
    waker: Res<Waker>,
    mut commands: Commands,
) -> Result {
    let Some(Join(link)) = joins.read().last().cloned() else { return Ok(()) };
    let waker = waker.clone();
    let client = Client::join(&link, &stored.location(), words.language(), Arc::new(move || waker.wake()))?;
    commands.insert_resource(Visit {
        link,
        line: ConnectionState::Calling,
        mod_art: default(),
        client,
        clocks: default(),
    });
    Ok(())
}

fn forward(
    mut cards: MessageReader<CardPlayed>,
    mut choices: MessageReader<ChoiceMade>,
    mut signals: MessageReader<Signalled>,
    visit: Res<Visit>,
    seen: Res<CurrentSeen>,
) {
    for signal in signals.read() {
        match signal.0 {
            Command::Wait(ticket, _) => visit.client.wait(ticket),
            Command::BedAll(ticket, _) => visit.client.bed_all(ticket),
            // Buzzers and looks are for a screen that is shared.
            _ => {}
        }
    }
    let cards = cards.read().map(|card| (card.ticket, Action::Play(card.play)));
    for (ticket, action) in cards.chain(choices.read().map(|choice| (choice.ticket, choice.action))) {
        // The rules may have changed with the ticket, and have no such card.
        if ludo_rules::Validate::is_valid(&action, &seen.rules) {
            visit.client.act(ticket, action, &seen.rules);
        }
    }
}

fn listen(
    mut visit: ResMut<Visit>,
    time: Res<Time<Real>>,
    mut company: ResMut<CurrentCompany>,
    mut published: MessageWriter<NewsArrived>,
    mut notices: MessageWriter<Notice>,
    mut commands: Commands,
) {
    const HEARD_IN_A_FRAME: usize = 256;
    for _ in 0..HEARD_IN_A_FRAME {
        match visit.client.hear() {
            Some(ClientEvent::Table(snapshot)) => {
                let RemoteTable { seen, news, countdown, timer, company: present, mod_art } = *snapshot;
                visit.mod_art = mod_art;
                visit.line = ConnectionState::Open;
                visit.clocks = Clocks { answers: countdown, turn: timer, came: time.elapsed() };
                company.set_if_neq(CurrentCompany(present));
                published.write_batch(news.into_iter().map(NewsArrived));
                commands.insert_resource(CurrentSeen(seen));
            }
            // A second click is no mistake worth a word.
            Some(ClientEvent::Denied { code, .. })
                if [Denial::Stale.code(), Denial::NotOffered.code()].contains(&&*code) => {}
            Some(ClientEvent::Denied { reason, .. }) => _ = notices.write(Notice::Text(reason)),
            Some(ClientEvent::Broken(cause)) => visit.line = ConnectionState::Broken(cause),
            Some(ClientEvent::Ended(ending)) => visit.line = ConnectionState::Ended(ending),
            None => return,
        }
    }
}

fn count_down(
    visit: Res<Visit>,
    time: Res<Time<Real>>,
    mut answer_clock: ResMut<AnswerClock>,
    mut turn_clock: ResMut<TurnClock>,
    mut awake: ResMut<Awake>,
) {
    let clocks = if visit.line == ConnectionState::Open { &visit.clocks } else { &Clocks::default() };
    let now = |countdown: Countdown| {
        let gone = if countdown.is_running { time.elapsed() - clocks.came } else { Duration::ZERO };
        Countdown { left: countdown.left.saturating_sub(gone), ..countdown }
    };
    if answer_clock.set_if_neq(AnswerClock(clocks.answers.map(now))) {
        awake.keep_for(SETTLING);
    }
    turn_clock.set_if_neq(TurnClock(clocks.turn.map(|(seat, countdown)| (seat, now(countdown)))));
    if let Some((_, countdown)) = turn_clock.filter(|(_, countdown)| countdown.is_running && !countdown.left.is_zero())
    {
        // It is shown in whole seconds.
        awake.wake_in(countdown.left.as_secs_f32().fract());
    }
}
