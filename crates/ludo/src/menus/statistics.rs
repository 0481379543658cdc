//! One person's games at a time: what they have won, whom they beat, and their dice beside fair ones.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, Rect, Sense, TextStyle, Ui, Vec2, vec2},
};
use ludo_look::art::{Avatar, Character, DiePose, Mood};
use ludo_rules::{Colour, Face};
use ludo_store::{Duel, PlayerStatistics, Rival, Statistics};
use ludo_table::Player;

use super::profiles::chip;
use crate::{
    kit::{
        art::Picture,
        gui::{Footer, Gui, Props, Tone, Widgets, bars, material},
        schedule::{AppState, Paint},
        text::plain,
        theme::{GOLD, bold, text_on},
    },
    say,
    system::{
        notices::Notice,
        storage::{GameFolder, People},
    },
};

/// A file may hold any number of players, so the lists grow by this many at a time.
const PAGE: usize = 30;

pub fn plugin(app: &mut App) {
    app.init_resource::<Figures>().add_systems(OnEnter(AppState::Statistics), load);
    app.add_systems(EguiPrimaryContextPass, show.run_if(in_state(AppState::Statistics)).in_set(Paint::Panels));
}

#[derive(Resource, Default)]
struct Figures {
    statistics: Statistics,
    /// How many players, and how many of their rivals, are listed.
    shown: usize,
    /// The place in the list of the player on show.
    open: usize,
}

fn load(home: Res<GameFolder>, mut figures: ResMut<Figures>, mut notices: MessageWriter<Notice>) {
    let (statistics, fault) = home.statistics();
    *figures = Figures { statistics, shown: PAGE, open: 0 };
    if let Some(fault) = fault {
        notices.write(Notice::SetAside(fault));
    }
}

fn show(gui: Gui, mut figures: ResMut<Figures>, people: Res<People>, mut screen: ResMut<NextState<AppState>>) {
    let words = &gui.words;
    let Figures { statistics, shown, open } = &mut *figures;
    let players: Vec<_> = statistics.players().take(*shown).collect();
    let back = gui.page(&say!(words, "menu-statistics"), &Footer::new((), say!(words, "back")), |ui| {
        let Some(&(name, player)) = players.get(*open) else { return nothing_yet(&gui, ui) };
        ui.horizontal_wrapped(|ui| {
            for (index, &(other, _)) in players.iter().enumerate() {
                if chip(ui, people.face_of(other), other, None, other == name).clicked() {
                    *open = index;
                }
            }
            let has_more = statistics.players().nth(*shown).is_some() || statistics.duels(name).nth(*shown).is_some();
            if has_more && ui.action(&say!(words, "statistics-more"), Tone::Plain).clicked() {
                *shown += PAGE;
            }
        });
        ui.add_space(4.0);
        totals(&gui, ui, people.face_of(name), player);
        if statistics.duels(name).next().is_some() {
            ui.heading_rule(&say!(words, "statistics-duels"));
        }
        for (rival, duel) in statistics.duels(name).take(*shown) {
            let (face, rival) = match rival {
                Rival::Named(rival) => (people.face_of(rival), plain(rival, 18)),
                Rival::Computer(level) => (Character::Robot.into(), words.player(Some(Player::Computer(*level)))),
                Rival::Creature(creature) => (Avatar::of(*creature), words.creature(*creature)),
            };
            tug_of_war(ui, [people.face_of(name), face], &rival, duel);
        }
        ui.heading_rule(&say!(words, "statistics-dice"));
        dice(&gui, ui, player);
    });
    if back.is_some() {
        screen.set(AppState::Title);
    }
}

fn nothing_yet(gui: &Gui, ui: &mut Ui) {
    ui.vertical_centered(|ui| {
        ui.add_space(70.0);
        ui.picture(Picture::File("menus/trophy"), Vec2::splat(180.0));
        let width = ui.available_width().min(ui.row_height() * 9.0);
        ui.set_max_width(width);
        ui.label(say!(gui.words, "statistics-about"));
    });
}

