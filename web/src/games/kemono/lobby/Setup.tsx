import { duration } from "../../../i18n/format";
import { t } from "../../../i18n/language";
import {
  BooleanOption,
  hostOnly,
  NumberOption,
  OptionGroup,
  ResetOption,
  setOptions,
} from "../../../room/lobby/options";
import { roomSetOf } from "../../../room/lobby/SetOptions";
import { Checkbox } from "../../../ui/fields";
import { SourceLabel } from "../../../ui/SourceLabel";
import { useChoice } from "../../../ui/useChoice";
import type { SetupProps } from "../../gameUi";
import { SkillText } from "../cards/CardList";
import type { Kemono, KemonoRoomSession } from "../types";
import { RoleDeck } from "./RoleDeck";

const PERIODS = [0, 30, 60, 120, 180, 240, 300, 360, 420, 480, 540, 600, 900];

export function Setup({ session, onBlocked }: SetupProps<Kemono>) {
  return (
    <div>
      <OptionGroup session={session} title={t("時間とハウスルール", "Time and house rules")}>
        <NumberOption session={session} name="skill_seconds" choices={PERIODS} shown={duration}>
          {t("スキルの時間", "Skill time")}
        </NumberOption>
        <NumberOption session={session} name="talk_seconds" choices={PERIODS} shown={duration}>
          {t("話し合いのみの時間", "Talk-only time")}
        </NumberOption>
        <NumberOption
          session={session}
          name="pick_seconds"
          choices={[10, 20, 30, 60]}
          shown={duration}
        >
          {t("カードを選ぶ時間", "Time for a pick")} <SourceLabel of="ruling" />
        </NumberOption>
        <BooleanOption
          session={session}
          name="timed"
          whyDisabled={
            session.room.shared_device &&
            t("1台を回すときは時間を計りません", "The timers are off while players share a device")
          }
        >
          {t("時間を計る", "Use the timers")}
        </BooleanOption>
        <BooleanOption session={session} name="share_skills">
          {t(
            "全員が1枚使うまで、2枚めのスキルは使えない",
            "No second skill until all have had one",
          )}
        </BooleanOption>
        <BooleanOption session={session} name="ring_counts_cows">
          {t("「全員1票ずつ」には牛の投票も数える", "A cow's finger counts in a ring")}
        </BooleanOption>
      </OptionGroup>
      <RoleDeck key={roomSetOf(session)?.digest} session={session} onBlocked={onBlocked} />
      <SkillList session={session} />
    </div>
  );
}

function SkillList({ session }: { session: KemonoRoomSession }) {
  const [skills, choose] = useChoice(session.room.options.skills, (skills) =>
    setOptions(session, { skills }),
  );
  const all = session.guide.skills;
  const set = (id: string, on: boolean) => {
    const kept = all.filter((skill) => (skill.id === id ? on : skills.includes(skill.id)));
    choose(kept.map((skill) => skill.id));
  };
  return (
    <OptionGroup
      session={session}
      title={t(`スキルカード（${skills.length}枚）`, `Skill cards (${skills.length})`)}
    >
      {all.map(({ id }) => (
        <Checkbox
          key={id}
          on={skills.includes(id)}
          whyDisabled={hostOnly(session)}
          onChange={(on) => set(id, on)}
        >
          <SkillText guide={session.guide} id={id} />
        </Checkbox>
      ))}
      <ResetOption session={session} name="skills" />
    </OptionGroup>
  );
}
