import type { SkillView } from "../wire";
import { type Phrases, say } from "./language";

/** The server's codes in words. It explains in English, which is kept for the codes not here. */
const reasons: Phrases<NonNullable<SkillView["ban"]>> & Phrases<string> = {
  "not-laid-out": ["このスキルは今回は使いません", "This skill is not in this round"],
  taken: ["このスキルはもう使われました", "This skill is already taken"],
  "not-started": ["スキルの時間はまだです", "Skill time has not begun"],
  "talk-only": ["スキルの時間は終わりました", "Skill time is over"],
  "no-uses-left": ["スキルの使用回数が残っていません", "You have no use left"],
  resolving: ["ほかの人がスキルを使っています", "Another skill is being resolved"],
  "share-skills": [
    "全員が1枚使うかパスするまで、2枚めは使えません",
    "No second skill until everyone has had one or passed",
  ],
  "wrong-target": ["その人は選べません", "That player cannot be chosen"],
  shielded: ["その手札は守られています", "That hand is shielded"],
  "empty-hand": ["手札が0枚になる人が出てしまいます", "It would leave a hand with no card"],
  "no-effect": ["いま使っても何も起きません", "It would do nothing now"],
  illegal: ["いまはその操作はできません", "That cannot be done now"],
  "no-step": ["いまは何もすることがありません", "There is nothing for you to do now"],
  "too-long": ["このゲームは長すぎて分析できません", "This game is too long to review"],
  "no-hints": ["ヒントはボットとのゲームでだけ使えます", "Hints are for games against bots"],
  offline: ["サーバーにつながりません", "The server cannot be reached"],
  "no-room": ["そのコードの部屋はありません", "There is no room with that code"],
  "bad-token": [
    "この部屋から出たか、ホストに外されました",
    "You left this room, or the host removed you",
  ],
  "blank-name": ["名前を入れてください", "Enter a name"],
  "long-name": ["名前が長すぎます", "That name is too long"],
  "bad-name": ["名前に使えない文字があります", "The name has a character that cannot be used"],
  "host-only": ["ホストだけができる操作です", "Only the host can do that"],
  "room-full": ["この部屋は満員です", "This room is full"],
  "seats-full": ["席はすべて埋まっています", "Every seat is taken"],
  "too-few": ["人数が足りません", "There are too few players"],
  "deck-size": [
    "役職カードは「人数×2＋3」枚にしてください",
    "The role deck needs two cards a player, and three more",
  ],
  locked: ["この部屋には鍵がかかっています", "The host has locked this room"],
  "no-member": ["その人はもう部屋にいません", "They are no longer in the room"],
  "a-bot": ["ボットにはできません", "A bot cannot do that"],
  "still-here": ["その人はまだここにいます", "They are still here"],
  "no-claim": ["その申し込みはもうありません", "That request is no longer open"],
  "claim-pending": ["許可を待っています", "Waiting to be let in"],
  "not-yours": ["本人だけができる操作です", "Only they can do that"],
  "no-seat": ["観戦中は操作できません", "You are watching, and have no seat"],
  "no-match": ["そのゲームの記録はありません", "There is no such match"],
  "no-timer": ["動いているタイマーがありません", "No timer is running"],
  "no-concessions": [
    "このゲームに降参と引き分けはありません",
    "This game has no resigning and no draws",
  ],
  "no-take-back": [
    "「待った」はできません。サイコロをふったり駒を引いたりしたあとは戻せません",
    "Nothing to take back. A roll or a draw makes the steps before it final",
  ],
  silence: ["投票中は話せません", "There is no talk during the vote"],
  "bad-message": [
    "メッセージが長すぎるか、使えない文字があります",
    "The message is too long, or has a character that cannot be used",
  ],
  "bad-options": ["その設定は使えません", "That setting cannot be used"],
  "bad-deck": ["そのデッキは使えません", "That deck cannot be used"],
  draft: ["このセットには直すところがあります", "This set has problems to mend first"],
  "not-kept": [
    "見つかりません。削除されたのかもしれません",
    "It is not here. It may have been deleted",
  ],
  "not-maker": ["変更するには編集用リンクが必要です", "Only its edit link can change a set"],
  "no-own-sets": [
    "ホストが持ちこみを許可していません",
    "The host has not allowed players' own sets",
  ],
  "bad-round": ["手札か投票がまちがっています", "The hands or the votes are not possible"],
  "too-large": ["データが大きすぎます", "That is too large"],
  "too-many": [
    "操作が多すぎるか、サーバーがこんでいます。少し待ってからためしてください",
    "Too many requests, or the server is full. Wait a little and try again",
  ],
  "too-slow": ["通信が止まりました。もう一度ためしてください", "The connection stalled. Try again"],
  "too-deep": ["データの形がおかしいようです", "That data is nested too deeply"],
  "log-full": [
    "この部屋の記録がいっぱいです。新しい部屋をつくってください",
    "This room's log is full. Open a new room",
  ],
  damaged: [
    "この部屋の記録がこわれています。新しい部屋をつくってください",
    "This room's log is damaged. Open a new room",
  ],
  fault: ["サーバーでエラーが起きました", "Something went wrong in the server"],
  over: ["ゲームは終わっています", "The match is over"],
  running: ["ゲームの途中です", "A match is running"],
  "not-running": ["ゲームは終わっています", "No match is running"],
  paused: ["一時停止中です", "The match is paused"],
  draining: ["サーバーを止めています", "The server is stopping"],
  "not-stored": [
    "保存できなかったため、操作は行われていません。もう一度ためしてください",
    "It could not be saved, so nothing was done. Try again",
  ],
};

export function reason(code: string, fallback = ""): string {
  const known = reasons[code];
  return known ? say(...known) : fallback;
}
