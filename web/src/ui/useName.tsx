import { useState } from "preact/hooks";
import { readStored, writeStored } from "../app/storage";
import { localize, type Phrases } from "../i18n/language";
import { TextField } from "./fields";

const nicknames: Phrases<string>[string][] = [
  { ja: "どんぐり", en: "Acorn" },
  { ja: "くるみ", en: "Walnut" },
  { ja: "きのこ", en: "Mushroom" },
  { ja: "だんご", en: "Dumpling" },
  { ja: "もみじ", en: "Maple" },
  { ja: "みかん", en: "Tangerine" },
  { ja: "こいし", en: "Pebble" },
  { ja: "わらび", en: "Fern" },
];

/** A name field that may be left empty, so that nobody has to type before they play. */
export function useName(label: string, remembered = true) {
  const [typed, setTyped] = useState((remembered && readStored<string>("name")) || "");
  const [nickname] = useState(() => nicknames[Math.floor(Math.random() * nicknames.length)]);
  const offered = nickname ? localize(nickname) : "";
  return {
    field: (
      <TextField name="name" label={label} value={typed} placeholder={offered} onInput={setTyped} />
    ),
    take() {
      if (remembered) writeStored("name", typed.trim());
      return typed.trim() || offered;
    },
  };
}
