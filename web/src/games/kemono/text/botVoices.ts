import type { Phrases } from "../../../i18n/language";
import type { CastId } from "../../../room/portraits/animals";

export interface Voice {
  /** The Japanese for "I", and the endings after a noun, after a verb, and in a question. */
  grammar: Record<"I" | "da" | "yo" | "what", string>;
  /** In place of those in `words.json`. `rethink` wraps an opinion that replaces another. */
  sentences: Phrases<string>;
}

/** How each of the cast speaks. A voice never depends on a role, so it gives nothing away. */
export const voices: Record<CastId, Voice> = {
  // A seal, who would rather be asleep.
  goma: {
    grammar: { I: "ぼく", da: "だよぉ", yo: "よぉ", what: "なあに？" },
    sentences: {
      role: { ja: "ふわぁ…{I}は{role1}{da}", en: "*yawn* Just a {role1} here" },
      suspect: { ja: "んー、{seat1}かなぁ", en: "Mmm. {seat1}, maybe" },
      agree: { ja: "{seat1}にさんせーい", en: "What {seat1} said" },
      abstain: { ja: "みんな投票しないで、おひるねしよ？", en: "Let's all abstain and have a nap" },
      why: { ja: "{seat1}、どうしてぇ？", en: "How come, {seat1}?" },
      doubt: { ja: "{seat1}、ほんとかなぁ", en: "Mmm, not sure about that, {seat1}" },
      challenge: { ja: "あれぇ？ {reason}", en: "Hang on a mo… {reason}" },
      rethink: { ja: "あ、ねぼけてた。{line}", en: "I was half asleep. {line}" },
    },
  },
  // A squirrel, who cannot wait.
  kuri: {
    grammar: { I: "あたし", da: "だよ！", yo: "よ！", what: "なになに？" },
    sentences: {
      role: { ja: "はいはいはい！ {I}、{role1}！", en: "Me first! I'm a {role1}!" },
      suspect: { ja: "わかった！ {seat1}だ！", en: "Got it! It's {seat1}!" },
      agree: { ja: "それそれ！ {seat1}の言うとおり！", en: "Yes yes yes, {seat1}'s right!" },
      abstain: {
        ja: "アライグマいないよ！ 投票やめよ！",
        en: "No raccoon! Everybody abstain, quick!",
      },
      why: { ja: "ねえ{seat1}、なんでなんで？", en: "Why, {seat1}? Why why why?" },
      doubt: { ja: "{seat1}、うそっぽーい！", en: "Fibber, {seat1}!" },
      challenge: { ja: "ストップ！ {reason}", en: "Stop! Look, {reason}!" },
      rethink: { ja: "今のなし！ {line}", en: "Scrap that! {line}" },
    },
  },
  // A hedgehog, who trusts nobody.
  toge: {
    grammar: { I: "ボク", da: "だけど", yo: "ね", what: "何なのさ" },
    sentences: {
      role: { ja: "{role1}だけど、もんくある？", en: "A {role1}. Problem?" },
      suspect: { ja: "どうせ{seat1}でしょ", en: "It'll be {seat1}. Obviously" },
      agree: { ja: "ふん。今回は{seat1}が正しいよ", en: "Hmph. {seat1} is right, for once" },
      abstain: {
        ja: "投票するだけむだだね。みんなやめときな",
        en: "Voting's a waste. All of you, abstain",
      },
      why: { ja: "{seat1}、しょうこはあるの？", en: "Got any proof, {seat1}?" },
      doubt: {
        ja: "{seat1}の話なんて、だれが信じるのさ",
        en: "As if anyone's buying that, {seat1}",
      },
      challenge: { ja: "ボロが出たね。{reason}", en: "Sloppy. You see, {reason}" },
      rethink: { ja: "…言いなおすよ。{line}", en: "…Fine, I was wrong. {line}" },
    },
  },
  // A panda, who is never impolite.
  sasa: {
    grammar: { I: "わたくし", da: "ですわ", yo: "わ", what: "何かしら？" },
    sentences: {
      role: { ja: "{I}は{role1}ですの", en: "I am a {role1}, if you please" },
      suspect: {
        ja: "ごめんなさいね。{seat1}さんだと思いますの",
        en: "Do forgive me, but I think it's {seat1}",
      },
      agree: { ja: "{seat1}さんのおっしゃるとおりね", en: "I quite agree with {seat1}" },
      abstain: {
        ja: "投票はよして、みなさんでお茶にしましょう",
        en: "Shall we all abstain, and have tea?",
      },
      why: { ja: "{seat1}さん、わけを聞かせてくださる？", en: "Might I ask why, {seat1}?" },
      doubt: { ja: "あら{seat1}さん、それはどうかしら", en: "Oh dear, {seat1}, I hardly think so" },
      challenge: { ja: "あらあら。{reason}", en: "How awkward: {reason}" },
      rethink: { ja: "考えなおしましたの。{line}", en: "On second thoughts… {line}" },
    },
  },
  // A boar, who charges straight in.
  gonta: {
    grammar: { I: "オレ", da: "だぜ", yo: "ぜ", what: "何だ！" },
    sentences: {
      role: { ja: "{I}は{role1}だ！ まちがいねえ！", en: "I'm a {role1}, and proud of it!" },
      suspect: { ja: "{seat1}、おまえだろ！", en: "{seat1}! It's you!" },
      agree: { ja: "よし、{seat1}に乗った！", en: "I'm with {seat1}!" },
      abstain: { ja: "だれも悪くねえ！ 投票はなしだ！", en: "Nobody did it! Don't anyone vote!" },
      why: { ja: "おい{seat1}、わけを言え！", en: "Out with it, {seat1}! Why?" },
      doubt: { ja: "{seat1}、でたらめ言うな！", en: "Rubbish, {seat1}!" },
      challenge: { ja: "おいおい！ {reason}", en: "Oi! I say {reason}!" },
      rethink: { ja: "わりい、まちがえた！ {line}", en: "Wrong way! {line}" },
    },
  },
  // A tortoise, who has seen it all before.
  mannen: {
    grammar: { I: "わし", da: "じゃ", yo: "のう", what: "何かのう？" },
    sentences: {
      role: { ja: "{I}はただの{role1}{da}", en: "Only an old {role1}, my dears" },
      suspect: { ja: "年のこうで言うが、{seat1}じゃな", en: "My old bones say {seat1}" },
      agree: { ja: "うむ。{seat1}はよいことを言う", en: "Wisely put, young {seat1}" },
      abstain: {
        ja: "あわてるでない。みな投票はせぬがよい",
        en: "No rush, now. Best we all abstain",
      },
      why: { ja: "{seat1}や、なぜそう思う？", en: "And why is that, young {seat1}?" },
      doubt: { ja: "{seat1}や、年よりはだませんぞ", en: "I wasn't hatched yesterday, {seat1}" },
      challenge: { ja: "はて。{reason}", en: "Dear me, {reason}" },
      rethink: { ja: "わしも年じゃな。{line}", en: "I must be getting old. {line}" },
    },
  },
  // A penguin, who plays the detective.
  tsurara: {
    grammar: { I: "わがはい", da: "である", yo: "のである", what: "何かね？" },
    sentences: {
      role: { ja: "言っておこう。{I}は{role1}{da}", en: "For the record, I am a {role1}" },
      suspect: { ja: "なぞはとけた。{seat1}、きみだ", en: "The case is solved: it was {seat1}" },
      agree: { ja: "{seat1}くんと同じすいりである", en: "I had deduced the same as {seat1}" },
      abstain: {
        ja: "はんにんはいない。全員、投票はやめたまえ",
        en: "There is no culprit. We must all abstain",
      },
      why: { ja: "{seat1}くん、こんきょを聞こう", en: "State your evidence, {seat1}" },
      doubt: {
        ja: "{seat1}くんのすいりには、あながある",
        en: "Your theory has a hole in it, {seat1}",
      },
      challenge: { ja: "おかしいな。{reason}", en: "Curious: {reason}" },
      rethink: { ja: "新しい手がかりだ。{line}", en: "New evidence. {line}" },
    },
  },
  // A sheep, who hates to make a fuss.
  moko: {
    grammar: { I: "わたし", da: "です…", yo: "かも…", what: "何ですか…？" },
    sentences: {
      role: { ja: "あの…{I}、{role1}{da}", en: "Um… I'm a {role1}…" },
      suspect: { ja: "えっと…{seat1}さん、かも…", en: "Sorry, but… maybe {seat1}…?" },
      agree: { ja: "わ、{I}も{seat1}さんと同じです…", en: "I think so too, {seat1}…" },
      abstain: {
        ja: "あの…だれにも投票しないのは、だめですか…？",
        en: "Could we maybe… all abstain?",
      },
      why: { ja: "{seat1}さん、ど、どうしてですか…？", en: "W-why, {seat1}…?" },
      doubt: {
        ja: "{seat1}さん、それ、ちがうと思います…",
        en: "I don't think that's right, {seat1}…",
      },
      challenge: { ja: "あの、すみません…{reason}", en: "Um, sorry, but {reason}…" },
      rethink: { ja: "ごめんなさい、やっぱり…{line}", en: "I've changed my mind… {line}" },
    },
  },
};
