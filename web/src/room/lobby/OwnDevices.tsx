import { useState } from "preact/hooks";
import { t } from "../../i18n/language";
import { ConfirmButton } from "../../ui/ConfirmButton";
import { useOptionalLoad } from "../../ui/loading";
import { attempt } from "../../ui/Notices";
import type { RoomSession } from "../session";

/** The browsers that can open this member's seat, if there is more than one. */
export function OwnDevices({ session: { api } }: { session: RoomSession }) {
  const [changes, setChanges] = useState(0);
  const devices = useOptionalLoad(api.devices, changes) ?? [];
  const isProvisional = devices.some(({ current, provisional }) => current && provisional);
  const signOut = (device: number) =>
    attempt(api.signOut(device)).then(() => setChanges(changes + 1));
  if (devices.length < 2) return null;
  return (
    <section class="devices">
      <h3>{t("この席を開けるブラウザ", "Browsers that can open this seat")}</h3>
      {devices.map(({ number, current, provisional }) => (
        <div key={number} class="option">
          {number === 0
            ? t("はじめに参加したブラウザ", "The one that joined")
            : t(`申し込み番号 ${number}`, `Request number ${number}`)}
          {current && <span class="tag">{t("この画面", "this one")}</span>}
          {!current && (provisional || !isProvisional) && (
            <ConfirmButton label={t("ログアウト", "Sign out")} onConfirm={() => signOut(number)} />
          )}
        </div>
      ))}
    </section>
  );
}
