//! Every sound of the game, as a recipe for the synthesiser.

use rodio::buffer::SamplesBuffer;

use super::synth::{Clip, bloop, chime, knock, marimba, puff, whistle, whoosh};

// One pentatonic scale, so that sounds which overlap still agree. Only bad news leaves it.
const G3: f32 = 196.0;
const A3: f32 = 220.0;
const C4: f32 = 261.63;
const D4: f32 = 293.66;
const E4: f32 = 329.63;
const G4: f32 = 392.0;
const A4: f32 = 440.0;
const C5: f32 = 523.25;
const D5: f32 = 587.33;
const E5: f32 = 659.26;
const G5: f32 = 783.99;
const C6: f32 = 1046.5;
/// Multiplies a pitch to lower it by a semitone.
const FLAT: f32 = 0.943_874;

/// Something that can be heard at the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sound {
    /// The die rattles over the table, for about half a second.
    DieTumble,
    /// The die comes to rest.
    DieLand,
    /// A piece steps on one square.
    Hop,
    /// A piece leaves home for its start square.
    Enter,
    /// A piece knocks another out.
    Capture,
    /// A captured piece sails home.
    FlyHome,
    /// A piece reaches the goal.
    Goal,
    /// A piece leaps over squares.
    Jump,
    /// A roll cannot be used.
    Lost,
    /// A human is to decide.
    YourTurn,
    /// A button is pressed.
    Click,
    /// What was pointed at cannot be chosen.
    Refuse,
    /// The game is won: a fanfare of about two seconds.
    Win,
    /// A card slides off the deck.
    CardDeal,
    /// A card is slapped on the table.
    CardPlay,
    /// The discard pile becomes the deck.
    Shuffle,
    /// A card is cancelled.
    Nope,
    /// Something is cancelled, and nothing can answer.
    ExtremeNope,
    /// A throw is sped up.
    Boost,
    /// The bomb goes off.
    Bomb,
    /// The prison's bars drop.
    Bars,
    /// The thief takes a card.
    Steal,
    /// The suction cup sticks.
    Cup,
    /// A piece is shouldered out of its lane.
    Shove,
    /// The rocket flies.
    Rocket,
    /// Two queens cost a player the whole hand.
    Queens,
    /// A third six in a row is punished.
    ThirdSix,
    /// A player presses their buzzer.
    Buzz,
    /// The bomb drops, and its fuse burns.
    Fuse,
    /// The police are coming.
    Siren,
    /// The way of a Crossover lights up.
    Shimmer,
    /// A guest laughs.
    Laugh,
    /// A guest groans.
    Groan,
    /// A guest claps.
    Applause,
}

impl Sound {
    /// Every sound, in the order of declaration.
    #[rustfmt::skip]
    #[cfg(test)]
    pub const ALL: [Self; 34] = [
        Self::DieTumble, Self::DieLand, Self::Hop, Self::Enter, Self::Capture, Self::FlyHome, Self::Goal,
        Self::Jump, Self::Lost, Self::YourTurn, Self::Click, Self::Refuse, Self::Win, Self::CardDeal,
        Self::CardPlay, Self::Shuffle, Self::Nope, Self::ExtremeNope, Self::Boost, Self::Bomb, Self::Bars,
        Self::Steal, Self::Cup, Self::Shove, Self::Rocket, Self::Queens, Self::ThirdSix, Self::Buzz,
        Self::Fuse, Self::Siren, Self::Shimmer, Self::Laugh, Self::Groan, Self::Applause,
    ];

    /// Synthesises the sound, the same every time.
    pub fn samples(self) -> SamplesBuffer {
        self.clip().at_level(self.level()).into_buffer()
    }

    /// Loudness in decibels of full scale: the more often a sound is heard, the softer it is.
    fn level(self) -> f32 {
        use Sound::*;
        match self {
            Click | CardDeal => -31.0,
            Hop | DieTumble | Shuffle => -28.0,
            DieLand | CardPlay | FlyHome | Lost | Refuse | YourTurn | Fuse | Siren | Laugh | Groan | Applause => -25.0,
            Enter | Jump | Boost | Steal | Cup | Buzz | Shimmer => -22.0,
            Capture | Goal | Nope | Bars | Shove | Rocket | Queens | ThirdSix => -20.0,
            Win | ExtremeNope => -18.0,
            Bomb => -16.0,
        }
    }

