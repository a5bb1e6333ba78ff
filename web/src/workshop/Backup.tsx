import { useEffect, useState } from "preact/hooks";
import { readStored, writeStored } from "../app/storage";
import { t } from "../i18n/language";
import { Button } from "../ui/Button";
import { notify } from "../ui/Notices";
import { download } from "../ui/share";
import { backupFile, restoreBackup } from "./backupFile";
import { ErrorList } from "./ErrorList";
import { FilePicker } from "./files";

/** Restoring ends in a reload, so it is reported by the page that loads next. */
export function useRestoredNotice(): void {
  useEffect(() => {
    if (!readStored("restored", "sessionStorage")) return;
    writeStored("restored", false, "sessionStorage");
    notify(t("バックアップを読みこみました", "The backup was restored"), "info");
  }, []);
}

export function Backup() {
  const [error, setError] = useState<Error | null>(null);
  // Some values, such as the preferences, are read only when the page loads.
  function reload() {
    writeStored("restored", true, "sessionStorage");
    location.reload();
  }
  const save = () =>
    download(backupFile(), `kemonoke-${new Date().toISOString().slice(0, 10)}.json`);
  return (
    <div class="column">
      <p class="small">
        {t(
          "編集用リンク、デッキ、部屋の席、設定は、このブラウザにしかありません。しばらく開かないと、ブラウザが消してしまうことがあります。",
          "Your edit links, decks, seats and settings are only in this browser, which may clear them if you stay away for a while.",
        )}
      </p>
      <Button icon="download" onClick={save}>
        {t("1つのファイルに保存する", "Save them as one file")}
      </Button>
      <p class="small">
        {t(
          "ファイルには、ひみつの鍵が入っています。持っている人はあなたのセットを変更でき、あなたの席にも入れるので、人にはわたさないでください。",
          "The file holds secrets. Whoever has it can change your sets and take your seats, so keep it to yourself.",
        )}
      </p>
      <FilePicker accept=".json" onFile={(file) => restoreBackup(file).then(reload, setError)}>
        {t("バックアップを読みこむ", "Restore from a backup")}
      </FilePicker>
      <ErrorList lead={t("読みこめませんでした", "It was not restored")} error={error} />
    </div>
  );
}
