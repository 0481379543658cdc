//! The settings menu. Every change takes effect at once.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Ui};
use ludo_look::Words;
use ludo_rules::Colour;
use ludo_store::Extras;

use super::variants::EditHouseRules;
use crate::{
    kit::{
        art::Picture,
        gui::{Footer, Gui, Props, Tone, Widgets},
        keys::Keystroke,
        schedule::{AppState, Overlay, Paint, WayBack},
        settings::{Language, Ring, Settings, Speed, SpeedOverride, Stops, Theme},
    },
    play::input::{buzzer_for, is_reserved},
    say,
    system::storage::CurrentExtras,
};

/// How many of the theme files in the rules folder are offered.
const MOST_THEMES: usize = 24;

pub fn plugin(app: &mut App) {
    app.init_resource::<Rebinding>()
        .add_systems(OnExit(Overlay::Settings), |mut rebinding: ResMut<Rebinding>| rebinding.0 = None);
    app.add_systems(Update, rebind);
    app.add_systems(EguiPrimaryContextPass, show.run_if(in_state(Overlay::Settings)).in_set(Paint::Menus));
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum SettingsTab {
    #[default]
    Play,
    Look,
    Cards,
}

/// The seat whose buzzer the next key becomes.
#[derive(Resource, Default)]
struct Rebinding(Option<Colour>);

fn rebind(mut keys: MessageReader<Keystroke>, mut rebinding: ResMut<Rebinding>, mut settings: ResMut<Settings>) {
    for press in keys.read().filter(|key| key.is_plain_press() && !is_reserved(key)) {
        if let Some(colour) = rebinding.0.take() {
            // A seat that had the key gets the one that has become free.
            let new = buzzer_for(press);
            let old = std::mem::replace(&mut settings.buzzers[colour], new.clone());
            let clash =
                Colour::ALL.into_iter().find(|&other| other != colour && settings.buzzers[other].key == new.key);
            if let Some(other) = clash {
                settings.buzzers[other] = old;
            }
        }
    }
}

fn show(
    gui: Gui,
    mut stored: ResMut<Settings>,
    mut speed_override: ResMut<SpeedOverride>,
    screen: Res<State<AppState>>,
    mut edits: MessageWriter<EditHouseRules>,
    mut rebinding: ResMut<Rebinding>,
    mut way_back: WayBack,
    extras: Res<CurrentExtras>,
    mut tab: Local<SettingsTab>,
) {
    let words = &gui.words;
    let mut speed = speed_override.or(&stored);
    let mut settings = stored.clone();
    let tabs = [
        (SettingsTab::Play, say!(words, "settings-play")),
        (SettingsTab::Look, say!(words, "settings-look")),
        (SettingsTab::Cards, say!(words, "group-cards")),
    ];
    let closed = gui.tabbed_dialog(
        &say!(words, "menu-settings"),
        (620.0, 680),
        &Footer::only((), say!(words, "close")),
        (&mut *tab, tabs.into()),
        |ui, tab| match tab {
            SettingsTab::Play => {
                if house_rules(words, ui, *screen.get()) {
                    edits.write(EditHouseRules);
                }
                let speeds = [
                    (Speed::Slow, say!(words, "speed-slow")),
                    (Speed::Normal, say!(words, "speed-normal")),
                    (Speed::Fast, say!(words, "speed-fast")),
                    (Speed::Instant, say!(words, "speed-instant")),
                ];
                if ui.choice_setting(&say!(words, "setting-speed"), "", &mut speed, speeds) {
                    settings.speed = speed;
                    *speed_override = SpeedOverride::default();
                }
                play(words, ui, &mut settings);
            }
            SettingsTab::Look => look(words, ui, &mut settings, &extras),
            SettingsTab::Cards => {
                cards(words, ui, &mut settings);
                buzzers(&gui, ui, &settings, &mut rebinding.0);
            }
        },
    );
    stored.set_if_neq(settings);
    if closed.is_some() {
        way_back.take();
    }
}

/// Shows the "House rules" button, and tells whether it was pressed.
fn house_rules(words: &Words, ui: &mut Ui, screen: AppState) -> bool {
    let about = match screen {
        AppState::Table => say!(words, "house-rules-in-play"),
        _ => say!(words, "house-rules-about"),
    };
    let label = say!(words, "house-rules");
    let response = ui.setting("", &about, 160.0, |ui| ui.pictured_action(Picture::File("menus/house"), &label));
    ui.separator();
    response.clicked()
}

fn percent(words: &Words, ui: &mut Ui, title: &str, value: &mut u8, range: std::ops::RangeInclusive<u8>, by: u8) {
    let label = say!(words, "percent", number = *value);
    ui.setting(title, "", 140.0, |ui| ui.number(title, value, range, by, &label));
}

fn play(words: &Words, ui: &mut Ui, settings: &mut Settings) {
    ui.switch_setting(
        &say!(words, "setting-auto-roll"),
        &say!(words, "setting-auto-roll-about"),
        &mut settings.auto_roll,
    );
    ui.switch_setting(
        &say!(words, "setting-auto-move"),
        &say!(words, "setting-auto-move-about"),
        &mut settings.auto_move,
    );
    ui.switch_setting(
        &say!(words, "setting-real-dice"),
        &say!(words, "setting-real-dice-about"),
        &mut settings.real_dice,
    );
    ui.switch_setting(
        &say!(words, "setting-chances"),
        &say!(words, "setting-chances-about"),
        &mut settings.show_chances,
    );
    percent(words, ui, &say!(words, "setting-volume"), &mut settings.volume, 0..=100, 10);
    ui.switch_setting(&say!(words, "setting-mute"), "", &mut settings.muted);
    ui.switch_setting(
        &say!(words, "setting-reactions"),
        &say!(words, "setting-reactions-about"),
        &mut settings.reactions,
    );
}

fn look(words: &Words, ui: &mut Ui, settings: &mut Settings, extras: &Extras) {
    let languages = Language::ALL.map(|language| (Some(language), language.name().to_owned()));
    let languages = [(None, say!(words, "language-system"))].into_iter().chain(languages);
    ui.choice_setting(&say!(words, "setting-language"), "", &mut settings.language, languages);
    theme(words, ui, settings, extras);
    percent(words, ui, &say!(words, "setting-text-scale"), &mut settings.text_scale, 100..=200, 25);
    ui.switch_setting(
        &say!(words, "setting-colour-blind"),
        &say!(words, "setting-colour-blind-about"),
        &mut settings.colour_blind,
    );
    ui.switch_setting(
        &say!(words, "setting-reduced-motion"),
        &say!(words, "setting-reduced-motion-about"),
        &mut settings.reduced_motion,
    );
    ui.switch_setting(
        &say!(words, "setting-flat-view"),
        &say!(words, "setting-flat-view-about"),
        &mut settings.flat_view,
    );
    ui.switch_setting(&say!(words, "setting-full-screen"), "F11", &mut settings.full_screen);
}

#[derive(Clone, PartialEq)]
enum ThemeChoice {
    BuiltIn(Theme),
    File(String),
}

fn theme(words: &Words, ui: &mut Ui, settings: &mut Settings, extras: &Extras) {
    let mut choices = vec![
        (ThemeChoice::BuiltIn(Theme::Dark), say!(words, "theme-dark")),
        (ThemeChoice::BuiltIn(Theme::Light), say!(words, "theme-light")),
        (ThemeChoice::BuiltIn(Theme::Wood), say!(words, "theme-wood")),
    ];
    for name in extras.with_all_mods().names(&["theme"]).into_iter().take(MOST_THEMES) {
        let label = ludo_look::plain(name.rsplit_once('.').map_or("", |(stem, _)| stem), 24);
        choices.push((ThemeChoice::File(name), label));
    }
    let mut chosen = settings.own_theme.clone().map_or(ThemeChoice::BuiltIn(settings.theme), ThemeChoice::File);
    ui.choice_setting(&say!(words, "setting-theme"), &say!(words, "setting-theme-about"), &mut chosen, choices);
    match chosen {
        ThemeChoice::BuiltIn(theme) => {
            settings.theme = theme;
            settings.own_theme = None;
        }
        ThemeChoice::File(name) => settings.own_theme = Some(name),
    }
}

fn cards(words: &Words, ui: &mut Ui, settings: &mut Settings) {
    let seconds = |count: u8| say!(words, "seconds", count = count);
    ui.switch_setting(
        &say!(words, "setting-open-hands"),
        &say!(words, "setting-open-hands-about"),
        &mut settings.open_hands,
    );
    let stops = [
        (Stops::Never, say!(words, "stops-never")),
        (Stops::WhatMatters, say!(words, "stops-what-matters")),
        (Stops::Always, say!(words, "stops-always")),
    ];
    ui.choice_setting(&say!(words, "setting-stops"), &say!(words, "setting-stops-about"), &mut settings.stops, stops);
    let rings = [2, 3, 5]
        .map(|count| (Ring::Seconds(count), seconds(count)))
        .into_iter()
        .chain([(Ring::UntilConfirmed, say!(words, "ring-until-confirmed"))]);
    ui.choice_setting(&say!(words, "setting-ring"), &say!(words, "setting-ring-about"), &mut settings.ring, rings);
    let title = say!(words, "setting-move-window");
    let about = say!(words, "setting-move-window-about");
    ui.choice_setting(&title, &about, &mut settings.move_window, [1, 2, 3].map(|count| (count, seconds(count))));
}

fn buzzers(gui: &Gui, ui: &mut Ui, settings: &Settings, rebinding: &mut Option<Colour>) {
    let words = &gui.words;
    let about = rebinding.map_or_else(
        || say!(words, "setting-buzzers-about"),
        |colour| say!(words, "setting-buzzers-press", colour = words.colour(colour)),
    );
    ui.setting(&say!(words, "keys-buzzers"), &about, 0.0, |_| ());
    ui.horizontal_wrapped(|ui| {
        for (colour, buzzer) in settings.buzzers.iter() {
            let key = if *rebinding == Some(colour) { "…".into() } else { buzzer.short_label() };
            if ui.action(&format!("{} · {key}", words.colour(colour)), Tone::Coloured(gui.palette.of(colour))).clicked()
            {
                *rebinding = if *rebinding == Some(colour) { None } else { Some(colour) };
            }
        }
    });
}
