//! Sharing out the window: players sit beside the board in a wide one, and above and below it in a tall one.

use bevy::math::Vec2;
use bevy_egui::egui::{Align2, Pos2, Rect, pos2, vec2};
use ludo_look::{geometry::Geometry, lens::Lens};
use ludo_rules::{Colour, PerColour};

use super::{Corner, Equipment, Layout, SMALLEST_WINDOW, USUAL_WINDOW};
use crate::kit::schedule::AppState;

/// The points in a tall window at normal text size.
const TALL_WINDOW: Vec2 = Vec2::new(800.0, 1380.0);
/// Below this, text would be too small to read, so a small window gets a tighter layout instead.
const LEAST_ZOOM: f32 = 0.85;
const MARGIN: f32 = 12.0;
const GAP: f32 = 6.0;
const PORTRAIT: f32 = 84.0;
const DIE: f32 = 92.0;
const TOOLS_HEIGHT: f32 = 44.0;
const PILES_HEIGHT: f32 = 136.0;

/// All that a layout depends on, besides the window.
#[derive(Clone, Copy, Debug)]
pub struct Needs {
    pub screen: AppState,
    pub equipment: Equipment,
    pub text_factor: f32,
    pub is_flat: bool,
}

impl Needs {
    /// By how much the room for text grows each way.
    fn widen(self) -> f32 {
        self.text_factor.sqrt()
    }

    /// Three seats on a side get about the room that two do at a table of four.
    fn seat_scale(self) -> f32 {
        if self.equipment.geometry.is_square() { 1.0 } else { 0.72 }
    }

    fn corner_height(self) -> f32 {
        (PORTRAIT * self.widen().sqrt() + DIE) * self.seat_scale()
    }

    fn for_cards(self, height: f32) -> f32 {
        if self.equipment.has_cards { height } else { 0.0 }
    }

    fn hand_height(self) -> f32 {
        self.for_cards(152.0 * self.text_factor.powf(0.65))
    }
}

/// The layout that gives the larger board.
pub fn layout(window: Vec2, scale_factor: f32, needs: Needs) -> Layout {
    // Some window managers ignore the least size, and then get the smallest layout, shrunk.
    let least_zoom = LEAST_ZOOM * (window / SMALLEST_WINDOW).min_element().min(1.0);
    let mut wide = blank(window, (window / USUAL_WINDOW).min_element().max(least_zoom), scale_factor);
    let mut tall = blank(window, (window / TALL_WINDOW).min_element(), scale_factor);
    if needs.screen == AppState::Table {
        wide.seat_beside(needs);
        tall.seat_above_and_below(needs);
    } else {
        wide.menu_beside(needs);
        tall.menu_below(needs);
    }
    let is_tall = window.y > window.x && tall.cell * tall.zoom > wide.cell * wide.zoom;
    if is_tall { tall } else { wide }
}

fn blank(window: Vec2, zoom: f32, scale_factor: f32) -> Layout {
    let none = Rect::ZERO;
    Layout {
        zoom,
        pixels_per_point: zoom * scale_factor,
        screen: Rect::from_min_size(Pos2::ZERO, vec2(window.x, window.y) / zoom),
        board: none,
        lens: Lens::default(),
        origin: Pos2::ZERO,
        cell: 0.0,
        corners: PerColour::all(Corner { portrait: none, name: none, cards: none, die: none, scale: 1.0 }),
        piles: none,
        hand: none,
        prompt: none,
        tools: none,
        aside: none,
        left: none,
    }
}

/// Cuts a strip off the top of `room`, and a gap after it.
fn take_top(room: &mut Rect, height: f32) -> Rect {
    let strip = room.with_max_y(room.top() + height);
    room.min.y += if height > 0.0 { height + GAP } else { 0.0 };
    strip
}

fn take_bottom(room: &mut Rect, height: f32) -> Rect {
    let strip = room.with_min_y(room.bottom() - height);
    room.max.y -= if height > 0.0 { height + GAP } else { 0.0 };
    strip
}

/// The strips of `width` at the left and right of `room`, and what is between them.
fn columns(room: Rect, width: f32) -> [Rect; 3] {
    [room.with_max_x(room.left() + width), room.shrink2(vec2(width + GAP, 0.0)), room.with_min_x(room.right() - width)]
}

/// The seats on one side of the board: those above its middle from the top down, and the one below.
fn seats_on_side(geometry: Geometry, is_left: bool) -> (&'static [Colour], Colour) {
    use Colour::*;
    match (geometry.board().arms(), is_left) {
        (4, true) => (&[Red], Blue),
        (4, false) => (&[Green], Yellow),
        (5, true) => (&[Red], Purple),
        (_, true) => (&[Red, Orange], Purple),
        (_, false) => (&[Green, Yellow], Blue),
    }
}

/// The portrait is at the window's edge, and the die nearest to the board's middle.
fn corner(room: Rect, is_top: bool, is_left: bool, scale: f32) -> Corner {
    let die_side = DIE * scale;
    let (seat, things) = if is_top {
        room.split_top_bottom_at_y(room.bottom() - die_side)
    } else {
        let (things, seat) = room.split_top_bottom_at_y(room.top() + die_side);
        (seat, things)
    };
    let (die, cards) = if is_left {
        (things.with_min_x(things.right() - die_side), things.with_max_x(things.right() - die_side))
    } else {
        (things.with_max_x(things.left() + die_side), things.with_min_x(things.left() + die_side))
    };
    let portrait = Align2::LEFT_CENTER.align_size_within_rect(vec2(PORTRAIT, PORTRAIT) * scale, seat);
    Corner { portrait, name: seat.with_min_x(portrait.right()), cards, die, scale }
}

