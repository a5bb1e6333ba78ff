import type { Connection } from "../api/connection";
import { whilePending } from "../api/pending";

/** Sends a move, which is one step or several. `pushId` names the snapshot it was chosen on. */
export type SendMove = (pushId: string, steps: string[]) => Promise<void>;

/** Each step waits for the answer to the one before, so a move stops at its first refusal. */
export function moveSender(connection: Connection): SendMove {
  const unfinished = new Set<string[]>();
  return async (pushId, steps) => {
    // A repeat of an unanswered move is an impatient tap. A move of several steps mixes with none.
    const clashes = (move: string[]) => move.length + steps.length > 2 || move[0] === steps[0];
    if ([...unfinished].some(clashes)) return;
    unfinished.add(steps);
    try {
      // The same move on the same snapshot has the same ids, so the server ignores a late repeat.
      for (const [at, step] of steps.entries())
        await whilePending(connection.act(`${pushId} ${at} ${step}`, step));
    } finally {
      unfinished.delete(steps);
    }
  };
}
