import { useEffect, useState } from "preact/hooks";
import { Amount, change, Reset, Switch, Tick } from "../lobby/options";
import { read, say } from "../shell/language";
import { Button, Source } from "../shell/parts";
import type { Table } from "../shell/table";
import { guideOf, nameOf } from "./words";

const PERIODS = [0, 30, 60, 120, 180, 240, 300, 360, 420, 480, 540, 600, 900];

function duration(seconds: number): string {
  if (seconds === 0) return say("なし", "none");
  if (seconds % 60 !== 0) return say(`${seconds}秒`, `${seconds} s`);
  return say(`${seconds / 60}分`, `${seconds / 60} min`);
}

export function Setup({ table }: { table: Table }) {
  return (
    <div>
      <details>
        <summary>{say("時間とハウスルール", "Time and house rules")}</summary>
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
          {say("「全員1票ずつ」は牛の指も数える", "A cow's finger counts in a ring")}
        </Switch>
      </details>
      <RoleDeck table={table} />
      <SkillList table={table} />
    </div>
  );
}

/** A deck is sent only when its owner says so, since it passes through sizes that suit nobody. */
function RoleDeck({ table }: { table: Table }) {
  const saved = table.room.options.deck as string[];
  const [draft, setDraft] = useState<string[] | null>(null);
  useEffect(() => setDraft(null), [saved.join()]);
  const deck = draft ?? saved;
  return (
    <details>
      <summary>{say(`役職カード（${deck.length}枚）`, `Role cards (${deck.length})`)}</summary>
      {guideOf(table).roles.map((card) => {
        const copies = deck.filter((id) => id === card.id).length;
        const name = nameOf(card);
        return (
          <div key={card.id} class="option">
            <span>{name}</span>
            <span class="row">
              <Button
                label={say(`${name}を減らす`, `One ${name} fewer`)}
                disabled={!table.isHost || copies === 0}
                onClick={() => setDraft(deck.filter((_, at) => at !== deck.indexOf(card.id)))}
              >
                −
              </Button>
              {copies}
              <Button
                label={say(`${name}を増やす`, `One ${name} more`)}
                disabled={!table.isHost || copies === card.copies}
                onClick={() => setDraft([...deck, card.id])}
              >
                +
              </Button>
            </span>
          </div>
        );
      })}
      {draft && (
        <Button kind="primary" onClick={() => change(table, "deck", draft)}>
          {say(`この${draft.length}枚を使う`, `Use these ${draft.length} cards`)}
        </Button>
      )}
      <Reset table={table} name="deck" onReset={() => setDraft(null)} />
    </details>
  );
}

function SkillList({ table }: { table: Table }) {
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
    <details>
      <summary>
        {say(`スキルカード（${skills.length}枚）`, `Skill cards (${skills.length})`)}
      </summary>
      {all.map(({ id, name, text, label }) => (
        <Tick
          key={id}
          on={skills.includes(id)}
          disabled={!table.isHost}
          onChange={(on) => set(id, on)}
        >
          <strong>{read(name)}</strong> {label && <Source of={label} />}
          <br />
          <span class="small">{read(text)}</span>
        </Tick>
      ))}
      <Reset table={table} name="skills" />
    </details>
  );
}
