//! The set-up: which rules, and who sits where.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, TextStyle, Ui, vec2},
};
use ludo_look::art::Picture;
use ludo_rules::RuleSet;
use ludo_table::UndoMode;

use super::{
    Chosen,
    lengths::Lengths,
    pictures,
    seating::{Seating, StartButton},
    variants::EditHouseRules,
};
use crate::{
    kit::{
        gui::{Gui, Props, StillLife, Tile, Tone, Widgets},
        schedule::{AppState, Overlay, Paint},
        settings::Settings,
    },
    play::launch::Launch,
    say,
    system::storage::Library,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<TilePictures>();
    app.add_systems(EguiPrimaryContextPass, show.run_if(in_state(AppState::Setup)).in_set(Paint::Panels));
}

/// The rule sets that have a tile of their own, by their names, and the picture on the tile for all the others.
#[derive(Resource)]
struct TilePictures {
    featured: [(&'static str, StillLife); 3],
    others: StillLife,
}

impl Default for TilePictures {
    fn default() -> Self {
        let featured = ["classic", "extreme", "extreme-party"]
            .map(|name| (name, pictures::cover(&RuleSet::shipped(name).expect("it is shipped"))));
        Self { featured, others: pictures::more_rules() }
    }
}

#[derive(Clone, Copy)]
enum SetupButton {
    Rules(&'static str),
    MoreRules,
    HouseRules,
    ReadRules,
}

/// The rule sets that there are to choose from.
#[derive(SystemParam)]
struct RuleSetRow<'w> {
    tile_pictures: Res<'w, TilePictures>,
    library: Res<'w, Library>,
    chosen: ResMut<'w, Chosen>,
}

fn show(
    gui: Gui,
    mut stored: ResMut<Settings>,
    mut rule_sets: RuleSetRow,
    mut seating: Seating,
    mut lengths: Lengths,
    mut screen: ResMut<NextState<AppState>>,
    mut overlay: ResMut<NextState<Overlay>>,
    mut launches: MessageWriter<Launch>,
    mut edits: MessageWriter<EditHouseRules>,
) {
    let words = &gui.words;
    let rules = rule_sets.chosen.rules().clone();
    let mut settings = stored.clone();
    let mut pressed = None;
    let grown = rules.for_seats(settings.seats.colours());
    let is_enough = grown.as_ref().is_ok_and(|grown| settings.seats.colours().len() >= grown.fewest_players());
    let footer = Seating::footer(&gui, say!(words, "setup-start"), &settings.seats, is_enough);
    let has_secret_hands = rules.has_cards() && settings.seats.humans().len() > 1 && !settings.open_hands;
    let at_foot = gui.loose_page(&say!(words, "menu-new"), &footer, |ui| {
        pressed = rule_sets.tiles(&gui, ui, &mut lengths, &settings);
        let about = match &grown {
            _ if is_enough => words.rules_about(rules.rules()),
            _ if rules.options().teams => say!(words, "notice-teams-need-all"),
            Err(problems) => words.problem(&problems[0]),
            Ok(_) => say!(words, "setup-too-few"),
        };
        let size = vec2(ui.available_width(), ui.row_height() * 0.6);
        let (line, _) = ui.allocate_exact_size(size, egui::Sense::hover());
        ui.paint_fitted(&about, TextStyle::Body, gui.palette.text, line.expand2(vec2(0.0, 6.0)));
        pressed = pressed.or(table_settings(&gui, ui, &rules, &mut settings));
        pieces_and_length(&gui, ui, &rules, &mut lengths, &mut settings);
        ui.add_space(4.0);
        seating.show(&gui, ui, grown.as_ref().unwrap_or(&rules), &mut settings.seats);
        if has_secret_hands {
            ui.label(egui::RichText::new(say!(words, "setup-phones-are-best")).small().color(gui.palette.text));
        }
    });
    seating.show_dialogs(&gui, &mut settings.seats);
    match at_foot {
        Some(start) if seating.begins(start) => {
            let rules = rule_sets.chosen.as_set_up(&settings);
            launches.write(Launch::New { rules, seats: settings.seats.clone(), start: None });
        }
        Some(StartButton::Back) => screen.set(AppState::Title),
        _ => {}
    }
    match pressed {
        Some(SetupButton::Rules(name)) => {
            if let Some(entry) = rule_sets.library.shipped(name) {
                rule_sets.chosen.pick(entry.id.clone(), &mut settings);
            }
        }
        Some(SetupButton::MoreRules) => screen.set(AppState::Variants),
        Some(SetupButton::HouseRules) => _ = edits.write(EditHouseRules),
        Some(SetupButton::ReadRules) => overlay.set(Overlay::Rules),
        None => {}
    }
    stored.set_if_neq(settings);
}

impl RuleSetRow<'_> {
    /// A tile for each featured set, and one that leads to the others and shows which of them is chosen.
    fn tiles(&self, gui: &Gui, ui: &mut Ui, lengths: &mut Lengths, settings: &Settings) -> Option<SetupButton> {
        let words = &gui.words;
        let rules = &**self.chosen.rules();
        let factor = ui.text_factor();
        let set = |name: &str| self.library.shipped(name).and_then(|entry| entry.rules.as_ref().ok());
        let seats = settings.seats.colours();
        // The chosen set is measured first.
        lengths.minutes(rules, settings.pieces, seats);
        let featured = self.tile_pictures.featured.iter();
        let mut tiles: Vec<_> =
            featured.filter_map(|(id, picture)| Some((SetupButton::Rules(id), Some(set(id)?), picture))).collect();
        let other = tiles.iter().all(|tile| tile.1 != Some(rules)).then_some(rules);
        let its_board = other.map(pictures::cover);
        tiles.push((SetupButton::MoreRules, other, its_board.as_ref().unwrap_or(&self.tile_pictures.others)));

        // A tall window has room for tall pictures.
        let picture_height = (gui.layout.left.height() - 585.0 * factor).clamp(72.0, 166.0);
        let mut pressed = None;
        ui.grid(tiles.len(), 122.0 * factor.powf(0.55), |ui, index, width| {
            let (meaning, set, picture) = tiles[index];
            let more = say!(words, "setup-more-rules");
            let title = set.map_or_else(|| more.clone(), |set| words.title_of(set.rules()));
            let caption = match set.and_then(|set| lengths.minutes(set, settings.pieces, seats)) {
                Some(minutes) => (Picture::File("menus/hourglass"), say!(words, "setup-minutes", minutes = minutes)),
                None if set.is_some() => {
                    (Picture::File("menus/hourglass"), if lengths.is_measuring() { "…" } else { "–" }.into())
                }
                None => (Picture::File("menus/box"), say!(words, "setup-sets", count = self.library.entries().len())),
            };
            let is_chosen = set == Some(rules);
            let name = if matches!(meaning, SetupButton::MoreRules) { &more } else { &title };
            let caption = Some((caption.0, caption.1.as_str()));
            // The last tile still opens the list, when it shows a set from there.
            let title = if *name == title { title.clone() } else { format!("{title}…") };
            let tile = Tile { name, title: &title, picture, caption, is_chosen, is_ticked: is_chosen };
            let height = picture_height + ui.tile_text_height(true);
            if ui.tile(&tile, vec2(width, height)).clicked() {
                pressed.get_or_insert(meaning);
            }
        });
        pressed
    }
}

/// How many pieces each player has, and for a long game the offer of fewer.
fn pieces_and_length(gui: &Gui, ui: &mut Ui, rules: &RuleSet, lengths: &mut Lengths, settings: &mut Settings) {
    let words = &gui.words;
    let most = rules.options().pieces;
    let mut pieces = settings.pieces.clamp(1, most);
    ui.horizontal_wrapped(|ui| {
        let label = say!(words, "setup-pieces", count = pieces);
        let width = 150.0 * ui.text_factor();
        if let Some(step) = ui.stepper("pieces", &label, width) {
            pieces = pieces.saturating_add_signed(step).clamp(1, most);
            settings.pieces = if pieces == most { Settings::default().pieces } else { pieces };
        }
        if let Some((fewer, minutes)) = lengths.shorter(rules, pieces, settings.seats.colours()) {
            let offer = say!(words, "setup-shorten", count = fewer, minutes = minutes);
            if ui.pictured_action(Picture::File("menus/hourglass"), &offer).clicked() {
                settings.pieces = fewer;
            }
        }
    });
}

/// The rules' own buttons, and what else the table agrees on before a game.
fn table_settings(gui: &Gui, ui: &mut Ui, rules: &RuleSet, settings: &mut Settings) -> Option<SetupButton> {
    let words = &gui.words;
    let (mode, about, next) = match settings.undo {
        UndoMode::Off => (say!(words, "undo-off"), say!(words, "undo-off-about"), UndoMode::Fair),
        UndoMode::Free => (say!(words, "undo-free"), say!(words, "undo-free-about"), UndoMode::Off),
        _ => (say!(words, "undo-fair"), say!(words, "undo-fair-about"), UndoMode::Free),
    };
    let row = ui.horizontal_wrapped(|ui| {
        let edits = ui.pictured_action(Picture::File("menus/house"), &say!(words, "house-rules")).clicked();
        let reads = ui.pictured_action(Picture::File("menus/book"), &say!(words, "read-rules")).clicked();
        if ui.action(&say!(words, "setup-undo", mode = mode), Tone::Plain).on_hover_text(about).clicked() {
            settings.undo = next;
        }
        if rules.has_cards() {
            let tone = if settings.open_hands { Tone::Coloured(ui.palette().accent) } else { Tone::Plain };
            let response = ui.action(&say!(words, "setting-open-hands"), tone);
            if settings.open_hands {
                let seal = egui::Rect::from_center_size(response.rect.right_top(), vec2(20.0, 20.0));
                ui.paint_picture(Picture::File("menus/tick"), seal.translate(vec2(-4.0, 3.0)));
            }
            settings.open_hands ^= response.on_hover_text(say!(words, "setting-open-hands-about")).clicked();
        }
        if edits {
            Some(SetupButton::HouseRules)
        } else if reads {
            Some(SetupButton::ReadRules)
        } else {
            None
        }
    });
    row.inner
}
