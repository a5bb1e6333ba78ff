import { navigate } from "../../../app/route";
import { localize, t } from "../../../i18n/language";
import { Button } from "../../../ui/Button";
import type { QuickStartProps } from "../../gameUi";
import { challenge } from "./challenge";
import { Face } from "./Face";
import { nextOpponent } from "./progress";
import type { Rank } from "./ranks";

export const challengeText = ({ name }: Rank) =>
  t(`${localize(name)}に挑戦`, `Play ${localize(name)}`);

export function QuickStart({ takeName }: QuickStartProps) {
  const rank = nextOpponent();
  return (
    <div class="row even">
      <Button kind="quick-start with-icon" onClick={() => challenge(rank, takeName())}>
        <Face rank={rank} />
        {challengeText(rank)}
      </Button>
      <Button icon="trophy" onClick={() => navigate({ dojo: "" })}>
        {t("道場", "Dojo")}
      </Button>
    </div>
  );
}
