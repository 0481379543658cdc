// How each sound is made. The host says which to play, and when.

import { isOn } from "./settings.js";

/** @import {Sound} from "./types.js" */

/**
 * A tone, or noise around a pitch, that begins `at` so many seconds, dies away, and may glide `to` another pitch.
 * @typedef {{wave: OscillatorType | "noise", at: number, lasts: number, hertz: number, to?: number, level: number}} Note
 */

const LOUDNESS = 0.5;
const ATTACK = 0.005;

/** @type {(at: number, hertz: number, level: number) => Note[]} */
const knock = (at, hertz, level) => [
  { wave: "sine", at, lasts: 0.07, hertz, to: hertz * 0.6, level },
  { wave: "noise", at, lasts: 0.03, hertz: hertz * 4, level },
];

/** @type {(pitches: number[], every: number, lasts: number) => Note[]} */
const tune = (pitches, every, lasts) =>
  pitches.map((hertz, nth) => ({ wave: "triangle", at: nth * every, lasts, hertz, level: 0.45 }));

/** A phone's speaker has nothing below some 300 Hz, so even the thuds are high. @type {Record<Sound, Note[]>} */
const NOTES = {
  die: [0, 0.07, 0.16, 0.23, 0.34].flatMap((at, nth) => knock(at, 900 - (nth % 3) * 130, 0.25 + nth * 0.07)),
  step: knock(0, 560, 0.4),
  goal: tune([784, 988, 1319], 0.08, 0.3),
  capture: [
    { wave: "noise", at: 0, lasts: 0.25, hertz: 1400, to: 300, level: 1 },
    { wave: "triangle", at: 0, lasts: 0.35, hertz: 700, to: 160, level: 0.6 },
  ],
  card: [{ wave: "noise", at: 0, lasts: 0.13, hertz: 1800, to: 5000, level: 0.7 }, ...knock(0.11, 380, 0.4)],
  nope: [
    { wave: "square", at: 0, lasts: 0.14, hertz: 330, level: 0.22 },
    { wave: "square", at: 0.13, lasts: 0.32, hertz: 247, to: 220, level: 0.22 },
  ],
  your_turn: tune([659, 988], 0.11, 0.4),
  win: [...tune([523, 659, 784, 1047, 784, 1047], 0.13, 0.3), ...tune([659, 784, 1047], 0, 1.2).map(later(0.78))],
  laugh: [720, 680, 630, 580, 520].map((hertz, nth) => ({
    wave: "triangle",
    at: nth * 0.12,
    lasts: 0.11,
    hertz,
    to: hertz * 0.8,
    level: 0.5,
  })),
  groan: [
    { wave: "sawtooth", at: 0, lasts: 0.3, hertz: 311, to: 294, level: 0.2 },
    { wave: "sawtooth", at: 0.25, lasts: 0.9, hertz: 277, to: 185, level: 0.2 },
  ],
  applause: Array.from({ length: 22 }, (_, nth) => ({
    wave: "noise",
    at: nth * 0.05 + ((nth * 0.618) % 1) * 0.04,
    lasts: 0.06,
    hertz: 1100 + ((nth * 0.414) % 1) * 1400,
    level: 1 - nth / 30,
  })),
};

/** @param {number} seconds @returns {(note: Note) => Note} */
function later(seconds) {
  return (note) => ({ ...note, at: note.at + seconds });
}

export class Speaker {
  /** @type {AudioContext | undefined} */
  #context;
  /** @type {AudioBuffer | undefined} */
  #noise;

  constructor() {
    // A browser lets sound begin only within a tap, and again so after a call or a locked screen.
    addEventListener("click", () => this.#followSetting());
  }

  /** @param {Sound} sound */
  play(sound, afterMs = 0) {
    const context = this.#context;
    // What a sleeping context was given would all sound when it wakes.
    if (context?.state !== "running" || !isOn("sound") || document.hidden) return;
    for (const note of NOTES[sound]) this.#sound(context, note, context.currentTime + afterMs / 1000 + note.at);
  }

  #followSetting() {
    if (!isOn("sound")) this.#context?.suspend().catch(String);
    else if ("AudioContext" in window) (this.#context ??= new AudioContext()).resume().catch(String);
  }

  /** @type {(context: AudioContext, note: Note, start: number) => void} */
  #sound(context, { wave, lasts, hertz, to = hertz, level }, start) {
    const end = start + lasts;
    const gain = new GainNode(context, { gain: 0 });
    gain.gain.setValueAtTime(0, start).linearRampToValueAtTime(level * LOUDNESS, start + ATTACK);
    gain.gain.exponentialRampToValueAtTime(0.005, end);
    const pitched =
      wave === "noise"
        ? new BiquadFilterNode(context, { type: "bandpass" })
        : new OscillatorNode(context, { type: wave });
    pitched.frequency.setValueAtTime(hertz, start).exponentialRampToValueAtTime(to, end);
    pitched.connect(gain).connect(context.destination);
    const source = pitched instanceof OscillatorNode ? pitched : this.#hiss(context, pitched);
    source.start(start);
    source.stop(end);
  }

  /** @type {(context: AudioContext, filter: AudioNode) => AudioScheduledSourceNode} */
  #hiss(context, filter) {
    if (!this.#noise) {
      this.#noise = context.createBuffer(1, context.sampleRate / 2, context.sampleRate);
      const samples = this.#noise.getChannelData(0);
      samples.set(samples.map(() => Math.random() * 2 - 1));
    }
    const source = new AudioBufferSourceNode(context, { buffer: this.#noise });
    source.connect(filter);
    return source;
  }
}
