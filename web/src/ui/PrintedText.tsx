import { verbatim } from "../i18n/furigana";
import { t } from "../i18n/language";

/** The text printed on the real card, shown beside the text generated from its effect. */
export function PrintedText({ printed }: { printed: string | null }) {
  if (!printed) return null;
  return (
    <span class="wording">
      <span class="source">{t("カードの文", "on the card")}</span> {verbatim(printed)}
    </span>
  );
}
