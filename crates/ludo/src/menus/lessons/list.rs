//! The lessons as cards, each with its picture, and a tick when it is done.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::vec2};
use ludo_party::Lesson;
use ludo_rules::RuleSet;

use crate::{
    kit::{
        gui::{Footer, Gui, Props, StillLife, Tile, Widgets},
        schedule::{AppState, Overlay, Paint},
    },
    menus::pictures,
    play::{launch::Launch, lesson::CurrentLesson},
    say,
    system::{
        notices::Notice,
        storage::{GameFolder, LessonsDone},
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(AppState::Lessons), lay_out).add_systems(OnEnter(Overlay::Result), tick);
    app.add_systems(EguiPrimaryContextPass, show.run_if(in_state(AppState::Lessons)).in_set(Paint::Panels));
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum LessonRow {
    Game,
    Rule,
    Card,
}

/// Each lesson's place and picture, in the order of [`Lesson::all`].
#[derive(Resource)]
struct Covers(Vec<(LessonRow, StillLife)>);

fn lay_out(mut commands: Commands) {
    let extreme = RuleSet::shipped("extreme").expect("Extreme Ludo is shipped");
    let cover = |lesson: &Lesson| match (pictures::card_lesson(&lesson.id, &extreme), pictures::rule_lesson(&lesson.id))
    {
        (Some(picture), _) => (LessonRow::Card, picture),
        (_, Some(picture)) => (LessonRow::Rule, picture),
        _ => (LessonRow::Game, pictures::cover(&RuleSet::shipped(&lesson.id).unwrap_or_else(|| extreme.clone()))),
    };
    commands.insert_resource(Covers(Lesson::all().iter().map(cover).collect()));
}

/// Marks the lesson as done. It runs when the result opens, which happens only after the lesson's last step.
fn tick(
    current_lesson: Res<CurrentLesson>,
    home: Res<GameFolder>,
    mut done: ResMut<LessonsDone>,
    mut notices: MessageWriter<Notice>,
) {
    if let Some(index) = current_lesson.0
        && let Err(fault) = done.add(&Lesson::all()[index].id, &home)
    {
        notices.write(Notice::Unwritable(fault));
    }
}

fn show(
    gui: Gui,
    covers: Res<Covers>,
    done: Res<LessonsDone>,
    mut launches: MessageWriter<Launch>,
    mut screen: ResMut<NextState<AppState>>,
) {
    let words = &gui.words;
    let lessons = Lesson::all();
    let next = lessons.iter().position(|lesson| !done.contains(&lesson.id));
    let rows = [
        (LessonRow::Game, say!(words, "learn-classic"), 140.0, 104.0),
        (LessonRow::Rule, say!(words, "learn-extreme"), 104.0, 76.0),
        (LessonRow::Card, say!(words, "learn-cards"), 92.0, 92.0),
    ];
    let back = gui.page(&say!(words, "menu-learn"), &Footer::new((), say!(words, "back")), |ui| {
        for (row, heading, least_width, picture_height) in &rows {
            let indices: Vec<_> = (0..lessons.len()).filter(|&index| covers.0[index].0 == *row).collect();
            let least = least_width * ui.text_factor().powf(0.7);
            let height = picture_height + ui.tile_text_height(false);
            ui.heading_rule(heading);
            ui.grid(indices.len(), least, |ui, nth, width| {
                let index = indices[nth];
                let lesson = &lessons[indices[nth]];
                let title = lesson.title(words);
                let tile = Tile { is_ticked: done.contains(&lesson.id), ..Tile::new(&title, &covers.0[index].1) };
                let response = ui.tile(&tile, vec2(width, height));
                let response = if next == Some(index) { ui.focus_by_default(response) } else { response };
                if response.clicked() {
                    launches.write(Launch::Lesson(index));
                }
            });
        }
    });
    if back.is_some() {
        screen.set(AppState::Title);
    }
}
