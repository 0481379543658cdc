//! Letters that the game's own fonts lack, as in an Arabic or Chinese name, come from the system's fonts.
//! None is read until such a letter is on screen.

mod search;

use std::collections::HashSet;

use bevy::prelude::*;
use bevy_egui::{
    EguiFullOutput, EguiPostUpdateSet,
    egui::{
        self, FontDefinitions, FontFamily,
        epaint::text::{FontInsert, FontPriority, InsertFontFamily},
    },
};

use self::search::{FoundFont, Search, has_letter};
use crate::kit::{
    background_task::BackgroundTask,
    gui::{Canvas, painted_texts},
    wake::Waker,
};

pub fn plugin(app: &mut App) {
    let systems = (notice_letters, fetch_fonts).chain();
    app.init_resource::<Fallback>()
        .add_systems(PostUpdate, systems.after(EguiPostUpdateSet::EndPass).before(EguiPostUpdateSet::ProcessOutput));
}

#[derive(Resource, Default)]
struct Fallback {
    /// Every letter that has been on screen. Each is looked for only once.
    seen: HashSet<char>,
    /// Those that no font in use has, and that are yet to be looked for.
    missing: Vec<char>,
    /// `None` before the first search, and while `task` owns it.
    search: Option<Search>,
    task: Option<BackgroundTask<(Search, Vec<FoundFont>)>>,
}

fn notice_letters(mut output: Single<&mut EguiFullOutput>, canvas: Res<Canvas>, mut fallback: ResMut<Fallback>) {
    for text in painted_texts(&mut output).filter(|text| !text.galley.text().is_ascii()) {
        for letter in text.galley.text().chars() {
            let is_new = !letter.is_ascii() && !letter.is_control() && fallback.seen.insert(letter);
            if is_new && !canvas.fonts(|fonts| can_show(fonts.definitions(), letter)) {
                fallback.missing.push(letter);
            }
        }
    }
}

/// egui's own `has_glyph` cannot be used: it says no for every letter of the font that supplies the replacement box.
fn can_show(fonts: &FontDefinitions, letter: char) -> bool {
    let mut in_use = fonts.families[&FontFamily::Proportional].iter().map(|name| &fonts.font_data[name]);
    in_use.any(|font| has_letter(&font.font, font.index, letter))
}

fn fetch_fonts(mut fallback: ResMut<Fallback>, canvas: Res<Canvas>, waker: Res<Waker>) {
    if let Some((search, found)) = BackgroundTask::finish(&mut fallback.task) {
        fallback.search = Some(search);
        found.into_iter().for_each(|font| add_behind_all(&canvas, font));
    }
    if fallback.task.is_none() && !fallback.missing.is_empty() {
        let search = fallback.search.take();
        let letters = std::mem::take(&mut fallback.missing);
        fallback.task = Some(BackgroundTask::start(&waker, async move {
            let mut search = search.unwrap_or_else(Search::of_system);
            let found = letters.into_iter().filter_map(|letter| search.font_for(letter)).collect();
            (search, found)
        }));
    }
}

fn add_behind_all(ctx: &egui::Context, FoundFont { name, data }: FoundFont) {
    debug!("falling back on the font {name}");
    let last_in = |family| InsertFontFamily { family, priority: FontPriority::Lowest };
    let families = ctx.fonts(|fonts| fonts.families()).into_iter().map(last_in).collect();
    ctx.add_font(FontInsert { name, data, families });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_games_own_letters_and_emoji_need_no_font_of_the_system() {
        let fonts = crate::kit::theme::fonts();
        assert!("æğİßñ¿अΩЖ★…🎲😀".chars().all(|letter| can_show(&fonts, letter)));
        assert!(!"ع王".chars().any(|letter| can_show(&fonts, letter)));
    }
}
