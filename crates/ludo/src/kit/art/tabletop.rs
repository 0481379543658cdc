//! The table and the board, baked into the one picture that lies behind everything.

use bevy::{image::ImageSampler, prelude::*};
use ludo_look::art::{BoardLook, Tabletop};

use super::{Resizing, sprites::image};
use crate::kit::{
    errand::Errand,
    layout::Layout,
    schedule::Frame,
    theme::{Outfit, Palette},
    wake::{Awake, Waker},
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

/// All that a picture of the table depends on.
#[derive(Clone, PartialEq)]
struct Recipe {
    tabletop: Tabletop,
    palette: Palette,
    is_stretched: bool,
}

impl Recipe {
    fn of(board: &BoardLook, layout: &Layout, palette: Palette, outfit: &Outfit) -> Self {
        let density = layout.pixels_per_point.min(LONGEST_SIDE / layout.screen.size().max_elem());
        let tabletop = Tabletop {
            size: (Vec2::new(layout.screen.width(), layout.screen.height()) * density).round().as_uvec2(),
            origin: Vec2::new(layout.origin.x, layout.origin.y) * density,
            cell: layout.cell * density,
            lens: layout.lens,
            board: board.clone(),
            cloth: outfit.of_theme(|theme| &theme.table).cloned(),
            print: outfit.of_theme(|theme| &theme.board).cloned(),
        };
        Self { tabletop, palette, is_stretched: density < layout.pixels_per_point }
    }

    fn bake(self) -> (Self, Image) {
        let mut picture = image(self.tabletop.size, self.tabletop.pixels(&self.palette).rgba);
        if !self.is_stretched {
            // It lies pixel on pixel, and software graphics are much faster without filtering.
            picture.sampler = ImageSampler::nearest();
        }
        (self, picture)
    }
}

#[derive(Component, Default)]
struct Baked {
    /// What the picture shows, once there is one.
    recipe: Option<Recipe>,
    next: Option<Errand<(Recipe, Image)>>,
}

fn spawn(mut commands: Commands) {
    commands.spawn((Name::new("Tabletop"), Baked::default(), Sprite::default()));
}

/// The old picture stays until another thread has baked the new one. Only the first is waited for.
fn bake(
    tabletop: Single<(&mut Baked, &mut Sprite)>,
    board: Res<BoardOnShow>,
    layout: Res<Layout>,
    palette: Res<Palette>,
    outfit: Res<Outfit>,
    resizing: Res<Resizing>,
    waker: Res<Waker>,
    mut awake: ResMut<Awake>,
    mut images: ResMut<Assets<Image>>,
) {
    let ((mut baked, mut sprite), wanted) = (tabletop.into_inner(), Recipe::of(&board.0, &layout, *palette, &outfit));
    let done = if baked.recipe.is_some() { Errand::finish(&mut baked.next) } else { Some(wanted.clone().bake()) };
    if let Some((recipe, picture)) = done {
        (baked.recipe, sprite.image) = (Some(recipe), images.add(picture));
    }
    if baked.recipe.as_ref() != Some(&wanted) {
        awake.keep_for(0.0);
        if baked.next.is_none() && !resizing.0 {
            baked.next = Some(Errand::start(&waker, async { wanted.bake() }));
        }
    }
}

/// Keeps the picture's board under the pieces, also while the picture is one for another layout. Where it then
/// falls short of the window, its edges are drawn out.
fn follow_board(tabletop: Single<(&Baked, &mut Sprite, &mut Transform)>, layout: Res<Layout>) {
    let (Baked { recipe: Some(Recipe { tabletop, .. }), .. }, mut sprite, mut transform) = tabletop.into_inner() else {
        return;
    };
    let scale = layout.cell / tabletop.cell;
    let corners = [layout.screen.min, layout.screen.max].map(|corner| (corner - layout.origin) / scale);
    let [min, max] = corners.map(|corner| (tabletop.origin + Vec2::new(corner.x, corner.y)).round());
    sprite.reborrow().map_unchanged(|sprite| &mut sprite.rect).set_if_neq(Some(Rect { min, max }));
    transform.set_if_neq(Transform::from_xyz(0.0, 0.0, -1.0).with_scale(Vec3::new(scale, scale, 1.0)));
}
