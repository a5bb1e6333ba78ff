import { Amount, change, hostOnly, Options, Reset, Switch } from "../lobby/options";
import { Tick } from "../shell/fields";
import { duration, say } from "../shell/language";
import { Source } from "../shell/parts";
import type { RoomTable, SetupProps } from "../shell/table";
import { SkillText } from "./Cards";
import { RoleDeck } from "./RoleDeck";
import { guideOf } from "./words";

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
      {all.map(({ id }) => (
        <Tick
          key={id}
          on={skills.includes(id)}
          why={hostOnly(table)}
          onChange={(on) => set(id, on)}
        >
          <SkillText table={table} id={id} />
        </Tick>
      ))}
      <Reset table={table} name="skills" />
    </Options>
  );
}
