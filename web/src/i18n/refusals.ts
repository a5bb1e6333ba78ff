import { localize, type Phrases, t } from "./language";

/** The server's refusal codes in words. For any other, its own message is English. */
const reasons: Phrases<string> = {
  illegal: { ja: "いまはその操作はできません", en: "That cannot be done now" },
  "no-step": { ja: "いまは何もすることがありません", en: "There is nothing for you to do now" },
  "too-long": { ja: "このゲームは長すぎて分析できません", en: "This game is too long to review" },
  "no-hints": {
    ja: "ヒントはボットとのゲームでだけ使えます",
    en: "Hints are for games against bots",
  },
  busy: {
    ja: "サーバーが混んでいます。もう一度ためしてください",
    en: "The server is busy. Try again",
  },
  offline: { ja: "サーバーにつながりません", en: "The server cannot be reached" },
  "no-room": { ja: "そのコードの部屋はありません", en: "There is no room with that code" },
  "bad-token": {
    ja: "この部屋から出たか、ホストに外されたか、ログアウトされました",
    en: "You left this room, were signed out, or the host removed you",
  },
  "blank-name": { ja: "名前を入れてください", en: "Enter a name" },
  "long-name": { ja: "名前が長すぎます", en: "That name is too long" },
  "host-only": { ja: "ホストだけができる操作です", en: "Only the host can do that" },
  "room-full": { ja: "この部屋は満員です", en: "This room is full" },
  "seats-full": { ja: "席はすべて埋まっています", en: "Every seat is taken" },
  "too-few": { ja: "人数が足りません", en: "There are too few players" },
  locked: { ja: "この部屋には鍵がかかっています", en: "The host has locked this room" },
  "no-member": { ja: "その人はもう部屋にいません", en: "They are no longer in the room" },
  "a-bot": { ja: "ボットにはできません", en: "A bot cannot do that" },
  "a-tv": { ja: "テレビの画面にはできません", en: "A TV cannot do that" },
  "last-device": {
    ja: "この席のブラウザは、ほかにありません",
    en: "This seat has no other browser",
  },
  "no-offer": { ja: "引き分けの提案は取り消されました", en: "The offer was withdrawn" },
  "part-missing": {
    ja: "画面を読みこめませんでした。サーバーにつながりしだい、開き直します",
    en: "This screen could not be loaded. It will open again once the server answers",
  },
  "still-here": { ja: "その人はまだここにいます", en: "They are still here" },
  "no-claim": { ja: "その申し込みはもうありません", en: "That request is no longer open" },
  "claim-pending": { ja: "許可を待っています", en: "Waiting to be let in" },
  "not-yours": { ja: "本人だけができる操作です", en: "Only they can do that" },
  "no-seat": { ja: "観戦中は操作できません", en: "You are watching, and have no seat" },
  "no-match": { ja: "そのゲームの記録はありません", en: "There is no such match" },
  "no-timer": { ja: "動いているタイマーがありません", en: "No timer is running" },
  "no-concessions": {
    ja: "このゲームに降参と引き分けはありません",
    en: "This game has no resigning and no draws",
  },
  "no-take-back": {
    ja: "「待った」はできません。サイコロをふったり駒を引いたりしたあとは戻せません",
    en: "Nothing to take back. A roll or a draw makes the steps before it final",
  },
  silence: { ja: "投票中は話せません", en: "There is no talk during the vote" },
  "bad-message": {
    ja: "メッセージが長すぎるか、からっぽです",
    en: "The message is too long, or is empty",
  },
  "bad-options": { ja: "その設定は使えません", en: "That setting cannot be used" },
  "bad-deck": { ja: "そのデッキは使えません", en: "That deck cannot be used" },
  draft: { ja: "このセットには直すところがあります", en: "This set has problems to mend first" },
  "not-kept": {
    ja: "見つかりません。削除されたのかもしれません",
    en: "It is not here. It may have been deleted",
  },
  "not-maker": {
    ja: "変更するには編集用リンクが必要です",
    en: "Only its edit link can change a set",
  },
  "no-own-sets": {
    ja: "ホストが持ちこみを許可していません",
    en: "The host has not allowed players' own sets",
  },
  "too-large": { ja: "データが大きすぎます", en: "That is too large" },
  "too-many": {
    ja: "操作が多すぎるか、サーバーがこんでいます。少し待ってからためしてください",
    en: "Too many requests, or the server is full. Wait a little and try again",
  },
  "too-slow": {
    ja: "通信が止まりました。もう一度ためしてください",
    en: "The connection stalled. Try again",
  },
  "too-deep": { ja: "データの形がおかしいようです", en: "That data is nested too deeply" },
  "log-full": {
    ja: "この部屋の記録がいっぱいです。新しい部屋をつくってください",
    en: "This room's log is full. Open a new room",
  },
  damaged: {
    ja: "この部屋の記録がこわれています。新しい部屋をつくってください",
    en: "This room's log is damaged. Open a new room",
  },
  fault: { ja: "サーバーでエラーが起きました", en: "Something went wrong in the server" },
  over: { ja: "ゲームは終わっています", en: "The match is over" },
  running: { ja: "ゲームの途中です", en: "A match is running" },
  "not-running": { ja: "ゲームは終わっています", en: "No match is running" },
  "a-table": {
    ja: "テーブルではなく、部屋でする操作です",
    en: "That is done in the room, not at a table",
  },
  "in-tournament": { ja: "大会の途中です", en: "A tournament is under way" },
  "no-tournament": { ja: "大会はまだありません", en: "There has been no tournament" },
  "not-for-two": {
    ja: "大会ができるのは、2人用のゲームです",
    en: "A tournament needs a game for two",
  },
  "too-many-entrants": { ja: "大会は32人までです", en: "A tournament takes at most 32" },
  "tournament-over": { ja: "大会は終わっています", en: "The tournament is over" },
  settled: { ja: "そのゲームは、もう結果が出ています", en: "That game already has its result" },
  paused: { ja: "一時停止中です", en: "The match is paused" },
  draining: { ja: "サーバーを止めています", en: "The server is stopping" },
  "not-stored": {
    ja: "保存できなかったため、操作は行われていません。もう一度ためしてください",
    en: "It could not be saved, so nothing was done. Try again",
  },
};

export function addRefusals(phrases: Phrases<string>): void {
  Object.assign(reasons, phrases);
}

export function refusalText(code: string, fallback = ""): string {
  const known = reasons[code];
  return known ? localize(known) : t("その内容は受けつけられませんでした", fallback);
}