impl Layout {
    /// Makes the board as large as fits in `room`. It leans back less where that fills the room better.
    fn fit_board(&mut self, room: Rect, needs: Needs) {
        let tilts: &[u8] = if needs.is_flat { &[0] } else { &[Lens::FULL_TILT, 90, 80, 70, 60] };
        self.board = Rect::ZERO;
        for &tilt in tilts {
            let lens = Lens { geometry: needs.equipment.geometry, tilt };
            let [min, max] = lens.bounds().map(|corner| vec2(corner.x, corner.y));
            let cell = (room.size() / (max - min)).min_elem().max(1.0);
            let board = Rect::from_center_size(room.center(), (max - min) * cell);
            if board.area() > self.board.area() {
                self.lens = lens;
                self.cell = cell;
                self.board = board;
                self.origin = board.min - min * cell;
            }
        }
    }

    /// Cuts the seats of one side off the top and the bottom of `column`.
    fn seat(&mut self, column: &mut Rect, is_left: bool, needs: Needs) {
        let (upper, lower) = seats_on_side(needs.equipment.geometry, is_left);
        for &colour in upper {
            self.corners[colour] = corner(take_top(column, needs.corner_height()), true, is_left, needs.seat_scale());
        }
        self.corners[lower] = corner(take_bottom(column, needs.corner_height()), false, is_left, needs.seat_scale());
    }

    fn seat_beside(&mut self, needs: Needs) {
        let room = self.screen.shrink(MARGIN);
        let least = 212.0 * needs.widen();
        let mut centre = columns(room, least)[1].with_min_y(0.0).with_max_y(self.screen.bottom() - 4.0);
        let hand = take_bottom(&mut centre, needs.hand_height());
        self.fit_board(centre, needs);
        // In a very wide window the players stay near the board.
        let width = ((room.width() - self.board.width()) / 2.0 - GAP).min(least + 70.0);
        let spare = (room.width() - self.board.width()) / 2.0 - GAP - width;
        let [mut left, centre, mut right] = columns(room.shrink2(vec2((spare - 30.0).max(0.0), 0.0)), width);
        self.hand = Rect::from_x_y_ranges(centre.x_range(), hand.y_range());
        self.left = left;

        // Large text needs all of the prompt's column, so the tools then move to the left one.
        let has_room_for_tools = needs.text_factor < 1.3;
        if has_room_for_tools {
            self.tools = take_bottom(&mut right, TOOLS_HEIGHT);
            take_bottom(&mut left, TOOLS_HEIGHT);
        }
        self.seat(&mut left, true, needs);
        self.seat(&mut right, false, needs);
        if !has_room_for_tools {
            self.tools = take_bottom(&mut left, TOOLS_HEIGHT);
        }
        self.piles = take_top(&mut left, needs.for_cards(PILES_HEIGHT));
        self.aside = left;
        self.prompt = right;
    }

    fn seat_above_and_below(&mut self, needs: Needs) {
        let mut room = self.screen.shrink(MARGIN);
        let seats_above = seats_on_side(needs.equipment.geometry, false).0.len() as f32;
        let upper_height = seats_above * (needs.corner_height() + GAP) - GAP;
        let lower_height = needs.corner_height();
        let width = (240.0 * needs.widen()).min(room.width() * 0.35);
        self.hand = take_bottom(&mut room, needs.hand_height());
        let words = 170.0 * needs.widen();
        let between = room.with_min_y(room.top() + upper_height).with_max_y(room.bottom() - words - lower_height);
        self.fit_board(between.shrink2(vec2(-GAP, 2.0 * GAP)), needs);
        // What is spare is shared between the margin over the table and the prompt under it.
        let above = self.board.with_max_y(self.board.top() - GAP).with_min_y(self.board.top() - GAP - upper_height);
        let below =
            self.board.with_min_y(self.board.bottom() + GAP).with_max_y(self.board.bottom() + GAP + lower_height);
        let [[top_left, top, top_right], [bottom_left, mut bottom, bottom_right]] =
            [above, below].map(|band| columns(Rect::from_x_y_ranges(room.x_range(), band.y_range()), width));
        self.seat(&mut top_left.union(bottom_left), true, needs);
        self.seat(&mut top_right.union(bottom_right), false, needs);
        self.piles = Rect::from_center_size(top.center(), vec2(top.width(), needs.for_cards(PILES_HEIGHT)));
        self.tools = take_bottom(&mut bottom, TOOLS_HEIGHT);
        self.aside = bottom;
        self.prompt = room.with_min_y(below.bottom() + GAP);
        self.left = top_left.with_max_y(self.board.bottom());
    }

    fn menu_beside(&mut self, needs: Needs) {
        let room = self.screen.shrink(2.0 * MARGIN);
        let least = if needs.screen == AppState::Title { 380.0 } else { 580.0 } * needs.widen();
        self.fit_board(room.with_min_x(room.left() + least + MARGIN), needs);
        let width = least + (self.board.left() - MARGIN - room.left() - least).clamp(0.0, 80.0);
        self.left =
            Rect::from_min_size(pos2(self.board.left() - MARGIN - width, room.top()), vec2(width, room.height()));
    }

    fn menu_below(&mut self, needs: Needs) {
        let mut room = self.screen.shrink(2.0 * MARGIN);
        let share = if needs.screen == AppState::Title { 0.5 } else { 0.6 };
        let height = room.height() * share;
        self.left = take_bottom(&mut room, height);
        self.fit_board(room, needs);
    }
}
