import { useLayoutEffect, useState } from "preact/hooks";
import { listOf, say } from "../shell/language";
import { Button, Sheet } from "../shell/parts";
import { preferences } from "../shell/preferences";
import { legalAfter, type Table } from "../shell/table";
import { isFresh } from "./Log";
import { ACTS, ENTRANCES, stackAt } from "./selection";
import { tileName } from "./words";

/** The same table, but a step that gives something up is asked about first. */
export function useWarnings(table: Table) {
  const [held, hold] = useState<string | null>(null);
  useLayoutEffect(() => hold(null), [table.room.legal.join()]);
  const lost = held && whatIsLost(table, held);
  const goOn = () => {
    if (held) table.act(held);
    hold(null);
  };
  const act = (...steps: string[]) =>
    steps[0] && whatIsLost(table, steps[0]) ? hold(steps[0]) : table.act(...steps);
  return {
    table: { ...table, act },
    warning: lost && (
      <Sheet title={lost.title} onClose={() => hold(null)}>
        <p>{lost.text}</p>
        <div class="choices">
          <Button kind="primary" onClick={() => hold(null)}>
            {say("もどる", "Go back")}
          </Button>
          <Button kind="anyway" onClick={goOn}>
            {lost.anyway}
          </Button>
        </div>
        <p class="small">
          {say("この確認はメニューで消せます。", "These warnings can be turned off in the menu.")}
        </p>
      </Sheet>
    ),
  };
}

function whatIsLost(table: Table, step: string) {
  if (!preferences.warnings || table.mode !== "live") return null;
  const names = (ids: (string | undefined)[]) =>
    listOf([...new Set(ids)].map((id) => tileName(table, id ?? null)));
  const [deployable, promotable] = ENTRANCES.map((verb) =>
    names(legalAfter(table, verb).map(([tile]) => tile)),
  );
  const attackers = names(
    legalAfter(table, "attack").map(([square = ""]) => stackAt(table, square)?.top),
  );
  const unplayed = [
    deployable && say(`${deployable}を出陣できます。`, `You can deploy ${deployable}. `),
    promotable && say(`${promotable}に成れます。`, `You can promote to ${promotable}. `),
  ].join("");

  if (ACTS.includes(step.split(" ")[0] ?? "") && table.room.hints?.closes_deployment) {
    return {
      title: say("まだ駒を出せます", "You could still play a tile"),
      text:
        unplayed +
        say(
          "妖怪が行動すると、このターンはもう出せません。",
          "Once a yokai acts, that is over for this turn.",
        ),
      anyway: say("出さずに行動する", "Act anyway"),
    };
  }
  if (step !== "end" || !(attackers || (unplayed && isFresh(table)))) return null;
  return {
    title: attackers
      ? say("攻撃が残っています", "An attack is unused")
      : say("まだ何もしていません", "You have done nothing yet"),
    text: attackers
      ? say(`${attackers}はまだ攻撃できます。`, `${attackers} can still attack.`)
      : unplayed,
    anyway: say("このまま終える", "End anyway"),
  };
}
