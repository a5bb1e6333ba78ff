import { t } from "../../../i18n/language";

export const deckName = ({ name }: { name: string }) =>
  name.trim() || t("わたしのデッキ", "My deck");
