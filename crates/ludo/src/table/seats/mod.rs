//! The players at their corners: a face, a name, what everybody can see of their hand, and a buzzer.

mod bubbles;
mod buzzers;
mod partners;
mod presence;
mod reactions;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, Color32, Rect, Sense, Stroke, pos2, vec2},
};
use ludo_look::art::Mood;
use ludo_rules::{Colour, Face, ThirdSix};
use ludo_table::{Player, SeatState};

use super::{
    card::{CARD, CardPose, SMALL_SCALE, hand_in_front, paint_card},
    coach::{Advice, Chances},
    paint,
    pointer::Spots,
    scene::CurrentScene,
};
use crate::{
    kit::{
        art::Picture,
        gui::Gui,
        schedule::{Overlay, Paint},
        theme::{GOLD, INK, PAPER, bold, darker, lighter},
    },
    play::{
        input::{Selection, Spot},
        launch::is_at_table,
        referee::{CurrentCompany, CurrentSeen, TurnClock},
    },
    say,
    system::storage::People,
};

pub fn plugin(app: &mut App) {
    app.add_plugins((bubbles::plugin, partners::plugin, reactions::plugin));
    app.add_systems(EguiPrimaryContextPass, (show, buzzers::show).chain().run_if(is_at_table).in_set(Paint::Panels));
}

/// Everybody's portrait.
#[derive(SystemParam)]
pub struct Portraits<'w> {
    people: Res<'w, People>,
    seen: Res<'w, CurrentSeen>,
}

impl Portraits<'_> {
    pub fn of(&self, colour: Colour, mood: Mood) -> Picture {
        Picture::Portrait(self.people.face(&self.seen.seats, colour), Some(colour), mood)
    }
}

#[derive(SystemParam)]
struct Corners<'w> {
    gui: Gui<'w>,
    seen: Res<'w, CurrentSeen>,
    selection: Res<'w, Selection>,
    portraits: Portraits<'w>,
    scene: Res<'w, CurrentScene>,
    chances: Res<'w, Chances>,
    company: Res<'w, CurrentCompany>,
    turn_clock: Res<'w, TurnClock>,
}

fn show(corners: Corners, advice: Res<Advice>, overlay: Res<State<Overlay>>, mut spots: ResMut<Spots>) {
    let Corners { gui, seen, .. } = &corners;
    let mut ui = gui.region("seats", gui.layout.screen);
    for colour in seen.table.seats().iter() {
        let corner = gui.layout.corners[colour];
        let spot = Spot::Plate(colour);
        corners.spotlight(colour);
        corners.plate(colour);
        corners.portrait(colour);
        corners.cards(&mut ui, colour);
        // A tip would lie over a menu.
        if *overlay.get() == Overlay::None {
            corners.explain_plate(&mut ui, colour);
        }
        spots.offer(gui, spot, corner.portrait.union(corner.name));
        advice.paint_pin(&mut ui, spot, corner.portrait);
    }
}

