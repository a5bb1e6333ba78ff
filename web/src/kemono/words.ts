import { type Phrases, read, say, wordIn } from "../shell/language";
import { seatName, type Table } from "../shell/table";
import type { Identity, KemonoGuide, KemonoView, Moved, RoleCard } from "../wire";

export const guideOf = (table: Table) => table.guide as KemonoGuide;
export const viewOf = (table: Table) => table.room.view as KemonoView;

export const roles: Phrases<Identity["role"]> = {
  citizen: ["市民", "Citizen"],
  raccoon: ["アライグマ", "Raccoon"],
  fennec: ["フェネック", "Fennec"],
  cow: ["牛", "Cow"],
};

export const signs: Phrases<Identity["sign"]> = {
  rock: ["グー", "rock"],
  scissors: ["チョキ", "scissors"],
  paper: ["パー", "paper"],
  none: ["なし", "no sign"],
};

export const medals: Phrases<RoleCard["medal"]> = {
  gold: ["金", "gold"],
  silver: ["銀", "silver"],
  bronze: ["銅", "bronze"],
};

export const teams: Phrases<Identity["team"]> = {
  village: ["市民陣営", "village team"],
  raccoon: ["アライグマ陣営", "raccoon team"],
  cow: ["牛陣営", "cow team"],
};

export const goals: Phrases<Identity["role"]> = {
  citizen: [
    "アライグマを捕まえれば勝ち。いないときは、陣営の全員が投票を放棄すれば勝ち。",
    "Capture a raccoon to win. If there is none, your whole team must abstain.",
  ],
  raccoon: ["アライグマがだれも捕まらなければ勝ち。", "You win if no raccoon is captured."],
  fennec: [
    "アライグマがだれも捕まらなければ勝ち。アライグマがいなければ市民陣営です。",
    "You win if no raccoon is captured. If there is none, you are with the village.",
  ],
  cow: [
    "個人戦です。1票でも入れば勝ち。あなたの票は0票です。",
    "You play alone, and win if you get a vote. Your own ballot counts as 0.",
  ],
};

export const phases: Phrases<KemonoView["phase"]> = {
  deal: ["配っています", "Dealing"],
  ready: ["手札を確認しよう", "Look at your hand"],
  skills: ["スキルと話し合い", "Skills and talk"],
  talk: ["話し合いのみ", "Talk only"],
  vote: ["投票（相談はなし）", "Vote, in silence"],
  reveal: ["結果", "The reveal"],
};

export const positions: Phrases<string> = {
  left: ["左", "left"],
  middle: ["まんなか", "middle"],
  right: ["右", "right"],
};

const markers: Phrases<string> = { ...signs, north: ["N極", "N pole"], south: ["S極", "S pole"] };

export const isSign = (marker: string) => Object.hasOwn(signs, marker);

export const markerName = (marker: string) => wordIn(markers, marker);

export const roleCard = (table: Table, id: string) =>
  guideOf(table).roles.find((card) => card.id === id);

export const nameOf = (card: RoleCard) => say(card.name, card.name_en || card.name);

export function cardName(table: Table, id: string): string {
  const card = roleCard(table, id);
  return card ? nameOf(card) : id;
}

export const skillCard = (table: Table, id: string) =>
  guideOf(table).skills.find((skill) => skill.id === id);

export function skillName(table: Table, id: string): string {
  const skill = skillCard(table, id);
  return skill ? read(skill.name) : id;
}

export const roleName = (role: Identity["role"], sign: Identity["sign"]) =>
  say(`${roles[role][0]}【${signs[sign][0]}】`, `${roles[role][1]} (${signs[sign][1]})`);

export type Place = Moved["place"];

export function placeName(table: Table, place: Place): string {
  if (place === "discards") return say("捨て札", "the discards");
  if (typeof place === "string") {
    const position = wordIn(positions, place);
    return say(`中央の${position}`, `the centre (${position})`);
  }
  if (place === table.room.seat && table.mode !== "replay") return say("あなたの手札", "your hand");
  return say(`${seatName(table, place)}の手札`, `${seatName(table, place)}'s hand`);
}
