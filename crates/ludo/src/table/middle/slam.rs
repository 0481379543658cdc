//! A card is slammed onto the table, a line runs to its victim, and a Nope is stamped across it.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, epaint, vec2},
};
use ludo_look::art::DiePose;
use ludo_rules::Role;
use ludo_table::{AnswerLength, Claim, Countdown, Topic};

use super::chain::{Aimed, Chain, Matter, Middle};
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
    },
};

/// How long a card takes from the hand to the table, at normal speed.
const SLAM_SECONDS: f32 = 0.3;

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.run_if(is_at_table).in_set(Paint::Middle));
}

#[derive(SystemParam)]
struct Slam<'w> {
    gui: Gui<'w>,
    seen: Res<'w, CurrentSeen>,
    clock: Res<'w, AnswerClock>,
    middle: Res<'w, Middle>,
    settings: Res<'w, Settings>,
    pace: Pace<'w>,
}

fn show(slam: Slam) {
    match slam.middle.chain.as_ref().filter(|chain| slam.is_worth_the_middle(chain)) {
        Some(chain) => slam.chain(chain),
        // An ordinary move's moment runs out around its die.
        None => {
            if let Some(clock) = **slam.clock {
                let die = slam.gui.layout.corners[slam.seen.showing.turn].die;
                paint::countdown_ring(
                    &slam.gui.painter(),
                    die.center(),
                    die.width() / 2.0,
                    5.0,
                    clock.share_left(),
                    GOLD,
                );
            }
        }
    }
}

