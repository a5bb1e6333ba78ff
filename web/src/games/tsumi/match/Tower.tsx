import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { wantsFurigana } from "../../../i18n/furigana";
import { classes } from "../../../ui/classes";

/** Narrower than this, letters could not be read. */
const LEAST_WIDTH = 0.5;

/** A stack seen from above and in front: the top tile's face, and an edge for each tile. */
export function Tower(props: {
  height: number;
  kind: string;
  name: string;
  badges?: ComponentChildren;
  children: ComponentChildren;
}) {
  const { height, kind, name, badges, children } = props;
  return (
    <span class={classes("piece", kind)} style={{ "--height": height }}>
      {Array.from({ length: height }, (_, at) => (
        <i key={at} class="layer" style={{ "--at": at }} />
      ))}
      <span class="ema">
        <Name>{name}</Name>
        {children}
      </span>
      {badges}
    </span>
  );
}

/** A long name is condensed to fit, as on a printed card. */
function Name({ children: name }: { children: string }) {
  const text = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const [own, band] = [text.current, text.current?.parentElement];
    if (!own?.offsetWidth || !band) return;
    const share = (0.94 * band.clientWidth) / own.offsetWidth;
    own.style.scale = `${Math.max(LEAST_WIDTH, Math.min(1, share))} 1`;
  }, [name, wantsFurigana()]);
  return (
    <span class="name">
      <strong ref={text}>{name}</strong>
    </span>
  );
}
