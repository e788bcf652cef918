/**
 * The sound effects, each a short list of notes. All pitches come from one pentatonic scale,
 * so effects that overlap stay in tune.
 * @typedef {object} Note
 * @property {number} hz
 * @property {number} at Seconds from the start of the effect.
 * @property {number} length
 * @property {number} gain
 * @property {number} [toHz] The pitch that it slides to.
 */

const SEMITONES = [0, 2, 4, 7, 9];
const MIDDLE_C_HZ = 261.63;

/** @param {number} degree Steps along the scale from middle C. */
function pitch(degree) {
  const octave = Math.floor(degree / 5);
  return MIDDLE_C_HZ * 2 ** (octave + SEMITONES[degree - octave * 5] / 12);
}

/**
 * A bell-like sound: the note, and two shorter overtones.
 * @type {(degree: number, at?: number, length?: number, gain?: number) => Note[]}
 */
const chime = (degree, at = 0, length = 0.4, gain = 0.16) => [
  { hz: pitch(degree), at, length, gain },
  { hz: pitch(degree) * 2, at, length: length / 2, gain: gain / 4 },
  { hz: pitch(degree) * 4, at, length: length / 6, gain: gain / 10 },
];

/**
 * One note that slides in pitch. Downwards it sounds like a knock, upwards like a bubble.
 * @type {(hz: number, toHz: number, length: number, gain?: number, at?: number) => Note[]}
 */
const slide = (hz, toHz, length, gain = 0.2, at = 0) => [{ hz, toHz, at, length, gain }];

/** @type {(degrees: number[], gap: number, length: number, gain?: number) => Note[]} */
const arpeggio = (degrees, gap, length, gain) =>
  degrees.flatMap((degree, index) => chime(degree, index * gap, length, gain));

/** Rises two octaves and falls again, so that a long path never sounds too high. */
const climb = (/** @type {number} */ step) => 10 - Math.abs(((step - 1) % 20) - 10);

/** @param {number} size */
function merge(size) {
  const count = Math.min(6, 1 + Math.ceil(Math.log2(Math.max(2, size))));
  const chord = arpeggio([5, 8, 10, 12, 13, 15].slice(0, count), 0.045, 0.2 + count * 0.1, 0.13);
  return count > 3 ? [...chord, ...chime(0, 0, 0.9, 0.14)] : chord;
}

/** @satisfies {Record<string, (size: number) => Note[]>} */
export const EFFECTS = {
  tap: () => slide(720, 560, 0.05, 0.1),
  pick: () => slide(340, 520, 0.08, 0.14),
  drop: () => slide(260, 130, 0.11, 0.28),
  swap: () => [...slide(330, 220, 0.07), ...slide(260, 150, 0.1, 0.22, 0.06)],
  undo: () => slide(520, 330, 0.09, 0.12),
  error: () => [...slide(190, 160, 0.1), ...slide(160, 125, 0.16, 0.2, 0.11)],
  merge,
  step: (size) => chime(2 + climb(size), 0, 0.18, 0.11),
  checkpoint: (size) => arpeggio([3 + climb(size), 6 + climb(size)], 0.05, 0.4, 0.12),
  turn: () => [0, 0.04, 0.08].flatMap((at) => slide(600 + at * 2500, 420, 0.04, 0.11, at)),
  pop: (size) => slide(pitch(climb(size)), pitch(climb(size) + 8), 0.09, 0.22),
  whoosh: () => [...slide(240, 1400, 0.4, 0.09), ...arpeggio([10, 13, 15], 0.09, 0.4, 0.06)],
  hint: () => arpeggio([8, 11], 0.11, 0.5, 0.12),
  preview: () => arpeggio([3, 5, 8], 0.03, 0.55, 0.08),
  freeze: () => arpeggio([18, 16, 15, 13, 14, 11], 0.05, 0.7, 0.05),
  tick: () => slide(990, 940, 0.05, 0.09),
  warning: () => arpeggio([9, 9], 0.16, 0.2, 0.13),
  fail: () => arpeggio([4, 2, 1, -1], 0.17, 0.7, 0.14),
  clear: () => [
    ...arpeggio([5, 7, 8, 10, 12], 0.085, 0.6, 0.13),
    ...[0, 8, 12, 15].flatMap((degree) => chime(degree, 0.46, 1.5, 0.09)),
  ],
  reward: () => [...chime(13, 0, 0.15, 0.1), ...chime(15, 0.08, 0.6, 0.11)],
  achievement: () => [
    ...arpeggio([8, 8, 10], 0.11, 0.25, 0.12),
    ...[5, 12, 13].flatMap((degree) => chime(degree, 0.38, 1.2, 0.1)),
  ],
};

/** @typedef {keyof typeof EFFECTS} SoundName */

/** @type {WeakMap<BaseAudioContext, AudioNode>} */
const outputs = new WeakMap();

/**
 * @param {BaseAudioContext} context
 * @param {SoundName} name
 * @param {number} size
 */
export function playEffect(context, name, size) {
  let output = outputs.get(context);
  if (!output) {
    // Keeps overlapping effects from clipping.
    output = new DynamicsCompressorNode(context, { threshold: -12, knee: 12 });
    output.connect(context.destination);
    outputs.set(context, output);
  }
  for (const { hz, toHz, at, length, gain } of EFFECTS[name](Math.max(1, Math.round(size) || 1))) {
    const start = context.currentTime + at;
    const voice = new OscillatorNode(context, { frequency: hz });
    const envelope = new GainNode(context, { gain: 0 });
    if (toHz) {
      voice.frequency.setValueAtTime(hz, start).exponentialRampToValueAtTime(toHz, start + length);
    }
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(gain, start + 0.005)
      .exponentialRampToValueAtTime(0.0005, start + length);
    voice.connect(envelope).connect(output);
    voice.start(start);
    voice.stop(start + length);
  }
}
