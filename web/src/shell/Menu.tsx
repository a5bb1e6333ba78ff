import { useState } from "preact/hooks";
import { say } from "./language";
import { Button, Sheet } from "./parts";
import type { GameScreens, Table } from "./table";

/** What can be done in a match besides its own steps. */
export function Menu(props: { table: Table; screens: GameScreens; onClose(): void }) {
  const { table, screens, onClose } = props;
  const { room } = table;
  const post = (path: string) => () => {
    table.ask("POST", path);
    onClose();
  };
  return (
    <Sheet title={say("メニュー", "Menu")} onClose={onClose}>
      <p>
        {say("部屋のコード", "Room code")} <span class="code">{table.card.room}</span>
      </p>
      {screens.concessions && room.seat !== null && (
        <>
          {room.draw_offer === null && !room.lineup.some((player) => player.bot) && (
            <Button onClick={post("/draw")}>{say("引き分けを提案する", "Offer a draw")}</Button>
          )}
          <Confirmed label={say("投了する", "Resign")} onSure={post("/resign")} />
        </>
      )}
      {table.isHost && (
        <>
          <Button onClick={post(room.paused ? "/resume" : "/pause")}>
            {room.paused ? say("再開する", "Resume") : say("一時停止する", "Pause")}
          </Button>
          {room.clock && (
            <Button onClick={post("/add-time")}>{say("1分のばす", "Add a minute")}</Button>
          )}
          <Confirmed label={say("ゲームを中止する", "Stop the match")} onSure={post("/stop")} />
        </>
      )}
    </Sheet>
  );
}

function Confirmed({ label, onSure }: { label: string; onSure(): void }) {
  const [asked, setAsked] = useState(false);
  return (
    <Button kind={asked ? "danger" : ""} onClick={asked ? onSure : () => setAsked(true)}>
      {asked ? say(`本当に${label}？`, `${label}: are you sure?`) : label}
    </Button>
  );
}
