import { host } from "#host";
import type { GameUi } from "../../games/gameUi";
import { t } from "../../i18n/language";
import { refusalText } from "../../i18n/refusals";
import { Button } from "../../ui/Button";
import { Collapsible } from "../../ui/Collapsible";
import { ConfirmButton } from "../../ui/ConfirmButton";
import { attempt } from "../../ui/Notices";
import { ServerNeeded } from "../../ui/ServerNeeded";
import { Invitation } from "../lobby/Invitation";
import { Members } from "../lobby/Members";
import { seatName } from "../names";
import type { RoomSession } from "../session";

interface Props {
  session: RoomSession;
  sessions: RoomSession[];
  seated: RoomSession[];
  game: GameUi;
  onClose(): void;
}

/** The menu during a match: resigning, draws, the host's controls, members and cards. */
export function MatchMenu({ session, sessions, seated, game, onClose }: Props) {
  const { room, api } = session;
  if (!room.view || room.result || session.mode === "tv") return null;
  const send = (request: () => Promise<unknown>) => () => {
    attempt(request());
    onClose();
  };
  const nameOf = ({ room: { seat } }: RoomSession) =>
    seated.length > 1 && seatName(session, seat ?? 0);
  const againstBot = room.lineup.some(({ id, bot }) => bot || room.covered.includes(id));
  const whyNoDraw =
    (againstBot && t("ボットは引き分けに応じません", "A bot does not agree to draws")) ||
    (room.draw_offer !== null && t("すでに提案されています", "A draw is already on offer"));
  return (
    <>
      {game.concessions &&
        seated.map((each) => {
          const name = nameOf(each);
          return (
            <div key={each.room.you} class="choices">
              <Button whyDisabled={whyNoDraw} onClick={send(each.api.offerDraw)}>
                {name
                  ? t(`${name}が引き分けを提案`, `${name} offers a draw`)
                  : t("引き分けを提案", "Offer a draw")}
              </Button>
              <ConfirmButton
                label={name ? t(`${name}が降参する`, `${name} resigns`) : t("降参する", "Resign")}
                consequence={t("このゲームは負けになります。", "The match will count as lost.")}
                onConfirm={send(each.api.resign)}
              />
            </div>
          );
        })}
      {session.isHost && (
        <div class="choices">
          <Button onClick={send(room.paused ? api.resume : api.pause)}>
            {room.paused ? t("再開する", "Resume") : t("一時停止する", "Pause")}
          </Button>
          <Button whyDisabled={!room.clock && refusalText("no-timer")} onClick={send(api.addTime)}>
            {t("1分のばす", "Add a minute")}
          </Button>
          <ConfirmButton
            label={t("中止する", "Stop the match")}
            consequence={t("勝ち負けなしで終わります。", "It will end with no winner.")}
            onConfirm={send(api.stop)}
          />
        </div>
      )}
      <details>
        <summary>{t("部屋にいる人", "People in the room")}</summary>
        <Members session={session} sessions={sessions} game={game} />
      </details>
      <Collapsible title={t("このゲームのカード", "The cards of this match")}>
        <game.CardList guide={session.guide} />
      </Collapsible>
      {host.isThisDevice ? (
        <ServerNeeded />
      ) : (
        <details>
          <summary>{t("招待とテレビ表示", "Invite, or show on a TV")}</summary>
          <Invitation session={session} />
        </details>
      )}
    </>
  );
}
