//! The particles that go with each event: blasts, sirens, smoke, sparks and confetti.

use std::f32::consts::TAU;

use bevy::prelude::*;
use ludo_look::{geometry::Geometry, palette::Palette};
use ludo_rules::{Cause, Colour, Event, Place, Route, Way};
use rand::random_range;

use super::{
    gait::{CAGE_FALL, FUSE, Gait, JUMP_STEPS},
    particles::{Particle, Quake},
    placed::{BoardRoot, Layer},
};
use crate::{
    kit::{
        art::{Drawn, Picture},
        layout::Layout,
        settings::Settings,
        theme::{CurrentPalette, DANGER, GOLD, PURPLE, lighter, tint},
    },
    play::stage::{Cue, TRAVEL_SHARE},
};

const SPARK: Picture = Picture::File("effects/spark");
const SMOKE: Picture = Picture::File("effects/smoke");
const BLAST: Picture = Picture::File("effects/blast");

/// The particles of one cue.
struct CueEffects<'a> {
    now: f64,
    seconds: f32,
    geometry: Geometry,
    palette: &'a Palette,
    /// Those that tell what happened.
    essential: Vec<(Drawn, Color, Particle)>,
    /// Those that reduced motion leaves out.
    decorative: Vec<(Drawn, Color, Particle)>,
    quake: Option<Quake>,
}

pub fn spawn(
    mut cues: MessageReader<Cue>,
    board: Single<Entity, With<BoardRoot>>,
    time: Res<Time<Real>>,
    settings: Res<Settings>,
    palette: Res<CurrentPalette>,
    layout: Res<Layout>,
    mut commands: Commands,
) {
    for cue in cues.read().filter(|cue| cue.seconds > 0.0) {
        let mut effects = CueEffects {
            now: time.elapsed_secs_f64(),
            seconds: cue.seconds,
            geometry: layout.geometry(),
            palette: &palette,
            essential: vec![],
            decorative: vec![],
            quake: None,
        };
        effects.follow(cue);
        if settings.reduced_motion {
            effects.essential.iter_mut().for_each(|(.., particle)| *particle = particle.calmed());
        } else {
            effects.essential.append(&mut effects.decorative);
            effects.quake.into_iter().for_each(|quake| commands.insert_resource(quake));
        }
        for (drawn, color, particle) in effects.essential {
            commands.spawn((drawn, Sprite { color, ..default() }, particle, Visibility::Hidden, ChildOf(*board)));
        }
    }
}

