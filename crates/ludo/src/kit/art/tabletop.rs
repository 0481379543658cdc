//! The table and the board, baked into the one picture that lies behind everything.

use bevy::{image::ImageSampler, prelude::*};
use ludo_look::{
    art::{BoardLook, Tabletop},
    mod_art::ModArt,
    palette::Palette,
};

use super::{Resizing, sprites::image};
use crate::kit::{
    background_task::BackgroundTask,
    layout::Layout,
    schedule::FrameSet,
    theme::{CurrentModArt, CurrentPalette},
    wake::{Awake, Waker},
};

/// A larger window gets a stretched picture, since not every graphics card takes a larger texture.
const LONGEST_SIDE: f32 = 4096.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<BoardOnShow>().add_systems(Startup, spawn);
    app.add_systems(Update, (bake, follow_board).chain().after(FrameSet::Show));
}

/// The board that lies on the table.
#[derive(Resource, Default, PartialEq)]
pub struct BoardOnShow(pub BoardLook);

/// All that a picture of the table depends on.
#[derive(Clone, PartialEq)]
struct TabletopInputs {
    tabletop: Tabletop,
    palette: Palette,
    is_stretched: bool,
}

impl TabletopInputs {
    fn of(board: &BoardLook, layout: &Layout, palette: Palette, mod_art: &ModArt) -> Self {
        let density = layout.pixels_per_point.min(LONGEST_SIDE / layout.screen.size().max_elem());
        let tabletop = Tabletop {
            size: (Vec2::new(layout.screen.width(), layout.screen.height()) * density).round().as_uvec2(),
            origin: Vec2::new(layout.origin.x, layout.origin.y) * density,
            cell: layout.cell * density,
            lens: layout.lens,
            board: board.clone(),
            cloth: mod_art.of_theme(|theme| &theme.table).cloned(),
            print: mod_art.of_theme(|theme| &theme.board).filter(|_| board.geometry.is_square()).cloned(),
        };
        Self { tabletop, palette, is_stretched: density < layout.pixels_per_point }
    }

    fn bake(self) -> (Self, Image) {
        let mut picture = image(self.tabletop.size, self.tabletop.pixels(&self.palette).rgba);
        if !self.is_stretched {
            // The picture's pixels match the window's, so it needs no filtering, which is slow on software graphics.
            picture.sampler = ImageSampler::nearest();
        }
        (self, picture)
    }
}

#[derive(Component, Default)]
struct Baked {
    /// What the picture shows, once there is one.
    inputs: Option<TabletopInputs>,
    next: Option<BackgroundTask<(TabletopInputs, Image)>>,
}

/// Until its first picture is baked, it is a plain cloth over the pieces, which would otherwise stand on nothing.
fn spawn(palette: Res<CurrentPalette>, mut commands: Commands) {
    const OVER_ALL: f32 = 999.0;
    let [red, green, blue, _] = palette.backdrop[1].to_array();
    let cloth = Sprite::from_color(Color::srgb_u8(red, green, blue), Vec2::splat(4.0 * LONGEST_SIDE));
    commands.spawn((Name::new("Tabletop"), Baked::default(), cloth, Transform::from_xyz(0.0, 0.0, OVER_ALL)));
}

/// The old picture stays until another thread has baked the new one.
fn bake(
    tabletop: Single<(&mut Baked, &mut Sprite)>,
    board: Res<BoardOnShow>,
    layout: Res<Layout>,
    palette: Res<CurrentPalette>,
    mod_art: Res<CurrentModArt>,
    resizing: Res<Resizing>,
    waker: Res<Waker>,
    mut awake: ResMut<Awake>,
    mut images: ResMut<Assets<Image>>,
) {
    let (mut baked, mut sprite) = tabletop.into_inner();
    let wanted = TabletopInputs::of(&board.0, &layout, **palette, &mod_art);
    if let Some((inputs, picture)) = BackgroundTask::finish(&mut baked.next) {
        baked.inputs = Some(inputs);
        *sprite = Sprite::from_image(images.add(picture));
    }
    if baked.inputs.as_ref() != Some(&wanted) {
        awake.keep_for(0.0);
        if baked.next.is_none() && (!resizing.0 || baked.inputs.is_none()) {
            baked.next = Some(BackgroundTask::start(&waker, async { wanted.bake() }));
        }
    }
}

/// Keeps the pictured board under the pieces, also while the picture is still the one for an earlier layout. If it then
/// fails to fill the window, its edge pixels are stretched.
fn follow_board(tabletop: Single<(&Baked, &mut Sprite, &mut Transform)>, layout: Res<Layout>) {
    let (Baked { inputs: Some(TabletopInputs { tabletop, .. }), .. }, mut sprite, mut transform) =
        tabletop.into_inner()
    else {
        return;
    };
    let scale = layout.cell / tabletop.cell;
    let corners = [layout.screen.min, layout.screen.max].map(|corner| (corner - layout.origin) / scale);
    let [min, max] = corners.map(|corner| (tabletop.origin + Vec2::new(corner.x, corner.y)).round());
    sprite.reborrow().map_unchanged(|sprite| &mut sprite.rect).set_if_neq(Some(Rect { min, max }));
    transform.set_if_neq(Transform::from_xyz(0.0, 0.0, -1.0).with_scale(Vec3::new(scale, scale, 1.0)));
}
