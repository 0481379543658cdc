//! The round buttons in the table's corner, their keys, and the drawer that one of them opens.

mod drawer;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Rect, Sense, vec2},
};
use ludo_look::Words;
use ludo_table::Order;

use self::drawer::Drawer;
use super::{
    coach::{Advice, HintWanted},
    paint,
};
use crate::{
    kit::{
        art::Picture,
        gui::{Gui, Widgets},
        keys::Shortcut,
        schedule::{Overlay, Paint},
        theme::{lighter, text_on},
    },
    play::{
        launch::is_at_table,
        referee::{CurrentSeen, RefereeRequest},
    },
    say,
};

pub fn plugin(app: &mut App) {
    app.add_plugins(drawer::plugin).add_systems(EguiPrimaryContextPass, show.run_if(is_at_table).in_set(Paint::Panels));
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tool {
    Hint,
    Undo,
    Review,
    Log,
    Rules,
    Menu,
}

impl Tool {
    fn describe(self, words: &Words) -> (String, &'static str, Option<Shortcut>) {
        match self {
            Self::Hint => (say!(words, "tool-hint"), "tools/hint", Some(Shortcut::Hint)),
            Self::Undo => (say!(words, "tool-undo"), "tools/undo", Some(Shortcut::Undo)),
            Self::Review => (say!(words, "review"), "tools/review", Some(Shortcut::Undo)),
            Self::Log => (say!(words, "log-title"), "tools/log", Some(Shortcut::Log)),
            Self::Rules => (say!(words, "tool-rules"), "tools/rules", Some(Shortcut::Rules)),
            Self::Menu => (say!(words, "tool-menu"), "tools/menu", None),
        }
    }
}

/// What the tools work on.
#[derive(SystemParam)]
struct Workshop<'w> {
    requests: MessageWriter<'w, RefereeRequest>,
    hints: MessageWriter<'w, HintWanted>,
    overlay: ResMut<'w, NextState<Overlay>>,
    drawer: ResMut<'w, Drawer>,
}

fn show(
    gui: Gui,
    seen: Res<CurrentSeen>,
    advice: Res<Advice>,
    overlay: Res<State<Overlay>>,
    mut shortcuts: MessageReader<Shortcut>,
    mut workshop: Workshop,
) {
    let words = &gui.words;
    let palette = &gui.palette;
    let row = gui.layout.tools;
    let pressed: Vec<_> = shortcuts.read().copied().collect();
    let tools = [
        Tool::Hint,
        if seen.is_replay() && seen.screen == ludo_table::Screen::Table { Tool::Review } else { Tool::Undo },
        Tool::Log,
        Tool::Rules,
        Tool::Menu,
    ];
    let step = (row.width() / tools.len() as f32).min(row.height() + 10.0);
    let mut ui = gui.region("tools", gui.layout.screen);
    for (nth, tool) in tools.into_iter().enumerate() {
        let (label, icon, key) = tool.describe(words);
        let obstacle = match tool {
            Tool::Hint => (!advice.is_available()).then(|| say!(words, "hint-unavailable")),
            Tool::Undo => seen.no_undo.map(|why| words.no_undo(why)),
            Tool::Review | Tool::Log | Tool::Rules | Tool::Menu => None,
        };
        let centre = row.center() + vec2((nth as f32 - 2.0) * step, 0.0);
        let rect = Rect::from_center_size(centre, egui::Vec2::splat(row.height().min(step) - 4.0));
        let response = ui.interact(rect, ui.id().with(nth), Sense::CLICK);
        let is_on = tool == Tool::Log && workshop.drawer.is_open;
        let fill =
            lighter(if is_on { palette.accent } else { palette.panel }, if response.hovered() { 0.12 } else { 0.0 });
        let ink =
            if is_on { text_on(fill) } else { palette.text.gamma_multiply(if obstacle.is_some() { 0.3 } else { 1.0 }) };
        paint::slab(ui.painter(), rect, u8::MAX, fill);
        paint::picture(&gui, ui.painter(), Picture::File(icon), rect.shrink(7.0), ink);

        let key_name = || say!(words, "tool-key", key = key.and_then(Shortcut::key_name).unwrap_or("Esc"));
        let tip = format!("{label}\n{}", obstacle.clone().unwrap_or_else(key_name));
        let response = ui.control(rect, response, &label, 0).on_hover_text(tip);
        let is_pressed =
            (response.clicked() && !response.double_clicked()) || key.is_some_and(|key| pressed.contains(&key));
        match tool {
            _ if !is_pressed || obstacle.is_some() || *overlay.get() != Overlay::None => {}
            Tool::Hint => {
                // The drawer would lie over the advice.
                workshop.drawer.is_open = false;
                workshop.hints.write(HintWanted);
            }
            Tool::Undo => _ = workshop.requests.write(RefereeRequest::Order(Order::Undo)),
            Tool::Review => workshop.overlay.set(Overlay::Review),
            Tool::Log => workshop.drawer.is_open ^= true,
            Tool::Rules => workshop.overlay.set(Overlay::Rules),
            Tool::Menu => workshop.overlay.set(Overlay::Pause),
        }
    }
}
