//! A card is slammed onto the table, a line runs to its victim, and a Nope is stamped across it.

use std::f32::consts::PI;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Color32, Pos2, Rect, Shape, Stroke, StrokeKind, epaint, vec2},
};
use ludo_look::art::DiePose;
use ludo_rules::{Card, Colour, Role};
use ludo_scene::{Chain, Matter, Spot};
use ludo_table::{Claim, Countdown};

use super::chain::{Middle, RING_RADIUS};
use crate::{
    kit::{
        art::Picture,
        gui::Gui,
        schedule::Paint,
        settings::{Pace, Settings},
        theme::{BAD, GOLD, GOOD, INK, PAPER, bold, darker},
    },
    play::{
        launch::is_at_table,
        referee::{AnswerClock, CurrentSeen},
    },
    say,
    table::{
        card::{CARD, CardPose, hand_in_front, paint_card},
        paint,
        scene::{CurrentScene, caption_text_size, rect_on_screen},
    },
};

/// How long a card takes from the hand to the table, at normal speed.
const SLAM_SECONDS: f32 = 0.3;
/// The radius of the ring round a die that nobody has answered, in points.
const DIE_RING_RADIUS: f32 = 62.0;
/// The room between a caption's text and the edges of its paper, both sides together.
const CAPTION_MARGINS: egui::Vec2 = vec2(28.0, 14.0);

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.run_if(is_at_table).in_set(Paint::Middle));
}

#[derive(SystemParam)]
struct ChainResources<'w> {
    gui: Gui<'w>,
    seen: Res<'w, CurrentSeen>,
    scene: Res<'w, CurrentScene>,
    clock: Res<'w, AnswerClock>,
    middle: Res<'w, Middle>,
    settings: Res<'w, Settings>,
    pace: Pace<'w>,
}

fn show(resources: ChainResources) {
    let ChainResources { gui, seen, scene, clock, .. } = &resources;
    match (&scene.chain, ***clock) {
        (Some(chain), _) if chain.is_prominent => ChainPainter::new(&resources, chain).paint(),
        // The time to answer an ordinary move runs out around its die.
        (_, Some(clock)) => {
            let die = gui.layout.corners[seen.showing.turn].die;
            paint::countdown_ring(&gui.painter(), die.center(), die.width() / 2.0, 5.0, clock.share_left(), GOLD);
        }
        (_, None) => {}
    }
}

#[derive(Deref)]
struct ChainPainter<'a> {
    #[deref]
    resources: &'a ChainResources<'a>,
    chain: &'a Chain,
    centre: Pos2,
    scale: f32,
    radius: f32,
    /// How many times the time of a slam has passed since the last card was played.
    progress: f32,
}

impl<'a> ChainPainter<'a> {
    fn new(resources: &'a ChainResources<'a>, chain: &'a Chain) -> Self {
        let (centre, scale) = resources.middle.place(&resources.gui.layout);
        let is_lone_die = matches!(chain.matter, Matter::Throw(_)) && chain.answers.is_empty();
        let radius = if is_lone_die { DIE_RING_RADIUS } else { RING_RADIUS } * scale;
        let seconds = SLAM_SECONDS * resources.pace.stretch();
        let is_still = resources.settings.reduced_motion || seconds == 0.0;
        let progress = if is_still { f32::INFINITY } else { resources.middle.age / seconds };
        Self { resources, chain, centre, scale, radius, progress }
    }

    fn paint(&self) {
        if self.progress < 4.0 {
            self.gui.ctx.request_repaint();
        }
        self.arrow_from_player();
        if self.chain.stands() {
            self.arrows_to_aims();
        }
        self.ring();
        self.answers();
        self.matter();
        self.stamp();
        self.seconds_left();
        self.caption();
    }

