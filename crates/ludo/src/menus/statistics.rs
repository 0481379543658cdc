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
        gui::{Footer, Gui, Widgets, bars},
        schedule::{Paint, Screen},
        text::plain,
    },
    say,
    system::{notices::Notice, storage::Home},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Figures>().add_systems(OnEnter(Screen::Statistics), load);
    app.add_systems(EguiPrimaryContextPass, show.run_if(in_state(Screen::Statistics)).in_set(Paint::Panels));
}

#[derive(Resource, Default)]
struct Figures(Statistics);

fn load(home: Res<Home>, mut figures: ResMut<Figures>, mut notices: MessageWriter<Notice>) {
    let (statistics, fault) = Statistics::load(&home);
    figures.0 = statistics;
    notices.write_batch(fault.map(Notice::SetAside));
}

fn show(gui: Gui, figures: Res<Figures>, mut screen: ResMut<NextState<Screen>>) {
    let words = &gui.words;
    let back = gui.page(&say!(words, "menu-statistics"), &Footer::new((), say!(words, "back")), |ui| {
        ui.note(say!(words, "statistics-about"));
        for (name, player) in figures.0.players() {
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
