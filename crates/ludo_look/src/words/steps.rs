//! Composed cards and squares in words, made from their steps.

use ludo_rules::{Amount, CardRules, Choose, Recipe, Step, Verb, Whom};

use super::Words;
use crate::{art::emblem, say};

impl Words {
    /// What `steps` do after `choose`, a sentence for each.
    pub fn steps(&self, choose: Choose, steps: &[Step]) -> String {
        steps.iter().map(|&step| self.sentence(choose, step, false)).collect::<Vec<_>>().join(" ")
    }

    /// What is chosen, and what then happens.
    pub(super) fn recipe(&self, recipe: &Recipe) -> String {
        let steps = recipe.steps.iter().map(|&step| self.sentence(recipe.choose, step, true));
        format!("{} {}", self.choose(recipe.choose), Vec::from_iter(steps).join(" ")).trim().into()
    }

    /// What the player of a composed card chooses, if anything.
    pub fn choose(&self, choose: Choose) -> String {
        match choose {
            Choose::Mine => say!(self, "choose-mine"),
            Choose::Opponent => say!(self, "choose-opponent"),
            Choose::Theirs { within: Choose::ANYWHERE } => say!(self, "choose-theirs"),
            Choose::Theirs { within } => say!(self, "choose-theirs-near", within = within),
            Choose::Both { within: Choose::ANYWHERE } => say!(self, "choose-both"),
            Choose::Both { within } => say!(self, "choose-both-near", within = within),
            Choose::MineAndNumber { up_to } => say!(self, "choose-number", most = up_to),
            Choose::Nothing => String::new(),
        }
    }

    /// A sentence that `follows_choice` does not say again what may be chosen.
    fn sentence(&self, choose: Choose, step: Step, follows_choice: bool) -> String {
        let within = match choose {
            Choose::Theirs { within } | Choose::Both { within } => (within < Choose::ANYWHERE).then_some(within),
            _ => None,
        };
        let who = match (step.whom, within) {
            (Some(Whom::Theirs), _) if follows_choice => say!(self, "whom-theirs-chosen"),
            (Some(Whom::Theirs), Some(within)) => say!(self, "whom-theirs-near", within = within),
            (whom, _) => whom.map(|whom| self.whom(whom)).unwrap_or_default(),
        };
        let count = if let Some(Amount::Fixed(count)) = step.amount { count } else { 0 };
        let distance = match (step.amount, choose) {
            (Some(Amount::Chosen), Choose::MineAndNumber { up_to }) => format!("1–{up_to}"),
            _ => count.to_string(),
        };
        let deed = match (step.verb, within) {
            (Verb::Forward, _) => say!(self, "step-forward", who = who, distance = distance),
            (Verb::Back, _) => say!(self, "step-back", who = who, distance = distance),
            (Verb::Swap, _) if follows_choice => say!(self, "step-swap-chosen"),
            (Verb::Swap, Some(within)) => say!(self, "step-swap-near", within = within),
            (Verb::Swap, None) => say!(self, "step-swap"),
            (Verb::SendHome, _) => say!(self, "step-send-home", who = who),
            (Verb::Shield, _) => say!(self, "step-shield", who = who, count = count),
            (Verb::Stick, _) => say!(self, "step-stick", who = who, count = count),
            (Verb::BringOut, _) => say!(self, "step-bring-out"),
            (Verb::Jailbreak, _) => say!(self, "step-jailbreak"),
            (Verb::LoseTurn, _) if step.whom == Some(Whom::Me) => say!(self, "step-lose-own-turn"),
            (Verb::LoseTurn, _) => say!(self, "step-lose-turn"),
            (Verb::ThrowAgain, _) => say!(self, "step-throw-again"),
            (Verb::Draw, _) => say!(self, "step-draw", count = count),
            (Verb::Discard, _) => say!(self, "step-discard", count = count),
            (Verb::Steal, _) => say!(self, "step-steal"),
            (Verb::PassHands, _) => say!(self, "step-pass-hands"),
        };
        match step.on {
            Some((lowest, highest)) if lowest == highest => {
                say!(self, "step-on", faces = lowest.to_string(), deed = deed)
            }
            Some((lowest, highest)) => say!(self, "step-on", faces = format!("{lowest}–{highest}"), deed = deed),
            None => deed,
        }
    }

