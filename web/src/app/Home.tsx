import { useRef, useState } from "preact/hooks";
import { host } from "#host";
import { roomApi } from "../api/rooms";
import { games } from "../games/catalog";
import type { GameUi } from "../games/gameUi";
import { t } from "../i18n/language";
import { openRoom } from "../room/openRoom";
import { Button } from "../ui/Button";
import { Form } from "../ui/Form";
import { TextField } from "../ui/fields";
import { attempt, notify } from "../ui/Notices";
import { Page } from "../ui/Page";
import { ServerNeeded } from "../ui/ServerNeeded";
import { useName } from "../ui/useName";
import { navigate } from "./route";
import { SavedRooms } from "./SavedRooms";
import "./home.css";

export function Home() {
  const name = useName(t("あなたの名前", "Your name"));
  const opening = useRef(false);
  async function open(game: string, bots?: number) {
    if (opening.current) return;
    opening.current = true;
    await openRoom(game, name.take(), { bots, level: "normal" });
    opening.current = false;
  }
  return (
    <Page kind="home">
      <main class="column" data-idle>
        <h1>{t("今夜は何であそぶ？", "What shall we play?")}</h1>
        <SavedRooms />
        {name.field}
        <div class="covers">
          {[...games.values()].map((game) => (
            <Cover
              key={game.name}
              game={game}
              takeName={name.take}
              onOpen={(bots) => open(game.name, bots)}
            />
          ))}
        </div>
        {host.isThisDevice ? <ServerNeeded /> : <JoinByCode />}
        <Button icon="notebook" onClick={() => navigate({ sets: "" })}>
          {t("自分のカードとデッキ", "Your own cards and decks")}
        </Button>
        <Button icon="folder" onClick={() => navigate({ replay: "" })}>
          {t("保存した記録を開く", "Open a saved record")}
        </Button>
        <p class="small">
          {t(
            "公式のものではありません。スキルの効果、妖怪の駒、絵は、原作のものではなく、わたしたちが作った代用品です。",
            "Unofficial. The skills' effects, the yokai tiles and all pictures are our stand-ins, not the originals.",
          )}
        </p>
      </main>
    </Page>
  );
}

function Cover(props: { game: GameUi; takeName(): string; onOpen(bots?: number): void }) {
  const { game, takeName, onOpen } = props;
  return (
    <section class={`cover ${game.name}`}>
      <img src={game.cover} alt="" />
      <h2>{game.title()}</h2>
      <p class="small">{game.blurb()}</p>
      {game.QuickStart && <game.QuickStart takeName={takeName} />}
      {game.quickStartBots && (
        <Button kind="quick-start" icon="play" onClick={() => onOpen(game.quickStartBots)}>
          {t("ボットとすぐあそぶ", "Play now, with bots")}
        </Button>
      )}
      <div class="row even">
        <Button kind="primary" onClick={() => onOpen()}>
          {t("部屋をつくる", "Open a room")}
        </Button>
        <Button icon="learn" onClick={() => navigate({ lesson: game.name })}>
          {t("あそびかた", "Learn")}
        </Button>
      </div>
      {game.Helper && (
        <Button kind="quiet small" icon="scales" onClick={() => navigate({ helper: game.name })}>
          {t("本物のカード用：タイマーと判定", "With the real cards: timers and judge")}
        </Button>
      )}
    </section>
  );
}

/** People type a code in any width and spacing, or paste a whole invitation. */
function codeIn(typed: string): string {
  const text = typed.normalize("NFKC");
  return /[?&]room=(\w+)/.exec(text)?.[1] ?? text.replace(/[^a-z0-9]/gi, "");
}

function JoinByCode() {
  const [code, setCode] = useState("");
  async function find() {
    const room = codeIn(code);
    if (!room) return notify(t("部屋のコードを入れてください", "Enter the room's code"));
    const info = await attempt(roomApi(room).info());
    if (info) navigate({ room: info.room });
  }
  return (
    <Form kind="row ends" onSubmit={find}>
      <TextField
        name="code"
        label={t("部屋のコード", "Room code")}
        value={code}
        onInput={setCode}
      />
      <button type="submit">{t("入る", "Join")}</button>
    </Form>
  );
}
