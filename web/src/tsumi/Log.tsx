import { listOf, read, say } from "../shell/language";
import { Sheet } from "../shell/parts";
import { seatName, type Table } from "../shell/table";
import type { TsumiEvent } from "../wire";
import { faces, sumOf, tileName, tileOf, viewOf } from "./words";

/** The piles off the board, and the game so far with the latest turn first. */
export function Log({ table, near, onClose }: { table: Table; near: number; onClose(): void }) {
  const names = (ids: string[] | null) =>
    ids ? listOf(ids.map((id) => tileName(table, id))) || "―" : say("非公開", "hidden");
  return (
    <Sheet title={say("これまでの動き", "Log")} onClose={onClose}>
      <details>
        <summary>{say("山・王将・気絶置場", "Decks, kings and fainted piles")}</summary>
        <div class="column">
          {viewOf(table).sides.map((piles, side) => (
            <p key={side} class="panel small">
              <strong>{seatName(table, side)}</strong>
              <br />
              {say("気絶置場：", "Fainted: ") + names(piles.fainted)}
              <br />
              {say("山：", "Deck: ") + names(piles.deck)}
              <br />
              {say("王将：", "Kings: ") + names(piles.kings)}
            </p>
          ))}
        </div>
      </details>
      {turnsOf(table.room.events).map((events, turn) => (
        <ol key={turn} class="log">
          {logLines(table, near, events).map((line, at) => (
            <li key={at}>{line}</li>
          ))}
        </ol>
      ))}
    </Sheet>
  );
}

/** The latest turn first. */
export function turnsOf(events: TsumiEvent[]): TsumiEvent[][] {
  const turns: TsumiEvent[][] = [[]];
  for (const event of events) {
    if (event.kind === "turn") turns.unshift([]);
    turns[0]?.push(event);
  }
  return turns;
}

/** A roll and the damage that it does share a line, as do the tiles of one draw. */
export function logLines(table: Table, near: number, events: TsumiEvent[]): string[] {
  const lines: string[] = [];
  let before: TsumiEvent | undefined;
  for (const event of events) {
    const line = told(table, near, event);
    if (line === null) continue;
    if (event.kind === "draw" && before?.kind === "draw" && before.side === event.side) {
      lines.push(listOf([lines.pop() ?? "", tileName(table, event.tile)]));
    } else if (event.kind === "faint" || (event.kind === "damage" && before?.kind === "hit")) {
      lines.push(`${lines.pop() ?? ""} ${line}`);
    } else {
      lines.push(line);
    }
    before = event;
  }
  return lines;
}

function told(table: Table, near: number, event: TsumiEvent): string | null {
  const { square, to, amount } = event;
  const player = seatName(table, event.side);
  // The mark points the way that the owner's tiles do on the board.
  const name = (event.side === near ? "▲" : "▽") + tileName(table, event.tile);
  const face = event.face
    ? `[${event.kind === "fortune" ? say(...faces[event.face]) : sumOf(event)}]`
    : "";
  const tile = tileOf(table, event.tile);
  const foe = tileName(table, event.target) || say("王将", "the king");
  switch (event.kind) {
    case "turn":
      return `―― ${say(`ターン${amount}：`, `Turn ${amount}: `)}${player}`;
    case "draw":
      return say(
        `${player}が引いた：${tileName(table, event.tile)}`,
        `${player} drew ${tileName(table, event.tile)}`,
      );
    case "deploy":
      return say(`${name}が${square}に出陣`, `${name} deployed on ${square}`);
    case "promote": {
      const base = tile?.promotes_from ? read(tile.promotes_from) : "";
      return say(
        `${base}が${square}で${name}に成った`,
        `${base} is promoted to ${name} on ${square}`,
      );
    }
    case "move":
    case "shift":
      return `${name} ${square} → ${to}`;
    case "foiled":
      return say("攻撃はとどかなかった", "The attack came to nothing");
    case "reroll":
      return say(`${name}の攻撃 ${face} ふり直し`, `${name} attacks ${foe}: ${face} rolled again`);
    case "hit":
      return say(`${name}が${foe}を攻撃 ${face} 命中！`, `${name} attacks ${foe}: ${face} hit!`);
    case "miss":
      return say(`${name}が${foe}を攻撃 ${face} はずれ`, `${name} attacks ${foe}: ${face} miss`);
    case "damage":
      return say(`${name}に${amount}ダメージ。`, `${name} takes ${amount}.`);
    case "faint":
      return say("気絶した！", "It faints!");
    case "flip":
      return say(`${player}の王将駒がめくれた：${name}`, `${player}'s king tile flips: ${name}`);
    case "skill":
    case "special": {
      const ability = tile?.[event.kind];
      if (!ability) return null;
      return `${name}${say("：", ": ")}${read(ability.name) || read(ability.text)}`;
    }
    case "fortune":
      return say(`${name}のサイコロ ${face}`, `${name} rolls ${face}`);
    case "return":
      return say(`${name}は手元に戻った`, `${name} returns to hand`);
    case "revive":
      return say(`${name}が気絶置場から戻った`, `${name} is revived`);
    case "restore":
      return say(`${name}が王将に戻った`, `${name} is restored to the king`);
    case "again":
      return say(`${name}はもう一度行動できる`, `${name} may act again`);
    case "runaway":
      return say(
        `${name}の効果が止まらないので、このターンは無効にします`,
        `${name} keeps triggering, and is stopped for this turn`,
      );
    case "attack":
    case "tuck":
    case "shed":
    case "change":
      return null;
  }
}

/** This turn so far or, while nothing has been done in it, the opponent's whole turn before. */
export function recapOf(table: Table): TsumiEvent[] {
  const deeds = (turn: TsumiEvent[] = []) =>
    turn.filter(({ kind }) => kind !== "draw" && kind !== "turn");
  const [current, previous] = turnsOf(table.room.events);
  return isFresh(table) ? [...deeds(previous), ...deeds(current)] : deeds(current);
}

/** Whether the mover has yet to do anything of their own accord. */
export function isFresh(table: Table): boolean {
  const [current = []] = turnsOf(table.room.events);
  return !current.some(({ kind }) =>
    ["deploy", "promote", "move", "attack", "special"].includes(kind),
  );
}
