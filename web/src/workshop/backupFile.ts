// One file that holds all that this browser keeps, under whatever keys.
import { randomId } from "../api/randomId";
import { readStored, storedKeys, writeStored } from "../app/storage";
import { t } from "../i18n/language";
import type { SavedDeck } from "./savedDecks";
import { type Fields, isSame } from "./unsavedEdits";

const FORMAT = "kemonoke-browser";
const VERSION = 1;
const MAX_BYTES = 20_000_000;

type Check = (value: unknown) => boolean;

const isText: Check = (value) => typeof value === "string";
const isObject = (value: unknown): value is Fields =>
  value instanceof Object && !Array.isArray(value);
const listOf = (check: Check) => (value: unknown) => Array.isArray(value) && value.every(check);
const objectOf = (checks: Record<string, Check>) => (value: unknown) =>
  isObject(value) && Object.entries(checks).every(([name, check]) => check(value[name]));

const isDeckList = listOf(
  objectOf({ id: isText, set: isText, name: isText, deck: listOf(isText) }),
);
/** The keys whose values would break a page if they had another shape. */
const SHAPES = new Map<string, Check>([
  ["name", isText],
  ["preferences", isObject],
  ["rooms", listOf(objectOf({ room: isText, game: isText, tokens: listOf(isText) }))],
  ["sets", listOf(objectOf({ id: isText, game: isText, name: isText }))],
  ["dojo games", listOf(objectOf({ id: isText, bot: isText, outcome: isText }))],
  ["dojo deck", isText],
  ["dojo tiles", listOf(isText)],
  ["dojo puzzles", listOf(isText)],
  ["dojo lessons", listOf(isText)],
  ["decks", isDeckList],
  ["earlier-decks", isDeckList],
  ["deleted-decks", isDeckList],
  [
    "unsaved",
    listOf(
      objectOf({
        id: isText,
        set: isText,
        card: objectOf({ id: isText, name: isText }),
        old: isObject,
        new: isObject,
      }),
    ),
  ],
]);

export function backupFile(): Blob {
  const stored = Object.fromEntries(storedKeys().map((key) => [key, readStored(key)]));
  const text = JSON.stringify({ format: FORMAT, version: VERSION, stored }, null, 2);
  return new Blob([text], { type: "application/json" });
}

/** Adds the file's contents to the browser's. Throws, having changed nothing, if the file is bad. */
export async function restoreBackup(file: Blob): Promise<void> {
  const entries = Object.entries(await contentsOf(file)).map(([key, theirs]) => {
    const merge = key === "decks" ? mergedDecks : merged;
    return [key, merge(readStored(key), theirs)] as const;
  });
  if (!entries.map(([key, value]) => writeStored(key, value)).every(Boolean))
    throw new Error(
      t(
        "このブラウザに保存しきれませんでした。空きがないか、プライベートモードです",
        "This browser could not keep all of it. Its storage is full, or this is a private window",
      ),
    );
}

async function contentsOf(file: Blob): Promise<Fields> {
  const backup: unknown =
    file.size <= MAX_BYTES &&
    (await file
      .text()
      .then(JSON.parse)
      .catch(() => null));
  if (!isObject(backup) || backup.format !== FORMAT)
    throw new Error(
      t(
        "ブラウザのバックアップではないか、途中で切れています",
        "This is not a browser's backup, or it has been cut short",
      ),
    );
  const { version, stored } = backup;
  if (typeof version === "number" && version > VERSION)
    throw new Error(
      t(
        "もっと新しい kemonoke でつくったバックアップです。サーバーを新しくしてから開いてください",
        "A newer kemonoke made this backup. Upgrade the server, then open it again",
      ),
    );
  const fits = ([key, value]: [string, unknown]) => SHAPES.get(key)?.(value) ?? true;
  if (version !== VERSION || !isObject(stored) || !Object.entries(stored).every(fits))
    throw new Error(t("このバックアップはこわれています", "This backup is damaged"));
  return stored;
}

/** What the browser has wins. The file adds the items and fields that the browser lacks. */
function merged(ours: unknown, theirs: unknown): unknown {
  if (isObject(ours) && isObject(theirs)) return { ...theirs, ...ours };
  if (!Array.isArray(ours) || !Array.isArray(theirs)) return ours ?? theirs;
  const twinIn = (list: unknown[], item: unknown) =>
    list.find((each) => isSame(identity(each), identity(item)));
  return [
    ...ours.map((item) => (isObject(item) ? merged(item, twinIn(theirs, item)) : item)),
    ...theirs.filter((item) => twinIn(ours, item) === undefined),
  ];
}

const identity = (item: unknown) =>
  isObject(item) ? (item.id ?? (item.room ? [item.room, item.tv] : item)) : item;

/** A deck that has been edited since the backup is kept in both forms. */
function mergedDecks(ours: unknown, theirs: unknown): SavedDeck[] {
  const [here, inFile] = [(ours ?? []) as SavedDeck[], theirs as SavedDeck[]];
  const contents = ({ set, name, deck }: SavedDeck) => [set, name, deck];
  const added = inFile
    .filter((deck) => !here.some((each) => isSame(contents(each), contents(deck))))
    .map((deck) => (here.some(({ id }) => id === deck.id) ? { ...deck, id: randomId() } : deck));
  return [...here, ...added];
}
