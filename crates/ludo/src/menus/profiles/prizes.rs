//! Choosing among the hats, dice and boards that a profile has won.

use bevy_egui::egui::{Color32, Sense, Ui, Vec2};
use ludo_ai::Creature;
use ludo_look::art::{Avatar, Character, DiePose, Mood, Picture};
use ludo_rules::Face;
use ludo_store::{Prize, Profile};

use crate::{
    kit::{
        gui::{Gui, Props, Widgets},
        theme::{GOLD, PANEL_RADIUS},
    },
    say,
};

/// What a prize that is not won yet is multiplied by, which leaves its outline.
pub const NOT_WON: Color32 = Color32::from_black_alpha(45);

/// What those have who choose none.
fn usual(prize: Prize, face: Character) -> Picture {
    match prize {
        Prize::Hat => Picture::Portrait(Avatar::from(face), None, Mood::Calm),
        Prize::Die => Picture::Die(Face::SIX, DiePose::AT_REST),
        Prize::Board => Picture::Board(Default::default()),
    }
}

/// A row for each kind. Only the prizes of rivals that are `beaten` can be chosen.
pub fn pick_prizes(gui: &Gui, ui: &mut Ui, face: Character, beaten: &[Creature], profile: &mut Profile) {
    let words = &gui.words;
    let owners: Vec<_> = [None].into_iter().chain(Creature::ALL.iter().copied().map(Some)).collect();
    let least = ui.available_width() / owners.len() as f32 - 12.0;
    ui.spacing_mut().item_spacing.y = 2.0;
    for prize in Prize::ALL {
        ui.heading_rule(&prize.heading(words));
        ui.grid(owners.len(), least, |ui, index, side| {
            let owner = owners[index];
            let is_won = owner.is_none_or(|rival| beaten.contains(&rival));
            let (rect, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::click());
            let fill = if *prize.choice(profile) == owner { GOLD } else { ui.palette().sunken };
            ui.painter().rect_filled(rect, PANEL_RADIUS, fill);
            let picture = owner.map_or(usual(prize, face), |rival| prize.picture(rival));
            ui.paint_turned(picture, rect.shrink(7.0), 0.0, if is_won { Color32::WHITE } else { NOT_WON });
            let tip = match owner {
                Some(rival) if is_won => prize.name(words, rival),
                Some(rival) => say!(words, "profile-locked", name = words.creature(rival)),
                None => say!(words, "profile-usual"),
            };
            let name = format!("{prize:?} {}", owner.map_or("usual", Creature::name));
            if ui.control(rect, response, &name, PANEL_RADIUS).on_hover_text(tip).clicked() && is_won {
                *prize.choice(profile) = owner;
            }
        });
    }
    ui.note(say!(words, "profile-prizes-about"));
}
