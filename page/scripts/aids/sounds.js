// Quiet sounds, made on the spot: a brush of noise for a card, and soft bells for progress.

import { setting } from "../storage/settings.js";

/** @import { Session } from "../play/session.js" */

const VOLUME = 0.07;
const WIN = [523, 659, 784, 1047]; // In hertz.

/** @type {AudioContext | undefined} */
let audio;

/** Sound each change of position, while the setting is on. @param {Session} session */
export function listenForSounds(session) {
  // Browsers let sound start only within a gesture, and a view comes after it.
  for (const gesture of ["pointerup", "keydown"]) document.addEventListener(gesture, wake);
  session.on("view", (cause) => {
    if (audio && setting("sounds") === true && cause !== "resume") sound(audio, session.line.view, cause);
  });
}

function wake() {
  if (setting("sounds") !== true || !window.AudioContext) return;
  audio ??= new AudioContext();
  // A device with no speaker plays on in silence.
  audio.resume().catch(() => {});
}

/** @param {AudioContext} audio @param {View} view @param {Cause} cause */
function sound(audio, { last, piles, status }, cause) {
  const landings = cause === "move" || cause === "redo" ? (last?.landings ?? []) : [];
  const cards = cause === "deal" ? 6 : Math.min(landings.length || 1, 6);
  for (let card = 0; card < cards; card++) brush(audio, card * 0.055);
  const homes = piles.filter(({ role }) => role === "foundation").map(({ name }) => name);
  if (status === "won") for (const [order, pitch] of WIN.entries()) bell(audio, pitch, order * 0.13);
  else if (landings.some(([, pile]) => pile === null || homes.includes(pile))) bell(audio, WIN[2], 0.04);
}

/** @param {AudioContext} audio @param {number} delay */
function brush(audio, delay) {
  const buffer = audio.createBuffer(1, audio.sampleRate / 10, audio.sampleRate);
  buffer.getChannelData(0).set(Array.from({ length: buffer.length }, () => Math.random() * 2 - 1));
  const noise = new AudioBufferSourceNode(audio, { buffer });
  const muffled = noise.connect(new BiquadFilterNode(audio, { type: "lowpass", frequency: 2400 }));
  fade(noise, muffled, audio.currentTime + delay, 0.09);
}

/** @param {AudioContext} audio @param {number} frequency @param {number} delay */
function bell(audio, frequency, delay) {
  const tone = new OscillatorNode(audio, { frequency });
  fade(tone, tone, audio.currentTime + delay, 0.5);
}

/** @param {AudioScheduledSourceNode} source @param {AudioNode} output @param {number} start @param {number} length */
function fade(source, output, start, length) {
  const level = new GainNode(source.context, { gain: 0 });
  level.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME, start + 0.005);
  level.gain.exponentialRampToValueAtTime(VOLUME / 100, start + length);
  output.connect(level).connect(source.context.destination);
  source.start(start);
  source.stop(start + length);
}
