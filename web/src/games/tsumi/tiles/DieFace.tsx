import { listOf } from "../../../i18n/format";
import { localize, t } from "../../../i18n/language";
import { classes } from "../../../ui/classes";
import critical from "../scenery/die-critical.svg";
import minusOne from "../scenery/die-minus-one.svg";
import plusOne from "../scenery/die-plus-one.svg";
import plusTwo from "../scenery/die-plus-two.svg";
import slack from "../scenery/die-slack.svg";
import zero from "../scenery/die-zero.svg";
import { faces } from "../text/words";
import type { Face } from "../types";

export const FACES: Face[] = ["critical", "+2", "+1", "0", "-1", "slack"];
const PICTURES: Record<Face, string> = {
  critical,
  "+2": plusTwo,
  "+1": plusOne,
  "0": zero,
  "-1": minusOne,
  slack,
};

export function DieFace({ face, kind }: { face: Face; kind?: string }) {
  return (
    <img
      class={kind}
      src={PICTURES[face]}
      alt={localize(faces[face])}
      data-face={face}
      draggable={false}
    />
  );
}

/** All six faces, with those that lose faded, and a ring round the one that was rolled. */
export function WinningFaces({ winning, rolled }: { winning: Face[]; rolled?: Face | null }) {
  const names = listOf(winning.map((face) => localize(faces[face])));
  return (
    <span
      class="faces"
      role="img"
      aria-label={t(`当たりの目：${names}`, `Winning faces: ${names}`)}
    >
      {FACES.map((face) => (
        <DieFace
          key={face}
          face={face}
          kind={classes(winning.includes(face) ? "wins" : "loses", face === rolled && "rolled")}
        />
      ))}
    </span>
  );
}
