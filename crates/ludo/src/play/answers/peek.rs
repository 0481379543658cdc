//! Looking at one's cards while the others look away.

use std::collections::VecDeque;

use bevy::prelude::*;
use ludo_rules::{Cards, Colour, Event, PerColour};

use crate::{
    kit::schedule::Frame,
    play::{
        referee::{Jumped, Secrecy, Sitting},
        stage::Cue,
    },
};

pub fn plugin(app: &mut App) {
    app.add_message::<PeekRequest>().init_resource::<Peek>();
    app.add_systems(Update, serve.after(super::window::listen).in_set(Frame::Interrupt));
    app.add_systems(Update, follow_game.after(Frame::Play).before(Frame::Ask));
}

/// Who looks at their cards, and what each has seen.
#[derive(Resource, Default)]
pub struct Peek {
    /// The one who looks now, then those who wait to.
    queue: VecDeque<Colour>,
    is_showing: bool,
    seen: PerColour<Cards>,
    is_dealing: bool,
}

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum PeekRequest {
    /// The first press warns the others, the second shows the cards, and the third hides them.
    Press(Colour),
    Close,
}

impl Peek {
    /// For whom play is frozen, whether or not the cards are up yet.
    pub fn looker(&self) -> Option<Colour> {
        self.queue.front().copied()
    }

    /// Whose cards are up.
    pub fn showing(&self) -> Option<Colour> {
        self.looker().filter(|_| self.is_showing)
    }

    /// The cards of `hand` that `colour` has not looked at yet.
    pub fn unseen(&self, colour: Colour, hand: &Cards) -> Cards {
        hand.minus(&self.seen[colour])
    }

    fn close(&mut self, sitting: &Sitting) {
        if let Some(colour) = self.queue.pop_front()
            && std::mem::take(&mut self.is_showing)
        {
            self.seen[colour] = sitting.view(colour).hand();
        }
    }
}

fn follow_game(
    mut jumped: MessageReader<Jumped>,
    mut cues: MessageReader<Cue>,
    sitting: Option<Res<Sitting>>,
    mut peek: ResMut<Peek>,
) {
    let has_jumped = jumped.read().count() > 0;
    let sitting = sitting.filter(|sitting| sitting.secrecy() == Secrecy::Shared && sitting.is_live());
    if has_jumped || sitting.is_none() {
        *peek = Peek::default();
    }
    let Some(sitting) = sitting else { return cues.clear() };
    for cue in cues.read() {
        // A card that has left the hand is new when it comes again.
        for colour in Colour::ALL {
            let gone = peek.seen[colour].minus(&sitting.view(colour).hand());
            peek.seen[colour] = peek.seen[colour].minus(&gone);
        }
        match cue.event {
            Event::Dealt { .. } => peek.is_dealing = true,
            Event::TurnBegan { .. } if std::mem::take(&mut peek.is_dealing) => {
                let has_cards = |&colour: &Colour| !sitting.view(colour).hand().is_empty();
                peek.queue.extend(sitting.seats().humans().iter().filter(has_cards));
            }
            _ => {}
        }
    }
}

fn serve(mut requests: MessageReader<PeekRequest>, sitting: Option<Res<Sitting>>, mut peek: ResMut<Peek>) {
    let Some(sitting) = sitting.filter(|sitting| sitting.rules().has_cards() && sitting.is_live()) else {
        return requests.clear();
    };
    for &request in requests.read() {
        match (request, peek.looker()) {
            (PeekRequest::Close, _) => peek.close(&sitting),
            (PeekRequest::Press(colour), None) if sitting.is_human(colour) && !sitting.shows_hand(colour) => {
                peek.queue.push_back(colour);
            }
            (PeekRequest::Press(colour), Some(looker)) if colour == looker && peek.is_showing => peek.close(&sitting),
            (PeekRequest::Press(colour), Some(looker)) if colour == looker => peek.is_showing = true,
            (PeekRequest::Press(_), _) => {}
        }
    }
}
