import { useEffect, useState } from "preact/hooks";
import { Refused } from "../api/Refused";
import { roomApi } from "../api/rooms";
import type { AboutRoom, Claimed } from "../api/types";
import { readStored, writeStored } from "../app/storage";
import { t } from "../i18n/language";
import { Button } from "../ui/Button";
import { attempt, notify } from "../ui/Notices";
import { memberName } from "./names";

const ASK_MS = 1000;

/** Lets a member get their seat back in a new browser, such as after leaving a chat app's. */
export function SeatClaim({
  info,
  onGranted,
}: {
  info: AboutRoom;
  onGranted(token: string): void;
}) {
  // Stored, because a phone may reload this page while its owner is in the other app.
  const kept = readStored<Claimed | null>("claim");
  const [claim, setClaim] = useState(kept?.room === info.room ? kept : null);
  const wait = (claimed: Claimed | null) => {
    writeStored("claim", claimed);
    setClaim(claimed);
  };

  useEffect(() => {
    if (!claim) return;
    const asking = setInterval(async () => {
      const answer = await roomApi(info.room, claim.token)
        .view()
        .catch((e) => e);
      if (answer instanceof Refused && answer.code !== "bad-token") return;
      clearInterval(asking);
      wait(null);
      if (answer instanceof Refused) notify(t("許可されませんでした", "You were not let in"));
      else onGranted(claim.token);
    }, ASK_MS);
    return () => clearInterval(asking);
  }, [claim]);

  const ask = async (member: number) =>
    wait((await attempt(roomApi(info.room).claimSeat(member))) ?? null);
  if (claim) {
    return (
      <section class="panel column" role="status">
        <h2>{t(`申し込み番号 ${claim.number}`, `Request number ${claim.number}`)}</h2>
        <p>
          {t(
            "前のブラウザに戻って「許可」を押してください。前のブラウザを閉じて30秒たてば、ホストも許可できます。",
            "Go back to your other browser and tap Allow. Once that one has been closed for 30 seconds, the host can allow it too.",
          )}
        </p>
        <Button onClick={() => wait(null)}>{t("やめる", "Never mind")}</Button>
      </section>
    );
  }
  return (
    <details>
      <summary>
        {t("別のブラウザで参加していた人はこちら", "Already joined in another browser?")}
      </summary>
      <div class="choices">
        {info.people.map((member) => (
          <Button key={member.id} onClick={() => ask(member.id)}>
            {t(`わたしは${memberName(member)}`, `I am ${memberName(member)}`)}
          </Button>
        ))}
      </div>
    </details>
  );
}
