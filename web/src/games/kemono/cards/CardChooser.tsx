import { t, termIn } from "../../../i18n/language";
import { Button } from "../../../ui/Button";
import { roleCard } from "../lookup";
import { roles } from "../text/words";
import type { KemonoGuide } from "../types";
import { Chip } from "./Card";

/** Chooses one card or two. A tap adds a copy if it can, and otherwise removes the card. */
export function CardChooser(props: {
  guide: KemonoGuide;
  choices: [card: string, copies: number][];
  chosen: string[];
  onChange(chosen: string[]): void;
}) {
  const { guide, choices, chosen, onChange } = props;
  return (
    <div class="card-choices">
      {choices.map(([card, copies]) => {
        const held = chosen.filter((each) => each === card).length;
        const adds = held === 0 || (held < copies && chosen.length < 2);
        return (
          <Button
            key={card}
            kind="choice"
            pressed={held > 0}
            repeats
            whyDisabled={
              copies === 0 &&
              t("このカードは、箱にもうありません", "Every copy in the box is in another hand")
            }
            onClick={() =>
              onChange(adds ? [...chosen, card].slice(-2) : chosen.filter((each) => each !== card))
            }
          >
            <Chip guide={guide} id={card} />
            <small class="fine-print" aria-hidden="true">
              {termIn(roles, roleCard(guide, card)?.role ?? "")}
            </small>
            {held > 0 && <span class="badge">{held}</span>}
          </Button>
        );
      })}
    </div>
  );
}
