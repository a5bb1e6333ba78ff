import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

/** A form whose submit does not load a page, and cannot be sent twice at once. */
export function Form(props: { kind: string; onSubmit(): unknown; children: ComponentChildren }) {
  const [flight] = useState({ busy: false });
  async function submit(event: Event) {
    event.preventDefault();
    if (flight.busy) return;
    flight.busy = true;
    await props.onSubmit();
    flight.busy = false;
  }
  return (
    <form class={props.kind} onSubmit={submit}>
      {props.children}
    </form>
  );
}
