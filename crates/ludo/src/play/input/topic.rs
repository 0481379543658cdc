//! What the table is waiting for from its humans.

use bevy::{ecs::system::SystemParam, prelude::*};
use ludo_rules::{Action, Colour, Direction, Effect, Phase};

use crate::{
    kit::settings::Settings,
    play::{
        answers::{AnswerWindow, Asked, Length, Peek},
        dice::awaits_real_die,
        referee::{Secrecy, Sitting},
        stage::Stage,
    },
};

/// What the humans are asked.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Topic {
    /// Nothing: a computer, chance or the stage is at work, or the game is over.
    #[default]
    Nothing,
    /// A decision on one's own turn.
    Turn(Colour),
    /// What one's real die shows.
    RealDie(Colour),
    /// Whether to answer.
    Answer(Asked),
    /// Nothing, but anybody may buzz.
    Window(Length),
    /// The others must look away.
    LookAway(Colour),
    /// A look at one's cards, with nothing to decide.
    Looking(Colour),
}

impl Topic {
    /// The one human who is waited for, if there is one.
    pub fn asked(self) -> Option<Colour> {
        match self {
            Self::Turn(colour) | Self::RealDie(colour) | Self::LookAway(colour) | Self::Looking(colour) => Some(colour),
            Self::Answer(asked) => Some(asked.colour),
            Self::Window(_) | Self::Nothing => None,
        }
    }
}

/// All that the topic depends on.
#[derive(SystemParam)]
pub struct Situation<'w> {
    pub sitting: Res<'w, Sitting>,
    pub settings: Res<'w, Settings>,
    stage: Res<'w, Stage>,
    window: Res<'w, AnswerWindow>,
    peek: Res<'w, Peek>,
}

impl Situation<'_> {
    pub fn topic(&self) -> Topic {
        let decider = self.human_to_decide().filter(|_| self.automatic().is_none());
        let asked = self.window.asked().filter(|asked| asked.buzzed || self.stage.is_idle());
        match (self.peek.looker(), self.peek.showing()) {
            (Some(colour), None) => Topic::LookAway(colour),
            (_, Some(colour)) if decider != Some(colour) => Topic::Looking(colour),
            _ if self.stage.is_idle() && awaits_real_die(&self.sitting, &self.settings) => {
                Topic::RealDie(self.sitting.table().turn())
            }
            _ => decider
                .map(Topic::Turn)
                .or(asked.map(Topic::Answer))
                .or(self.window.length().filter(|&length| length != Length::None).map(Topic::Window))
                .unwrap_or_default(),
        }
    }

    /// Whose cards lie face up at the bottom of the screen.
    pub fn hand_on_show(&self) -> Option<Colour> {
        match self.sitting.secrecy() {
            Secrecy::Solo(human) => Some(human),
            Secrecy::Open => Some(self.window.asked().map_or(self.sitting.table().turn(), |asked| asked.colour)),
            Secrecy::Shared => self.peek.showing(),
        }
    }

    fn human_to_decide(&self) -> Option<Colour> {
        self.sitting.player_to_decide().filter(|&colour| self.stage.is_idle() && self.sitting.is_human(colour))
    }

    /// The choice that the table makes for a human, because everybody can see that it is the only one.
    pub fn automatic(&self) -> Option<(Colour, Action)> {
        // What was just taken back is asked, or undo could never get past it.
        let colour = self.human_to_decide().filter(|_| !self.sitting.is_undone())?;
        let (rules, view) = (self.sitting.rules(), self.sitting.view(colour));
        let actions = self.sitting.actions(colour);
        let mut plain = actions.iter().copied().filter(|action| !matches!(action, Action::Play(_) | Action::Trade(_)));
        let only = plain.next().filter(|_| plain.next().is_none())?;
        let has_other_options = if self.sitting.shows_hand(colour) {
            // An ace on one's own pass only throws the ace away, unless it is a third 6.
            let is_pointless = |action| {
                matches!(action, Action::Play(play) if rules.effect(play.card) == Effect::ExtremeNope)
                    && only == Action::Pass
                    && !view.table().is_third_six(rules)
            };
            actions.into_iter().any(|action| action != only && !is_pointless(action))
        } else {
            let might_trade = view.table().phase() == Phase::BeforeThrow && view.hand_size(colour) > 1;
            might_trade || self.sitting.screen_view(colour).might_play(rules, colour)
        };
        let is_wanted = match only {
            _ if self.sitting.is_lesson() => self.sitting.scripted() != Some(only),
            Action::Roll(Direction::Forward) => self.settings.auto_roll || self.settings.real_dice,
            Action::Move(_) => self.settings.auto_move,
            _ => true,
        };
        (is_wanted && !has_other_options).then_some((colour, only))
    }
}
