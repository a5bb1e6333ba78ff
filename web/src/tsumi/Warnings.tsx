import { useLayoutEffect, useState } from "preact/hooks";
import { listOf, say } from "../shell/language";
import { Button, Sheet } from "../shell/parts";
import { preferences } from "../shell/preferences";
import { legalAfter, type Table } from "../shell/table";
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
          <Button onClick={() => hold(null)}>{say("もどる", "Go back")}</Button>
          <Button kind="primary anyway" onClick={goOn}>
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
  if (ACTS.includes(step.split(" ")[0] ?? "") && table.room.hints?.closes_deployment) {
    const tiles = names(ENTRANCES.flatMap((verb) => legalAfter(table, verb)).map(([tile]) => tile));
    return {
      title: say("まだ出陣できます", "You could still deploy"),
      text: say(
        `行動すると、このターンは${tiles}を出せなくなります。`,
        `Once a yokai acts, you cannot bring on ${tiles} this turn.`,
      ),
      anyway: say("出さずに行動する", "Act anyway"),
    };
  }
  const attackers = names(
    legalAfter(table, "attack").map(([square = ""]) => stackAt(table, square)?.top),
  );
  if (step !== "end" || !attackers) return null;
  return {
    title: say("攻撃が残っています", "An attack is unused"),
    text: say(`${attackers}はまだ攻撃できます。`, `${attackers} can still attack.`),
    anyway: say("攻撃せずに終える", "End anyway"),
  };
}
