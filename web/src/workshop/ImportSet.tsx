import { importSet, templateUrl } from "../api/sets";
import { games } from "../games/catalog";
import { t } from "../i18n/language";
import { Collapsible } from "../ui/Collapsible";
import { FileImport } from "./FileImport";
import { DownloadLink } from "./files";
import { openNewSet } from "./makeSet";

export function ImportSet() {
  async function upload(file: File, encoding: string | null) {
    const name = [...file.name.replace(/(.)\.\w+$/, "$1").normalize()].slice(0, 80).join("");
    openNewSet(await importSet(name, file, encoding), name);
  }
  return (
    <section class="column">
      <h2>{t("表計算ソフトから", "From a spreadsheet")}</h2>
      <FileImport
        pick={t("表やセットのファイルを開く", "Open a table or a saved set")}
        keep={t("セットにする", "Make it a set")}
        onKeep={upload}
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
