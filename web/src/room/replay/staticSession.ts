import type { GameTypes, Remark, Replay } from "../../api/types";
import { castIdOf } from "../portraits/animals";
import type { Session } from "../session";

/**
 * A session with no room behind it, in which nothing can be done. Records hold only the players'
 * names, so a bot is recognised by its name.
 */
export function staticSession<G extends GameTypes>(guide: G["guide"], names: string[]): Session<G> {
  const lineup = names.map((name, id) => ({
    id,
    name,
    bot: /^Bot( \d+)?$/.test(name) || castIdOf({ name, bot: "bot" }) ? "bot" : null,
  }));
  return {
    mode: "replay",
    guide,
    receivedAt: 0,
    away: [],
    act() {},
    say() {},
    takeBack() {},
    room: {
      match: 1,
      lineup,
      portraits: [],
      covered: [],
      seat: null,
      view: null,
      legal: [],
      hints: null,
      undoable: [],
      silent: false,
      result: null,
      ending: null,
      paused: false,
      clock: null,
      events: [],
      events_from: 0,
      talk: [],
      talk_from: 0,
      talk_notes: null,
    },
  };
}

/** The session at one frame of a replay, for the match's own screens to draw. */
export function sessionAt(replay: Replay, at: number, names = replay.players): Session {
  const session = staticSession(replay.guide, names);
  const past = replay.frames.slice(0, at + 1);
  const view = replay.frames[at]?.view ?? null;
  const talk_notes = replay.frames[at]?.talk_notes ?? null;
  const talk = past
    .flatMap((frame) => frame.said)
    .flatMap(({ seat, statement }): Remark[] => {
      const by = session.room.lineup[seat];
      return by ? [{ kind: "statement", by, match: 1, text: statement }] : [];
    });
  const ended = at === replay.frames.length - 1 && { result: replay.result, ending: replay.ending };
  const events = past.flatMap((frame) => frame.events);
  return {
    ...session,
    receivedAt: at,
    room: { ...session.room, view, seat: view?.seat ?? null, events, talk, talk_notes, ...ended },
  };
}
