//! The ladder of creatures: which of them a person has beaten, and which is next.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Color32, Rect, Sense, StrokeKind, TextStyle, Ui, Vec2, vec2},
};
use ludo_ai::Creature;
use ludo_look::art::{Character, Mood, Picture};
use ludo_rules::{Colour, PerColour};
use ludo_store::Statistics;
use ludo_table::{Player, Seat, Seats};

use super::{Chosen, seats::USUAL_COMPUTER};
use crate::{
    kit::{
        gui::{Footer, Gui, Props, Widgets},
        schedule::{AppState, Paint},
        settings::Settings,
        text::plain,
        theme::{GOLD, PANEL_RADIUS},
    },
    play::launch::Launch,
    say,
    system::storage::GameFolder,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<LadderProgress>().add_systems(OnEnter(AppState::Ladder), load);
    app.add_systems(EguiPrimaryContextPass, show.run_if(in_state(AppState::Ladder)).in_set(Paint::Panels));
}

/// How far the first person at the table has come.
#[derive(Resource, Default)]
struct LadderProgress {
    name: String,
    beaten: Vec<Creature>,
}

impl LadderProgress {
    fn next(&self) -> Option<Creature> {
        Creature::ALL.iter().copied().find(|creature| !self.beaten.contains(creature))
    }
}

fn load(home: Res<GameFolder>, settings: Res<Settings>, mut progress: ResMut<LadderProgress>) {
    let humans = settings.seats.humans().iter().filter_map(|colour| settings.seats.0[colour].as_ref());
    let name = humans.map(|seat| seat.short_name().trim()).find(|name| !name.is_empty()).unwrap_or_default();
    // A fault in the file is told where the statistics are shown or counted.
    *progress = LadderProgress { name: name.into(), beaten: Statistics::load(&home).0.beaten(name).collect() };
}

fn show(
    gui: Gui,
    progress: Res<LadderProgress>,
    chosen: Res<Chosen>,
    mut settings: ResMut<Settings>,
    mut screen: ResMut<NextState<AppState>>,
    mut launches: MessageWriter<Launch>,
) {
    let words = &gui.words;
    let mut seats = settings.seats.clone();
    let next = progress.next().unwrap_or(Creature::Owl);
    let challenge = say!(words, "ladder-challenge", name = words.creature(next));
    let footer = Footer::new(false, say!(words, "variants-done")).main(true, challenge, true);
    let pressed = gui.page(&say!(words, "ladder-title"), &footer, |ui| {
        ui.note(match (progress.name.as_str(), progress.beaten.len()) {
            ("", _) => say!(words, "ladder-nameless"),
            (name, count) => {
                say!(words, "ladder-climbed", name = plain(name, 18), count = count, all = Creature::ALL.len())
            }
        });
        ui.spacing_mut().item_spacing.y = 4.0;
        for (stars, &creature) in Creature::ALL.iter().enumerate().rev() {
            if rung(&gui, ui, &progress, creature, stars + 1, seat_of(&seats, creature)) {
                toggle_seated(&mut seats, creature);
            }
        }
    });
    if seats != settings.seats {
        settings.seats = seats;
    }
    match pressed {
        Some(true) => {
            let rules = chosen.rules().clone();
            let mut person = Seat::new(Player::Human);
            person.name.clone_from(&progress.name);
            launches.write(Launch::New { seats: duel(person, next, rules.options().teams), rules, start: None });
        }
        Some(false) => screen.set(AppState::Setup),
        None => {}
    }
}

