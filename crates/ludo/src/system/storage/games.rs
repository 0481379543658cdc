//! Autosave after every action, and statistics after every game.

use bevy::prelude::*;
use ludo_rules::Event;
use ludo_store::{Autosaver, Record, SavedGame, Saves, Statistics};

use super::Home;
use crate::{
    kit::{schedule::Frame, wake::Waker},
    play::referee::{Happened, Sitting},
    system::notices::Notice,
};

pub fn plugin(app: &mut App) {
    app.add_message::<Keeping>().init_resource::<Saver>();
    let in_game = (autosave, count_game).run_if(resource_exists::<Sitting>);
    app.add_systems(Update, (change_file, in_game).chain().in_set(Frame::Show));
}

/// Where the game that is coming to the table is to be kept.
#[derive(Message, Clone)]
pub enum Keeping {
    NewFile,
    Resumed(Box<SavedGame>),
    Nothing,
}

/// Dropping it, also when the program ends, writes what is left.
#[derive(Resource, Default)]
struct Saver {
    writer: Option<Autosaver>,
    /// The game as it was opened, until it changes. Only looking at a game writes nothing.
    opened: Option<Record>,
}

fn change_file(
    mut keeping: MessageReader<Keeping>,
    home: Res<Home>,
    waker: Res<Waker>,
    mut saver: ResMut<Saver>,
    mut notices: MessageWriter<Notice>,
) {
    for keeping in keeping.read() {
        let saves = Saves::new(&home);
        notices.write_batch(saver.writer.take().and_then(|writer| writer.flush().err()).map(Notice::Unsaved));
        *saver = match keeping {
            Keeping::NewFile => Saver { writer: Some(Autosaver::new(&saves)), opened: None },
            Keeping::Resumed(saved) => {
                notices.write_batch(saved.faults.first().cloned().map(Notice::PartlyOpened));
                Saver { writer: Some(Autosaver::resume(&saves, saved)), opened: Some(saved.record.clone()) }
            }
            Keeping::Nothing => Saver::default(),
        };
        if let Some(writer) = &saver.writer {
            let waker = waker.clone();
            writer.on_failure(move || waker.wake());
        }
    }
}

fn autosave(sitting: Res<Sitting>, mut saver: ResMut<Saver>, mut notices: MessageWriter<Notice>) {
    let (Saver { writer: Some(writer), opened }, record) = (&mut *saver, sitting.record()) else { return };
    if sitting.is_changed() && sitting.replay().is_none() && !record.is_empty() && opened.as_ref() != Some(record) {
        writer.save(record);
        *opened = None;
    }
    notices.write_batch(writer.take_failure().map(Notice::Unwritable));
}

fn count_game(
    mut happened: MessageReader<Happened>,
    sitting: Res<Sitting>,
    home: Res<Home>,
    mut notices: MessageWriter<Notice>,
) {
    let has_ended = happened.read().filter(|happened| matches!(happened.0, Event::GameOver { .. })).count() > 0;
    if has_ended && sitting.replay().is_none() && !sitting.is_lesson() {
        notices.write_batch(Statistics::count(&home, sitting.record()).err().map(Notice::Unwritable));
    }
}
