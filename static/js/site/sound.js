/** Sounds for the page's boards, made from oscillators. They are off until the visitor turns them on. */

import { byId } from "./page.js";
import { localStore } from "./storage.js";

/** Each sound's notes: their pitch in hertz, and when they begin and how long they last, in seconds. */
const SOUNDS = {
  yourMove: [[520, 0, 0.08]],
  computerMove: [[330, 0, 0.08]],
  win: [523, 659, 784, 1047].map((pitch, index) => [pitch, 0.15 + 0.1 * index, 0.3]),
  loss: [392, 311].map((pitch, index) => [pitch, 0.15 + 0.18 * index, 0.35]),
};
const LOUDNESS = 0.18;

/** @type {AudioContext | undefined} */
let audio;

/** @param {number[][]} notes */
function play(notes) {
  audio ??= new AudioContext();
  for (const [frequency, delay, length] of notes) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio, { gain: LOUDNESS });
    volume.gain.setValueAtTime(LOUDNESS, start).exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}

/** Runs the page's `#sound` tick box. */
export function offerSound() {
  const box = byId("sound", "input");
  box.checked = localStore.get("sound") === "on";
  box.onchange = () => {
    localStore.set("sound", box.checked ? "on" : null);
    if (box.checked) play(SOUNDS.yourMove);
  };
  document.addEventListener("grundy-move", ({ detail }) => {
    if (box.checked) play(detail.by === "computer" ? SOUNDS.computerMove : SOUNDS.yourMove);
  });
  document.addEventListener("grundy-over", ({ detail }) => {
    if (box.checked) play(detail.winner === "computer" ? SOUNDS.loss : SOUNDS.win);
  });
}
