//! The place cards, as the set-up and the pause menu have them.

use bevy_egui::egui::{self, Color32, Rect, Sense, Shape, TextStyle, Ui, UiBuilder, Vec2, vec2};
use ludo_ai::Level;
use ludo_look::art::{Mood, Picture};
use ludo_rules::{Colour, ColourSet, RuleSet};
use ludo_table::{Player, Seat, SeatState, Seats};

use crate::{
    kit::{
        gui::{Gui, Props, StillLife, Surface, Tone, Widgets, material},
        theme::{BUTTON_RADIUS, PAPER, lighter, text_on},
    },
    say,
    system::storage::People,
};

/// The computer that takes a seat, until another level is chosen.
pub const USUAL_COMPUTER: Player = Player::Computer(Level::Medium);
const PORTRAIT: f32 = 80.0;
/// The width of the card that adds a seat.
const GROW_STRIP: f32 = 42.0;

/// Whether the cards are laid before a game, when seats can still be filled and emptied.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SeatCardMode {
    Setup,
    InPlay { stand_ins: ColourSet },
}

/// Lets each seat be changed. Tells whose portrait or name was pressed.
pub fn place_cards(
    gui: &Gui,
    ui: &mut Ui,
    people: &People,
    rules: &RuleSet,
    seats: &mut Seats,
    mode: SeatCardMode,
) -> Option<Colour> {
    let arms = usize::from(seats.colours().arms_needed().max(rules.board().arms()));
    let shown = if mode == SeatCardMode::Setup { ColourSet::first(arms) } else { seats.colours() };
    let colours: Vec<_> = shown.iter().collect();
    let factor = ui.text_factor();
    let mut named = None;
    let mut room = ui.available_rect_before_wrap();
    if mode == SeatCardMode::Setup && arms < Colour::COUNT {
        let (cards, strip) = room.split_left_right_at_x(room.right() - GROW_STRIP);
        room = cards.with_max_x(cards.right() - 10.0);
        let strip = strip.with_max_y(strip.top() + card_height(ui));
        if grow_button(gui, ui, strip, Colour::ALL[arms]) {
            // Teams grow by a pair.
            let count = if rules.options().teams { Colour::COUNT } else { arms + 1 };
            ColourSet::first(count).minus(shown).iter().for_each(|new| seats.0[new] = Some(Seat::new(USUAL_COMPUTER)));
        }
    }
    let mut cards = ui.new_child(UiBuilder::new().max_rect(room));
    cards.grid(colours.len(), 84.0 * factor.powf(0.8), |ui, index, width| {
        let colour = colours[index];
        let height = card_height(ui);
        let (rect, _) = ui.allocate_exact_size(vec2(width, height), Sense::hover());
        let mut ui = ui.new_child(Surface::Card.builder(ui).id_salt(colour).max_rect(rect));
        if seats.0[colour].is_none() {
            return empty_place(gui, &mut ui, colour, &mut seats.0[colour]);
        }
        let face = people.face(seats, colour);
        let name = gui.words.name(seats, colour);
        let portrait = |is_lit| Picture::Portrait(face, Some(colour), if is_lit { Mood::Happy } else { Mood::Calm });
        let (wants_name, controls) = head(gui, &mut ui, colour, &name, portrait);
        if seats.0[colour]
            .as_ref()
            .and_then(|seat| people.known_as(&seat.name))
            .is_some_and(|profile| !profile.help.is_none())
        {
            let buoy = Rect::from_center_size(rect.left_top() + vec2(22.0, 30.0), Vec2::splat(26.0));
            ui.paint_picture(Picture::File("menus/help"), buoy);
        }
        let wants_name = player(gui, &mut ui, controls, colour, &mut seats.0[colour], mode) || wants_name;
        if rules.options().teams && arms == rules.board().colours().len() {
            let partner = rules.board().opposite(colour);
            team_tag(gui, &mut ui, partner, &gui.words.name(seats, partner));
        }
        if wants_name {
            named.get_or_insert(colour);
        }
        if mode == SeatCardMode::Setup && remove_button(&mut ui, colour) {
            seats.0[colour] = None;
        }
    });
    ui.advance_cursor_after_rect(cards.min_rect());
    named
}

fn card_height(ui: &mut Ui) -> f32 {
    PORTRAIT + 26.0 + 26.0 * ui.text_factor() + 2.0 * row_height(ui)
}