impl CueEffects<'_> {
    fn follow(&mut self, cue: &Cue) {
        let geometry = self.geometry;
        match cue.event {
            Event::Exploded { colour, place, reach } => self.bomb(geometry.centre(colour, place), reach),
            Event::Hit { colour, place, cause: Cause::Arrested, .. } => self.arrest(geometry.centre(colour, place)),
            Event::Hit { cause: Cause::Bombed, .. } => {}
            Event::Hit { colour, place, .. } => self.blow(geometry.centre(colour, place), colour),
            Event::Cupped { colour, place, .. } => {
                let at = geometry.centre(colour, place);
                self.ripple(at, 0.0, 2.2, tint(PURPLE));
                self.shower(SPARK, 0.4, tint(lighter(PURPLE, 0.4)), 8, 1.0, self.particle(at, 0.0, 0.6));
            }
            Event::SquareFired { colour, place }
            | Event::Shielded { colour, place, .. }
            | Event::ShieldHeld { colour, place } => {
                let at = geometry.centre(colour, place);
                self.ripple(at, 0.0, 2.6, tint(GOLD));
                self.shower(SPARK, 0.5, tint(lighter(GOLD, 0.4)), 10, 1.3, self.particle(at, 0.0, 0.7));
            }
            Event::TrapLeft { colour, trap } | Event::TrapSprung { colour, trap, .. } => {
                self.ripple(geometry.centre(colour, trap.square.into()), 0.0, 2.2, tint(GOLD));
            }
            Event::MonsterMoved { to, .. } => {
                self.ripple(geometry.centre(Colour::Red, to.into()), 0.0, 2.6, tint(PURPLE))
            }
            Event::ThrowAnnounced { route: Some(route), .. } => self.journey(route),
            Event::Moved { route, .. } => {
                if !cue.rehearsed {
                    self.journey(route);
                }
                if route.board.has_arrived(route.to) && !route.board.has_arrived(route.from) {
                    self.fireworks(geometry.centre(route.colour, route.to));
                }
            }
            Event::SentHome { colour, to, .. } if to != Place::YARD => {
                self.dust(geometry.centre(colour, to), TRAVEL_SHARE)
            }
            Event::Finished { colour, .. } => self.confetti(colour),
            _ => {}
        }
    }

    /// A particle that appears after a `share` of the cue.
    fn particle(&self, at: Vec2, share: f32, seconds: f32) -> Particle {
        Particle::still(at, self.now + f64::from(self.seconds * share), seconds)
    }

    fn add_essential(&mut self, picture: Picture, size: f32, colour: Color, particle: Particle) {
        self.essential.push((Drawn::cells(picture, size), colour, particle));
    }

    fn add_decorative(&mut self, picture: Picture, size: f32, colour: Color, particle: Particle) {
        self.decorative.push((Drawn::cells(picture, size), colour, particle));
    }

    fn shake(&mut self, share: f32, strength: f32) {
        self.quake = Some(Quake { began: self.now + f64::from(self.seconds * share), strength });
    }

    /// `count` copies of a particle fly apart, as far as `reach`.
    fn shower(&mut self, picture: Picture, size: f32, colour: Color, count: u8, reach: f32, particle: Particle) {
        for nth in 0..count {
            let direction = Vec2::from_angle(TAU * f32::from(nth) / f32::from(count) + random_range(0.0..0.5));
            let scale = random_range(0.7..1.2);
            let copy = Particle {
                flight: direction * reach * random_range(0.5..1.0),
                spin: random_range(-3.0..3.0),
                toss: particle.toss * random_range(0.4..1.0),
                growth: particle.growth.map(|growth| growth * scale),
                seconds: particle.seconds * random_range(0.75..1.0),
                ..particle
            };
            self.add_decorative(picture.clone(), size, colour, copy);
        }
    }

    /// A ring that spreads over the board.
    fn ripple(&mut self, at: Vec2, share: f32, width: f32, colour: Color) {
        let still = self.particle(at, share, 0.5);
        let ring = Particle { layer: Layer::Rings, heights: [0.0; 2], growth: [0.2, 1.0], fade: 0.7, ..still };
        self.add_decorative(Picture::Ripple, width, colour, ring);
    }

    fn dust(&mut self, at: Vec2, share: f32) {
        let puff = Particle { heights: [-0.1, 0.0], growth: [1.0, 0.5], fade: 0.8, ..self.particle(at, share, 0.45) };
        self.shower(SMOKE, 0.34, Color::WHITE, 7, 0.8, Particle { layer: Layer::Pieces, ..puff });
    }

    fn blow(&mut self, at: Vec2, victim: Colour) {
        let star =
            Particle { growth: [0.5, 1.0], heights: [0.7; 2], spin: 0.4, fade: 0.3, ..self.particle(at, 0.0, 0.24) };
        self.add_essential(BLAST, 1.7, Color::WHITE, star);
        self.ripple(at, 0.0, 3.0, tint(self.palette.of(victim)));
        let chip = Particle { toss: 1.2, heights: [0.7, 0.0], growth: [1.2, 0.6], ..self.particle(at, 0.0, 0.7) };
        self.shower(SPARK, 0.5, tint(GOLD), 9, 1.7, chip);
        self.shake(0.0, 0.07);
    }

    /// A bomb drops on the piece that carries it, fizzes, and goes off.
    fn bomb(&mut self, at: Vec2, reach: u8) {
        let width = f32::from(reach.min(4)) * 2.0 + 1.0;
        let fuse = self.seconds * FUSE;
        let bomb = Particle { heights: [3.5, 0.9], growth: [0.7, 1.0], fade: 0.01, ..self.particle(at, 0.0, fuse) };
        self.add_essential(Picture::File("effects/bomb"), 2.0, Color::WHITE, Particle { spin: -0.25, ..bomb });
        for nth in 3..8_u8 {
            let fizz = self.particle(at + Vec2::X * 0.65, FUSE * f32::from(nth) / 8.0, 0.22);
            self.shower(SPARK, 0.3, tint(GOLD), 3, 0.6, Particle { heights: [1.55, 1.8], ..fizz });
        }
        let after = |seconds| Particle { heights: [0.3; 2], ..self.particle(at, FUSE, seconds) };
        let flash = after(0.3);
        let fire = after(0.55);
        let flames = after(0.6);
        let smoke = after(1.3);
        let embers = after(1.1);
        self.add_decorative(
            Picture::Glow,
            4.0,
            tint(lighter(GOLD, 0.6)),
            Particle { growth: [width * 0.5; 2], fade: 1.0, ..flash },
        );
        self.ripple(at, FUSE, width * 1.6, Color::WHITE);
        let smoke = Particle { layer: Layer::Signs, heights: [0.2, 1.1], growth: [0.5, 1.2], fade: 0.6, ..smoke };
        self.shower(SMOKE, 1.5, Color::srgb(0.36, 0.33, 0.35), 11, width * 0.5, smoke);
        self.shower(SMOKE, 1.4, tint(DANGER), 8, width * 0.45, Particle { growth: [0.5, 1.1], ..flames });
        let fire = Particle { from: at + Vec2::Y * width * 0.45, heights: [0.3 + width * 0.37; 2], ..fire };
        self.add_essential(BLAST, width, Color::WHITE, Particle { growth: [0.25, 1.0], spin: 0.3, ..fire });
        self.shower(SPARK, 0.5, tint(GOLD), 18, width * 0.9, Particle { toss: 2.4, ..embers });
        self.shake(FUSE, 0.25);
    }

    /// Blue and red lights turn, and the cage that the piece carries comes down.
    fn arrest(&mut self, at: Vec2) {
        for flash in 0..4_u8 {
            let (side, colour) =
                if flash % 2 == 0 { (-1.0, Color::srgb(0.15, 0.4, 1.0)) } else { (1.0, Color::srgb(1.0, 0.15, 0.2)) };
            let light = self.particle(at + Vec2::X * side * 0.9, f32::from(flash) * 0.22, self.seconds * 0.34);
            self.add_decorative(
                Picture::Glow,
                5.0,
                colour,
                Particle { layer: Layer::Rings, growth: [0.5, 1.0], fade: 0.7, ..light },
            );
        }
        self.dust(at, CAGE_FALL);
        self.shake(CAGE_FALL, 0.1);
    }

    fn journey(&mut self, route: Route) {
        let from = self.geometry.centre(route.colour, route.from);
        let to = self.geometry.centre(route.colour, route.to);
        match route.way {
            Way::Rocket => self.rocket(from, to),
            Way::Promotion | Way::Swapped => self.stardust(from, to),
            _ if Gait::of(route) == Gait::Dashing => self.dash(route),
            Way::Diagonal => self.crossover(route),
            Way::Entry | Way::Hop | Way::Shouldered | Way::Pushed => self.dust(to, TRAVEL_SHARE),
            _ if route.jumps() => self.dust(to, TRAVEL_SHARE),
            _ => self.ripple(to, TRAVEL_SHARE, 1.6, tint(self.palette.of(route.colour))),
        }
    }

    /// A golden tail behind a piece that soars.
    fn stardust(&mut self, from: Vec2, to: Vec2) {
        const SPARKS: u8 = 24;
        self.ripple(from, 0.0, 3.0, tint(GOLD));
        for share in (1..SPARKS).map(|spark| f32::from(spark) / f32::from(SPARKS)) {
            let (way, height) = Gait::Soaring.leap(share);
            let spark = self.particle(from.lerp(to, way), TRAVEL_SHARE * (share + 0.03), 0.7);
            let heights = [height + 0.4, height + random_range(-0.3..0.3)];
            self.add_decorative(
                SPARK,
                0.8,
                tint(GOLD),
                Particle { layer: Layer::Pieces, heights, growth: [1.0, 0.4], spin: 2.0, ..spark },
            );
        }
    }

    /// A puff on each square that a dash leaves.
    fn dash(&mut self, route: Route) {
        let steps = f32::from(route.distance) + if route.jumps() { JUMP_STEPS } else { 0.0 };
        for (nth, place) in route.steps().enumerate() {
            let puff = self.particle(
                self.geometry.centre(route.colour, place),
                TRAVEL_SHARE * (nth as f32 + 1.6) / steps,
                0.45,
            );
            let puff = Particle {
                layer: Layer::Pieces,
                heights: [0.1, 0.4],
                growth: [1.0, 0.4],
                spin: 1.5,
                fade: 0.7,
                ..puff
            };
            self.add_decorative(SMOKE, 0.8, tint(lighter(self.palette.of(route.colour), 0.55)), puff);
        }
    }

    fn rocket(&mut self, from: Vec2, to: Vec2) {
        const PUFFS: u8 = 26;
        let cloud =
            Particle { layer: Layer::Pieces, heights: [0.0, 0.3], growth: [0.4, 1.1], ..self.particle(from, 0.0, 0.9) };
        self.shower(SMOKE, 0.9, Color::WHITE, 9, 1.3, cloud);
        for share in (1..PUFFS).map(|puff| (f32::from(puff) / f32::from(PUFFS)).sqrt()) {
            let (way, height) = Gait::Rocket.leap(share);
            let puff = self.particle(from.lerp(to, way), TRAVEL_SHARE * (share + 0.04), 0.8);
            let puff = Particle {
                layer: Layer::Pieces,
                heights: [height; 2],
                spin: random_range(-2.0..2.0),
                fade: 0.7,
                ..puff
            };
            self.add_decorative(SMOKE, 0.8, Color::WHITE, Particle { growth: [0.4, random_range(0.7..1.1)], ..puff });
            self.add_decorative(
                SPARK,
                0.8,
                tint(DANGER),
                Particle { seconds: 0.25, layer: Layer::Signs, growth: [1.0, 0.5], ..puff },
            );
        }
        self.ripple(to, TRAVEL_SHARE, 3.0, tint(DANGER));
        self.dust(to, TRAVEL_SHARE);
        self.shake(TRAVEL_SHARE, 0.1);
    }

    /// The secret way lights up ahead of the piece, and each step on it strikes sparks.
    fn crossover(&mut self, route: Route) {
        let geometry = self.geometry;
        let glow = tint(PURPLE);
        let [first, .., last] = Place::DIAGONAL.map(|place| geometry.centre(route.colour, place));
        for share in (0..=14_u8).map(|nth| f32::from(nth) / 14.0) {
            let light = self.particle(first.lerp(last, share), share * 0.2, self.seconds + 0.3);
            let light = Particle { heights: [0.0; 2], growth: [0.3, 1.0], ..light };
            self.add_essential(Picture::Glow, 2.0, glow, Particle { layer: Layer::Areas, ..light });
            self.add_essential(Picture::Glow, 0.8, Color::WHITE, Particle { layer: Layer::Rings, ..light });
        }
        for (nth, place) in route.steps().enumerate() {
            let at = geometry.centre(route.colour, place);
            let share = TRAVEL_SHARE * (nth + 1) as f32 / f32::from(route.distance);
            self.ripple(at, share, 2.4, Color::WHITE);
            let spark = Particle { heights: [0.0, 1.6], growth: [1.2, 0.5], ..self.particle(at, share, 0.9) };
            self.shower(
                SPARK,
                0.5,
                tint(GOLD),
                6,
                1.2,
                Particle { layer: Layer::Pieces, from: at - Vec2::Y * 0.1, ..spark },
            );
        }
    }

    fn fireworks(&mut self, at: Vec2) {
        let spark = Particle { toss: 2.2, growth: [1.2, 0.6], ..self.particle(at, TRAVEL_SHARE, 1.1) };
        self.add_essential(
            Picture::Glow,
            4.0,
            tint(lighter(GOLD, 0.5)),
            Particle { toss: 0.0, seconds: 0.5, fade: 1.0, ..spark },
        );
        self.ripple(at, TRAVEL_SHARE, 5.0, tint(GOLD));
        self.shower(SPARK, 0.65, tint(GOLD), 14, 2.8, spark);
        self.shower(SPARK, 0.5, Color::WHITE, 8, 1.8, spark);
    }

    fn confetti(&mut self, winner: Colour) {
        let at = self.geometry.centre(winner, Place::GOAL);
        for colour in self.geometry.colours() {
            let scrap = Particle { toss: 5.5, heights: [0.5, 0.0], fade: 0.2, ..self.particle(at, 0.0, 2.6) };
            let count = if colour == winner { 60 } else { 20 };
            self.shower(SPARK, 0.5, tint(self.palette.of(colour)), count, self.geometry.side() * 0.55, scrap);
        }
    }
}
