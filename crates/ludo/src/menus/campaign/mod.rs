//! The campaign: six rivals, each at a table of its own, to be beaten one after another.

mod ceremony;
mod challenge;
mod row;

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Color32, Rect, Ui, Vec2, vec2},
};
use ludo_ai::Creature;
use ludo_look::art::Character;
use ludo_rules::{ColourSet, RuleSet};
use ludo_store::Prize;
use ludo_table::{Occasion, Seat, Seats};

pub use self::{ceremony::paint_prizes, challenge::Challenge, row::rival_row};
use super::{
    profiles::{FormOutcome, MOST_CHIPS, NOT_WON, ProfileForm, chip},
    variants::opening_board,
};
use crate::{
    kit::{
        gui::{Footer, Gui, Props, Tone, Widgets},
        schedule::{AppState, FrameSet, Paint},
        settings::Settings,
        text::plain,
    },
    play::{launch::Launch, stage::NewBoard},
    say,
    system::storage::{CurrentStatistics, People, ProfileEditor},
};

const PRIZE_SIDE: f32 = 36.0;

pub fn plugin(app: &mut App) {
    app.add_plugins(ceremony::plugin).init_resource::<Challenge>().add_systems(OnEnter(AppState::Campaign), begin);
    let is_open = || in_state(AppState::Campaign);
    app.add_systems(Update, preview.run_if(is_open().and_then(resource_changed::<Challenge>)).in_set(FrameSet::Ask));
    app.add_systems(EguiPrimaryContextPass, show.run_if(is_open()).in_set(Paint::Panels));
}

/// It opens for whoever played it last, or else for the first person at the table.
fn begin(
    settings: Res<Settings>,
    people: Res<People>,
    statistics: Res<CurrentStatistics>,
    mut challenge: ResMut<Challenge>,
) {
    let seated = settings.seats.0.0.iter().flatten().map(|seat| &seat.name);
    let names = [&challenge.name].into_iter().chain(seated);
    let profile = names.filter_map(|name| people.known_as(name)).chain(people.iter()).next();
    *challenge = Challenge::next_for(profile.map_or("", |profile| &profile.name), &statistics);
}

fn preview(challenge: Res<Challenge>, mut new_boards: MessageWriter<NewBoard>) {
    let seats = Seats::duel(Seat::named(""), challenge.rival).colours();
    new_boards
        .write_batch(opening_board(&Arc::new(Occasion::Rival(challenge.rival).rules(ColourSet::first(2))), seats));
}

fn show(
    gui: Gui,
    mut stored: ResMut<Challenge>,
    mut editor: ProfileEditor,
    mut screen: ResMut<NextState<AppState>>,
    mut launches: MessageWriter<Launch>,
    mut form: Local<Option<ProfileForm>>,
    rules: Local<RivalRules>,
) {
    let words = &gui.words;
    let mut challenge = stored.clone();
    let start = say!(words, "campaign-challenge", name = words.creature(challenge.rival));
    let footer = Footer::new(false, say!(words, "back")).main(true, start, true);
    let mut asks_who = false;
    let pressed = gui.page(&say!(words, "campaign-title"), &footer, |ui| {
        asks_who = pick_challenger(&gui, ui, &editor, &mut challenge);
        ui.spacing_mut().item_spacing.y = 4.0;
        pick_rival(&gui, ui, &editor.statistics, &rules, &mut challenge);
    });
    match pressed {
        Some(true) if !challenge.name.is_empty() => _ = launches.write(challenge.launch()),
        // Nothing could be won by nobody.
        Some(true) => asks_who = true,
        Some(false) => screen.set(AppState::Title),
        None => {}
    }
    if asks_who {
        *form = Some(ProfileForm::new(&editor.people, "", Character::PEOPLE[0], None));
    } else if let Some(outcome) = form.as_mut().and_then(|form| form.show(&gui, &mut editor)) {
        *form = None;
        if let FormOutcome::Chosen(name) = outcome {
            challenge = Challenge::next_for(&name, &editor.statistics);
        }
    }
    stored.set_if_neq(challenge);
}

/// Each rival's rules, which take too long to read for every frame.
struct RivalRules(Vec<RuleSet>);

impl Default for RivalRules {
    fn default() -> Self {
        Self(Creature::ALL.iter().map(|&rival| Occasion::Rival(rival).rules(ColourSet::first(2))).collect())
    }
}

/// Everybody's chip. Tells whether a new player is wanted.
fn pick_challenger(gui: &Gui, ui: &mut Ui, editor: &ProfileEditor, challenge: &mut Challenge) -> bool {
    let words = &gui.words;
    let chips = ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 12.0;
        for name in editor.people.iter().take(MOST_CHIPS).map(|profile| &profile.name) {
            if chip(ui, editor.people.face_of(name), name, None, *name == challenge.name).clicked() {
                *challenge = Challenge::next_for(name, &editor.statistics);
            }
        }
        ui.action(&say!(words, "profile-new"), Tone::Plain).clicked()
    });
    ui.note(match (challenge.name.as_str(), editor.statistics.beaten(&challenge.name).count()) {
        ("", _) => say!(words, "campaign-nameless"),
        (name, count) => {
            say!(words, "campaign-progress", name = plain(name, 18), count = count, all = Creature::ALL.len())
        }
    });
    chips.inner
}

/// The rivals that are beaten can be played again, and of the others only the weakest can be challenged.
fn pick_rival(gui: &Gui, ui: &mut Ui, statistics: &CurrentStatistics, rules: &RivalRules, challenge: &mut Challenge) {
    let words = &gui.words;
    let next = statistics.next_rival(&challenge.name);
    for (&rival, rules) in Creature::ALL.iter().zip(&rules.0) {
        let is_beaten = statistics.beaten(&challenge.name).any(|beaten| beaten == rival);
        let in_the_way = next.filter(|&next| next != rival && !is_beaten);
        let about = match in_the_way {
            Some(next) => say!(words, "campaign-locked", name = words.creature(next)),
            None => words.title_of(rules.rules()),
        };
        ui.scope(|ui| {
            ui.multiply_opacity(if in_the_way.is_some() { 0.85 } else { 1.0 });
            let row = rival_row(gui, ui, rival, &about, rival == challenge.rival, 3.0 * (PRIZE_SIDE + 2.0));
            for (nth, prize) in Prize::ALL.into_iter().rev().enumerate() {
                let centre = row.rect.right_center() - vec2(8.0 + (nth as f32 + 0.5) * (PRIZE_SIDE + 2.0), 0.0);
                let tint = if is_beaten { Color32::WHITE } else { NOT_WON };
                ui.paint_turned(
                    prize.picture(rival),
                    Rect::from_center_size(centre, Vec2::splat(PRIZE_SIDE)),
                    0.0,
                    tint,
                );
            }
            if row.on_hover_text(words.style(rival)).clicked() && in_the_way.is_none() {
                challenge.rival = rival;
            }
        });
    }
}
