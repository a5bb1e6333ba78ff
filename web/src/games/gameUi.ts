import type { ComponentChild } from "preact";
import type { GameTypes, Remark, Replay } from "../api/types";
import type { Route } from "../app/route";
import type { Phrases } from "../i18n/language";
import type { RoomSession, Session } from "../room/session";
import type { Setting } from "../ui/Settings";
import type { EditorPlugin } from "../workshop/editorPlugin";

export interface RulePage {
  title: string;
  drawing: ComponentChild;
  text: string;
}

/** What any page shows of a game. */
export interface GameProfile {
  /** The server's name for it. It is also its built-in set's id, and its pages' CSS class. */
  name: string;
  cover: string;
  title(): string;
  blurb(): string;
  /** The rules in short. They are drawn with the lesson's own board and cards. */
  rulePages(): Promise<{ rulePages(lesson: Replay): RulePage[] }>;
  /** The full rules as HTML, in the reader's language. */
  rules(): Promise<{ default: string }>;
}

/**
 * All that shared code knows of a game.
 *
 * A game is looked up by the name that the server gave with the data, so it gets only its own
 * types. Its components are declared as methods because TypeScript lets a method narrow its
 * parameters: a `GameUi<SomeGame>` is then a `GameUi`.
 */
export interface GameUi<G extends GameTypes = GameTypes> extends GameProfile {
  /** Whether the host may choose who goes first. */
  takesTurns: boolean;
  /** Whether players may resign and offer a draw. */
  concessions: boolean;
  /** Whether each player brings a deck, which may be from a set of their own. */
  ownDecks: boolean;
  /** What to know before a second player joins on one device. */
  sharedDeviceNote?(): string;
  settings?: Setting[];
  /** Words for the refusal codes that only this game gives. */
  refusals?: Phrases<string>;
  /** Names for the bots that only this game has. */
  botNames?: Phrases<string>;
  /** The bots that play under a name of their own, which is then shown in place of "Bot". */
  characters?: Phrases<string>;
  /** Puts a quick statement into words. A game that has statements shows the talk in its match. */
  statementText?(session: Session<G>, statement: string, remark?: Remark): string;
  /** The quick statement that a typed message plainly is, if any. */
  statementIn?(session: Session<G>, typed: string): string | null;
  /** How many bots to seat for a game that one tap on the first page starts. */
  quickStartBots?: number;
  /** Names what this player must now decide against a clock. Each new name closes any dialog. */
  urgentPrompt?(session: Session<G>): string | null;
  /** On the first page, in place of `quickStartBots`: the game's own way to start at once. */
  QuickStart?(props: QuickStartProps): ComponentChild;
  /** The game's options, in the lobby. */
  Setup(props: SetupProps<G>): ComponentChild;
  Match(props: MatchProps<G>): ComponentChild;
  /** A match as one of several on a TV. It fills the box that it is put in. */
  Miniature(props: { session: Session<G> }): ComponentChild;
  /** A page with a bot's analysis of a replay. */
  Review?(props: ReviewProps<G>): ComponentChild;
  /** Every card of a set, to read. */
  CardList(props: { guide: G["guide"] }): ComponentChild;
  /** A page for people who play with the real cards. */
  Helper?(): ComponentChild;
  /** The game's own pages, by the key of the route that opens each. */
  pages?: { [key in keyof Route]?: () => ComponentChild };
  loadEditor(): Promise<{ editor: EditorPlugin<G> }>;
}

export interface QuickStartProps {
  takeName(): string;
}

export interface SetupProps<G extends GameTypes> {
  session: RoomSession<G>;
  /** One for each member on this device. */
  sessions: RoomSession<G>[];
  /** Reports why the match cannot start yet, or null when it can. */
  onBlocked(reason: string | null): void;
}

export interface MatchProps<G extends GameTypes> {
  session: Session<G>;
  /** When several people play on this device, a session for each; otherwise empty. */
  localSessions: Session<G>[];
  /** The buttons that follow a match, or a replay's controls. */
  footer: ComponentChild;
}

export interface ReviewProps<G extends GameTypes> {
  record: Blob;
  /** The side to open from. */
  seat: number;
  /** The frame that the replay is showing. */
  at: number;
  sessionAt(frame: number): Session<G>;
  goTo(frame: number): void;
  close(): void;
}
