//! The winners' stand, and the prizes in front of it.

use bevy_egui::egui::{
    Align2, Color32, CornerRadius, Pos2, Rect, Sense, Shape, Stroke, TextStyle, Ui, UiBuilder, Vec2, epaint::RectShape,
    pos2, vec2,
};
use ludo_look::{
    Award,
    art::{Avatar, Mood, Picture},
};
use ludo_rules::Colour;

use crate::kit::{
    gui::{Gui, Props, Surface, Widgets, material, probe},
    theme::{GOLD, PAPER, bold, darker, lighter, text_on},
};

/// A player on the stand.
pub struct PodiumPlace {
    /// From 0. Partners share theirs.
    pub place: usize,
    pub colour: Colour,
    pub face: Avatar,
    pub name: String,
    /// What is written on their step.
    pub caption: String,
}

/// Where a stand has been painted.
pub struct Stand {
    pub whole: Rect,
    /// The winner's portrait.
    pub winner: Rect,
}

/// The winner's portrait in `rect`, under a crown and in a burst of light.
pub fn paint_crowned(ui: &mut Ui, face: Avatar, colour: Colour, rect: Rect) {
    let light = Rect::from_center_size(rect.center(), rect.size() * 2.8);
    // The light reaches past the edge of whatever it stands in.
    let mut around = ui.new_child(UiBuilder::new());
    around.set_clip_rect(light);
    around.paint_turned(Picture::File("menus/rays"), light, 0.0, GOLD);
    ui.paint_picture(Picture::Portrait(face, Some(colour), Mood::Happy), rect);
    // On a hat it would slide off.
    if face.hat.is_some() {
        return;
    }
    let crown = Rect::from_center_size(rect.center_top() + rect.size() * vec2(0.1, -0.08), rect.size() * 0.56);
    ui.paint_turned(Picture::File("effects/crown"), crown, 0.2, Color32::WHITE);
}

/// The players of `ranking` on steps, with the first in the middle.
pub fn stand(gui: &Gui, ui: &mut Ui, ranking: &[PodiumPlace], height: f32) -> Stand {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    let has_two_winners = ranking.get(1).is_some_and(|second| second.place == 0);
    let order = match (has_two_winners, ranking.len() > 4) {
        (true, false) => [2, 0, 1, 3, 4, 5],
        (true, true) => [2, 3, 0, 1, 4, 5],
        (false, false) => [1, 0, 2, 3, 4, 5],
        (false, true) => [3, 1, 0, 2, 4, 5],
    };
    // A few players get steps of the size that four do.
    let steps = ranking.len().max(4) as f32;
    let from_left: Vec<_> = order.into_iter().filter(|&rank| rank < ranking.len()).collect();
    let width = (rect.width() / steps).min(190.0 * ui.text_factor().sqrt()).floor();
    let lowest = 30.0 + 30.0 * ui.text_factor();
    let rise = (height - lowest) * 0.315 / (steps - 1.0);
    let side = ((height - lowest) * 0.5).min(width * 0.9).round();
    let left = rect.center().x - width * from_left.len() as f32 / 2.0;
    let step = |nth: usize, place: usize| {
        let x = left + width * nth as f32;
        Rect::from_x_y_ranges(
            x..=x + width,
            rect.bottom() - lowest - rise * (steps - 1.0 - place as f32)..=rect.bottom(),
        )
    };
    let mut winner = rect;
    // The winner comes first, so that the light lies behind the others.
    for (rank, player @ &PodiumPlace { place, .. }) in ranking.iter().enumerate() {
        let step = step(from_left.iter().position(|&other| other == rank).unwrap_or(0), place);
        let side = if place == 0 { side } else { (side * 0.72).round() };
        let portrait = Rect::from_center_size(step.center_top() - vec2(0.0, side / 2.0 + 2.0), Vec2::splat(side));
        if place == 0 {
            winner = portrait;
            paint_crowned(ui, player.face, player.colour, portrait);
        } else {
            let mood = if ranking.iter().all(|other| other.place <= place) { Mood::Sad } else { Mood::Calm };
            ui.paint_picture(Picture::Portrait(player.face, Some(player.colour), mood), portrait);
        }
    }
    for (nth, player) in from_left.iter().map(|&rank| &ranking[rank]).enumerate() {
        let step = step(nth, player.place).shrink2(vec2(2.0, 0.0));
        paint_step(ui, step, gui.palette.of(player.colour), player, player.place + 1, lowest);
    }
    Stand { whole: rect, winner }
}

