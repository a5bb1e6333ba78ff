import { t } from "../i18n/language";
import { Collapsible } from "./Collapsible";

/** Where rooms run on this device alone: what that rules out, and how to get a server. */
export function ServerNeeded() {
  return (
    <Collapsible
      kind="server-needed"
      title={t("べつのスマホの人とあそぶには", "To play across phones")}
    >
      <p>
        {t(
          "いまは、この1台だけであそんでいます。べつのスマホやテレビをつなぐには、サーバーが必要です。",
          "The games now run on this one device. Joining from other phones, or a TV, needs a server.",
        )}
      </p>
      <p>
        {t(
          "だれか1人がパソコンに kemonoke を入れて（手順は README にあります）、次のどちらかを実行します。出てきたリンクをみんなで開いてください。",
          "One person installs kemonoke on a computer, as its README says, and runs one of these. Everyone then opens the link that it shows.",
        )}
      </p>
      <p>
        {t("同じ Wi-Fi で：", "On one Wi-Fi: ")}
        <code lang="en">{"kemonoke serve --lan"}</code>
      </p>
      <p>
        {t("遠くの友だちと：", "With friends far away: ")}
        <code lang="en">{"kemonoke serve --share"}</code>
      </p>
    </Collapsible>
  );
}
