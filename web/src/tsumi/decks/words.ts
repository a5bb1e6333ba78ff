import { say } from "../../shell/language";

export const deckName = ({ name }: { name: string }) =>
  name.trim() || say("わたしのデッキ", "My deck");
