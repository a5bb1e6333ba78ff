import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

/** A `details` element whose contents are not drawn until it is opened. */
export function Collapsible(props: { title: string; kind?: string; children: ComponentChildren }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class={props.kind} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{props.title}</summary>
      {isOpen && <div class="column">{props.children}</div>}
    </details>
  );
}
