import { useState } from "preact/hooks";
import { type FileFormat, setFileUrl } from "../api/sets";
import type { SetPage } from "../api/types";
import { urlOf } from "../app/route";
import { t } from "../i18n/language";
import { Button } from "../ui/Button";
import { Collapsible } from "../ui/Collapsible";
import { ConfirmButton } from "../ui/ConfirmButton";
import { Form } from "../ui/Form";
import { TextField } from "../ui/fields";
import { attempt, notify } from "../ui/Notices";
import { shareLink } from "../ui/share";
import { ErrorList } from "./ErrorList";
import { DownloadLink, FilePicker, SET_FILES } from "./files";
import { apiOfSet, editTokenOf, forgetSet } from "./knownSets";
import { navigateInWorkshop } from "./navigation";

interface Props {
  page: SetPage;
  reload(): void;
}

const SPREADSHEET_FORMATS: FileFormat[] = ["xlsx", "csv", "tsv"];

export function SetLinks({ page }: { page: SetPage }) {
  const link = urlOf({ set: page.set }, page.base ?? undefined);
  const editLink = `${link}#edit=${editTokenOf(page.set)}`;
  return (
    <Collapsible
      kind="links"
      title={
        page.yours
          ? t("リンク（編集用は保管してください）", "Links (keep the edit link)")
          : t("リンク", "Link")
      }
    >
      <p class="link small">{link}</p>
      <Button icon="share" onClick={() => shareLink(link)}>
        {t("読んであそぶためのリンク", "The link to read and play")}
      </Button>
      {page.yours && (
        <>
          <p class="small">
            {t(
              "変更できるのは、このブラウザと、編集用リンクを開いた人だけです。なくすと戻せません。",
              "Only this browser, and whoever opens the edit link, can change it. A lost link cannot be given again.",
            )}
          </p>
          <Button icon="lock" onClick={() => shareLink(editLink)}>
            {t("ひみつの編集用リンク", "The private edit link")}
          </Button>
        </>
      )}
    </Collapsible>
  );
}

export function SetFiles({ page, reload }: Props) {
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

export function RenameOrDelete({ page, reload }: Props) {
  const [name, setTyped] = useState(page.name);
  const rename = async () =>
    name.trim() && (await attempt(apiOfSet(page.set).rename(name))) && reload();
  async function remove() {
    if (!(await attempt(apiOfSet(page.set).delete()))) return;
    forgetSet(page.set);
    navigateInWorkshop({ sets: "" });
  }
  return (
    <Collapsible kind="keeping" title={t("名前の変更と削除", "Rename or delete")}>
      <Form kind="row ends" onSubmit={rename}>
        <TextField
          name="title"
          label={t("セットの名前", "The set's name")}
          value={name}
          onInput={setTyped}
        />
        <button type="submit">{t("変更", "Rename")}</button>
      </Form>
      <ConfirmButton label={t("セットを削除する", "Delete the set")} onConfirm={remove} />
    </Collapsible>
  );
}
