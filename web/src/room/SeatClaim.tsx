import { useEffect, useState } from "preact/hooks";
import { call, Refused, roomPath } from "../shell/api";
import { say } from "../shell/language";
import { recall, remember } from "../shell/memory";
import { attempt, notify } from "../shell/Notices";
import { Button } from "../shell/parts";
import { memberName } from "../shell/table";
import type { Claimed, RoomCard } from "../wire";

const ASK_MS = 1000;

/** For a member who has come in another browser, such as after a chat app's own. */
export function SeatClaim({ card, onGranted }: { card: RoomCard; onGranted(token: string): void }) {
  const path = roomPath(card.room);
  // Kept, because a phone may reload this page while its owner is in the other app.
  const kept = recall<Claimed | null>("claim");
  const [claim, setClaim] = useState(kept?.room === card.room ? kept : null);
  const wait = (claimed: Claimed | null) => {
    remember("claim", claimed);
    setClaim(claimed);
  };

  useEffect(() => {
    if (!claim) return;
    const asking = setInterval(async () => {
      const answer = await call("GET", `${path}/view`, undefined, claim.token).catch((e) => e);
      if (answer instanceof Refused && answer.code !== "bad-token") return;
      clearInterval(asking);
      wait(null);
      if (answer instanceof Refused) notify(say("許可されませんでした", "You were not let in"));
      else onGranted(claim.token);
    }, ASK_MS);
    return () => clearInterval(asking);
  }, [claim]);

  const ask = async (member: number) =>
    wait((await attempt(call<Claimed>("POST", `${path}/claims`, { member }))) ?? null);
  if (claim) {
    return (
      <section class="panel column" role="status">
        <h2>{say(`申し込み番号 ${claim.number}`, `Request number ${claim.number}`)}</h2>
        <p>
          {say(
            "前のブラウザに戻って「許可」を押してください。前のブラウザを閉じて30秒たてば、ホストも許可できます。",
            "Go back to your other browser and tap Allow. Once that one has been closed for 30 seconds, the host can allow it too.",
          )}
        </p>
        <Button onClick={() => wait(null)}>{say("やめる", "Never mind")}</Button>
      </section>
    );
  }
  return (
    <details>
      <summary>
        {say("別のブラウザで参加していた人はこちら", "Already joined in another browser?")}
      </summary>
      <div class="choices">
        {card.people.map((member) => (
          <Button key={member.id} onClick={() => ask(member.id)}>
            {say(`わたしは${memberName(member)}`, `I am ${memberName(member)}`)}
          </Button>
        ))}
      </div>
    </details>
  );
}
