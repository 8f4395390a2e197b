// Plays the pitch that is on the circuit's speaker pin.

import { element } from "../shared/dom.js";
import { label } from "../shared/language.js";

const VOLUME = 0.06;
/** Seconds. A short fade keeps the edges of a tone from clicking. */
const FADE = 0.003;

/** The notice shows for as long as the browser holds sound back. */
export function speaker() {
  const audio = new AudioContext();
  const wave = new OscillatorNode(audio, { type: "square" });
  const loudness = new GainNode(audio, { gain: 0 });
  wave.connect(loudness).connect(audio.destination);
  wave.start();

  const allow = () => void audio.resume();
  const notice = element(
    "div",
    { id: "sound-notice", class: "notice floating", role: "status" },
    label("sound_blocked"),
    element("button", { click: allow }, label("sound_allow")),
  );
  const showNotice = () => (notice.hidden = audio.state === "running");
  audio.addEventListener("statechange", showNotice);
  showNotice();
  addEventListener("click", allow);
  addEventListener("keydown", allow);

  /** @param {number} hertz 0 for silence */
  const play = (hertz) => {
    if (hertz > 0) wave.frequency.value = hertz;
    loudness.gain.setTargetAtTime(hertz > 0 ? VOLUME : 0, audio.currentTime, FADE);
  };
  return { notice, play };
}
