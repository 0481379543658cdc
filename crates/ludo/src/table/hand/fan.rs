//! The hand under the board.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{self, Rect, Stroke, emath::Rot2, vec2};
use ludo_rules::{Cards, Colour};
use ludo_scene::in_hand_order;
use ludo_table::{Look, Topic};

use super::{
    flights::Flights,
    spread::{GAP, HandSpread, PEEK},
    tip,
};
use crate::{
    kit::{
        gui::Gui,
        settings::Settings,
        theme::{DANGER, GOLD, INK, PAPER, bold, text_on},
    },
    play::{
        input::{Button, Selection, Spot},
        referee::CurrentSeen,
    },
    say,
    table::{
        card::{CARD, CardPose, hand_in_front, paint_card},
        coach::Advice,
        paint,
        pointer::Spots,
        scene::CurrentScene,
    },
};

/// How much larger a card is when it is pointed at.
const ENLARGED: f32 = 1.55;

#[derive(SystemParam)]
pub struct Fan<'w> {
    gui: Gui<'w>,
    seen: Res<'w, CurrentSeen>,
    selection: Res<'w, Selection>,
    scene: Res<'w, CurrentScene>,
    flights: Res<'w, Flights>,
    advice: Res<'w, Advice>,
    settings: Res<'w, Settings>,
}

/// One card of the fan, as it lies in this frame.
struct FanCard {
    /// None for one that is face down.
    spot: Option<Spot>,
    /// Where it lies when it is neither lifted nor enlarged.
    resting: Rect,
    pose: CardPose,
    is_in_back_row: bool,
    is_picked: bool,
    /// It is pointed at or has the focus, and so is enlarged.
    is_studied: bool,
}

impl FanCard {
    fn rect(&self) -> Rect {
        Rect::from_center_size(self.pose.centre, CARD * self.pose.scale)
    }
}

pub fn show(fan: Fan, mut spots: ResMut<Spots>) {
    let Some(owner) = hand_in_front(&fan.seen) else { return };
    let faces = fan.faces(owner);
    let mut cards: Vec<_> =
        faces.iter().enumerate().map(|(nth, &spot)| fan.lay(owner, spot, nth, faces.len())).collect();

    // What is offered later lies on top.
    cards.sort_by_key(|card| !card.is_in_back_row);
    let look = Spot::Button(Button::Look);
    for card in &cards {
        match card.spot {
            Some(spot) if fan.is_up() => _ = spots.offer(&fan.gui, spot, card.resting),
            _ if fan.selection.offers(look) => _ = spots.offer(&fan.gui, look, card.resting),
            _ => {}
        }
    }

    cards.sort_by_key(|card| (card.is_studied, card.is_picked));
    let mut ui = fan.gui.region("fan", fan.gui.layout.screen);
    cards.iter().for_each(|card| fan.paint(&mut ui, owner, card));
    if fan.is_up() && fan.seen.own().len() > 1 && fan.seen.look.is_none() {
        label_owner(&fan.gui, &fan.gui.words.name(&fan.seen.seats, owner), owner, &cards);
    }
    fan.explain(&cards);
    if faces.contains(&None) && fan.seen.look.is_none() && !fan.is_up() {
        let key = fan.settings.buzzers[owner].label.as_str();
        label_backs(&fan.gui, &say!(fan.gui.words, "hand-hold", key = key), owner);
    }
}

