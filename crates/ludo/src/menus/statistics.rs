//! Each named player's games, and their dice beside fair ones.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Ui},
};
use ludo_rules::Face;
use ludo_store::{PlayerStatistics, Statistics};

use crate::{
    kit::{
        art::Picture,
        gui::{Footer, Gui, Tone, Widgets, bars},
        schedule::{Paint, Screen},
        text::plain,
    },
    say,
    system::{notices::Notice, storage::Home},
};

/// A file may hold any number of players, so the list grows by this many at a time.
const PAGE: usize = 30;

pub fn plugin(app: &mut App) {
    app.init_resource::<Figures>().add_systems(OnEnter(Screen::Statistics), load);
    app.add_systems(EguiPrimaryContextPass, show.run_if(in_state(Screen::Statistics)).in_set(Paint::Panels));
}

#[derive(Resource, Default)]
struct Figures {
    statistics: Statistics,
    shown: usize,
}

fn load(home: Res<Home>, mut figures: ResMut<Figures>, mut notices: MessageWriter<Notice>) {
    let (statistics, fault) = Statistics::load(&home);
    *figures = Figures { statistics, shown: PAGE };
    notices.write_batch(fault.map(Notice::SetAside));
}

fn show(gui: Gui, mut figures: ResMut<Figures>, mut screen: ResMut<NextState<Screen>>) {
    let words = &gui.words;
    let back = gui.page(&say!(words, "menu-statistics"), &Footer::new((), say!(words, "back")), |ui| {
        ui.note(say!(words, "statistics-about"));
        for (name, player) in figures.statistics.players().take(figures.shown) {
            ui.panel(gui.palette.sunken, |ui| {
                ui.setting(
                    &plain(name, 40),
                    &say!(
                        words,
                        "statistics-figures",
                        games = player.games,
                        wins = player.wins,
                        captures = player.captures
                    ),
                    0.0,
                    |_| (),
                );
                dice(&gui, ui, player);
            });
        }
        let has_more = figures.statistics.players().nth(figures.shown).is_some();
        if has_more && ui.wide_action(&say!(words, "statistics-more"), Tone::Plain).clicked() {
            figures.shown += PAGE;
        }
    });
    if back.is_some() {
        screen.set(Screen::Title);
    }
}

fn dice(gui: &Gui, ui: &mut Ui, player: &PlayerStatistics) {
    bars(ui, 64.0, &player.faces.map(|count| count as f32), Some(player.fair_count() as f32));
    ui.columns(6, |columns| {
        for ((ui, face), count) in columns.iter_mut().zip(Face::ALL).zip(player.faces) {
            ui.vertical_centered(|ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                ui.picture(Picture::DieFace(face), egui::Vec2::splat(24.0));
                ui.note(count.to_string());
            });
        }
    });
    // Nineteen counts in twenty lie within two standard deviations of the mean.
    let (fair, spread) = (player.fair_count(), 2.0 * (player.fair_count() * 5.0 / 6.0).sqrt());
    ui.note(say!(
        gui.words,
        "statistics-fair",
        fair = fair.round(),
        low = (fair - spread).max(0.0).round(),
        high = (fair + spread).round()
    ));
}
