import words from "../../../src/kemonoke/core/words.json";
import { localize } from "../i18n/language";

const sources = { ...words.labels, ruling: { ja: "裁定", en: "ruling" } };

/** Where a rule or card comes from, so that our inventions never pass for the originals. */
export function SourceLabel({ of }: { of: keyof typeof sources }) {
  return <span class="source">{localize(sources[of])}</span>;
}
