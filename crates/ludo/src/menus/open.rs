//! Opening a file: a save comes to the table, a rule file becomes the rules of the next game, and a pack is shown.

use bevy::prelude::*;

use super::variants::{Chosen, Offered};
use crate::{
    kit::{
        background_task::BackgroundTask,
        schedule::{AppState, FrameSet},
        settings::Settings,
        text::CurrentWords,
        wake::Waker,
    },
    play::launch::Launch,
    say,
    system::{
        document::{Document, DocumentError},
        notices::Notice,
        storage::{CurrentExtras, GameFolder},
    },
};

pub fn plugin(app: &mut App) {
    app.add_message::<AskForFile>().add_message::<Document>().init_resource::<FileBeingOpened>();
    let systems = (ask_for_file.run_if(on_message::<AskForFile>), take_drop, receive, show);
    app.add_systems(Update, systems.chain().before(FrameSet::Gather));
}

/// "Open a file…" was pressed.
#[derive(Message)]
pub struct AskForFile;

#[derive(Resource, Default)]
struct FileBeingOpened {
    /// The system's dialog, while it is open.
    asking: Option<BackgroundTask<Option<rfd::FileHandle>>>,
    reading: Option<BackgroundTask<Result<Document, DocumentError>>>,
}

impl FileBeingOpened {
    fn read(&mut self, path: &std::path::Path, home: &GameFolder, waker: &Waker) {
        let path = path.to_owned();
        let folder = (**home).clone();
        self.reading = Some(BackgroundTask::start(waker, async move { Document::read(&path, &folder) }));
    }
}

fn ask_for_file(mut opening: ResMut<FileBeingOpened>, words: Res<CurrentWords>, waker: Res<Waker>) {
    opening.asking.get_or_insert_with(|| {
        BackgroundTask::start(&waker, rfd::AsyncFileDialog::new().set_title(say!(words, "open-title")).pick_file())
    });
}

fn take_drop(
    mut drops: MessageReader<FileDragAndDrop>,
    mut opening: ResMut<FileBeingOpened>,
    home: Res<GameFolder>,
    waker: Res<Waker>,
) {
    let dropped = drops.read().filter_map(|drop| match drop {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(path_buf),
        _ => None,
    });
    if let Some(path) = dropped.last() {
        opening.read(path, &home, &waker);
    }
}

fn receive(
    mut opening: ResMut<FileBeingOpened>,
    home: Res<GameFolder>,
    waker: Res<Waker>,
    mut documents: MessageWriter<Document>,
    mut notices: MessageWriter<Notice>,
) {
    if let Some(Some(file)) = BackgroundTask::finish(&mut opening.asking) {
        opening.read(file.path(), &home, &waker);
    }
    match BackgroundTask::finish(&mut opening.reading) {
        Some(Ok(document)) => _ = documents.write(document),
        Some(Err(DocumentError::File(fault))) => _ = notices.write(Notice::Unreadable(fault)),
        Some(Err(DocumentError::Rules(error))) => _ = notices.write(Notice::NotPlayable(error)),
        None => {}
    }
}

fn show(
    mut documents: MessageReader<Document>,
    settings: Res<Settings>,
    mut chosen: ResMut<Chosen>,
    mut launches: MessageWriter<Launch>,
    mut commands: Commands,
) {
    let Some(document) = documents.read().last() else { return };
    match document.clone() {
        Document::Game(saved) => _ = launches.write(Launch::Open(saved)),
        Document::Rules(rules, extras) => {
            *chosen = Chosen::from_file(rules, &settings);
            commands.insert_resource(CurrentExtras(extras));
            launches.write(Launch::Leave(AppState::Setup));
        }
        Document::Pack(pack) => {
            commands.insert_resource(Offered::new(pack));
            launches.write(Launch::Leave(AppState::Pack));
        }
    }
}

#[cfg(test)]
mod tests {
    use bevy::{app::TaskPoolPlugin, ecs::message::Messages};
    use ludo_store::Folder;

    use super::*;

    /// The app, once a file of the repository has been dropped on it and has been read.
    fn after_dropping(file: &str) -> App {
        let mut app = App::new();
        app.add_plugins((TaskPoolPlugin::default(), crate::kit::wake::plugin, plugin));
        app.add_message::<FileDragAndDrop>().add_message::<Launch>().add_message::<Notice>();
        app.init_resource::<Settings>()
            .init_resource::<Chosen>()
            .insert_resource(CurrentWords::for_settings(&default()));
        app.insert_resource(GameFolder(Folder::new("nowhere")));
        let path_buf = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(file);
        app.world_mut().write_message(FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf });
        app.update();
        while app.world().resource::<FileBeingOpened>().reading.is_some() {
            app.update();
        }
        app
    }

    fn written<M: Message>(app: &mut App) -> Vec<M> {
        app.world_mut().resource_mut::<Messages<M>>().drain().collect()
    }

    #[test]
    fn a_dropped_save_comes_to_the_table() {
        let mut app = after_dropping("crates/ludo_store/tests/saves/frozen/save-1-extreme.ron");
        assert!(matches!(written(&mut app)[..], [Launch::Open(_)]));
    }

    #[test]
    fn a_dropped_rule_file_is_chosen_for_a_new_game() {
        let mut app = after_dropping("mods/demolition-derby.ron");
        assert!(matches!(written(&mut app)[..], [Launch::Leave(AppState::Setup)]));
        assert_eq!(app.world().resource::<Chosen>().rules().rules().name, "Demolition derby");
    }

    #[test]
    fn another_dropped_file_is_told_and_ends_no_game() {
        let mut app = after_dropping("LICENSE-MIT");
        assert!(matches!(written(&mut app)[..], [Notice::NotPlayable(_)]));
        assert!(written::<Launch>(&mut app).is_empty());
    }
}
