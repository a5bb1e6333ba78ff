import { Amount, Switch } from "../lobby/options";
import { say } from "../shell/language";
import { Source } from "../shell/parts";
import { memberName, type Table, tally } from "../shell/table";
import type { DeckChoice } from "../wire";
import { TileText } from "./TileText";
import { guideOf } from "./words";

export function Setup({ table }: { table: Table }) {
  return (
    <div>
      {table.room.decks.map((choice) => (
        <Deck key={choice.member} table={table} choice={choice} />
      ))}
      {guideOf(table).decks.map((deck) => (
        <details key={deck.id}>
          <summary>{say(`「${deck.name}」の駒`, `The tiles of ${deck.name_en}`)}</summary>
          <div class="column">
            {tally(deck.tiles).map(([id, copies]) => (
              <TileText key={id} table={table} id={id} copies={copies} />
            ))}
          </div>
        </details>
      ))}
      <details>
        <summary>{say("ハウスルール", "House rules")}</summary>
        <Amount table={table} name="critical_damage" among={[1, 2]} shown={String}>
          {say("クリティカルのダメージ", "A critical's damage")} <Source of="ruling" />
        </Amount>
        <Amount table={table} name="turn_limit" among={[30, 60, 100, 200]} shown={String}>
          {say("引き分けになるターン", "Turns until a draw")} <Source of="ruling" />
        </Amount>
        <Switch table={table} name="late_deploy">
          {say("行動したあとも出陣できる", "Deploy even after acting")}
        </Switch>
        <Switch table={table} name="open_lists">
          {say("おたがいのデッキを公開する", "Show both deck lists")}
        </Switch>
      </details>
    </div>
  );
}

function Deck({ table, choice }: { table: Table; choice: DeckChoice }) {
  const { members, you } = table.room;
  const { decks, stand_in } = guideOf(table);
  const place = members.findIndex(({ id }) => id === choice.member);
  const member = members[place];
  const name = member ? memberName(member) : "";
  const chosen = choice.deck ?? decks[place % decks.length]?.id;
  const choose = (deck: string) => table.ask("PUT", `/members/${choice.member}/deck`, { deck });
  return (
    <label class="option">
      <span>
        {choice.member === you
          ? say("あなたのデッキ", "Your deck")
          : say(`${name}のデッキ`, `${name}'s deck`)}{" "}
        {stand_in && <Source of="stand-in" />}
      </span>
      <select
        value={typeof chosen === "string" ? chosen : ""}
        onChange={(event) => choose(event.currentTarget.value)}
      >
        {typeof chosen !== "string" && <option value="">{say("自作", "Own list")}</option>}
        {decks.map((deck) => (
          <option key={deck.id} value={deck.id}>
            {say(deck.name, deck.name_en)}
          </option>
        ))}
      </select>
    </label>
  );
}
