import { useState } from "preact/hooks";
import type { SetPage } from "../api/types";
import { urlOf } from "../app/route";
import { t } from "../i18n/language";
import { Button } from "../ui/Button";
import { Collapsible } from "../ui/Collapsible";
import { ConfirmButton } from "../ui/ConfirmButton";
import { Form } from "../ui/Form";
import { TextField } from "../ui/fields";
import { attempt } from "../ui/Notices";
import { shareLink } from "../ui/share";
import { apiOfSet, editTokenOf, forgetSet } from "./knownSets";
import { navigateInWorkshop } from "./navigation";

interface Props {
  page: SetPage;
  reload(): void;
}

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
