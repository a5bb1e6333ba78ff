import { useState } from "preact/hooks";
import { host } from "#host";
import type { SetPage } from "../api/types";
import { urlOf } from "../app/route";
import { useTabState } from "../app/storage";
import { t } from "../i18n/language";
import { Button } from "../ui/Button";
import { Collapsible } from "../ui/Collapsible";
import { Form } from "../ui/Form";
import { TextField } from "../ui/fields";
import { attempt } from "../ui/Notices";
import { shareLink } from "../ui/share";
import { deleteSet } from "./deleting";
import { apiOfSet, editTokenOf } from "./knownSets";
import { sendUnsaved } from "./saving";

interface Props {
  page: SetPage;
  reload(): void;
}

const linkTo = (page: SetPage) => urlOf({ set: page.set }, page.base ?? undefined);

export function SetLinks({ page }: { page: SetPage }) {
  const link = linkTo(page);
  if (host.isThisDevice)
    return (
      <p class="small">
        {t(
          "このセットは、この端末だけにあります。人にわたすときは、zip を保存して送ってください。",
          "This set is on this device alone. To give it to someone, download its zip and send that.",
        )}
      </p>
    );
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
      {page.yours && <EditLink page={page} />}
    </Collapsible>
  );
}

function EditLink({ page }: { page: SetPage }) {
  const link = `${linkTo(page)}#edit=${editTokenOf(page.set)}`;
  return (
    <>
      <p class="small">
        {t(
          "変更できるのは、このブラウザと、編集用リンクを開いた人だけです。なくすと戻せません。",
          "Only this browser, and whoever opens the edit link, can change it. A lost link cannot be given again.",
        )}
      </p>
      <p class="link small">{link}</p>
      <Button icon="lock" onClick={() => shareLink(link)}>
        {t("ひみつの編集用リンク", "The private edit link")}
      </Button>
    </>
  );
}

/** Shows the edit link of the set that was just made, until its maker has kept it. */
export function NewSetLink({ page }: { page: SetPage }) {
  const [newSet, setNewSet] = useTabState<string | null>("new-set", null);
  if (newSet !== page.set || !page.yours || host.isThisDevice) return null;
  return (
    <section class="column panel new-set">
      <h2>{t("編集用リンクを保管してください", "Keep this set's edit link")}</h2>
      <EditLink page={page} />
      <Button icon="check" onClick={() => setNewSet(null)}>
        {t("保管した", "I have kept it")}
      </Button>
    </section>
  );
}

export function RenameOrDelete({ page, reload }: Props) {
  const [name, setTyped] = useState(page.name);
  const rename = async () => (await attempt(apiOfSet(page.set).rename(name))) && reload();
  const remove = () => attempt(sendUnsaved().then(() => deleteSet(page.set, page.name)));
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
      <Button onClick={remove}>{t("セットを削除する", "Delete the set")}</Button>
    </Collapsible>
  );
}
