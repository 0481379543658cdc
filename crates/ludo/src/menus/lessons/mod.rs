//! Learning by playing: the lessons of `assets/lessons.ron`, each a position and a script.

mod list;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use ludo_party::Lesson;

use crate::{
    kit::{
        gui::{Footer, Gui},
        schedule::{AppState, Overlay, Paint},
        settings::Settings,
    },
    play::{launch::Launch, lesson::CurrentLesson, stage::stage_is_idle},
    say,
};

pub fn plugin(app: &mut App) {
    let is_done = stage_is_idle.and_then(in_state(Overlay::Result));
    app.add_plugins(list::plugin)
        .add_systems(EguiPrimaryContextPass, congratulate.run_if(is_done).in_set(Paint::Menus));
}

#[derive(Clone, Copy)]
enum LessonButton {
    All,
    Lesson(usize),
    RealGame,
}

fn congratulate(
    gui: Gui,
    current_lesson: Res<CurrentLesson>,
    settings: Res<Settings>,
    mut launches: MessageWriter<Launch>,
) {
    let Some(index) = current_lesson.0 else { return };
    let words = &gui.words;
    let lessons = Lesson::all();
    let lesson = &lessons[index];
    let has_next = index + 1 < lessons.len();
    let next = LessonButton::Lesson(index + 1);
    let footer = Footer::new(LessonButton::All, say!(words, "learn-all"));
    let footer = if lesson.is_about_rule_set() {
        let footer = footer.with_if(has_next, next, say!(words, "learn-next"));
        footer.main(LessonButton::RealGame, say!(words, "learn-real-game"), true)
    } else {
        let footer = footer.with(LessonButton::Lesson(index), say!(words, "learn-again"));
        if has_next { footer.main(next, say!(words, "learn-next"), true) } else { footer }
    };
    let Some(pressed) = gui.bottom_dialog(&lesson.title(words), &lesson.moral(words), &footer) else { return };
    launches.write_batch(match pressed {
        LessonButton::All => Some(Launch::Leave(AppState::Lessons)),
        LessonButton::Lesson(index) => Some(Launch::Lesson(index)),
        LessonButton::RealGame => {
            let game = lesson.real_game(Lesson::learner(&settings.seats));
            game.map(|(rules, seats)| Launch::New { rules, seats, start: None })
        }
    });
}
