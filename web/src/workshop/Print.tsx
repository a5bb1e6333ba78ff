import type { ComponentChild, ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { say } from "../shell/language";
import { Page } from "../shell/Page";
import { Button } from "../shell/parts";
import type { GameScreens } from "../shell/table";
import type { SetPage } from "../wire";
import type { Bench } from "./bench";
import { Heading } from "./parts";
import { setName } from "./shelf";
import "./print.css";

export function Print({
  page,
  screens,
  bench,
}: {
  page: SetPage;
  screens: GameScreens;
  bench: Bench;
}) {
  return (
    <Page screens={screens} kind="workshop printing">
      <main class="column">
        <Heading back={{ set: page.set }}>{say("印刷してあそぶ", "Print and play")}</Heading>
        <p class="small">
          {say(
            "A4、倍率100%、余白なしで印刷してください。下のものさしが5cmになれば実寸です。大きさは、わたしたちが決めたものです。",
            "Print on A4 at 100%, with no margins. At true size the ruler at the foot is 5 cm long. The sizes are our own choice.",
          )}
        </p>
        <Button kind="primary" onClick={() => print()}>
          {say("印刷する", "Print")}
        </Button>
        <bench.Sheets page={page} />
      </main>
    </Page>
  );
}

export function Paper(props: { page: SetPage; kind: string; children: ComponentChildren }) {
  return (
    <section class="paper" aria-hidden="true">
      <div class={props.kind}>{props.children}</div>
      <footer>
        <span class="ruler">5 cm</span>
        {setName(props.page)} · {say("非公式", "unofficial")}
      </footer>
    </section>
  );
}

/** As many sheets as it takes. */
export function Papers(props: { page: SetPage; each: number; items: ComponentChild[] }) {
  const { page, each, items } = props;
  return Array.from({ length: Math.ceil(items.length / each) }, (_, at) => (
    <Paper key={at} page={page} kind="cuttings">
      {items.slice(at * each, (at + 1) * each)}
    </Paper>
  ));
}

/** Its letters shrink until they fit, so that no word of a printed card is lost or broken. */
export function Fitted({ kind, children }: { kind: string; children: ComponentChildren }) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    for (let size = 100; size >= 30; size -= 7) {
      element.style.fontSize = `${size}%`;
      // A word too long even for small letters is better broken than unreadable.
      element.style.overflowWrap = size > 60 ? "normal" : "anywhere";
      const { scrollHeight, clientHeight, scrollWidth, clientWidth } = element;
      if (scrollHeight <= clientHeight && scrollWidth <= clientWidth) break;
    }
  });
  return (
    <div ref={box} class={`fitted ${kind}`}>
      {children}
    </div>
  );
}
