//! Learning by playing: the lessons of `assets/lessons.ron`, each a position and a script.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};

use crate::{
    kit::{
        gui::{Footer, Gui, Tone, Widgets},
        schedule::{Overlay, Paint, Screen},
    },
    play::{
        launch::Launch,
        lesson::{Lesson, Studying},
        stage::stage_is_idle,
    },
    say,
};

pub fn plugin(app: &mut App) {
    let is_done = stage_is_idle.and_then(in_state(Overlay::Result));
    let menus = (list.run_if(in_state(Screen::Lessons)), congratulate.run_if(is_done));
    app.add_systems(EguiPrimaryContextPass, menus.in_set(Paint::Menus));
}

fn list(gui: Gui, mut launches: MessageWriter<Launch>, mut screen: ResMut<NextState<Screen>>) {
    let words = &gui.words;
    let back = gui.page(&say!(words, "menu-learn"), &Footer::new((), say!(words, "back")), |ui| {
        ui.note(say!(words, "learn-classic"));
        let tutorial = ui.wide_action(&Lesson::all()[0].title(words), Tone::Main);
        launches.write_batch(ui.focus_by_default(tutorial).clicked().then_some(Launch::Lesson(0)));
        ui.add_space(10.0);
        ui.note(say!(words, "learn-extreme"));
        let columns = (ui.available_width() / (ui.row_height() * 4.4)).max(1.0).floor();
        let size = egui::vec2(((ui.available_width() + 8.0) / columns - 8.0).floor(), ui.row_height() + 6.0);
        ui.horizontal_wrapped(|ui| {
            for (index, lesson) in Lesson::all().iter().enumerate().skip(1) {
                launches.write_batch(
                    ui.button_sized(&lesson.title(words), Tone::Plain, size).clicked().then_some(Launch::Lesson(index)),
                );
            }
        });
    });
    if back.is_some() {
        screen.set(Screen::Title);
    }
}

fn congratulate(gui: Gui, studying: Res<Studying>, mut launches: MessageWriter<Launch>) {
    let Some(index) = studying.0 else { return };
    let (words, lessons) = (&gui.words, Lesson::all());
    let has_next = index + 1 < lessons.len();
    let footer = Footer::new(None, say!(words, "learn-all")).with(Some(index), say!(words, "learn-again"));
    let footer = if has_next { footer.main(Some(index + 1), say!(words, "learn-next"), true) } else { footer };
    let pressed = gui.remark(&lessons[index].title(words), &lessons[index].moral(words), &footer);
    launches.write_batch(pressed.map(|lesson| lesson.map_or(Launch::Leave(Screen::Lessons), Launch::Lesson)));
}
