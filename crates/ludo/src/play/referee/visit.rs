//! The table is hosted elsewhere. Choices go there, and what comes back is published as a referee here would.

use std::{sync::Arc, time::Duration};

use bevy::prelude::*;
use ludo_net::{Client, Denial, Ending, Heard, Link, Snapshot};
use ludo_rules::{Action, Colour};
use ludo_table::{Command, Countdown};

use super::{AnswerClock, CardPlayed, ChoiceMade, Company, Published, Seen, Signalled};
use crate::{
    kit::{
        schedule::Frame,
        text::Words,
        wake::{Awake, SETTLING, Waker},
    },
    system::{notices::Notice, storage::Home},
};

pub fn plugin(app: &mut App) {
    app.add_message::<Join>().add_systems(Update, join.run_if(on_message::<Join>).in_set(Frame::Gather));
    let is_visiting = || resource_exists::<Visit>;
    app.add_systems(Update, forward.run_if(is_visiting().and_then(resource_exists::<Seen>)).in_set(Frame::Play));
    let publishers = (listen, count_down).chain().run_if(is_visiting());
    app.add_systems(Update, publishers.after(super::publish::clear).in_set(Frame::Publish));
}

/// Go to the table at this link.
#[derive(Message, Clone)]
pub struct Join(pub Link);

/// This window is a guest at another's table.
#[derive(Resource)]
pub struct Visit {
    pub link: Link,
    pub line: Line,
    /// The host's pictures and theme.
    pub outfit: std::sync::Arc<ludo_look::outfit::Outfit>,
    client: Client,
    /// The host's last word on the clock, and when that came.
    countdown: Option<(Countdown, Duration)>,
}

/// How the connection stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Line {
    Calling,
    Open,
    /// For this cause. It is being tried again.
    Broken(String),
    Ended(Ending),
}

impl Visit {
    pub fn sit(&self, seat: Colour, name: &str) {
        self.client.sit(seat, name);
    }

    /// Sends the computer away that stands in.
    pub fn take_back(&self) {
        self.client.take_back();
    }

    pub fn ask_for_rematch(&self) {
        self.client.ask_for_rematch();
    }
}

fn join(
    mut joins: MessageReader<Join>,
    home: Res<Home>,
    words: Res<Words>,
    waker: Res<Waker>,
    mut commands: Commands,
) -> Result {
    let Some(Join(link)) = joins.read().last().cloned() else { return Ok(()) };
    let waker = waker.clone();
    let client = Client::join(&link, &home, words.language(), Arc::new(move || waker.wake()))?;
    commands.insert_resource(Visit { link, line: Line::Calling, outfit: default(), client, countdown: None });
    Ok(())
}

fn forward(
    mut cards: MessageReader<CardPlayed>,
    mut choices: MessageReader<ChoiceMade>,
    mut signals: MessageReader<Signalled>,
    visit: Res<Visit>,
    seen: Res<Seen>,
) {
    for signal in signals.read() {
        // Buzzers and looks are for a screen that is shared.
        if let Command::Wait(ticket, _) = signal.0 {
            visit.client.wait(ticket);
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
    mut company: ResMut<Company>,
    mut published: MessageWriter<Published>,
    mut notices: MessageWriter<Notice>,
    mut commands: Commands,
) {
    const HEARD_IN_A_FRAME: usize = 256;
    for _ in 0..HEARD_IN_A_FRAME {
        match visit.client.hear() {
            Some(Heard::Table(snapshot)) => {
                let Snapshot { seen, news, countdown, company: present, outfit } = *snapshot;
                visit.outfit = outfit;
                (visit.line, visit.countdown) = (Line::Open, countdown.map(|countdown| (countdown, time.elapsed())));
                company.set_if_neq(Company(present));
                published.write_batch(news.into_iter().map(Published));
                commands.insert_resource(Seen(seen));
            }
            // A second click is no mistake worth a word.
            Some(Heard::Denied { code, .. }) if [Denial::Stale.code(), Denial::NotOffered.code()].contains(&&*code) => {
            }
            Some(Heard::Denied { reason, .. }) => _ = notices.write(Notice::Text(reason)),
            Some(Heard::Broken(cause)) => (visit.line, visit.countdown) = (Line::Broken(cause), None),
            Some(Heard::Ended(ending)) => (visit.line, visit.countdown) = (Line::Ended(ending), None),
            None => return,
        }
    }
}

fn count_down(visit: Res<Visit>, time: Res<Time<Real>>, mut clock: ResMut<AnswerClock>, mut awake: ResMut<Awake>) {
    let now = visit.countdown.map(|(countdown, came)| {
        let gone = if countdown.is_running { time.elapsed() - came } else { Duration::ZERO };
        Countdown { left: countdown.left.saturating_sub(gone), ..countdown }
    });
    if clock.set_if_neq(AnswerClock(now)) {
        awake.keep_for(SETTLING);
    }
}
