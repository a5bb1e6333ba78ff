import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { type Preference, preferences } from "../app/preferences";
import { t } from "../i18n/language";
import { Checkbox } from "./fields";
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
    label: () => t("こどもむけ（ふりがな）", "For children: furigana in Japanese"),
  },
];

/** The settings that games add, which the menu of every page offers. */
export const GameSettings = createContext<Setting[]>([]);

export function Settings() {
  const settings = [...COMMON, ...useContext(GameSettings)];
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
