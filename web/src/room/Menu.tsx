import { Invitation } from "../lobby/Invitation";
import { Members } from "../lobby/Members";
import { say } from "../shell/language";
import { Button, Confirmed, Fold } from "../shell/parts";
import { reason } from "../shell/refusals";
import { type GameScreens, type RoomTable, seatName } from "../shell/table";

interface Props {
  table: RoomTable;
  tables: RoomTable[];
  seated: RoomTable[];
  screens: GameScreens;
  onClose(): void;
}

/** What can be done in a match besides its own steps. */
export function Menu({ table, tables, seated, screens, onClose }: Props) {
  const { room } = table;
  if (!room.view || room.result || table.mode === "tv") return null;
  const post = (by: RoomTable, path: string) => () => {
    by.ask("POST", path);
    onClose();
  };
  const resign = ({ room: { seat } }: RoomTable) => {
    const name = seatName(table, seat ?? 0);
    return seated.length > 1
      ? say(`${name}が降参する`, `${name} resigns`)
      : say("降参する", "Resign");
  };
  const againstBot = room.lineup.some(({ id, bot }) => bot || room.covered.includes(id));
  return (
    <>
      {screens.concessions && seated[0] && (
        <div class="choices">
          <Button
            why={
              (againstBot &&
                say("ボットは引き分けに応じません", "A bot does not agree to draws")) ||
              (room.draw_offer !== null &&
                say("すでに提案されています", "A draw is already on offer"))
            }
            onClick={post(seated[0], "/draw")}
          >
            {say("引き分けを提案", "Offer a draw")}
          </Button>
          {seated.map((each) => (
            <Confirmed key={each.room.you} label={resign(each)} onSure={post(each, "/resign")} />
          ))}
        </div>
      )}
      {table.isHost && (
        <div class="choices">
          <Button onClick={post(table, room.paused ? "/resume" : "/pause")}>
            {room.paused ? say("再開する", "Resume") : say("一時停止する", "Pause")}
          </Button>
          <Button why={!room.clock && reason("no-timer")} onClick={post(table, "/add-time")}>
            {say("1分のばす", "Add a minute")}
          </Button>
          <Confirmed label={say("中止する", "Stop the match")} onSure={post(table, "/stop")} />
        </div>
      )}
      <details>
        <summary>{say("部屋にいる人", "People in the room")}</summary>
        <Members table={table} tables={tables} />
      </details>
      <Fold title={say("このゲームのカード", "The cards of this match")}>
        <screens.Cards table={table} />
      </Fold>
      <details>
        <summary>{say("招待とテレビ表示", "Invite, or show on a TV")}</summary>
        <Invitation table={table} />
      </details>
    </>
  );
}
