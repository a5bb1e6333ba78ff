import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { type Preference, preferences } from "../app/preferences";
import { t } from "../i18n/language";
import { Checkbox } from "./fields";
import { hasVoice, readsAloud } from "./readAloud";
import { turnAlerts } from "./turnAlerts";

export interface Setting {
  preference: Preference<boolean>;
  label(): string;
}

const COMMON: Setting[] = [
  { preference: preferences.sound, label: () => t("音を鳴らす", "Sound") },
  {
    preference: turnAlerts,
    label: () =>
      t("ほかの画面を見ているとき、自分の番を知らせる", "Tell me of my turn while I am elsewhere"),
  },
  {
    preference: preferences.furigana,
    label: () =>
      t("こどもむけ（やさしいことば・ふりがな）", "For children: easy Japanese with furigana"),
  },
];

const READING: Setting = { preference: readsAloud, label: () => t("声で読み上げる", "Read aloud") };

/** The settings that games add, which the menu of every page offers. */
export const GameSettings = createContext<Setting[]>([]);

export function Settings() {
  const settings = [...COMMON, ...(hasVoice() ? [READING] : []), ...useContext(GameSettings)];
  return (
    <section>
      <h3>{t("この画面の設定", "On this device")}</h3>
      {settings.map(({ preference, label }, at) => (
        <Checkbox key={at} on={preference.get()} onChange={preference.set}>
          {label()}
        </Checkbox>
      ))}
    </section>
  );
}
