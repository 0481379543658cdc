//! What menus are made of: card with a grain, ribbons, and buttons that have a thickness.

use bevy_egui::egui::{
    self, Color32, FontId, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, TextureHandle, TextureId, TextureOptions,
    Ui, epaint::RectShape, pos2, vec2,
};
use ludo_look::palette::Palette;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::kit::{
    theme,
    theme::{BUTTON_RADIUS, PAPER, darker, lighter},
};

const GRAIN_SIDE: usize = 128;
pub const WHOLE: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
pub const CARD_RADIUS: u8 = 12;
/// Of the main button, and of a winner's ribbon.
pub const BRIGHT_GOLD: Color32 = hex(0xffcc33);

/// What a widget lies on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Surface {
    #[default]
    Table,
    /// A menu's sheet, which differs by theme.
    Sheet,
    /// A small card, which is light in every theme.
    Card,
}

impl Surface {
    const TAG: &str = "surface";

    pub fn of(ui: &Ui) -> Self {
        ui.stack().iter().find_map(|level| level.tags().get_downcast(Self::TAG)).copied().unwrap_or_default()
    }

    /// A builder for a `Ui` whose widgets take this surface's colours.
    pub fn builder(self, ui: &Ui) -> egui::UiBuilder {
        let visuals = theme::style(&self.palette(palette(ui.ctx())), 1.0, false).visuals;
        egui::UiBuilder::new()
            .ui_stack_info(egui::UiStackInfo::default().with_tag_value(Self::TAG, self))
            .style(egui::Style { visuals, ..(**ui.style()).clone() })
    }

    /// The theme's colours, as they are printed on this surface.
    pub fn palette(self, mut palette: Palette) -> Palette {
        let colours = match self {
            Self::Table => return palette,
            Self::Sheet => palette.sheet,
            Self::Card => [0xfffbf0, 0xfff6e0, 0xf1e5cb, 0x33231a, 0x67503c, 0x1d6a73, 0xa63a08].map(hex),
        };
        [palette.panel, palette.raised, palette.sunken, palette.text, palette.muted, palette.accent, palette.warning] =
            colours;
        palette.is_dark = palette.panel.intensity() < 0.5;
        palette
    }
}

pub const fn hex(rgb: u32) -> Color32 {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

/// The palette and the textures. They are kept in egui's context, because a widget is given only a `Ui`.
#[derive(Default)]
struct SharedMaterials {
    palette: Palette,
    grain: Option<TextureHandle>,
    sheen: Option<TextureHandle>,
}

impl egui::Plugin for SharedMaterials {
    fn debug_name(&self) -> &'static str {
        "shared materials"
    }
}

/// The theme's colours, as they are on the table.
pub fn palette(ctx: &egui::Context) -> Palette {
    ctx.plugin_or_default::<SharedMaterials>().lock().palette
}

pub fn set_palette(ctx: &egui::Context, palette: Palette) {
    ctx.plugin_or_default::<SharedMaterials>().lock().palette = palette;
}

/// The linen finish of card, to be multiplied with its colour. It repeats.
fn grain(ctx: &egui::Context) -> TextureId {
    let weave = || {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
        let threads: [u8; GRAIN_SIDE] = std::array::from_fn(|_| rng.random_range(0..3));
        let shade = |index: usize| threads[index % GRAIN_SIDE] + threads[index / GRAIN_SIDE] + rng.random_range(0..6);
        let greys: Vec<_> = (0..GRAIN_SIDE * GRAIN_SIDE).map(shade).map(|shade| u8::MAX - shade).collect();
        ctx.load_texture("grain", egui::ColorImage::from_gray([GRAIN_SIDE; 2], &greys), TextureOptions::LINEAR_REPEAT)
    };
    ctx.plugin_or_default::<SharedMaterials>().lock().grain.get_or_insert_with(weave).id()
}

/// Light from above, to be multiplied with a colour.
fn sheen(ctx: &egui::Context) -> TextureId {
    let image = || egui::ColorImage::from_gray([1, 4], &[255, 253, 246, 235]);
    let load = || ctx.load_texture("sheen", image(), TextureOptions::LINEAR);
    ctx.plugin_or_default::<SharedMaterials>().lock().sheen.get_or_insert_with(load).id()
}

/// `fill`, lit from above.
pub fn lit(ctx: &egui::Context, rect: Rect, radius: impl Into<egui::CornerRadius>, fill: Color32) -> Shape {
    RectShape::filled(rect, radius, fill).with_texture(sheen(ctx), WHOLE).into()
}

/// A piece of thick card that is `height` over the table, with its shadow.
pub fn card(ctx: &egui::Context, rect: Rect, fill: Color32, height: f32) -> Shape {
    let shadow = RectShape::filled(rect.translate(vec2(0.3, 0.9) * height), CARD_RADIUS, Color32::from_black_alpha(95));
    let repeats = Rect::from_min_size(Pos2::ZERO, rect.size() / GRAIN_SIDE as f32);
    Shape::Vec(vec![
        shadow.with_blur_width(4.0 + height * 1.6).into(),
        Shape::rect_filled(rect.translate(vec2(0.0, 3.0)), CARD_RADIUS, darker(fill, 0.36)),
        RectShape::filled(rect, CARD_RADIUS, fill).with_texture(grain(ctx), repeats).into(),
        Shape::rect_stroke(rect, CARD_RADIUS, (1.0, lighter(fill, 0.2)), StrokeKind::Inside),
    ])
}

