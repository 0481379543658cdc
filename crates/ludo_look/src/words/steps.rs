//! Composed cards, squares and events in words, made from their steps.

use fluent::FluentValue;
use ludo_rules::{
    Amount, CardRules, Choose, Effect, EventRule, Known, Proposal, Recipe, RuleSet, Step, Trap, Trigger, Verb, Whom,
};

use super::Words;
use crate::{art::emblem, say};

/// How much the reader knows already of the opponent that a step is about.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Mention {
    /// Nothing, so the sentence tells what may be chosen.
    First,
    /// An earlier sentence has named them.
    Again,
    /// They have captured the player's piece.
    Capturer,
    /// They own the trap that the step lies in. The piece that it is about may be anybody's.
    InTrap,
}

impl Words {
    /// What `steps` do after `choose`, a sentence for each.
    pub fn steps(&self, choose: Choose, steps: &[Step]) -> String {
        self.sentences(Known::NOTHING, choose, steps, Mention::First)
    }

    /// The same, where an event has named those who are `known`.
    pub fn steps_knowing(&self, known: Known, choose: Choose, steps: &[Step]) -> String {
        self.sentences(known, choose, steps, Mention::First)
    }

    /// What `trap` does to whoever sets it off.
    pub fn trap_steps(&self, rules: &RuleSet, trap: Trap) -> String {
        let known = trap.verb(rules).map_or(Known::OWN_PIECE, Known::of_trap);
        self.sentences(known, Choose::Nothing, trap.steps(rules), Mention::InTrap)
    }

    /// What is done if `proposal` is accepted, and what must be chosen. A die that has fallen stands as its number.
    pub fn proposal(&self, Proposal { steps, known, choose, face }: Proposal) -> String {
        let mut steps = steps.to_vec();
        let at_once = Step::split_at_trap(&steps).0.len();
        for step in steps[..at_once].iter_mut().filter(|step| step.amount == Some(Amount::Die)) {
            step.amount = face.map(|face| Amount::Fixed(face.pips())).or(step.amount);
        }
        format!("{} {}", self.steps_knowing(known, choose, &steps), self.choose(choose)).trim_end().into()
    }

    /// The line on a composed card with this `effect`.
    pub fn composed_line(&self, effect: Effect, choose: Choose, steps: &[Step]) -> String {
        let deed = self.steps_knowing(effect.known(), choose, steps);
        if let Effect::Triggered { by } = effect { format!("{}: {deed}", self.trigger(by)) } else { deed }
    }

    /// What is chosen for a card with this `effect`, and what then happens.
    pub(super) fn recipe(&self, effect: Effect, recipe: &Recipe) -> String {
        let steps = self.sentences(effect.known(), recipe.choose, &recipe.steps, Mention::Again);
        format!("{} {steps}", self.choose(recipe.choose)).trim().into()
    }

    /// When `event` happens, and what is then done. It does not say for whom.
    pub fn event_rule(&self, event: &EventRule) -> String {
        self.composed_line(Effect::Triggered { by: event.trigger }, Choose::Nothing, &event.steps)
    }

    fn sentences(&self, known: Known, choose: Choose, steps: &[Step], mut mention: Mention) -> String {
        if mention != Mention::InTrap && known.opponent && !Known::NOTHING.with(choose).opponent {
            mention = if known.event == Some(Trigger::Captured) { Mention::Capturer } else { Mention::Again };
        }
        let known = known.with(choose);
        let mut choose = choose;
        let mut sentences = Vec::new();
        for (index, &step) in steps.iter().enumerate() {
            let mut sentence = self.deed(choose, step, mention);
            if step.verb == Verb::Claim && index + 1 < steps.len() {
                sentence = format!("{sentence} {}", say!(self, "step-for-opponents"));
            } else if step.verb == Verb::May {
                choose = Choose::of_proposal(&steps[index + 1..], known.at_step(steps, index));
                mention = if Known::NOTHING.with(choose).opponent { Mention::First } else { mention };
            }
            if let Some(amount) = step.amount.filter(|&amount| stands_as_x(step.verb, amount)) {
                sentence = format!("{sentence} X = {}.", self.amount(amount));
            }
            if let Some((lowest, highest)) = step.on {
                let faces = if lowest == highest { lowest.to_string() } else { format!("{lowest}–{highest}") };
                sentence = say!(self, "step-on", faces = faces, deed = sentence);
            }
            if let Some(condition) = step.only_if {
                sentence = format!("{}: {sentence}", self.condition(condition));
            }
            sentences.push(sentence);
            let names_opponent = step.verb == Verb::Swap || matches!(step.whom, Some(Whom::Theirs | Whom::Opponent));
            if step.verb.leaves_steps() {
                mention = Mention::InTrap;
            } else if names_opponent && mention == Mention::First {
                mention = Mention::Again;
            }
        }
        sentences.join(" ")
    }