    fn clip(self) -> Clip {
        match self {
            Self::DieTumble => tumble(),
            Self::DieLand => knock(620.0, 0.07).with(0.0, 0.7, knock(240.0, 0.13)).with(0.05, 0.25, knock(760.0, 0.05)),
            Self::Hop => knock(C5, 0.06).with(0.0, 0.6, bloop(E4, G4, 0.085)),
            Self::Enter => run(marimba, &[G4, C5, E5], 0.06, 0.4).with(0.0, 0.6, bloop(G3, G4, 0.12)),
            Self::Capture => thump(E4, 0.3).with(0.0, 0.9, knock(G5, 0.09)).with(0.07, 0.4, knock(D5, 0.1)),
            Self::FlyHome => whistle(G5, C4, 0.45).with(0.0, 0.7, whoosh(1500.0, 400.0, 0.45)),
            Self::Goal => run(marimba, &[C5, E5, G5, C6], 0.075, 0.55).with(0.225, 0.3, chime(C6, 0.9)),
            Self::Jump => whistle(C4, G5, 0.2).with(0.0, 0.6, knock(E4, 0.07)).with(0.14, 0.6, marimba(G5, 0.25)),
            Self::Lost => run(marimba, &[E4, C4], 0.13, 0.35),
            Self::YourTurn => run(marimba, &[G4, C5], 0.11, 0.55),
            Self::Click => knock(900.0, 0.04),
            Self::Refuse => run(knock, &[A3, G3], 0.09, 0.12),
            Self::Win => fanfare(),
            Self::CardDeal => whoosh(1300.0, 2800.0, 0.11).with(0.08, 0.9, puff(1700.0, 0.04)),
            Self::CardPlay => {
                whoosh(2400.0, 1200.0, 0.08).with(0.055, 3.5, puff(1500.0, 0.06)).with(0.055, 1.0, knock(G3, 0.1))
            }
            Self::Shuffle => riffle(),
            Self::Nope => run(marimba, &[G4, D4 * FLAT], 0.11, 0.3).with(0.11, 0.7, thump(G3, 0.18)),
            Self::ExtremeNope => run(thump, &[C4, A3, G3], 0.11, 0.3)
                .with(0.0, 0.9, run(marimba, &[C5, G4 * FLAT, C4], 0.11, 0.5))
                .with(0.22, 0.6, chime(G3 * FLAT, 0.9)),
            Self::Boost => {
                run(marimba, &[C4, E4, G4, C5, E5, G5, C6], 0.04, 0.2).with(0.0, 1.0, whoosh(500.0, 3000.0, 0.45))
            }
            Self::Bomb => bloop(170.0, 50.0, 0.8)
                .with(0.0, 1.4, puff(1100.0, 0.3))
                .with(0.0, 2.4, puff(260.0, 1.2))
                .with(0.28, 0.07, run(knock, &[700.0, 480.0, 820.0, 560.0], 0.09, 0.06)),
            Self::Bars => run(chime, &[930.0, 870.0, 810.0, 760.0], 0.04, 0.07)
                .with(0.17, 1.6, thump(G3, 0.25))
                .with(0.17, 1.4, chime(E4 * FLAT, 0.7))
                .with(0.17, 0.9, chime(A4, 0.5)),
            Self::Steal => run(marimba, &[A3, C4, E4 * FLAT, E4], 0.085, 0.13)
                .with(0.3, 0.9, whoosh(900.0, 3000.0, 0.16))
                .with(0.41, 0.5, marimba(E5, 0.2)),
            Self::Cup => whoosh(1300.0, 350.0, 0.1).with(0.07, 2.2, bloop(220.0, 720.0, 0.2)),
            Self::Shove => thump(D4, 0.2).with(0.03, 0.7, whoosh(900.0, 450.0, 0.25)).with(0.22, 0.3, knock(G4, 0.08)),
            Self::Rocket => {
                whoosh(250.0, 2200.0, 0.95).with(0.0, 0.6, thump(G3, 0.25)).with(0.05, 0.2, whistle(A3, C6, 0.85))
            }
            Self::Queens => {
                run(chime, &[E5, E5 * FLAT, D5, D5 * FLAT], 0.13, 0.55).with(0.39, 1.0, marimba(G4 * FLAT, 0.6))
            }
            Self::ThirdSix => run(marimba, &[G4, G4 * FLAT, E4], 0.16, 0.4).with(0.36, 0.45, whistle(E4, A3, 0.5)),
            Self::Buzz => run(marimba, &[A4, D5, A4, D5, A4, D5], 0.035, 0.16),
            Self::Fuse => whistle(C6, G4, 0.3).with(0.12, 1.6, whoosh(4200.0, 5600.0, 0.6)),
            Self::Siren => run(|pitch, length| whistle(pitch, pitch, length), &[G5, D5, G5, D5], 0.17, 0.24),
            Self::Laugh => run(|pitch, length| bloop(pitch * 1.2, pitch, length), &[E5, E5, D5, D5, C5], 0.12, 0.1),
            Self::Groan => whistle(E4, G3, 0.8),
            Self::Applause => {
                let claps: Vec<f32> = (0..14_u8).map(|clap| 1500.0 + 350.0 * (f32::from(clap) * 2.4).sin()).collect();
                run(puff, &claps, 0.07, 0.06).with(0.03, 0.7, run(puff, &claps[3..], 0.083, 0.05))
            }
            Self::Shimmer => {
                run(chime, &[G4, A4, C5, D5, E5, G5, C6], 0.05, 0.7).with(0.0, 0.5, whoosh(2000.0, 5000.0, 0.8))
            }
        }
    }
}

