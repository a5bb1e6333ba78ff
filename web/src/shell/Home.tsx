import { useRef, useState } from "preact/hooks";
import { games } from "../games";
import { openRoom } from "../room/Door";
import { tickets } from "../room/tickets";
import type { RoomCard } from "../wire";
import { addressOf, goTo } from "./address";
import { call, roomPath } from "./api";
import { Field, Form, useName } from "./fields";
import { say } from "./language";
import { attempt, notify } from "./Notices";
import { Page } from "./Page";
import { Button } from "./parts";
import type { GameScreens } from "./table";
import "./home.css";

export function Home() {
  const name = useName(say("あなたの名前", "Your name"));
  const opening = useRef(false);
  async function open(game: string) {
    if (opening.current) return;
    opening.current = true;
    await openRoom(game, name.take());
    opening.current = false;
  }
  return (
    <Page kind="home">
      <main class="column">
        <h1>{say("今夜は何であそぶ？", "What shall we play?")}</h1>
        {name.field}
        <div class="covers">
          {[...games.values()].map((screens) => (
            <Cover key={screens.name} screens={screens} onOpen={() => open(screens.name)} />
          ))}
        </div>
        <JoinByCode />
        <Visited />
        <Button icon="notebook" onClick={() => goTo({ sets: "" })}>
          {say("自分のカードとデッキ", "Your own cards and decks")}
        </Button>
        <Button icon="folder" onClick={() => goTo({ replay: "" })}>
          {say("保存した記録を開く", "Open a saved record")}
        </Button>
        <p class="small">
          {say(
            "公式のものではありません。スキルの効果、妖怪の駒、絵は、原作のものではなく、わたしたちが作った代用品です。",
            "Unofficial. The skills' effects, the yokai tiles and all pictures are our stand-ins, not the originals.",
          )}
        </p>
      </main>
    </Page>
  );
}

function Cover({ screens, onOpen }: { screens: GameScreens; onOpen(): void }) {
  return (
    <section class={`cover ${screens.name}`}>
      <img src={screens.cover} alt="" />
      <h2>{screens.title()}</h2>
      <p class="small">{screens.blurb()}</p>
      <div class="row even">
        <Button kind="primary" onClick={onOpen}>
          {say("部屋をつくる", "Open a room")}
        </Button>
        <Button icon="learn" onClick={() => goTo({ lesson: screens.name })}>
          {say("あそびかた", "Learn")}
        </Button>
      </div>
      {screens.Helper && (
        <Button kind="quiet small" icon="scales" onClick={() => goTo({ helper: screens.name })}>
          {say("本物のカード用：タイマーと判定", "With the real cards: timers and judge")}
        </Button>
      )}
    </section>
  );
}

function JoinByCode() {
  const [code, setCode] = useState("");
  async function find() {
    if (!code.trim()) return notify(say("部屋のコードを入れてください", "Enter the room's code"));
    const card = await attempt(call<RoomCard>("GET", roomPath(code)));
    if (card) goTo({ room: card.room });
  }
  return (
    <Form kind="row ends" onSubmit={find}>
      <Field name="code" label={say("部屋のコード", "Room code")} value={code} onInput={setCode} />
      <button type="submit">{say("入る", "Join")}</button>
    </Form>
  );
}

function Visited() {
  const recent = tickets()
    .filter(({ tv }) => !tv)
    .slice(0, 4);
  if (recent.length === 0) return null;
  return (
    <section class="column">
      <h2>{say("さいきんの部屋", "Your recent rooms")}</h2>
      {recent.map(({ room, game }) => (
        <a key={room} class="button row spread" href={addressOf({ room })}>
          {games.get(game)?.title()} <span class="code">{room}</span>
        </a>
      ))}
    </section>
  );
}
