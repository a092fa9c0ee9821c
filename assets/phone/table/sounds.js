// @ts-check
// Small sounds and vibrations. They are synthesised, since recordings would be a tenth of the page.

const { AudioContext, navigator } = globalThis;

const SCALE = [0, 2, 4, 7, 9]; // The game's own, in semitones.
/**
 * Each sound has its vibration in milliseconds, and tones: a start, a length, two pitches, a volume.
 * @type {Record<string, {buzz: number[], tones: number[][]}>}
 */
const SOUNDS = {
  pick: { buzz: [8], tones: [[0, 0.09, 380, 720, 0.14]] },
  turn: { buzz: [6], tones: [[0, 0.04, 760, 700, 0.1], [0.04, 0.04, 930, 860, 0.12]] },
  land: { buzz: [18], tones: [[0, 0.05, 980, 900, 0.2], [0, 0.1, 205, 190, 0.2]] },
  note: { buzz: [], tones: [[0.02, 0.5, 262, 262, 0.14]] },
  refuse: { buzz: [30, 50, 30], tones: [[0, 0.12, 247, 240, 0.2], [0.1, 0.16, 208, 200, 0.2]] },
  return: { buzz: [8], tones: [[0, 0.12, 640, 340, 0.13]] },
  step: { buzz: [3], tones: [[0, 0.025, 1300, 1200, 0.04]] },
  touch: { buzz: [14], tones: [[0, 0.12, 440, 440, 0.1]] },
  right: { buzz: [], tones: [523, 659, 784, 1047].map((n, i) => [0.2 + i / 13, 0.4, n, n, 0.1]) },
};
/** @type {AudioContext | undefined} */
let audio;

/**
 * Plays a sound, `step` notes of the scale higher than it was made.
 * @type {(name: string, step?: number) => void}
 */
export function play(name, step = 0) {
  // A browser allows neither until the page has been tapped.
  if (navigator.userActivation?.hasBeenActive === false) return;
  const { buzz, tones } = SOUNDS[name];
  if (buzz.length) navigator.vibrate?.(buzz);
  if (!AudioContext) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
  const raised = 2 ** (Math.floor(step / SCALE.length) + SCALE[step % SCALE.length] / 12);
  for (const [delay, seconds, from, to, volume] of tones) {
    const start = audio.currentTime + delay, end = start + seconds;
    const tone = audio.createOscillator(), fade = audio.createGain();
    tone.frequency.setValueAtTime(from * raised, start).linearRampToValueAtTime(to * raised, end);
    fade.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + 0.003);
    fade.gain.exponentialRampToValueAtTime(0.001, end);
    tone.connect(fade).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
}
