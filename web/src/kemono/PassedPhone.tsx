import { useState } from "preact/hooks";
import { say } from "../shell/language";
import { Button, Sheet } from "../shell/parts";
import { seatName, type Table } from "../shell/table";
import { Agreeing } from "./Actions";
import { Cave } from "./Cave";
import { OwnTools } from "./OwnTools";
import { viewOf } from "./words";

/** Whether the round cannot go on without this player. */
function isAwaited(table: Table): boolean {
  const { ask, phase, ballot } = viewOf(table);
  if (table.room.legal.length === 0) return false;
  return ask !== null || phase === "ready" || (phase === "vote" && !ballot);
}

/** One phone for several players. Between them it shows only what is public. */
export function PassedPhone({ tables }: { tables: Table[] }) {
  const [holder, setHolder] = useState<number | null>(null);
  const [asked, ask] = useState<number | null>(null);
  const held = tables.find(({ room }) => room.seat === holder);
  const awaited = tables.find(isAwaited);
  const first = tables[0];
  if (!first) return null;

  if (held && !(awaited && awaited !== held && viewOf(held).ask)) {
    const name = seatName(held, holder ?? 0);
    const act = (...steps: string[]) => {
      held.act(...steps);
      if (steps.includes("ready")) setHolder(null);
    };
    const table = { ...held, act };
    return (
      <Cave key={holder} table={table}>
        <OwnTools table={table} />
        <div class="row even">
          {["ready", "pass"].some((step) => held.room.legal.includes(step)) && (
            <Agreeing table={table} />
          )}
          <Button
            kind={viewOf(held).ballot ? "primary" : ""}
            icon="phone"
            onClick={() => setHolder(null)}
          >
            {say(`${name}はおわり。かくす`, `${name} is done: cover it`)}
          </Button>
        </div>
      </Cave>
    );
  }
  if (held) setHolder(null);

  const covered: Table = { ...first, room: { ...first.room, seat: null, legal: [] } };
  const nameAt = ({ room }: Table) => seatName(first, room.seat ?? 0);
  const mayMoveOn = tables.filter(({ room }) => room.legal.includes("move on"));
  const taking = tables.find(({ room }) => room.seat === asked);
  const take = () => {
    setHolder(asked);
    ask(null);
  };
  const moveOn = () => {
    for (const table of mayMoveOn) table.act("move on");
  };
  return (
    <Cave table={covered}>
      {awaited ? (
        <Button kind="primary passing" icon="phone" onClick={() => ask(awaited.room.seat)}>
          {say(`${nameAt(awaited)}にわたす`, `Pass it to ${nameAt(awaited)}`)}
        </Button>
      ) : (
        <>
          <p class="small">
            {say("手札を見る人、スキルを使う人は？", "Who wants to look, or use a skill?")}
          </p>
          <div class="holders">
            {tables.map((table) => (
              <Button key={table.room.seat} onClick={() => ask(table.room.seat)}>
                {nameAt(table)}
              </Button>
            ))}
            {mayMoveOn.length > 0 && (
              <Button kind="all fine-print" step="move on" onClick={moveOn}>
                {say("全員賛成で次へ", "All agree: move on")}
              </Button>
            )}
          </div>
        </>
      )}
      {taking && (
        <Sheet
          title={say("ほかの人は見ないでね", "Everyone else, look away")}
          onClose={() => ask(null)}
        >
          <Button kind="primary passing" onClick={take}>
            {say(`わたしは${nameAt(taking)}です`, `I am ${nameAt(taking)}`)}
          </Button>
          {/* This lies where the tap that opened the sheet fell, so a double tap shows nothing. */}
          <Button kind="not-yet" onClick={() => ask(null)}>
            {say("まだわたしていない", "Not yet")}
          </Button>
        </Sheet>
      )}
    </Cave>
  );
}
