//! The owner of chance. Players only ask to roll: this plugin says what the die shows and which card comes.

use bevy::prelude::*;
use ludo_rules::Action;

use super::referee::{CardDrawn, ChanceDue, DiceRolled};
use crate::kit::schedule::{PlaySchedule, PlaySet};

pub fn plugin(app: &mut App) {
    app.add_systems(PlaySchedule, decide_chance.in_set(PlaySet::Decide));
}

fn decide_chance(
    mut due: MessageReader<ChanceDue>,
    mut rolls: MessageWriter<DiceRolled>,
    mut draws: MessageWriter<CardDrawn>,
) {
    for &ChanceDue(pending_chance) in due.read() {
        match pending_chance.decide() {
            Action::Die(face) => _ = rolls.write(DiceRolled { ticket: pending_chance.ticket, face }),
            Action::Card(card) => _ = draws.write(CardDrawn { ticket: pending_chance.ticket, card }),
            other => warn!("chance cannot decide {other:?}"),
        }
    }
}