    fn deed(&self, choose: Choose, step: Step, mention: Mention) -> String {
        let within = match choose {
            Choose::Theirs { within } | Choose::Both { within } => (within < Choose::ANYWHERE).then_some(within),
            _ => None,
        };
        let is_about_player = !step.names_pieces();
        let who = match (step.whom, mention, within) {
            (Some(Whom::Theirs), Mention::Capturer, _) => say!(self, "whom-capturer"),
            (Some(Whom::Theirs), Mention::Again, _) | (Some(Whom::Mine), Mention::InTrap, _) => {
                say!(self, "whom-theirs-chosen")
            }
            (Some(Whom::Theirs), Mention::First, Some(within)) => say!(self, "whom-theirs-near", within = within),
            (Some(Whom::Opponent), Mention::Again | Mention::Capturer, _) => say!(self, "whom-that-opponent"),
            (Some(Whom::Opponent), Mention::InTrap, _) => say!(self, "whom-owner"),
            (Some(Whom::Me), Mention::InTrap, _) => say!(self, "whom-its-player"),
            (Some(Whom::RaceLeader), ..) if !is_about_player => say!(self, "whom-race-leaders-piece"),
            (whom, ..) => whom.map(|whom| self.whom(whom)).unwrap_or_default(),
        };
        let count: FluentValue = match (step.amount, choose) {
            (Some(Amount::Fixed(count)), _) => count.into(),
            (Some(Amount::Chosen), Choose::MineAndNumber { up_to }) => format!("1–{up_to}").into(),
            _ => "X".into(),
        };
        let coins = |count: FluentValue| say!(self, "coins", count = count);
        let is_own = step.whom == Some(Whom::Me) && mention != Mention::InTrap;
        match (step.verb, within) {
            (Verb::Forward, _) => say!(self, "step-forward", who = who, distance = count),
            (Verb::Back, _) => say!(self, "step-back", who = who, distance = count),
            (Verb::Swap, _) if matches!(mention, Mention::Again | Mention::Capturer) => say!(self, "step-swap-chosen"),
            (Verb::Swap, Some(within)) => say!(self, "step-swap-near", within = within),
            (Verb::Swap, None) => say!(self, "step-swap"),
            (Verb::SendHome, _) => say!(self, "step-send-home", who = who),
            (Verb::Shield, _) => say!(self, "step-shield", who = who, count = count),
            (Verb::Stick, _) => say!(self, "step-stick", who = who, count = count),
            (Verb::BringOut, _) => say!(self, "step-bring-out"),
            (Verb::Jailbreak, _) => say!(self, "step-jailbreak"),
            (Verb::LoseTurn, _) if is_own => say!(self, "step-lose-own-turn"),
            (Verb::LoseTurn, _) => say!(self, "step-lose-turn", who = who),
            (Verb::ThrowAgain, _) => say!(self, "step-throw-again"),
            (Verb::Draw, _) => say!(self, "step-draw", count = count),
            (Verb::Discard, _) => say!(self, "step-discard", count = count),
            (Verb::Steal, _) => say!(self, "step-steal", who = who),
            (Verb::PassHands, _) => say!(self, "step-pass-hands"),
            (Verb::Gain, _) => say!(self, "step-gain", coins = coins(count)),
            (Verb::Lose, _) if is_own => say!(self, "step-lose-own", coins = coins(count)),
            (Verb::Lose, _) => say!(self, "step-lose", who = who, coins = coins(count)),
            (Verb::Pay, _) => say!(self, "step-pay", coins = coins(count)),
            (Verb::Leave, _) => say!(self, "step-leave", who = who),
            (Verb::Ambush, _) => {
                format!("{} {}", say!(self, "step-ambush", who = who), say!(self, "step-for-opponents"))
            }
            (Verb::Claim, _) => say!(self, "step-claim", who = who),
            (Verb::Finish, _) => say!(self, "step-finish", who = who),
            (Verb::Revive, _) => say!(self, "step-revive", distance = count),
            (Verb::Boost, _) if is_own => say!(self, "step-boost-own", distance = count),
            (Verb::Boost, _) => say!(self, "step-boost", who = who, distance = count),
            (Verb::Slow, _) if is_own => say!(self, "step-slow-own", distance = count),
            (Verb::Slow, _) => say!(self, "step-slow", who = who, distance = count),
            (Verb::TurnDie, _) if step.amount == Some(Amount::Die) => say!(self, "step-reroll"),
            (Verb::TurnDie, _) => say!(self, "step-turn-die", face = count),
            (Verb::Give, _) => say!(self, "step-give", who = who, coins = coins(count)),
            (Verb::Monster, _) => say!(self, "step-monster", distance = count),
            (Verb::MonsterBack, _) => say!(self, "step-monster-back", distance = count),
            (Verb::Else, _) => say!(self, "step-else"),
            (Verb::Then, _) => say!(self, "step-then"),
            (Verb::May, _) => say!(self, "step-may"),
            (Verb::Stop, _) => say!(self, "step-stop"),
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
            Some("banana") => say!(self, "card-banana"),
            Some("shell") => say!(self, "card-shell"),
            Some("pickpocket") => say!(self, "card-pickpocket"),
            _ if card.id == "revenge" && card.effect == (Effect::Triggered { by: Trigger::Captured }) => {
                say!(self, "card-revenge")
            }
            _ => {
                let mut letters = card.id.chars().map(|letter| if letter == '_' { ' ' } else { letter });
                letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
            }
        }
    }
}

