//! The hand under the board.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Rect, Stroke, emath::Rot2, vec2};
use ludo_rules::{Card, Cards, Colour};
use ludo_table::{Look, Topic};

use super::{flights::Flights, tip};
use crate::{
    kit::{
        gui::Gui,
        layout::Layout,
        settings::Settings,
        theme::{DANGER, GOLD, INK, PAPER, bold, darker, text_on},
    },
    play::{
        input::{Button, Question, Spot, in_hand_order},
        referee::CurrentSeen,
    },
    say,
    table::{
        card::{CARD, CardPose, hand_in_front, paint_card},
        coach::Hint,
        paint,
        pointer::Spots,
    },
};

/// How much larger a card is when it is pointed at.
const ENLARGED: f32 = 1.55;
const GAP: f32 = 3.0;

/// A card in the fan, or its back.
type Slot = Option<(Card, u8)>;

/// How much of a card in the back row shows above the front row: its name.
const PEEK: f32 = 0.36;

/// How a hand lies.
#[derive(Clone, Copy)]
pub struct Spread {
    pub scale: f32,
    /// Every other card lies behind its neighbours, and higher.
    has_two_rows: bool,
}

impl Spread {
    /// The way in which so many cards are largest with every name in view.
    pub fn of(layout: &Layout, cards: usize) -> Self {
        let fit = |across: f32, up: f32| {
            (layout.hand.width() / ((CARD.x + GAP) * across + 12.0)).min(layout.hand.height() * 0.95 / (CARD.y * up))
        };
        let cards = cards.max(1) as f32;
        let (in_one, in_two) = (fit(cards, 1.0), fit((cards + 1.0) / 2.0, 1.0 + PEEK));
        Self { scale: in_one.max(in_two), has_two_rows: in_two > in_one }
    }
}

pub fn show(
    gui: Gui,
    seen: Res<CurrentSeen>,
    question: Res<Question>,
    flights: Res<Flights>,
    hint: Res<Hint>,
    settings: Res<Settings>,
    mut spots: ResMut<Spots>,
) {
    let Some(owner) = hand_in_front(&seen) else { return };
    let (hand, is_up) = (seen.hands[owner], seen.hand_on_show.is_some());
    let (arriving, arriving_backs) = flights.bound_for(owner);
    let is_drawing = matches!(seen.look, Some(Look::Showing(_))) && seen.table.turn() == owner;
    let drawn: Cards = seen.drawn.filter(|_| is_drawing).into_iter().collect();
    let backs = hand.size.saturating_sub(hand.known.len() + arriving_backs);
    let faces = in_hand_order(hand.known.minus(&arriving).plus(&drawn)).map(Some);
    let slots: Vec<Slot> = std::iter::repeat_n(None, backs).chain(faces).collect();

    let (area, Spread { scale, has_two_rows }) = (gui.layout.hand, Spread::of(&gui.layout, slots.len()));
    let size = CARD * scale;
    let step = (CARD.x + GAP) * scale * if is_up && !has_two_rows { 1.0 } else { 0.5 };
    let is_asked = is_up && matches!(question.topic(), Topic::Turn(_) | Topic::Answer(_));
    let (mut cards, mut explained) = (Vec::new(), None);
    let is_behind = |nth: usize| is_up && has_two_rows && nth % 2 == 1;
    // The back row is offered first, so that the front row is on top.
    let mut order: Vec<_> = slots.iter().copied().enumerate().collect();
    order.sort_by_key(|&(nth, _)| !is_behind(nth));
    for (nth, slot) in order {
        let from_middle = nth as f32 - (slots.len() - 1) as f32 / 2.0;
        let spot = slot.map(|(card, copy)| Spot::Card { card, copy });
        let is_aimed = slot.is_some_and(|(card, copy)| seen.look == Some(Look::Aiming(owner, card)) && copy == 0);
        let is_picked = is_aimed || (is_up && spot.is_some_and(|spot| question.picks().contains(&spot)));
        let has_focus = spot.is_some_and(|spot| question.has_focus(spot));
        // In a trade only the cards that are given up stand out.
        let is_studied = is_up && (has_focus || (spot.is_some() && question.pointed() == spot));
        let is_studied = is_studied && !is_picked && !question.is_trading();
        let id = egui::Id::new(("fan", owner, slot.ok_or(nth)));
        let (lift, zoom) =
            (gui.ctx.animate_bool(id.with("lift"), is_picked), gui.ctx.animate_bool(id.with("zoom"), is_studied));
        let x = gui.ctx.animate_value_with_time(id, from_middle * step, gui.ctx.global_style().animation_time);
        let sag = (from_middle * step / area.width()).powi(2) * 30.0;
        let rest = egui::pos2(area.center().x + x, area.bottom() - size.y / 2.0 - 4.0 + sag);
        let rest = rest - vec2(0.0, if is_behind(nth) { size.y * PEEK } else { 0.0 });
        let shown_as =
            spot.filter(|_| is_up).or(Some(Spot::Button(Button::Look)).filter(|&look| question.offers(look)));
        if let Some(spot) = shown_as {
            spots.offer(&gui, spot, Rect::from_center_size(rest, size));
        }
        let scale = scale.lerp((scale * ENLARGED).max(settings.text_factor()), zoom);
        let rise = (10.0 + sag) * lift + (CARD.y * scale - size.y) / 2.0 + sag * zoom;
        let pose = CardPose {
            angle: from_middle * step * 0.0003 * (1.0 - lift.max(zoom)),
            is_dimmed: is_asked && !is_picked && !is_studied && !spot.is_some_and(|spot| question.offers(spot)),
            outline: is_picked.then_some(DANGER).or(has_focus.then_some(GOLD)),
            is_brief: !is_studied && (has_two_rows || scale < settings.text_factor() * 0.72),
            ..CardPose::at(rest - vec2(0.0, rise), scale)
        };
        cards.push((is_studied, is_picked, is_behind(nth), slot, pose));
        if let Some(spot) = spot.filter(|&spot| is_studied || (is_up && !is_picked && question.pointed() == Some(spot)))
        {
            // A card that is pointed at comes before one that only has the focus.
            let whole = Rect::from_center_size(pose.centre, CARD * scale);
            explained = explained.filter(|_| question.pointed() != Some(spot)).or(Some((spot, whole)));
        }
    }

    cards.sort_by_key(|&(is_studied, is_picked, ..)| (is_studied, is_picked));
    let mut ui = gui.region("fan", gui.layout.screen);
    for (.., is_behind, slot, pose) in cards {
        paint_card(&gui, ui.painter(), slot.map(|(card, _)| seen.rules.card(card)), pose);
        let Some((card, copy)) = slot.filter(|_| is_up) else { continue };
        let (spot, half) = (Spot::Card { card, copy }, CARD * pose.scale / 2.0);
        if copy < hand.fresh.count(card) {
            ui.painter().circle(pose.centre - vec2(0.0, half.y), 6.5, GOLD, Stroke::new(1.5, INK));
        }
        let digit = in_hand_order(hand.known).position(|held| held == (card, copy)).filter(|_| question.offers(spot));
        if let Some(digit) = digit {
            paint_key(&gui, digit + 1, pose, is_behind);
        }
        hint.paint_pin(&mut ui, spot, Rect::from_center_size(pose.centre, half * 2.0));
    }
    if let Some((spot, rect)) = explained {
        tip::show(&gui, &seen, &question, &spots, spot, rect);
    }
    if backs > 0 && seen.look.is_none() && seen.hand_on_show.is_none() {
        label_backs(&gui, &say!(gui.words, "hand-hold", key = settings.buzzers[owner].label.as_str()), owner);
    }
}

