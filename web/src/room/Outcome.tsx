import { useEffect } from "preact/hooks";
import { goTo } from "../shell/address";
import { headline } from "../shell/headline";
import { listOf, say } from "../shell/language";
import { Button, Icon } from "../shell/parts";
import { play } from "../shell/sound";
import { type GameScreens, memberName, type RoomTable } from "../shell/table";

interface Props {
  table: RoomTable;
  seated: RoomTable[];
  screens: GameScreens;
  onLobby(): void;
}

export function Outcome({ table, seated, screens, onLobby }: Props) {
  const { room } = table;
  useEffect(() => play("fanfare"), []);
  const eager = room.members
    .filter(({ id }) => id !== room.you && room.want_rematch.includes(id))
    .map(memberName);
  // Whoever went second goes first.
  const first = screens.takesTurns ? room.lineup[1]?.id : undefined;
  const rematch = () =>
    table.isHost
      ? table.ask("POST", "/start", { first: room.players.find((id) => id === first) })
      : table.ask("POST", "/rematch");
  const asked = !table.isHost && room.want_rematch.includes(room.you);
  return (
    <section class="outcome column" role="status">
      <h2>{headline(table, seated.length === 1 ? (seated[0]?.room.seat ?? null) : null)}</h2>
      <Score table={table} />
      {eager.length > 0 && (
        <p class="eager">
          {say(
            `${listOf(eager)}が「もう一度！」と言っています`,
            `Up for a rematch: ${listOf(eager)}`,
          )}
        </p>
      )}
      <div class="row even">
        {table.mode !== "tv" && (
          <Button
            kind={eager.length > 0 ? "primary urged" : "primary"}
            why={asked && say("ホストを待っています", "Waiting for the host")}
            onClick={rematch}
          >
            {asked ? say("ホスト待ち…", "Asked…") : say("もう一度", "Rematch")}
          </Button>
        )}
        <Button onClick={() => goTo({ room: table.card.room, replay: String(room.match) })}>
          {say("リプレイ", "Replay")}
        </Button>
        <Button onClick={onLobby}>{say("ロビーへ", "Lobby")}</Button>
      </div>
    </section>
  );
}

function Score({ table: { room } }: { table: RoomTable }) {
  const ranked = room.score
    .filter(({ wins }) => wins > 0 || room.score.length <= 2)
    .sort((a, b) => b.wins - a.wins);
  if (ranked.length === 0) return null;
  return (
    <p class="score">
      <span class="small">
        <Icon name="trophy" /> {say("今夜の勝ち数", "Wins tonight")}
      </span>
      {ranked.map(({ member, wins }) => {
        const person = room.members.find(({ id }) => id === member);
        return (
          <span key={member}>
            {person && memberName(person)}
            {say("：", ": ")}
            <b>{wins}</b>
          </span>
        );
      })}
    </p>
  );
}