/// Whether the sentence for `verb` has an X in place of its number, which must then be explained.
fn stands_as_x(verb: Verb, amount: Amount) -> bool {
    !matches!((verb, amount), (_, Amount::Fixed(_) | Amount::Chosen) | (Verb::TurnDie, Amount::Die))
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
        assert!(said.iter().flatten().all(|sentence| sentence.ends_with(['.', ':']) && !sentence.contains(['{', '('])));
        assert_eq!(BTreeSet::from_iter(said.iter().flatten()).len(), Language::ALL.len() * steps.len());
    }

    #[test]
    fn one_victim_is_named_once() {
        let line = |card: &str| {
            let rules = ludo_rules::RuleSet::parse(&format!(r#"(cards: {{"it": (copies: 12, {card})}})"#)).unwrap();
            Words::new(Language::English).card_line(&rules.rules().cards[0])
        };
        assert_eq!(
            line("steps: [Back(Theirs, 3), Stick(Theirs, 1), LoseTurn(Opponent)]"),
            "An opponent’s piece goes 3 back. That piece is stuck for 1 turn. That opponent loses a turn."
        );
        assert_eq!(
            line("steps: [Leave(Mine, [Back(Mine, Die), LoseTurn(Me)])]"),
            "Your piece drops a trap. For whoever lands on it: That piece goes X back. X = a roll of the die. \
             Its player loses a turn."
        );
        assert_eq!(
            line("when: Captured, steps: [SendHome(Theirs)]"),
            "When your piece is captured: The piece that captured goes home."
        );
    }
}
