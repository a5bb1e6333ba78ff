import { percent } from "../../../i18n/format";
import { t } from "../../../i18n/language";
import { stackAt } from "../lookup";
import { tileName } from "../text/tiles";
import { WinningFaces } from "../tiles/DieFace";
import type { TsumiSession } from "../types";

/** A line for each attack that the yokai on a square can make, with the faces that would hit. */
export function AttackOdds(props: {
  session: TsumiSession;
  square: string | null;
  withSums?: boolean | undefined;
}) {
  const { session, square, withSums } = props;
  const all = session.room.hints?.odds ?? [];
  const attacks = all.filter(({ step }) => step.startsWith(`attack ${square} `));
  return attacks.map(({ step, attack, defence, chance, winning_faces }) => {
    const target =
      tileName(session.guide, stackAt(session, step.slice(-2))?.top ?? null) || t("王将", "King");
    return (
      <p key={step} class="odds">
        {t(`${target}に命中${percent(chance)}`, `${percent(chance)} to hit ${target}`)}
        <WinningFaces winning={winning_faces} />
        {withSums && (
          <small>{t(`${attack}＋サイコロ ≥ ${defence}`, `${attack} + die ≥ ${defence}`)}</small>
        )}
      </p>
    );
  });
}
