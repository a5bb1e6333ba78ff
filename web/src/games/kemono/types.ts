import type { RoomSession, Session } from "../../room/session";
import type * as wire from "../../wire";

export type KemonoView = wire.KemonoView;
export type KemonoGuide = wire.KemonoGuide;
export type PlayerView = wire.PlayerView;
export type SkillView = wire.SkillView;
export type Ask = wire.Ask;
export type Identity = wire.Identity;
export type Told = wire.Told;
export type Reveal = wire.Reveal;
export type Verdict = wire.Verdict;
export type RoleCard = wire.RoleCard;
export type SkillCard = wire.SkillCard;
export type Skill = wire.Skill;
export type Script = wire.Script;
export type CardSelection = wire.Cards;
export type Fact = wire.Fact;
export type Mind = wire.Mind;
export type HeadlineOdds = wire.HeadlineOdds;

export type KemonoEvent = KemonoView["history"][number];
export type Place = wire.Moved["place"];
export type KemonoOptions = {
  players: number;
  skill_seconds: number;
  talk_seconds: number;
  pick_seconds: number;
  timed: boolean;
  share_skills: boolean;
  ring_counts_cows: boolean;
  deck: string[];
  skills: string[];
};
export type KemonoInfo = { guide: KemonoGuide; options: KemonoOptions };

export interface Kemono {
  snapshot: Omit<wire.Snapshot, "view" | "options"> & {
    view: KemonoView | null;
    options: KemonoOptions;
  };
  guide: KemonoGuide;
  cards: wire.CardSet;
  info: KemonoInfo;
}

export type KemonoSession = Session<Kemono>;
export type KemonoRoomSession = RoomSession<Kemono>;
