import { useEffect, useState } from "preact/hooks";
import { type Phrases, t } from "../i18n/language";
import { refusalText } from "../i18n/refusals";
import { Button } from "../ui/Button";
import { PendingNotice } from "../ui/PendingNotice";
import { useRedraw } from "../ui/useRedraw";
import type { Failure } from "./messages";
import { startup } from "./startup";
import "./startup.css";

export const FAILURES: Phrases<Failure | "no-room"> = {
  "old-browser": {
    ja: "このブラウザは古いため、動きません。ブラウザか OS を新しくしてください",
    en: "This browser is too old to run the games. Update it, or the phone's system",
  },
  "broken-download": {
    ja: "ダウンロードが途中で止まりました。通信をたしかめて、もう一度ためしてください",
    en: "The download was cut short or damaged. Check the connection, and try again",
  },
  "storage-full": {
    ja: "端末の空き容量が足りず、保存できません。空きをつくってから、もう一度ためしてください",
    en: "This device is full, so nothing could be saved. Free some space, and try again",
  },
  "storage-refused": {
    ja: "ブラウザが保存を許可していないため、ゲームをはじめられません。プライベートモードをやめるか、サイトのデータを許可してください",
    en: "This browser refuses to store games. Leave private browsing, or allow this site's data",
  },
  "storage-newer": {
    ja: "この端末の記録は、新しい kemonoke で保存されています。通信できるところで開き直してください",
    en: "A newer kemonoke stored this device's games. Open this page again while online",
  },
  "not-installed": {
    ja: "このブラウザにはアプリを保存できません。あそべますが、開くたびに通信が必要です",
    en: "This browser cannot keep the app. You can play, but opening it will need a connection",
  },
  "no-room": {
    ja: "その部屋は、この端末にはありません。べつの端末の部屋に入るには、サーバーが必要です",
    en: "That room is not on this device. Joining another device's room needs a server",
  },
};

/** The download's progress, or what has gone wrong. The page can be used meanwhile. */
export function StartupStatus() {
  const redraw = useRedraw();
  const [dismissed, dismiss] = useState<Failure | null>(null);
  useEffect(() => {
    addEventListener("startup", redraw);
    redraw();
  }, []);
  const { fetched, isReady, failure } = startup;
  if (failure && failure !== dismissed)
    return (
      <div class="startup failed column" role="alert">
        <p>{refusalText(failure)}</p>
        <div class="row even">
          <Button onClick={() => location.reload()}>{t("もう一度ためす", "Try again")}</Button>
          <Button onClick={() => dismiss(failure)}>{t("とじる", "Close")}</Button>
        </div>
      </div>
    );
  if (isReady || failure) return <PendingNotice text={t("ちょっと待ってね…", "One moment…")} />;
  return (
    <label class="startup row">
      {fetched === null
        ? t("じゅんび中…", "Getting ready…")
        : t("ダウンロード中（はじめの1回だけ）", "Downloading, this once")}
      <progress value={fetched ?? 1} />
    </label>
  );
}
