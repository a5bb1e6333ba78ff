import { t } from "../i18n/language";
import { Button } from "../ui/Button";
import { attempt } from "../ui/Notices";
import { Page } from "../ui/Page";
import { restoreSet } from "./deleting";
import { setName } from "./knownSets";
import { Heading } from "./navigation";

/** What its maker sees at a deleted set's link. */
export function DeletedSet({ id, name }: { id: string; name: string }) {
  return (
    <Page kind="workshop">
      <main class="column">
        <Heading back={{ sets: "" }}>{setName({ name })}</Heading>
        <p class="panel">
          {t(
            "このセットは削除されていて、ほかの人には見えません。削除から30日のあいだは、もとに戻せます。",
            "This set is deleted, and nobody else can see it. It can be restored for 30 days after that.",
          )}
        </p>
        <Button kind="primary" icon="undo" onClick={() => attempt(restoreSet(id))}>
          {t("セットをもとに戻す", "Restore the set")}
        </Button>
      </main>
    </Page>
  );
}
