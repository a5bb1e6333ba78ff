import { useEffect, useLayoutEffect } from "preact/hooks";
import { navigate } from "../../../app/route";
import { localize, t } from "../../../i18n/language";
import { headline } from "../../../room/match/headline";
import { Button } from "../../../ui/Button";
import { attempt } from "../../../ui/Notices";
import { playSound } from "../../../ui/sound";
import type { MatchProps } from "../../gameUi";
import { eventCountOf, tileOf, viewOf } from "../lookup";
import { Match } from "../match/Match";
import type { Tsumi, TsumiRoomSession, TsumiSession } from "../types";
import { challengeNext } from "./challenge";
import { Face } from "./Face";
import { gradeName, height, keepGame, meetTiles } from "./progress";
import { opponentOf, RANKS, type Rank } from "./ranks";

const isInARoom = (session: TsumiSession): session is TsumiRoomSession => "info" in session;
const gameId = ({ info, room }: TsumiRoomSession) => `${info.room} ${room.match}`;

/** A match that also fills the picture book, and against a rank counts on the ladder. */
export function DojoMatch(props: MatchProps<Tsumi>) {
  const { session, footer } = props;
  const { seat, result, ending } = session.room;
  useEffect(() => {
    if (session.mode === "play" && seat !== null) meetTiles(tilesInSight(session));
  }, [eventCountOf(session)]);

  const rank = ending === "stopped" ? undefined : opponentOf(session);
  useLayoutEffect(() => {
    if (!rank || !result || !isInARoom(session)) return;
    const [winner] = result.winners;
    const outcome = winner === undefined ? "drawn" : winner === seat ? "won" : "lost";
    keepGame({ id: gameId(session), bot: rank.bot, outcome });
  }, [!result]);

  const own = footer && rank && isInARoom(session) && session.isHost && !session.room.tables.length;
  return <Match {...props} footer={own ? <RankOutcome {...{ session, rank }} /> : footer} />;
}

function tilesInSight(session: TsumiSession): string[] {
  const { sides, board } = viewOf(session);
  const ids = sides.flatMap((side) => [...side.hand, ...side.flipped]);
  // An owner's set may use one of our ids for a tile of its own.
  return [...ids, ...board.map(({ top }) => top)].filter(
    (id) => tileOf(session.guide, id)?.label === "stand-in",
  );
}

function RankOutcome({ session, rank }: { session: TsumiRoomSession; rank: Rank }) {
  const { api, info, room } = session;
  useEffect(() => playSound("fanfare"), []);
  const [seat, number] = [room.seat ?? 0, RANKS.indexOf(rank) + 1];
  const [winner] = room.result?.winners ?? [];
  const isPromoted = winner === seat && number > height(gameId(session));
  const next = winner === seat && RANKS[number];
  const bot = room.lineup[1 - seat]?.id ?? -1;
  const review = { room: info.room, replay: String(room.match), side: String(seat) };
  return (
    <section class="outcome column rank-outcome" role="status">
      <h2>
        {headline(session, seat)}{" "}
        {isPromoted && (
          <span class="grade">
            {t(`${gradeName(number)}になった！`, `Now ${gradeName(number)}!`)}
          </span>
        )}
      </h2>
      {winner !== undefined && (
        <p class="row">
          <Face rank={rank} />
          <span class="rank-line">{localize(rank.says[winner === seat ? "lost" : "won"])}</span>
        </p>
      )}
      <div class="row even">
        {next ? (
          <Button kind="primary" onClick={() => challengeNext(api, bot, next)}>
            {t("次の相手へ", "Next rank")}
          </Button>
        ) : (
          <Button kind="primary" onClick={() => attempt(api.start(room.lineup[1]?.id))}>
            {t("もう一度", "Rematch")}
          </Button>
        )}
        <Button onClick={() => navigate({ ...review, review: "" })}>
          {t("ふりかえり", "Review")}
        </Button>
        <Button onClick={() => navigate({ dojo: "" })}>{t("道場", "Dojo")}</Button>
      </div>
    </section>
  );
}