impl Fan<'_> {
    fn is_up(&self) -> bool {
        self.seen.hand_on_show.is_some()
    }

    /// The cards that have reached the hand, those that are face down first.
    fn faces(&self, owner: Colour) -> Vec<Option<Spot>> {
        let hand = self.seen.hands[owner];
        let (arriving, arriving_backs) = self.flights.bound_for(owner);
        let is_looking_at_own_draw =
            matches!(self.seen.look, Some(Look::Showing(_))) && self.seen.table.turn() == owner;
        let drawn: Cards =
            if is_looking_at_own_draw { self.seen.drawn.into_iter().collect() } else { Cards::default() };
        let backs = hand.size.saturating_sub(hand.known.len() + arriving_backs);
        let faces = in_hand_order(hand.known.minus(&arriving).plus(&drawn));
        std::iter::repeat_n(None, backs).chain(faces.map(|(card, copy)| Some(Spot::Card { card, copy }))).collect()
    }

    fn is_picked(&self, owner: Colour, spot: Spot) -> bool {
        let is_aimed =
            matches!(spot, Spot::Card { card, copy: 0 } if self.seen.look == Some(Look::Aiming(owner, card)));
        is_aimed || (self.is_up() && self.selection.picks().contains(&spot))
    }

    /// The `nth` of `count` cards.
    fn lay(&self, owner: Colour, spot: Option<Spot>, nth: usize, count: usize) -> FanCard {
        let Self { gui, selection, settings, .. } = self;
        let is_picked = spot.is_some_and(|spot| self.is_picked(owner, spot));
        let has_focus = spot.is_some_and(|spot| selection.has_focus(spot));
        let is_pointed = spot.is_some() && selection.pointed() == spot;
        // In a trade only the cards that are given up stand out.
        let is_studied = self.is_up() && (has_focus || is_pointed) && !is_picked && !selection.is_trading();

        let area = gui.layout.hand;
        let spread = HandSpread::of(&gui.layout, count);
        let size = CARD * spread.scale;
        let is_in_back_row = self.is_up() && spread.has_two_rows && nth % 2 == 1;
        let overlap = if self.is_up() && !spread.has_two_rows { 1.0 } else { 0.5 };
        let from_middle = (nth as f32 - (count - 1) as f32 / 2.0) * (CARD.x + GAP) * spread.scale * overlap;
        let id = egui::Id::new(("fan", owner, spot.ok_or(nth)));
        let x = gui.ctx.animate_value_with_time(id, from_middle, gui.ctx.global_style().animation_time);
        let sag = (from_middle / area.width()).powi(2) * 30.0;
        let peek = if is_in_back_row { size.y * PEEK } else { 0.0 };
        let centre = egui::pos2(area.center().x + x, area.bottom() - size.y / 2.0 - 4.0 + sag - peek);

        let lift = gui.ctx.animate_bool(id.with("lift"), is_picked);
        let zoom = gui.ctx.animate_bool(id.with("zoom"), is_studied);
        let scale = spread.scale.lerp((spread.scale * ENLARGED).max(settings.text_factor()), zoom);
        let rise = (10.0 + sag) * lift + (CARD.y * scale - size.y) / 2.0 + sag * zoom;
        let is_asked = self.is_up() && matches!(selection.topic(), Topic::Turn(_) | Topic::Answer(_));
        let pose = CardPose {
            angle: from_middle * 0.0003 * (1.0 - lift.max(zoom)),
            is_dimmed: is_asked && !is_picked && !is_studied && !spot.is_some_and(|spot| selection.offers(spot)),
            outline: is_picked.then_some(DANGER).or(has_focus.then_some(GOLD)),
            is_brief: !is_studied && (spread.has_two_rows || scale < settings.text_factor() * 0.72),
            ..CardPose::at(centre - vec2(0.0, rise), scale)
        };
        FanCard { spot, resting: Rect::from_center_size(centre, size), pose, is_in_back_row, is_picked, is_studied }
    }

    fn paint(&self, ui: &mut egui::Ui, owner: Colour, lying: &FanCard) {
        let face = lying.spot.and_then(Spot::card).map(|card| self.seen.rules.card(card));
        paint_card(&self.gui, ui.painter(), face, lying.pose);
        let Some(spot @ Spot::Card { card, copy }) = lying.spot else { return };
        if !self.is_up() {
            return;
        }
        let hand = self.seen.hands[owner];
        if copy < hand.fresh.count(card) {
            ui.painter().circle(lying.rect().center_top(), 6.5, GOLD, Stroke::new(1.5, INK));
        }
        if self.selection.offers(spot)
            && let Some(index) = in_hand_order(hand.known).position(|held| held == (card, copy))
        {
            paint_key(&self.gui, index + 1, lying);
        }
        self.advice.paint_pin(ui, spot, lying.rect());
    }

    /// The card that is pointed at gets the tip, or else the one that has the focus.
    fn explain(&self, cards: &[FanCard]) {
        let is_pointed = |card: &&FanCard| {
            self.is_up() && !card.is_picked && card.spot.is_some() && card.spot == self.selection.pointed()
        };
        let explained = cards.iter().find(is_pointed).or_else(|| cards.iter().find(|card| card.is_studied));
        if let Some(card) = explained
            && let Some(spot) = card.spot
        {
            tip::show(&self.gui, &self.seen, &self.selection, &self.scene, spot, card.rect());
        }
    }
}

/// The key that picks a card, named as one so that it is not taken for the rank. It lies where it touches no other card, and leaves the name free.
fn paint_key(gui: &Gui, digit: usize, card: &FanCard) {
    let pose = card.pose;
    let half = card.rect().size() / 2.0;
    let height = (paint::text_size(gui) * 0.55 + 10.0).round();
    let painter = gui.painter();
    let text = painter.layout_no_wrap(say!(gui.words, "hand-key", key = digit), bold((height * 0.6).round()), PAPER);
    let size = vec2(text.size().x + 10.0, height);
    let inset = half - size / 2.0 - vec2(4.0, 4.0);
    let offset = match (pose.is_brief, card.is_in_back_row) {
        (true, false) => inset,
        (true, true) => vec2(0.0, -half.y - height * 0.2),
        (false, _) => vec2(inset.x, -half.y),
    };
    let key = Rect::from_center_size(pose.centre + Rot2::from_angle(pose.angle) * offset, size);
    painter.rect(key, 5, INK, Stroke::new(1.0, PAPER), egui::StrokeKind::Outside);
    painter.galley(key.center() - text.size() / 2.0, text, PAPER);
}

/// A tag to the left of the `cards`, where several people could take them for their own.
fn label_owner(gui: &Gui, name: &str, owner: Colour, cards: &[FanCard]) {
    let Some(whole) = cards.iter().map(|card| card.resting).reduce(Rect::union) else { return };
    let fill = gui.palette.of(owner);
    let room = vec2(whole.left() - gui.layout.hand.left() - 26.0, 30.0);
    if room.x < 30.0 {
        return;
    }
    let text = paint::fitted(gui, name, bold(paint::text_size(gui)), text_on(fill), room);
    let size = text.size() + vec2(18.0, 8.0);
    let tag = Rect::from_min_size(whole.left_bottom() - size - vec2(8.0, 12.0), size);
    paint::slab(&gui.painter(), tag, 10, fill);
    gui.painter().galley(tag.center_top() + vec2(0.0, 4.0), text, INK);
}

/// A band across a hidden hand, which says how to see it.
fn label_backs(gui: &Gui, text: &str, owner: Colour) {
    let area = gui.layout.hand;
    let fill = gui.palette.of(owner);
    let text = paint::fitted(gui, text, bold(paint::text_size(gui)), text_on(fill), area.size() * 0.8);
    let band = Rect::from_center_size(area.center() + vec2(0.0, area.height() * 0.26), text.size() + vec2(30.0, 12.0));
    paint::slab(&gui.painter(), band, 14, fill);
    gui.painter().galley(band.center_top() + vec2(0.0, 6.0), text, INK);
}
