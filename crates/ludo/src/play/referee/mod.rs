//! The only systems that hold the `Driver`, and so the only ones that change the game. They apply the
//! rules in reaction to messages, and publish what this screen may know.

mod guests;
mod messages;
mod publish;
mod requests;
mod stored;
mod visit;

use std::time::Duration;

use bevy::prelude::*;
pub use guests::{HostingInfo, HostingRequest};
use ludo_net::SharedDriver;
use ludo_rules::Action;
use ludo_table::{Command, Refusal};
pub use messages::{
    CardDrawn, CardPlayed, ChanceDue, ChoiceMade, Chooser, DiceRolled, NewsArrived, RefereeRequest, Signalled,
    ThoughtDue,
};
pub use publish::{AnswerClock, CurrentBriefing, CurrentCompany, CurrentSeen, TurnClock};
pub use stored::StoredTables;
pub use visit::{ConnectionState, Join, Visit};

use self::guests::Hosting;
use crate::kit::schedule::{FrameSet, PlaySchedule, PlaySet, Unsettled};

pub fn plugin(app: &mut App) {
    app.add_plugins((messages::plugin, requests::plugin, publish::plugin));
    app.add_plugins((guests::plugin, stored::plugin, visit::plugin));
    // With guests, a task keeps the time, the dice and the computers going, also while no frame is drawn.
    let has_no_guests = || not(resource_exists::<Hosting>);
    let pass_time = pass_time.run_if(is_under_way.and_then(has_no_guests()));
    app.add_systems(Update, pass_time.after(FrameSet::Arrange).before(FrameSet::Play));
    let referee = (apply_chance, apply_choices, apply_signals, go_on.run_if(has_no_guests())).chain();
    app.add_systems(PlaySchedule, referee.run_if(is_under_way).in_set(PlaySet::Referee));
}

/// The game on the table, secrets and all. No other plugin can name this type.
#[derive(Resource, Deref)]
struct GameOnTable {
    #[deref]
    driver: SharedDriver,
    /// Nothing is played in the frame of an order, so that what it brought is seen as it is.
    is_rearranged: bool,
    /// The driver's revision that was last published.
    published: Option<u64>,
}

fn is_under_way(game: Option<Res<GameOnTable>>) -> bool {
    game.is_some_and(|game| !game.is_rearranged)
}

/// The host has its own reasons to stand still, so it gets the time that the game's clock would have run.
fn pass_time(game: Res<GameOnTable>, real: Res<Time<Real>>, clock: Res<Time<Virtual>>) {
    game.lock().pass_time(real.delta().min(clock.max_delta()));
}

fn apply_chance(mut rolls: MessageReader<DiceRolled>, mut draws: MessageReader<CardDrawn>, game: Res<GameOnTable>) {
    let rolls = rolls.read().map(|roll| (roll.ticket, Action::Die(roll.face)));
    for (ticket, action) in rolls.chain(draws.read().map(|draw| (draw.ticket, Action::Card(draw.card)))) {
        log_refusal(action, game.lock().chance(ticket, action));
    }
}

fn apply_choices(mut cards: MessageReader<CardPlayed>, mut choices: MessageReader<ChoiceMade>, game: Res<GameOnTable>) {
    let cards = cards.read().map(|card| (card.ticket, card.seat, Action::Play(card.play)));
    let choices = choices.read().map(|choice| (choice.ticket, choice.seat, choice.action));
    for (ticket, seat, action) in cards.chain(choices) {
        let mut driver = game.lock();
        let outcome = if driver.host().record().seats().humans().contains(seat) {
            driver.command(Command::Choose(ticket, seat, action))
        } else {
            driver.computer_chose(ticket, seat, action)
        };
        log_refusal(action, outcome);
    }
}

fn apply_signals(mut signals: MessageReader<Signalled>, game: Res<GameOnTable>) {
    for &Signalled(command) in signals.read() {
        log_refusal(command, game.lock().command(command));
    }
}

/// Takes the steps that have become due, and hands out the work that the next decision needs.
fn go_on(
    game: Res<GameOnTable>,
    mut chance: MessageWriter<ChanceDue>,
    mut thoughts: MessageWriter<ThoughtDue>,
    mut unsettled: ResMut<Unsettled>,
) {
    let mut driver = game.lock();
    driver.pass_time(Duration::ZERO);
    if let Some(pending_chance) = driver.host().pending_chance() {
        chance.write(ChanceDue(pending_chance));
        unsettled.0 = true;
    }
    for thought in driver.take_thoughts() {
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
pub fn record(world: &World) -> ludo_table::Record {
    world.resource::<GameOnTable>().lock().host().record().clone()
}
