//! The owner of chance. Players only ask to roll: this plugin says what the die shows and which card comes.

use bevy::prelude::*;
use ludo_rules::{Action, Chance, Face};

use crate::{
    kit::{
        schedule::{Play, Step},
        settings::Settings,
    },
    play::{
        referee::{CardDrawn, DiceRolled, Sitting, Ticket},
        stage::stage_is_idle,
    },
};

pub fn plugin(app: &mut App) {
    app.add_message::<FaceEntered>();
    app.add_systems(Play, decide_chance.run_if(stage_is_idle).in_set(Step::Decide));
}

/// A human says what their real die shows.
#[derive(Message, Clone, Copy, Debug)]
pub struct FaceEntered {
    pub ticket: Ticket,
    pub face: Face,
}

/// Whether the game waits for a human to roll a die of their own.
pub fn awaits_real_die(sitting: &Sitting, settings: &Settings) -> bool {
    settings.real_dice
        && !sitting.is_lesson()
        && matches!(sitting.chance(), Some(Chance::Die(colour)) if sitting.is_human(colour))
}

fn decide_chance(
    sitting: Res<Sitting>,
    settings: Res<Settings>,
    mut entered: MessageReader<FaceEntered>,
    mut rolls: MessageWriter<DiceRolled>,
    mut draws: MessageWriter<CardDrawn>,
) {
    let ticket = sitting.ticket();
    if awaits_real_die(&sitting, &settings) {
        rolls.write_batch(entered.read().map(|&FaceEntered { ticket, face }| DiceRolled { ticket, face }));
    } else if let Some(Action::Die(face)) = sitting.fate() {
        rolls.write(DiceRolled { ticket, face });
    } else if let Some(Action::Card(card)) = sitting.fate() {
        draws.write(CardDrawn { ticket, card });
    }
}
