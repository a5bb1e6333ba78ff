import { useState } from "preact/hooks";
import { host } from "#host";
import { qrCodeUrl } from "../../api/rooms";
import { urlOf } from "../../app/route";
import { t } from "../../i18n/language";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { attempt } from "../../ui/Notices";
import { ServerNeeded } from "../../ui/ServerNeeded";
import { shareLink } from "../../ui/share";
import type { RoomSession } from "../session";
import { hostOnly } from "./options";

export function Invitation({ session }: { session: RoomSession }) {
  return host.isThisDevice ? <ServerNeeded /> : <RoomLink session={session} />;
}

function RoomLink({ session }: { session: RoomSession }) {
  const { info, room } = session;
  const [showingTv, showTv] = useState(false);
  const link = info.link ?? urlOf({ room: info.room });
  const tvLink = urlOf({ room: info.room, tv: "" }, link);
  const isLocal = ["localhost", "127.0.0.1"].includes(new URL(link).hostname);
  return (
    <section class="panel invitation">
      <img src={qrCodeUrl(info.room)} alt={t("招待のQRコード", "QR code")} />
      <div>
        <p class="small">{t("部屋のコード", "Room code")}</p>
        <p class="code">{info.room}</p>
        <p class="small link">{link}</p>
      </div>
      {session.mode !== "tv" && (
        <div class="row even">
          <Button kind="tool" icon="share" onClick={() => shareLink(link)}>
            {t("リンクを送る", "Share link")}
          </Button>
          <Button kind="tool" icon="tv" onClick={() => showTv(true)}>
            {t("テレビに映す", "Show on TV")}
          </Button>
          <Button
            kind="tool choice"
            icon="lock"
            pressed={room.locked}
            whyDisabled={hostOnly(session)}
            onClick={() => attempt(session.api.setLocked(!room.locked))}
          >
            {room.locked ? t("鍵をあける", "Unlock") : t("鍵をかける", "Lock room")}
          </Button>
        </div>
      )}
      {isLocal && (
        <p class="small">
          {t(
            "このアドレスはこのパソコン専用です。同じ Wi-Fi のスマホから入るなら kemonoke serve --lan、遠くの友だちを呼ぶなら --share で起動してください。",
            "This address works on this machine only. For phones on this Wi-Fi, run kemonoke serve --lan; for friends far away, --share.",
          )}
        </p>
      )}
      {showingTv && (
        <Dialog title={t("テレビに映す", "Show on a TV")} onClose={() => showTv(false)}>
          <p>
            {t(
              "みんなで見る画面で、このアドレスを開いてください。全員に公開されていることだけが映ります。",
              "Open this address on the screen that everyone can see. It shows only what is public.",
            )}
          </p>
          <p class="panel link">{tvLink}</p>
          <a
            class="button primary"
            href={urlOf({ room: info.room, tv: "" })}
            target="_blank"
            rel="noreferrer"
          >
            {t("新しいタブで開く", "Open in a new tab here")}
          </a>
        </Dialog>
      )}
    </section>
  );
}
