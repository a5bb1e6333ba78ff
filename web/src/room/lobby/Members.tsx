import { useState } from "preact/hooks";
import type { Member } from "../../api/types";
import type { GameUi } from "../../games/gameUi";
import { t } from "../../i18n/language";
import { refusalText } from "../../i18n/refusals";
import { Button } from "../../ui/Button";
import { ConfirmButton } from "../../ui/ConfirmButton";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { attempt } from "../../ui/Notices";
import { memberName } from "../names";
import { castIdOf } from "../portraits/animals";
import { Portrait } from "../portraits/Portrait";
import { PortraitChooser } from "../portraits/PortraitChooser";
import type { RoomSession } from "../session";
import { botLevel } from "./botLevels";
import { OwnDevices } from "./OwnDevices";

interface Props {
  session: RoomSession;
  sessions: RoomSession[];
}

export function Members({ session, sessions, game }: Props & { game: GameUi }) {
  const [opened, open] = useState<number | null>(null);
  const member = session.room.members.find(({ id }) => id === opened);
  return (
    <>
      <ul class="members">
        {session.room.members.map((each) => (
          <MemberRow
            key={each.id}
            session={session}
            sessions={sessions}
            member={each}
            level={each.bot && botLevel(each.bot, game.botNames)}
            onOpen={() => open(each.id)}
          />
        ))}
      </ul>
      {member && (
        <MemberActions
          session={session}
          sessions={sessions}
          member={member}
          onClose={() => open(null)}
        />
      )}
    </>
  );
}

function MemberRow(props: Props & { member: Member; level: string | null; onOpen(): void }) {
  const { session, sessions, member, level, onOpen } = props;
  const { room } = session;
  const { id, bot } = member;
  const name = memberName(member);
  const isHere = session.mode !== "tv" && sessions.some((each) => each.room.you === id);
  const wins = room.score_tonight.find((score) => score.member === id)?.wins;
  const tags = [
    isHere && (sessions.length > 1 ? t("この画面", "this device") : t("あなた", "you")),
    id === room.host && t("ホスト", "host"),
    level,
    room.waiting.includes(id)
      ? t("順番待ち", "waiting")
      : !room.players.includes(id) && t("観戦", "watching"),
    session.away.includes(id) && t("るす", "away"),
    !room.result && room.covered.includes(id) && t("ボットにおまかせ中", "bot playing"),
  ].filter((tag) => typeof tag === "string");
  return (
    <li class="row">
      {isHere ? (
        <Button
          kind="quiet own-portrait"
          label={t(`${name}の顔をえらぶ`, `${name}'s portrait`)}
          onClick={onOpen}
        >
          <Portrait room={room} member={member} />
        </Button>
      ) : room.tvs.includes(id) || (bot && !castIdOf(member)) ? (
        <Icon name={bot ? "bot" : "tv"} />
      ) : (
        <Portrait room={room} member={member} />
      )}
      <span class="who">
        <strong>{name}</strong>
        {tags.map((tag) => (
          <span key={tag} class="tag">
            {tag}
          </span>
        ))}
      </span>
      {wins !== undefined && <span class="wins">{t(`${wins}勝`, `${wins} won`)}</span>}
      {session.mode !== "tv" && bot && session.isHost && (!room.view || room.result) ? (
        <Button
          kind="quiet"
          icon="close"
          label={t(`${name}を外す`, `Remove ${name}`)}
          onClick={() => attempt(session.api.removeMember(id))}
        />
      ) : (
        session.mode !== "tv" &&
        !bot &&
        (isHere || session.isHost) && (
          <Button
            kind="quiet"
            icon="more"
            label={t(`${name}の操作`, `Manage ${name}`)}
            onClick={onOpen}
          />
        )
      )}
    </li>
  );
}

function MemberActions({
  session,
  sessions,
  member,
  onClose,
}: Props & { member: Member; onClose(): void }) {
  const { room } = session;
  const own = sessions.find((each) => each.room.you === member.id);
  const { api } = own ?? session;
  const send = (request: () => Promise<unknown>) => () => {
    attempt(request());
    onClose();
  };
  const plays = [...room.players, ...room.waiting].includes(member.id);
  const inMatch = !room.result && room.lineup.some(({ id }) => id === member.id);
  const mayHost = session.isHost || (own && room.host !== null && session.away.includes(room.host));
  const makeHost = () => (session.isHost ? session.api : api).setHost(member.id);
  return (
    <Dialog title={memberName(member)} onClose={onClose}>
      {own && <PortraitChooser session={own} member={member} />}
      {plays && (
        <Button onClick={send(() => api.setWatching(member.id, true))}>
          {t("次のゲームは観戦する", "Watch the next match")}
        </Button>
      )}
      {!plays && own && (
        <Button onClick={send(() => api.setWatching(member.id, false))}>
          {t("次のゲームに参加する", "Play the next match")}
        </Button>
      )}
      {inMatch && !room.covered.includes(member.id) && (
        <Button
          whyDisabled={!own && !session.away.includes(member.id) && refusalText("still-here")}
          onClick={send(() => api.startCover(member.id))}
        >
          {t("ボットに任せる", "Let a bot play")}
        </Button>
      )}
      {member.id !== room.host && !room.tvs.includes(member.id) && (
        <Button
          whyDisabled={
            !mayHost && t("ホストがるすのときだけ、かわれます", "Only when the host is away")
          }
          onClick={send(makeHost)}
        >
          {t("ホストにする", "Make host")}
        </Button>
      )}
      <ConfirmButton
        label={own ? t("部屋を出る", "Leave the room") : t("部屋から外す", "Remove from the room")}
        consequence={
          room.tournament && !room.tournament.finished
            ? t(
                "大会のプレイ中のゲームは、負けになります。",
                "A tournament game in play will count as lost.",
              )
            : inMatch &&
              t(
                "途中で抜けた人の続きは、ボットがあそびます。",
                "A bot finishes the match for anyone who leaves.",
              )
        }
        onConfirm={send(() => api.removeMember(member.id))}
      />
      {own && <OwnDevices session={own} />}
    </Dialog>
  );
}
