import { useState } from "preact/hooks";
import { importSet, templateUrl } from "../api/sets";
import { games } from "../games/catalog";
import { t } from "../i18n/language";
import { Collapsible } from "../ui/Collapsible";
import { ErrorList } from "./ErrorList";
import { DownloadLink, FilePicker, SET_FILES } from "./files";
import { openNewSet } from "./makeSet";

export function ImportSet() {
  const [error, setError] = useState<Error | null>(null);
  function upload(file: File) {
    const name = [...file.name.replace(/(.)\.\w+$/, "$1").normalize()].slice(0, 80).join("");
    return importSet(name, file).then((made) => openNewSet(made, name), setError);
  }
  return (
    <section class="column">
      <h2>{t("表計算ソフトから", "From a spreadsheet")}</h2>
      <FilePicker accept={SET_FILES} onFile={upload}>
        {t("表やセットのファイルを開く", "Open a table or a saved set")}
      </FilePicker>
      <ErrorList
        lead={t("何も読みこんでいません。直すところ：", "Nothing was imported. To mend:")}
        error={error}
      />
      <Collapsible title={t("ひな形をダウンロード", "Download a template")}>
        {[...games.values()].map(({ name, title }) => (
          <div key={name} class="option">
            {title()}
            <span class="row">
              <DownloadLink href={templateUrl(name, "xlsx")}>{"XLSX"}</DownloadLink>
              <DownloadLink href={templateUrl(name, "csv")}>{"CSV"}</DownloadLink>
            </span>
          </div>
        ))}
      </Collapsible>
    </section>
  );
}
