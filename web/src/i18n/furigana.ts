import { type ComponentChildren, Fragment, h, options, type VNode } from "preact";
import { preferences } from "../app/preferences";
import { language } from "./language";

/** The words of `readings.txt` as one pattern. `readings[n]` is for its capture group n. */
let dictionary: { pattern: RegExp; readings: string[] } | undefined;

let inEasyWords = (text: string) => text;

const JAPANESE = /[\p{sc=Han}\p{sc=Hiragana}]/u;

export const wantsFurigana = () => preferences.furigana.get() && language() === "ja";

/** Marks text that a user wrote, so that it gets no furigana: we cannot know its reading. */
export const verbatim = (text: string) => (wantsFurigana() ? `\u2068${text}\u2069` : text);

export async function loadReadings(): Promise<void> {
  if (dictionary || !wantsFurigana()) return;
  const [{ default: text }, wording] = await Promise.all([
    import("./readings.txt?raw"),
    import("./easyWording"),
  ]);
  inEasyWords = wording.inEasyWords;
  const entries = [...text.matchAll(/^(#?)([^\s[/]+)(\[\S+\])? (\S+)$/gm)]
    .map(([, digit, word = "", next, reading = ""]) => ({
      // A lookbehind would need iOS 16.4. Every word may take a digit, so that rank still decides.
      source: `\\d${digit ? "" : "?"}(${word})${next ? `(?=${next})` : ""}`,
      rank: word.length * 4 + (digit ? 2 : 0) + (next ? 1 : 0),
      reading,
    }))
    .sort((a, b) => b.rank - a.rank);
  dictionary = {
    pattern: new RegExp(["\u2068.*?\u2069", ...entries.map(({ source }) => source)].join("|"), "g"),
    readings: entries.map(({ reading }) => reading),
  };
}

function annotated<T>(text: string, ruby: (word: string, reading: string) => T): (string | T)[] {
  if (!dictionary || !wantsFurigana()) return [text];
  const parts: (string | T)[] = [];
  let done = 0;
  for (const found of text.matchAll(dictionary.pattern)) {
    const [withDigit, ...groups] = found;
    const group = groups.findIndex(Boolean);
    const [word, reading] = [groups[group], dictionary.readings[group]];
    if (word === undefined || reading === undefined) continue;
    const end = found.index + withDigit.length;
    parts.push(text.slice(done, end - word.length), ruby(word, reading));
    done = end;
  }
  return [...parts, text.slice(done)];
}

const rubyTag = (word: string, reading: string) =>
  `<ruby>${word}<rt aria-hidden="true">${reading}</rt></ruby>`;

/** Ruby would push a diagram's columns out of line, so `pre` is left as it is. */
export const htmlWithFurigana = (html: string) =>
  html
    .split(/(<pre>.*?<\/pre>)/s)
    .flatMap((part) => (part.startsWith("<pre>") ? part : annotated(part, rubyTag)))
    .join("");

function withFurigana(children: ComponentChildren, parent: unknown): ComponentChildren {
  if (Array.isArray(children)) return children.map((child) => withFurigana(child, parent));
  if (typeof children !== "string" || !JAPANESE.test(children)) return children;
  const text = inEasyWords(children);
  // An <option> can hold only text, so the reading replaces the kanji.
  if (parent === "option") return annotated(text, (_, reading) => reading).join("");
  const parts = annotated(text, (word, reading) =>
    h("ruby", null, h("bdi", null, word), h("rt", { "aria-hidden": true }, reading)),
  );
  return h("bdi", null, parts);
}

// Preact calls this hook for every element, so no screen has to add furigana or easy words itself.
const previousHook = options.vnode;
options.vnode = (vnode: VNode) => {
  const { type, props } = vnode;
  const holdsText =
    typeof type === "string" ? type !== "bdi" && type !== "ruby" : type === Fragment;
  if (holdsText && wantsFurigana()) props.children = withFurigana(props.children, type);
  previousHook?.(vnode);
};
