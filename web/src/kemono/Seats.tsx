import { useLayoutEffect, useRef } from "preact/hooks";
import { count, say, wordIn } from "../shell/language";
import { slideFrom, useNews } from "../shell/motion";
import { PlayerName } from "../shell/PlayerName";
import { classes, Icon } from "../shell/parts";
import { play } from "../shell/sound";
import type { Table } from "../shell/table";
import type { PlayerView } from "../wire";
import { Chip, Picture } from "./Card";
import { isSign, markerName, type Place, positions, roleName, viewOf } from "./words";

/** Everyone's public state, and the centre. Cards are seen to travel between them. */
export function Seats({ table }: { table: Table }) {
  const view = viewOf(table);
  const list = useRef<HTMLUListElement>(null);
  const placed = (place: Place) => list.current?.querySelector(`[data-place="${place}"]`) ?? null;

  useLayoutEffect(() => {
    if (view.phase !== "ready") return;
    play("card");
    for (const [at, card] of list.current?.querySelectorAll(".seat .backs > *").entries() ?? []) {
      slideFrom(card, placed("middle"), 350, 70 * at);
    }
  }, []);
  useNews(view.history, 0, (news) => {
    if (news.some(({ kind }) => kind === "used")) play("skill");
    for (const event of news) {
      if (event.kind !== "moved") continue;
      play("card");
      slideFrom(placed(event.to)?.lastElementChild ?? null, placed(event.place), 700);
    }
  });

  return (
    <ul ref={list} class="seats fine-print" aria-label={say("プレイヤー", "Players")}>
      {view.players.map((player, seat) => (
        <Seat key={seat} table={table} seat={seat} player={player} />
      ))}
      <li class="centre">
        <span class="small">{say("中央", "Centre")}</span>
        <span class="backs">
          {Object.keys(positions).map((position, at) => (
            <span
              key={position}
              data-place={position}
              class="spot"
              role="img"
              aria-label={
                wordIn(positions, position) +
                (view.centre.some((each) => each === position) ? "" : say("：なし", ": empty"))
              }
            >
              {view.centre.some((each) => each === position) && (
                <Chip table={table} id={view.reveal?.centre[at] ?? null} />
              )}
            </span>
          ))}
        </span>
        <span class="small" data-place="discards">
          <span>{say(`捨て札 ${view.discards}`, `Discards ${view.discards}`)}</span>
        </span>
      </li>
    </ul>
  );
}

function Seat({ table, seat, player }: { table: Table; seat: number; player: PlayerView }) {
  const view = viewOf(table);
  const hand = view.reveal?.hands[seat] ?? Array<null>(player.cards).fill(null);
  const identity = view.reveal?.identities[seat];
  const agreed = view.phase === "ready" ? say("準備OK", "ready") : say("次へ", "move on");
  const done = (player.agreed && agreed) || (player.voted && say("きめた", "voted"));
  const picking = view.ask?.picker === seat;
  return (
    <li class={classes("seat", seat === table.room.seat && "own", picking && "picking")}>
      <PlayerName table={table} seat={seat} />
      <span class="row">
        <span
          class="backs"
          data-place={seat}
          role="img"
          aria-label={
            identity ? roleName(identity.role, identity.sign) : count(player.cards, "枚", "card")
          }
        >
          {hand.map((card, at) => (
            <Chip key={at} table={table} id={card} />
          ))}
        </span>
        <span
          class="uses"
          role="img"
          aria-label={say(
            `スキルあと${player.uses_left}回`,
            `${count(player.uses_left, "", "use")} left`,
          )}
        >
          <Icon name="paw" />
          {player.uses_left}
        </span>
      </span>
      <span class="marks">
        {player.markers.map((marker, at) => (
          <span key={at} class={classes("marker", isSign(marker) && "pictured")}>
            {isSign(marker) ? (
              <Picture name={`sign-${marker}`} alt={markerName(marker)} />
            ) : (
              markerName(marker)
            )}
          </span>
        ))}
        {player.shielded && <span class="marker">{say("守り", "shield")}</span>}
        {player.weight !== 1 && <span class="marker">{count(player.weight, "票", "vote")}</span>}
        {picking ? (
          <span class="done">{say("選択中…", "picking…")}</span>
        ) : (
          done && <span class="done">✓{done}</span>
        )}
      </span>
    </li>
  );
}