/// Shows the narrow card that gives the board an arm for `colour`. Tells whether it was pressed.
fn grow_button(gui: &Gui, ui: &mut Ui, rect: Rect, colour: Colour) -> bool {
    let response = ui.interact(rect, ui.id().with("grow"), Sense::click());
    let ink = paint_empty_card(gui, ui, rect, response.hovered());
    let plus = rect.lerp_inside([0.5, 0.66]);
    ui.painter().circle_filled(plus, 14.0, gui.palette.accent);
    for arm in [vec2(7.0, 0.0), vec2(0.0, 7.0)] {
        let cross = egui::Stroke::new(3.0, text_on(gui.palette.accent));
        ui.painter().line_segment([plus - arm, plus + arm], cross);
    }
    let pawn = Rect::from_center_size(rect.lerp_inside([0.5, 0.34]), Vec2::splat(56.0));
    ui.paint_turned(Picture::Pawn(colour, Mood::Sleeping), pawn, 0.0, Color32::WHITE.gamma_multiply(ink));
    ui.control(rect, response, "add a seat", 6).on_hover_text(say!(gui.words, "seat-grow")).clicked()
}

/// Paints a dashed card, and tells how strongly its contents are to be painted.
fn paint_empty_card(gui: &Gui, ui: &Ui, rect: Rect, is_lit: bool) -> f32 {
    let strength = if is_lit { 1.0 } else { 0.75 };
    let inside = rect.shrink(2.0);
    ui.painter().rect_filled(rect, 6, gui.palette.panel.gamma_multiply(0.45));
    let corners =
        [inside.left_top(), inside.right_top(), inside.right_bottom(), inside.left_bottom(), inside.left_top()];
    ui.painter().extend(Shape::dashed_line(&corners, (2.0, gui.palette.text.gamma_multiply(strength)), 8.0, 6.0));
    strength
}

/// The height of a card's buttons.
fn row_height(ui: &mut Ui) -> f32 {
    (ui.row_height() * 0.82).round()
}

fn empty_place(gui: &Gui, ui: &mut Ui, colour: Colour, seat: &mut Option<Seat>) {
    let rect = ui.max_rect();
    let response = ui.interact(rect, ui.id().with("join"), Sense::click());
    paint_empty_card(gui, ui, rect, response.hovered());
    let (above, below) = rect.shrink(8.0).split_top_bottom_at_fraction(0.62);
    let pawn = Rect::from_center_size(above.center(), Vec2::splat(100.0));
    ui.paint_turned(Picture::Pawn(colour, Mood::Sleeping), pawn, 0.0, Color32::WHITE);
    ui.paint_fitted(&say!(gui.words, "seat-add"), TextStyle::Button, gui.palette.text, below);
    if ui.control(rect, response, &format!("add {colour}"), 6).clicked() {
        *seat = Some(Seat::new(USUAL_COMPUTER));
    }
}

/// The card, its portrait and its name. Tells whether the portrait was pressed, and what room is left.
fn head(gui: &Gui, ui: &mut Ui, colour: Colour, name: &str, portrait: impl Fn(bool) -> Picture) -> (bool, Rect) {
    let rect = ui.max_rect();
    let ink = ui.palette();
    ui.painter().add(material::card(ui.ctx(), rect, ink.panel, 3.0));
    let inside = rect.shrink(7.0);
    let backdrop = StillLife { backdrop: lighter(gui.palette.of(colour), 0.08), props: Vec::new() };
    ui.paint_still_life(&backdrop, inside.with_max_y(inside.top() + PORTRAIT * 0.72));
    let place = Rect::from_center_size(inside.center_top() + vec2(0.0, PORTRAIT / 2.0 + 4.0), Vec2::splat(PORTRAIT));
    let response = ui.interact(place, ui.id().with("face"), Sense::click());
    ui.paint_picture(portrait(response.hovered() || response.has_focus()), place);
    let is_pressed = ui.control(place, response, &format!("face {colour}"), (PORTRAIT / 2.0) as u8).clicked();
    let line = inside.with_min_y(place.bottom()).with_max_y(place.bottom() + 26.0 * ui.text_factor());
    ui.paint_fitted(name, TextStyle::Button, ink.text, line);
    (is_pressed, inside.with_min_y(line.bottom()))
}

/// A tag in the partner's colour, on the card's top edge.
fn team_tag(gui: &Gui, ui: &mut Ui, partner: Colour, name: &str) {
    let card = ui.max_rect();
    let paint = gui.palette.of(partner);
    let tag = Rect::from_min_size(card.min + vec2(-3.0, -7.0), vec2(card.width() - 30.0, 20.0));
    ui.painter().rect(tag, 10, paint, (1.5, PAPER), egui::StrokeKind::Outside);
    let text = say!(gui.words, "partner-of", name = name);
    ui.paint_fitted(&text, TextStyle::Small, text_on(paint), tag.shrink2(vec2(4.0, 0.0)));
}

