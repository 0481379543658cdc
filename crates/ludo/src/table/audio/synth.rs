//! Small instruments, and a clip to arrange them in. Times are in seconds and pitches in hertz.

use std::f32::consts::{PI, TAU};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use rodio::{ChannelCount, SampleRate, buffer::SamplesBuffer};

/// Samples a second.
const SAMPLE_RATE: SampleRate = SampleRate::new(44_100).unwrap();
const RATE: f32 = SAMPLE_RATE.get() as f32;

/// A stretch of mono sound.
#[derive(Default)]
pub struct Clip(Vec<f32>);

impl Clip {
    /// Samples `wave`, which is called with each moment in order. The ends are eased, so no clip clicks.
    fn sample(length: f32, mut wave: impl FnMut(f32) -> f32) -> Self {
        Self((0..samples(length)).map(|index| wave(index as f32 / RATE)).collect()).faded(0.001, 0.005)
    }

    /// Mixes in `other`, from `start` on.
    pub fn with(mut self, start: f32, gain: f32, other: Self) -> Self {
        let start = samples(start);
        self.0.resize(self.0.len().max(start + other.0.len()), 0.0);
        for (sum, sample) in self.0[start..].iter_mut().zip(other.0) {
            *sum += gain * sample;
        }
        self
    }

    /// Eases in from silence over `rise`, and out to silence over `fall`.
    pub fn faded(mut self, rise: f32, fall: f32) -> Self {
        fn ease<'a>(edge: impl Iterator<Item = &'a mut f32>, count: usize) {
            for (index, sample) in edge.take(count).enumerate() {
                *sample *= (1.0 - (PI * index as f32 / count as f32).cos()) / 2.0;
            }
        }
        ease(self.0.iter_mut(), samples(rise));
        ease(self.0.iter_mut().rev(), samples(fall));
        self
    }

    /// Scales the clip so that its loudest twentieth of a second has this RMS level, in decibels of full scale.
    /// That follows the ear better than the peak does, which makes a knock seem far softer than a note.
    pub fn at_level(self, decibels: f32) -> Self {
        let window = samples(0.05);
        let mut energy = 0.0;
        let mut most = f32::MIN_POSITIVE;
        for (index, sample) in self.0.iter().enumerate() {
            energy += sample * sample - index.checked_sub(window).map_or(0.0, |old| self.0[old] * self.0[old]);
            most = most.max(energy);
        }
        Self::default().with(0.0, 10f32.powf(decibels / 20.0) / (most / window as f32).sqrt(), self)
    }

    pub fn into_buffer(self) -> SamplesBuffer {
        SamplesBuffer::new(ChannelCount::MIN, SAMPLE_RATE, self.0)
    }
}

/// Wood on wood: a few modes that are out of tune with each other, and the rasp of the contact.
pub fn knock(pitch: f32, length: f32) -> Clip {
    let modes = [(1.0, 1.0, 1.0), (1.58, 0.55, 0.7), (2.31, 0.4, 0.5), (3.47, 0.22, 0.35), (5.1, 0.1, 0.2)];
    struck(pitch, length, &modes).with(0.0, 0.5, puff(pitch * 2.5, 0.015))
}

/// A wooden bar under a soft mallet. Its overtones are tuned to 4 and 10 times the pitch, and die first.
pub fn marimba(pitch: f32, length: f32) -> Clip {
    let modes = [(1.0, 1.0, 1.0), (2.0, 0.08, 0.6), (4.0, 0.25, 0.3), (10.0, 0.04, 0.1)];
    struck(pitch, length, &modes).with(0.0, 0.12, puff(pitch * 2.0, 0.02)).faded(0.002, 0.0)
}

/// A metal rod. Two modes lie close together, and their beating makes it shimmer.
pub fn chime(pitch: f32, length: f32) -> Clip {
    struck(pitch, length, &[(1.0, 1.0, 1.0), (1.006, 0.4, 0.9), (2.76, 0.35, 0.6), (5.4, 0.1, 0.3)])
}

/// A round tone that bends from one pitch to another as it dies: a drum when low, a bubble when high.
pub fn bloop(from: f32, to: f32, length: f32) -> Clip {
    tone(length, |part| between(from, to, 1.0 - decay(part)), decay)
}

/// A slide whistle, swelling and fading on its way from one pitch to another.
pub fn whistle(from: f32, to: f32, length: f32) -> Clip {
    let vibrato = |part: f32| 1.0 + 0.012 * (TAU * 9.0 * part * length).sin();
    tone(length, |part| between(from, to, part) * vibrato(part), swell)
}

/// A burst of noise around a pitch: a card's snap when short and high, a rumble when long and low.
pub fn puff(pitch: f32, length: f32) -> Clip {
    noise(pitch, pitch * 0.6, length, decay)
}

/// Rushing air, swelling and fading on its way from one pitch to another.
pub fn whoosh(from: f32, to: f32, length: f32) -> Clip {
    noise(from, to, length, swell)
}

/// Something struck. Each mode is a multiple of the pitch, a gain, and the part of the length that it rings for.
fn struck(pitch: f32, length: f32, modes: &[(f32, f32, f32)]) -> Clip {
    modes.iter().fold(Clip::default(), |clip, &(multiple, gain, part)| {
        let pitch = pitch * multiple;
        let length = length * part;
        clip.with(0.0, gain, Clip::sample(length, |time| (TAU * pitch * time).sin() * decay(time / length)))
    })
}

/// A sine with two faint overtones, which let small speakers suggest a low pitch that they cannot play.
fn tone(length: f32, pitch: impl Fn(f32) -> f32, envelope: fn(f32) -> f32) -> Clip {
    let mut phase = 0.0;
    Clip::sample(length, |time| {
        phase = (phase + TAU * pitch(time / length) / RATE) % TAU;
        (phase.sin() + 0.2 * (2.0 * phase).sin() + 0.08 * (3.0 * phase).sin()) * envelope(time / length)
    })
}

/// White noise through a moving band-pass (a state-variable filter), then a low-pass that takes off the hiss.
fn noise(from: f32, to: f32, length: f32, envelope: fn(f32) -> f32) -> Clip {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(from.to_bits().into());
    let mut low = 0.0;
    let mut band = 0.0;
    let mut soft = 0.0;
    Clip::sample(length, |time| {
        // The filter is stable only well below the sample rate.
        let step = (TAU * between(from, to, time / length) / RATE).min(0.8);
        low += step * band;
        band += step * (random.random_range(-1.0..1.0) - low - 0.9 * band);
        soft += step * (band - soft);
        // A lower band is narrower and lets less through, so it is made up for.
        soft / step.sqrt() * envelope(time / length)
    })
}

/// Falls by 52 dB as `part` goes from 0 to 1.
fn decay(part: f32) -> f32 {
    (-6.0 * part).exp()
}

/// Rises from silence and returns to it as `part` goes from 0 to 1, with the crest early.
fn swell(part: f32) -> f32 {
    (PI * part.powf(0.7)).sin().powi(2)
}

/// The pitch that sounds `part` of the way from one pitch to another.
fn between(from: f32, to: f32, part: f32) -> f32 {
    from * (to / from).powf(part)
}

fn samples(seconds: f32) -> usize {
    (seconds * RATE) as usize
}
