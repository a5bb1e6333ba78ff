import { useLayoutEffect, useState } from "preact/hooks";
import { definePreference } from "../../../app/preferences";
import { listOf } from "../../../i18n/format";
import { t } from "../../../i18n/language";
import { legalAfter } from "../../../room/match/legalSteps";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import type { Setting } from "../../../ui/Settings";
import { stackAt } from "../lookup";
import { tileName } from "../text/tiles";
import type { TsumiSession } from "../types";
import { ACT_VERBS, DEPLOY_VERBS } from "./selection";
import { isTurnUntouched } from "./turns";

export const warnings: Setting = {
  preference: definePreference("warnings", true),
  label: () =>
    t(
      "ショーギで、出陣や攻撃を忘れたら知らせる",
      "In shogi, warn of a forgotten deployment or attack",
    ),
};

/** Wraps a session so that a step that wastes a deployment or an attack asks first. */
export function useWarnings(session: TsumiSession) {
  const [held, hold] = useState<string | null>(null);
  useLayoutEffect(() => hold(null), [session.room.legal.join()]);
  const lost = held && whatIsLost(session, held);
  const goOn = () => {
    if (held) session.act(held);
    hold(null);
  };
  const act = (...steps: string[]) =>
    steps[0] && whatIsLost(session, steps[0]) ? hold(steps[0]) : session.act(...steps);
  return {
    session: { ...session, act },
    warning: lost && (
      <Dialog title={lost.title} onClose={() => hold(null)}>
        <p>{lost.text}</p>
        <div class="choices">
          <Button kind="primary" onClick={() => hold(null)}>
            {t("もどる", "Go back")}
          </Button>
          <Button kind="anyway" onClick={goOn}>
            {lost.anyway}
          </Button>
        </div>
        <p class="small">
          {t("この確認はメニューで消せます。", "These warnings can be turned off in the menu.")}
        </p>
      </Dialog>
    ),
  };
}

function whatIsLost(session: TsumiSession, step: string) {
  if (!warnings.preference.get() || session.mode !== "play") return null;
  const names = (ids: (string | undefined)[]) =>
    listOf([...new Set(ids)].map((id) => tileName(session.guide, id ?? null)));
  const [deployable, promotable] = DEPLOY_VERBS.map((verb) =>
    names(legalAfter(session, verb).map(([tile]) => tile)),
  );
  const attackers = names(
    legalAfter(session, "attack").map(([square = ""]) => stackAt(session, square)?.top),
  );
  const unplayed = [
    deployable && t(`${deployable}を出陣できます。`, `You can deploy ${deployable}. `),
    promotable && t(`${promotable}に成れます。`, `You can promote to ${promotable}. `),
  ].join("");

  if (ACT_VERBS.includes(step.split(" ")[0] ?? "") && session.room.hints?.closes_deployment) {
    return {
      title: t("まだ駒を出せます", "You could still play a tile"),
      text:
        unplayed +
        t(
          "妖怪が行動すると、このターンはもう出せません。",
          "Once a yokai acts, that is over for this turn.",
        ),
      anyway: t("出さずに行動する", "Act anyway"),
    };
  }
  if (step !== "end" || !(attackers || (unplayed && isTurnUntouched(session)))) return null;
  return {
    title: attackers
      ? t("攻撃が残っています", "An attack is unused")
      : t("まだ何もしていません", "You have done nothing yet"),
    text: attackers
      ? t(`${attackers}はまだ攻撃できます。`, `${attackers} can still attack.`)
      : unplayed,
    anyway: t("このまま終える", "End anyway"),
  };
}
