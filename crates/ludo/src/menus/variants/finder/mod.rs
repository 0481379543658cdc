//! "Which Ludo do you play?": a few questions with pictures, and the rules that fit the answers.

mod questions;
mod tiles;

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{RichText, Sense, Ui, vec2},
};
use ludo_look::Words;
use ludo_rules::{ColourSet, RuleSet};
use ludo_store::{LibraryError, RuleEntry};

use self::questions::{FinderAnswer, FinderQuestion, FoundRules};
use super::{
    chosen::{Chosen, opening_board},
    editing::EditOpener,
};
use crate::{
    kit::{
        gui::{Footer, Gui, Props, Tile, Widgets},
        schedule::{AppState, FrameSet, Paint},
        settings::Settings,
    },
    menus::pictures,
    play::stage::NewBoard,
    say,
    system::{notices::Notice, storage::Library},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Answers>()
        .add_systems(OnEnter(AppState::Finder), |mut answers: ResMut<Answers>| answers.clear());
    let is_open = || in_state(AppState::Finder);
    app.add_systems(Update, preview.run_if(is_open().and_then(resource_changed::<Answers>)).in_set(FrameSet::Ask));
    app.add_systems(EguiPrimaryContextPass, show.run_if(is_open()).in_set(Paint::Panels));
}

#[derive(Resource, Default, Deref, DerefMut)]
struct Answers(Vec<FinderAnswer>);

/// The board beside the questions follows the answers.
fn preview(answers: Res<Answers>, mut new_boards: MessageWriter<NewBoard>) {
    new_boards.write_batch(opening_board(&Arc::new(FoundRules::new(&answers).rules), ColourSet::default()));
}

#[derive(Clone, Copy)]
enum FinderButton {
    Back,
    Edit,
    Use,
}

fn show(
    gui: Gui,
    mut answers: ResMut<Answers>,
    mut library: ResMut<Library>,
    mut settings: ResMut<Settings>,
    mut chosen: ResMut<Chosen>,
    mut opener: EditOpener,
    mut screen: ResMut<NextState<AppState>>,
    mut notices: MessageWriter<Notice>,
) {
    let words = &gui.words;
    let mut given = None;
    let title = say!(words, "finder-title");
    let back = Footer::new(FinderButton::Back, say!(words, "back"));
    let pressed = if answers.len() < FinderQuestion::all(&answers).len() {
        gui.page(&title, &back, |ui| given = ask(&gui, ui, &answers))
    } else {
        let footer = back.with(FinderButton::Edit, say!(words, "house-rules")).main(
            FinderButton::Use,
            say!(words, "finder-use"),
            true,
        );
        gui.page(&title, &footer, |ui| show_result(&gui, ui, &FoundRules::new(&answers)))
    };
    if let Some(answer) = given {
        answers.push(answer);
    }
    let Some(pressed) = pressed else { return };
    let found = FoundRules::new(&answers);
    let Some(base) = library.shipped(found.base).cloned() else { return };
    match pressed {
        FinderButton::Back if answers.is_empty() => screen.set(AppState::Variants),
        FinderButton::Back => _ = answers.pop(),
        FinderButton::Edit => {
            opener.open_with(&base, found.rules.rules().options.clone(), &library, AppState::Setup);
            screen.set(AppState::Editor);
        }
        FinderButton::Use => match find_or_save(words, &mut library, &base, &found) {
            Ok(id) => {
                chosen.pick(id, &mut settings);
                screen.set(AppState::Setup);
            }
            Err(error) => _ = notices.write(Notice::Text(error.to_string())),
        },
    }
}

/// The id of a set with the rules that were `found`. A new file is saved only if there is none, so that answering
/// twice does not make two.
fn find_or_save(
    words: &Words,
    library: &mut Library,
    base: &RuleEntry,
    found: &FoundRules,
) -> Result<String, LibraryError> {
    let mut rules = found.rules.rules().clone();
    let is_same = |set: &RuleSet| set.rules().options == rules.options && set.rules().cards == rules.cards;
    if let Some(entry) = library.entries().iter().find(|entry| entry.rules.as_ref().is_ok_and(is_same)) {
        return Ok(entry.id.clone());
    }
    rules.name = say!(words, "editor-new-name", name = words.rules_name(&base.name));
    rules.about.clear();
    library.save(&base.id, &rules)
}

fn ask(gui: &Gui, ui: &mut Ui, answers: &[FinderAnswer]) -> Option<FinderAnswer> {
    let words = &gui.words;
    let questions = FinderQuestion::all(answers);
    let question = questions[answers.len()];
    let mut given = None;
    ui.vertical_centered(|ui| {
        ui.note(say!(words, "finder-count", number = answers.len() + 1, count = questions.len()));
        ui.label(RichText::new(tiles::question(words, question)).heading());
    });
    ui.add_space(8.0);
    let offered = question.answers();
    // Four answers are laid out in two rows of two.
    let (least, rows) = if offered.len() > 3 { (ui.available_width() * 0.4, 2.0) } else { (130.0, 1.0) };
    let height = ((gui.layout.left.height() - 270.0) / rows).clamp(80.0 + ui.tile_text_height(false), 230.0);
    ui.add_space(((gui.layout.left.height() - 270.0 - height * rows) / 2.0).max(0.0));
    ui.grid(offered.len(), least, |ui, index, width| {
        let label = tiles::label(words, offered[index]);
        let picture = tiles::picture(offered[index]);
        let response = ui.tile(&Tile::new(&label, &picture), vec2(width, height));
        let response = if index == 0 { ui.focus_by_default(response) } else { response };
        if response.clicked() {
            given = Some(offered[index]);
        }
    });
    given
}

fn show_result(gui: &Gui, ui: &mut Ui, found: &FoundRules) {
    let words = &gui.words;
    let rules = found.rules.rules();
    ui.vertical_centered(|ui| {
        let (cover, _) = ui.allocate_exact_size(vec2(260.0, 190.0), Sense::hover());
        ui.paint_still_life(&pictures::cover(&found.rules), cover);
        ui.label(RichText::new(words.rules_name(&rules.name)).heading());
        if found.changes.is_empty() {
            ui.label(words.rules_about(rules));
        } else {
            ui.heading_rule(&say!(words, "finder-changes"));
            found.changes.iter().for_each(|&change| _ = ui.bold(tiles::label(words, change)));
        }
    });
}