/// A menu's sheet: card with a printed border.
pub fn sheet(ctx: &egui::Context, rect: Rect, palette: &Palette) -> Shape {
    let foil = palette.foil;
    let rule = |inset, radius, width| Shape::rect_stroke(rect.shrink(inset), radius, (width, foil), StrokeKind::Inside);
    Shape::Vec(vec![card(ctx, rect, palette.panel, 10.0), rule(7.0, 7, 2.0), rule(11.0, 4, 0.7)])
}

/// Paints a button's body, sunk by `pressed`, from 0 to 1. Returns the rectangle of its face.
pub fn button_body(painter: &Painter, rect: Rect, fill: Color32, pressed: f32) -> Rect {
    let thickness = (rect.height() * 0.09).clamp(2.0, 5.0).round();
    let face = rect.with_max_y(rect.bottom() - thickness).translate(vec2(0.0, pressed * (thickness - 1.0)));
    let body = rect.with_min_y(face.top());
    let edge = darker(fill, 0.42);
    painter.rect_filled(body.translate(vec2(0.5, 2.0)), BUTTON_RADIUS, Color32::from_black_alpha(40));
    painter.rect_filled(body, BUTTON_RADIUS, edge);
    painter.add(lit(painter.ctx(), face.shrink(1.0), BUTTON_RADIUS - 1, fill));
    painter.hline(face.x_range().shrink(9.0), face.top() + 2.0, (1.0, lighter(fill, 0.45)));
    face
}

/// A ribbon with forked ends around the middle of `room`, as wide as `text` needs.
pub fn ribbon(painter: &Painter, room: Rect, text: &str, mut font: FontId, fill: Color32) {
    let height = room.height() * 0.84;
    let ink = if fill.intensity() > 0.6 { theme::INK } else { PAPER };
    let tail = height * 0.62;
    let drop = room.height() - height;
    let most = room.width() - 2.0 * tail - height;
    let natural = painter.layout_no_wrap(text.into(), font.clone(), ink).size().x;
    font.size = (font.size * (most / natural).min(1.0)).floor().max(1.0);
    let text = painter.layout_no_wrap(text.into(), font, Color32::PLACEHOLDER);
    let width = (text.size().x + 2.0 * height).min(most + height);
    let band = Rect::from_min_size(pos2(room.center().x - width / 2.0, room.top()), vec2(width, height));
    for (end, way) in [(band.left(), -1.0), (band.right(), 1.0)] {
        let at = |out: f32, down: f32| pos2(end + way * tail * out, band.top() + drop + height * down);
        let polygon = |points: &[Pos2], shade| Shape::convex_polygon(points.into(), darker(fill, shade), Stroke::NONE);
        painter.add(polygon(&[at(-0.6, 0.0), at(1.0, 0.0), at(0.55, 0.52), at(-0.6, 0.52)], 0.24));
        painter.add(polygon(&[at(-0.6, 0.48), at(0.55, 0.48), at(1.0, 1.0), at(-0.6, 1.0)], 0.24));
        painter.add(polygon(&[pos2(end, band.bottom()), at(-0.6, 1.0), pos2(at(-0.6, 0.0).x, band.bottom())], 0.6));
    }
    let shadow = RectShape::filled(band.translate(vec2(0.0, 3.0)), 2, Color32::from_black_alpha(70));
    painter.add(shadow.with_blur_width(6.0));
    painter.add(lit(painter.ctx(), band, 2, lighter(fill, 0.04)));
    for y in [band.top() + 3.5, band.bottom() - 3.5] {
        let seam = [pos2(band.left() + 4.0, y), pos2(band.right() - 4.0, y)];
        painter.extend(Shape::dashed_line(&seam, (1.0, lighter(fill, 0.5)), 4.0, 3.0));
    }
    let corner = band.center() - text.size() / 2.0;
    if ink == PAPER {
        painter.galley(corner + vec2(0.0, 1.5), text.clone(), darker(fill, 0.55));
    }
    painter.galley(corner, text, ink);
}

#[cfg(test)]
mod tests {
    use ludo_look::palette::Theme;

    use super::*;

    /// WCAG's ratio.
    fn contrast(a: Color32, b: Color32) -> f32 {
        let [a, b] = [a, b].map(egui::Rgba::from).map(|c| 0.2126 * c.r() + 0.7152 * c.g() + 0.0722 * c.b() + 0.05);
        a.max(b) / a.min(b)
    }

    #[test]
    fn what_is_printed_can_be_read() {
        for theme in [Theme::Wood, Theme::Dark, Theme::Light] {
            for surface in [Surface::Sheet, Surface::Card] {
                let on = surface.palette(Palette::new(theme, false));
                for ink in [on.text, on.muted, on.accent, on.warning] {
                    let least = contrast(ink, on.panel).min(contrast(ink, on.sunken));
                    assert!(least >= 4.5, "{ink:?} on a {surface:?} of {theme:?} has {least}");
                }
            }
        }
    }
}
