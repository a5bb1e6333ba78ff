import { useState } from "preact/hooks";
import { goTo } from "../shell/address";
import { Choice, Tick } from "../shell/fields";
import { say } from "../shell/language";
import { useIfLoaded } from "../shell/loading";
import { Button, Sheet } from "../shell/parts";
import { type GameScreens, memberName, type RoomTable } from "../shell/table";
import type { Wire } from "../wire";
import { knownSets, setName } from "../workshop/shelf";
import { hostOnly, Options } from "./options";

export const roomSetOf = ({ room }: RoomTable) => room.sets.find(({ member }) => member === null);

/** The sets of the next match. The host chooses the room's, and everyone can read them all. */
export function Sets({ table, screens }: { table: RoomTable; screens: GameScreens }) {
  const { room } = table;
  const chosen = roomSetOf(table);
  const [reading, read] = useState<{ title: string; query: string } | null>(null);
  const choose = (set: string) => table.ask("PUT", "/set", { set });
  const offered = new Map([
    [screens.name, setName({ name: "" })],
    ...[...knownSets(screens.name), ...(chosen ? [chosen] : [])].map(
      (each) => [each.id, setName(each)] as const,
    ),
  ]);
  const name = offered.get(chosen?.id ?? screens.name) ?? "";
  return (
    <>
      <Options table={table} title={say(`セット：${name}`, `Set: ${name}`)}>
        <Choice
          value={chosen?.id ?? screens.name}
          among={[...offered]}
          why={hostOnly(table)}
          onChange={choose}
        >
          {say("使うセット", "Play with")}
        </Choice>
        {screens.ownDecks && (
          <Tick
            on={room.own_sets}
            why={hostOnly(table)}
            onChange={(allowed) => table.ask("PUT", "/own-sets", { allowed })}
          >
            {say("自分のセットのデッキを持ちこめる", "Players may bring decks of their own sets")}
          </Tick>
        )}
        <Button onClick={() => read({ title: name, query: "next=true" })}>
          {say("カードを読む", "Read its cards")}
        </Button>
        {chosen && table.isHost && (
          <Button onClick={() => choose(chosen.id)}>
            {say("セットの変更を取りこむ", "Take in changes to the set")}
          </Button>
        )}
        <Button onClick={() => goTo({ sets: "", room: table.card.room })}>
          {say("セットをつくる・直す", "Make or edit sets")}
        </Button>
      </Options>
      {room.sets.map((each) => {
        const owner = room.members.find(({ id }) => id === each.member);
        if (!owner) return null;
        const [who, title] = [memberName(owner), setName(each)];
        return (
          <div key={owner.id} class="option">
            <span>{say(`${who}のセット：${title}`, `${who} brings ${title}`)}</span>
            <Button onClick={() => read({ title, query: `member=${owner.id}` })}>
              {say("読む", "Read")}
            </Button>
          </div>
        );
      })}
      {reading && (
        <Sheet title={reading.title} onClose={() => read(null)}>
          <Cards table={table} screens={screens} query={reading.query} />
        </Sheet>
      )}
    </>
  );
}

function Cards(props: { table: RoomTable; screens: GameScreens; query: string }) {
  const { table, screens, query } = props;
  const guide = useIfLoaded(() => table.ask<Wire["guide"]>("GET", `/cards?${query}`));
  return guide ? <screens.Cards table={{ ...table, guide }} /> : null;
}
