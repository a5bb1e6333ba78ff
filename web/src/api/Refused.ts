import { localize } from "../i18n/language";
import { refusalText } from "../i18n/refusals";
import type { Localized } from "./types";

/** A request that the server refused, or that never reached it. */
export class Refused extends Error {
  /** `explanation` is the server's own words, which are in English. */
  constructor(
    readonly code: string,
    explanation = "",
    problems: Localized[] = [],
  ) {
    super(problems.map(localize).join("\n") || refusalText(code, explanation));
  }
}