/// Notes one after another, `gap` apart, each ringing for `length`.
fn run(instrument: fn(f32, f32) -> Clip, pitches: &[f32], gap: f32, length: f32) -> Clip {
    let notes = pitches.iter().enumerate();
    notes.fold(Clip::default(), |clip, (index, &pitch)| clip.with(index as f32 * gap, 1.0, instrument(pitch, length)))
}

/// A knock with weight behind it.
fn thump(pitch: f32, length: f32) -> Clip {
    knock(pitch, length * 0.7).with(0.0, 0.6, bloop(pitch, pitch * 0.55, length))
}

/// Uneven bounces, each on another edge of the die and each answered by the table.
fn tumble() -> Clip {
    let bounces = [
        (0.0, 1.0, 820.0),
        (0.062, 0.6, 1040.0),
        (0.141, 0.9, 730.0),
        (0.188, 0.5, 960.0),
        (0.262, 0.75, 790.0),
        (0.317, 0.45, 1090.0),
        (0.361, 0.6, 700.0),
        (0.409, 0.4, 900.0),
        (0.442, 0.35, 770.0),
    ];
    bounces.into_iter().fold(whoosh(450.0, 300.0, 0.5), |rumble, (start, gain, pitch)| {
        rumble.with(start, 9.0 * gain, knock(pitch, 0.045).with(0.0, 0.45, knock(pitch / 3.0, 0.06)))
    })
}

/// Cards running off the thumbs, and the deck tapped square.
fn riffle() -> Clip {
    let flicks: Vec<f32> = (0..20).map(|card| 1900.0 + 30.0 * card as f32 + 200.0 * (card as f32).sin()).collect();
    run(puff, &flicks, 0.023, 0.04).faded(0.1, 0.08).with(0.54, 0.15, run(knock, &[E4, D4], 0.1, 0.07))
}

/// A run up to a rolled chord.
fn fanfare() -> Clip {
    run(marimba, &[G4, C5, E5, G5], 0.12, 0.5)
        .with(0.0, 0.7, marimba(C4, 0.8))
        .with(0.6, 0.9, run(marimba, &[D5, G5], 0.12, 0.4))
        .with(0.6, 0.7, marimba(G3, 0.5))
        .with(0.84, 0.75, run(marimba, &[C4, G4, E5, C6], 0.015, 1.2))
        .with(0.96, 0.22, run(chime, &[G5, C6, 2.0 * E5, 2.0 * G5], 0.08, 0.9))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The samples, from -1 to 1, and the length in seconds.
    fn listen(sound: Sound) -> (Vec<f32>, f32) {
        let samples = sound.samples();
        let seconds = rodio::Source::total_duration(&samples).unwrap().as_secs_f32();
        (samples.collect(), seconds)
    }

    fn peak(samples: &[f32]) -> f32 {
        samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    #[test]
    fn every_sound_is_audible_unclipped_and_silent_at_both_ends() {
        for sound in Sound::ALL {
            let (samples, _) = listen(sound);
            assert!(peak(&samples) > 0.05, "{sound:?} is too soft");
            assert!(peak(&samples) < 0.6, "{sound:?} leaves no room for another sound");
            assert!(peak(&samples[..3]) < 0.002, "{sound:?} starts with a click");
            assert!(peak(&samples[samples.len() - 40..]) < 0.002, "{sound:?} is cut off");
        }
    }

    #[test]
    fn sounds_fit_their_animations() {
        for (sound, length) in [(Sound::Hop, 0.03..0.1), (Sound::DieTumble, 0.45..0.55), (Sound::Win, 1.8..2.2)] {
            let (_, seconds) = listen(sound);
            assert!(length.contains(&seconds), "{sound:?} lasts {seconds} s");
        }
    }

    #[test]
    fn a_noisy_sound_is_the_same_every_time() {
        assert!(Sound::Shuffle.samples().eq(Sound::Shuffle.samples()));
    }

    #[test]
    fn all_lists_the_sounds_in_order() {
        assert!(Sound::ALL.into_iter().enumerate().all(|(index, sound)| sound as usize == index));
    }
}
