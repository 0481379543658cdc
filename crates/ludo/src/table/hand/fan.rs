//! The hand under the board.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Rect, Stroke, vec2};
use ludo_rules::{Card, Cards};
use ludo_table::Topic;

use super::{CARD, CardPose, flights::Flights, paint_card};
use crate::{
    kit::{
        gui::Gui,
        theme::{DANGER, GOLD, INK, PAPER, bold},
    },
    play::{
        input::{Question, Spot, in_hand_order},
        referee::Seen,
    },
    table::coach::Hint,
    table::pointer::Spots,
};

/// A card in the fan, or its back.
type Slot = Option<(Card, u8)>;

pub fn show(
    mut spots: ResMut<Spots>,
    gui: Gui,
    seen: Res<Seen>,
    question: Res<Question>,
    flights: Res<Flights>,
    hint: Res<Hint>,
) {
    let owner = seen.hand_on_show.or(seen.look.map(ludo_table::Look::seat)).unwrap_or(seen.showing.turn);
    let (is_up, hand) = (seen.hand_on_show.is_some(), seen.hands[owner]);
    let picked: Cards = question.picked_card().filter(|_| !is_up).into_iter().collect();
    let (arriving, arriving_backs) = flights.bound_for(owner);
    let backs = (hand.size.saturating_sub(hand.known.len())).saturating_sub(arriving_backs);
    let shown = hand.known.minus(&arriving);
    let slots: Vec<Slot> = std::iter::repeat_n(None, backs).chain(in_hand_order(shown).map(Some)).collect();
    let unseen = hand.fresh;

    let area = gui.layout.hand;
    let step = ((area.width() - CARD.x - 16.0) / (slots.len().max(2) - 1) as f32).min(if is_up {
        CARD.x + 2.0
    } else {
        CARD.x * 0.6
    });
    let is_asked = is_up && matches!(question.topic(), Topic::Turn(_) | Topic::Answer(_));
    let mut cards = Vec::new();
    for (nth, &slot) in slots.iter().enumerate() {
        let from_middle = nth as f32 - (slots.len() - 1) as f32 / 2.0;
        let spot = slot.map(|(card, copy)| Spot::Card { card, copy });
        let is_picked = spot.is_some_and(|spot| question.picks().contains(&spot))
            || slot.is_some_and(|(card, _)| picked.contains(card));
        let has_focus = spot.is_some_and(|spot| question.has_focus(spot));
        // In a trade only the cards that are given up stand out.
        let is_looked_at = has_focus || (spot.is_some() && question.pointed() == spot);
        let is_raised = is_picked || (is_looked_at && !question.is_trading());
        let id = egui::Id::new(("fan", owner, slot.ok_or(nth)));
        let lift = gui.ctx.animate_bool(id.with("lift"), is_raised);
        let x = gui.ctx.animate_value_with_time(id, from_middle * step, gui.ctx.global_style().animation_time);
        let sag = (from_middle * step / area.width()).powi(2) * 40.0;
        let rest = egui::pos2(area.center().x + x, area.top() + 13.0 + CARD.y / 2.0 + sag);
        if let Some(spot) = spot.filter(|_| is_up) {
            spots.offer(&gui, spot, Rect::from_center_size(rest, CARD));
        }
        let pose = CardPose {
            angle: from_middle * step * 0.0004 * (1.0 - lift),
            is_dimmed: is_asked && !is_picked && !spot.is_some_and(|spot| question.offers(spot)),
            outline: is_picked.then_some(DANGER).or(has_focus.then_some(gui.palette.accent)),
            ..CardPose::at(rest - vec2(0.0, (12.0 + sag) * lift), 1.0)
        };
        cards.push((is_raised, nth, slot, pose));
    }

    cards.sort_by_key(|&(is_raised, nth, ..)| (is_raised, nth));
    let mut ui = gui.region("fan", gui.layout.screen);
    for (_, nth, slot, pose) in cards {
        paint_card(&gui, ui.painter(), slot.map(|(card, _)| seen.rules.card(card)), pose);
        let Some((card, copy)) = slot.filter(|_| is_up) else { continue };
        let corner =
            pose.centre + egui::emath::Rot2::from_angle(pose.angle) * vec2(CARD.x / 2.0 - 12.0, 12.0 - CARD.y / 2.0);
        if copy < unseen.count(card) {
            ui.painter().circle(pose.centre - vec2(0.0, CARD.y / 2.0), 6.5, GOLD, Stroke::new(1.5, INK));
        }
        // The key that picks it.
        if question.offers(Spot::Card { card, copy }) {
            ui.painter().rect_filled(Rect::from_center_size(corner, vec2(15.0, 15.0)), 4, INK);
            ui.painter().text(corner, Align2::CENTER_CENTER, nth + 1, bold(11.0), PAPER);
        }
        hint.paint_pin(&mut ui, Spot::Card { card, copy }, Rect::from_center_size(pose.centre, CARD));
    }
}
