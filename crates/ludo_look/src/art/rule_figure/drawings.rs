//! What each of the rules' diagrams shows.

use glam::Vec2;
use ludo_rules::{
    Colour::{self, Blue, Green, Red, Yellow},
    Step,
};

use super::{
    RuleFigure,
    strip::{
        Ground::{self, Bed, Goal, Lane, Pictured, Prison, Star, Start, Track, Yard},
        HIGH, MIDDLE, Strip,
        Way::{Barred, Forced, Moved},
        at, spread,
    },
};
use crate::art::{
    Mood::{Calm, Gloat, Happy, Panic, Sad, Sleeping},
    emblem,
};

pub fn draw(figure: RuleFigure, strip: &mut Strip) {
    match figure {
        RuleFigure::Goal => goal(strip),
        RuleFigure::FullLane => full_lane(strip),
        RuleFigure::Teams => teams(strip),
        RuleFigure::Move => roll_of_three(strip, 1, 4),
        RuleFigure::TwoDice => two_dice(strip),
        RuleFigure::Enter(home, face) => enter(strip, Ground::home(home, Red), face.pips()),
        RuleFigure::ExactRoll => exact_roll(strip),
        RuleFigure::Bounce => bounce(strip),
        RuleFigure::Backward => roll_of_three(strip, 4, 1),
        RuleFigure::Jump => jump(strip),
        RuleFigure::MustClearStart => must_clear_start(strip),
        RuleFigure::MustEnter => must_enter(strip),
        RuleFigure::MustOpenBlock => must_open_block(strip),
        RuleFigure::MustCapture => must_capture(strip),
        RuleFigure::Capture(home) => capture(strip, Ground::home(home, Blue), false),
        RuleFigure::Prison => prison(strip),
        RuleFigure::NoSharing => no_sharing(strip),
        RuleFigure::Tower => shared(strip, &[Red; 2]),
        RuleFigure::TowerIsSafe => shared(strip, &[Red, Blue, Blue]),
        RuleFigure::TowerRepels(home) => tower_repels(strip, Ground::home(home, Red)),
        RuleFigure::TowerBlocks => tower_blocks(strip),
        RuleFigure::TowerIsCaptured(home) => capture(strip, Ground::home(home, Blue), true),
        RuleFigure::SafeSquare => safe_square(strip),
        RuleFigure::Globe => globe(strip),
        RuleFigure::Square(verb) => square(strip, emblem(&[Step::new(verb)])),
        RuleFigure::Six => another_roll(strip, false),
        RuleFigure::DoubleSix => another_roll(strip, true),
        RuleFigure::SixOrCard => six_or_card(strip),
        RuleFigure::ThirdSix { is_double, sends_home } => third_six(strip, is_double, sends_home),
        RuleFigure::Hand => hand(strip),
        RuleFigure::Trade(price) => trade(strip, price),
        RuleFigure::Nope => nope(strip),
    }
}

/// The roll that a figure begins with.
fn roll(strip: &mut Strip, pips: u8) {
    strip.die(at(-0.05, MIDDLE), 0.82, pips);
}

/// A level arrow that reads "and then".
fn then(strip: &mut Strip, from: f32, to: f32) {
    strip.arrow(at(from, MIDDLE), at(to, MIDDLE), 0.0, Moved);
}

fn goal(strip: &mut Strip) {
    strip.row(0.0, &[Track, Track, Lane, Lane, Goal]);
    strip.pawn(0.0, Red, Happy);
    strip.leap(0.0, 3.9, Moved);
}

fn full_lane(strip: &mut Strip) {
    strip.row(0.0, &[Track, Lane, Lane, Lane, Lane]);
    for column in [1.0, 2.0, 3.0, 4.0] {
        strip.pawn(column, Red, Happy);
    }
    strip.arrow(at(-0.3, 84.0), at(0.55, 84.0), 36.0, Moved);
}

fn teams(strip: &mut Strip) {
    for (first, partners) in [(0.1, [Red, Yellow]), (2.9, [Green, Blue])] {
        strip.row(first, &[Track; 2]);
        strip.pawn(first + 0.12, partners[0], Happy);
        strip.pawn(first + 0.88, partners[1], Happy);
    }
    strip.bolt(at(2.0, MIDDLE));
}

fn roll_of_three(strip: &mut Strip, from: u8, to: u8) {
    roll(strip, 3);
    strip.row(1.0, &[Track; 4]);
    strip.pawn(from.into(), Red, Calm);
    strip.hops(from, to, Moved);
}

fn two_dice(strip: &mut Strip) {
    strip.row(0.0, &[Track; 5]);
    for (from, pips) in [(0, 1), (2, 2)] {
        strip.pawn(from.into(), Red, Calm);
        strip.hops(from, from + pips, Moved);
        strip.die(at(f32::from(from) + 1.15, HIGH - 2.0), 0.54, pips);
    }
}

