//! The lab's verdict on a card: too strong, too weak or fair.

use bevy_egui::egui::Ui;
use ludo_ai::CardReport;

use crate::{
    kit::gui::{Gui, Widgets},
    menus::variants::lab::Measurement,
    say,
};

/// If drawing a card changes the chance to win by more than this, it decides too much.
const FAIR: f64 = 0.04;
/// With fewer plays in a game than this, the games tell what it is worth to hold the card, and not to play it.
const FEWEST_PLAYS: f64 = 0.05;
/// In fewer games a card may go unplayed by chance.
const FEWEST_GAMES: usize = 40;

/// Each figure is what drawing the card adds to the chance to win.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Verdict {
    Unplayed,
    TooStrong(f32),
    TooWeak(f32),
    Fair(f32),
    Unsure,
}

impl Verdict {
    /// `is_final` says that no more than these `games` will come.
    fn of(card: &CardReport, games: usize, is_final: bool) -> Self {
        if games < FEWEST_GAMES {
            return Self::Unsure;
        }
        if card.plays.value < FEWEST_PLAYS {
            return Self::Unplayed;
        }
        let Some(worth) = card.worth else { return Self::Unsure };
        let is_settled = is_final || worth.high - worth.low <= 2.0 * FAIR;
        if worth.low > FAIR {
            Self::TooStrong(worth.value as f32)
        } else if worth.high < -FAIR {
            Self::TooWeak(worth.value as f32)
        } else if is_settled && worth.value.abs() <= FAIR {
            Self::Fair(worth.value as f32)
        } else {
            Self::Unsure
        }
    }
}

/// What drawing the card with this `id` is worth beside an average draw, and how often it is played.
pub fn show(gui: &Gui, ui: &mut Ui, measurement: &Measurement, id: &str) {
    let words = &gui.words;
    let report = measurement.report();
    let Some((report, card)) = report.and_then(|it| Some((it, it.cards.iter().find(|card| card.id == id)?))) else {
        ui.note(say!(words, "lab-measuring"));
        return;
    };
    match Verdict::of(card, report.games, measurement.is_complete()) {
        Verdict::Unplayed => ui.warning(say!(words, "workshop-unplayed")),
        Verdict::TooStrong(worth) => ui.warning(say!(words, "workshop-too-strong", points = words.points(worth))),
        Verdict::TooWeak(worth) => ui.warning(say!(words, "workshop-too-weak", points = words.points(worth))),
        Verdict::Fair(worth) => ui.bold(say!(words, "workshop-fair", points = words.points(worth))),
        Verdict::Unsure if measurement.is_complete() => ui.bold(say!(words, "workshop-unclear")),
        Verdict::Unsure => ui.bold(say!(words, "workshop-unsure")),
    };
    let plays = words.points(card.plays.value as f32 / 100.0);
    ui.note(say!(words, "workshop-plays", plays = plays, games = report.games));
}

#[cfg(test)]
mod tests {
    use ludo_ai::Lab;
    use ludo_rules::RuleSet;

    use super::*;

    #[test]
    fn a_card_that_nobody_plays_is_not_called_fair_and_one_that_is_played_is_judged() {
        let text = r#"(base: "extreme-party", cards: {"nap": (copies: 4, steps: [Stick(MyLeader, 3)])})"#;
        let lab = Lab::new(RuleSet::parse(text).unwrap(), 1);
        let report = lab.report(&lab.run(0..FEWEST_GAMES as u32)).unwrap();
        let verdict = |id| Verdict::of(report.cards.iter().find(|card| card.id == id).unwrap(), report.games, true);
        assert_eq!(verdict("nap"), Verdict::Unplayed);
        assert_ne!(verdict("roll_again"), Verdict::Unplayed);
    }
}
