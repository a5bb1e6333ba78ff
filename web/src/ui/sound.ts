import { useEffect } from "preact/hooks";
import { preferences } from "../app/preferences";

type Note = [hertz: number, at: number, seconds: number];

/** Sounds are synthesised, so there is nothing to download. None may give a secret away. */
const sounds = {
  tile: [
    "triangle",
    [
      [520, 0, 0.05],
      [260, 0.02, 0.07],
    ],
  ],
  card: [
    "triangle",
    [
      [900, 0, 0.04],
      [700, 0.07, 0.04],
      [820, 0.14, 0.04],
    ],
  ],
  die: [
    "square",
    [
      [700, 0, 0.03],
      [560, 0.2, 0.03],
      [640, 0.38, 0.03],
      [600, 0.5, 0.02],
      [720, 0.58, 0.02],
    ],
  ],
  hit: [
    "square",
    [
      [330, 0, 0.05],
      [130, 0.08, 0.22],
    ],
  ],
  miss: [
    "triangle",
    [
      [440, 0, 0.1],
      [330, 0.1, 0.16],
    ],
  ],
  topple: [
    "triangle",
    [
      [620, 0.2, 0.05],
      [470, 0.3, 0.05],
      [540, 0.38, 0.05],
      [350, 0.48, 0.06],
      [200, 0.6, 0.2],
    ],
  ],
  skill: [
    "sine",
    [
      [660, 0, 0.1],
      [880, 0.08, 0.1],
      [1175, 0.16, 0.2],
    ],
  ],
  attention: [
    "sine",
    [
      [784, 0, 0.12],
      [1047, 0.12, 0.25],
    ],
  ],
  talk: ["sine", [[988, 0, 0.06]]],
  tick: ["square", [[1200, 0, 0.02]]],
  drum: [
    "triangle",
    [
      [110, 0, 0.25],
      [110, 0.3, 0.15],
      [147, 0.48, 0.4],
    ],
  ],
  bell: [
    "sine",
    [
      [880, 0, 0.5],
      [880, 0.5, 0.5],
      [880, 1, 0.9],
    ],
  ],
  fanfare: [
    "triangle",
    [
      [523, 0, 0.14],
      [659, 0.14, 0.14],
      [784, 0.28, 0.14],
      [1047, 0.42, 0.5],
    ],
  ],
} satisfies Record<string, [OscillatorType, Note[]]>;

export type Sound = keyof typeof sounds;

let audio: AudioContext | undefined;

// Browsers allow sound only after the page has been touched.
for (const touch of ["pointerup", "keydown"]) {
  addEventListener(touch, () => {
    if (!preferences.sound.get()) return;
    audio ??= new AudioContext();
    audio.resume();
  });
}

export function playSound(sound: Sound): void {
  if (!preferences.sound.get() || audio?.state !== "running") return;
  const [type, notes] = sounds[sound];
  for (const [frequency, at, seconds] of notes) {
    const start = audio.currentTime + at;
    const tone = new OscillatorNode(audio, { type, frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(type === "square" ? 0.06 : 0.2, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + seconds);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}

declare global {
  interface Navigator {
    /** Safari 16.4 and later. */
    audioSession?: { type: "auto" | "playback" };
  }
}

/** An iPhone's silent switch mutes a page unless it asks otherwise, as an alarm should. */
export function useSoundWhenSilenced(): void {
  useEffect(() => {
    const session = navigator.audioSession;
    if (!session) return;
    session.type = "playback";
    return () => {
      session.type = "auto";
    };
  }, []);
}