/// Shows one creature's row, and tells whether it was pressed.
fn rung(
    gui: &Gui,
    ui: &mut Ui,
    progress: &LadderProgress,
    creature: Creature,
    stars: usize,
    seat: Option<Colour>,
) -> bool {
    let words = &gui.words;
    let ink = ui.palette();
    let factor = ui.text_factor();
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 22.0 + 42.0 * factor), Sense::click());
    let edge = if progress.next() == Some(creature) { GOLD } else { ink.sunken };
    let fill = if response.hovered() { ink.raised } else { ink.sunken };
    ui.painter().rect(
        rect,
        PANEL_RADIUS,
        fill,
        (3.0, seat.map_or(edge, |seat| gui.palette.of(seat))),
        StrokeKind::Inside,
    );

    let is_beaten = progress.beaten.contains(&creature);
    let portrait = Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(58.0), rect.shrink2(vec2(6.0, 0.0)));
    let mood = if seat.is_some() || response.hovered() { Mood::Happy } else { Mood::Calm };
    ui.paint_picture(Picture::Portrait(Character::of(creature), seat, mood), portrait);
    let trophy = Align2::RIGHT_CENTER.align_size_within_rect(Vec2::splat(44.0), rect.shrink2(vec2(10.0, 0.0)));
    let tint = if is_beaten { Color32::WHITE } else { Color32::from_black_alpha(28) };
    ui.paint_turned(Picture::File("menus/trophy"), trophy, 0.0, tint);

    let text = Rect::from_x_y_ranges(portrait.right() + 10.0..=trophy.left() - 6.0, rect.y_range().shrink(8.0));
    let (upper, lower) = text.split_top_bottom_at_fraction(0.54);
    let style = words.style(creature);
    let bold = ui.font(TextStyle::Button);
    let small = ui.fitting_font(&style, TextStyle::Small, lower.width());
    let name = ui.painter().text(upper.left_center(), Align2::LEFT_CENTER, words.creature(creature), bold, ink.text);
    ui.painter().text(lower.left_center(), Align2::LEFT_CENTER, style, small, ink.muted);
    for nth in 0..stars {
        let star = Rect::from_center_size(name.right_center() + vec2(18.0 * (nth + 1) as f32, 0.0), Vec2::splat(18.0));
        ui.paint_picture(Picture::File("menus/star"), star);
    }
    ui.control(rect, response, &format!("rival {}", creature.name()), PANEL_RADIUS).clicked()
}

fn seat_of(seats: &Seats, creature: Creature) -> Option<Colour> {
    seats.0.iter().find(|(_, seat)| seat.as_ref().and_then(Seat::creature) == Some(creature)).map(|(colour, _)| colour)
}

/// Seats `creature` in place of a plain computer, or else in an empty seat, or else in place of another creature. If it
/// is seated already, a plain computer takes its place.
fn toggle_seated(seats: &mut Seats, creature: Creature) {
    let priority = |colour: Colour| match &seats.0[colour] {
        Some(seat) if seat.player == Player::Human => None,
        Some(seat) => Some(2 * u8::from(seat.creature().is_some())),
        None => Some(1),
    };
    let free = Colour::ALL.into_iter().filter_map(|colour| Some((priority(colour)?, colour.index(), colour)));
    match (seat_of(seats, creature), free.min_by_key(|&(priority, index, _)| (priority, index))) {
        (Some(colour), _) => seats.0[colour] = Some(Seat::new(USUAL_COMPUTER)),
        (None, Some((.., colour))) => seats.0[colour] = Some(Seat::of(creature)),
        (None, None) => {}
    }
}

/// The two sit opposite, or in teams side by side, each with a usual computer as a partner.
fn duel(person: Seat, creature: Creature, is_in_teams: bool) -> Seats {
    let person = Some(person);
    let rival = Some(Seat::of(creature));
    let partner = Some(Seat::new(USUAL_COMPUTER));
    Seats(PerColour(if is_in_teams { [person, rival, partner.clone(), partner] } else { [person, None, rival, None] }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_creature_never_takes_a_persons_seat_and_gives_its_own_back() {
        let mut seats: Seats = "human,-,easy,human".parse().unwrap();
        for (creature, after) in [
            (Creature::Cat, "human,-,cat,human"),
            (Creature::Owl, "human,owl,cat,human"),
            (Creature::Bear, "human,bear,cat,human"),
            (Creature::Cat, "human,bear,medium,human"),
        ] {
            toggle_seated(&mut seats, creature);
            assert_eq!(seats, after.parse().unwrap());
        }
    }
}
