import { t } from "../../../i18n/language";
import { classes } from "../../../ui/classes";
import { tileName } from "../text/tiles";
import { DieFace, FACES, WinningFaces } from "../tiles/DieFace";
import type { TsumiEvent, TsumiSession } from "../types";
import type { Throw } from "./useThrow";

/** A die that has landed, beside the faces that would have won. */
export function Roll({ roll }: { roll: TsumiEvent }) {
  const { kind, face, winning_faces } = roll;
  if (!face) return null;
  const won = kind !== "reroll" && winning_faces.includes(face);
  return (
    <div class={classes("roll", won && "won")}>
      <p class="die">
        <DieFace face={face} />
        <strong>{verdict(kind, won)}</strong>
      </p>
      <p class="needed">
        {t("当たりの目", "Wins on")}
        <WinningFaces winning={winning_faces} rolled={face} />
      </p>
    </div>
  );
}

function verdict(kind: TsumiEvent["kind"], won: boolean): string {
  if (kind === "reroll") return t("もう1回", "Again");
  if (!won) return t("はずれ", "Miss");
  return kind === "hit" ? t("ヒット！", "Hit!") : t("あたり！", "Yes!");
}

/** The mat on which a die waits and tumbles. A tap anywhere throws it, so it is no button. */
export function DieMat({ session, thrown }: { session: TsumiSession; thrown: Throw }) {
  const { roll, phase } = thrown;
  const [tile, target] = [roll.tile, roll.target].map((id) => tileName(session.guide, id));
  // The face in front is the one that the cube stops on.
  const front = phase === "waiting" ? "critical" : roll.face;
  const sides = [...FACES].sort((a, b) => Number(b === front) - Number(a === front));
  return (
    <div class={classes("reading mat fine-print", phase)} role="status">
      {phase === "landed" ? (
        <Roll roll={roll} />
      ) : (
        <>
          <p class="needed">
            {t("当たりの目", "Wins on")}
            <WinningFaces winning={roll.winning_faces} />
          </p>
          <span key={phase} class="cube" aria-hidden="true">
            <span>
              {sides.map((face) => (
                <DieFace key={face} face={face} />
              ))}
            </span>
          </span>
        </>
      )}
      <p>
        {roll.kind === "fortune"
          ? t(`${tile}のサイコロ`, `${tile} rolls`)
          : t(`${tile}が${target || "王将"}を攻撃！`, `${tile} attacks ${target || "the king"}!`)}
      </p>
      {phase === "waiting" && (
        <strong class="urge" data-spoken>
          {t("タップしてサイコロをふろう！", "Tap to throw the die!")}
        </strong>
      )}
    </div>
  );
}
