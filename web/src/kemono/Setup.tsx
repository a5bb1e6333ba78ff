import { useEffect, useState } from "preact/hooks";
import { Amount, change, hostOnly, Options, Reset, Switch } from "../lobby/options";
import { Tick } from "../shell/fields";
import { duration, read, say } from "../shell/language";
import { Button, Source } from "../shell/parts";
import type { RoomTable, SetupProps } from "../shell/table";
import { Chip, Picture } from "./Card";
import { guideOf, nameOf } from "./words";

const PERIODS = [0, 30, 60, 120, 180, 240, 300, 360, 420, 480, 540, 600, 900];

export function Setup({ table, onHold }: SetupProps) {
  return (
    <div>
      <Options table={table} title={say("時間とハウスルール", "Time and house rules")}>
        <Amount table={table} name="skill_seconds" among={PERIODS} shown={duration}>
          {say("スキルの時間", "Skill time")}
        </Amount>
        <Amount table={table} name="talk_seconds" among={PERIODS} shown={duration}>
          {say("話し合いのみの時間", "Talk-only time")}
        </Amount>
        <Amount table={table} name="pick_seconds" among={[10, 20, 30, 60]} shown={duration}>
          {say("カードを選ぶ時間", "Time for a pick")} <Source of="ruling" />
        </Amount>
        <Switch table={table} name="timed">
          {say("時間を計る", "Use the timers")}
        </Switch>
        <Switch table={table} name="share_skills">
          {say(
            "全員が1枚使うまで、2枚めのスキルは使えない",
            "No second skill until all have had one",
          )}
        </Switch>
        <Switch table={table} name="ring_counts_cows">
          {say("「全員1票ずつ」には牛の投票も数える", "A cow's finger counts in a ring")}
        </Switch>
      </Options>
      <RoleDeck table={table} onHold={onHold} />
      <SkillList table={table} />
    </div>
  );
}

/** While it is edited a deck passes through wrong sizes; it is sent whenever its size is right. */
function RoleDeck({ table, onHold }: Omit<SetupProps, "tables">) {
  const saved = table.room.options.deck as string[];
  const [draft, setDraft] = useState<string[] | null>(null);
  useEffect(() => setDraft(null), [saved.join()]);
  const deck = draft ?? saved;

  const players = Math.max(table.room.players.length, table.room.fewest_seats);
  const column = players - table.room.fewest_seats;
  const needed = guideOf(table).roles.reduce(
    (sum, card) => sum + (card.recommended[column] ?? 0),
    0,
  );
  const hold =
    deck.length === needed
      ? null
      : say(
          `役職カードを${needed}枚にしてください（いま${deck.length}枚）`,
          `${needed} role cards are needed, not ${deck.length}`,
        );
  useEffect(() => onHold(hold), [hold]);
  useEffect(() => {
    if (draft?.length === needed) change(table, "deck", draft);
  }, [draft, needed]);

  return (
    <Options
      table={table}
      title={say(`役職カード（${deck.length}枚）`, `Role cards (${deck.length})`)}
    >
      {guideOf(table).roles.map((card) => {
        const copies = deck.filter((id) => id === card.id).length;
        const name = nameOf(card);
        return (
          <div key={card.id} class="option">
            <span class="row">
              <Chip table={table} id={card.id} />
              {name}
            </span>
            <span class="row">
              <Button
                label={say(`${name}を減らす`, `One ${name} fewer`)}
                why={
                  hostOnly(table) ||
                  (copies === 0 && say("もう1枚もありません", "None is left in the deck"))
                }
                onClick={() => setDraft(deck.filter((_, at) => at !== deck.indexOf(card.id)))}
              >
                −
              </Button>
              {copies}
              <Button
                label={say(`${name}を増やす`, `One ${name} more`)}
                why={
                  hostOnly(table) ||
                  (copies === card.copies && say("箱にこれ以上ありません", "The box has no more"))
                }
                onClick={() => setDraft([...deck, card.id])}
              >
                +
              </Button>
            </span>
          </div>
        );
      })}
      <Reset table={table} name="deck" onReset={() => setDraft(null)} />
    </Options>
  );
}

function SkillList({ table }: { table: RoomTable }) {
  const skills = table.room.options.skills as string[];
  const all = guideOf(table).skills;
  const set = (id: string, on: boolean) => {
    const kept = all.filter((skill) => (skill.id === id ? on : skills.includes(skill.id)));
    change(
      table,
      "skills",
      kept.map((skill) => skill.id),
    );
  };
  return (
    <Options
      table={table}
      title={say(`スキルカード（${skills.length}枚）`, `Skill cards (${skills.length})`)}
    >
      {all.map(({ id, name, text, label }) => (
        <Tick
          key={id}
          on={skills.includes(id)}
          why={hostOnly(table)}
          onChange={(on) => set(id, on)}
        >
          <span class="chapter">
            <Picture name={`skill-${id}`} />
            <span>
              <strong>{read(name)}</strong> {label && <Source of={label} />}
              <br />
              <span class="small">{read(text)}</span>
            </span>
          </span>
        </Tick>
      ))}
      <Reset table={table} name="skills" />
    </Options>
  );
}
