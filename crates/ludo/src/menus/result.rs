//! The ceremony after a game: the ranking, the evening's score, the prizes and the turning point.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Sense, TextStyle, Ui, UiBuilder, vec2},
};
use ludo_ai::Creature;
use ludo_look::Award;
use ludo_table::{Occasion, Order, Seat, Seats, Seen};

use super::{
    confetti, curtain,
    evening::Evening,
    podium::{self, PodiumPlace},
};
use crate::{
    kit::{
        gui::{Footer, Gui, Props, Widgets, material},
        schedule::{AppState, Overlay, Paint},
        settings::Settings,
        theme::PAPER,
    },
    play::{
        launch::Launch,
        referee::{CurrentCompany, CurrentSeen, RefereeRequest, Visit},
    },
    say,
    system::storage::{CurrentStatistics, NewerRules, People},
    table::coach::Reviewed,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<ShownAt>().add_systems(OnEnter(Overlay::Result), note_time);
    app.add_systems(OnEnter(Overlay::Ceremony), note_time);
    let is_due = in_state(Overlay::Result)
        .and_then(|seen: Option<Res<CurrentSeen>>| seen.is_some_and(|seen| seen.result.is_some() && !seen.is_lesson()));
    let is_festive = is_due.clone().or_else(in_state(Overlay::Ceremony).and_then(resource_exists::<CurrentSeen>));
    app.add_systems(EguiPrimaryContextPass, (show.run_if(is_due), celebrate.run_if(is_festive)).in_set(Paint::Menus));
}

/// When the result came up, by the real clock.
#[derive(Resource, Default)]
struct ShownAt(f64);

fn note_time(time: Res<Time<Real>>, mut shown_at: ResMut<ShownAt>) {
    shown_at.0 = time.elapsed_secs_f64();
}

fn celebrate(
    gui: Gui,
    seen: Res<CurrentSeen>,
    settings: Res<Settings>,
    overlay: Res<State<Overlay>>,
    time: Res<Time<Real>>,
    shown_at: Res<ShownAt>,
) {
    let places = seen.table.standings();
    let winner = match seen.cup() {
        Some(cup) if *overlay.get() == Overlay::Ceremony => cup.champion(places),
        _ => places.winner(),
    };
    if let (Some(winner), false) = (winner, settings.reduced_motion) {
        confetti::paint(&gui, winner, (time.elapsed_secs_f64() - shown_at.0) as f32);
    }
}

#[derive(Clone, Copy)]
enum ResultButton {
    Open(Overlay),
    Leave,
    Replay,
    Rematch,
}

