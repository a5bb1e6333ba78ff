import { copySet } from "../api/sets";
import type { SetMade } from "../api/types";
import { writeStored } from "../app/storage";
import { t } from "../i18n/language";
import { attempt } from "../ui/Notices";
import { rememberSet } from "./knownSets";
import { navigateInWorkshop } from "./navigation";

export function openNewSet({ set, game, token }: SetMade, name: string): void {
  rememberSet({ id: set, game, name, token });
  writeStored("new-set", set, "sessionStorage");
  navigateInWorkshop({ set });
}

export async function makeSet(
  original: string,
  blank: boolean,
  name = t("わたしのセット", "My set"),
) {
  const made = await attempt(copySet(original, name, blank));
  if (made) openNewSet(made, name);
}
