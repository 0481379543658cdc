//! Typing the number in the middle of a stepper.

use bevy_egui::egui::{Align, CursorIcon, Rect, Sense, TextEdit, TextStyle, Ui, UiBuilder};

use super::probe;

/// Turns `rect` into a text field once it is clicked, until that loses the focus. Tells a number that has been typed.
pub fn show(ui: &mut Ui, name: &str, rect: Rect) -> Option<u8> {
    let id = ui.id().with((name, "typed"));
    let area = ui.interact(rect, id.with("area"), Sense::CLICK).on_hover_cursor(CursorIcon::Text);
    probe::note_control(ui, rect, || format!("{name} ="));
    let is_new = area.clicked();
    let mut text: String = if is_new { String::new() } else { ui.data(|data| data.get_temp(id))? };

    let field = TextEdit::singleline(&mut text).id(id).char_limit(2).font(TextStyle::Button);
    let field = field.horizontal_align(Align::Center).vertical_align(Align::Center);
    // A child of its own, so that the field takes no room in the row.
    let response = ui.new_child(UiBuilder::new().max_rect(rect)).add_sized(rect.size(), field);
    if is_new {
        response.request_focus();
    }
    let typed = if response.changed() { text.trim().parse().ok() } else { None };
    let has_focus = response.has_focus();
    ui.data_mut(|data| {
        if has_focus {
            data.insert_temp(id, text);
        } else {
            data.remove::<String>(id);
        }
    });
    typed
}
