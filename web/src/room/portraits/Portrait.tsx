import type { Member } from "../../api/types";
import { hasTerm, termsOf } from "../../i18n/language";
import type { MatchState } from "../session";
import { castIdOf, portraits } from "./animals";
import "./portraits.css";

const pictures = import.meta.glob<string>("./art/*.svg", { eager: true, import: "default" });

type Room = Pick<MatchState, "portraits">;

/** Someone who has not chosen gets one by their place in the room. */
export function portraitOf(room: Room, member: Member): string {
  const chosen = room.portraits.find((each) => each.member === member.id)?.portrait ?? "";
  const offered = termsOf(portraits);
  const fallback = offered[member.id % offered.length] ?? "";
  return castIdOf(member) ?? (hasTerm(portraits, chosen) ? chosen : fallback);
}

export function AnimalPicture({ id }: { id: string }) {
  return <img class="portrait" src={pictures[`./art/${id}.svg`]} alt="" draggable={false} />;
}

export function Portrait({ room, member }: { room: Room; member: Member | undefined }) {
  return member ? <AnimalPicture id={portraitOf(room, member)} /> : null;
}