fn enter(strip: &mut Strip, home: Ground, pips: u8) {
    roll(strip, pips);
    strip.row(1.3, &[home]);
    strip.row(3.0, &[Start, Track]);
    strip.pawn(1.3, Red, Happy);
    strip.leap(1.3, 3.0, Moved);
}

fn exact_roll(strip: &mut Strip) {
    strip.die(at(0.0, 48.0), 0.68, 2);
    strip.tick(at(0.7, 48.0));
    strip.die(at(0.0, 128.0), 0.68, 3);
    strip.cross(at(0.7, 128.0));
    strip.row(2.0, &[Lane, Lane, Goal]);
    strip.pawn(2.0, Red, Calm);
    strip.hops(2, 4, Moved);
}

fn bounce(strip: &mut Strip) {
    roll(strip, 4);
    strip.row(1.0, &[Lane, Lane, Lane, Goal]);
    strip.pawn(1.0, Red, Calm);
    strip.hops(1, 4, Moved);
    strip.arrow(at(4.22, 100.0), at(3.0, 70.0), 135.0, Forced);
}

fn jump(strip: &mut Strip) {
    strip.row(0.0, &[Track, Star, Track, Track, Star]);
    strip.pawn(0.0, Red, Happy);
    strip.hops(0, 1, Moved);
    strip.arrow(at(1.2, 100.0), at(3.95, 106.0), 160.0, Moved);
}

fn must_clear_start(strip: &mut Strip) {
    strip.row(0.1, &[Yard(Red)]);
    strip.pawn(0.1, Red, Sleeping);
    strip.row(2.0, &[Start, Track, Track]);
    strip.pawn(2.0, Red, Calm);
    strip.hops(2, 4, Moved);
    strip.tick(at(3.1, HIGH));
}

/// The move on the right, which a duty on the left rules out.
fn other_move(strip: &mut Strip) {
    strip.row(3.0, &[Track; 2]);
    strip.pawn(3.0, Red, Calm);
    strip.hops(3, 4, Barred);
    strip.cross(at(4.1, HIGH));
}

fn must_enter(strip: &mut Strip) {
    strip.row(0.0, &[Yard(Red)]);
    strip.row(1.4, &[Start]);
    strip.pawn(0.0, Red, Happy);
    strip.leap(0.0, 1.4, Moved);
    strip.tick(at(1.65, HIGH));
    other_move(strip);
}

fn must_open_block(strip: &mut Strip) {
    roll(strip, 6);
    strip.row(1.0, &[Track; 4]);
    strip.group(1.0, &[Red; 2], Calm);
    strip.arrow(at(1.6, 70.0), at(4.4, 70.0), 50.0, Moved);
    strip.tick(at(3.0, HIGH + 6.0));
}

fn must_capture(strip: &mut Strip) {
    strip.row(0.0, &[Track; 2]);
    strip.flash(at(1.15, 84.0));
    strip.pawn(-0.1, Red, Gloat);
    strip.pawn(1.15, Blue, Panic);
    strip.arrow(at(0.15, 40.0), at(0.85, 44.0), 44.0, Moved);
    strip.tick(at(1.9, HIGH));
    other_move(strip);
}

fn capture(strip: &mut Strip, home: Ground, is_tower: bool) {
    strip.row(0.0, &[Track; 3]);
    strip.row(3.95, &[home]);
    strip.pawn(0.0, Red, Gloat);
    strip.flash(at(2.0, 84.0));
    if is_tower {
        strip.group(2.0, &[Blue; 2], Panic)
    } else {
        strip.pawn(2.0, Blue, Panic)
    }
    strip.charge(0.0, 2.0, Moved);
    strip.leap(2.1, 3.9, Forced);
}

fn prison(strip: &mut Strip) {
    strip.row(0.1, &[Prison]);
    strip.prisoner(0.1);
    strip.row(2.05, &[Bed(Red)]);
    strip.row(4.0, &[Start]);
    strip.arrow(at(0.55, 52.0), at(1.7, 66.0), 66.0, Moved);
    strip.arrow(at(2.5, 54.0), at(4.0, 104.0), 96.0, Moved);
}

/// A red piece heads for column 3.
fn approach(strip: &mut Strip, target: Ground) {
    strip.row(0.0, &[Track, Track, Track, target, Track]);
    strip.pawn(0.0, Red, Calm);
}

fn no_sharing(strip: &mut Strip) {
    approach(strip, Track);
    strip.pawn(3.0, Red, Calm);
    strip.charge(0.0, 3.0, Barred);
    strip.cross(at(1.45, 66.0));
}

