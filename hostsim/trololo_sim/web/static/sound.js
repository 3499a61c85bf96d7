// The buzzer: one note, switched by its pin. And the speaker, which plays the box's clips.

import { Speaker } from "/web/speaker.js";

const PITCH_HZ = 1320;
const LOUDNESS = 0.12;
const SHORTEST_S = 0.012; // both ends of a click may arrive together
const FADE_S = 0.002;

const toggle = document.getElementById("sound");
let wanted = true;
let audio, volume, speaker;
let soundingSince = null;

// A browser allows sound only once somebody has touched the page.
function wake() {
  if (!audio) {
    audio = new AudioContext({ latencyHint: "interactive" });
    volume = new GainNode(audio, { gain: 0 });
    const note = new OscillatorNode(audio, { type: "triangle", frequency: PITCH_HZ });
    note.connect(volume).connect(audio.destination);
    note.start();
    speaker = new Speaker(audio);
  }
  if (audio.state === "suspended") audio.resume();
}

export function buzz(on) {
  on &&= wanted && !document.hidden;
  if (!audio || on === (soundingSince !== null)) return;
  const at = on ? audio.currentTime : Math.max(audio.currentTime, soundingSince + SHORTEST_S);
  volume.gain.cancelScheduledValues(at);
  volume.gain.setTargetAtTime(on ? LOUDNESS : 0, at, FADE_S);
  soundingSince = on ? at : null;
}

export function play(sound) {
  if (wanted && !document.hidden) speaker?.play(sound);
}

export function hush() {
  speaker?.hush();
}

function want(sound) {
  wanted = sound;
  toggle.setAttribute("aria-pressed", sound);
  buzz(false);
  hush();
}

// On the way up, so that starting the audio never delays word of a press.
for (const type of ["keyup", "pointerup"]) addEventListener(type, wake);
toggle.onclick = () => {
  want(!wanted);
  localStorage.setItem("sound", wanted);
};
try {
  want(localStorage.getItem("sound") !== "false");
} catch {
  // Storage is forbidden, so muting lasts only until a reload.
}
