//! The sprites for the scene's marks and signs.

use bevy::prelude::*;
use ludo_look::{
    art::{Mood, PAWN_MIDDLE, PAWN_SIDE},
    geometry::{Geometry, Style},
    palette::Palette,
};
use ludo_rules::{Colour, Place};
use ludo_scene::{Attention, Mark, PawnId, Scene, Sign};

use super::placed::{BoardRoot, Layer, Placed};
use crate::{
    kit::{
        art::{Drawn, Picture, SizeUnit},
        theme::{CurrentPalette, INK, darker, tint},
    },
    table::scene::CurrentScene,
};

#[derive(Component, Clone, PartialEq)]
pub struct MarkSprite {
    drawn: Drawn,
    placed: Placed,
    tint: Color,
}

pub fn follow_scene(
    scene: Res<CurrentScene>,
    palette: Res<CurrentPalette>,
    shown: Query<(Entity, &MarkSprite)>,
    board: Single<Entity, With<BoardRoot>>,
    mut commands: Commands,
) {
    if !scene.is_changed() && !palette.is_changed() {
        return;
    }
    let mut missing = MarkSprites::of(&scene, &palette);
    for (entity, sprite) in &shown {
        if let Some(index) = missing.iter().position(|wanted| wanted == sprite) {
            missing.swap_remove(index);
        } else {
            commands.entity(entity).despawn();
        }
    }
    for mark in missing {
        let sprite = Sprite { color: mark.tint, ..default() };
        commands.spawn((mark.drawn.clone(), mark.placed, sprite, mark, ChildOf(*board)));
    }
}

struct MarkSprites<'a> {
    scene: &'a Scene,
    palette: &'a Palette,
    geometry: Geometry,
    sprites: Vec<MarkSprite>,
}

impl<'a> MarkSprites<'a> {
    fn of(scene: &'a Scene, palette: &'a Palette) -> Vec<MarkSprite> {
        let mut all = Self { scene, palette, geometry: scene.framing.lens.geometry, sprites: Vec::new() };
        for pawn in &scene.pawns {
            match pawn.attention {
                Attention::Offered => all.ring_under(pawn.id, Picture::Ring),
                Attention::Focused => all.ring_under(pawn.id, Picture::FocusRing),
                Attention::None | Attention::InTheWay => {}
            }
        }
        scene.marks.iter().for_each(|mark| all.mark(mark));
        scene.signs.iter().for_each(|sign| all.sign(sign));
        all.sprites
    }

    fn add(&mut self, drawn: Drawn, placed: Placed, tint: Color) {
        let sprite = MarkSprite { drawn, placed, tint };
        if !self.sprites.contains(&sprite) {
            self.sprites.push(sprite);
        }
    }

    fn mark(&mut self, mark: &Mark) {
        match *mark {
            Mark::Square { colour, place, has_focus } => self.square(colour, place, has_focus),
            Mark::Path { colour, from, ref steps, leap } => self.path(colour, from, steps, leap),
            Mark::Landing { colour, centre, foot, size } => self.landing(colour, centre, foot, size),
            Mark::Victim(id) => self.ring_under(id, Picture::DangerRing),
            Mark::Chosen(id) => self.ring_under(id, Picture::FocusRing),
            Mark::Blast(colour, place, reach) => self.blast(colour, place, reach),
            Mark::Block(colour, place) => self.block(colour, place),
        }
    }

    fn sign(&mut self, sign: &Sign) {
        let lens = self.scene.framing.lens;
        let downward = (sign.bounds.centre() - lens.project(sign.anchor)) / lens.scale(sign.anchor);
        let placed = Placed { offset: downward * Vec2::new(1.0, -1.0), ..Placed::new(sign.anchor, Layer::Signs) };
        if matches!(sign.picture, Picture::DieFace(_)) {
            // A white die needs a dark edge on a pale square.
            let edge = Placed { layer: Layer::InTheAir, ..placed };
            self.add(Drawn::cells(sign.picture.clone(), sign.size + 0.1), edge, tint(INK));
        }
        self.add(Drawn::cells(sign.picture.clone(), sign.size), placed, Color::WHITE);
    }