fn show(
    gui: Gui,
    seen: Res<CurrentSeen>,
    people: Res<People>,
    statistics: Res<CurrentStatistics>,
    reviewed: Res<Reviewed>,
    newer: Res<NewerRules>,
    mut evening: ResMut<Evening>,
    mut requests: MessageWriter<RefereeRequest>,
    mut launches: MessageWriter<Launch>,
    mut overlay: ResMut<NextState<Overlay>>,
    visit: Option<Res<Visit>>,
    company: Res<CurrentCompany>,
) {
    let words = &gui.words;
    let winners = seen.table.leaders();
    let footer = Footer::new(ResultButton::Open(Overlay::None), say!(words, "result-board"))
        .with(ResultButton::Leave, say!(words, "pause-leave"))
        .with_if(visit.is_none(), ResultButton::Replay, say!(words, "replay"))
        .with_if(visit.is_none(), ResultButton::Open(Overlay::Review), say!(words, "review"));
    let ceremony = ResultButton::Open(Overlay::Ceremony);
    let may_ask_for_rematch = company.rematch.zip(seen.me()).is_some_and(|(asked, me)| !asked.contains(me));
    let footer = match &seen.occasion {
        Some(Occasion::Cup(cup)) if cup.is_at_final() => footer.main(ceremony, say!(words, "cup-ceremony"), true),
        Some(Occasion::Cup(_)) => footer.main(ceremony, say!(words, "cup-standings"), true),
        Some(Occasion::Rival(rival)) if has_won_prizes(&seen, &statistics, *rival) => {
            footer.main(ceremony, say!(words, "campaign-prizes"), visit.is_none())
        }
        Some(Occasion::Rival(_)) => footer.main(ResultButton::Rematch, say!(words, "campaign-again"), visit.is_none()),
        None => {
            footer.main(ResultButton::Rematch, say!(words, "result-rematch"), visit.is_none() || may_ask_for_rematch)
        }
    };
    let pressed = gui.loose_dialog(900.0, &footer, |ui| {
        let height = (gui.layout.screen.height() - 336.0 * ui.text_factor().powf(0.42)).clamp(250.0, 440.0);
        // The ribbon lies over the light that is behind the winner.
        let (top, _) = ui.allocate_exact_size(vec2(ui.available_width(), 68.0), Sense::hover());
        let stand = podium::stand(&gui, ui, &ranking(&gui, &seen, &people, &evening), height);
        curtain::paint(&gui, stand.whole.bottom() - 26.0);
        let mut top = ui.new_child(UiBuilder::new().max_rect(top));
        top.ribbon(&words.victory(&seen.seats, winners), 34.0, material::BRIGHT_GOLD);
        ui.add_space(10.0);
        prizes(&gui, ui, &seen);
        // This line's room is reserved, so that the buttons below do not move when its text arrives.
        let size = vec2(ui.available_width(), ui.row_height() * 0.7);
        let (line, _) = ui.allocate_exact_size(size, Sense::hover());
        let text =
            company.rematch.and_then(|asked| words.rematch(&seen, asked)).or_else(|| reviewed.story(words, &seen));
        ui.paint_fitted(&text.unwrap_or_default(), TextStyle::Body, PAPER, line);
    });
    match pressed {
        Some(ResultButton::Open(next)) => overlay.set(next),
        Some(ResultButton::Leave) => _ = launches.write(Launch::Leave(AppState::Title)),
        Some(ResultButton::Replay) => {
            requests.write(RefereeRequest::Order(Order::Replay(0)));
            overlay.set(Overlay::None);
        }
        Some(ResultButton::Rematch) if let Some(visit) = visit => visit.client.ask_for_rematch(),
        Some(ResultButton::Rematch) if let Some(rival) = seen.rival() => {
            let name = seen.seats.0.0.iter().flatten().next().map_or("", |challenger| &challenger.name);
            launches.write(Launch::Occasion(Occasion::Rival(rival), Seats::duel(Seat::named(name), rival)));
        }
        Some(ResultButton::Rematch) => {
            evening.go_on(&seen.seats, winners);
            launches.write(Launch::rematch(&seen, newer.rules().unwrap_or(&seen.rules).clone()));
        }
        None => {}
    }
}

/// Whether a person has won this game by finishing, and the statistics have `rival`'s trophy for them.
fn has_won_prizes(seen: &Seen, statistics: &CurrentStatistics, rival: Creature) -> bool {
    let winner = seen.table.finished().winner().and_then(|colour| seen.seats.0[colour].as_ref());
    winner.is_some_and(|seat| statistics.beaten(seat.short_name().trim()).any(|beaten| beaten == rival))
}

/// From the second game on, the steps tell the evening's score.
fn ranking(gui: &Gui, seen: &Seen, people: &People, evening: &Evening) -> Vec<PodiumPlace> {
    let words = &gui.words;
    let winners = seen.table.leaders();
    let score = evening.score(&seen.seats, winners);
    let is_first_game = score.0.iter().sum::<u32>() as usize == winners.len();
    let placed = |(nth, colour)| PodiumPlace {
        place: nth / winners.len(),
        colour,
        face: people.face(&seen.seats, colour),
        name: words.name(&seen.seats, colour),
        caption: if is_first_game {
            words.holdings(seen, colour)
        } else {
            say!(words, "result-tonight", count = score[colour])
        },
    };
    seen.table.standings().iter().enumerate().map(placed).collect()
}

fn prizes(gui: &Gui, ui: &mut Ui, seen: &Seen) {
    let awards = Award::all(&seen.tally, seen.seats.humans());
    let least = 100.0 + 70.0 * ui.text_factor();
    // A few cards keep their size, and lie in the middle.
    let spare = (ui.available_width() - awards.len() as f32 * least * 1.4).max(0.0);
    let room = ui.available_rect_before_wrap().shrink2(vec2(spare / 2.0, 0.0));
    ui.scope_builder(UiBuilder::new().max_rect(room), |ui| {
        ui.grid(awards.len(), least, |ui, index, width| {
            podium::prize(gui, ui, awards[index], &gui.words.name(&seen.seats, awards[index].colour), width);
        });
    });
}
