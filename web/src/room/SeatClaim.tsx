import { useState } from "preact/hooks";
import { Refused } from "../api/Refused";
import { randomToken } from "../api/randomId";
import { roomApi } from "../api/rooms";
import type { AboutRoom, ClaimStatus } from "../api/types";
import { readStored, writeStored } from "../app/storage";
import { t } from "../i18n/language";
import { Button } from "../ui/Button";
import { attempt, notify } from "../ui/Notices";
import { usePolling } from "../ui/usePolling";
import { memberName } from "./names";

const ASK_MS = 1000;

/** Stored, because a phone may reload this page while its owner is in the other app. */
export const keepClaim = (room: string, token: string | null) =>
  writeStored("claim", token && { room, token });

function keptClaim(room: string): string | null {
  const kept = readStored<{ room: string; token: string } | null>("claim");
  return kept?.room === room ? kept.token : null;
}

interface Props {
  info: AboutRoom;
  onGranted(token: string): void;
}

/** Lets a member get their seat back in a new browser, such as after leaving a chat app's. */
export function SeatClaim({ info, onGranted }: Props) {
  const [token, setToken] = useState(keptClaim(info.room));
  const [claim, setClaim] = useState<ClaimStatus | null>(null);
  // One token for every try, so that a second tap on a slow network makes no second claim.
  const [nextToken, setNextToken] = useState(randomToken);
  const people = [...info.people, ...info.watchers];
  function end() {
    keepClaim(info.room, null);
    setToken(null);
    setClaim(null);
    setNextToken(randomToken());
  }
  async function look() {
    if (!token) return;
    const answer = await roomApi(info.room, token)
      .ownClaim()
      .catch((error: Error) => error);
    if (keptClaim(info.room) !== token) return; // It was withdrawn meanwhile.
    if (answer instanceof Error) {
      if (!(answer instanceof Refused && answer.code === "bad-token")) return;
      end();
      notify(t("許可されませんでした", "You were not let in"));
    } else if (answer.status === "granted") {
      end();
      onGranted(token);
    } else {
      setClaim(answer);
    }
  }
  usePolling(look, ASK_MS, !!token);
  async function ask(member: number) {
    const made = await attempt(roomApi(info.room).claimSeat(member, nextToken));
    if (!made) return setNextToken(randomToken());
    keepClaim(info.room, made.token);
    setToken(made.token);
    setClaim({ number: made.number, member, status: "waiting" });
  }
  function withdraw() {
    if (token) attempt(roomApi(info.room, token).withdrawClaim());
    end();
  }

  if (token) return claim && <Waiting {...{ claim, withdraw }} isAlone={people.length === 1} />;
  return (
    <details>
      <summary>
        {t("別のブラウザで参加していた人はこちら", "Already joined in another browser?")}
      </summary>
      <div class="choices">
        {people.map((member) => (
          <Button key={member.id} onClick={() => ask(member.id)}>
            {t(`わたしは${memberName(member)}`, `I am ${memberName(member)}`)}
          </Button>
        ))}
      </div>
    </details>
  );
}

function Waiting(props: { claim: ClaimStatus; isAlone: boolean; withdraw(): void }) {
  const { claim, isAlone, withdraw } = props;
  const otherWay = isAlone
    ? t(
        "前のブラウザを閉じたままなら、30秒ほどで自動的に入れます。",
        "If that one stays closed, you will be let in after about 30 seconds.",
      )
    : t(
        "前のブラウザを閉じて30秒たてば、ホストも許可できます。",
        "Once that one has been closed for 30 seconds, the host can allow it too.",
      );
  return (
    <section class="panel column" role="status">
      <h2>{t(`申し込み番号 ${claim.number}`, `Request number ${claim.number}`)}</h2>
      <p>
        {claim.status === "suspended"
          ? t(
              "この席が、もとのブラウザで開かれました。ここで続けるには、そちらで「許可」を押してください。",
              "This seat was opened in its first browser again. To go on here, tap Allow in that one.",
            )
          : t(
              "前のブラウザに戻って「許可」を押してください。",
              "Go back to your other browser and tap Allow. ",
            ) + otherWay}
      </p>
      <Button onClick={withdraw}>{t("やめる", "Never mind")}</Button>
    </section>
  );
}
