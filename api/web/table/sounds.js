// Short sounds, made with Web Audio.

/** Each note is `[start, length, hertz]`, with its times in seconds. */
const SOUNDS = {
  roll: {
    wave: "square",
    volume: 0.05,
    notes: [
      [0, 0.03, 310],
      [0.06, 0.03, 220],
      [0.1, 0.03, 360],
      [0.17, 0.04, 190],
    ],
  },
  turn: {
    wave: "sine",
    volume: 0.16,
    notes: [
      [0.25, 0.16, 659],
      [0.37, 0.3, 880],
    ],
  },
  win: {
    wave: "triangle",
    volume: 0.2,
    notes: [
      [0.25, 0.15, 523],
      [0.37, 0.15, 659],
      [0.49, 0.15, 784],
      [0.61, 0.6, 1047],
    ],
  },
  end: {
    wave: "triangle",
    volume: 0.18,
    notes: [
      [0.25, 0.25, 440],
      [0.47, 0.5, 330],
    ],
  },
};

/** Returns `(name) => void`. It lets go of the speakers when `signal` aborts. */
export function soundPlayer(signal) {
  let audio = null;
  signal.addEventListener("abort", () => audio?.close());

  return (name) => {
    // Until the user has touched the page, a browser would save sounds up and play them all at once.
    if (signal.aborted || navigator.userActivation?.hasBeenActive === false) return;
    audio ??= new AudioContext();
    if (audio.state === "suspended") audio.resume().catch(() => {});
    const { wave, volume, notes } = SOUNDS[name];
    for (const [delay, length, frequency] of notes) {
      const start = audio.currentTime + delay;
      const tone = new OscillatorNode(audio, { type: wave, frequency });
      const fade = new GainNode(audio, { gain: 0 });
      fade.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, start + length);
      tone.connect(fade).connect(audio.destination);
      tone.start(start);
      tone.stop(start + length);
    }
  };
}
