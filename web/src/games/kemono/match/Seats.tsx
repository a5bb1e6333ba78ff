import { useLayoutEffect, useRef } from "preact/hooks";
import { count } from "../../../i18n/format";
import { localize, t, termsOf } from "../../../i18n/language";
import { PlayerName } from "../../../room/match/PlayerName";
import { Portrait } from "../../../room/portraits/Portrait";
import { classes } from "../../../ui/classes";
import { Icon } from "../../../ui/Icon";
import { slideFrom } from "../../../ui/motion";
import { playSound } from "../../../ui/sound";
import { useAppended } from "../../../ui/useAppended";
import { Chip, Picture } from "../cards/Card";
import { viewOf } from "../lookup";
import { isSign, markerName, roleName } from "../text/names";
import { positions } from "../text/words";
import type { KemonoSession, Place } from "../types";
import { Claim } from "./Claim";
import { useSpeech } from "./useSpeech";

/** Each player's public state, and the centre. Cards slide between them as they move. */
export function Seats({ session }: { session: KemonoSession }) {
  const view = viewOf(session);
  const list = useRef<HTMLUListElement>(null);
  const placed = (place: Place) => list.current?.querySelector(`[data-place="${place}"]`) ?? null;

  useLayoutEffect(() => {
    if (view.phase !== "ready") return;
    playSound("card");
    for (const [at, card] of list.current?.querySelectorAll(".seat .backs > *").entries() ?? []) {
      slideFrom(card, placed("middle"), 350, 70 * at);
    }
  }, []);
  useAppended(view.history, 0, (added) => {
    if (added.some(({ kind }) => kind === "used")) playSound("skill");
    for (const event of added) {
      if (event.kind !== "moved") continue;
      playSound("card");
      slideFrom(placed(event.to)?.lastElementChild ?? null, placed(event.place), 700);
    }
  });

  const speech = useSpeech(session);
  const columns = view.players.length === 4 || view.players.length === 5 ? 3 : 4;
  return (
    <ul
      ref={list}
      class={classes("seats fine-print", view.players.length > 3 && "two-rows")}
      style={{ "--columns": columns }}
      aria-label={t("プレイヤー", "Players")}
    >
      {view.players.map((_, seat) => (
        <li key={seat} class={seatClasses(session, seat, speech?.seat)}>
          <Seat session={session} seat={seat} />
        </li>
      ))}
      <li class="speech" aria-hidden="true">
        {speech && (
          <p
            key={speech.words}
            class={classes("bubble", speech.seat >= columns && "from-below")}
            style={{ "--column": speech.seat % columns }}
          >
            {speech.words}
          </p>
        )}
      </li>
      <li class="centre">
        <Centre session={session} />
      </li>
    </ul>
  );
}

export function Centre({ session }: { session: KemonoSession }) {
  const view = viewOf(session);
  return (
    <>
      <span class="small">{t("中央", "Centre")}</span>
      <span class="backs">
        {termsOf(positions).map((position, at) => (
          <span
            key={position}
            data-place={position}
            class="spot"
            role="img"
            aria-label={
              localize(positions[position]) +
              (view.centre.includes(position) ? "" : t("：なし", ": empty"))
            }
          >
            {view.centre.includes(position) && (
              <Chip guide={session.guide} id={view.reveal?.centre[at] ?? null} />
            )}
          </span>
        ))}
      </span>
      <span class="small" data-place="discards">
        <span>{t(`捨て札 ${view.discards}`, `Discards ${view.discards}`)}</span>
      </span>
    </>
  );
}

export const seatClasses = (session: KemonoSession, seat: number, speaker?: number) =>
  classes(
    "seat",
    seat === session.room.seat && "own",
    seat === viewOf(session).ask?.picker && "picking",
    seat === speaker && "speaking",
  );

export function Seat({ session, seat }: { session: KemonoSession; seat: number }) {
  const view = viewOf(session);
  const player = view.players[seat];
  if (!player) return null;
  const hand = view.reveal?.hands[seat] ?? Array<null>(player.cards).fill(null);
  const identity = view.reveal?.identities[seat];
  const agreed = view.phase === "ready" ? t("準備OK", "ready") : t("次へ", "move on");
  const done = (player.agreed && agreed) || (player.voted && t("きめた", "voted"));
  const picking = view.ask?.picker === seat;
  return (
    <>
      <PlayerName session={session} seat={seat} />
      <span class="row">
        <Portrait room={session.room} member={session.room.lineup[seat]} />
        <span
          class="backs"
          data-place={seat}
          role="img"
          aria-label={
            identity ? roleName(identity.role, identity.sign) : count(player.cards, "枚", "card")
          }
        >
          {hand.map((card, at) => (
            <Chip key={at} guide={session.guide} id={card} />
          ))}
        </span>
        <span
          class="uses"
          role="img"
          aria-label={t(
            `スキルあと${player.uses_left}回`,
            `${count(player.uses_left, "", "use")} left`,
          )}
        >
          <Icon name="paw" />
          {player.uses_left}
        </span>
      </span>
      <span class="marks">
        <Claim session={session} seat={seat} />
        {player.markers.map((marker, at) => (
          <span key={at} class={classes("marker", isSign(marker) && "pictured")}>
            {isSign(marker) ? (
              <Picture name={`sign-${marker}`} alt={markerName(marker)} />
            ) : (
              markerName(marker)
            )}
          </span>
        ))}
        {player.shielded && <span class="marker">{t("守り", "shield")}</span>}
        {player.weight !== 1 && <span class="marker">{count(player.weight, "票", "vote")}</span>}
        {picking ? (
          <span class="done">{t("選択中…", "picking…")}</span>
        ) : (
          done && (
            <span class="done">
              ✓<span>{done}</span>
            </span>
          )
        )}
      </span>
    </>
  );
}