    fn ring(&self) {
        let painter = self.gui.painter();
        let own = self.gui.palette.of(self.chain.player);
        painter.circle_filled(self.centre + vec2(2.0, 7.0), self.radius + 8.0, Color32::from_black_alpha(60));
        painter.circle_filled(self.centre, self.radius, darker(own, 0.86));
        let share = self.clock.map_or(1.0, Countdown::share_left);
        let colour = if self.clock.is_some() { GOLD } else { own };
        paint::countdown_ring(&painter, self.centre, self.radius, 11.0 * self.scale, share, colour);
    }

    /// Answers are tucked under what they answer, so that it stays readable.
    fn answers(&self) {
        for (nth, &(player, card)) in self.chain.answers.iter().enumerate().rev() {
            let side = [1.0, -1.0][nth % 2] * (1.0 + (nth / 2) as f32 * 0.35);
            let lying = CardPose::at(self.centre + vec2(side * 98.0, 14.0) * self.scale, self.scale * 0.78);
            let lying = CardPose { angle: side * 0.24, is_brief: true, ..lying };
            let is_last = nth + 1 == self.chain.answers.len();
            self.card(Some(card), if is_last { self.thrown(player, lying) } else { lying });
        }
    }

    fn matter(&self) {
        let is_brief = self.scale < self.settings.text_factor() * 0.72;
        let is_dimmed = !self.chain.stands();
        let lying = CardPose { angle: -0.04, is_dimmed, is_brief, ..CardPose::at(self.centre, self.scale) };
        match self.chain.matter {
            Matter::Card(play) if self.chain.answers.is_empty() => {
                self.card(Some(play.card), self.thrown(self.chain.player, lying));
            }
            Matter::Card(play) => self.card(Some(play.card), lying),
            Matter::Draw(card) | Matter::Theft(card) => self.card(card, lying),
            Matter::Throw(Some(face)) => {
                let die = Rect::from_center_size(self.centre, egui::Vec2::splat((self.radius * 1.5).round()));
                paint::picture(
                    &self.gui,
                    &self.gui.painter(),
                    Picture::die(self.seen.seats.cosmetics(self.chain.player).die, face, DiePose::AT_REST),
                    die,
                    Color32::WHITE,
                );
            }
            Matter::Throw(None) => {}
        }
    }

    fn card(&self, card: Option<Card>, pose: CardPose) {
        paint_card(&self.gui, &self.gui.painter(), card.map(|card| self.seen.rules.card(card)), pose);
    }

    /// A card on its way from `player` to where it will be `lying`. It is lifted high, and comes down hard.
    fn thrown(&self, player: Colour, lying: CardPose) -> CardPose {
        let progress = self.progress;
        if progress >= 1.0 {
            return lying;
        }
        let layout = &self.gui.layout;
        let is_in_front = hand_in_front(&self.seen) == Some(player);
        let from = if is_in_front { layout.hand.center() } else { layout.corners[player].cards.center() };
        let height = (progress.powi(2) * PI).sin();
        let centre = from.lerp(lying.centre, EaseFunction::CubicOut.sample_clamped(progress));
        let scale = lying.scale * (0.45_f32.lerp(1.0, progress) + 0.7 * height);
        CardPose { centre, scale, angle: lying.angle + (1.0 - progress) * 0.7, ..lying }
    }

    /// From whoever played the last card.
    fn arrow_from_player(&self) {
        let player = match (self.chain.answers.last(), self.chain.matter) {
            (Some(&(answerer, _)), _) => answerer,
            (None, Matter::Card(_)) => self.chain.player,
            (None, _) => return,
        };
        let portrait = self.gui.layout.corners[player].portrait.center();
        let from = self.gui.layout.board.shrink(4.0).clamp(portrait);
        let reach = self.radius + 10.0;
        if from.distance(self.centre) > reach {
            let to = towards(self.centre, portrait, reach);
            paint::arrow(&self.gui.painter(), from, to, self.gui.palette.of(player), self.progress.min(1.0));
        }
    }

