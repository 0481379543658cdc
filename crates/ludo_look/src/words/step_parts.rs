//! The parts of a step in words: moments, conditions, numbers, choices, whom and verbs.

use ludo_rules::{Amount, Choose, Condition, Trigger, Verb, Whom};

use super::Words;
use crate::say;

impl Words {
    /// A moment, to begin a sentence with.
    pub fn trigger(&self, trigger: Trigger) -> String {
        match trigger {
            Trigger::Round(every) => say!(self, "trigger-round", count = every),
            Trigger::TurnStart => say!(self, "trigger-turn-start"),
            Trigger::Face(face) => say!(self, "trigger-face", face = face.pips()),
            Trigger::Move => say!(self, "trigger-move"),
            Trigger::Enter => say!(self, "trigger-enter"),
            Trigger::Capture => say!(self, "trigger-capture"),
            Trigger::Captured => say!(self, "trigger-captured"),
            Trigger::Goal => say!(self, "trigger-goal"),
            Trigger::Roll => say!(self, "trigger-roll"),
            Trigger::NoMove => say!(self, "trigger-no-move"),
            Trigger::Overtake => say!(self, "trigger-overtake"),
            Trigger::Caught => say!(self, "trigger-caught"),
        }
    }

    /// A condition, to begin a sentence with.
    pub fn condition(&self, condition: Condition) -> String {
        match condition {
            Condition::Has(count) => say!(self, "condition-has", count = count),
            Condition::Leading => say!(self, "condition-leading"),
            Condition::Last => say!(self, "condition-last"),
            Condition::Safe => say!(self, "condition-safe"),
            Condition::Unsafe => say!(self, "condition-unsafe"),
            Condition::Follows => say!(self, "condition-follows"),
            Condition::Near(within) => say!(self, "condition-near", within = within),
            Condition::At(number) => say!(self, "condition-at", square = format!("T{number}")),
            Condition::Stacked => say!(self, "condition-stacked"),
            Condition::Against(_) => say!(
                self,
                "condition-against",
                colour = condition.colour().map(|it| self.colour(it)).unwrap_or_default()
            ),
            Condition::Unclaimed => say!(self, "condition-unclaimed"),
            Condition::OpponentLeads => say!(self, "condition-opponent-leads"),
            Condition::Arrived(count) => say!(self, "condition-arrived", count = count),
            Condition::Rolled(face) => say!(self, "condition-rolled", face = face),
            Condition::FromRound(number) => say!(self, "condition-from-round", number = number),
        }
    }

    /// Where a step's number comes from, in a few words.
    pub fn amount(&self, amount: Amount) -> String {
        match amount {
            Amount::Fixed(number) => number.to_string(),
            Amount::Chosen => say!(self, "amount-chosen"),
            Amount::Die => say!(self, "amount-die"),
            Amount::MyCoins => say!(self, "amount-my-coins"),
            Amount::TheirCoins => say!(self, "amount-their-coins"),
            Amount::MySafePieces => say!(self, "amount-my-safe-pieces"),
            Amount::MyPiecesAtHome => say!(self, "amount-my-pieces-at-home"),
            Amount::MyClaims => say!(self, "amount-my-claims"),
            Amount::Rolled => say!(self, "amount-rolled"),
        }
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

    /// So many coins, as in "3 coins".
    pub fn coins(&self, count: u8) -> String {
        say!(self, "coins", count = count)
    }

    /// Whom a step is done to, to begin a sentence with.
    pub fn whom(&self, whom: Whom) -> String {
        match whom {
            Whom::Mine => say!(self, "whom-mine"),
            Whom::Theirs => say!(self, "whom-theirs"),
            Whom::MyLeader => say!(self, "whom-my-leader"),
            Whom::TheirLeaders => say!(self, "whom-their-leaders"),
            Whom::Leaders => say!(self, "whom-leaders"),
            Whom::RaceLeader => say!(self, "whom-race-leader"),
            Whom::MyPieces => say!(self, "whom-my-pieces"),
            Whom::TheirPieces => say!(self, "whom-their-pieces"),
            Whom::AllPieces => say!(self, "whom-all-pieces"),
            Whom::Me => say!(self, "plate-you"),
            Whom::Opponent => say!(self, "whom-opponent"),
            Whom::Opponents => say!(self, "whom-opponents"),
            Whom::MyLast => say!(self, "whom-my-last"),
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
            Verb::Gain => say!(self, "verb-gain"),
            Verb::Lose => say!(self, "verb-lose"),
            Verb::Pay => say!(self, "verb-pay"),
            Verb::Leave => say!(self, "verb-leave"),
            Verb::Ambush => say!(self, "verb-ambush"),
            Verb::Claim => say!(self, "verb-claim"),
            Verb::Finish => say!(self, "verb-finish"),
            Verb::Revive => say!(self, "verb-revive"),
            Verb::Boost => say!(self, "verb-boost"),
            Verb::Slow => say!(self, "verb-slow"),
            Verb::TurnDie => say!(self, "verb-turn-die"),
            Verb::Give => say!(self, "verb-give"),
            Verb::Monster => say!(self, "verb-monster"),
            Verb::MonsterBack => say!(self, "verb-monster-back"),
            Verb::Else => say!(self, "verb-else"),
            Verb::Then => say!(self, "verb-then"),
            Verb::May => say!(self, "verb-may"),
            Verb::Stop => say!(self, "verb-stop"),
        }
    }
}
