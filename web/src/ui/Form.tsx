import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

/** A form whose submit does not load a page, and cannot be sent twice at once. */
export function Form(props: { kind: string; onSubmit(): unknown; children: ComponentChildren }) {
  const [state] = useState({ busy: false });
  async function submit(event: Event) {
    event.preventDefault();
    if (state.busy) return;
    state.busy = true;
    await props.onSubmit();
    state.busy = false;
  }
  return (
    <form class={props.kind} onSubmit={submit}>
      {props.children}
    </form>
  );
}
