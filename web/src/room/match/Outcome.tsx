import { useEffect } from "preact/hooks";
import { navigate } from "../../app/route";
import type { GameUi } from "../../games/gameUi";
import { listOf } from "../../i18n/format";
import { t } from "../../i18n/language";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { attempt } from "../../ui/Notices";
import { playSound } from "../../ui/sound";
import { memberName } from "../names";
import type { RoomSession } from "../session";
import { headline } from "./headline";

interface Props {
  session: RoomSession;
  seated: RoomSession[];
  game: GameUi;
  onLobby(): void;
}

export function Outcome({ session, seated, game, onLobby }: Props) {
  const { room } = session;
  useEffect(() => playSound("fanfare"), []);
  const wantRematch = room.members
    .filter(({ id }) => id !== room.you && room.want_rematch.includes(id))
    .map(memberName);
  // A newcomer goes first, or else whoever went second.
  const challenger = room.players.find((id) => room.lineup.every((each) => each.id !== id));
  const first = game.takesTurns ? (challenger ?? room.lineup[1]?.id) : undefined;
  const rematch = () =>
    attempt(
      session.isHost
        ? session.api.start(room.players.find((id) => id === first))
        : session.api.askForRematch(),
    );
  const changesPlayers = challenger !== undefined;
  const next = room.members.filter(({ id }) => room.players.includes(id)).map(memberName);
  const asked = !session.isHost && room.want_rematch.includes(room.you);
  const side = game.Review && seated.length === 1 && { side: String(seated[0]?.room.seat) };
  const replay = { room: session.info.room, replay: String(room.match), ...side };
  return (
    <section class="outcome column" role="status">
      <h2 data-spoken>
        {headline(session, seated.length === 1 ? (seated[0]?.room.seat ?? null) : null)}
      </h2>
      <Score session={session} />
      {changesPlayers && <p class="eager">{t(`次は ${listOf(next)}`, `Next: ${listOf(next)}`)}</p>}
      {wantRematch.length > 0 && (
        <p class="eager">
          {t(
            `${listOf(wantRematch)}が「もう一度！」と言っています`,
            `Up for a rematch: ${listOf(wantRematch)}`,
          )}
        </p>
      )}
      <div class="row even">
        {session.mode !== "tv" && (
          <Button
            kind={wantRematch.length > 0 ? "primary urged" : "primary"}
            whyDisabled={asked && t("ホストを待っています", "Waiting for the host")}
            onClick={rematch}
          >
            {asked ? t("ホスト待ち…", "Asked…") : t("もう一度", "Rematch")}
          </Button>
        )}
        <Button onClick={() => navigate(replay)}>{t("リプレイ", "Replay")}</Button>
        <Button onClick={onLobby}>{t("ロビーへ", "Lobby")}</Button>
      </div>
    </section>
  );
}

function Score({ session: { room } }: { session: RoomSession }) {
  const ranked = room.score_tonight
    .filter(({ wins }) => wins > 0 || room.score_tonight.length <= 2)
    .sort((a, b) => b.wins - a.wins);
  if (ranked.length === 0) return null;
  return (
    <p class="score">
      <span class="small">
        <Icon name="trophy" /> {t("今夜の勝ち数", "Wins tonight")}
      </span>
      {ranked.map(({ member, wins }) => {
        const person = room.members.find(({ id }) => id === member);
        return (
          <span key={member}>
            {person && memberName(person)}
            {t("：", ": ")}
            <b>{wins}</b>
          </span>
        );
      })}
    </p>
  );
}
