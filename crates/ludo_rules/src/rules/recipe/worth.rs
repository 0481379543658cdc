//! Roughly what steps are worth, for computers that have not tried them.

use super::{Amount, Step, Verb, Whom};

impl Step {
    /// What a coin is worth where it only buys things, in squares that one piece moves.
    pub const COIN: f32 = 2.0;

    /// The chance that it is done.
    pub fn odds(self) -> f32 {
        let faces = self.on.map_or(6, |(lowest, highest)| (highest.pips() + 1).saturating_sub(lowest.pips()));
        f32::from(faces) / 6.0 * if self.only_if.is_some() { 0.5 } else { 1.0 }
    }

    /// Roughly what it gains, in squares that one piece moves, if it is aimed well.
    pub fn worth(self) -> f32 {
        let number = if let Some(Amount::Fixed(number)) = self.amount { f32::from(number) } else { 3.0 };
        // What is good for a piece is bad if it is an opponent's, and matters little if it is done to all.
        let side = match self.whom {
            Some(Whom::Theirs | Whom::Opponent | Whom::RaceLeader) => -0.6,
            Some(Whom::TheirLeaders | Whom::Opponents) => -1.0,
            Some(Whom::TheirPieces) => -2.0,
            Some(Whom::MyPieces) => 2.0,
            Some(Whom::Leaders | Whom::AllPieces) => 0.0,
            _ => 1.0,
        };
        let gain = match self.verb {
            Verb::Forward | Verb::Boost => number,
            Verb::Back | Verb::Slow => -number,
            Verb::SendHome if side > 0.0 => -12.0,
            Verb::SendHome => -30.0,
            Verb::Swap => 22.0,
            Verb::Finish | Verb::Revive => 30.0,
            Verb::BringOut => 10.0,
            Verb::Shield => 1.5 * number,
            Verb::Stick => -number,
            Verb::LoseTurn => -5.0,
            Verb::Steal => -11.0,
            Verb::ThrowAgain => 6.0,
            Verb::Draw => 5.0 * number,
            Verb::Discard => -3.0 * number,
            Verb::Jailbreak | Verb::PassHands | Verb::TurnDie | Verb::Monster | Verb::MonsterBack => 3.0,
            Verb::Gain => Self::COIN * number,
            Verb::Lose | Verb::Pay => -Self::COIN * number,
            Verb::Give => return -self.odds() * Self::COIN * number,
            Verb::Leave | Verb::Ambush | Verb::Claim => return self.odds(),
            Verb::May | Verb::Then | Verb::Else | Verb::Stop => 0.0,
        };
        self.odds() * side * gain
    }
}
