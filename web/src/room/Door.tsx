import { useEffect, useState } from "preact/hooks";
import { games } from "../games";
import { goTo } from "../shell/address";
import { call, persist, roomPath } from "../shell/api";
import { Form, useName } from "../shell/fields";
import { listOf, say } from "../shell/language";
import { attempt, notify } from "../shell/Notices";
import { Blank, Page } from "../shell/Page";
import { Button, Icon } from "../shell/parts";
import { reason } from "../shell/refusals";
import { type GameScreens, memberName } from "../shell/table";
import type { Joined, RoomCard } from "../wire";
import { Room } from "./Room";
import { SeatClaim } from "./SeatClaim";
import { keepTicket, type Ticket, tickets } from "./tickets";

/** With bots, the match begins at once. */
export async function openRoom(game: string, name: string, withBots = 0, set?: string) {
  const joined = await attempt(call<Joined>("POST", "/rooms", { game, name }));
  if (!joined) return;
  keepTicket({ room: joined.room, game, tokens: [joined.token], tv: false });
  if (set) await attempt(call("PUT", `${roomPath(joined.room)}/set`, { set }, joined.token));
  for (let bots = 0; bots < withBots; bots++) {
    await attempt(call("POST", `${roomPath(joined.room)}/bots`, undefined, joined.token));
  }
  if (withBots > 0)
    await attempt(call("POST", `${roomPath(joined.room)}/start`, undefined, joined.token));
  goTo({ room: joined.room });
}

/** Lets a member straight in, and asks anyone else for a name. */
export function Door({ code, tv }: { code: string; tv: boolean }) {
  const [card, setCard] = useState<RoomCard | Error | null>(null);
  const [, redraw] = useState<Ticket>();
  // With a token, others' wrong guesses at codes from this network do not hold a member up.
  const known = () => tickets().find(({ room }) => room === code)?.tokens[0];
  const look = () =>
    persist(() => call<RoomCard>("GET", roomPath(code), undefined, known())).then(setCard, setCard);
  useEffect(() => {
    look();
  }, []);

  const screens = card && !(card instanceof Error) && games.get(card.game);
  if (!screens) return <Blank error={card instanceof Error ? card : null} />;

  const held = () => tickets().find((each) => each.room === card.room && each.tv === tv);
  const hold = (tokens: string[]) => {
    const ticket = { room: card.room, game: card.game, tokens, tv };
    keepTicket(ticket);
    redraw(ticket);
  };
  const admit = (token: string) => hold([...(held()?.tokens ?? []), token]);
  const join = async (name: string, watching = false) => {
    const joined = await attempt(
      call<Joined>("POST", `${roomPath(card.room)}/join`, { name, watching }),
    );
    if (joined) admit(joined.token);
    return !!joined;
  };
  const shutOut = (token: string, why: string) => {
    hold(held()?.tokens.filter((each) => each !== token) ?? []);
    if (held()) return;
    if (why !== "no-room") notify(reason(why)); // The page will say that itself.
    look();
  };

  const ticket = held();
  if (ticket)
    return <Room card={card} screens={screens} ticket={ticket} onJoin={join} onShutOut={shutOut} />;
  return (
    <Page screens={screens}>
      <main class="column door">
        <img src={screens.cover} alt="" />
        <h1>{screens.title()}</h1>
        {card.locked ? (
          <p class="panel row">
            <Icon name="lock" /> {reason("locked")}
          </p>
        ) : tv ? (
          <Button kind="primary" icon="tv" onClick={() => join("TV", true)}>
            {say("この画面をみんなで見る", "Show the table on this screen")}
          </Button>
        ) : (
          <Welcome card={card} screens={screens} onJoin={join} />
        )}
        {!tv && <SeatClaim card={card} onGranted={admit} />}
      </main>
    </Page>
  );
}

function Welcome(props: {
  card: RoomCard;
  screens: GameScreens;
  onJoin(name: string, watching?: boolean): Promise<boolean>;
}) {
  const { card, screens, onJoin } = props;
  const name = useName(say("あなたの名前", "Your name"));
  return (
    <>
      <p>{screens.blurb()}</p>
      <p class="small">
        {say("部屋にいる人：", "In the room: ") + listOf(card.people.map(memberName))}
      </p>
      <Form kind="column" onSubmit={() => onJoin(name.take())}>
        {name.field}
        <button type="submit" class="primary">
          {say(`部屋 ${card.room} に入る`, `Join room ${card.room}`)}
        </button>
      </Form>
      <Form kind="column" onSubmit={() => onJoin(name.take(), true)}>
        <button type="submit">{say("観戦だけする", "Just watch")}</button>
      </Form>
    </>
  );
}
