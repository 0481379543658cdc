//! A cup's standings between its games, and its ceremony after the last.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Color32, Rect, Sense, TextStyle, Ui, UiBuilder, Vec2, vec2},
};
use ludo_look::art::{Mood, Picture};
use ludo_table::{Cup, CupStanding, Occasion, Seats, Seen};

use crate::{
    kit::{
        gui::{Footer, Gui, Props, Surface, Widgets, material, probe},
        schedule::{AppState, Overlay, Paint},
        theme::{GOLD, INK, PAPER, bold},
    },
    menus::{
        curtain,
        podium::{self, PodiumPlace},
    },
    play::{
        launch::Launch,
        referee::{CurrentSeen, Visit},
    },
    say,
    system::storage::People,
};

pub fn plugin(app: &mut App) {
    let is_due = in_state(Overlay::Ceremony).and_then(resource_exists::<CurrentSeen>);
    app.add_systems(EguiPrimaryContextPass, show.run_if(is_due).in_set(Paint::Menus));
}

#[derive(Clone, Copy)]
enum StandingsButton {
    Back,
    Leave,
    NextGame,
    AnotherCup,
}

fn show(
    gui: Gui,
    seen: Res<CurrentSeen>,
    people: Res<People>,
    visit: Option<Res<Visit>>,
    mut launches: MessageWriter<Launch>,
    mut overlay: ResMut<NextState<Overlay>>,
) {
    let Some(cup) = seen.cup() else { return };
    let words = &gui.words;
    let places = seen.table.standings();
    let standings = cup.standings(places);
    let footer = Footer::new(StandingsButton::Back, say!(words, "back"));
    let footer = if cup.is_at_final() {
        let footer = footer.with_if(visit.is_none(), StandingsButton::AnotherCup, say!(words, "cup-another"));
        footer.main(StandingsButton::Leave, say!(words, "pause-leave"), true)
    } else {
        let leave = if visit.is_some() { say!(words, "pause-leave") } else { say!(words, "pause-save-and-leave") };
        footer.with(StandingsButton::Leave, leave).main(
            StandingsButton::NextGame,
            say!(words, "cup-next"),
            visit.is_none(),
        )
    };
    let pressed = gui.loose_dialog(if cup.is_at_final() { 900.0 } else { 720.0 }, &footer, |ui| {
        // The ribbon lies over the light that is behind the champion.
        let (top, _) = ui.allocate_exact_size(vec2(ui.available_width(), 68.0), Sense::hover());
        if cup.is_at_final() {
            crown_champion(&gui, ui, &seen, &people, &standings);
        } else {
            table(&gui, ui, &seen, &people, cup, &standings);
        }
        let mut top = ui.new_child(UiBuilder::new().max_rect(top));
        top.ribbon(&words.cup_heading(cup, &seen.seats, places), 32.0, material::BRIGHT_GOLD);
    });
    let play = |cup| Launch::Occasion(Occasion::Cup(cup), Seats::clone(&seen.seats));
    match pressed {
        Some(StandingsButton::Back) => overlay.set(Overlay::Result),
        Some(StandingsButton::Leave) => _ = launches.write(Launch::Leave(AppState::Title)),
        Some(StandingsButton::NextGame) => _ = launches.write_batch(cup.after(places).map(play)),
        Some(StandingsButton::AnotherCup) => _ = launches.write(play(cup.drawn_again(rand::random()))),
        None => {}
    }
}

fn crown_champion(gui: &Gui, ui: &mut Ui, seen: &Seen, people: &People, standings: &[CupStanding]) {
    let words = &gui.words;
    let placed = |(place, standing): (usize, &CupStanding)| PodiumPlace {
        place,
        colour: standing.colour,
        face: people.face(&seen.seats, standing.colour),
        name: words.name(&seen.seats, standing.colour),
        caption: say!(words, "cup-points", count = standing.total()),
    };
    let ranking: Vec<_> = standings.iter().enumerate().map(placed).collect();
    let height = (gui.layout.screen.height() - 220.0 * ui.text_factor().powf(0.42)).clamp(250.0, 520.0);
    let stand = podium::stand(gui, ui, &ranking, height);
    curtain::paint(gui, stand.whole.bottom() - 26.0);
    let cup = Rect::from_center_size(stand.winner.lerp_inside([0.16, 0.86]), stand.winner.size() * 0.62);
    ui.paint_turned(Picture::File("menus/cup"), cup, -0.2, Color32::WHITE);
    let size = vec2(ui.available_width(), ui.row_height());
    let (line, _) = ui.allocate_exact_size(size, Sense::hover());
    if standings.array_windows().any(|[one, next]| one.total() == next.total()) {
        ui.paint_fitted(&say!(words, "cup-tie"), TextStyle::Body, PAPER, line);
    }
}

/// A card for each player, with the points of every game. Those of the last are golden.
fn table(gui: &Gui, ui: &mut Ui, seen: &Seen, people: &People, cup: &Cup, standings: &[CupStanding]) {
    let words = &gui.words;
    let ink = Surface::Card.palette(**gui.palette);
    let scale = ui.text_factor().sqrt();
    let column = 44.0 * scale;
    for (place, standing @ &CupStanding { colour, .. }) in standings.iter().enumerate() {
        let (card, _) = ui.allocate_exact_size(vec2(ui.available_width(), 70.0), Sense::hover());
        ui.painter().add(material::card(ui.ctx(), card, ink.panel, 3.0));
        podium::paint_medal(ui, card.left_center() + vec2(30.0, 0.0), 18.0, place + 1);
        let portrait = Rect::from_center_size(card.left_center() + vec2(92.0, 0.0), Vec2::splat(62.0));
        let mood = if place == 0 { Mood::Happy } else { Mood::Calm };
        ui.paint_picture(Picture::Portrait(people.face(&seen.seats, colour), Some(colour), mood), portrait);

        let (rest, total) = card.shrink(8.0).split_left_right_at_x(card.right() - 130.0 * scale);
        let (name_room, games) = rest.split_left_right_at_x(rest.right() - column * cup.games().len() as f32);
        let name = words.name(&seen.seats, colour);
        let font = ui.fitting_font(&name, TextStyle::Heading, name_room.right() - portrait.right() - 16.0);
        ui.painter().text(portrait.right_center() + vec2(12.0, 0.0), Align2::LEFT_CENTER, &name, font, ink.text);
        for nth in 0..cup.games().len() {
            let centre = games.left_center() + vec2(column * (nth as f32 + 0.5), 0.0);
            let is_latest = nth + 1 == standing.points.len();
            ui.painter().circle_filled(centre, 19.0 * scale, if is_latest { GOLD } else { ink.sunken });
            if let Some(points) = standing.points.get(nth) {
                let text = if is_latest { format!("+{points}") } else { points.to_string() };
                ui.painter().text(
                    centre,
                    Align2::CENTER_CENTER,
                    text,
                    bold((18.0 * scale).round()),
                    if is_latest { INK } else { ink.text },
                );
            }
        }
        let points = say!(words, "cup-points", count = standing.total());
        ui.paint_fitted(&points, TextStyle::Heading, ink.text, total.shrink2(vec2(8.0, 0.0)));
        probe::note(ui.ctx(), card, || format!("{name}: {points}"));
    }
    let size = vec2(ui.available_width(), ui.row_height());
    let (line, _) = ui.allocate_exact_size(size, Sense::hover());
    curtain::paint(gui, line.top() - 30.0);
    if let Some(next) = cup.after(seen.table.standings()) {
        ui.paint_fitted(&words.cup_next(&next), TextStyle::Button, PAPER, line);
    }
}
