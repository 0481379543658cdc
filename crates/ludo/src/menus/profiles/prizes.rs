//! Choosing among the hats, dice and boards that a profile has won.

use bevy_egui::egui::{Color32, Sense, Ui, Vec2};
use ludo_ai::Creature;
use ludo_look::{
    Words,
    art::{Avatar, Character, DiePose, Mood, Picture},
};
use ludo_rules::Face;
use ludo_store::Profile;

use crate::{
    kit::{
        gui::{Gui, Props, Widgets},
        theme::{GOLD, PANEL_RADIUS},
    },
    say,
};

/// One of the three things that each rival gives.
#[derive(Clone, Copy, Debug)]
pub enum Prize {
    Hat,
    Die,
    Board,
}

/// What a prize that is not won yet is multiplied by, which leaves its outline.
pub const NOT_WON: Color32 = Color32::from_black_alpha(45);

impl Prize {
    pub const ALL: [Self; 3] = [Self::Hat, Self::Die, Self::Board];

    pub fn picture(self, rival: Creature) -> Picture {
        match self {
            Self::Hat => Picture::Hat(rival),
            Self::Die => Picture::die(Some(rival), Face::SIX, DiePose::AT_REST),
            Self::Board => Picture::RivalBoard(rival),
        }
    }

    pub fn name(self, words: &Words, rival: Creature) -> String {
        match self {
            Self::Hat => words.hat(rival),
            Self::Die => words.rival_die(rival),
            Self::Board => words.rival_board(rival),
        }
    }

    /// Whose prize of this kind `profile` plays with.
    pub fn choice(self, profile: &mut Profile) -> &mut Option<Creature> {
        match self {
            Self::Hat => &mut profile.cosmetics.hat,
            Self::Die => &mut profile.cosmetics.die,
            Self::Board => &mut profile.board,
        }
    }

    /// The heading of its row, and what those have who choose none.
    fn usual(self, words: &Words, face: Character) -> (String, Picture) {
        match self {
            Self::Hat => (say!(words, "profile-hat"), Picture::Portrait(Avatar::from(face), None, Mood::Calm)),
            Self::Die => (say!(words, "profile-die"), Picture::Die(Face::SIX, DiePose::AT_REST)),
            Self::Board => (say!(words, "profile-board"), Picture::Board(Default::default())),
        }
    }
}

/// A row for each kind. Only the prizes of rivals that are `beaten` can be chosen.
pub fn pick_prizes(gui: &Gui, ui: &mut Ui, face: Character, beaten: &[Creature], profile: &mut Profile) {
    let words = &gui.words;
    let owners: Vec<_> = [None].into_iter().chain(Creature::ALL.iter().copied().map(Some)).collect();
    let least = ui.available_width() / owners.len() as f32 - 12.0;
    ui.spacing_mut().item_spacing.y = 2.0;
    for prize in Prize::ALL {
        let (heading, usual) = prize.usual(words, face);
        ui.heading_rule(&heading);
        ui.grid(owners.len(), least, |ui, index, side| {
            let owner = owners[index];
            let is_won = owner.is_none_or(|rival| beaten.contains(&rival));
            let (rect, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::click());
            let fill = if *prize.choice(profile) == owner { GOLD } else { ui.palette().sunken };
            ui.painter().rect_filled(rect, PANEL_RADIUS, fill);
            let picture = owner.map_or(usual.clone(), |rival| prize.picture(rival));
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
