import { listOf, say } from "./language";
import { Button } from "./parts";
import { seatName, type Table } from "./table";

export function Outcome({ table, onLobby }: { table: Table; onLobby(): void }) {
  async function download() {
    const record = await table.ask("GET", "/record");
    if (!record) return;
    const link = document.createElement("a");
    link.href = URL.createObjectURL(
      new Blob([JSON.stringify(record)], { type: "application/json" }),
    );
    link.download = `${table.card.game}-${table.card.room}-${table.room.match}.json`;
    link.click();
  }
  return (
    <section class="outcome column" role="status">
      <h2>{headline(table)}</h2>
      <div class="row">
        {table.isHost && (
          <Button kind="primary" onClick={() => table.ask("POST", "/start")}>
            {say("もう一度", "Play again")}
          </Button>
        )}
        <Button onClick={onLobby}>{say("ロビーへ", "Lobby")}</Button>
        <Button onClick={download}>{say("記録を保存", "Save record")}</Button>
      </div>
    </section>
  );
}

function headline(table: Table): string {
  const { result, ending, seat, lineup } = table.room;
  const winners = result?.winners ?? [];
  if (ending === "stopped") return say("ホストが中止しました", "The host stopped the match");
  if (winners.length === 0) {
    return lineup.length === 2 ? say("引き分け", "A draw") : say("勝者なし", "Nobody wins");
  }
  const names = listOf(winners.map((winner) => seatName(table, winner)));
  return seat !== null && winners.includes(seat)
    ? say("あなたの勝ち！", "You win!")
    : say(`${names}の勝ち`, `${names} ${winners.length === 1 ? "wins" : "win"}`);
}