    fn arrows_to_aims(&self) {
        let layout = &self.gui.layout;
        let share = if self.chain.answers.is_empty() { (self.progress - 1.0).clamp(0.0, 1.0) } else { 1.0 };
        for &aim in &self.chain.aims {
            let subject = match aim {
                Spot::Plate(victim) => Some(layout.corners[victim].portrait),
                _ => self.scene.rect_of(layout, aim),
            };
            let Some(subject) = subject else { continue };
            let from = towards(self.centre, subject.center(), self.radius);
            let to = towards(subject.center(), self.centre, subject.height() / 2.0 + 4.0);
            paint::arrow(&self.gui.painter(), from, to, self.gui.palette.of(self.chain.player), share);
        }
    }

    /// It falls once the last answer has landed.
    fn stamp(&self) {
        let Some(&(_, answer)) = self.chain.answers.last() else { return };
        if self.progress < 1.0 {
            return;
        }
        let words = &self.gui.words;
        let claim = if self.seen.rules.effect(answer).role() == Role::Ace { Claim::ExtremeNope } else { Claim::Nope };
        let (text, ink, angle) = if self.chain.stands() {
            (say!(words, "stamp-stands"), darker(GOOD, 0.15), 0.16)
        } else {
            (say!(words, "stamp-nope", card = words.claim(claim)), darker(BAD, 0.05), -0.24)
        };
        let room = vec2(CARD.x * 1.7, 78.0) * self.scale;
        let text = paint::fitted(&self.gui, &text, bold((44.0 * self.scale).round()), ink, room);
        let height = 1.0 - EaseFunction::QuadraticIn.sample_clamped((self.progress - 1.0) * 2.0);
        let zoom = 1.0 + 1.6 * height;
        let mut painter = self.gui.painter();
        painter.set_opacity(1.0 - height);
        let frame = Rect::from_center_size(self.centre, (text.size() + vec2(30.0, 10.0) * self.scale) * zoom);
        let pad = epaint::RectShape::new(frame, 10, PAPER, Stroke::new(5.0 * zoom, ink), StrokeKind::Inside);
        painter.add(pad.with_angle(angle));
        let half_height = vec2(0.0, text.size().y * zoom / 2.0);
        let mut shape = epaint::TextShape::new(Pos2::ZERO, text, ink);
        shape.transform(egui::emath::TSTransform::from_scaling(zoom));
        shape.pos = self.centre - egui::emath::Rot2::from_angle(angle) * half_height;
        painter.add(Shape::Text(shape.with_angle(angle)));
    }

    fn seconds_left(&self) {
        let Some(clock) = **self.clock else { return };
        let seconds = clock.left.as_secs_f32().ceil().max(1.0).to_string();
        let badge = self.centre + egui::Vec2::angled(-0.95) * self.radius;
        paint::button(&self.gui, &self.gui.painter(), badge, 23.0 * self.scale, GOLD, &seconds, !clock.is_running);
    }

    /// Who does what to whom, in the room that the scene has found for it, and as near to the ring as that allows.
    fn caption(&self) {
        let Some(text) = &self.scene.captions.pending else { return };
        let Some(room) = self.scene.caption_room() else { return };
        let room = rect_on_screen(&self.gui.layout, room);
        let font = bold(caption_text_size(&self.settings));
        let text = paint::fitted(&self.gui, text, font, INK, room.size() - CAPTION_MARGINS);
        let size = text.size() + CAPTION_MARGINS;
        let slack = (room.size() - size).max(egui::Vec2::ZERO);
        let paper = Rect::from_center_size(Rect::from_center_size(room.center(), slack).clamp(self.centre), size);
        paint::slab(&self.gui.painter(), paper, 12, PAPER);
        self.gui.painter().galley(paper.center_top() + vec2(0.0, CAPTION_MARGINS.y / 2.0), text, INK);
    }
}

/// The point that is `distance` from `from`, on the way to `goal`.
fn towards(from: Pos2, goal: Pos2, distance: f32) -> Pos2 {
    from + (goal - from).normalized() * distance
}