impl Slam<'_> {
    fn is_worth_the_middle(&self, chain: &Chain) -> bool {
        let is_awaited = match self.seen.question.topic {
            Topic::Answers(AnswerLength::Ring(_) | AnswerLength::UntilConfirmed) | Topic::Answer(_) => true,
            Topic::LookAway(_) | Topic::Looking(_) => matches!(chain.matter, Matter::Draw(_)),
            _ => false,
        };
        is_awaited || matches!(chain.matter, Matter::Card(_)) || !chain.answers.is_empty()
    }

    /// How many slams' time the chain's last card has had.
    fn progress(&self, chain: &Chain) -> f32 {
        let seconds = SLAM_SECONDS * self.pace.stretch();
        if self.settings.reduced_motion || seconds == 0.0 { f32::INFINITY } else { chain.age / seconds }
    }

    fn chain(&self, chain: &Chain) {
        let (gui, painter) = (&self.gui, self.gui.painter());
        let (centre, scale) = self.middle.place(&gui.layout);
        let is_small = matches!(chain.matter, Matter::Throw(_)) && chain.answers.is_empty();
        let radius = if is_small { 62.0 } else { 108.0 } * scale;
        let (progress, is_first) = (self.progress(chain), chain.answers.is_empty());
        if progress < 4.0 {
            gui.ctx.request_repaint();
        }
        let stands = chain.stands();

        self.arrows(chain, centre, radius, stands, progress);
        painter.circle_filled(centre + vec2(2.0, 7.0), radius + 8.0, Color32::from_black_alpha(60));
        painter.circle_filled(centre, radius, darker(gui.palette.of(chain.player), 0.86));
        let share = self.clock.map_or(1.0, Countdown::share_left);
        let colour = if self.clock.is_some() { GOLD } else { gui.palette.of(chain.player) };
        paint::countdown_ring(&painter, centre, radius, 11.0 * scale, share, colour);

        let lay = |card: Option<ludo_rules::Card>, player, rest: CardPose, progress: f32| {
            let pose = self.thrown(player, rest, progress);
            paint_card(gui, &painter, card.map(|card| self.seen.rules.card(card)), pose);
        };
        // Answers are tucked under what they answer, so that it stays readable.
        for (nth, &(player, card)) in chain.answers.iter().enumerate().rev() {
            let side = [1.0, -1.0][nth % 2] * (1.0 + (nth / 2) as f32 * 0.35);
            let rest = CardPose::at(centre + vec2(side * 98.0, 14.0) * scale, scale * 0.78);
            let progress = if nth + 1 == chain.answers.len() { progress } else { f32::INFINITY };
            lay(Some(card), player, CardPose { angle: side * 0.24, is_brief: true, ..rest }, progress);
        }
        let is_brief = scale < self.settings.text_factor() * 0.72;
        let rest = CardPose { angle: -0.04, is_dimmed: !stands, is_brief, ..CardPose::at(centre, scale) };
        match chain.matter {
            Matter::Card(card) => lay(Some(card), chain.player, rest, if is_first { progress } else { f32::INFINITY }),
            Matter::Draw(card) => lay(card, chain.player, rest, f32::INFINITY),
            Matter::Throw(Some(face)) => {
                let die = Rect::from_center_size(centre, egui::Vec2::splat((radius * 1.5).round()));
                paint::picture(gui, &painter, Picture::Die(face, DiePose::AT_REST), die, Color32::WHITE);
            }
            Matter::Throw(None) => {}
        }
        self.stamp(&painter, chain, centre, scale, stands, progress - 1.0);
        if let Some(clock) = **self.clock {
            let seconds = clock.left.as_secs_f32().ceil().max(1.0).to_string();
            let badge = centre + egui::Vec2::angled(-0.95) * radius;
            paint::button(gui, &painter, badge, 23.0 * scale, GOLD, &seconds, !clock.is_running);
        }
        self.caption(centre, radius);
    }

    /// A card on its way from `player` to `rest`. It is lifted high, and comes down hard.
    fn thrown(&self, player: ludo_rules::Colour, rest: CardPose, progress: f32) -> CardPose {
        if progress >= 1.0 {
            return rest;
        }
        let layout = &self.gui.layout;
        let is_in_front = hand_in_front(&self.seen) == Some(player);
        let from = if is_in_front { layout.hand.center() } else { layout.corners[player].cards.center() };
        let height = (progress.powi(2) * std::f32::consts::PI).sin();
        let centre = from.lerp(rest.centre, EaseFunction::CubicOut.sample_clamped(progress));
        let scale = rest.scale * (0.45_f32.lerp(1.0, progress) + 0.7 * height);
        CardPose { centre, scale, angle: rest.angle + (1.0 - progress) * 0.7, ..rest }
    }

    /// From whoever played last to the card, and from the card to its victims.
    fn arrows(&self, chain: &Chain, centre: Pos2, radius: f32, stands: bool, progress: f32) {
        let (gui, layout) = (&self.gui, &self.gui.layout);
        let edge = |from: Pos2, towards: Pos2, distance: f32| from + (towards - from).normalized() * distance;
        let last = chain.answers.last().map_or(chain.player, |answer| answer.0);
        let portrait = layout.corners[last].portrait;
        if !matches!(chain.matter, Matter::Throw(_) | Matter::Draw(_)) || !chain.answers.is_empty() {
            let (from, to) =
                (layout.board.shrink(4.0).clamp(portrait.center()), edge(centre, portrait.center(), radius + 10.0));
            if from.distance(centre) > radius + 10.0 {
                paint::arrow(&gui.painter(), from, to, gui.palette.of(last), progress.min(1.0));
            }
        }
        let share = if chain.answers.is_empty() { (progress - 1.0).clamp(0.0, 1.0) } else { 1.0 };
        for &target in chain.targets.iter().filter(|_| stands) {
            let (at, margin) = match target {
                Aimed::Player(victim) => (layout.corners[victim].portrait.center(), portrait.width() / 2.0 + 4.0),
                Aimed::Piece(victim, place) => {
                    let foot = layout.on_screen(layout.geometry().centre(victim, place));
                    (foot - vec2(0.0, layout.cell * 0.4), layout.cell * 0.5)
                }
            };
            let (from, to) = (edge(centre, at, radius), edge(at, centre, margin));
            paint::arrow(&gui.painter(), from, to, gui.palette.of(chain.player), share);
        }
    }

    fn stamp(&self, painter: &Painter, chain: &Chain, centre: Pos2, scale: f32, stands: bool, progress: f32) {
        let (words, Some(&(_, answer)), 0.0..) = (&self.gui.words, chain.answers.last(), progress) else { return };
        let claim = if self.seen.rules.effect(answer).role() == Role::Ace { Claim::ExtremeNope } else { Claim::Nope };
        let (text, ink, angle) = match stands {
            true => (say!(words, "stamp-stands"), darker(GOOD, 0.15), 0.16),
            false => (say!(words, "stamp-nope", card = words.claim(claim)), darker(BAD, 0.05), -0.24),
        };
        let text = paint::fitted(&self.gui, &text, bold((44.0 * scale).round()), ink, vec2(CARD.x * 1.7, 78.0) * scale);
        let fall = 1.0 - EaseFunction::QuadraticIn.sample_clamped(progress * 2.0);
        let (zoom, mut painter) = (1.0 + 1.6 * fall, painter.clone());
        painter.set_opacity(1.0 - fall);
        let frame = Rect::from_center_size(centre, (text.size() + vec2(30.0, 10.0) * scale) * zoom);
        let pad = epaint::RectShape::new(frame, 10, PAPER, Stroke::new(5.0 * zoom, ink), StrokeKind::Inside);
        painter.add(pad.with_angle(angle));
        let half = vec2(0.0, text.size().y * zoom / 2.0);
        let mut shape = epaint::TextShape::new(Pos2::ZERO, text, ink);
        shape.transform(egui::emath::TSTransform::from_scaling(zoom));
        shape.pos = centre - egui::emath::Rot2::from_angle(angle) * half;
        painter.add(Shape::Text(shape.with_angle(angle)));
    }

    /// Who does what to whom, on the side of the ring that has room.
    fn caption(&self, centre: Pos2, radius: f32) {
        let (gui, board) = (&self.gui, self.gui.layout.board);
        let Some(text) = gui.words.pending(&self.seen) else { return };
        let size = paint::headline_size(gui, 1.15);
        let room = vec2((size * 17.0).min(board.width() - 28.0), board.height() * 0.38);
        let text = paint::fitted(gui, &text, bold(size), INK, room);
        let size = text.size() + vec2(28.0, 14.0);
        let strip = if centre.y < board.top() + board.height() * 0.4 && centre.y - radius - size.y > 0.0 {
            Align2::CENTER_BOTTOM.anchor_size(centre - vec2(0.0, radius - 6.0), size)
        } else {
            Align2::CENTER_TOP.anchor_size(centre + vec2(0.0, radius - 14.0), size)
        };
        let strip = Rect::from_center_size(board.shrink2(vec2(size.x / 2.0, 0.0)).clamp(strip.center()), size);
        paint::slab(&gui.painter(), strip, 12, PAPER);
        gui.painter().galley(strip.center_top() + vec2(0.0, 7.0), text, INK);
    }
}
