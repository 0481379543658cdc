//! The die: one face of it, and the whole cube as it tumbles.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::{Quat, Vec2, Vec3};
use ludo_rules::Face;

use super::{
    die_finish::DieFinish,
    svg::{gradient, polygon, square},
};
use crate::palette::{Color32, INK, PAPER, css, darker};

/// How many pictures a tumble has.
pub const DIE_FRAMES: u8 = 40;

/// How the die lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum DiePose {
    /// With a question mark on each face: it is yet to be thrown.
    Ready,
    /// So many of [`DIE_FRAMES`] before it comes to rest.
    Tumbling(u8),
}

impl DiePose {
    /// With its face up.
    pub const AT_REST: Self = Self::Tumbling(0);

    /// The turn from facing the viewer. The axes point right, down and away.
    fn turn(self) -> Quat {
        match self {
            Self::Ready => Quat::from_rotation_x(-0.55) * Quat::from_rotation_y(0.42) * Quat::from_rotation_z(-0.2),
            Self::Tumbling(left) => {
                let unrolled = f32::from(left) / f32::from(DIE_FRAMES);
                let roll = Quat::from_axis_angle(Vec3::new(0.35, -1.0, 0.3).normalize(), -unrolled * 3.3 * PI);
                Quat::from_rotation_x(-0.4) * roll * Quat::from_rotation_z(0.24)
            }
        }
    }
}

/// The pips of a face that is 100 units wide.
fn pips(face: Face, shape: &str, fill: Color32) -> String {
    let count = face.pips();
    let places = [(0, 0, count % 2 == 1), (-1, 1, count > 1), (-1, -1, count > 3), (-1, 0, count == 6)];
    let fill = css(fill);
    let scale = if count == 1 { 1.35 } else { 0.98 };
    let pip = |x: i32, y: i32| {
        format!(r#"<path d="{shape}" transform="translate({} {})scale({scale})" fill="{fill}"/>"#, x * 22, y * 24)
    };
    places.into_iter().filter(|place| place.2).map(|(x, y, _)| pip(x, y) + &pip(-x, -y)).collect()
}

/// On each face of a die that is yet to be thrown, so that nobody takes it for a roll.
fn question_mark(ink: Color32) -> String {
    format!(
        r#"<path d="M-15-13C-15-32 16-32 16-13 16-2 0-3 0 9M0 26v1" fill="none" stroke="{}" stroke-width="11"/>"#,
        css(ink)
    )
}

pub fn flat(face: Face) -> String {
    let paper = gradient("g", (0.0, 1.0), &[(0.0, Color32::WHITE), (1.0, darker(PAPER, 0.05))]);
    let edge = css(darker(PAPER, 0.2));
    let pips = pips(face, DieFinish::IVORY.pip_shape, INK);
    square(
        100.0,
        &format!(
            r#"{paper}<rect x="-48" y="-48" width="96" height="96" rx="19" fill="url(#g)" stroke="{edge}" stroke-width="2"/>{pips}"#
        ),
    )
}

/// Turns the front of the cube to `face`'s side. Opposite faces add up to 7.
fn side_of(face: Face) -> Quat {
    match face.pips() {
        1 => Quat::from_rotation_y(PI),
        2 => Quat::from_rotation_x(FRAC_PI_2),
        3 => Quat::from_rotation_y(FRAC_PI_2),
        4 => Quat::from_rotation_y(-FRAC_PI_2),
        5 => Quat::from_rotation_x(-FRAC_PI_2),
        _ => Quat::IDENTITY,
    }
}

/// A rounded cube is a smaller cube with a thick, round stroke, and a flat patch on each side that is seen.
pub fn cube(up: Face, pose: DiePose, finish: &DieFinish) -> String {
    const CORE: f32 = 38.0;
    const HALF: f32 = 50.0;
    let turn = pose.turn() * side_of(up).inverse();
    let light = Vec3::new(-0.35, -0.55, -0.76);
    let [lit, shade] = finish.faces;
    let mut core = String::new();
    let mut patches = String::new();
    for face in Face::ALL {
        let [right, down, normal] = [Vec3::X, Vec3::Y, Vec3::NEG_Z].map(|axis| turn * side_of(face) * axis);
        if normal.z > -0.02 {
            continue;
        }
        let corners = [-right - down, right - down, right + down, down - right];
        core += &polygon(corners.map(|corner| ((corner + normal) * CORE).truncate()));
        let paper = shade.lerp_to_gamma(lit, (0.42 + 0.66 * normal.dot(light)).clamp(0.0, 1.0));
        // Pips fade as their face turns away, so that only the top one is read.
        let ink = paper.lerp_to_gamma(finish.pip, (-normal.z * 1.5 - 0.22).clamp(0.0, 1.0));
        let Vec2 { x, y } = normal.truncate() * HALF;
        patches += &format!(
            r#"<g transform="matrix({:.3} {:.3} {:.3} {:.3} {x:.1} {y:.1})"><g fill="{}"><rect x="-44" y="-44" width="88" height="88" rx="20" fill-opacity=".5"/>
            <rect x="-41" y="-41" width="82" height="82" rx="18"/></g>{}</g>"#,
            right.x,
            right.y,
            down.x,
            down.y,
            css(paper),
            if pose == DiePose::Ready { question_mark(ink) } else { pips(face, finish.pip_shape, ink) },
        );
    }
    let [near, middle, far] = finish.edges;
    let edges = gradient("edges", (0.5, 1.0), &[(0.1, near), (0.6, middle), (1.0, far)]);
    let outline = css(finish.outline);
    let round = 2.0 * (HALF - CORE);
    let edge = 2.0 * (HALF - CORE) + 6.0;
    square(
        170.0,
        &format!(
            r#"{edges}<path d="{core}" stroke="{outline}" stroke-width="{edge}"/>
            <path d="{core}" fill="url(#edges)" stroke="url(#edges)" stroke-width="{round}"/>{patches}"#
        ),
    )
}
