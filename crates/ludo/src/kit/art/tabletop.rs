//! The table and the board, baked into the one picture that lies behind everything.

use bevy::{image::ImageSampler, prelude::*};
use ludo_look::art::{BoardLook, Tabletop};

use super::{Resizing, sprites::image};
use crate::kit::{
    layout::Layout,
    schedule::Frame,
    theme::{Palette, tint},
};

/// A larger window gets a stretched picture, since not every graphics card takes a larger texture.
const LONGEST_SIDE: f32 = 4096.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<BoardOnShow>().add_systems(Startup, spawn);
    app.add_systems(Update, (bake, follow_board).chain().after(Frame::Show));
}

/// The board that lies on the table.
#[derive(Resource, Default, PartialEq)]
pub struct BoardOnShow(pub BoardLook);

/// What the picture shows, once there is one.
#[derive(Component, Default)]
struct Baked(Option<(Tabletop, Palette)>);

fn spawn(mut commands: Commands) {
    commands.spawn((Name::new("Tabletop"), Baked::default(), Sprite::default()));
}

fn bake(
    tabletop: Single<(&mut Baked, &mut Sprite)>,
    board: Res<BoardOnShow>,
    layout: Res<Layout>,
    palette: Res<Palette>,
    resizing: Res<Resizing>,
    mut images: ResMut<Assets<Image>>,
    mut clear: ResMut<ClearColor>,
) {
    let (mut baked, mut sprite) = tabletop.into_inner();
    let density = layout.pixels_per_point.min(LONGEST_SIDE / layout.screen.size().max_elem());
    let wanted = Tabletop {
        size: (Vec2::new(layout.screen.width(), layout.screen.height()) * density).round().as_uvec2(),
        origin: Vec2::new(layout.origin.x, layout.origin.y) * density,
        cell: layout.cell * density,
        lens: layout.lens,
        board: board.0.clone(),
    };
    if baked.0.as_ref().is_some_and(|(old, colours)| resizing.0 || (*old == wanted && *colours == *palette)) {
        return;
    }
    let mut picture = image(wanted.size, wanted.pixels(&palette).rgba);
    if density == layout.pixels_per_point {
        // It lies pixel on pixel, and software graphics are much faster without filtering.
        picture.sampler = ImageSampler::nearest();
    }
    sprite.image = images.add(picture);
    clear.0 = tint(palette.backdrop[0]);
    baked.0 = Some((wanted, *palette));
}

/// Keeps the picture's board under the pieces, also while the picture is one for another size of window.
fn follow_board(tabletop: Single<(&Baked, &mut Transform)>, layout: Res<Layout>) {
    let (Baked(Some((picture, _))), mut transform) = tabletop.into_inner() else { return };
    let scale = layout.cell / picture.cell;
    let to_middle = (picture.size.as_vec2() / 2.0 - picture.origin) * Vec2::new(scale, -scale);
    let middle = layout.in_world(layout.origin) + to_middle;
    transform.set_if_neq(Transform::from_translation(middle.extend(-1.0)).with_scale(Vec3::new(scale, scale, 1.0)));
}
