import type { RefObject } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../../i18n/language";
import { animate, offsetTo, slideFrom } from "../../../ui/motion";
import { playSound } from "../../../ui/sound";
import { followsATap } from "../../../ui/tapGuard";
import { useAppended } from "../../../ui/useAppended";
import { viewOf } from "../lookup";
import type { TsumiEvent, TsumiSession } from "../types";
import { turnsOf } from "./turns";

const CALL_MS = 2200;
/** When an attacker's lunge reaches its target. */
const IMPACT_MS = 110;
/** A jump in a replay, or a reconnect, brings more events than are worth animating. */
export const MOST_ANIMATED = 24;

/** Makes the pieces slide, lunge and shake, and opens a game with the call to battle. */
export function BoardEffects({
  session,
  board,
}: {
  session: TsumiSession;
  board: RefObject<HTMLElement | null>;
}) {
  const { events, events_from, seat, result } = session.room;
  const isOpening =
    !result &&
    viewOf(session).turn === 1 &&
    viewOf(session).board.length === 0 &&
    !!turnsOf(events)[0]?.every(({ kind }) => kind === "draw");
  const [isCalling, setCalling] = useState(isOpening && session.mode !== "replay");

  useEffect(() => {
    if (!isCalling) return;
    playSound("drum");
    const hide = () => setCalling(false);
    const hiding = setTimeout(hide, CALL_MS);
    const hideUnlessDoubled = () => followsATap() || hide();
    addEventListener("pointerdown", hideUnlessDoubled);
    return () => {
      clearTimeout(hiding);
      removeEventListener("pointerdown", hideUnlessDoubled);
    };
  }, [isCalling]);

  useAppended(events, events_from, (added) => {
    setCalling(false);
    if (added.length > MOST_ANIMATED) return;
    for (const event of added) if (board.current) animateEvent(board.current, event, seat);
  });

  return (
    isCalling && (
      <p class="board-effects call" role="status">
        {t("つみつみショーギ、", "Tsumi Tsumi Shogi:")}
        <strong>{t("いざ！ 出陣", "To battle!")}</strong>
      </p>
    )
  );
}

function animateEvent(
  board: HTMLElement,
  { kind, square, to, side }: TsumiEvent,
  seat: number | null,
) {
  const cell = (name: string | null) => board.querySelector(`[data-square="${name}"]`);
  const piece = (name: string | null) => cell(name)?.querySelector(".piece") ?? null;
  const [here, there] = [piece(square), cell(to)];
  switch (kind) {
    case "move":
    case "shift":
      slideFrom(piece(to), cell(square));
      return playSound("tile");
    case "deploy":
    case "promote":
      animate(here, [{ translate: "0 -2em", scale: 1.25, opacity: 0 }, {}], 250);
      return playSound("tile");
    case "tuck":
      animate(here, [{}, { translate: "0 -0.8em" }, {}], 350);
      return playSound("tile");
    case "hit":
    case "miss":
      if (here && there)
        animate(here, [{}, { translate: offsetTo(here, there, 0.4), offset: 0.3 }, {}], 360);
      if (kind === "miss") animate(piece(to), [{}, { translate: "1.2em 0" }, {}], 400);
      return playSound(kind);
    case "damage":
    case "flip":
      return animate(
        here,
        [0, -9, 7, -5, 3, 0].map((degrees) => ({
          rotate: `${degrees}deg`,
          filter: degrees < -5 ? "sepia(1) saturate(6) hue-rotate(-40deg)" : "none",
        })),
        550,
        IMPACT_MS,
      );
    case "faint":
      return playSound("topple");
    case "skill":
    case "special":
      animate(here, [{}, { scale: 1.15, filter: "brightness(1.3)" }, {}], 450);
      return playSound("skill");
    case "heal":
    case "change":
    case "again":
      return animate(here, [{}, { filter: "drop-shadow(0 0 0.6em #fff)" }, {}], 700);
    case "turn":
      return side === seat ? playSound("attention") : undefined;
  }
}