/// A switch between human and computer, over a computer's level. Tells whether a human's name is to be changed.
fn player(gui: &Gui, ui: &mut Ui, room: Rect, colour: Colour, seat: &mut Option<Seat>, mode: SeatCardMode) -> bool {
    let Some(seat) = seat else { return false };
    let words = &gui.words;
    let row = row_height(ui);
    let upper = room.with_max_y(room.top() + row);
    let lower = room.with_min_y(room.bottom() - row);
    let is_human = seat.player == Player::Human;
    let response = ui.interact(upper, ui.id().with("player"), Sense::click());
    ui.paint_button(upper, "", Tone::Plain, response.hovered());
    let inside = upper.shrink2(vec2(5.0, 0.0)).translate(vec2(0.0, -1.0));
    // A narrow card, as with six seats, needs all its width for the word.
    let has_arrows = inside.width() > 2.6 * row;
    let (label, arrows) = inside.split_left_right_at_fraction(if has_arrows { 0.84 } else { 1.0 });
    let kind = match mode {
        _ if is_human => say!(words, "seat-human"),
        SeatCardMode::InPlay { stand_ins } if stand_ins.contains(colour) => words.seat_state(SeatState::StandIn),
        SeatCardMode::InPlay { .. } | SeatCardMode::Setup => say!(words, "seat-machine"),
    };
    let ink = ui.palette();
    ui.paint_fitted(&kind, TextStyle::Button, ink.text, label);
    if has_arrows {
        ui.paint_picture(Picture::File("menus/swap"), Rect::from_center_size(arrows.center(), Vec2::splat(row * 0.45)));
    }
    if ui.control(upper, response, &format!("player {colour}"), BUTTON_RADIUS).clicked() {
        seat.hand_over(if is_human { USUAL_COMPUTER } else { Player::Human });
        // During a game a computer stands in for somebody, and keeps their name.
        if mode == SeatCardMode::Setup {
            seat.name.clear();
        }
    }
    let mut ui = ui.new_child(UiBuilder::new().max_rect(lower));
    let response = ui.interact(lower, ui.id().with("more"), Sense::click());
    let Player::Computer(level) = seat.player else {
        ui.paint_button(lower, "", Tone::Plain, response.hovered());
        ui.paint_fitted(&say!(words, "seat-profile"), TextStyle::Small, ink.text, lower.shrink2(vec2(4.0, 2.0)));
        return ui.control(lower, response, &format!("name {colour}"), BUTTON_RADIUS).clicked();
    };
    ui.paint_button(lower, "", Tone::Plain, response.hovered());
    let rank = Level::ALL.iter().position(|&other| other == level).unwrap_or(0);
    paint_level(&mut ui, lower.shrink2(vec2(5.0, 0.0)).translate(vec2(0.0, -1.0)), &words.level(level), rank);
    if ui.control(lower, response, &format!("level {colour}"), BUTTON_RADIUS).clicked() {
        seat.hand_over(Player::Computer(Level::ALL[(rank + 1) % Level::ALL.len()]));
    }
    false
}

/// A level's name, and a star for each level that it is above the weakest.
fn paint_level(ui: &mut Ui, rect: Rect, name: &str, stars: usize) {
    let (label, star_room) = if rect.width() > 92.0 * ui.text_factor() {
        rect.split_left_right_at_fraction(0.55)
    } else {
        let (label, stars) = rect.shrink2(vec2(0.0, 2.0)).split_top_bottom_at_fraction(0.6);
        (label, Rect::from_center_size(stars.center(), vec2(4.0, 1.0) * stars.height()))
    };
    let ink = ui.palette().text;
    ui.paint_fitted(name, TextStyle::Small, ink, label);
    let side = (star_room.width() / (Level::ALL.len() - 1) as f32).min(star_room.height());
    for nth in 0..Level::ALL.len() - 1 {
        let star =
            Rect::from_center_size(star_room.left_center() + vec2((nth as f32 + 0.5) * side, -1.0), Vec2::splat(side));
        let tint = if nth < stars { Color32::WHITE } else { Color32::from_black_alpha(36) };
        ui.paint_turned(Picture::File("menus/star"), star, 0.0, tint);
    }
}

/// Shows the cross in a card's corner, which empties the seat. Tells whether it was pressed.
fn remove_button(ui: &mut Ui, colour: Colour) -> bool {
    let rect = Rect::from_center_size(ui.max_rect().right_top() + vec2(-11.0, 11.0), Vec2::splat(26.0));
    let response = ui.interact(rect, ui.id().with("leave"), Sense::click());
    let ink = ui.palette();
    let fill = if response.hovered() { ink.sunken } else { ink.panel };
    ui.painter().circle(rect.center(), 12.0, fill, (1.5, ink.muted));
    for arm in [vec2(4.0, 4.0), vec2(4.0, -4.0)] {
        ui.painter().line_segment([rect.center() - arm, rect.center() + arm], egui::Stroke::new(2.2, ink.text));
    }
    ui.control(rect, response, &format!("remove {colour}"), 13).clicked()
}
