//! The owner of chance. Players only ask to roll: this plugin says what the die shows and which card comes.

use bevy::prelude::*;
use ludo_rules::Action;

use super::referee::{CardDrawn, ChanceDue, DiceRolled};
use crate::kit::schedule::{Play, PlaySet};

pub fn plugin(app: &mut App) {
    app.add_systems(Play, decide_chance.in_set(PlaySet::Decide));
}

fn decide_chance(
    mut due: MessageReader<ChanceDue>,
    mut rolls: MessageWriter<DiceRolled>,
    mut draws: MessageWriter<CardDrawn>,
) {
    for &ChanceDue(fate) in due.read() {
        match fate.decide() {
            Action::Die(face) => _ = rolls.write(DiceRolled { ticket: fate.ticket, face }),
            Action::Card(card) => _ = draws.write(CardDrawn { ticket: fate.ticket, card }),
            other => warn!("chance cannot decide {other:?}"),
        }
    }
}
