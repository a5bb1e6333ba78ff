import { useState } from "preact/hooks";
import { addressOf } from "../shell/address";
import { Choice, Form, useName } from "../shell/fields";
import { say } from "../shell/language";
import { Button, Sheet } from "../shell/parts";
import { reason } from "../shell/refusals";
import { type GameScreens, memberName, type RoomTable } from "../shell/table";
import { Invitation } from "./Invitation";
import { botLevel, Members } from "./Members";
import { Records } from "./Records";
import { Sets } from "./Sets";
import "./lobby.css";

// The other bots are yardsticks, and are seated only through the API.
const LEVELS = ["easy", "normal", "strong"];

interface Props {
  table: RoomTable;
  tables: RoomTable[];
  screens: GameScreens;
  onJoin(name: string): Promise<boolean>;
}

export function Lobby(props: Props) {
  const { table, tables, screens } = props;
  const { room } = table;
  const [first, setFirst] = useState<number | null>(null);
  const [hold, setHold] = useState<string | null>(null);
  const players = room.members.filter(({ id }) => room.players.includes(id));
  const missing = room.fewest_seats - players.length;
  const agreedFirst = room.players.find((id) => id === first) ?? null;
  const why =
    missing > 0
      ? say(`あと${missing}人（ボットでもOK）`, `${missing} more needed (bots count)`)
      : hold;
  const isTv = table.mode === "tv";

  return (
    <main class="column lobby">
      <h1>{screens.title()}</h1>
      <div class="halves">
        <Invitation table={table} />
        <section class="column">
          <h2>
            {say("プレイヤー", "Players")} {players.length} / {room.most_seats}
          </h2>
          <Members table={table} tables={tables} />
          {!isTv && <Adding {...props} />}
        </section>
      </div>
      {!isTv && (
        <div>
          {table.isHost && screens.takesTurns && (
            <Choice
              value={agreedFirst}
              among={[
                [null, say("くじで決める", "By lot")],
                ...players.map((each): [number, string] => [each.id, memberName(each)]),
              ]}
              onChange={setFirst}
            >
              {say("先攻", "First player")}
            </Choice>
          )}
          <screens.Setup table={table} tables={tables} onHold={setHold} />
          <Sets table={table} screens={screens} />
          <Records table={table} />
        </div>
      )}
      <div class="dock column">
        {table.isHost && !isTv ? (
          <Button
            kind="primary"
            why={why}
            onClick={() => table.ask("POST", "/start", { first: agreedFirst })}
          >
            {why ?? say("はじめる", "Start")}
          </Button>
        ) : (
          <p class="row spread">
            {say("ホストがはじめるのを待っています…", "Waiting for the host to start…")}
            {!isTv && (
              <a class="button" href={addressOf({ room: table.card.room, lesson: screens.name })}>
                {say("あそびかた", "Learn")}
              </a>
            )}
          </p>
        )}
      </div>
    </main>
  );
}

function Adding(props: Props) {
  const { table } = props;
  const { room } = table;
  const [naming, setNaming] = useState(false);
  const full = room.players.length >= room.most_seats && reason("seats-full");
  return (
    <div class="choices thirds adding">
      {table.isHost &&
        LEVELS.map((bot) => (
          <Button
            key={bot}
            kind="stacked"
            icon="bot"
            why={full}
            onClick={() => table.ask("POST", "/bots", { bot })}
          >
            {say(`＋ ${botLevel(bot)}`, `+ ${botLevel(bot)} bot`)}
          </Button>
        ))}
      <Button
        kind="wide"
        icon="phone"
        why={full || (room.locked && reason("locked"))}
        onClick={() => setNaming(true)}
      >
        {say("＋ この画面でいっしょにあそぶ人", "+ Player on this device")}
      </Button>
      {naming && <Companion {...props} onClose={() => setNaming(false)} />}
    </div>
  );
}

function Companion({ table, tables, screens, onJoin, onClose }: Props & { onClose(): void }) {
  const name = useName(say("その人の名前", "Their name"), false);
  const suits = table.isHost && tables.length === 1 && screens.whenShared;
  async function add() {
    if (!(await onJoin(name.take()))) return;
    if (suits) await table.ask("PATCH", "/options", suits);
    onClose();
  }
  return (
    <Sheet title={say("1台でいっしょにあそぶ", "Share this device")} onClose={onClose}>
      {suits && (
        <p class="small">
          {say(
            "1台を回してあそびます。人がかわるたびに、ひみつはかくれます。タイマーは使いません。",
            "You pass it round. Secrets are covered between players, and the timers are turned off.",
          )}
        </p>
      )}
      <Form kind="row ends" onSubmit={add}>
        {name.field}
        <button type="submit" class="primary">
          {say("加える", "Add")}
        </button>
      </Form>
    </Sheet>
  );
}
