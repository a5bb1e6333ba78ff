import { type FileFormat, setFileUrl } from "../api/sets";
import type { SetPage } from "../api/types";
import { t } from "../i18n/language";
import { Collapsible } from "../ui/Collapsible";
import { notify } from "../ui/Notices";
import { FileImport } from "./FileImport";
import { DownloadLink } from "./files";
import { apiOfSet } from "./knownSets";

const SPREADSHEET_FORMATS: FileFormat[] = ["xlsx", "csv", "tsv"];

export function SetFiles({ page, reload }: { page: SetPage; reload(): void }) {
  async function replace(file: File, encoding: string | null) {
    await apiOfSet(page.set).replaceCards(file, encoding);
    notify(t("読みこみました", "Imported"), "info");
    reload();
  }
  return (
    <Collapsible kind="files" title={t("ファイルと表計算ソフト", "Files and spreadsheets")}>
      <DownloadLink href={setFileUrl(page.set, "zip")}>
        {t("絵もふくめて1つのファイルに", "As one file, with its pictures")}
      </DownloadLink>
      <div class="choices thirds">
        {SPREADSHEET_FORMATS.map((format) => (
          <DownloadLink key={format} href={setFileUrl(page.set, format)}>
            {format.toUpperCase()}
          </DownloadLink>
        ))}
      </div>
      {page.yours && (
        <FileImport
          pick={t("ファイルの内容で置きかえる", "Replace every card from a file")}
          keep={t("すべて置きかえる", "Replace them all")}
          game={page.guide.game}
          onKeep={replace}
        />
      )}
    </Collapsible>
  );
}
