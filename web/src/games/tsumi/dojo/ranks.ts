import type { Localized } from "../../../api/types";
import type { TsumiSession } from "../types";

export interface Rank {
  bot: string;
  /** The tile whose picture is its face. */
  yokai: string;
  name: Localized;
  deck: string;
  /** As the game begins, as it loses a king tile, and when it has won or lost. */
  says: Record<"greeting" | "hurt" | "won" | "lost", Localized>;
}

type Both = [ja: string, en: string];
const both = ([ja, en]: Both) => ({ ja, en });

function rank(bot: string, yokai: string, deck: string, ...words: [Both, Both, Both, Both, Both]) {
  const [name, greeting, hurt, won, lost] = words;
  const says = { greeting: both(greeting), hurt: both(hurt), won: both(won), lost: both(lost) };
  return { bot, yokai, deck, name: both(name), says };
}

/** From the weakest up. Each one's lines give away the habit that it can be beaten by. */
export const RANKS: Rank[] = [
  rank(
    "rank-1",
    "sunekosuri",
    "snow-and-silk",
    ["すねこすり", "Sunekosuri"],
    ["ぼくも、はじめてなんだ", "It's my first time too!"],
    ["わっ、びっくりした！", "Eep! That made me jump!"],
    ["あれ？ 勝っちゃった！", "Oh! Did I just win?"],
    ["動いてすぐ攻撃できるの？ 知らなかった！", "You can move and attack too? I never knew!"],
  ),
  rank(
    "rank-2",
    "kodama",
    "forest-friends",
    ["木霊", "Kodama"],
    ["よろしく……よろしく……", "Hello… hello… hello…"],
    ["いたい……いたい……", "Ouch… ouch… ouch…"],
    ["かった……かった……", "I won… won… won…"],
    ["ひとりじゃ、むりだった……だった……", "One yokai was not enough… enough…"],
  ),
  rank(
    "rank-3",
    "hitotsume-kozo",
    "giants",
    ["一つ目小僧", "One-eyed Boy"],
    ["おいら、1体で十分さ！", "One yokai is all I need!"],
    ["そっちは見てなかった！", "I wasn't looking that way!"],
    ["目のつけどころがちがうのさ", "I've an eye for this game."],
    ["もう1体、出せばよかったなあ", "I should have brought a friend."],
  ),
  rank(
    "rank-4",
    "kappa",
    "heavy-brawl",
    ["河童", "Kappa"],
    ["すもうは、ひとりずつだ！", "One at a time, as in sumo!"],
    ["皿の水がこぼれる！", "Mind my dish of water!"],
    ["きゅうり1本、もらいだな", "You owe me a cucumber."],
    ["1ターンに全員動かせるのか！", "They can all move in one turn?!"],
  ),
  rank(
    "rank-5",
    "yoko",
    "foxfire",
    ["妖狐", "Fox Spirit"],
    ["とっておきの技、見せてあげる", "Let me show you a trick."],
    ["しっぽがこげた！", "You singed my tail!"],
    ["うまく化かされたでしょ？", "Fooled you, didn't I?"],
    ["1体ずつじゃ、間にあわないのね", "One trick a turn is too slow, then."],
  ),
  rank(
    "rank-6",
    "nekomata",
    "king-rush",
    ["猫又", "Nekomata"],
    ["2本のしっぽで、2体がかりニャ", "Two tails, two attackers!"],
    ["フーッ！ やったニャ！", "Hiss! You'll pay for that!"],
    ["ひるねの前に終わったニャ", "Done in time for my nap."],
    ["下がることも覚えるニャ……", "I must learn to step back…"],
  ),
  rank(
    "rank-7",
    "yuki-onna",
    "snow-and-silk",
    ["雪女", "Yuki-onna"],
    ["吹雪は、前にしか進まないの", "A blizzard never retreats."],
    ["あら、熱いひとね", "My, how fiery you are."],
    ["春まで、おやすみなさい", "Sleep well, until spring."],
    ["とけてしまいそう……おみごと", "I am melting… well played."],
  ),
  rank(
    "rank-8",
    "gashadokuro",
    "giants",
    ["がしゃどくろ", "Gashadokuro"],
    ["技などいらぬ。力でつぶす", "No tricks. Only bones."],
    ["骨にひびいたぞ", "That rattled me."],
    ["骨のない相手だ", "You lack backbone."],
    ["必殺技も、使うべきだったか", "Perhaps tricks have their uses."],
  ),
  rank(
    "rank-9",
    "shuten-doji",
    "heavy-brawl",
    ["酒呑童子", "Shuten-doji"],
    ["先など読まん。カンで勝つ！", "I never plan. I just win!"],
    ["はっはっは、効いたぞ！", "Ha! I felt that one!"],
    ["今夜は、うたげだ！", "Tonight we feast!"],
    ["順番まで考えるとは、やるな！", "You even planned the order? Well done!"],
  ),
  rank(
    "rank-10",
    "daitengu",
    "king-rush",
    ["大天狗", "Great Tengu"],
    ["このターンは、すべて見えておる", "I see my whole turn at once."],
    ["む、風向きが変わったか", "Hm. The wind has turned."],
    ["山で修行してまいれ", "Go and train in the mountains."],
    ["鼻を折られたわ。師範がお待ちだ", "My pride is bent. The master awaits."],
  ),
  rank(
    "master",
    "kyubi",
    "foxfire",
    ["九尾の狐", "Nine-tailed Fox"],
    ["そなたの次の手も、見えておる", "I have seen your reply."],
    ["ほう、千年ぶりじゃ", "The first in an age."],
    ["また百年後に来るがよい", "Come back in a hundred years."],
    ["みごと。教えることは、もうない", "Splendid. I have no more to teach."],
  ),
];

export const rankOf = (bot: string | null | undefined) => RANKS.find((each) => each.bot === bot);

/** The rank that this seat is playing against, if any. */
export const opponentOf = ({ room: { lineup, seat } }: TsumiSession) =>
  seat === null ? undefined : rankOf(lineup[1 - seat]?.bot);
