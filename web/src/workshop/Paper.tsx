import type { ComponentChild, ComponentChildren } from "preact";
import type { SetPage } from "../api/types";
import { t } from "../i18n/language";
import { setName } from "./knownSets";
import "./print.css";

export function Paper(props: { page: SetPage; kind: string; children: ComponentChildren }) {
  return (
    <section class="paper" aria-hidden="true">
      <div class={props.kind}>{props.children}</div>
      <footer>
        <span class="ruler">5 cm</span>
        {setName(props.page)} · {t("非公式", "unofficial")}
      </footer>
    </section>
  );
}

/** Lays the items out on as many sheets of paper as they need, `each` to a sheet. */
export function Papers(props: { page: SetPage; each: number; items: ComponentChild[] }) {
  const { page, each, items } = props;
  return Array.from({ length: Math.ceil(items.length / each) }, (_, at) => (
    <Paper key={at} page={page} kind="cuttings">
      {items.slice(at * each, (at + 1) * each)}
    </Paper>
  ));
}
