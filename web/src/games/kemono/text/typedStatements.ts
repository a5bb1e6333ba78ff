import { seatName } from "../../../room/names";
import type { KemonoSession } from "../types";
import { roles } from "./words";

const ME = "(?:(?:わたし|私|ぼく|僕|おれ|俺|あたし|うち|自分)(?:は|が)?、?)?";
const END = "(?:です|だ|だよ|ですよ|よ|ね|と思う|と思います)?";

/** `X` stands for a role or a name. Spaces and capitals are gone by the time that these are tried. */
const PATTERNS: Record<string, string> = {
  role: `${ME}X(?:co)?${END}|(?:i'?m|iam)(?:an?|the)?X`,
  suspect: `X(?:さん)?(?:が|は)?(?:あやしい|怪しい)${END}|isuspectX|Xissus(?:picious)?`,
  trust: `X(?:さん)?を(?:信じる|信じます|しんじる)${END}|i(?:trust|believe)X`,
  ask: `X(?:さん)?[、の]?役職は(?:なに|何)?|X,?whatareyou`,
  why: `X(?:さん)?、?(?:なんで|なぜ|どうして)|why,?X|X,?why`,
  agree: `X(?:さん)?に(?:賛成|さんせい|同意)${END}|iagreewithX`,
};
const ABSTAIN = /^(?:みんなで)?(?:投票を?)?(?:放棄|棄権)しよう$|^let'?s(?:all)?abstain$/;

const plain = (text: string) =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replaceAll("’", "'")
    .replace(/[\s\u2068\u2069]/g, "");

/** The quick statement that a typed message plainly is. The whole message must be it. */
export function statementIn(session: KemonoSession, typed: string): string | null {
  const text = plain(typed).replace(/[。.!?]+$/, "");
  const roleWords = Object.entries(roles).flatMap(([role, { ja, en }]) =>
    [ja, en].map((word) => [role, word] as const),
  );
  const names = [...session.room.lineup.keys()]
    .filter((seat) => seat !== session.room.seat)
    .map((seat) => [String(seat), seatName(session, seat)] as const);
  for (const [verb, pattern] of Object.entries(PATTERNS)) {
    for (const [subject, word] of verb === "role" ? roleWords : names) {
      const literal = plain(word).replace(/[^\p{L}\p{N}]/gu, (sign) => `\\u{${hexOf(sign)}}`);
      if (new RegExp(`^(?:${pattern.replaceAll("X", literal)})$`, "u").test(text))
        return `${verb} ${subject}`;
    }
  }
  return ABSTAIN.test(text) ? "abstain" : null;
}

const hexOf = (character: string) => character.codePointAt(0)?.toString(16);
