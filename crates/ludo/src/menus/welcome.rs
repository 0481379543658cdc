//! A first start asks who is playing, and whether they would like a lesson.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::vec2};
use ludo_look::art::{Character, Picture};
use ludo_party::Lesson;
use ludo_rules::{Colour, RuleSet};
use ludo_store::Saves;
use ludo_table::Seat;

use super::{pictures, profiles::ProfileForm};
use crate::{
    kit::{
        gui::{Footer, Gui, Props, StillLife, Tile, Widgets},
        schedule::{AppState, Overlay, Paint},
        settings::Settings,
    },
    play::launch::Launch,
    say,
    system::storage::{GameFolder, LessonsDone, People, ProfileEditor},
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnExit(Overlay::Welcome), |mut commands: Commands| commands.remove_resource::<Welcome>());
    let is_open = in_state(Overlay::Welcome).and_then(resource_exists::<Welcome>);
    app.add_systems(EguiPrimaryContextPass, show.run_if(is_open).in_set(Paint::Menus));
}

#[derive(Resource)]
enum Welcome {
    Who(ProfileForm),
    /// With a picture for each way on.
    WhatNext([StillLife; 3]),
}

/// Welcomes the player if nobody has ever played in this folder, nor been asked.
pub fn offer(
    home: Res<GameFolder>,
    people: Res<People>,
    lessons: Res<LessonsDone>,
    mut overlay: ResMut<NextState<Overlay>>,
    mut commands: Commands,
) {
    if !home.has_profiles() && people.iter().len() == 0 && lessons.is_empty() && Saves::new(&home).list().len() == 0 {
        commands.insert_resource(Welcome::Who(ProfileForm::new(&people, "", Character::PEOPLE[0], Some(Colour::Red))));
        overlay.set(Overlay::Welcome);
    }
}

fn show(
    gui: Gui,
    mut welcome: ResMut<Welcome>,
    mut editor: ProfileEditor,
    mut settings: ResMut<Settings>,
    mut launches: MessageWriter<Launch>,
    mut overlay: ResMut<NextState<Overlay>>,
) {
    match &mut *welcome {
        Welcome::Who(form) => {
            let Some(goes_on) = ask_who(&gui, form, &editor.people) else { return };
            editor.note_asked();
            if !goes_on {
                return overlay.set(Overlay::None);
            }
            settings.seats.0[Colour::Red] = Some(Seat::named(&form.store(&gui, &mut editor)));
            let classic = pictures::cover(&RuleSet::classic());
            *welcome = Welcome::WhatNext([pictures::icon("menus/book", pictures::SKY), pictures::extreme(), classic]);
        }
        Welcome::WhatNext(pictures) => _ = launches.write_batch(ask_what_next(&gui, pictures)),
    }
}

/// Tells whether the player goes on, once they have answered.
fn ask_who(gui: &Gui, form: &mut ProfileForm, people: &People) -> Option<bool> {
    let words = &gui.words;
    let footer = Footer::new(false, say!(words, "welcome-not-now")).main(true, say!(words, "welcome-next"), true);
    let mut is_entered = false;
    let pressed = gui.dialog(&say!(words, "welcome-title"), 640.0, &footer, |ui| {
        ui.label(say!(words, "welcome-about"));
        is_entered = form.name_and_face(gui, ui, people);
    });
    pressed.or(is_entered.then_some(true))
}

fn ask_what_next(gui: &Gui, pictures: &[StillLife; 3]) -> Option<Launch> {
    let words = &gui.words;
    let ways = [
        (say!(words, "welcome-learn"), Lesson::index_of("classic")),
        (say!(words, "welcome-learn-cards"), Lesson::index_of("extreme")),
        (say!(words, "welcome-play"), None),
    ];
    let mut launch = None;
    let back = gui.dialog(&say!(words, "welcome-ask"), 620.0, &Footer::new((), say!(words, "pause-leave")), |ui| {
        let height = 130.0 + ui.tile_text_height(true);
        ui.grid(ways.len(), 150.0, |ui, index, width| {
            let (title, lesson) = &ways[index];
            let (icon, caption) = match lesson {
                Some(_) => ("menus/book", say!(words, "welcome-lesson")),
                None => ("menus/star", say!(words, "menu-new")),
            };
            let tile = Tile { caption: Some((Picture::File(icon), &caption)), ..Tile::new(title, &pictures[index]) };
            let response = ui.tile(&tile, vec2(width, height));
            let response = if index == 0 { ui.focus_by_default(response) } else { response };
            if response.clicked() {
                launch = Some(lesson.map_or(Launch::Leave(AppState::Setup), Launch::Lesson));
            }
        });
    });
    launch.or(back.map(|()| Launch::Leave(AppState::Title)))
}
