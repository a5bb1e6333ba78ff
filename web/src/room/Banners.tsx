import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Claim } from "../api/types";
import { t } from "../i18n/language";
import { Button } from "../ui/Button";
import { attempt, notify } from "../ui/Notices";
import { memberName, seatName } from "./names";
import type { RoomSession } from "./session";

interface Props {
  session: RoomSession;
  sessions: RoomSession[];
}

/** Notices that need an answer, shown above both the lobby and the match. */
export function Banners({ session, sessions }: Props) {
  return (
    <div class="banners" role="status">
      <Paused session={session} />
      <DrawOffer session={session} sessions={sessions} />
      <HostAway session={session} />
      <PlayerAway session={session} />
      {sessions.map((each) => (
        <BotPlayingForYou key={each.room.you} session={each} />
      ))}
      {session.room.claims.map((claim) => (
        <SeatRequest key={claim.number} session={session} sessions={sessions} claim={claim} />
      ))}
    </div>
  );
}

function Banner({ text, children }: { text: string; children: ComponentChildren }) {
  return (
    <p class="banner row">
      <span>{text}</span>
      {children}
    </p>
  );
}

function Paused({ session }: { session: RoomSession }) {
  if (!session.room.paused) return null;
  return (
    <Banner text={t("一時停止中", "Paused")}>
      {session.isHost && (
        <Button onClick={() => attempt(session.api.resume())}>{t("再開する", "Resume")}</Button>
      )}
    </Banner>
  );
}

function DrawOffer({ session, sessions }: Props) {
  const { draw_offer: from, result } = session.room;
  const offerer = sessions.find(({ room }) => from !== null && room.seat === from);
  const other = sessions.find(({ room }) => room.seat !== null && room.seat !== from);
  const awaitsAnswer = useRef(false);
  useEffect(() => {
    if (awaitsAnswer.current && !result)
      notify(t("引き分けは断られました", "Your offer of a draw was declined"), "info");
    awaitsAnswer.current = !!offerer && !other;
  }, [from]);
  if (from === null) return null;
  const name = seatName(session, from);
  function withdraw() {
    awaitsAnswer.current = false;
    if (offerer) attempt(offerer.api.declineDraw());
  }
  return offerer && !other ? (
    <Banner text={t("引き分けを提案しています", "You have offered a draw")}>
      <Button onClick={withdraw}>{t("とりけす", "Withdraw")}</Button>
    </Banner>
  ) : (
    <Banner text={t(`${name}が引き分けを提案しています`, `${name} offers a draw`)}>
      {other && (
        <>
          <Button onClick={() => attempt(other.api.acceptDraw())}>{t("受ける", "Accept")}</Button>
          <Button onClick={() => attempt(other.api.declineDraw())}>{t("断る", "Decline")}</Button>
        </>
      )}
    </Banner>
  );
}

/** Shown only when the host's absence holds play up. The menu always offers to take over. */
function HostAway({ session }: { session: RoomSession }) {
  const { host, you, view, result, paused, lineup, covered } = session.room;
  if (host === null || host === you || !session.away.includes(host)) return null;
  const holdsUp =
    !view || result || paused || (lineup.some(({ id }) => id === host) && !covered.includes(host));
  return holdsUp ? (
    <Banner text={t("ホストが席をはずしています", "The host is away")}>
      <Button onClick={() => attempt(session.api.setHost(you))}>
        {t("ホストを引きつぐ", "Take over as host")}
      </Button>
    </Banner>
  ) : null;
}

function PlayerAway({ session }: { session: RoomSession }) {
  const { lineup, covered, result, you } = session.room;
  const gone = lineup.find(
    ({ id }) => id !== you && session.away.includes(id) && !covered.includes(id),
  );
  if (!session.isHost || result || !gone) return null;
  const name = memberName(gone);
  return (
    <Banner text={t(`${name}が席をはずしています`, `${name} is away`)}>
      <Button onClick={() => attempt(session.api.startCover(gone.id))}>
        {t("ボットに任せる", "Let a bot play")}
      </Button>
    </Banner>
  );
}

function BotPlayingForYou({ session }: { session: RoomSession }) {
  const { you, covered, result } = session.room;
  if (result || !covered.includes(you)) return null;
  return (
    <Banner text={t("ボットがかわりにあそんでいます", "A bot is playing for you")}>
      <Button onClick={() => attempt(session.api.endCover(you))}>
        {t("席に戻る", "I'm back")}
      </Button>
    </Banner>
  );
}

function SeatRequest({ session, sessions, claim }: Props & { claim: Claim }) {
  const { members, host } = session.room;
  const own = sessions.find(({ room }) => room.you === claim.member);
  const owner = members.find(({ id }) => id === claim.member);
  const mayAnswerForThem = !claim.suspended && (session.isHost || claim.member === host);
  if (!owner || !(own || mayAnswerForThem)) return null;
  const answer = (granted: boolean) => () =>
    attempt((own ?? session).api.answerClaim(claim.number, granted));
  const name = memberName(owner);
  return (
    <Banner
      text={
        claim.suspended
          ? t(
              `るすのあいだ、別のブラウザが${name}の席を使っていました（申し込み番号 ${claim.number}）。自分のものなら許可してください`,
              `While you were away, another browser used ${name}'s seat (number ${claim.number}). Allow it if it is yours`,
            )
          : t(
              `${name}が別のブラウザから席に戻ろうとしています（申し込み番号 ${claim.number}）`,
              `Another browser asks for ${name}'s seat (number ${claim.number})`,
            )
      }
    >
      <Button
        whyDisabled={
          !own &&
          !session.away.includes(claim.member) &&
          t(
            "本人が前のブラウザで許可するか、そのブラウザを閉じて30秒待ってください",
            "They can allow it in their first browser, or close that one and wait 30 seconds",
          )
        }
        onClick={answer(true)}
      >
        {t("許可", "Allow")}
      </Button>
      <Button onClick={answer(false)}>{t("断る", "Refuse")}</Button>
    </Banner>
  );
}