/// A painted block, seen a little from above.
fn paint_step(ui: &mut Ui, rect: Rect, paint: Color32, player: &PodiumPlace, place: usize, words_height: f32) {
    const DEPTH: f32 = 9.0;
    let front = rect.with_min_y(rect.top() + DEPTH);
    let ink = text_on(paint);
    let top = vec![
        rect.left_top() + vec2(DEPTH, 0.0),
        rect.right_top() - vec2(DEPTH, 0.0),
        front.right_top(),
        front.left_top(),
    ];
    probe::note(ui.ctx(), front, || format!("{}: {}", player.name, player.caption));
    let shadow = RectShape::filled(
        front.with_min_y(front.bottom() - 12.0).translate(vec2(3.0, 5.0)),
        4,
        Color32::from_black_alpha(170),
    );
    ui.painter().add(shadow.with_blur_width(10.0));
    ui.painter().add(Shape::convex_polygon(top, lighter(paint, 0.35), Stroke::NONE));
    ui.painter().add(material::lit(ui.ctx(), front, CornerRadius { nw: 0, ne: 0, sw: 5, se: 5 }, paint));
    ui.painter().hline(front.x_range(), front.top() + 1.5, (3.0, GOLD));
    let words = front.with_min_y(front.bottom() - words_height + DEPTH).shrink2(vec2(6.0, 3.0));
    let (name, caption) = words.split_top_bottom_at_fraction(0.54);
    ui.paint_fitted(&player.name, TextStyle::Heading, ink, name);
    ui.paint_fitted(&player.caption, TextStyle::Small, ink, caption);
    let medal = if place == 1 {
        pos2(front.center().x, (front.top() + words.top()) / 2.0 + 2.0)
    } else {
        front.left_top() + vec2(16.0, -4.0)
    };
    paint_medal(ui, medal, if place == 1 { 22.0 } else { 14.0 }, place);
}

pub fn paint_medal(ui: &Ui, middle: Pos2, radius: f32, place: usize) {
    let metal = *[GOLD, material::hex(0xd5dce4), material::hex(0xdd9a62)].get(place - 1).unwrap_or(&PAPER);
    ui.painter().circle_filled(middle + vec2(0.0, 2.0), radius + 1.0, Color32::from_black_alpha(90));
    ui.painter().circle(middle, radius, metal, (2.0, darker(metal, 0.4)));
    ui.painter().text(middle, Align2::CENTER_CENTER, place.to_string(), bold(radius * 1.3), darker(metal, 0.75));
}

/// A card with a rosette, and who has won it for what.
pub fn prize(gui: &Gui, ui: &mut Ui, award: Award, name: &str, width: f32) {
    let factor = ui.text_factor();
    let ink = Surface::Card.palette(**gui.palette);
    let (rect, _) = ui.allocate_exact_size(vec2(width, 28.0 + 54.0 * factor), Sense::hover());
    ui.painter().add(material::card(ui.ctx(), rect, ink.panel, 3.0));
    let rosette = Rect::from_min_size(rect.min + vec2(-2.0, 2.0), Vec2::splat(80.0));
    ui.paint_picture(Picture::File("menus/rosette"), rosette);
    ui.paint_picture(
        award.picture(),
        Rect::from_center_size(rosette.lerp_inside([0.5, 50.0 / 120.0]), Vec2::splat(48.0)),
    );
    let words = rect.shrink(5.0).with_min_x(rosette.right() - 6.0);
    let (title, rest) = words.split_top_bottom_at_fraction(0.3);
    let (winner, deed) = rest.split_top_bottom_at_fraction(0.42);
    let (heading, reason) = gui.words.award(award);
    ui.paint_fitted(&heading, TextStyle::Button, ink.text, title);
    let tag = winner.shrink2(vec2(6.0, 1.0));
    ui.painter().rect_filled(tag, tag.height() / 2.0, gui.palette.of(award.colour));
    ui.paint_fitted(name, TextStyle::Button, text_on(gui.palette.of(award.colour)), tag.shrink2(vec2(4.0, 0.0)));
    ui.paint_fitted(&reason, TextStyle::Small, ink.muted, deed);
}
