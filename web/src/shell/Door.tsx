import { useEffect, useState } from "preact/hooks";
import { games } from "../games";
import type { Joined, RoomCard } from "../wire";
import { call, persist } from "./api";
import { say } from "./language";
import { dropTicket, keepTicket, recall, remember, type Ticket, tickets } from "./memory";
import { NameField } from "./NameField";
import { attempt, notify } from "./Notices";
import { Header } from "./parts";
import { Room } from "./Room";
import { reason } from "./refusals";

/** Lets a member straight in, and asks anyone else for a name. */
export function Door({ code }: { code: string }) {
  const [card, setCard] = useState<RoomCard | Error | null>(null);
  const [ticket, setTicket] = useState<Ticket>();
  const [name, setName] = useState(recall<string>("name") ?? "");
  const [joining, setJoining] = useState(false);

  useEffect(() => {
    persist(() => call<RoomCard>("GET", `/${encodeURIComponent(code)}`)).then((found) => {
      setTicket(tickets().find(({ room }) => room === found.room));
      setCard(found);
    }, setCard);
  }, [code]);

  if (card === null || card instanceof Error) {
    return (
      <div class="page">
        <Header />
        <main>{card && <p class="panel">{card.message}</p>}</main>
      </div>
    );
  }
  const screens = games[card.game];

  const shutOut = (why: string) => {
    dropTicket(card.room);
    setTicket(undefined);
    notify(reason(why));
  };
  if (ticket && screens) {
    return <Room card={card} screens={screens} ticket={ticket} onShutOut={shutOut} />;
  }

  const join = async (event: Event) => {
    event.preventDefault();
    setJoining(true);
    const joined = await attempt(call<Joined>("POST", `/${card.room}/join`, { name }));
    setJoining(false);
    if (!joined) return;
    remember("name", name);
    keepTicket({ ...joined, game: card.game });
    setTicket({ ...joined, game: card.game });
  };
  return (
    <div class={`page ${card.game}`}>
      <Header />
      <main>
        <form class="column" onSubmit={join}>
          <h1>{screens?.title()}</h1>
          <p>{screens?.blurb()}</p>
          <NameField name={name} onName={setName} />
          <button type="submit" class="primary" disabled={joining}>
            {say(`部屋 ${card.room} に入る`, `Join room ${card.room}`)}
          </button>
        </form>
      </main>
    </div>
  );
}
