//! Where things are in the window. Everything is measured in egui's points, and the camera is set so
//! that a unit of Bevy's world is one of them.

mod plan;
#[cfg(test)]
mod tests;

use bevy::{prelude::*, window::PrimaryWindow};
use bevy_egui::egui::{Pos2, Rect, vec2};
use ludo_look::{geometry::Geometry, lens::Lens};
use ludo_rules::PerColour;

use self::plan::Needs;
use crate::kit::{
    schedule::{AppState, FrameSet},
    settings::Settings,
};

pub const USUAL_WINDOW: Vec2 = Vec2::new(1280.0, 800.0);
pub const SMALLEST_WINDOW: Vec2 = Vec2::new(960.0, 600.0);

pub fn plugin(app: &mut App) {
    app.init_resource::<Layout>().init_resource::<Equipment>();
    app.configure_sets(Update, Measure.after(FrameSet::Ask).before(FrameSet::Show));
    app.add_systems(Startup, spawn_camera).add_systems(Update, measure.in_set(Measure));
}

/// Brings the [`Layout`] up to date.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Measure;

/// What the game on show needs room for.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct Equipment {
    pub geometry: Geometry,
    pub has_cards: bool,
}

/// No two of the table's rectangles overlap, but for those that say so.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    /// Logical pixels to a point.
    pub zoom: f32,
    pub pixels_per_point: f32,
    pub screen: Rect,
    /// The box around the board and its rim.
    pub board: Rect,
    pub lens: Lens,
    /// The middle of the board, and the width of a cell there.
    pub origin: Pos2,
    pub cell: f32,
    pub corners: PerColour<Corner>,
    /// The deck in its left half, and the discard pile in its right. It has no height in a game without cards.
    pub piles: Rect,
    /// Along the bottom. It has no height in a game without cards.
    pub hand: Rect,
    /// Whose decision it is, and their buttons.
    pub prompt: Rect,
    /// A row of round buttons.
    pub tools: Rect,
    /// Free for a lesson's or the coach's notes.
    pub aside: Rect,
    /// Away from the table, the menu. At the table, a drawer, which lies over other things.
    pub left: Rect,
}

/// A player's place at the table, beside their home.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Corner {
    /// A square.
    pub portrait: Rect,
    /// To the right of the portrait.
    pub name: Rect,
    /// The backs of their cards.
    pub cards: Rect,
    /// The square where their die lands.
    pub die: Rect,
    /// How large all this is beside a seat at a table of four.
    pub scale: f32,
}

impl Default for Layout {
    fn default() -> Self {
        let needs = Needs { screen: AppState::Title, equipment: default(), text_factor: 1.0, is_flat: false };
        plan::layout(USUAL_WINDOW, 1.0, needs)
    }
}

impl Layout {
    /// A point of the screen in Bevy's world.
    pub fn in_world(&self, point: Pos2) -> Vec2 {
        Vec2::new(point.x - self.screen.center().x, self.screen.center().y - point.y)
    }

    /// A point of the board, in cells from its top left, on the screen.
    pub fn on_screen(&self, cells: Vec2) -> Pos2 {
        let Vec2 { x, y } = self.lens.project(cells);
        self.origin + vec2(x, y) * self.cell
    }

    /// The width on the screen of a cell at this point of the board.
    pub fn cell_at(&self, cells: Vec2) -> f32 {
        self.cell * self.lens.scale(cells)
    }

    /// The board's squares, lanes and homes.
    pub fn geometry(&self) -> Geometry {
        self.lens.geometry
    }
}

/// Every picture is anti-aliased as it is drawn, so multisampling would only cost time.
fn spawn_camera(mut commands: Commands) {
    commands.spawn((Camera2d, Msaa::Off));
}

fn measure(
    window: Single<&Window, With<PrimaryWindow>>,
    mut projection: Single<&mut Projection>,
    screen: Res<State<AppState>>,
    equipment: Res<Equipment>,
    settings: Res<Settings>,
    mut layout: ResMut<Layout>,
) {
    let text_factor = settings.text_factor();
    let is_flat = settings.flat_view;
    let needs = Needs { screen: **screen, equipment: *equipment, text_factor, is_flat };
    // A minimised window has no size at all.
    let size = window.size().max(SMALLEST_WINDOW / 4.0);
    if layout.set_if_neq(plan::layout(size, window.scale_factor(), needs))
        && let Projection::Orthographic(projection) = &mut **projection
    {
        projection.scale = 1.0 / layout.zoom;
    }
}
