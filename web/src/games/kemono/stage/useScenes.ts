import { useEffect, useState } from "preact/hooks";
import { prefersReducedMotion } from "../../../ui/motion";
import { playSound, type Sound } from "../../../ui/sound";
import type { Verdict } from "../types";

export interface Scene {
  name: "count" | "point" | "spotlight" | "turn" | "scold" | "end";
  /** What is left of the count-in. */
  count?: number;
  /** The seats whose hands are face up, the latest last. */
  turned: number[];
}

const PLAYING: Record<Exclude<Scene["name"], "end">, [ms: number, Sound]> = {
  count: [600, "tick"],
  point: [2200, "hit"],
  spotlight: [1600, "drum"],
  turn: [1000, "card"],
  scold: [1600, "hit"],
};

export const scoldedIn = ({ captured, roles }: Verdict) =>
  captured.filter((seat) => roles[seat] === "raccoon");

/** The hands are turned from the least suspected to the captured, so the answer comes last. */
function scenesOf(verdict: Verdict): Scene[] {
  const suspicion = (seat: number) => verdict.ballots.filter((ballot) => ballot === seat).length;
  const isCaptured = (seat: number) => Number(verdict.captured.includes(seat));
  const order = [...verdict.roles.keys()].sort(
    (a, b) => isCaptured(a) - isCaptured(b) || suspicion(a) - suspicion(b),
  );
  return [
    ...[3, 2, 1].map((count): Scene => ({ name: "count", count, turned: [] })),
    { name: "point", turned: [] },
    { name: "spotlight", turned: [] },
    ...order.map((_, at): Scene => ({ name: "turn", turned: order.slice(0, at + 1) })),
    ...(scoldedIn(verdict).length > 0 ? [{ name: "scold", turned: order } satisfies Scene] : []),
  ];
}

/** The scene of the reveal that is showing now, and a way to skip to its end. */
export function useScenes(verdict: Verdict, animated: boolean): [Scene, () => void] {
  const scenes = scenesOf(verdict);
  const [at, setAt] = useState(animated && !prefersReducedMotion() ? 0 : scenes.length);
  const scene = scenes[at] ?? { name: "end", turned: [...verdict.roles.keys()] };
  useEffect(() => {
    if (scene.name === "end") return;
    const [ms, sound] = PLAYING[scene.name];
    playSound(sound);
    const next = setTimeout(() => setAt(at + 1), ms);
    return () => clearTimeout(next);
  }, [at]);
  return [scene, () => setAt(scenes.length)];
}
