// Our Japanese as a child of seven can read it: easy words, with spaces between them.
import book from "./easy.txt?raw";

const easier = new Map(
  [...book.matchAll(/^([^/\n].*?) => (.+)$/gm)].map(([, hard = "", easy = ""]) => [hard, easy]),
);
const hardest = [...easier.keys()].sort((a, b) => b.length - a.length);
/** What a user wrote stands between these marks, and is left as it is. */
const PARTS = new RegExp(`(\u2068.*?\u2069|${hardest.join("|")})`);

// Only where a word surely ends. A missing space does a child no harm, but BudouX and
// Intl.Segmenter both cut kana words such as うそ and はずれ in two.
const NOT_HIRAGANA = "[\\p{sc=Han}\\p{sc=Katakana}ー\\w]";
const PARTICLE =
  "[にでと][はも]|から|まで|が(?![からりるれっ])|で(?![きしす])|は(?![ずじ])|に|の(?![みでに])";
const WORD_END = `[をがはにでとのもへてらばたるう](?=${NOT_HIRAGANA})|を`;
const WORD_ENDS = new RegExp(`(?:${NOT_HIRAGANA}|[~」】])(?:${PARTICLE})|${WORD_END}`, "gu");
const BESIDE_A_MARK = / *~[ ~]*| *([、。！？…：・（）」】]) *|(^|[「【]) +| +$/g;

export function inEasyWords(text: string): string {
  const parts = text.split(PARTS);
  const own = parts.filter((part) => part.startsWith("\u2068"));
  const eased = parts.map((part, at) => {
    if (at % 2 === 0) {
      const followsANoun =
        at > 0 && !/^\s|^$/.test(part) && (easier.get(parts[at - 1] ?? "") ?? "~").endsWith("~");
      return (followsANoun ? `~${part}` : part).replace(WORD_ENDS, "$& ");
    }
    return easier.has(part) ? ` ${easier.get(part)} ` : "\u2068";
  });
  const spaced = eased.join("").replace(/ {2,}/g, " ").replace(BESIDE_A_MARK, "$1$2");
  const [before, after] = [text.startsWith(" ") ? " " : "", text.endsWith(" ") ? " " : ""];
  return before + spaced.replace(/\u2068/g, () => own.shift() ?? "") + after;
}
