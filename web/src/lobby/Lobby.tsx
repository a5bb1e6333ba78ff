import { useState } from "preact/hooks";
import { addressOf, goTo } from "../shell/address";
import { roomsUrl } from "../shell/api";
import { type Phrases, say, wordIn } from "../shell/language";
import { dropTicket } from "../shell/memory";
import { Button } from "../shell/parts";
import { type GameScreens, memberName, type Table } from "../shell/table";
import type { Member } from "../wire";
import "./lobby.css";

const botLevels: Phrases<string> = { easy: ["やさしい", "easy"], random: ["でたらめ", "random"] };
const botLevel = (bot: string) => wordIn(botLevels, bot);

export function Lobby({ table, screens }: { table: Table; screens: GameScreens }) {
  const { room, card } = table;
  const [first, setFirst] = useState<number | null>(null);
  const [hold, setHold] = useState<string | null>(null);
  const players = room.members.slice(0, room.most_seats);
  const missing = room.fewest_seats - players.length;
  const agreedFirst = players.some((player) => player.id === first) ? first : null;

  return (
    <main class="column lobby">
      <h1>{screens.title()}</h1>
      <Invitation table={table} />
      <h2>
        {say("プレイヤー", "Players")} {players.length} / {room.most_seats}
      </h2>
      <ul class="members">
        {room.members.map((member) => (
          <Seat key={member.id} table={table} member={member} plays={players.includes(member)} />
        ))}
      </ul>
      {table.isHost && players.length < room.most_seats && (
        <div class="row adding">
          {card.bots.map((bot) => (
            <Button key={bot} onClick={() => table.ask("POST", "/bots", { bot })}>
              {say(`＋ボット（${botLevel(bot)}）`, `+ Bot (${botLevel(bot)})`)}
            </Button>
          ))}
        </div>
      )}
      {table.isHost && screens.takesTurns && (
        <label class="row spread">
          {say("先攻", "First player")}
          <select onChange={({ currentTarget: { value } }) => setFirst(value ? +value : null)}>
            <option value="">{say("くじで決める", "By lot")}</option>
            {players.map((player) => (
              <option key={player.id} value={player.id} selected={player.id === agreedFirst}>
                {memberName(player)}
              </option>
            ))}
          </select>
        </label>
      )}
      <screens.Setup table={table} onHold={setHold} />
      <div class="dock column">
        {table.isHost ? (
          <Button
            kind="primary"
            disabled={missing > 0 || hold !== null}
            onClick={() => table.ask("POST", "/start", { first: agreedFirst })}
          >
            {missing > 0
              ? say(`あと${missing}人（ボットも可）`, `${missing} more needed (bots count)`)
              : (hold ?? say("はじめる", "Start"))}
          </Button>
        ) : (
          <p>{say("ホストがはじめるのを待っています…", "Waiting for the host to start…")}</p>
        )}
      </div>
    </main>
  );
}

function Invitation({ table: { card } }: { table: Table }) {
  const link = card.link ?? addressOf(card.room);
  const isLocal = ["localhost", "127.0.0.1"].includes(new URL(link).hostname);
  return (
    <section class="panel invitation">
      <img src={roomsUrl(`/${card.room}/qr.svg`).href} alt={say("招待のQRコード", "QR code")} />
      <div>
        <p class="small">{say("部屋のコード", "Room code")}</p>
        <p class="code">{card.room}</p>
        <p class="small link">{link}</p>
      </div>
      {isLocal && (
        <p class="small">
          {say(
            "このアドレスはこのパソコン専用です。スマホから入るには kemonoke serve --lan で起動してください。",
            "This address works on this machine only. For phones, run kemonoke serve --lan.",
          )}
        </p>
      )}
    </section>
  );
}

function Seat({ table, member, plays }: { table: Table; member: Member; plays: boolean }) {
  const isYou = member.id === table.room.you;
  const name = memberName(member);
  async function remove() {
    if ((await table.ask("DELETE", `/members/${member.id}`)) && isYou) {
      dropTicket(table.card.room);
      goTo(null);
    }
  }
  return (
    <li class="row">
      <strong>{name}</strong>
      {isYou && <span class="tag">{say("あなた", "you")}</span>}
      {member.id === table.room.host && <span class="tag">{say("ホスト", "host")}</span>}
      {member.bot && <span class="tag">{botLevel(member.bot)}</span>}
      {!plays && <span class="tag">{say("観戦", "watching")}</span>}
      {isYou && (
        <Button kind="quiet small" onClick={remove}>
          {say("退室", "Leave")}
        </Button>
      )}
      {!isYou && table.isHost && (
        <Button kind="quiet small" label={say(`${name}を外す`, `Remove ${name}`)} onClick={remove}>
          {say("外す", "Remove")}
        </Button>
      )}
    </li>
  );
}
