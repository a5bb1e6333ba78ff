import { useRef, useState } from "preact/hooks";
import { localize, t } from "../../../i18n/language";
import { classes } from "../../../ui/classes";
import { notify } from "../../../ui/Notices";
import { Card } from "../cards/Card";
import { viewOf } from "../lookup";
import { goals, whyThisRole } from "../text/identity";
import { roleName } from "../text/names";
import { teams } from "../text/words";
import type { KemonoSession } from "../types";
import { markRead, readPosition } from "./readPositions";

const TAP_MS = 250;

/** Shows the hand only while the button is held, so that a phone can lie on the table. */
export function HoldToLook({ session }: { session: KemonoSession }) {
  const { hand, history, seat } = viewOf(session);
  const [held, setHeld] = useState(false);
  const looked = readPosition(session, "hand", 0, history.length);
  const pressed = useRef<number | null>(null);

  const press = () => {
    pressed.current ??= performance.now();
    setHeld(true);
  };
  const release = () => {
    if (pressed.current === null) return;
    if (performance.now() - pressed.current > TAP_MS) markRead(session, "hand", history.length);
    else notify(t("押している間だけ見えます", "It shows only while you hold it"), "info");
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
        data-repeats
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
            <Card key={at} guide={session.guide} id={null} />
          ))}
        </span>
        <span>
          <strong>{t("手札", "Hand")}</strong>
          <small>
            {changed ? t("変わった！", "It changed!") : t("長押しで見る", "hold to look")}
          </small>
        </span>
      </button>
      <div aria-live="polite" class="peek">
        {held && <Hand session={session} />}
      </div>
    </>
  );
}

export function Hand({ session }: { session: KemonoSession }) {
  const { hand, identity } = viewOf(session);
  const decider = identity ? hand.indexOf(identity.card) : -1;
  return (
    <div class="hand panel">
      <div class="row">
        {hand.map((card, at) => (
          <Card key={at} guide={session.guide} id={card} kind={at === decider ? "decides" : ""} />
        ))}
      </div>
      {identity && (
        <>
          <p class="reason">{whyThisRole(session.guide, hand, identity)}</p>
          <p>
            <strong class="identity">{roleName(identity.role, identity.sign)}</strong>{" "}
            {identity.team !== "cow" && <span class="tag">{localize(teams[identity.team])}</span>}
          </p>
          <p class="small">{localize(goals[identity.role])}</p>
        </>
      )}
    </div>
  );
}
