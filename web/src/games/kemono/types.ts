import type { Schemas } from "../../api/types";
import type { RoomSession, Session } from "../../room/session";

export interface Kemono {
  snapshot: Schemas["KemonoSnapshot"];
  guide: KemonoGuide;
  cards: Schemas["CardSet"];
  optionChanges: Schemas["KemonoOptionChanges"];
}

export type KemonoSession = Session<Kemono>;
export type KemonoRoomSession = RoomSession<Kemono>;

export type KemonoAbout = Schemas["KemonoAbout"];
export type KemonoGuide = Schemas["KemonoGuide"];
export type RoleCard = Schemas["RoleCard"];
export type SkillCard = Schemas["SkillCard"];

export type KemonoView = Schemas["KemonoView"];
export type PlayerView = Schemas["PlayerView"];
export type SkillView = Schemas["SkillView"];
export type Ask = Schemas["Ask"];
export type Identity = Schemas["Identity"];
export type Told = Schemas["Told"];
export type Reveal = Schemas["Reveal"];
export type Verdict = Schemas["Verdict"];

export type Skill = Schemas["Skill"];
export type Script = Schemas["Script"];
export type CardSelection = Schemas["Cards"];
export type Fact = Schemas["Fact"];

export type FinalHands = Schemas["FinalHands"];
export type Mind = Schemas["Mind"];

export type KemonoEvent = KemonoView["history"][number];
export type Place = Schemas["Moved"]["place"];
