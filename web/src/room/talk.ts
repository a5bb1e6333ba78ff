import type { Remark } from "../api/types";
import type { GameUi } from "../games/gameUi";
import { verbatim } from "../i18n/furigana";
import { t } from "../i18n/language";
import { memberName } from "./names";
import type { Session } from "./session";

/**
 * Chat and quick statements as lines of text. Statements of earlier matches are left out, because
 * the seats they name may now be other people's.
 */
export function talkLines(
  session: Session,
  toText: GameUi["statementText"],
  talk = session.room.talk,
) {
  function wordsOf(remark: Remark): string {
    const { kind, text } = remark;
    return kind === "statement" ? (toText?.(session, text, remark) ?? "") : verbatim(text);
  }
  function line(remark: Remark): string {
    const name = memberName(remark.by);
    if (remark.kind === "new-device") {
      return t(
        `${name}の席が別のブラウザで開かれました`,
        `${name}'s seat was opened in another browser`,
      );
    }
    return t(`${name}「${wordsOf(remark)}」`, `${name}: ${wordsOf(remark)}`);
  }
  return talk
    .filter(
      ({ kind, match }) =>
        kind !== "statement" || (session.room.view && match === session.room.match),
    )
    .map((remark) => ({ by: remark.by, words: wordsOf(remark), line: line(remark) }));
}