fn totals(gui: &Gui, ui: &mut Ui, face: Avatar, player: &PlayerStatistics) {
    let words = &gui.words;
    let ink = ui.palette();
    let factor = ui.text_factor();
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 76.0 + 24.0 * factor), Sense::hover());
    let portrait = Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(100.0), rect);
    ui.paint_picture(Picture::Portrait(face, None, Mood::Happy), portrait);
    let figures = [
        (player.wins, say!(words, "statistics-wins", count = player.wins), Picture::File("menus/trophy")),
        (
            player.games,
            say!(words, "statistics-games", count = player.games),
            Picture::Die(Face::SIX, DiePose::AT_REST),
        ),
        (
            player.captures,
            say!(words, "statistics-captures", count = player.captures),
            Picture::Pawn(Colour::Blue, Mood::Sad),
        ),
    ];
    let cups = (player.cups, say!(words, "statistics-cups", count = player.cups), Picture::File("menus/cup"));
    let figures: Vec<_> = (player.cups > 0).then_some(cups).into_iter().chain(figures).collect();
    let room = rect.with_min_x(portrait.right() + 12.0);
    let size = vec2(room.width() / figures.len() as f32, room.height());
    for (nth, (figure, label, picture)) in (0_u8..).zip(figures) {
        let cell = Rect::from_min_size(room.min + vec2(size.x * f32::from(nth), 0.0), size).shrink(4.0);
        ui.painter().rect_filled(cell, 10, ink.sunken);
        let (above, below) = cell.shrink(4.0).split_top_bottom_at_y(cell.top() + 60.0);
        let figure = figure.to_string();
        let size = (1.6 * (above.width() - 48.0) / figure.len() as f32).min(38.0).floor();
        let text = ui.painter().layout_no_wrap(figure, bold(size), ink.text);
        let both = Rect::from_center_size(above.center(), vec2(text.size().x + 48.0, text.size().y));
        ui.paint_picture(picture, Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(42.0), both));
        ui.painter().galley(both.min + vec2(48.0, 0.0), text, ink.text);
        ui.paint_fitted(&label, TextStyle::Body, ink.muted, below);
    }
}

/// Two faces, and between them a bar that is shared as their games were.
fn tug_of_war(ui: &mut Ui, faces: [Avatar; 2], rival: &str, duel: Duel) {
    let height = ui.row_height() + 4.0;
    let ink = ui.palette();
    let font = ui.font(TextStyle::Button);
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    let (rope, name) = rect.split_left_right_at_fraction(0.7);
    let bar = rope.shrink2(vec2(height / 2.0, height * 0.17));
    // Each side keeps room for its figure.
    let free = bar.x_range().shrink(height * 1.3);
    let share = duel.ahead as f32 / (duel.ahead as f32 + duel.behind as f32).max(1.0);
    let (mine, theirs) = bar.split_left_right_at_x(egui::lerp(free, share));
    let sides = [
        (mine, GOLD, duel.ahead, duel.behind, Align2::LEFT_CENTER),
        (theirs, material::hex(0x566273), duel.behind, duel.ahead, Align2::RIGHT_CENTER),
    ];
    for (face, (part, fill, won, lost, side)) in faces.into_iter().zip(sides) {
        ui.painter().add(material::lit(ui.ctx(), part, 0, fill));
        let at = side.pos_in_rect(&bar.shrink2(vec2(height / 2.0 + 8.0, 0.0)));
        ui.painter().text(at, side, won.to_string(), font.clone(), text_on(fill));
        let mood = match won.cmp(&lost) {
            std::cmp::Ordering::Greater => Mood::Gloat,
            std::cmp::Ordering::Equal => Mood::Calm,
            std::cmp::Ordering::Less => Mood::Sad,
        };
        ui.paint_picture(Picture::Portrait(face, None, mood), side.align_size_within_rect(Vec2::splat(height), rope));
    }
    let font = ui.fitting_font(rival, TextStyle::Button, name.width() - 10.0);
    ui.painter().text(name.left_center() + vec2(10.0, 0.0), Align2::LEFT_CENTER, rival, font, ink.text);
}

fn dice(gui: &Gui, ui: &mut Ui, player: &PlayerStatistics) {
    bars(ui, 96.0, &player.faces.map(|count| count as f32), Some(player.fair_count() as f32));
    ui.columns(6, |columns| {
        for ((ui, face), count) in columns.iter_mut().zip(Face::ALL).zip(player.faces) {
            ui.vertical_centered(|ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                ui.picture(Picture::Die(face, DiePose::AT_REST), Vec2::splat(44.0));
                ui.note(count.to_string());
            });
        }
    });
    // Nineteen counts in twenty lie within two standard deviations of the mean.
    let fair = player.fair_count();
    let spread = 2.0 * (player.fair_count() * 5.0 / 6.0).sqrt();
    ui.note(say!(
        gui.words,
        "statistics-fair",
        fair = fair.round(),
        low = (fair - spread).max(0.0).round(),
        high = (fair + spread).round()
    ));
}
