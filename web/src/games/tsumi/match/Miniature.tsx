import type { TsumiSession } from "../types";
import { Board } from "./Board";
import type { Selection } from "./selection";

/** The board alone, with the first player's side at the bottom. */
export function Miniature({
  session,
  selection = null,
}: {
  session: TsumiSession;
  selection?: Selection | null;
}) {
  return (
    <div class="shogi board-only">
      <Board session={session} near={0} selection={selection} select={() => {}} />
    </div>
  );
}
