//! The only systems that hold the `Host`, and so the only ones that change the game. They apply the
//! rules in reaction to messages, and publish what this screen may know.

mod guests;
mod messages;
mod publish;
mod requests;
mod visit;

use std::time::Duration;

use bevy::prelude::*;
pub use guests::{Invitation, Invited, resume};
use ludo_rules::Action;
use ludo_table::{Command, Host, Refusal, Screen};
pub use messages::{
    CardDrawn, CardPlayed, ChanceDue, ChoiceMade, Chooser, DiceRolled, Published, Request, Signalled, ThoughtDue,
};
pub use publish::{AnswerClock, Briefed, Company, Seen};
pub use visit::{Join, Line, Visit};

use self::guests::Reception;
use crate::kit::schedule::{Frame, Play, PlaySet, Unsettled};

pub fn plugin(app: &mut App) {
    app.add_plugins((messages::plugin, requests::plugin, publish::plugin, guests::plugin, visit::plugin));
    app.add_systems(Update, pass_time.run_if(is_under_way).after(Frame::Arrange).before(Frame::Play));
    let referee = (apply_chance, apply_choices, apply_signals, go_on).chain();
    app.add_systems(Play, referee.run_if(is_under_way).in_set(PlaySet::Referee));
}

/// The game on the table, secrets and all. No other plugin can name this type.
#[derive(Resource, Deref, DerefMut)]
struct Hosting {
    #[deref]
    host: Host,
    /// Nothing is played in the frame of an order, so that what it brought is seen as it is.
    is_rearranged: bool,
}

/// Most ticks change nothing that is seen, and so do not count as a change.
fn tick(host: &mut ResMut<Hosting>, elapsed: Duration) {
    if host.next_wake().is_some_and(|wake| wake <= elapsed) {
        host.set_changed();
    }
    host.bypass_change_detection().tick(elapsed);
}

fn is_under_way(hosting: Option<Res<Hosting>>) -> bool {
    hosting.is_some_and(|hosting| !hosting.is_rearranged)
}

/// The host has its own reasons to stand still, so it gets the time that the game's clock would have run.
fn pass_time(
    mut host: ResMut<Hosting>,
    real: Res<Time<Real>>,
    clock: Res<Time<Virtual>>,
    reception: Option<Res<Reception>>,
    mut was_held: Local<bool>,
) {
    let is_held = reception.is_some_and(|reception| reception.hold(&host).is_some());
    if std::mem::replace(&mut *was_held, is_held) != is_held {
        host.set_changed();
    }
    if !is_held {
        tick(&mut host, real.delta().min(clock.max_delta()));
    }
}

fn apply_chance(mut rolls: MessageReader<DiceRolled>, mut draws: MessageReader<CardDrawn>, mut host: ResMut<Hosting>) {
    let rolls = rolls.read().map(|roll| (roll.ticket, Action::Die(roll.face)));
    for (ticket, action) in rolls.chain(draws.read().map(|draw| (draw.ticket, Action::Card(draw.card)))) {
        log_refusal(action, host.chance(ticket, action));
    }
}

fn apply_choices(
    mut cards: MessageReader<CardPlayed>,
    mut choices: MessageReader<ChoiceMade>,
    mut host: ResMut<Hosting>,
) {
    let cards = cards.read().map(|card| (card.ticket, card.seat, Action::Play(card.play)));
    let choices = choices.read().map(|choice| (choice.ticket, choice.seat, choice.action));
    for (ticket, seat, action) in cards.chain(choices) {
        let outcome = if host.record().seats().humans().contains(seat) {
            host.command(Screen::Table, Command::Choose(ticket, seat, action))
        } else {
            host.computer_chose(ticket, seat, action)
        };
        log_refusal(action, outcome);
    }
}

fn apply_signals(mut signals: MessageReader<Signalled>, mut host: ResMut<Hosting>) {
    for &Signalled(command) in signals.read() {
        log_refusal(command, host.command(Screen::Table, command));
    }
}

/// Takes the steps that have become due, and hands out the work that the next decision needs.
fn go_on(
    mut host: ResMut<Hosting>,
    mut chance: MessageWriter<ChanceDue>,
    mut thoughts: MessageWriter<ThoughtDue>,
    mut unsettled: ResMut<Unsettled>,
) {
    tick(&mut host, Duration::ZERO);
    if let Some(fate) = host.fate() {
        chance.write(ChanceDue(fate));
        unsettled.0 = true;
    }
    for thought in host.bypass_change_detection().take_thoughts() {
        thoughts.write(ThoughtDue(thought));
        unsettled.0 = true;
    }
}

fn log_refusal(what: impl std::fmt::Debug, outcome: Result<(), Refusal>) {
    if let Err(reason) = outcome {
        debug!("refused {what:?}: {reason}");
    }
}

/// Tests may know what no screen does.
#[cfg(test)]
pub fn record(world: &World) -> &ludo_store::Record {
    world.resource::<Hosting>().record()
}
