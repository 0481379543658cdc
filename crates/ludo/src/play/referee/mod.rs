//! The only systems that change the game. They apply messages through `ludo_rules`, turn away those
//! that are stale or from the wrong seat, and publish what happened.

mod messages;
mod sitting;

use bevy::prelude::*;
use ludo_rules::{Action, Colour, Decider, Event, PerColour};
pub use messages::*;
pub use sitting::{Replay, Secrecy, Sitting, Told};

use crate::kit::{
    schedule::{Play, Step, Unsettled},
    settings::Settings,
};

pub fn plugin(app: &mut App) {
    app.add_message::<DiceRolled>().add_message::<CardDrawn>().add_message::<CardPlayed>();
    app.add_message::<ChoiceMade>().add_message::<WindowClosed>().add_message::<Request>();
    app.add_message::<Happened>().add_message::<Jumped>();
    app.init_resource::<Answers>().init_resource::<Tickets>();
    let in_game = (follow_settings, apply_chance, apply_choices, settle_round).chain();
    app.add_systems(Play, (serve_requests, in_game.run_if(resource_exists::<Sitting>)).chain().in_set(Step::Referee));
}

/// Hands out tickets, never the same one twice.
#[derive(Resource, Default)]
struct Tickets(u64);

/// What each seat has said in the open round. Nothing of it is played before the round is settled.
#[derive(Resource, Default)]
struct Answers {
    said: PerColour<Option<Action>>,
    window_is_closed: bool,
}

/// What the referee needs to announce a change.
#[derive(bevy::ecs::system::SystemParam)]
struct Desk<'w> {
    tickets: ResMut<'w, Tickets>,
    answers: ResMut<'w, Answers>,
    unsettled: ResMut<'w, Unsettled>,
    happened: MessageWriter<'w, Happened>,
    jumped: MessageWriter<'w, Jumped>,
}

impl Desk<'_> {
    /// Moves on to a new decision.
    fn next_ticket(&mut self) -> Ticket {
        self.tickets.0 += 1;
        *self.answers = Answers::default();
        self.unsettled.0 = true;
        Ticket(self.tickets.0)
    }

    /// Moves on to another game, or another point of it. Play goes on only in the next frame, so that
    /// nobody who catches up hears of an action twice.
    fn jump(&mut self) -> Ticket {
        let ticket = self.next_ticket();
        self.jumped.write(Jumped);
        self.unsettled.0 = false;
        ticket
    }

    fn apply(&mut self, sitting: &mut Sitting, action: Action) {
        let mut events = Vec::new();
        let is_silence = action == Action::Pass && sitting.table().round().is_some();
        if let Err(reason) = sitting.record.apply(action, &mut events) {
            return debug!("refused {action:?}: {reason}");
        }
        debug!("applied {}", action.notation(sitting.rules()));
        if let Some(script) = sitting.script.as_mut().filter(|_| !is_silence) {
            script.pop_front_if(|next| *next == action);
        }
        sitting.ticket = self.next_ticket();
        self.publish(sitting, events);
    }

    fn publish(&mut self, sitting: &Sitting, events: Vec<Event>) {
        self.happened.write_batch(events.into_iter().map(|event| Happened(sitting.for_screen(event))));
    }
}

