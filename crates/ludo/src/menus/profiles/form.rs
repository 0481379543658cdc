//! The dialog in which a profile is made or changed.

use bevy_egui::egui::{Response, Sense, Ui, Vec2};
use ludo_look::art::{Avatar, Character, Mood, Picture};
use ludo_rules::Colour;
use ludo_store::Profile;
use ludo_table::Seat;

use super::prizes::pick_prizes;
use crate::{
    kit::{
        gui::{self, Footer, Gui, Props, Widgets},
        text::plain,
        theme::GOLD,
    },
    say,
    system::storage::{People, ProfileEditor},
};

/// A profile that is being filled in. Nothing of it is stored until it is done.
pub struct ProfileForm {
    /// The name of the profile that it was opened for, if that exists.
    opened_for: Option<String>,
    name: String,
    face: Character,
    /// All but the name and the face.
    rest: Profile,
    /// The face and the rest as they were before the typing reached another profile's name.
    put_aside: Option<(Character, Profile)>,
    /// That of the seat that it is for.
    colour: Option<Colour>,
    has_picked_face: bool,
    /// How the name's field is to get the focus, so that what is typed next goes there.
    focus: Option<Focus>,
    tab: ProfileTab,
    is_forgetting: bool,
}

/// How a form has ended.
pub enum FormOutcome {
    Cancelled,
    /// The name of who is playing. It is empty for nobody in particular.
    Chosen(String),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Focus {
    ReplacingText,
    AtCaret,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum ProfileTab {
    Face,
    Help,
    Prizes,
}

#[derive(Clone, Copy)]
enum FormButton {
    Cancel,
    Forget,
    NewPlayer,
    Done,
}

impl ProfileForm {
    /// For whoever is called `name` and has this `face`, at the seat of `colour` if there is one.
    pub fn new(people: &People, name: &str, face: Character, colour: Option<Colour>) -> Self {
        let profile = people.known_as(name);
        Self {
            opened_for: profile.map(|profile| profile.name.clone()),
            name: profile.map_or(name, |profile| &profile.name).into(),
            face,
            rest: profile.cloned().unwrap_or_default(),
            put_aside: None,
            colour,
            has_picked_face: false,
            focus: Some(Focus::ReplacingText),
            tab: ProfileTab::Face,
            is_forgetting: false,
        }
    }

    pub fn colour(&self) -> Option<Colour> {
        self.colour
    }

    /// Shows the dialog, and stores the profile when it is done.
    pub fn show(&mut self, gui: &Gui, editor: &mut ProfileEditor) -> Option<FormOutcome> {
        if self.is_forgetting {
            return self.confirm_forgetting(gui, editor);
        }
        let words = &gui.words;
        let title = match self.colour {
            Some(colour) => say!(words, "profile-title", colour = words.colour(colour)),
            None => say!(words, "profile-who"),
        };
        let is_renaming = self.renamed(&editor.people).is_some();
        let done = if is_renaming { say!(words, "profile-rename") } else { say!(words, "variants-done") };
        let footer = Footer::new(FormButton::Cancel, say!(words, "cancel"))
            .with_if(editor.people.get(&self.name).is_some(), FormButton::Forget, say!(words, "profile-forget"))
            .with_if(is_renaming, FormButton::NewPlayer, say!(words, "profile-new"))
            .main(FormButton::Done, done, true);
        let tabs = [
            (ProfileTab::Face, say!(words, "seat-profile")),
            (ProfileTab::Help, say!(words, "profile-help")),
            (ProfileTab::Prizes, say!(words, "profile-prizes")),
        ];
        let mut tab = self.tab;
        let mut is_entered = false;
        let pressed = gui.tabbed_dialog(&title, (640.0, 480), &footer, (&mut tab, tabs.into()), |ui, tab| match tab {
            ProfileTab::Face => is_entered = self.name_and_face(gui, ui, &editor.people),
            ProfileTab::Help => self.help(gui, ui),
            ProfileTab::Prizes => {
                let owner = self.renamed(&editor.people).unwrap_or(self.name.trim());
                let beaten: Vec<_> = editor.statistics.beaten(owner).collect();
                pick_prizes(gui, ui, self.face, &beaten, &mut self.rest);
            }
        });
        self.tab = tab;
        match pressed.or(is_entered.then_some(FormButton::Done))? {
            FormButton::Cancel => return Some(FormOutcome::Cancelled),
            FormButton::Forget => {
                self.is_forgetting = true;
                return None;
            }
            FormButton::NewPlayer => self.opened_for = None,
            FormButton::Done => {}
        }
        Some(FormOutcome::Chosen(self.store(gui, editor)))
    }

    /// Stores the profile, if there is anything to store, and tells its name.
    pub fn store(&self, gui: &Gui, editor: &mut ProfileEditor) -> String {
        let Some(name) = self.final_name(gui, &editor.people) else { return String::new() };
        let old_name = self.renamed(&editor.people).unwrap_or(&name).to_owned();
        // Somebody new has won nothing yet.
        let is_new = editor.people.get(&old_name).is_none();
        let rest = if is_new { Profile { help: self.rest.help, ..Profile::default() } } else { self.rest.clone() };
        editor.put(&old_name, &Profile { name: name.clone(), ..rest }.with_face(self.face));
        name
    }

    /// The name that is being replaced. To type another profile's name is to choose that person, and renames nobody.
    fn renamed(&self, people: &People) -> Option<&str> {
        let is_new_name = !self.name.trim().is_empty() && people.get(&self.name).is_none();
        self.opened_for.as_deref().filter(|_| is_new_name)
    }

    /// A child who cannot write yet, or a gamepad, gets a name with the face.
    fn final_name(&self, gui: &Gui, people: &People) -> Option<String> {
        if !self.name.trim().is_empty() {
            return Some(self.name.trim().into());
        }
        let is_somebody = self.has_picked_face || (self.opened_for.is_none() && !self.rest.help.is_none());
        let name = gui.words.character(self.face);
        let mut names = [name.clone()].into_iter().chain((2..).map(|number| format!("{name} {number}")));
        if is_somebody { names.find(|name| people.get(name).is_none()) } else { None }
    }

    /// Tells whether Enter has ended the typing.
    pub fn name_and_face(&mut self, gui: &Gui, ui: &mut Ui, people: &People) -> bool {
        let words = &gui.words;
        let width = ui.available_width();
        let field = ui.field(&mut self.name, &say!(words, "profile-name"), width, Seat::MAX_NAME);
        // A dialog takes no input in its first pass, so this goes on until it has worked.
        self.focus.take_if(|_| field.has_focus());
        match self.focus {
            Some(Focus::ReplacingText) if field.enabled() => gui::focus_and_select(&field, &self.name),
            Some(Focus::AtCaret) => field.request_focus(),
            _ => {}
        }
        if field.changed() {
            self.follow_name(people);
        }
        let ink = ui.palette().muted;
        ui.painter().hline(field.rect.x_range().shrink(8.0), field.rect.bottom() - 4.0, (1.0, ink));
        ui.add_space(4.0);
        let faces = [Character::PEOPLE.as_slice(), &Character::CREATURES].concat();
        ui.grid(faces.len(), width / 7.0 - 12.0, |ui, index, side| {
            let response = self.portrait(ui, faces[index], side);
            if response.clicked() {
                self.face = faces[index];
                self.has_picked_face = true;
                self.focus = Some(Focus::AtCaret);
            }
        });
        ui.note(match (self.renamed(people), self.final_name(gui, people)) {
            (Some(old_name), _) => say!(words, "profile-renaming", name = plain(old_name, 18)),
            (None, Some(name)) if self.name.trim().is_empty() => say!(words, "profile-nameless", name = name),
            (None, _) => say!(words, "profile-about"),
        });
        gui::is_entered(&field)
    }

    /// Typing somebody's name brings up all that is theirs, and typing on, as from "Ann" to "Anna", leaves it again.
    fn follow_name(&mut self, people: &People) {
        if let Some(own) = self.put_aside.take() {
            (self.face, self.rest) = own;
        }
        if let Some(other) = people.get(&self.name).filter(|other| Some(&other.name) != self.opened_for.as_ref()) {
            self.put_aside = Some((self.face, std::mem::replace(&mut self.rest, other.clone())));
            self.face = people.face_of(&other.name).character;
        }
    }

    fn portrait(&self, ui: &mut Ui, character: Character, side: f32) -> Response {
        let (rect, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::click());
        let is_chosen = character == self.face;
        if is_chosen {
            ui.painter().circle_filled(rect.center(), side / 2.0 + 4.0, GOLD);
        }
        let mood = if is_chosen || response.hovered() { Mood::Happy } else { Mood::Calm };
        let avatar = Avatar { character, hat: self.rest.cosmetics.hat.filter(|_| is_chosen) };
        ui.paint_picture(Picture::Portrait(avatar, self.colour.filter(|_| is_chosen), mood), rect);
        ui.control(rect, response, &format!("{character:?}"), (side / 2.0) as u8)
    }

    fn help(&mut self, gui: &Gui, ui: &mut Ui) {
        let words = &gui.words;
        let help = &mut self.rest.help;
        ui.switch_setting(&say!(words, "help-more-time"), &say!(words, "help-more-time-about"), &mut help.more_time);
        ui.switch_setting(&say!(words, "help-hints"), &say!(words, "help-hints-about"), &mut help.hints);
        ui.switch_setting(&say!(words, "help-open-hand"), &say!(words, "help-open-hand-about"), &mut help.open_hand);
        ui.switch_setting(&say!(words, "help-head-start"), &say!(words, "help-head-start-about"), &mut help.head_start);
        ui.note(say!(words, "help-about"));
    }

    fn confirm_forgetting(&mut self, gui: &Gui, editor: &mut ProfileEditor) -> Option<FormOutcome> {
        let words = &gui.words;
        let title = say!(words, "profile-forget-title", name = plain(&self.name, 18));
        let footer = Footer::new(false, say!(words, "cancel")).with(true, say!(words, "profile-forget"));
        let is_sure = gui.dialog(&title, 460.0, &footer, |ui| _ = ui.label(say!(words, "profile-forget-about")))?;
        self.is_forgetting = false;
        is_sure.then(|| {
            editor.remove(&self.name);
            FormOutcome::Chosen(String::new())
        })
    }
}