/// A red piece has joined others on column 3, and no harm is done.
fn shared(strip: &mut Strip, colours: &[Colour]) {
    strip.row(0.0, &[Track; 5]);
    strip.group(3.0, colours, Happy);
    strip.arrow(at(0.0, 116.0), at(2.7 + spread(0, colours.len()) * 0.48, 84.0), 110.0, Moved);
    strip.tick(at(4.2, 60.0));
}

/// A red piece runs into whoever is on column 3.9, and is sent home.
fn repelled(strip: &mut Strip, home: Ground) {
    strip.row(0.05, &[home]);
    strip.row(1.9, &[Track; 3]);
    strip.flash(at(3.0, 84.0));
    strip.pawn(3.0, Red, Panic);
    strip.arrow(at(1.8, 122.0), at(2.55, 104.0), 44.0, Moved);
    strip.leap(2.9, 0.15, Forced);
}

fn tower_repels(strip: &mut Strip, home: Ground) {
    repelled(strip, home);
    strip.group(3.9, &[Blue; 2], Gloat);
}

fn tower_blocks(strip: &mut Strip) {
    strip.row(0.0, &[Track; 5]);
    strip.pawn(0.0, Red, Sad);
    strip.group(3.0, &[Blue; 2], Gloat);
    strip.barrier(3.0);
    strip.charge(0.0, 2.4, Barred);
    strip.cross(at(2.15, 92.0));
}

fn safe_square(strip: &mut Strip) {
    shared(strip, &[Red, Blue]);
    strip.mark(3.0, "shield");
}

fn globe(strip: &mut Strip) {
    repelled(strip, Yard(Red));
    strip.pawn(3.9, Blue, Gloat);
    strip.mark(3.9, "globe");
}

fn square(strip: &mut Strip, picture: &'static str) {
    approach(strip, Pictured(picture));
    strip.charge(0.0, 3.0, Moved);
}

/// A 6, or one above another.
fn six(strip: &mut Strip, at: Vec2, is_double: bool) {
    if is_double {
        strip.die(at - Vec2::new(8.0, 36.0), 0.64, 6);
        strip.die(at + Vec2::new(8.0, 36.0), 0.64, 6);
    } else {
        strip.die(at, 0.82, 6);
    }
}

fn another_roll(strip: &mut Strip, is_double: bool) {
    six(strip, at(0.55, MIDDLE), is_double);
    then(strip, 1.35, 2.35);
    if is_double {
        strip.new_roll(at(3.05, MIDDLE - 16.0), 0.62);
        strip.new_roll(at(3.95, MIDDLE + 16.0), 0.62);
    } else {
        strip.new_roll(at(3.3, MIDDLE), 0.82);
    }
}

fn six_or_card(strip: &mut Strip) {
    six(strip, at(0.0, MIDDLE), false);
    then(strip, 0.65, 1.4);
    strip.new_roll(at(2.15, MIDDLE), 0.76);
    strip.slash(at(3.05, MIDDLE));
    strip.card(at(3.9, MIDDLE), 6.0, None);
}

fn third_six(strip: &mut Strip, is_double: bool, sends_home: bool) {
    let columns = if sends_home { [-0.05, 0.88, 1.81] } else { [0.7, 1.95, 3.2] };
    for column in columns {
        six(strip, at(column, MIDDLE), is_double);
    }
    strip.cross(at(columns[2] + 0.42, MIDDLE - 44.0));
    if sends_home {
        strip.row(4.0, &[Yard(Red)]);
        strip.pawn(4.0, Red, Sad);
        strip.arrow(at(2.55, 104.0), at(3.5, 104.0), 60.0, Forced);
    }
}

/// Cards that are spread like a hand around a column.
fn fan(strip: &mut Strip, column: f32, spacing: f32, faces: &[Option<&str>]) {
    for (nth, &face) in faces.iter().enumerate() {
        let offset = spread(nth, faces.len());
        strip.card(at(column + offset * spacing, MIDDLE - 3.0 + offset * offset * 4.0), offset * 8.0, face);
    }
}

fn hand(strip: &mut Strip) {
    fan(strip, 0.85, 0.78, &["speedboost", "bomb", "nope"].map(Some));
    fan(strip, 3.6, 0.3, &[None; 3]);
}

fn trade(strip: &mut Strip, price: u8) {
    let cards: Vec<_> = ["hop", "rocket", "speedboost", "bomb"].into_iter().take(price.into()).map(Some).collect();
    fan(strip, 0.85, 1.65 / f32::from(price.max(2)), &cards);
    then(strip, 2.3, 3.15);
    strip.card(at(3.8, MIDDLE), 5.0, None);
}

fn nope(strip: &mut Strip) {
    strip.card(at(0.7, MIDDLE), -7.0, Some("bomb"));
    strip.cross(at(1.1, HIGH - 4.0));
    strip.arrow(at(2.55, MIDDLE), at(1.45, MIDDLE), 0.0, Forced);
    strip.card(at(3.3, MIDDLE), 7.0, Some("nope"));
}
