//! Small charts, too plain for a plotting library's axes, zoom and legends.

use bevy_egui::egui::{Align2, Color32, CornerRadius, FontId, Rect, Sense, Stroke, Ui, lerp, pos2, vec2};

use super::{Widgets, material};

/// Lines over a shared x axis, each value from 0 to 1, which is called `top`. Returns where they were drawn.
pub fn lines(ui: &mut Ui, height: f32, top: &str, series: impl IntoIterator<Item = (Color32, Vec<f32>)>) -> Rect {
    let (frame, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    let palette = ui.palette();
    ui.painter().rect_filled(frame, 8, palette.sunken);
    let rect = frame.shrink(6.0);
    ui.painter().hline(rect.x_range(), rect.center().y, Stroke::new(1.0, palette.panel));
    ui.painter().text(rect.min, Align2::LEFT_TOP, top, FontId::proportional(11.0), palette.muted);
    for (colour, values) in series {
        // More points than there is room for would only make the line ragged.
        let count = values.len().min(rect.width() as usize / 3).max(2);
        let point = |nth: usize| {
            let value = values.get(nth * values.len().saturating_sub(1) / (count - 1))?;
            Some(pos2(lerp(rect.x_range(), nth as f32 / (count - 1) as f32), lerp(rect.bottom()..=rect.top(), *value)))
        };
        ui.painter().line((0..count).filter_map(point).collect(), Stroke::new(2.6, colour));
    }
    rect
}

/// Bars side by side, with a line across them at `level` if there is one. Returns where they were drawn.
pub fn bars(ui: &mut Ui, height: f32, values: &[f32], level: Option<f32>) -> Rect {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    let palette = ui.palette();
    let top = values.iter().copied().chain(level).fold(f32::MIN_POSITIVE, f32::max);
    let y = |value: f32| lerp(rect.bottom()..=rect.top(), value / top);
    let width = rect.width() / values.len() as f32;
    for (nth, &value) in values.iter().enumerate() {
        let left = rect.left() + width * nth as f32;
        let bar = Rect::from_x_y_ranges(left + width * 0.12..=left + width * 0.88, y(value)..=rect.bottom());
        ui.painter().add(material::lit(ui.ctx(), bar, CornerRadius { nw: 4, ne: 4, sw: 0, se: 0 }, palette.accent));
    }
    ui.painter().hline(rect.x_range(), rect.bottom(), Stroke::new(1.0, palette.raised));
    if let Some(level) = level {
        ui.painter().hline(rect.x_range(), y(level), Stroke::new(2.0, palette.text));
    }
    rect
}
