import { useState } from "preact/hooks";
import { apiUrl } from "./api";
import { verbatim } from "./furigana";
import { say } from "./language";
import { classes } from "./parts";
import "./art.css";

/** An owner's picture if there is one, and if this server has it; otherwise ours. */
export function Art(props: { kind: string; picture?: string | null; ours?: string; alt?: string }) {
  const { kind, picture, ours, alt = "" } = props;
  const [missing, setMissing] = useState<string | null>(null);
  const own = picture?.endsWith(".webp") && picture !== missing ? picture : null;
  return (
    <img
      class={classes(kind, own && "own-art")}
      src={own ? apiUrl(`/pictures/${encodeURIComponent(own)}`).href : ours}
      alt={alt}
      draggable={false}
      onError={() => own && setMissing(own)}
    />
  );
}

/** The real card's own words, beside the text that is made from its effect. */
export function Wording({ printed }: { printed: string | null }) {
  if (!printed) return null;
  return (
    <span class="wording">
      <span class="source">{say("カードの文", "on the card")}</span> {verbatim(printed)}
    </span>
  );
}
