import type { KemonoGuide, KemonoSession, KemonoView } from "./types";

/** For the screens of a match, which are drawn only once it has begun. */
export function viewOf({ room }: KemonoSession): KemonoView {
  if (!room.view) throw new Error("The match has not begun");
  return room.view;
}

export const roleCard = (guide: KemonoGuide, id: string) =>
  guide.roles.find((card) => card.id === id);

export const skillCard = (guide: KemonoGuide, id: string) =>
  guide.skills.find((skill) => skill.id === id);
