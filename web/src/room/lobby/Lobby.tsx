import { useState } from "preact/hooks";
import { urlOf } from "../../app/route";
import { useVisitState } from "../../app/storage";
import { games } from "../../games/catalog";
import type { GameUi } from "../../games/gameUi";
import { t } from "../../i18n/language";
import { refusalText } from "../../i18n/refusals";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Form } from "../../ui/Form";
import { Select } from "../../ui/fields";
import { attempt } from "../../ui/Notices";
import { useName } from "../../ui/useName";
import { memberName } from "../names";
import type { RoomSession } from "../session";
import { botLevel, LEVELS } from "./botLevels";
import { Crowd } from "./Crowd";
import { Invitation } from "./Invitation";
import { Members } from "./Members";
import { Records } from "./Records";
import { SetOptions } from "./SetOptions";
import "./lobby.css";

interface Props {
  session: RoomSession;
  sessions: RoomSession[];
  game: GameUi;
  onJoin(name: string): Promise<boolean>;
}

export function Lobby(props: Props) {
  const { session, sessions, game } = props;
  const { room } = session;
  const [first, setFirst] = useVisitState<number | null>("first", null);
  const [blocked, setBlocked] = useState<string | null>(null);
  const players = room.members.filter(({ id }) => room.players.includes(id));
  const missing = room.fewest_seats - players.length;
  const agreedFirst = room.players.find((id) => id === first) ?? null;
  const why =
    missing > 0
      ? t(`あと${missing}人（ボットでもOK）`, `${missing} more needed (bots count)`)
      : blocked;
  const isTv = session.mode === "tv";

  return (
    <main class="column lobby" data-idle>
      <h1>{game.title()}</h1>
      {session.isHost && !isTv && <OtherGames {...props} />}
      <div class="halves">
        <Invitation session={session} />
        <section class="column">
          <h2>
            {t("プレイヤー", "Players")} {players.length} / {room.most_seats}
          </h2>
          <Members session={session} sessions={sessions} game={game} />
          {!isTv && <AddPlayers {...props} />}
          {!isTv && <Crowd session={session} />}
        </section>
      </div>
      {!isTv && (
        <div>
          {session.isHost && game.takesTurns && (
            <Select
              value={agreedFirst}
              choices={[
                [null, t("くじで決める", "By lot")],
                ...players.map((each): [number, string] => [each.id, memberName(each)]),
              ]}
              onChange={setFirst}
            >
              {t("先攻", "First player")}
            </Select>
          )}
          <game.Setup session={session} sessions={sessions} onBlocked={setBlocked} />
          <SetOptions session={session} game={game} />
          <Records session={session} />
        </div>
      )}
      <div class="dock column">
        {session.isHost && !isTv ? (
          <Button
            kind="primary"
            whyDisabled={why}
            onClick={() => attempt(session.api.start(agreedFirst))}
          >
            {why ?? t("はじめる", "Start")}
          </Button>
        ) : (
          <p class="row spread">
            {t("ホストがはじめるのを待っています…", "Waiting for the host to start…")}
            {!isTv && (
              <a class="button" href={urlOf({ room: session.info.room, lesson: game.name })}>
                {t("あそびかた", "Learn")}
              </a>
            )}
          </p>
        )}
      </div>
    </main>
  );
}

function OtherGames({ session, game }: Props) {
  return [...games.values()]
    .filter((other) => other !== game)
    .map((other) => (
      <Button
        key={other.name}
        kind="other-game"
        icon="next"
        onClick={() => attempt(session.api.changeGame(other.name))}
      >
        {t(`${other.title()}にかえる`, `Change to ${other.title()}`)}
      </Button>
    ));
}

function AddPlayers(props: Props) {
  const { session } = props;
  const { room } = session;
  const [naming, setNaming] = useState(false);
  const full = room.players.length >= room.most_seats && refusalText("seats-full");
  return (
    <div class="choices thirds adding">
      {session.isHost &&
        LEVELS.map((bot) => (
          <Button
            key={bot}
            kind="stacked"
            icon="bot"
            whyDisabled={full}
            onClick={() => attempt(session.api.addBot(bot))}
          >
            {t(`＋ ${botLevel(bot)}`, `+ ${botLevel(bot)} bot`)}
          </Button>
        ))}
      <Button
        kind="wide"
        icon="phone"
        whyDisabled={room.locked && refusalText("locked")}
        onClick={() => setNaming(true)}
      >
        {t("＋ 1台を回してあそぶ", "+ Player on this device")}
      </Button>
      {naming && <AddLocalPlayer {...props} onClose={() => setNaming(false)} />}
    </div>
  );
}

function AddLocalPlayer({ game, onJoin, onClose }: Props & { onClose(): void }) {
  const name = useName(t("その人の名前", "Their name"), false);
  const add = async () => (await onJoin(name.take())) && onClose();
  return (
    <Dialog title={t("1台を回してあそぶ", "Share this device")} onClose={onClose}>
      {game.sharedDeviceNote && <p class="small">{game.sharedDeviceNote()}</p>}
      <Form kind="row ends" onSubmit={add}>
        {name.field}
        <button type="submit" class="primary">
          {t("加える", "Add")}
        </button>
      </Form>
    </Dialog>
  );
}
