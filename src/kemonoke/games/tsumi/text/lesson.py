"""The guided first game: three short turns, against a bot with one king tile."""

from kemonoke.core.lesson import LEARNER, Lesson, LessonStep, by_chance
from kemonoke.core.localized import Localized

BOT = 1

LESSON = Lesson(
    {"handicaps": [0, 2]},
    (
        *by_chance("draw", "bakeneko", "daitengu"),
        *by_chance("draw", "kappa", "kappa"),
        *by_chance("draw", "tsuchinoko", "nekomata"),
        LessonStep(
            LEARNER,
            "deploy bakeneko a1",
            Localized(
                "相手の王将駒を全部めくれば勝ち。"
                "まず手元の「化け猫」をタップして、光るマスに出陣させよう。",
                "Knock out the enemy king to win. First tap Bakeneko in your hand, then the "
                "lit square.",
            ),
        ),
        LessonStep(
            LEARNER,
            "tuck daitengu",
            Localized(
                "レベル2なので、下にもう1枚積みます。積んだ高さがHPです。おすすめのとおりに積もう。",
                "It is level 2, so one more tile goes beneath. A stack's height is its HP. "
                "Accept the suggestion.",
            ),
        ),
        LessonStep(
            LEARNER,
            "move a1 a3",
            Localized(
                "出陣をすませたら、妖怪ごとに移動と攻撃を1回ずつ。"
                "盤の化け猫をタップして、2マス進めよう。",
                "After deploying, each yokai may move once and attack once. Tap Bakeneko, "
                "and walk two squares.",
            ),
        ),
        LessonStep(
            LEARNER,
            "end",
            Localized(
                "となりに敵はいません。ターンを終えよう。", "No enemy is next to it. End your turn."
            ),
        ),
        *by_chance("draw", "aka-oni", "ushi-oni"),
        LessonStep(BOT, "deploy kappa a5"),
        LessonStep(BOT, "tuck kappa"),
        LessonStep(BOT, "move a5 a4"),
        LessonStep(
            BOT,
            "attack a4 a3",
            Localized(
                "攻撃が来ます！ レベル＋サイコロ（−1〜＋2）が相手のレベル以上なら命中して、"
                "下の駒が1枚はがれます。",
                "It attacks! If its level plus the die (−1 to +2) reaches yours, it hits, and "
                "you shed a tile.",
            ),
        ),
        *by_chance("roll", "-1"),
        LessonStep(BOT, "end"),
        *by_chance("draw", "kotengu", "kamaitachi"),
        LessonStep(
            LEARNER,
            "attack a3 a4",
            Localized(
                "河童の攻撃ははずれ。お返しです！ 化け猫、河童の順にタップ。"
                "★は必ず命中、Zzは必ずはずれです。",
                "Kappa missed. Strike back: tap Bakeneko, then Kappa. On the die, ★ always "
                "hits and Zz always misses.",
            ),
        ),
        *by_chance("roll", "critical"),
        LessonStep(
            LEARNER,
            "move a3 b4",
            Localized(
                "クリティカルで2ダメージ、河童は気絶！ 6体気絶させても勝ちです。"
                "次は王将の前へ動こう。",
                "A critical deals 2, and Kappa faints! Six faints also win. Now step in front "
                "of the king.",
            ),
        ),
        LessonStep(
            LEARNER,
            "end",
            Localized(
                "攻撃はもう使いました。ターンを終えよう。", "Its attack is used. End your turn."
            ),
        ),
        *by_chance("draw", "yamanba", "suiko"),
        LessonStep(BOT, "deploy aka-oni c5"),
        LessonStep(BOT, "tuck kappa"),
        LessonStep(BOT, "tuck suiko"),
        LessonStep(BOT, "end"),
        *by_chance("draw", "kotengu", "rokurokubi"),
        LessonStep(
            LEARNER,
            "promote nekomata b4",
            Localized(
                "「猫又」は化け猫の上に重ねるだけで成れます。手元の猫又、盤の化け猫の順にタップ。",
                "Nekomata promotes Bakeneko for free, wherever it stands. Tap Nekomata in your "
                "hand, then Bakeneko.",
            ),
        ),
        LessonStep(
            LEARNER,
            "attack b4 b5",
            Localized(
                "王将（レベル0）を攻撃しよう！ 当たるたびに王将駒が1枚めくれます。",
                "Attack the king, whose level is 0! Each hit flips one of its tiles.",
            ),
        ),
        *by_chance("roll", "+1"),
        *by_chance("flip", "tengu-tsubute"),
    ),
    Localized(
        "おみごと！ 本番の王将駒は3枚で、めくれると反撃してきます。"
        "動き方や必殺技は、駒をタップすると読めます。",
        "Well done! A real king has three tiles, which strike back. Tap any tile for its "
        "moves and specials.",
    ),
)
