//! Each visible point of a target picks it. What is visible is read off the pictures' own pixels.

use std::collections::HashMap;

use glam::{UVec2, Vec2};
use ludo_look::{
    art::{PAWN_MIDDLE, PAWN_SIDE, Picture, Pixels},
    palette::Palette,
};
use ludo_scene::{Attention, Bounds, ChoiceSet, Pawn, Scene, Spot};
use rand::seq::IndexedRandom;

use crate::games::for_each_moment;

const PIXELS: u32 = 150;
/// Points nearer than this to a pawn's edge are not judged, in cells. That is about a pixel of the window.
const EDGE: f32 = 0.03;
/// A target is tried at so many points each way.
const SAMPLES: u8 = 9;

#[derive(Default)]
struct Canvas(HashMap<Picture, Pixels>);

impl Canvas {
    /// How many of five points at and around `point` the pawn's picture covers.
    fn coverage(&mut self, scene: &Scene, pawn: &Pawn, point: Vec2) -> usize {
        let draw = |picture: &Picture| picture.pixels(&Palette::default(), UVec2::splat(PIXELS));
        let pixels = self.0.entry(pawn.picture()).or_insert_with_key(draw);
        let from_foot = pawn.transform(&scene.framing).inverse().transform_point2(point);
        let is_opaque = |offset: &Vec2| {
            let pixel = ((from_foot + *offset * EDGE + Vec2::Y * PAWN_MIDDLE) / PAWN_SIDE + 0.5) * PIXELS as f32;
            let is_within = pixel.min_element() >= 0.0 && pixel.max_element() < PIXELS as f32;
            is_within && pixels.rgba[4 * (pixel.y as u32 * PIXELS + pixel.x as u32) as usize + 3] > 127
        };
        [Vec2::ZERO, Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y].iter().filter(|offset| is_opaque(offset)).count()
    }

    /// What is plainly seen at `point`, if that is a pawn or the square `under` it. A faint pawn hides nothing.
    fn seen_at(&mut self, scene: &Scene, point: Vec2, under: Spot) -> Option<Spot> {
        for pawn in scene.pawns.iter().rev().filter(|pawn| pawn.attention != Attention::InTheWay) {
            match self.coverage(scene, pawn, point) {
                0 => {}
                5 => return Some(pawn.spot()),
                _ => return None,
            }
        }
        matches!(under, Spot::Square(..)).then_some(under)
    }
}

/// Points all over a pawn's box, or over the ring that marks a square.
fn samples(spot: Spot, bounds: Bounds) -> impl Iterator<Item = Vec2> {
    let share = |index: u8| (f32::from(index) + 0.5) / f32::from(SAMPLES) - 0.5;
    let shares = (0..SAMPLES).flat_map(move |row| (0..SAMPLES).map(move |column| Vec2::new(share(column), share(row))));
    let shares = shares.filter(move |share| matches!(spot, Spot::Piece(..)) || share.length() < 0.45);
    shares.map(move |share| bounds.centre() + share * bounds.size())
}

fn check(canvas: &mut Canvas, scene: &Scene, choices: &ChoiceSet) {
    for &target in &scene.targets {
        let is_picked = choices.picks().contains(&target);
        assert!(is_picked || choices.meaning(target) == target, "{target:?} is marked, but a press means another");
        let mut visible_points = 0;
        for (_, bounds) in scene.pickable().filter(|&(spot, _)| spot == target) {
            for point in samples(target, bounds) {
                let seen = canvas.seen_at(scene, point, target);
                if seen == Some(target) || seen.map(|spot| choices.meaning(spot)) == Some(target) {
                    let picked = scene.pick(point).map(|picked| picked.spot);
                    assert_eq!(picked, seen, "at {point} among {:?}", scene.pawns);
                    visible_points += 1;
                }
            }
        }
        assert!(visible_points >= 3, "{target:?} is hidden among {:?} in {:?}", scene.pawns, scene.framing);
    }
}

#[test]
fn each_target_can_be_seen_and_each_visible_point_of_it_picks_it() {
    let mut canvas = Canvas::default();
    let mut targets = 0;
    for_each_moment(1200, |moment, random| {
        for choices in moment.random_way(random) {
            let framing = *moment.framings().choose(random).unwrap();
            let scene = moment.scene(&choices, choices.choices().choose(random), framing);
            check(&mut canvas, &scene, &choices);
            targets += scene.targets.len();
        }
    });
    assert!(targets > 1000, "{targets}");
}
