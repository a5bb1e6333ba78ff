import { listOf } from "../../../i18n/format";
import { t } from "../../../i18n/language";
import { seatName } from "../../../room/names";
import { Dialog } from "../../../ui/Dialog";
import { viewOf } from "../lookup";
import { endingText } from "../text/ending";
import { logLines } from "../text/events";
import { tileName } from "../text/tiles";
import { TileList } from "../tiles/TileText";
import type { TsumiSession } from "../types";
import { turnsOf } from "./turns";

/** A dialog with the piles off the board, and the game's events with the latest turn first. */
export function Log({
  session,
  near,
  onClose,
}: {
  session: TsumiSession;
  near: number;
  onClose(): void;
}) {
  const names = (ids: string[] | null) =>
    ids ? listOf(ids.map((id) => tileName(session.guide, id))) || "―" : t("非公開", "hidden");
  return (
    <Dialog title={t("これまでの動き", "Log")} onClose={onClose}>
      <details>
        <summary>{t("山・王将・気絶置場", "Decks, kings and fainted piles")}</summary>
        <div class="column">
          {viewOf(session).sides.map((piles, side) => (
            <div key={side} class="panel small">
              <p>
                <strong>{seatName(session, side)}</strong>
                <br />
                {t("気絶置場：", "Fainted: ") + names(piles.fainted)}
                <br />
                {t("山：", "Deck: ") + names(piles.deck)}
                <br />
                {t("王将：", "Kings: ") + names(piles.kings)}
              </p>
              <TileList
                guide={session.guide}
                ids={[...piles.fainted, ...(piles.deck ?? []), ...(piles.kings ?? [])]}
                title={t("この駒を読む", "Read these tiles")}
              />
            </div>
          ))}
        </div>
      </details>
      {session.room.result && <p class="prompt">{endingText(session)}</p>}
      {turnsOf(session.room.events).map((events, turn) => (
        <ol key={turn} class="log">
          {logLines(session, near, events).map((line, at) => (
            <li key={at}>{line}</li>
          ))}
        </ol>
      ))}
    </Dialog>
  );
}
