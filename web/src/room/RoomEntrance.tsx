import { useEffect, useState } from "preact/hooks";
import { withRetries } from "../api/http";
import { roomApi } from "../api/rooms";
import type { AboutRoom } from "../api/types";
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
import { memberName } from "./names";
import { Room } from "./Room";
import { SeatClaim } from "./SeatClaim";
import { savedRooms, saveRoom } from "./savedRooms";

/** Shows the room to a member, and asks anyone else for a name. */
export function RoomEntrance({ code, tv }: { code: string; tv: boolean }) {
  const [info, setInfo] = useState<AboutRoom | Error | null>(null);
  const redraw = useRedraw();
  // The server limits wrong room codes per network. A member's token exempts them from that.
  const knownToken = () => savedRooms().find(({ room }) => room === code)?.tokens[0];
  const loadInfo = () =>
    withRetries(() => roomApi(code, knownToken()).info()).then(setInfo, setInfo);
  useEffect(() => {
    loadInfo();
  }, []);

  const game = info && !(info instanceof Error) && games.get(info.game);
  if (!game) return <PlaceholderPage error={info instanceof Error ? info : null} />;

  const stored = () => savedRooms().find((each) => each.room === info.room && each.tv === tv);
  const saveTokens = (tokens: string[]) => {
    const saved = { room: info.room, game: info.game, tokens, tv };
    saveRoom(saved);
    redraw();
  };
  const addToken = (token: string) => saveTokens([...(stored()?.tokens ?? []), token]);
  const join = async (name: string, watching = false) => {
    const joined = await attempt(roomApi(info.room).join(name, watching));
    if (joined) addToken(joined.token);
    return !!joined;
  };
  const dropToken = (token: string, why: string) => {
    saveTokens(stored()?.tokens.filter((each) => each !== token) ?? []);
    if (stored()) return;
    if (why !== "no-room") notify(refusalText(why)); // The error page will say so.
    loadInfo();
  };

  const saved = stored();
  if (saved)
    return <Room info={info} game={game} saved={saved} onJoin={join} onRejected={dropToken} />;
  return (
    <Page game={game}>
      <main class="column entrance">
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
