import { useState } from "preact/hooks";
import { games } from "../games";
import type { Joined, RoomCard } from "../wire";
import { addressOf, goTo } from "./address";
import { call } from "./api";
import { say } from "./language";
import { keepTicket, recall, remember, tickets } from "./memory";
import { holdBackConfirmingEnter, NameField } from "./NameField";
import { attempt } from "./Notices";
import { Button, Header } from "./parts";

export function Home() {
  const [name, setName] = useState(recall<string>("name") ?? "");
  const [code, setCode] = useState("");
  const [opening, setOpening] = useState(false);

  async function open(game: string) {
    setOpening(true);
    const joined = await attempt(call<Joined>("POST", "", { game, name }));
    setOpening(false);
    if (!joined) return;
    remember("name", name);
    keepTicket({ ...joined, game });
    goTo(joined.room);
  }

  async function find(event: Event) {
    event.preventDefault();
    const card = await attempt(call<RoomCard>("GET", `/${encodeURIComponent(code)}`));
    if (card) goTo(card.room);
  }

  return (
    <div class="page">
      <Header />
      <main class="column">
        <h1>{say("今夜は何であそぶ？", "What shall we play?")}</h1>
        <NameField name={name} onName={setName} />
        {Object.entries(games).map(([game, screens]) => (
          <Button key={game} kind={`cover ${game}`} disabled={opening} onClick={() => open(game)}>
            <strong>{screens.title()}</strong>
            <span>{screens.blurb()}</span>
            <em>{say("部屋をつくる", "Open a room")} →</em>
          </Button>
        ))}
        <form class="row ends" onSubmit={find}>
          <label class="field">
            {say("部屋のコード", "Room code")}
            <input
              name="code"
              value={code}
              required
              autocomplete="off"
              autocapitalize="characters"
              onInput={(event) => setCode(event.currentTarget.value)}
              onKeyDown={holdBackConfirmingEnter}
            />
          </label>
          <button type="submit">{say("入る", "Join")}</button>
        </form>
        <Visited />
        <p class="small">
          {say(
            "非公式の実装です。スキルの効果と妖怪の駒は、原作のものではなく独自の代用品です。",
            "Unofficial. The skills' effects and the yokai tiles are our stand-ins, not the originals.",
          )}
        </p>
      </main>
    </div>
  );
}

function Visited() {
  const recent = tickets().slice(0, 4);
  if (recent.length === 0) return null;
  return (
    <section class="column">
      <h2>{say("さいきんの部屋", "Your recent rooms")}</h2>
      {recent.map(({ room, game }) => (
        <a key={room} class="button row spread" href={addressOf(room)}>
          {games[game]?.title()} <span class="code">{room}</span>
        </a>
      ))}
    </section>
  );
}
