import { type Phrases, t } from "../../../i18n/language";
import { Collapsible } from "../../../ui/Collapsible";
import { Checkbox } from "../../../ui/fields";
import { EffectTextForm } from "../../../workshop/EffectTextForm";
import type { FieldsProps } from "../../../workshop/editorPlugin";
import { apiOfSet } from "../../../workshop/knownSets";
import { NumberSelect, OptionalSelect, TermSelect, termChoices } from "../../../workshop/selects";
import { parseScript } from "../api";
import { medals, roles, signs } from "../text/words";
import type { Kemono, RoleCard, Script, Skill } from "../types";
import { Effects } from "./EffectMenus";
import { namings } from "./vocabulary";

const FEWEST_PLAYERS = 3;

const labels: Phrases<NonNullable<Skill["label"]>> = {
  printed: { ja: "本物のカードのとおり", en: "as printed" },
  "printed-name": { ja: "名前だけ本物", en: "printed name only" },
  "stand-in": { ja: "代用", en: "stand-in" },
};

const withAt = (counts: number[], at: number, count: number) =>
  counts.map((old, each) => (each === at ? count : old));

const players = (at: number) => t(`${at + FEWEST_PLAYERS}人`, `${at + FEWEST_PLAYERS} players`);

export function RoleFields({ card, change }: FieldsProps<Kemono, RoleCard>) {
  const setSign = (sign: RoleCard["sign"] | "absolute") =>
    change({ absolute: sign === "absolute", sign: sign === "absolute" ? "none" : sign });
  const setCopies = (copies: number) =>
    change({ copies, recommended: card.recommended.map((used) => Math.min(used, copies)) });
  return (
    <div>
      <TermSelect of={roles} value={card.role} onChange={(role) => change({ role })}>
        {t("役職", "Role")}
      </TermSelect>
      <TermSelect
        of={{ ...signs, absolute: { ja: "絶対（必ず勝つ）", en: "absolute" } }}
        value={card.absolute ? "absolute" : card.sign}
        onChange={setSign}
      >
        {t("じゃんけん", "Sign")}
      </TermSelect>
      <TermSelect of={medals} value={card.medal} onChange={(medal) => change({ medal })}>
        {t("メダル（あいこの強さ）", "Medal (breaks a tie)")}
      </TermSelect>
      <NumberSelect from={0} to={17} value={card.copies} onChange={setCopies}>
        {t("箱に入っている枚数", "Copies in the box")}
      </NumberSelect>
      <Collapsible title={t("人数ごとのおすすめ", "Recommended for each table")}>
        <div>
          {card.recommended.map((used, at) => (
            <NumberSelect
              key={at}
              from={0}
              to={card.copies}
              value={used}
              onChange={(count) => change({ recommended: withAt(card.recommended, at, count) })}
            >
              {players(at)}
            </NumberSelect>
          ))}
        </div>
      </Collapsible>
    </div>
  );
}

export function SkillFields({ page, card, change }: FieldsProps<Kemono, Skill>) {
  const { script } = card;
  const set = (changes: Partial<Script>) => change({ script: { ...script, ...changes } });
  return (
    <div>
      <OptionalSelect
        choices={termChoices(namings)}
        value={script.naming}
        onChange={(naming) => set({ naming })}
      >
        {t("はじめに選ぶ人", "First choose")}
      </OptionalSelect>
      <Effects
        naming={script.naming}
        box={page.cards.roles}
        effects={script.effects}
        onChange={(effects) => set({ effects })}
      />
      <EffectTextForm
        field="script"
        parse={(text) => parseScript(apiOfSet(page.set), text)}
        example={t("中央のカードすべてをひそかに見る。", "Secretly see all cards from the centre.")}
        onRead={set}
      />
      <Collapsible title={t("人数ごとのおすすめ", "Recommended for each table")}>
        <div>
          {card.recommended.map((used, at) => (
            <Checkbox
              key={at}
              on={used > 0}
              onChange={(on) => change({ recommended: withAt(card.recommended, at, Number(on)) })}
            >
              {players(at)}
            </Checkbox>
          ))}
        </div>
      </Collapsible>
      <OptionalSelect
        choices={termChoices(labels)}
        value={card.label}
        onChange={(label) => change({ label })}
      >
        {t("出どころの表示", "Its label")}
      </OptionalSelect>
    </div>
  );
}
