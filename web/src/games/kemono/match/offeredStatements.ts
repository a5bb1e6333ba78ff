import { viewOf } from "../lookup";
import { roles } from "../text/words";
import type { KemonoSession } from "../types";

export const otherSeats = ({ room }: KemonoSession) =>
  [...room.lineup.keys()].filter((seat) => seat !== room.seat);

/** The statements with this verb that one more tap can make. They follow from public things only. */
export function statementsFor(session: KemonoSession, verb: string): string[] {
  return subjectsFor(session, verb).map((subject) => `${verb} ${subject}`);
}

function subjectsFor(session: KemonoSession, verb: string): (string | number)[] {
  const { phase, skills } = viewOf(session);
  switch (verb) {
    case "role":
      return Object.keys(roles);
    case "challenge":
      return (session.room.talk_notes?.contradictions ?? [])
        .filter(({ seats }) => seats.some((seat) => seat !== session.room.seat))
        .map(({ reason }) => reason);
    case "because":
      return reasonsFor(session);
    case "propose":
      return skills
        .filter((each) => phase === "skills" && each.taken_by === null)
        .map(({ id }) => id);
    default:
      return otherSeats(session);
  }
}

/** Those that could back the player's latest suspicion, or their call to abstain. */
function reasonsFor({ room }: KemonoSession): string[] {
  const me = room.lineup[room.seat ?? -1]?.id;
  const said = room.talk.filter(({ kind, match }) => kind === "statement" && match === room.match);
  const opinion = said
    .filter(({ by, text }) => by.id === me && /^(suspect|abstain)/.test(text))
    .pop();
  const contradictions = room.talk_notes?.contradictions ?? [];
  if (!opinion) return [...contradictions.map(({ reason }) => reason), "hunch"];
  if (opinion.text === "abstain") return ["fits", "hunch"];
  const seat = Number(opinion.text.split(" ")[1]);
  const claim = room.talk_notes?.claims[seat];
  const sightings = said
    .filter(({ text }) => text.startsWith(`saw ${seat} `))
    .flatMap(({ by, text }) => {
      const looker = room.lineup.findIndex(({ id }) => id === by.id);
      const cards = looker === seat ? [] : text.split(" ").slice(2);
      return cards.map((card) => `seen ${looker} ${seat} ${card}`);
    });
  return [
    ...contradictions.filter(({ seats }) => seats.includes(seat)).map(({ reason }) => reason),
    ...new Set(sightings),
    `${claim ? (claim.role === "raccoon" ? "confessed" : "others") : "silent"} ${seat}`,
    "hunch",
  ];
}
