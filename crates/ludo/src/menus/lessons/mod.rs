//! Learning by playing: the lessons of `assets/lessons.ron`, each a position and a script.

mod list;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    kit::{
        gui::{Footer, Gui},
        schedule::{AppState, Overlay, Paint},
    },
    play::{
        launch::Launch,
        lesson::{CurrentLesson, Lesson},
        stage::stage_is_idle,
    },
    say,
};

pub fn plugin(app: &mut App) {
    let is_done = stage_is_idle.and_then(in_state(Overlay::Result));
    app.add_plugins(list::plugin)
        .add_systems(EguiPrimaryContextPass, congratulate.run_if(is_done).in_set(Paint::Menus));
}

fn congratulate(gui: Gui, current_lesson: Res<CurrentLesson>, mut launches: MessageWriter<Launch>) {
    let Some(index) = current_lesson.0 else { return };
    let words = &gui.words;
    let lessons = Lesson::all();
    let has_next = index + 1 < lessons.len();
    let footer = Footer::new(None, say!(words, "learn-all")).with(Some(index), say!(words, "learn-again"));
    let footer = if has_next { footer.main(Some(index + 1), say!(words, "learn-next"), true) } else { footer };
    let pressed = gui.bottom_dialog(&lessons[index].title(words), &lessons[index].moral(words), &footer);
    if let Some(lesson) = pressed {
        launches.write(lesson.map_or(Launch::Leave(AppState::Lessons), Launch::Lesson));
    }
}
