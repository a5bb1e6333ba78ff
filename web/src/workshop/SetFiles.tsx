import { useState } from "preact/hooks";
import { type FileFormat, setFileUrl } from "../api/sets";
import type { SetPage } from "../api/types";
import { t } from "../i18n/language";
import { Collapsible } from "../ui/Collapsible";
import { notify } from "../ui/Notices";
import { ErrorList } from "./ErrorList";
import { DownloadLink, FilePicker, SET_FILES } from "./files";
import { apiOfSet } from "./knownSets";

const SPREADSHEET_FORMATS: FileFormat[] = ["xlsx", "csv", "tsv"];

export function SetFiles({ page, reload }: { page: SetPage; reload(): void }) {
  const [error, setError] = useState<Error | null>(null);

  const replace = (file: File) =>
    apiOfSet(page.set)
      .replaceCards(file)
      .then(() => {
        setError(null);
        notify(t("読みこみました", "Imported"), "info");
        reload();
      }, setError);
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
        <FilePicker accept={SET_FILES} onFile={replace}>
          {t("ファイルの内容で置きかえる", "Replace every card from a file")}
        </FilePicker>
      )}
      <ErrorList
        lead={t("何も読みこんでいません。直すところ：", "Nothing was imported. To mend:")}
        error={error}
      />
    </Collapsible>
  );
}
