//! What the table and the board are made of, as a colour for each point. SVG's own noise takes ten times as long.

use glam::{Vec2, Vec3};

use crate::palette::Theme;

/// Noise repeats after so many units, so a cast to `u8` wraps an index.
const NOISE_SIDE: usize = 256;

/// Random bytes, the same every time.
static LATTICE: [[u8; NOISE_SIDE]; NOISE_SIDE] = {
    let mut lattice = [[0; NOISE_SIDE]; NOISE_SIDE];
    let mut bits = 1_u32;
    let mut index = 0;
    while index < NOISE_SIDE * NOISE_SIDE {
        bits = bits.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        lattice[index / NOISE_SIDE][index % NOISE_SIDE] = (bits >> 24) as u8;
        index += 1;
    }
    lattice
};

/// A smooth random value from -1 to 1, which changes about once in a unit.
fn noise(x: f32, y: f32) -> f32 {
    // The offset makes the casts round down.
    let x = x + 8192.0;
    let y = y + 8192.0;
    let column = x as i32;
    let row = y as i32;
    let across = ease(x - column as f32);
    let down = ease(y - row as f32);
    let left = column as u8 as usize;
    let right = (column as u8).wrapping_add(1) as usize;
    let top = &LATTICE[row as u8 as usize];
    let bottom = &LATTICE[(row as u8).wrapping_add(1) as usize];
    let top = top[left] as f32 * (1.0 - across) + top[right] as f32 * across;
    let bottom = bottom[left] as f32 * (1.0 - across) + bottom[right] as f32 * across;
    (top + (bottom - top) * down) / 127.5 - 1.0
}

#[inline]
fn ease(share: f32) -> f32 {
    share * share * (3.0 - 2.0 * share)
}

/// Goes smoothly from 0 to 1 as `value` goes from `from` to `to`.
#[inline]
pub fn ramp(from: f32, to: f32, value: f32) -> f32 {
    let share = (value - from) / (to - from);
    if share <= 0.0 {
        0.0
    } else if share >= 1.0 {
        1.0
    } else {
        ease(share)
    }
}

/// The fractional part of a `value` above -1024, which every point of the table is.
fn fraction(value: f32) -> f32 {
    let value = value + 1024.0;
    value - value as i32 as f32
}

/// Wood whose fibres run along x, from about -1 in a dark ring to 1.
fn grain(x: f32, y: f32) -> f32 {
    let sweep = noise(x * 0.07, y * 0.42);
    let ring = fraction(y * 1.5 + sweep * 3.4 + noise(x * 0.45, y * 1.9) * 0.16);
    // A year's growth darkens slowly, and ends at once.
    let late_wood = ring * ring * ramp(1.0, 0.86, ring);
    0.25 + sweep * 0.3 - late_wood * 0.85 + noise(x * 0.2, y * 9.0) * 0.3 + noise(x * 2.4, y * 21.0) * 0.22
}

fn walnut(Vec2 { x, y }: Vec2) -> Vec3 {
    const PLANK: f32 = 4.1;
    let across = fraction(y / PLANK);
    let plank = (y / PLANK + 1024.0) as i32 as f32 - 1024.0;
    let tone = 0.5 + grain(x + plank * 37.0, y + plank * 11.0) * 0.36 + noise(plank * 3.0, 5.0) * 0.13;
    let seam =
        0.35 + 0.65 * ramp(0.002, 0.012, across.min(1.0 - across)) + 0.16 * ramp(0.01, 0.0, (across - 0.018).abs());
    Vec3::new(62.0, 31.0, 15.0).lerp(Vec3::new(150.0, 92.0, 47.0), tone) * seam
}

fn felt(Vec2 { x, y }: Vec2) -> Vec3 {
    let nap = noise(x * 23.0 + y * 9.0, y * 25.0) * 0.075 + noise(x * 7.0, y * 8.0 - x * 3.0) * 0.03;
    // A lattice of diamonds is pressed into it.
    let pressed = |along: f32| ramp(0.03, 0.008, (fraction(along / 2.6) - 0.5).abs());
    Vec3::new(30.0, 66.0, 102.0)
        * (1.0 + nap + noise(x * 0.6, y * 0.6) * 0.035 - pressed(x + y).max(pressed(x - y)) * 0.11)
}

fn linen(Vec2 { x, y }: Vec2) -> Vec3 {
    let warp = noise(x * 19.0, y * 1.7);
    let weft = noise(x * 1.7, y * 19.0);
    let stripe = |along: f32| ramp(0.238, 0.262, (fraction(along / 2.4) - 0.5).abs());
    let dye = stripe(x) * (0.42 + weft * 0.1) + stripe(y) * (0.42 + warp * 0.1);
    let crease = noise(x * 0.22 + y * 0.1, y * 0.3);
    Vec3::new(244.0, 240.0, 229.0).lerp(Vec3::new(190.0, 213.0, 217.0), dye) * (1.0 + (warp + weft + crease) * 0.017)
}

/// The table's red, green and blue, up to 255, at a point in cells.
pub fn table(theme: Theme, point: Vec2) -> Vec3 {
    match theme {
        Theme::Wood => walnut(point),
        Theme::Dark => felt(point),
        Theme::Light => linen(point),
    }
}

/// By what the board's material multiplies its paint, at a point in cells from its middle.
pub fn board(theme: Theme, point: Vec2, rim: Option<Vec2>) -> Vec3 {
    let Vec2 { x, y } = point;
    match theme {
        Theme::Wood if let Some(facing) = rim => {
            // Each side is a strip of its own, cut from another part of the plank.
            let along = facing.perp_dot(point) + 40.0 * facing.x + 17.0 * facing.y;
            let across = facing.dot(point);
            1.0 + Vec3::new(0.1, 0.14, 0.2) * grain(along * 1.4, across * 2.2)
        }
        Theme::Wood => 1.0 + Vec3::new(0.03, 0.042, 0.06) * (noise(x * 0.3, y * 11.0) * 0.7 - 0.2),
        Theme::Dark => {
            let vein = ramp(0.22, 0.0, (noise(x * 0.4 + y * 0.3, y * 0.5) + noise(x * 2.1, y * 2.3) * 0.22).abs());
            Vec3::splat(1.0 + vein * vein * 0.08 + noise(x * 3.0, y * 5.0) * 0.025 + noise(x * 20.0, y * 20.0) * 0.02)
        }
        Theme::Light => {
            let fold = ramp(0.05, 0.0, y.abs()) * 0.09;
            Vec3::splat(1.0 + (noise(x * 17.0, y * 4.0) + noise(x * 4.0, y * 17.0)) * 0.011 - fold)
        }
    }
}

/// The light that falls on a point, whose `distance` from the lamp is 1 in the picture's corners.
#[inline]
pub fn light(theme: Theme, distance: f32) -> Vec3 {
    let (near, far) = match theme {
        Theme::Wood => (Vec3::new(1.12, 1.09, 1.02), Vec3::new(0.5, 0.46, 0.47)),
        Theme::Dark => (Vec3::new(1.12, 1.12, 1.08), Vec3::new(0.36, 0.38, 0.46)),
        Theme::Light => (Vec3::splat(1.02), Vec3::new(0.88, 0.89, 0.91)),
    };
    near.lerp(far, ramp(0.25, 1.15, distance))
}
