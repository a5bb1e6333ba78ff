import type { FilePreview, Localized } from "../api/types";
import { games } from "../games/catalog";
import { verbatim } from "../i18n/furigana";
import { localize, t } from "../i18n/language";
import { Collapsible } from "../ui/Collapsible";
import "./file-preview.css";

const MOST_LINES = 8;

/** What was read from a file, what was passed over, and what the set still lacks. */
export function FileContents({ preview }: { preview: FilePreview }) {
  const { cards, pictures } = preview;
  const title = games.get(preview.game)?.title() ?? preview.game;
  const columns = preview.columns.join(t("、", ", "));
  return (
    <>
      <strong>
        {t(
          `${title}：カードやデッキ${cards.length}件、絵${pictures}枚`,
          `${title}. Cards and decks: ${cards.length}. Pictures: ${pictures}.`,
        )}
      </strong>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <ul class="names" tabIndex={0} aria-label={t("読みとった名前", "The names that were read")}>
        {cards.map(({ name, name_en }, at) => (
          <li key={at}>{verbatim(name_en ? `${name} / ${name_en}` : name)}</li>
        ))}
      </ul>
      <p class="small">{t(`読みとった列：${columns}`, `Columns read: ${columns}`)}</p>
      <Lines
        kind="passed-over"
        lead={t("読みとばしたもの", "Passed over")}
        lines={preview.passed_over}
      />
      <Lines
        kind="unfinished"
        lead={t(
          "あそぶ前に直すところ（読みこんでから直せます）",
          "To mend before playing, which you can do after importing",
        )}
        lines={preview.problems}
      />
    </>
  );
}

function Lines({ kind, lead, lines }: { kind: string; lead: string; lines: Localized[] }) {
  if (!lines.length) return null;
  const items = lines.map((line, at) => <li key={at}>{localize(line)}</li>);
  const more = lines.length - MOST_LINES;
  return (
    <div class={kind}>
      <strong>{lead}</strong>
      <ul>{items.slice(0, MOST_LINES)}</ul>
      {more > 0 && (
        <Collapsible title={t(`ほか${more}件`, `${more} more`)}>
          <ul>{items.slice(MOST_LINES)}</ul>
        </Collapsible>
      )}
    </div>
  );
}
