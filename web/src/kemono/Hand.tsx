import { useRef, useState } from "preact/hooks";
import { say } from "../shell/language";
import { notify } from "../shell/Notices";
import { classes, Source } from "../shell/parts";
import type { Table } from "../shell/table";
import { Card } from "./Card";
import { useMark } from "./marks";
import { restsOnRuling, whyThisRole } from "./reasons";
import { goals, roleName, teams, viewOf } from "./words";

const TAP_MS = 250;

/** The hand shows only while this is held, so a phone can lie on the table. */
export function HoldToLook({ table }: { table: Table }) {
  const { hand, history, seat } = viewOf(table);
  const [held, setHeld] = useState(false);
  const [looked, setLooked] = useMark(table, "hand", 0, history.length);
  const pressed = useRef<number | null>(null);

  const press = () => {
    pressed.current ??= performance.now();
    setHeld(true);
  };
  const release = () => {
    if (pressed.current === null) return;
    if (performance.now() - pressed.current > TAP_MS) setLooked(history.length);
    else notify(say("押している間だけ見えます", "It shows only while you hold it"), "news");
    pressed.current = null;
    setHeld(false);
  };
  const onKey = (then: () => void) => (event: KeyboardEvent) => {
    if (event.key === " " || event.key === "Enter") then();
  };
  const changed = history
    .slice(looked)
    .some(
      (event) =>
        (event.kind === "moved" && [event.place, event.to].includes(seat ?? -1)) ||
        (event.kind === "gathered" && event.places.includes(seat ?? -1)),
    );
  const unseen = changed || looked === 0;
  return (
    <>
      <button
        type="button"
        class={classes("hold", unseen && "unseen")}
        onPointerDown={press}
        onPointerUp={release}
        onPointerCancel={release}
        onPointerLeave={release}
        onBlur={release}
        onKeyDown={onKey(press)}
        onKeyUp={onKey(release)}
        onContextMenu={(event) => event.preventDefault()}
      >
        <span class="backs">
          {hand.map((_, at) => (
            <Card key={at} table={table} id={null} />
          ))}
        </span>
        <span>
          <strong>{say("手札", "Hand")}</strong>
          <small>
            {changed ? say("変わった！", "It changed!") : say("長押しで見る", "hold to look")}
          </small>
        </span>
      </button>
      <div aria-live="polite" class="peek">
        {held && <Hand table={table} />}
      </div>
    </>
  );
}

export function Hand({ table }: { table: Table }) {
  const { hand, identity } = viewOf(table);
  const decider = identity ? hand.indexOf(identity.card) : -1;
  return (
    <div class="hand panel">
      <div class="row">
        {hand.map((card, at) => (
          <Card key={at} table={table} id={card} kind={at === decider ? "decides" : ""} />
        ))}
      </div>
      {identity && (
        <>
          <p class="reason">
            {whyThisRole(table, hand, identity)}{" "}
            {restsOnRuling(table, hand, identity) && <Source of="ruling" />}
          </p>
          <p>
            <strong class="identity">{roleName(identity.role, identity.sign)}</strong>{" "}
            {identity.team !== "cow" && <span class="tag">{say(...teams[identity.team])}</span>}
          </p>
          <p class="small">{say(...goals[identity.role])}</p>
        </>
      )}
    </div>
  );
}
