//! Autosave after every action, and statistics after every game.

use bevy::prelude::*;
use ludo_store::{Autosaver, Fault, SavedGame, Saves};
use ludo_table::Record;

use super::{CurrentStatistics, GameFolder};
use crate::{
    kit::{schedule::FrameSet, wake::Waker},
    system::notices::Notice,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Saver>();
    app.add_systems(Update, keep.in_set(FrameSet::Show));
}

/// What is to be kept of the game on the table.
#[derive(Message, Clone)]
pub enum SaveRequest {
    /// The game that is coming gets a file of its own.
    NewFile,
    /// The game goes on in the file that it was opened from.
    Resumed(Box<SavedGame>),
    /// The game that is coming is not saved.
    Nothing,
    /// The game's latest state.
    Progress(SealedRecord),
}

/// A game with all its secrets. Only the storage can open it.
#[derive(Clone)]
pub struct SealedRecord(pub(super) Box<Record>);

impl SealedRecord {
    pub fn new(record: &Record) -> Self {
        Self(Box::new(record.clone()))
    }
}

/// Dropping it, also when the program ends, writes what is left.
#[derive(Resource, Default)]
struct Saver {
    writer: Option<Autosaver>,
    /// The game as its file has it, so that a game which is only looked at is not written again.
    kept: Option<Record>,
}

fn keep(
    mut save_requests: MessageReader<SaveRequest>,
    home: Res<GameFolder>,
    waker: Res<Waker>,
    mut saver: ResMut<Saver>,
    mut statistics: ResMut<CurrentStatistics>,
    mut notices: MessageWriter<Notice>,
) {
    for request in save_requests.read() {
        let (writer, kept) = match request {
            SaveRequest::NewFile => (Some(Autosaver::new(&Saves::new(&home))), None),
            SaveRequest::Resumed(saved) => {
                if let Some(fault) = saved.faults.first() {
                    notices.write(Notice::PartlyOpened(fault.clone()));
                }
                (Some(Autosaver::resume(&Saves::new(&home), saved)), Some(saved.record.clone()))
            }
            SaveRequest::Nothing => (None, None),
            SaveRequest::Progress(SealedRecord(record)) => {
                match saver.save(record, &home) {
                    Ok(true) => *statistics = CurrentStatistics::load(&home),
                    Ok(false) => {}
                    Err(fault) => _ = notices.write(Notice::Unwritable(fault)),
                }
                continue;
            }
        };
        if let Some(writer) = &writer {
            let waker = waker.clone();
            writer.on_failure(move || waker.wake());
        }
        let last = std::mem::replace(&mut *saver, Saver { writer, kept }).writer;
        if let Some(Err(fault)) = last.map(|writer| writer.flush()) {
            notices.write(Notice::Unsaved(fault));
        }
    }
    if let Some(fault) = saver.writer.as_mut().and_then(Autosaver::take_failure) {
        notices.write(Notice::Unwritable(fault));
    }
}

impl Saver {
    /// Saves `record` if it has changed, and counts it in the statistics if it is over. Tells whether it counted.
    fn save(&mut self, record: &Record, home: &GameFolder) -> Result<bool, Fault> {
        let Some(writer) = &self.writer else { return Ok(false) };
        if record.is_empty() || self.kept.as_ref() == Some(record) {
            return Ok(false);
        }
        writer.save(record);
        self.kept = Some(record.clone());
        home.count_game(record)
    }
}