    fn ring_under(&mut self, id: PawnId, ring: Picture) {
        let Some(pawn) = self.scene.pawn(id) else { return };
        let size = if ring == Picture::FocusRing { 1.45 } else { 1.3 };
        // A victim's ring lies within the focus's, and over it.
        let layer = if ring == Picture::DangerRing { Layer::DangerRings } else { Layer::Rings };
        self.add(Drawn::cells(ring, size), Placed { scale: pawn.size, ..Placed::new(pawn.foot, layer) }, Color::WHITE);
    }

    fn square(&mut self, colour: Colour, place: Place, has_focus: bool) {
        let ring = if has_focus { Picture::FocusRing } else { Picture::Ring };
        let size =
            if place.is_bedroom() { 2.1 * self.geometry.furniture_scale() } else { 1.2 * self.geometry.piece_size() };
        self.add(
            Drawn::cells(ring, size),
            Placed::new(self.geometry.centre(colour, place), Layer::Rings),
            Color::WHITE,
        );
    }

    fn dot(&mut self, colour: Colour, at: Vec2, size: f32) {
        let fill = tint(darker(self.palette.of(colour), 0.15));
        self.add(Drawn::cells(Picture::Dot, size + 0.14), Placed::new(at, Layer::PathEdges), Color::WHITE);
        self.add(Drawn::cells(Picture::Dot, size), Placed::new(at, Layer::Paths), fill);
    }

    fn path(&mut self, colour: Colour, from: Vec2, steps: &[Vec2], leap: Option<Vec2>) {
        steps.iter().for_each(|&step| self.dot(colour, step, 0.32));
        let Some(end) = leap else { return };
        let start = steps.last().copied().unwrap_or(from);
        let dots = (start.distance(end) * 2.0) as u8;
        for nth in 1..dots {
            self.dot(colour, start.lerp(end, f32::from(nth) / f32::from(dots)), 0.16);
        }
    }

    /// A large dot, and a faint pawn on it unless another stands there.
    fn landing(&mut self, colour: Colour, centre: Vec2, foot: Vec2, size: f32) {
        self.dot(colour, centre, 0.72 * size);
        if self.scene.pawns.iter().all(|pawn| pawn.foot.distance(foot) > 0.45 * size) {
            let placed = Placed { scale: size, ..Placed::new(foot, Layer::Ghosts).raised(PAWN_MIDDLE * size) };
            self.add(Drawn::cells(Picture::Pawn(colour, Mood::Calm), PAWN_SIDE), placed, Color::WHITE.with_alpha(0.6));
        }
    }

    /// The picture is drawn through the lens already, so the sprite must undo its own perspective.
    fn blast(&mut self, colour: Colour, place: Place, reach: u8) {
        let lens = self.scene.framing.lens;
        let [min, max] = lens.enclose_area(colour, place, reach);
        let at = lens.unproject(min.midpoint(max));
        let size = (max - min) / lens.footprint(at);
        let drawn = Drawn { picture: Picture::Area(lens, colour, place, reach), size, unit: SizeUnit::Cells };
        self.add(drawn, Placed::new(at, Layer::Areas), Color::WHITE);
    }

    fn block(&mut self, colour: Colour, place: Place) {
        let drawn = match self.geometry.style() {
            Style::Oblongs => {
                let span = self.geometry.span(colour, place);
                // Half a turn makes no difference to it.
                let degrees = (span.to_angle().to_degrees().round() + 90.0).rem_euclid(180.0) - 90.0;
                Drawn::cells(Picture::Barrier(degrees as i8), 1.3 * span.length())
            }
            Style::Tiles | Style::Spots => Drawn::cells(Picture::Wall(self.geometry.slant(colour, place)), 1.5),
        };
        self.add(drawn, Placed::new(self.geometry.centre(colour, place), Layer::Areas), Color::WHITE);
    }
}
