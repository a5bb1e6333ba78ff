import { Amount, change, hostOnly, Options, Switch } from "../lobby/options";
import { Choice } from "../shell/fields";
import { duration, listOf, say } from "../shell/language";
import { Fold, Source } from "../shell/parts";
import { memberName, type RoomTable, type SetupProps, tally } from "../shell/table";
import { Deck } from "./decks/Deck";
import { TileText } from "./TileText";
import { guideOf } from "./words";

export function Setup({ table, tables }: SetupProps) {
  const { clock_seconds, handicaps } = table.room.options as {
    clock_seconds: number;
    handicaps: number[];
  };
  const terms = listOf([
    ...(clock_seconds ? [duration(clock_seconds)] : []),
    ...(handicaps.some(Boolean) ? [say("ハンデあり", "handicap")] : []),
  ]);
  return (
    <div>
      {tables.flatMap((each) =>
        each.room.decks.map((choice) => (
          <Deck
            key={choice.member}
            table={each}
            choice={choice}
            owner={
              choice.member === each.room.you && tables.length === 1
                ? null
                : nameAt(each, choice.member)
            }
          />
        )),
      )}
      <Options
        table={table}
        title={
          say("持ち時間とハンデ", "Clock and handicap") +
          (terms && say(`（${terms}）`, ` (${terms})`))
        }
      >
        <Amount table={table} name="clock_seconds" among={[0, 180, 300, 600, 900]} shown={duration}>
          {say("ひとりの持ち時間", "Time for each player")} <Source of="ruling" />
        </Amount>
        <Handicaps table={table} />
      </Options>
      <Fold title={say("できあいのデッキの駒", "The tiles of the ready decks")}>
        {guideOf(table).decks.map((deck) => (
          <Fold key={deck.id} title={say(deck.name, deck.name_en || deck.name)}>
            {tally(deck.tiles).map(([id, copies]) => (
              <TileText key={id} table={table} id={id} copies={copies} />
            ))}
          </Fold>
        ))}
      </Fold>
      <Options table={table} title={say("ハウスルール", "House rules")}>
        <Amount table={table} name="critical_damage" among={[1, 2]} shown={String}>
          {say("クリティカルのダメージ", "A critical's damage")} <Source of="ruling" />
        </Amount>
        <Amount table={table} name="turn_limit" among={[30, 60, 100, 200]} shown={String}>
          {say("引き分けまでのターン数", "Turns until a draw")} <Source of="ruling" />
        </Amount>
        <Switch table={table} name="late_deploy">
          {say("行動したあとも出陣できる", "Deploy even after acting")}
        </Switch>
        <Switch table={table} name="open_lists">
          {say("おたがいのデッキを公開する", "Show both deck lists")}
        </Switch>
      </Options>
    </div>
  );
}

function nameAt({ room }: RoomTable, member: number | undefined): string {
  const found = room.members.find(({ id }) => id === member);
  return found ? memberName(found) : say("あとから来る人", "Whoever joins");
}

function Handicaps({ table }: { table: RoomTable }) {
  const handicaps = table.room.options.handicaps as number[];
  const among: [number, string][] = [
    [0, say("3枚", "3")],
    [1, say("2枚（ハンデ）", "2 (handicap)")],
    [2, say("1枚（ハンデ）", "1 (handicap)")],
  ];
  return handicaps.map((handicap, place) => {
    const name = nameAt(table, table.room.players[place]);
    const set = (value: number) =>
      change(
        table,
        "handicaps",
        handicaps.map((old, at) => (at === place ? value : old)),
      );
    return (
      <Choice key={place} value={handicap} among={among} why={hostOnly(table)} onChange={set}>
        {say(`${name}の王将駒`, `King tiles: ${name}`)} <Source of="ruling" />
      </Choice>
    );
  });
}
