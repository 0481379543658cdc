//! The review as players see it: their grades, the chart with its turning points, and the worst mistakes.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Ui},
};
use ludo_ai::{Review, TurningPoint};
use ludo_rules::Colour;
use ludo_table::{Briefing, Exposure, Order, Seen};

use super::{HintWanted, Reviewed, report_card::report_cards, turning_point};
use crate::{
    kit::{
        gui::{Footer, Gui, Props, Tone, Widgets, lines},
        schedule::{FrameSet, Overlay, Paint},
        theme::{bold, text_on},
    },
    play::referee::{CurrentBriefing, CurrentSeen, RefereeRequest},
    say,
    system::storage::People,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Reading>().add_systems(OnEnter(Overlay::Review), ask_for_secrets);
    app.add_systems(Update, show_better_move.in_set(FrameSet::Ask));
    app.add_systems(
        EguiPrimaryContextPass,
        show.run_if(in_state(Overlay::Review).and_then(resource_exists::<CurrentBriefing>)).in_set(Paint::Menus),
    );
}

#[derive(Resource, Default)]
struct Reading {
    /// A mistake has been opened on the board, and its hint is due.
    owes_hint: bool,
}

/// A review tells what cards there were to choose from, so the host may warn first.
fn ask_for_secrets(mut requests: MessageWriter<RefereeRequest>) {
    requests.write(RefereeRequest::Order(Order::Expose(Exposure::Past)));
}

fn show_better_move(mut reading: ResMut<Reading>, mut hints: MessageWriter<HintWanted>) {
    if std::mem::take(&mut reading.owes_hint) {
        hints.write(HintWanted);
    }
}

fn show(
    gui: Gui,
    seen: Res<CurrentSeen>,
    game: Res<CurrentBriefing>,
    reviewed: Res<Reviewed>,
    people: Res<People>,
    mut reading: ResMut<Reading>,
    mut requests: MessageWriter<RefereeRequest>,
    mut overlay: ResMut<NextState<Overlay>>,
    // The game as a whole, or one player.
    mut tab: Local<Option<Colour>>,
) {
    let words = &gui.words;
    let way_back = if seen.is_replay() { Overlay::None } else { Overlay::Result };
    if !seen.is_past_exposed {
        return;
    }
    let players = seen.table.seats().iter().map(|colour| (Some(colour), words.name(&seen.seats, colour)));
    let tabs = [(None, say!(words, "review-game"))].into_iter().chain(players).collect();
    let mut opened = None;
    let closed = gui.tabbed_dialog(
        &say!(words, "review"),
        (760.0, 680),
        &Footer::only((), say!(words, "close")),
        (&mut *tab, tabs),
        |ui, tab| match (tab, &reviewed.of_luck, &reviewed.of_choices) {
            (None, Some(review), _) => {
                report_cards(&gui, ui, &seen, &people, &reviewed);
                ui.note(say!(words, "review-about"));
                ui.heading_rule(&say!(words, "review-turns"));
                opened = overview(&gui, ui, &seen, &game, review).map(|index| (index, false));
            }
            (Some(colour), _, Some(review)) => {
                opened = mistakes(&gui, ui, &seen, &game, review, colour).map(|index| (index, true));
            }
            _ => reviewed.show_progress(&gui, ui),
        },
    );
    if let Some((index, is_mistake)) = opened {
        requests.write(RefereeRequest::Order(Order::Replay(index)));
        reading.owes_hint = is_mistake;
        overlay.set(Overlay::None);
    } else if closed.is_some() {
        overlay.set(way_back);
    }
}

/// A line of text with a button that opens its moment on the board. Tells whether that was pressed.
fn moment(gui: &Gui, ui: &mut Ui, title: &str, about: &str) -> bool {
    ui.setting(title, about, 130.0, |ui| ui.action(&say!(gui.words, "review-show"), Tone::Plain).clicked())
}

/// Tells which action's moment is to be opened.
fn overview(gui: &Gui, ui: &mut Ui, seen: &Seen, game: &Briefing, review: &Review) -> Option<usize> {
    let words = &gui.words;
    let points = review.points();
    let turns = review.turning_points();
    let seats = seen.table.seats();
    let chart = lines(
        ui,
        122.0,
        &words.percent(1.0),
        seats.iter().map(|colour| (gui.palette.of(colour), points.iter().map(|point| point.chances[colour]).collect())),
    );
    for (number, turn) in (1..).zip(&turns) {
        let share =
            points.partition_point(|point| point.index < turn.after.index) as f32 / (points.len().max(2) - 1) as f32;
        let at = chart.lerp_inside([share.min(1.0), 1.0 - turn.after.chances[turn.colour]]);
        let paint = gui.palette.of(turn.colour);
        ui.painter().circle(chart.shrink(4.0).clamp(at), 9.0, paint, (1.5, gui.print().text));
        ui.painter().text(
            chart.shrink(4.0).clamp(at),
            egui::Align2::CENTER_CENTER,
            format!("{number}"),
            bold(12.0),
            text_on(paint),
        );
    }
    let opens = |(number, turn): (usize, &TurningPoint)| {
        moment(gui, ui, "", &format!("{number}.  {}", turning_point::tell(words, seen, game, turn)))
            .then_some(turn.before.index)
    };
    (1..).zip(&turns).filter_map(opens).last()
}

fn mistakes(gui: &Gui, ui: &mut Ui, seen: &Seen, game: &Briefing, review: &Review, colour: Colour) -> Option<usize> {
    let words = &gui.words;
    let mistakes = review.mistakes(colour);
    ui.note(say!(words, "review-mistakes", count = mistakes.len()));
    let opens = |mistake: &ludo_ai::Mistake| {
        let table = game.table_at(mistake.index);
        let [played, better] =
            [mistake.played, mistake.better].map(|action| words.action(&seen.rules, &seen.seats, action, &table));
        let title = say!(words, "review-loss", points = words.points(mistake.loss));
        let about = say!(words, "review-better", played = played, better = better);
        let about = match table.throw().face {
            Some(face) => format!("{} {about}", say!(words, "review-roll", face = face.pips())),
            None => about,
        };
        ui.panel(gui.print().sunken, |ui| moment(gui, ui, &title, &about)).inner.then_some(mistake.index)
    };
    mistakes.iter().filter_map(opens).last()
}
