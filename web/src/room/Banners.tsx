import type { ComponentChildren } from "preact";
import { say } from "../shell/language";
import { Button } from "../shell/parts";

import { memberName, type RoomTable, seatName } from "../shell/table";
import type { Claim } from "../wire";

interface Props {
  table: RoomTable;
  tables: RoomTable[];
}

/** What needs an answer, whichever screen is showing. */
export function Banners({ table, tables }: Props) {
  return (
    <div class="banners" role="status">
      <Paused table={table} />
      <DrawOffer table={table} tables={tables} />
      <HostAway table={table} />
      <PlayerAway table={table} />
      {tables.map((each) => (
        <Covered key={each.room.you} table={each} />
      ))}
      {table.room.claims.map((claim) => (
        <Claimed key={claim.number} table={table} tables={tables} claim={claim} />
      ))}
    </div>
  );
}

function Banner({ text, children }: { text: string; children: ComponentChildren }) {
  return (
    <p class="banner row">
      <span>{text}</span>
      {children}
    </p>
  );
}

function Paused({ table }: { table: RoomTable }) {
  if (!table.room.paused) return null;
  return (
    <Banner text={say("一時停止中", "Paused")}>
      {table.isHost && (
        <Button onClick={() => table.ask("POST", "/resume")}>{say("再開する", "Resume")}</Button>
      )}
    </Banner>
  );
}

function DrawOffer({ table, tables }: Props) {
  const from = table.room.draw_offer;
  if (from === null) return null;
  const name = seatName(table, from);
  const player = tables.find(({ room }) => room.seat !== null);
  const other = tables.find(({ room }) => room.seat !== null && room.seat !== from);
  return (
    <Banner
      text={
        from === table.room.seat && !other
          ? say("引き分けを提案しています", "You have offered a draw")
          : say(`${name}が引き分けを提案しています`, `${name} offers a draw`)
      }
    >
      {other && (
        <Button onClick={() => other.ask("POST", "/draw")}>{say("受ける", "Accept")}</Button>
      )}
      {player && (
        <Button onClick={() => player.ask("DELETE", "/draw")}>
          {other ? say("断る", "Decline") : say("とりけす", "Withdraw")}
        </Button>
      )}
    </Banner>
  );
}

/** Play goes on without a host, so this only shows when it is held up; the menu always has it. */
function HostAway({ table }: { table: RoomTable }) {
  const { host, you, view, result, paused, lineup, covered } = table.room;
  if (host === null || host === you || !table.away.includes(host)) return null;
  const holdsUp =
    !view || result || paused || (lineup.some(({ id }) => id === host) && !covered.includes(host));
  return holdsUp ? (
    <Banner text={say("ホストが席をはずしています", "The host is away")}>
      <Button onClick={() => table.ask("PUT", "/host", { member: you })}>
        {say("ホストを引きつぐ", "Take over as host")}
      </Button>
    </Banner>
  ) : null;
}

function PlayerAway({ table }: { table: RoomTable }) {
  const { lineup, covered, result, you } = table.room;
  const gone = lineup.find(
    ({ id }) => id !== you && table.away.includes(id) && !covered.includes(id),
  );
  if (!table.isHost || result || !gone) return null;
  const name = memberName(gone);
  return (
    <Banner text={say(`${name}が席をはずしています`, `${name} is away`)}>
      <Button onClick={() => table.ask("PUT", `/members/${gone.id}/cover`)}>
        {say("ボットに任せる", "Let a bot play")}
      </Button>
    </Banner>
  );
}

function Covered({ table }: { table: RoomTable }) {
  const { you, covered } = table.room;
  if (!covered.includes(you)) return null;
  return (
    <Banner text={say("ボットがかわりにあそんでいます", "A bot is playing for you")}>
      <Button onClick={() => table.ask("DELETE", `/members/${you}/cover`)}>
        {say("席に戻る", "I'm back")}
      </Button>
    </Banner>
  );
}

function Claimed({ table, tables, claim }: Props & { claim: Claim }) {
  const { members, host } = table.room;
  const own = tables.find(({ room }) => room.you === claim.member);
  const owner = members.find(({ id }) => id === claim.member);
  if (!owner || !(own || table.isHost || claim.member === host)) return null;
  const answer = (granted: boolean) => () =>
    (own ?? table).ask("POST", `/claims/${claim.number}`, { granted });
  const name = memberName(owner);
  return (
    <Banner
      text={say(
        `${name}が別のブラウザから席に戻ろうとしています（申し込み番号 ${claim.number}）`,
        `Another browser asks for ${name}'s seat (number ${claim.number})`,
      )}
    >
      <Button
        why={
          !own &&
          !table.away.includes(claim.member) &&
          say(
            "本人が前のブラウザで許可するか、そのブラウザを閉じて30秒待ってください",
            "They can allow it in their first browser, or close that one and wait 30 seconds",
          )
        }
        onClick={answer(true)}
      >
        {say("許可", "Allow")}
      </Button>
      <Button onClick={answer(false)}>{say("断る", "Refuse")}</Button>
    </Banner>
  );
}