impl Corners<'_> {
    fn has_turn(&self, colour: Colour) -> bool {
        self.seen.showing.turn == colour && self.seen.result.is_none() && !self.seen.is_opening()
    }

    /// A pool of light for the one whose turn it is.
    fn spotlight(&self, colour: Colour) {
        let strength = self.gui.ctx.animate_bool(egui::Id::new(("turn", colour)), self.has_turn(colour));
        if strength > 0.0 {
            let pool = self.gui.layout.corners[colour].portrait.scale_from_center(2.2);
            paint::picture(&self.gui, &self.gui.painter(), Picture::Glow, pool, GOLD.gamma_multiply(strength));
        }
    }

    fn portrait(&self, colour: Colour) {
        let rect = self.gui.layout.corners[colour].portrait;
        let painter = self.gui.painter();
        let spot = Spot::Plate(colour);
        let radius = rect.width() / 2.0;
        painter.circle_filled(rect.center() + vec2(1.5, 4.0), radius - 1.0, Color32::from_black_alpha(80));
        if self.selection.offers(spot) {
            let width = if self.selection.has_focus(spot) { 8.0 } else { 4.0 };
            painter.circle(rect.center(), radius + width, GOLD, Stroke::new(1.5, INK));
        }
        let is_guest = self.seen.guests.contains(colour) && self.seen.is_human(colour);
        let is_asleep = matches!(self.company.seats[colour], Some(SeatState::Away | SeatState::Free));
        let mood = if is_asleep { Mood::Sleeping } else { self.scene.faces[colour] };
        paint::picture(&self.gui, &painter, self.portraits.of(colour, mood), rect, Color32::WHITE);
        if is_guest && self.seen.me() != Some(colour) {
            // A guest has a phone in hand, whose screen is dark while it sleeps.
            let phone = Rect::from_center_size(rect.center() + vec2(-0.72, 0.66) * radius, rect.size() * 0.44);
            let tint = if is_asleep { Color32::from_gray(110) } else { Color32::WHITE };
            paint::picture(&self.gui, &painter, Picture::File("menus/phone"), phone, tint);
        }
        if !self.seen.seats.help(colour).is_none() {
            let buoy = Rect::from_center_size(rect.center() + vec2(-0.68, -0.5) * radius, rect.size() * 0.36);
            paint::picture(&self.gui, &painter, Picture::File("menus/help"), buoy, Color32::WHITE);
        }
        if self.scene.skips[colour] > 0 {
            let badge = Rect::from_center_size(rect.center() + vec2(0.62, 0.62) * radius, rect.size() * 0.46);
            painter.circle(badge.center(), badge.width() / 2.0, PAPER, Stroke::new(1.5, INK));
            paint::picture(&self.gui, &painter, Picture::Card("nap"), badge.scale_from_center(0.86), Color32::WHITE);
        }
    }

    /// The name, and under it the coins or else the pieces in the goal, and the chance to win.
    fn plate(&self, colour: Colour) {
        let gui = &self.gui;
        let seen = &self.seen;
        let painter = self.gui.painter();
        let corner = gui.layout.corners[colour];
        let size = paint::text_size(gui);
        let plate = plate_of(gui, colour);
        let tint = if self.has_turn(colour) { 0.3 } else { 0.0 };
        paint::slab(&painter, plate, 16, gui.palette.panel.lerp_to_gamma(darker(gui.palette.of(colour), 0.1), tint));

        let room =
            plate.with_min_x(corner.portrait.right() + 6.0).shrink2(vec2(0.0, 4.0)).with_max_x(plate.right() - 9.0);
        let (upper, lower) = room.split_top_bottom_at_y(room.bottom() - (size * 0.85 + 10.0).min(room.height() * 0.45));
        let name = gui.words.plate(seen, colour);
        let name = paint::fitted(gui, &name, bold(size * 1.2), gui.palette.text, upper.size());
        let at = pos2(upper.left() + name.size().x / 2.0, upper.center().y - name.size().y / 2.0);
        painter.with_clip_rect(upper.expand(2.0)).galley(at, name, INK);

        let lower = lower.with_min_x(self.coins(colour, lower));
        let needed = if seen.rules.has_coins() { 0 } else { usize::from(seen.rules.options().pieces_to_finish) };
        let arrived = seen.table.arrived(colour);
        for nth in 0..needed {
            let centre = lower.left_center() + vec2(7.5 + 17.0 * nth as f32, -1.0);
            if nth < usize::from(arrived) {
                painter.circle(centre, 6.5, GOLD, Stroke::new(1.0, lighter(GOLD, 0.6)));
            } else {
                painter.circle(centre, 6.0, gui.palette.sunken, Stroke::new(1.2, darker(GOLD, 0.35)));
            }
        }
        if let Some(figure) = self.figure(colour) {
            let room = vec2(lower.width() - 17.0 * needed as f32, lower.height());
            let text = paint::fitted(gui, &figure, bold(size * 0.85), gui.palette.muted, room);
            painter.galley(lower.right_center() - vec2(text.size().x / 2.0, text.size().y / 2.0 + 1.0), text, INK);
        }
        self.sixes(colour, plate);
        if let Some(state) = self.company.seats[colour] {
            let timer = self.turn_clock.filter(|&(seat, _)| seat == colour).map(|(_, timer)| timer);
            presence::paint_tag(gui, colour, state, timer, plate);
        }
    }

    /// Paints the player's coins at the left of `row`, under rules that have any. Tells where they end.
    fn coins(&self, colour: Colour, row: Rect) -> f32 {
        if !self.seen.rules.has_coins() {
            return row.left();
        }
        let painter = self.gui.painter();
        let side = (paint::text_size(&self.gui) * 1.25).min(row.height());
        let coin = Rect::from_center_size(row.left_center() + vec2(side / 2.0, -1.0), egui::Vec2::splat(side));
        paint::picture(&self.gui, &painter, Picture::Card("coin"), coin, Color32::WHITE);
        let count = self.scene.coins[colour].to_string();
        let at = coin.right_center() + vec2(2.0, 0.0);
        painter.text(at, Align2::LEFT_CENTER, count, bold(side * 0.85), self.gui.palette.text).right() + 6.0
    }

    /// Pointed at, a plate says what its circles and its figure mean.
    fn explain_plate(&self, ui: &mut egui::Ui, colour: Colour) {
        let words = &self.gui.words;
        let plate = plate_of(&self.gui, colour).with_min_x(self.gui.layout.corners[colour].portrait.right());
        let response = ui.interact(plate, ui.id().with(("plate", colour)), Sense::hover());
        let mut tip = egui::Tooltip::for_enabled(&response);
        // The tools lie under a lower plate, so its tip goes above it.
        let is_low = plate.center().y > self.gui.layout.screen.center().y;
        tip.popup = tip.popup.align(if is_low { egui::RectAlign::TOP } else { egui::RectAlign::BOTTOM });
        tip.show(|ui| {
            ui.label(words.holdings(&self.seen, colour));
            if let Some(chances) = self.chances.latest() {
                ui.label(say!(words, "plate-chance", chance = words.percent(chances[colour])));
            }
        });
    }

    /// The turns that are yet to be lost, or else a place in the ranking, or else the chance to win.
    fn figure(&self, colour: Colour) -> Option<String> {
        let table = &self.seen.table;
        let words = &self.gui.words;
        if self.scene.skips[colour] > 0 && self.seen.result.is_none() {
            return Some(say!(words, "plate-skips", count = self.scene.skips[colour]));
        }
        let is_over = self.seen.result.is_some() && self.seen.showing.is_idle;
        let place = match (table.has_teams(), is_over) {
            (true, _) => table.standings().place_of(colour).filter(|_| is_over).map(|place| place.div_ceil(2)),
            (false, true) => table.standings().place_of(colour),
            (false, false) => table.finished().place_of(colour),
        };
        match place {
            Some(place) => Some(words.place(place)),
            None if table.has_teams() || table.finished().is_empty() => {
                Some(words.percent(self.chances.latest()?[colour]))
            }
            None => None,
        }
    }

    /// The run of sixes lies on the plate's edge, where it matters.
    fn sixes(&self, colour: Colour, plate: Rect) {
        let matters = self.seen.rules.options().third_six != ThirdSix::Counts;
        for nth in 0..if matters { self.seen.table.sixes(colour).min(2) } else { 0 } {
            let centre = plate.right_top() + vec2(-18.0 - 22.0 * f32::from(nth), -1.0);
            let rect = Rect::from_center_size(centre, vec2(20.0, 20.0));
            paint::picture(&self.gui, &self.gui.painter(), Picture::DieFace(Face::SIX), rect, Color32::WHITE);
        }
    }

    /// The hand as everybody may see it, unless it is the one in front of the screen.
    fn cards(&self, ui: &mut egui::Ui, colour: Colour) {
        let gui = &self.gui;
        let seen = &self.seen;
        let corner = gui.layout.corners[colour];
        let player = seen.seats.0[colour].as_ref().map(|seat| seat.player);
        ui.interact(corner.portrait, ui.id().with(colour), Sense::hover())
            .on_hover_text(gui.words.help(seen.seats.help(colour)).unwrap_or_else(|| gui.words.player(player)));
        if hand_in_front(seen) == Some(colour) {
            return;
        }
        let hand = seen.hands[colour];
        let room = buzzers::room_for_cards(gui, seen, colour);
        let scale = SMALL_SCALE * corner.scale.sqrt();
        let size = CARD * scale;
        let widest = if hand.known.len() > 1 { 0.8 } else { 0.42 };
        let step = ((room.width() - size.x - 6.0) / (hand.size.max(2) - 1) as f32).min(size.x * widest);
        let backs = std::iter::repeat_n(None, hand.size.saturating_sub(hand.known.len()));
        for (nth, card) in backs.chain(hand.known.iter().map(|card| Some(seen.rules.card(card)))).enumerate() {
            let from_middle = nth as f32 - (hand.size - 1) as f32 / 2.0;
            let centre = room.center() + vec2(from_middle * step, from_middle.powi(2) * 1.1);
            paint_card(gui, ui.painter(), card, CardPose { angle: from_middle * 0.09, ..CardPose::at(centre, scale) });
            if let Some(card) = card {
                let id = ui.id().with((colour, nth));
                ui.interact(Rect::from_center_size(centre, size), id, Sense::hover())
                    .on_hover_text(gui.words.card_name(card));
            }
        }
        if hand.has_news && player == Some(Player::Human) {
            let top = Align2::CENTER_CENTER.anchor_size(room.center(), size).center_top();
            ui.painter().circle(top, 5.5, GOLD, Stroke::new(1.5, INK));
        }
    }
}

/// The plate reaches in under the portrait.
fn plate_of(gui: &Gui, colour: Colour) -> Rect {
    let corner = gui.layout.corners[colour];
    let height = (paint::text_size(gui) * 1.5 + 38.0).min(corner.name.height() - 4.0);
    Rect::from_center_size(corner.name.center(), vec2(corner.name.width(), height))
        .with_min_x(corner.portrait.center().x)
}
