//! The Sunday cup: its set-up here, and its standings and its champion beside.

mod champion;
mod standings;

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Sense, TextStyle, Ui, vec2},
};
use ludo_look::art::Picture;
use ludo_rules::ColourSet;
use ludo_rules::RuleSet;
use ludo_table::{Cup, Occasion};

use super::{
    pictures,
    seating::{Seating, StartButton},
    variants::opening_board,
};
use crate::{
    kit::{
        gui::{Gui, Props, StillLife, Tile, Widgets},
        schedule::{AppState, FrameSet, Paint},
        settings::Settings,
    },
    play::{launch::Launch, stage::NewBoard},
    say,
};

pub fn plugin(app: &mut App) {
    app.add_plugins((champion::plugin, standings::plugin)).add_systems(OnEnter(AppState::Cup), draw_games);
    let has_changed = resource_exists_and_changed::<DrawnCups>.or_else(resource_changed::<Settings>);
    app.add_systems(Update, preview.run_if(in_state(AppState::Cup).and_then(has_changed)).in_set(FrameSet::Ask));
    app.add_systems(EguiPrimaryContextPass, show.run_if(in_state(AppState::Cup)).in_set(Paint::Panels));
}

/// The short cup and the long one that are on offer.
#[derive(Resource)]
struct DrawnCups([DrawnCup; 2]);

struct DrawnCup {
    cup: Cup,
    rules: Vec<Arc<RuleSet>>,
    picture: StillLife,
}

fn draw_games(mut commands: Commands) {
    let id = rand::random();
    commands.insert_resource(DrawnCups([false, true].map(|is_long| {
        let cup = Cup::new(id, is_long);
        let rules: Vec<_> = cup.games().iter().map(|game| Arc::new(game.rules(ColourSet::first(2)))).collect();
        DrawnCup { picture: pictures::cup(&rules), cup, rules }
    })));
}

fn preview(cups: Res<DrawnCups>, settings: Res<Settings>, mut new_boards: MessageWriter<NewBoard>) {
    new_boards.write_batch(opening_board(&cups.0[0].rules[0], settings.seats.colours()));
}

fn show(
    gui: Gui,
    cups: Res<DrawnCups>,
    mut stored: ResMut<Settings>,
    mut seating: Seating,
    mut screen: ResMut<NextState<AppState>>,
    mut launches: MessageWriter<Launch>,
    mut chosen: Local<usize>,
) {
    let words = &gui.words;
    let mut settings = stored.clone();
    let players = settings.seats.colours().len();
    let footer = Seating::footer(&gui, say!(words, "cup-start"), &settings.seats, players > 1);
    let pressed = gui.loose_page(&say!(words, "cup-title"), &footer, |ui| {
        pick_length(&gui, ui, &cups, players, &mut chosen);
        let rules = &cups.0[*chosen].rules;
        let games: Vec<_> = rules.iter().map(|rules| words.title_of(rules.rules())).collect();
        // The sentence itself ends with the last place's one point.
        let points: Vec<_> = Cup::points(players).filter(|&points| points > 1).map(|it| it.to_string()).collect();
        let about = if players > 1 {
            say!(words, "cup-about", points = points.join(", "))
        } else {
            say!(words, "setup-too-few")
        };
        let size = vec2(ui.available_width(), ui.row_height() * 1.9);
        let (lines, _) = ui.allocate_exact_size(size, Sense::hover());
        let (upper, lower) = lines.split_top_bottom_at_fraction(0.42);
        ui.paint_fitted(&games.join(" · "), TextStyle::Button, gui.palette.text, upper);
        ui.paint_fitted(&about, TextStyle::Body, gui.palette.text, lower);
        seating.show(&gui, ui, &rules[0], &mut settings.seats);
    });
    seating.show_dialogs(&gui, &mut settings.seats);
    match pressed {
        Some(pressed) if seating.begins(pressed) => {
            launches.write(Launch::Occasion(Occasion::Cup(cups.0[*chosen].cup.clone()), settings.seats.clone()));
        }
        Some(StartButton::Back) => screen.set(AppState::Title),
        _ => {}
    }
    stored.set_if_neq(settings);
}

fn pick_length(gui: &Gui, ui: &mut Ui, cups: &DrawnCups, players: usize, chosen: &mut usize) {
    let words = &gui.words;
    let height = (gui.layout.left.height() - 535.0 * ui.text_factor()).clamp(90.0, 166.0) + ui.tile_text_height(true);
    ui.grid(cups.0.len(), 122.0, |ui, index, width| {
        let DrawnCup { cup, picture, .. } = &cups.0[index];
        let title = say!(words, "cup-length", count = cup.games().len());
        let minutes = say!(words, "setup-minutes", minutes = cup.minutes(players));
        let is_chosen = index == *chosen;
        let caption = Some((Picture::File("menus/hourglass"), minutes.as_str()));
        let tile = Tile { caption, is_chosen, is_ticked: is_chosen, ..Tile::new(&title, picture) };
        if ui.tile(&tile, vec2(width, height)).clicked() {
            *chosen = index;
        }
    });
}
