import { useState } from "preact/hooks";
import { type Phrases, say, wordIn } from "../shell/language";
import { Button, Confirmed, Icon, Sheet } from "../shell/parts";
import { reason } from "../shell/refusals";
import { memberName, type RoomTable } from "../shell/table";
import type { Member } from "../wire";

const botLevels: Phrases<string> = {
  easy: ["やさしい", "easy"],
  normal: ["ふつう", "normal"],
  strong: ["つよい", "strong"],
  random: ["でたらめ", "random"],
  greedy: ["よくばり", "greedy"],
  honest: ["しょうじき", "honest"],
};
export const botLevel = (bot: string) => wordIn(botLevels, bot);

interface Props {
  table: RoomTable;
  tables: RoomTable[];
}

export function Members({ table, tables }: Props) {
  const [opened, open] = useState<number | null>(null);
  const member = table.room.members.find(({ id }) => id === opened);
  return (
    <>
      <ul class="members">
        {table.room.members.map((each) => (
          <Row
            key={each.id}
            table={table}
            tables={tables}
            member={each}
            onOpen={() => open(each.id)}
          />
        ))}
      </ul>
      {member && (
        <Manage table={table} tables={tables} member={member} onClose={() => open(null)} />
      )}
    </>
  );
}

function Row({ table, tables, member, onOpen }: Props & { member: Member; onOpen(): void }) {
  const { room } = table;
  const { id, bot } = member;
  const name = memberName(member);
  const isHere = table.mode !== "tv" && tables.some((each) => each.room.you === id);
  const wins = room.score.find((score) => score.member === id)?.wins;
  const tags = [
    isHere && (tables.length > 1 ? say("この画面", "this device") : say("あなた", "you")),
    id === room.host && say("ホスト", "host"),
    bot && botLevel(bot),
    !room.players.includes(id) && say("観戦", "watching"),
    table.away.includes(id) && say("るす", "away"),
    room.covered.includes(id) && say("ボットにおまかせ中", "bot playing"),
  ].filter((tag) => typeof tag === "string");
  return (
    <li class="row">
      <Icon
        name={bot ? "bot" : id === room.host ? "crown" : room.players.includes(id) ? "paw" : "eye"}
      />
      <span class="who">
        <strong>{name}</strong>
        {tags.map((tag) => (
          <span key={tag} class="tag">
            {tag}
          </span>
        ))}
      </span>
      {wins !== undefined && <span class="wins">{say(`${wins}勝`, `${wins} won`)}</span>}
      {table.mode !== "tv" && bot && table.isHost && (!room.view || room.result) ? (
        <Button
          kind="quiet"
          icon="close"
          label={say(`${name}を外す`, `Remove ${name}`)}
          onClick={() => table.ask("DELETE", `/members/${id}`)}
        />
      ) : (
        table.mode !== "tv" &&
        !bot &&
        (isHere || table.isHost) && (
          <Button
            kind="quiet"
            icon="more"
            label={say(`${name}の操作`, `Manage ${name}`)}
            onClick={onOpen}
          />
        )
      )}
    </li>
  );
}

function Manage({ table, tables, member, onClose }: Props & { member: Member; onClose(): void }) {
  const { room } = table;
  const own = tables.find((each) => each.room.you === member.id);
  const ask = (method: string, path: string, body?: unknown) => () => {
    (own ?? table).ask(method, `/members/${member.id}${path}`, body);
    onClose();
  };
  const plays = room.players.includes(member.id);
  const inMatch = !room.result && room.lineup.some(({ id }) => id === member.id);
  const mayHost = table.isHost || (own && room.host !== null && table.away.includes(room.host));
  const makeHost = () => {
    (table.isHost ? table : own)?.ask("PUT", "/host", { member: member.id });
    onClose();
  };
  return (
    <Sheet title={memberName(member)} onClose={onClose}>
      {plays && (
        <Button onClick={ask("PUT", "/watching", { watching: true })}>
          {say("次のゲームは観戦する", "Watch the next match")}
        </Button>
      )}
      {!plays && own && (
        <Button
          why={room.players.length >= room.most_seats && reason("seats-full")}
          onClick={ask("PUT", "/watching", { watching: false })}
        >
          {say("次のゲームに参加する", "Play the next match")}
        </Button>
      )}
      {inMatch && !room.covered.includes(member.id) && (
        <Button
          why={!own && !table.away.includes(member.id) && reason("still-here")}
          onClick={ask("PUT", "/cover")}
        >
          {say("ボットに任せる", "Let a bot play")}
        </Button>
      )}
      {member.id !== room.host && (
        <Button
          why={
            !mayHost &&
            say("ホストが席をはずしているときだけ引きつげます", "Only when the host is away")
          }
          onClick={makeHost}
        >
          {say("ホストにする", "Make host")}
        </Button>
      )}
      <Confirmed
        label={
          own ? say("部屋を出る", "Leave the room") : say("部屋から外す", "Remove from the room")
        }
        onSure={ask("DELETE", "")}
      />
      {inMatch && (
        <p class="small">
          {say(
            "途中で抜けた人の続きは、ボットがあそびます。",
            "A bot finishes the match for anyone who leaves.",
          )}
        </p>
      )}
    </Sheet>
  );
}
