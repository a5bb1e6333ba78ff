import { navigate } from "../../../app/route";
import { t } from "../../../i18n/language";
import { Button } from "../../../ui/Button";
import { Page } from "../../../ui/Page";
import { profile } from "../profile";

export function Dojo() {
  return (
    <Page game={profile} kind="dojo">
      <main class="column">
        <h1>{t("つみつみ道場", "The dojo")}</h1>
        <Button icon="learn" onClick={() => navigate({ lesson: profile.name })}>
          {t("あそびかた", "Learn")}
        </Button>
      </main>
    </Page>
  );
}
