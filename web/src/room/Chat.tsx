import { useEffect, useRef, useState } from "preact/hooks";
import { freshId } from "../shell/api";
import { Field, Form } from "../shell/fields";
import { say } from "../shell/language";
import { useNews } from "../shell/motion";
import { notify } from "../shell/Notices";
import { Button, Sheet } from "../shell/parts";
import { reason } from "../shell/refusals";
import { play } from "../shell/sound";
import type { GameScreens, RoomTable } from "../shell/table";
import { heardAt } from "../shell/talk";

interface Props {
  table: RoomTable;
  screens: GameScreens;
}

/** The top bar's button, with the count of what is unread, and the sheet that it opens. */
export function Chat({ table, screens, inMatch }: Props & { inMatch: boolean }) {
  const [open, setOpen] = useState(false);
  const [unread, setUnread] = useState(0);
  const { talk, talk_from, you } = table.room;
  useNews(talk, talk_from, (news) => {
    const others = news.filter(({ by }) => by.id !== you);
    if (open || others.length === 0) return;
    play("talk");
    const messages = others.filter(({ kind }) => kind !== "statement");
    setUnread(unread + messages.length);
    const latest = heardAt(table, screens.statement, messages).pop();
    if (latest && !(inMatch && screens.statement)) notify(latest.line, "news");
  });
  const toggle = () => {
    setOpen(!open);
    setUnread(0);
  };
  return (
    <>
      <Button kind="tool" icon="chat" onClick={toggle}>
        {say("チャット", "Chat")}
        {unread > 0 && <span class="badge">{unread}</span>}
      </Button>
      {open && (
        <Sheet title={say("チャット", "Chat")} onClose={toggle}>
          <Messages table={table} screens={screens} />
        </Sheet>
      )}
    </>
  );
}

function Messages({ table, screens }: Props) {
  const [draft, setDraft] = useState({ text: "", id: freshId() });
  const end = useRef<HTMLDivElement>(null);
  const heard = heardAt(table, screens.statement);
  // After the layout effects, in one of which the sheet opens.
  useEffect(() => {
    end.current?.scrollIntoView();
  }, [heard.length]);
  async function send() {
    if (!draft.text.trim() || !(await table.ask("POST", "/chat", draft))) return;
    setDraft((now) => (now.id === draft.id ? { text: "", id: freshId() } : now));
  }
  return (
    <>
      <div role="log" class="messages">
        {heard.map(({ line, by }, at) => (
          <p key={at} class={by === table.room.you ? "own" : ""}>
            {line}
          </p>
        ))}
        {heard.length === 0 && (
          <span class="small">{say("まだ何もありません", "Nothing yet")}</span>
        )}
      </div>
      <div ref={end}>
        {table.room.silent ? (
          <p class="panel">{reason("silence")}</p>
        ) : (
          <Form kind="row ends" onSubmit={send}>
            <Field
              name="message"
              label={say("部屋の全員へ", "To everyone in the room")}
              value={draft.text}
              onInput={(text) => setDraft({ text, id: freshId() })}
            />
            <button type="submit" class="primary">
              {say("送る", "Send")}
            </button>
          </Form>
        )}
      </div>
    </>
  );
}
