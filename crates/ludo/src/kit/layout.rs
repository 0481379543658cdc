//! Where things are in the window. Everything is measured in egui's points, and the camera is set so
//! that a unit of Bevy's world is one of them.

use bevy::{prelude::*, window::PrimaryWindow};
use bevy_egui::egui::{Pos2, Rect, pos2, vec2};

use crate::{
    kit::{
        schedule::{Frame, Screen},
        settings::Settings,
        theme::GAP,
    },
    play::referee::Sitting,
};

pub const USUAL_WINDOW: Vec2 = Vec2::new(1280.0, 800.0);
pub const SMALLEST_WINDOW: Vec2 = Vec2::new(960.0, 600.0);
/// The board with its rim, in cells.
const BOARD_CELLS: f32 = 15.6;
/// The board's picture, which has room for its shadow too.
pub const PICTURE_CELLS: f32 = 16.4;
/// Below this, text would be too small to read, so a small window gets a tighter layout instead.
const LEAST_ZOOM: f32 = 0.85;
const HAND_HEIGHT: f32 = 158.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Layout>().insert_resource(Column(Rect::ZERO)).add_systems(Startup, spawn_camera);
    app.add_systems(Update, measure.after(Frame::Ask).before(Frame::Show));
}

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    /// Logical pixels to a point.
    pub zoom: f32,
    pub pixels_per_point: f32,
    pub screen: Rect,
    pub board: Rect,
    /// The side of one of the board's cells.
    pub cell: f32,
    /// The players' plates; away from the table, the menu.
    pub left: Rect,
    /// The die, the question and the log.
    pub right: Rect,
    /// Under the board. It has no height in a game without cards.
    pub hand: Rect,
    /// The deck and the discard pile.
    pub piles: Rect,
    /// The square in which the die tumbles.
    pub tray: Rect,
}

/// What is left of the right-hand column in this pass, as panels take their part from its top and bottom.
#[derive(Resource, Deref, DerefMut)]
pub struct Column(Rect);

impl Default for Layout {
    fn default() -> Self {
        Self::new(USUAL_WINDOW, 1.0, Screen::Title, false, 1.0)
    }
}

impl Layout {
    fn new(window: Vec2, scale_factor: f32, screen: Screen, has_cards: bool, text_factor: f32) -> Self {
        // Some window managers ignore the least size, and then get the smallest layout, shrunk.
        let least_zoom = LEAST_ZOOM * (window / SMALLEST_WINDOW).min_element().min(1.0);
        let zoom = (window / USUAL_WINDOW).min_element().max(least_zoom);
        let pixels_per_point = zoom * scale_factor;
        let whole = Rect::from_min_size(Pos2::ZERO, vec2(window.x, window.y) / zoom);
        let hand_height = if has_cards && screen == Screen::Table { HAND_HEIGHT } else { 0.0 };
        let widen = text_factor.sqrt();
        let (margin, least_left, least_right) = match screen {
            Screen::Table => (GAP, 226.0 * widen, 280.0 * widen),
            Screen::Title => (2.0 * GAP, 380.0 * widen, 0.0),
            _ => (2.0 * GAP, 580.0 * widen, 0.0),
        };
        let room = whole.shrink(margin);
        let gaps = if least_right > 0.0 { 2.0 * margin } else { margin };
        let side = (room.height() - hand_height).min(room.width() - least_left - least_right - gaps);
        // The picture gets an even number of pixels and sits on their grid, so that it is never resampled.
        let snap = |points: f32, step: f32| (points * pixels_per_point / step).floor() * step / pixels_per_point;
        let cell = snap(side / BOARD_CELLS * PICTURE_CELLS, 2.0) / PICTURE_CELLS;
        let side = cell * BOARD_CELLS;

        let extra = ((room.width() - side - least_left - least_right - gaps) / 2.0).clamp(0.0, 80.0);
        let (left_width, right_width) = (least_left + extra, if least_right > 0.0 { least_right + extra } else { 0.0 });
        let first = room.center().x - (left_width + side + right_width + gaps) / 2.0;
        let centre = pos2(first + left_width + margin + side / 2.0, room.center().y - hand_height / 2.0);
        let board = Rect::from_center_size(pos2(snap(centre.x, 1.0), snap(centre.y, 1.0)), vec2(side, side));
        let column = |from: f32, width: f32| Rect::from_x_y_ranges(from..=from + width, room.y_range());
        let (left, piles) = column(first, left_width).split_top_bottom_at_y(room.bottom() - hand_height);
        let right = column(board.right() + margin, right_width);
        let hand = Rect::from_x_y_ranges(board.x_range(), piles.y_range());
        let tray = Rect::from_min_size(right.min + vec2(8.0, 8.0), vec2(104.0, 104.0));
        Self { zoom, pixels_per_point, screen: whole, board, cell, left, right, hand, piles, tray }
    }

    /// A point of the screen in Bevy's world.
    pub fn in_world(&self, point: Pos2) -> Vec2 {
        Vec2::new(point.x - self.screen.center().x, self.screen.center().y - point.y)
    }

    /// A point of the board, in cells from its top left, on the screen.
    pub fn on_screen(&self, cells: Vec2) -> Pos2 {
        self.board.center() + vec2(cells.x - 7.5, cells.y - 7.5) * self.cell
    }
}

/// Every picture is anti-aliased as it is drawn, so multisampling would only cost time.
fn spawn_camera(mut commands: Commands) {
    commands.spawn((Camera2d, Msaa::Off));
}

fn measure(
    window: Single<&Window, With<PrimaryWindow>>,
    mut projection: Single<&mut Projection>,
    (screen, sitting, settings): (Res<State<Screen>>, Option<Res<Sitting>>, Res<Settings>),
    mut layout: ResMut<Layout>,
) {
    let has_cards = sitting.is_some_and(|sitting| sitting.rules().has_cards());
    // A minimised window has no size at all.
    let size = window.size().max(SMALLEST_WINDOW / 4.0);
    let has_changed =
        layout.set_if_neq(Layout::new(size, window.scale_factor(), **screen, has_cards, settings.text_factor()));
    if has_changed && let Projection::Orthographic(projection) = &mut **projection {
        projection.scale = 1.0 / layout.zoom;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_overlaps_or_leaves_the_window() {
        for window in [
            SMALLEST_WINDOW / 4.0,
            Vec2::new(600.0, 1000.0),
            SMALLEST_WINDOW,
            USUAL_WINDOW,
            Vec2::new(3440.0, 1440.0),
            Vec2::new(1000.0, 1600.0),
        ] {
            for (has_cards, text_factor) in [(false, 1.0), (true, 1.0), (true, 2.0)] {
                let layout = Layout::new(window, 1.5, Screen::Table, has_cards, text_factor);
                assert!(layout.board.width() > 300.0, "{layout:?}");
                let parts =
                    [layout.left, layout.board, layout.right, layout.hand, layout.piles].map(|part| part.shrink(1.0));
                for (index, part) in parts.iter().enumerate().filter(|(_, part)| part.is_positive()) {
                    assert!(layout.screen.contains_rect(*part), "{layout:?}");
                    assert!(parts[..index].iter().all(|other| !other.intersects(*part)), "{layout:?}");
                }
            }
        }
    }
}
