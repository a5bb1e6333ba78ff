import { useEffect } from "preact/hooks";
import type { AboutRoom } from "../api/types";
import { currentRoute, urlOf } from "../app/route";
import { games } from "../games/catalog";
import type { GameUi } from "../games/gameUi";
import { listOf } from "../i18n/format";
import { t } from "../i18n/language";
import { refusalText } from "../i18n/refusals";
import { Button } from "../ui/Button";
import { Form } from "../ui/Form";
import { Icon } from "../ui/Icon";
import { attempt, notify } from "../ui/Notices";
import { Page, PlaceholderPage } from "../ui/Page";
import { useName } from "../ui/useName";
import { useRedraw } from "../ui/useRedraw";
import { joinRoom, recoverJoin } from "./joining";
import { memberName } from "./names";
import { Room } from "./Room";
import { keepClaim, SeatClaim } from "./SeatClaim";
import { savedRoom, saveRoom } from "./savedRooms";
import { isLoaded, useAboutRoom } from "./useAboutRoom";

/** Shows the room to a member, and asks anyone else for a name. */
export function RoomEntrance({ code, tv }: { code: string; tv: boolean }) {
  const [info, reload] = useAboutRoom(code, ({ room }) => !savedRoom(room, tv));
  const game = isLoaded(info) && info.room === info.main_room && games.get(info.game);
  // A table's code leads to its room, from where each device finds its own table.
  useEffect(() => {
    if (isLoaded(info) && info.room !== info.main_room)
      location.replace(urlOf({ ...currentRoute(), room: info.main_room }));
  }, [info]);
  if (!game) return <PlaceholderPage error={info instanceof Error ? info : null} />;
  return <Entrance info={info} game={game} tv={tv} reload={reload} />;
}

function Entrance(props: { info: AboutRoom; game: GameUi; tv: boolean; reload(): void }) {
  const { info, game, tv, reload } = props;
  const redraw = useRedraw();
  const tokens = () => savedRoom(info.room, tv)?.tokens ?? [];
  const saveTokens = (kept: string[]) => {
    saveRoom({ room: info.room, game: info.game, tokens: [...new Set(kept)], tv });
    redraw();
  };
  const addToken = (token?: string) => token && saveTokens([...tokens(), token]);
  useEffect(() => {
    recoverJoin(info.room, tv).then(addToken);
  }, [info]);
  const join = async (name: string, watching = false) => {
    const token = await attempt(joinRoom(info.room, { name, watching, tv }, tokens()[0]));
    addToken(token);
    return !!token;
  };
  const dropToken = (token: string, why: string) => {
    if (why === "claim-pending") keepClaim(info.room, token);
    saveTokens(tokens().filter((each) => each !== token));
    if (tokens().length > 0) return;
    if (why === "bad-token") notify(refusalText(why)); // The page itself explains the others.
    reload();
  };

  const saved = savedRoom(info.room, tv);
  if (saved) return <Room info={info} saved={saved} onJoin={join} onRejected={dropToken} />;
  return (
    <Page game={game}>
      <main class="column entrance" data-idle>
        <img src={game.cover} alt="" />
        <h1>{game.title()}</h1>
        {info.locked ? (
          <p class="panel row">
            <Icon name="lock" /> {refusalText("locked")}
          </p>
        ) : tv ? (
          <Button kind="primary" icon="tv" onClick={() => join("TV", true)}>
            {t("この画面をみんなで見る", "Show the table on this screen")}
          </Button>
        ) : (
          <JoinForm info={info} game={game} onJoin={join} />
        )}
        {!tv && <SeatClaim info={info} onGranted={addToken} />}
      </main>
    </Page>
  );
}

function JoinForm(props: {
  info: AboutRoom;
  game: GameUi;
  onJoin(name: string, watching?: boolean): Promise<boolean>;
}) {
  const { info, game, onJoin } = props;
  const name = useName(t("あなたの名前", "Your name"));
  return (
    <>
      <p>{game.blurb()}</p>
      <p class="small">
        {t("部屋にいる人：", "In the room: ") + listOf(info.people.map(memberName))}
      </p>
      <Form kind="column" onSubmit={() => onJoin(name.take())}>
        {name.field}
        <button type="submit" class="primary">
          {t(`部屋 ${info.room} に入る`, `Join room ${info.room}`)}
        </button>
      </Form>
      <Form kind="column" onSubmit={() => onJoin(name.take(), true)}>
        <button type="submit">{t("観戦だけする", "Just watch")}</button>
      </Form>
    </>
  );
}
