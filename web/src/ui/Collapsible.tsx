import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

/** What is inside is drawn only once it is opened. */
export function Collapsible(props: { title: string; kind?: string; children: ComponentChildren }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class={props.kind} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{props.title}</summary>
      {isOpen && <div class="column">{props.children}</div>}
    </details>
  );
}
