import { useState } from "preact/hooks";
import { addressOf } from "../shell/address";
import { apiUrl, roomPath } from "../shell/api";
import { shareLink } from "../shell/device";
import { say } from "../shell/language";
import { Button, Sheet } from "../shell/parts";
import type { RoomTable } from "../shell/table";
import { hostOnly } from "./options";

export function Invitation({ table }: { table: RoomTable }) {
  const { card, room } = table;
  const [showingTv, showTv] = useState(false);
  const link = card.link ?? addressOf({ room: card.room });
  const tvLink = addressOf({ room: card.room, tv: "" }, link);
  const isLocal = ["localhost", "127.0.0.1"].includes(new URL(link).hostname);
  return (
    <section class="panel invitation">
      <img
        src={apiUrl(`${roomPath(card.room)}/qr.svg`).href}
        alt={say("招待のQRコード", "QR code")}
      />
      <div>
        <p class="small">{say("部屋のコード", "Room code")}</p>
        <p class="code">{card.room}</p>
        <p class="small link">{link}</p>
      </div>
      {table.mode !== "tv" && (
        <div class="row even">
          <Button kind="tool" icon="share" onClick={() => shareLink(link)}>
            {say("リンクを送る", "Share link")}
          </Button>
          <Button kind="tool" icon="tv" onClick={() => showTv(true)}>
            {say("テレビに映す", "Show on TV")}
          </Button>
          <Button
            kind="tool choice"
            icon="lock"
            pressed={room.locked}
            why={hostOnly(table)}
            onClick={() => table.ask("PUT", "/lock", { locked: !room.locked })}
          >
            {room.locked ? say("鍵をあける", "Unlock") : say("鍵をかける", "Lock room")}
          </Button>
        </div>
      )}
      {isLocal && (
        <p class="small">
          {say(
            "このアドレスはこのパソコン専用です。スマホから入るには kemonoke serve --lan で起動してください。",
            "This address works on this machine only. For phones, run kemonoke serve --lan.",
          )}
        </p>
      )}
      {showingTv && (
        <Sheet title={say("テレビに映す", "Show on a TV")} onClose={() => showTv(false)}>
          <p>
            {say(
              "みんなで見る画面で、このアドレスを開いてください。全員に公開されていることだけが映ります。",
              "Open this address on the screen that everyone can see. It shows only what is public.",
            )}
          </p>
          <p class="panel link">{tvLink}</p>
          <a
            class="button primary"
            href={addressOf({ room: card.room, tv: "" })}
            target="_blank"
            rel="noreferrer"
          >
            {say("新しいタブで開く", "Open in a new tab here")}
          </a>
        </Sheet>
      )}
    </section>
  );
}