/// The key that picks a card. It lies where it touches no other card, and leaves the name free.
fn paint_key(gui: &Gui, digit: usize, pose: CardPose, is_behind: bool) {
    let (half, side) = (CARD * pose.scale / 2.0, (paint::text_size(gui) * 0.55 + 10.0).round());
    let inset = half - egui::Vec2::splat(side / 2.0 + 5.0);
    let offset = match (pose.is_brief, is_behind) {
        (true, true) => vec2(0.0, -half.y - side * 0.2),
        (true, false) => inset,
        (false, _) => vec2(inset.x, -inset.y),
    };
    let key = Rect::from_center_size(pose.centre + Rot2::from_angle(pose.angle) * offset, egui::Vec2::splat(side));
    let (painter, top) = (gui.painter(), key.shrink(1.5).with_max_y(key.bottom() - 3.5));
    painter.rect_filled(key, 5, darker(PAPER, 0.55));
    painter.rect_filled(top, 4, egui::Color32::WHITE);
    painter.text(top.center(), Align2::CENTER_CENTER, digit, bold((side * 0.66).round()), INK);
}

/// A band across a hidden hand, which says how to see it.
fn label_backs(gui: &Gui, text: &str, owner: Colour) {
    let (area, fill) = (gui.layout.hand, gui.palette.of(owner));
    let text = paint::fitted(gui, text, bold(paint::text_size(gui)), text_on(fill), area.size() * 0.8);
    let band = Rect::from_center_size(area.center() + vec2(0.0, area.height() * 0.26), text.size() + vec2(30.0, 12.0));
    paint::slab(&gui.painter(), band, 14, fill);
    gui.painter().galley(band.center_top() + vec2(0.0, 6.0), text, INK);
}

#[cfg(test)]
mod tests {
    use super::*;

    fn scale(width: f32, height: f32, cards: usize) -> f32 {
        let layout = Layout { hand: Rect::from_min_size(egui::Pos2::ZERO, vec2(width, height)), ..default() };
        Spread::of(&layout, cards).scale
    }

    #[test]
    fn five_cards_grow_with_the_text_even_where_the_hand_gets_narrower() {
        // The smallest window, at 100% and at 200%.
        assert!(scale(477.0, 238.0, 5) > scale(657.0, 152.0, 5) * 1.1);
    }
}
