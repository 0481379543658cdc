//! What the players' faces show. They react to public events only, so they give no hand away.

use bevy::prelude::*;
use ludo_look::art::Mood;
use ludo_rules::{Colour, Event, PerColour, Table};
use ludo_table::{Harm, Remark, Seen};

use crate::{
    kit::schedule::FrameSet,
    play::{
        input::Question,
        referee::CurrentSeen,
        stage::{Cue, Jumped, Remarked},
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Moods>()
        .add_systems(Update, follow.run_if(resource_exists::<CurrentSeen>).in_set(FrameSet::Show));
}

/// What has last moved each player. It lasts until their next turn.
#[derive(Resource, Default)]
pub struct Moods(PerColour<Option<Mood>>);

impl Moods {
    pub fn of(&self, colour: Colour, seen: &Seen, question: &Question) -> Mood {
        // What a hidden hand is aimed at must not be read off the faces by those who look away.
        let aimed = question.focused().filter(|_| seen.look.is_none()).map_or(&[][..], |choice| &choice.outcomes);
        let threats = seen.pending.iter().chain(aimed.iter().flatten());
        let victims: Vec<_> = threats.filter_map(|&event| Harm::victim_of(event)).collect();
        let has_turn = seen.showing.turn == colour;
        match seen.result.filter(|_| seen.showing.is_idle) {
            Some(_) if seen.table.leaders().contains(colour) => Mood::Happy,
            Some(_) => Mood::Sad,
            None if has_turn && victims.iter().any(|&victim| seen.table.opponents(colour).contains(victim)) => {
                Mood::Gloat
            }
            None if victims.contains(&colour) => Mood::Panic,
            None => self.0[colour].unwrap_or_default(),
        }
    }
}

fn follow(
    mut jumped: MessageReader<Jumped>,
    mut cues: MessageReader<Cue>,
    mut remarks: MessageReader<Remarked>,
    seen: Res<CurrentSeen>,
    mut moods: ResMut<Moods>,
) {
    if jumped.read().count() > 0 {
        *moods = Moods::default();
    }
    for cue in cues.read() {
        if let Some(victim) = Harm::victim_of(cue.event) {
            moods.0[seen.showing.turn] = Some(Mood::Gloat);
            moods.0[victim] = Some(Mood::Sad);
        }
        let (colour, mood) = match cue.event {
            Event::TurnBegan { colour } => (colour, None),
            Event::Answered { colour, .. } => (colour, Some(Mood::Gloat)),
            Event::Moved { route, .. } if route.arrives() => (route.colour, Some(Mood::Happy)),
            Event::Starts { colour } | Event::Finished { colour, .. } => (colour, Some(Mood::Happy)),
            Event::RollLost { colour, .. } | Event::BothLost { colour, .. } if !has_piece_out(&seen.table, colour) => {
                (colour, Some(Mood::Sleeping))
            }
            Event::ThirdSix { colour }
            | Event::HandLost { colour, .. }
            | Event::ThrowCancelled { colour, .. }
            | Event::DrawCancelled { colour, .. }
            | Event::CardSettled { colour, stands: false, .. } => (colour, Some(Mood::Sad)),
            _ => continue,
        };
        moods.0[colour] = mood;
    }
    for remark in remarks.read() {
        if let Remark::Bluffed(colour, _) = remark.0 {
            moods.0[colour] = Some(Mood::Happy);
        }
    }
}

fn has_piece_out(table: &Table, player: Colour) -> bool {
    table.pieces(table.pieces_played_by(player)).iter().any(|piece| piece.place.is_out())
}
