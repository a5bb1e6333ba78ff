import { useEffect, useRef, useState } from "preact/hooks";
import { randomId } from "../api/randomId";
import { useTabState } from "../app/storage";
import type { GameUi } from "../games/gameUi";
import { t } from "../i18n/language";
import { refusalText } from "../i18n/refusals";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Form } from "../ui/Form";
import { TextField } from "../ui/fields";
import { attempt, notify } from "../ui/Notices";
import { playSound } from "../ui/sound";
import { useAppended } from "../ui/useAppended";
import type { RoomSession } from "./session";
import { talkLines } from "./talk";

interface Props {
  session: RoomSession;
  game: GameUi;
}

/** The top bar's chat button, with its count of unread messages, and the dialog it opens. */
export function Chat({ session, game, inMatch }: Props & { inMatch: boolean }) {
  const [open, setOpen] = useState(false);
  const [unread, setUnread] = useState(0);
  const { talk, talk_from, you } = session.room;
  useAppended(talk, talk_from, (added) => {
    const others = added.filter(({ by }) => by.id !== you);
    if (open || others.length === 0) return;
    playSound("talk");
    const messages = others.filter(({ kind }) => kind !== "statement");
    setUnread(unread + messages.length);
    const latest = talkLines(session, game.statementText, messages).pop();
    if (latest && !(inMatch && game.statementText)) notify(latest.line, "info");
  });
  const toggle = () => {
    setOpen(!open);
    setUnread(0);
  };
  return (
    <>
      <Button kind="tool" icon="chat" onClick={toggle}>
        {t("チャット", "Chat")}
        {unread > 0 && <span class="badge">{unread}</span>}
      </Button>
      {open && (
        <Dialog title={t("チャット", "Chat")} onClose={toggle}>
          <Messages session={session} game={game} />
        </Dialog>
      )}
    </>
  );
}

function Messages({ session, game }: Props) {
  const [draft, setDraft] = useTabState(`chat ${session.info.room}`, {
    text: "",
    id: randomId(),
  });
  const [wasWarned, setWarned] = useTabState("bots cannot read", false);
  const { room } = session;
  const mayState = !!game.statementIn && room.seat !== null && !!room.view && !room.result;
  const statement = mayState && !room.silent && game.statementIn?.(session, draft.text);
  const end = useRef<HTMLDivElement>(null);
  const lines = talkLines(session, game.statementText);
  // Not a layout effect: the dialog opens in one, and cannot scroll until it is open.
  useEffect(() => {
    end.current?.scrollIntoView();
  }, [lines.length, !statement]);
  async function send() {
    if (!draft.text.trim() || !(await attempt(session.api.chat(draft.id, draft.text)))) return;
    setDraft((now) => (now.id === draft.id ? { text: "", id: randomId() } : now));
    if (!mayState || wasWarned || !room.lineup.some(({ bot }) => bot)) return;
    setWarned(true);
    notify(
      t(
        "ボットはチャットを読めません。「話す」の言葉なら通じます",
        "Bots cannot read the chat, but they understand whatever is under Say",
      ),
      "info",
    );
  }
  function sayInstead(statement: string) {
    session.say(statement);
    setDraft({ text: "", id: randomId() });
  }
  return (
    <>
      <div role="log" class="messages">
        {lines.map(({ line, by }, at) => (
          <p key={at} class={by.id === session.room.you ? "own" : ""}>
            {line}
          </p>
        ))}
        {lines.length === 0 && <span class="small">{t("まだ何もありません", "Nothing yet")}</span>}
      </div>
      <div ref={end} class="column">
        {session.room.silent ? (
          <p class="panel">{refusalText("silence")}</p>
        ) : (
          <Form kind="row ends" onSubmit={send}>
            <TextField
              name="message"
              label={t("みんなへ", "To everyone in the room")}
              value={draft.text}
              onInput={(text) => setDraft({ text, id: randomId() })}
            />
            <button type="submit" class="primary">
              {t("送る", "Send")}
            </button>
          </Form>
        )}
        {statement && (
          <Button kind="offered" icon="point" onClick={() => sayInstead(statement)}>
            {t(
              `「${game.statementText?.(session, statement)}」と話す（ボットにも通じます）`,
              `Say "${game.statementText?.(session, statement)}", so that bots understand too`,
            )}
          </Button>
        )}
      </div>
    </>
  );
}