    /// Whom a step is done to, to begin a sentence with.
    pub fn whom(&self, whom: Whom) -> String {
        match whom {
            Whom::Mine => say!(self, "whom-mine"),
            Whom::Theirs => say!(self, "whom-theirs"),
            Whom::MyLeader => say!(self, "whom-my-leader"),
            Whom::TheirLeaders => say!(self, "whom-their-leaders"),
            Whom::Leaders => say!(self, "whom-leaders"),
            Whom::Me => say!(self, "plate-you"),
            Whom::Opponent => say!(self, "whom-opponent"),
        }
    }

    /// A verb in a word or two, for a list.
    pub fn verb(&self, verb: Verb) -> String {
        match verb {
            Verb::Forward => say!(self, "verb-forward"),
            Verb::Back => say!(self, "verb-back"),
            Verb::Swap => say!(self, "card-swap"),
            Verb::SendHome => say!(self, "verb-send-home"),
            Verb::Shield => say!(self, "card-shield"),
            Verb::Stick => say!(self, "verb-stick"),
            Verb::BringOut => say!(self, "verb-bring-out"),
            Verb::Jailbreak => say!(self, "card-jailbreak"),
            Verb::LoseTurn => say!(self, "verb-lose-turn"),
            Verb::ThrowAgain => say!(self, "verb-throw-again"),
            Verb::Draw => say!(self, "verb-draw"),
            Verb::Discard => say!(self, "verb-discard"),
            Verb::Steal => say!(self, "verb-steal"),
            Verb::PassHands => say!(self, "verb-pass-hands"),
        }
    }

    /// The name of a composed card that its file has given none: our own for one of our kinds, or else its id.
    pub(super) fn composed_name(&self, card: &CardRules) -> String {
        match Some(emblem(card.steps())).filter(|&kind| kind == card.id) {
            Some("swap") => say!(self, "card-swap"),
            Some("whirlwind") => say!(self, "card-whirlwind"),
            Some("shield") => say!(self, "card-shield"),
            Some("push") => say!(self, "card-push"),
            Some("quake") => say!(self, "card-quake"),
            Some("jailbreak") => say!(self, "card-jailbreak"),
            Some("nap") => say!(self, "card-nap"),
            Some("rummage") => say!(self, "card-rummage"),
            Some("tiptoe") => say!(self, "card-tiptoe"),
            Some("gamble") => say!(self, "card-gamble"),
            Some("alarm") => say!(self, "card-alarm"),
            Some("tailwind") => say!(self, "card-tailwind"),
            _ => {
                let mut letters = card.id.chars().map(|letter| if letter == '_' { ' ' } else { letter });
                letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::Language;

    #[test]
    fn every_step_has_a_sentence_of_its_own_in_every_language() {
        let with_each_whom = |&verb: &Verb| {
            let whoms = verb.spec().whom.iter().skip(1).map(move |&whom| {
                let mut step = Step::new(verb);
                step.whom = Some(whom);
                step
            });
            whoms.chain([Step::new(verb)])
        };
        let steps: Vec<_> = Verb::ALL.iter().flat_map(with_each_whom).collect();
        let said = Language::ALL
            .map(Words::new)
            .map(|words| steps.iter().map(|&step| words.steps(Choose::Nothing, &[step])).collect::<Vec<_>>());
        assert!(said.iter().flatten().all(|sentence| sentence.ends_with('.') && !sentence.contains(['{', '('])));
        assert_eq!(BTreeSet::from_iter(said.iter().flatten()).len(), Language::ALL.len() * steps.len());
    }
}