fn serve_requests(
    mut requests: ResMut<Messages<Request>>,
    mut sitting: Option<ResMut<Sitting>>,
    mut desk: Desk,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    for request in requests.drain() {
        let mut seat = |record, replay, script| {
            commands.insert_resource(Sitting {
                record,
                ticket: desk.jump(),
                open_hands: settings.open_hands,
                replay,
                script,
            });
        };
        match (request, sitting.as_deref_mut()) {
            (Request::Begin(record), _) => seat(*record, None, None),
            (Request::Script(record, script), _) => seat(*record, None, Some(script.into())),
            (Request::Replay(record, actions), _) => {
                let mut replay = Replay { steps: record.timeline(), at: 0, moment: actions };
                replay.at = replay.step_of(actions);
                seat(*record, Some(replay), None);
            }
            (Request::Seek(step), Some(sitting)) => {
                let Some(replay) = sitting.replay.as_mut().filter(|replay| step <= replay.last()) else { continue };
                let is_next = std::mem::replace(&mut replay.at, step) + 1 == step && !replay.steps[step].is_jump;
                replay.moment = replay.steps[step].actions.end;
                let events = replay.steps[step].events.clone();
                if is_next {
                    sitting.ticket = desk.next_ticket();
                    desk.publish(sitting, events);
                } else {
                    sitting.ticket = desk.jump();
                }
            }
            (Request::Undo, Some(sitting)) if sitting.replay.is_none() => {
                let Ok(_) = sitting.record.undo() else { continue };
                sitting.ticket = desk.jump();
            }
            (Request::Leave, _) => commands.remove_resource::<Sitting>(),
            (Request::Reseat(colour, seat), Some(sitting)) => {
                let is_handed_over = sitting.seats().0[colour].as_ref().is_some_and(|old| old.player != seat.player);
                sitting.record.set_seat(colour, seat);
                // What the screen may show of the hands has perhaps changed.
                if is_handed_over {
                    sitting.ticket = desk.jump();
                }
            }
            (Request::FinishNow, Some(sitting)) if sitting.is_live() => {
                sitting.record.finish_now();
                sitting.ticket = desk.jump();
                desk.happened.write_batch(sitting.result().map(|ranking| Happened(Event::GameOver { ranking })));
            }
            _ => {}
        }
    }
}

fn follow_settings(mut sitting: ResMut<Sitting>, settings: Res<Settings>, mut desk: Desk) {
    if sitting.open_hands != settings.open_hands {
        sitting.open_hands = settings.open_hands;
        sitting.ticket = desk.jump();
    }
}

fn apply_chance(
    mut rolls: MessageReader<DiceRolled>,
    mut draws: MessageReader<CardDrawn>,
    mut sitting: ResMut<Sitting>,
    mut desk: Desk,
) {
    let rolls = rolls.read().map(|roll| (roll.ticket, Action::Die(roll.face)));
    for (ticket, action) in rolls.chain(draws.read().map(|draw| (draw.ticket, Action::Card(draw.card)))) {
        if ticket == sitting.ticket {
            desk.apply(&mut sitting, action);
        }
    }
}

fn apply_choices(
    mut cards: MessageReader<CardPlayed>,
    mut choices: MessageReader<ChoiceMade>,
    mut sitting: ResMut<Sitting>,
    mut desk: Desk,
) {
    let cards = cards.read().map(|card| (card.ticket, card.seat, Action::Play(card.play)));
    for (ticket, seat, action) in cards.chain(choices.read().map(|choice| (choice.ticket, choice.seat, choice.action)))
    {
        if ticket != sitting.ticket || !sitting.is_live() {
            debug!("refused {action:?} of {seat}: it is stale");
        } else if sitting.player_to_decide() == Some(seat) {
            desk.apply(&mut sitting, action);
        } else if sitting.table().round().is_some() && sitting.actions(seat).contains(&action) {
            desk.answers.said[seat].get_or_insert(action);
        } else {
            debug!("refused {action:?} of {seat}: it is not theirs to choose");
        }
    }
}

/// Once the window has closed and every computer has spoken, asks clockwise until somebody answers.
fn settle_round(mut closed: MessageReader<WindowClosed>, mut sitting: ResMut<Sitting>, mut desk: Desk) {
    let (said, ticket) = (desk.answers.said, sitting.ticket);
    let closings: Vec<_> = closed.read().filter(|closed| closed.ticket == ticket).collect();
    desk.answers.window_is_closed |= closings.iter().any(|closed| !closed.is_early);
    let Some(round) = sitting.table().round() else { return };
    let is_thinking = |seat: Colour| round.asks(seat) && !sitting.is_human(seat) && said[seat].is_none();
    // A buzzer's card is played at once. But if it is to stay unseen, the window runs on as after a bluff.
    let first = sitting.clockwise(round).find(|&seat| matches!(said[seat], Some(Action::Play(_))));
    let is_buzzed = !closings.is_empty() && first.is_some_and(|seat| sitting.is_human(seat));
    if !(desk.answers.window_is_closed || is_buzzed) || sitting.table().racers().iter().any(is_thinking) {
        return;
    }
    for _ in sitting.table().racers().iter() {
        let Decider::Player(seat) = sitting.record.game().decider() else { return };
        if sitting.table().round() != Some(round) {
            return;
        }
        desk.apply(&mut sitting, said[seat].unwrap_or(Action::Pass));
    }
}
