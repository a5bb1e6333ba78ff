import type { RefObject } from "preact";
import { useEffect, useState } from "preact/hooks";
import { localize, t } from "../../../i18n/language";
import { animate, offsetTo, slideFrom } from "../../../ui/motion";
import { playSound } from "../../../ui/sound";
import { followsATap } from "../../../ui/tapGuard";
import { useAppended } from "../../../ui/useAppended";
import { tileOf, viewOf } from "../lookup";
import { sumOf } from "../text/events";
import { tileName } from "../text/tiles";
import { faces } from "../text/words";
import { Picture } from "../tiles/Picture";
import type { TsumiEvent, TsumiSession } from "../types";
import { turnsOf } from "./turns";

const SHOWN_MS = 2200;
const ROLL_MS = 420;
const DIE_SYMBOLS: Record<string, string> = { critical: "★", slack: "Zz" };
const CAPTIONED = ["reroll", "hit", "miss", "fortune", "damage", "faint", "flip"];

/** Shows what just happened: tiles slide and shake, and the die falls on the board. */
export function BoardEffects({
  session,
  board,
  squares,
}: {
  session: TsumiSession;
  squares: string[];
  board: RefObject<HTMLElement | null>;
}) {
  const { events, events_from, seat, result } = session.room;
  const isOpening =
    !result &&
    viewOf(session).turn === 1 &&
    turnsOf(events)[0]?.every(({ kind }) => kind === "draw");
  const [shown, show] = useState<{ key: number; events: TsumiEvent[] } | "call" | null>(
    isOpening && session.mode !== "replay" ? "call" : null,
  );

  useEffect(() => {
    if (shown === "call") playSound("drum");
    const hide = () => show(null);
    const hiding = setTimeout(hide, SHOWN_MS);
    const hideUnlessDoubled = () => followsATap() || hide();
    addEventListener("pointerdown", hideUnlessDoubled);
    return () => {
      clearTimeout(hiding);
      removeEventListener("pointerdown", hideUnlessDoubled);
    };
  }, [shown]);

  useAppended(events, events_from, (added) => {
    // A jump in a replay, or a reconnect, brings too many events to animate.
    if (added.length > 16) return;
    const captioned = added.filter(({ kind }) => CAPTIONED.includes(kind));
    if (captioned.length > 0) show({ key: events_from + events.length, events: captioned });
    else if (shown === "call" || added.some(({ kind }) => kind === "move")) show(null);
    for (const event of added) if (board.current) animateEvent(board.current, event, seat);
  });

  if (shown === "call") {
    return (
      <p class="board-effects call" role="status">
        {t("つみつみショーギ、", "Tsumi Tsumi Shogi:")}
        <strong>{t("いざ！ 出陣", "To battle!")}</strong>
      </p>
    );
  }
  const isUpTop = (square: string | null) => squares.indexOf(square ?? "") < squares.length / 2;
  return (
    shown && (
      // Hidden from screen readers, which get the same from the panel.
      <div
        key={shown.key}
        class={`board-effects ${isUpTop(shown.events[0]?.square ?? null) ? "low" : "high"}`}
        aria-hidden="true"
      >
        {shown.events.slice(0, 4).map((event, at) => (
          <EventCaption key={at} session={session} event={event} />
        ))}
      </div>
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
      animate(here, [{ scale: 1.5, opacity: 0 }, {}], 250);
      return playSound("tile");
    case "hit":
    case "miss":
      if (here && there)
        animate(here, [{}, { translate: offsetTo(here, there, 0.35) }, {}], 300, ROLL_MS - 150);
      return playSound(kind);
    case "damage":
    case "flip":
      return animate(
        cell(square),
        [0, -6, 6, -4, 3, 0].map((x) => ({
          translate: `${x}px`,
          filter: x ? "sepia(1) saturate(5) hue-rotate(-40deg)" : "none",
        })),
        400,
        ROLL_MS,
      );
    case "skill":
    case "special":
      animate(here, [{}, { scale: 1.15, filter: "brightness(1.3)" }, {}], 450);
      return playSound("skill");
    case "turn":
      return side === seat ? playSound("attention") : undefined;
  }
}

function EventCaption({ session, event }: { session: TsumiSession; event: TsumiEvent }) {
  const { kind, face, tile, amount } = event;
  const name = tileName(session.guide, tile);
  if (face) {
    const outcomes: Record<string, string> = {
      hit: t("命中！", "Hit!"),
      miss: t("はずれ", "Miss"),
      reroll: t("ふり直し", "Roll again"),
    };
    return (
      <p class={`row roll ${kind}`}>
        <span class="die">{DIE_SYMBOLS[face] ?? localize(faces[face])}</span>
        <span>
          <small>{sumOf(event)}</small>
          <strong>{outcomes[kind]}</strong>
        </span>
      </p>
    );
  }
  const effect = tileOf(session.guide, tile)?.skill;
  return (
    <p class={`row after ${kind}`}>
      <Picture tile={tileOf(session.guide, tile)} />
      <span>
        {kind === "damage" && t(`${name}に${amount}ダメージ`, `${name} takes ${amount}`)}
        {kind === "faint" && t(`${name}は気絶！`, `${name} faints!`)}
        {kind === "flip" && <b>{name}</b>}
        {kind === "flip" && effect && !session.room.result && (
          <small>{localize(effect.text)}</small>
        )}
      </span>
    </p>
  );
}
