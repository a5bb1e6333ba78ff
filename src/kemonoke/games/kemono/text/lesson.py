"""The guided first round. The learner is a citizen, and the first bot a raccoon."""

from kemonoke.core.lesson import LEARNER, Lesson, LessonStep, by_chance
from kemonoke.core.localized import Localized

RACCOON, FRIEND = 1, 2

LESSON = Lesson(
    {"players": 3, "timed": False},
    (
        *by_chance("deal", "citizen-paper", "raccoon-rock"),
        *by_chance("deal", "raccoon-paper", "citizen-rock"),
        *by_chance("deal", "citizen-scissors", "cow-paper"),
        *by_chance("deal", "cow-rock", "citizen-scissors", "citizen-scissors"),
        LessonStep(
            LEARNER,
            "ready",
            Localized(
                "「手札」を長押しして見てみよう。2枚でじゃんけんをして、勝ったほうがあなたの役職です。"
                "見たら「準備OK」。",
                "Hold “Hand” to see your two cards. They play rock-paper-scissors, and the "
                "winner is your role. Then tap “Ready”.",
            ),
        ),
        LessonStep(RACCOON, "ready"),
        LessonStep(FRIEND, "ready"),
        LessonStep(
            FRIEND,
            f"use pit-organ {RACCOON}",
            Localized(
                "あなたは市民。アライグマを捕まえれば勝ちです。手がかりはスキル。"
                "順番はなく、早い者勝ちです。",
                "You are a citizen, and win by capturing a raccoon. Skills give clues. There "
                "are no turns: first come, first served.",
            ),
        ),
        LessonStep(RACCOON, "role citizen", kind="say"),
        LessonStep(
            LEARNER,
            f"use scent {RACCOON}",
            Localized(
                "ボットのじゃんけんは「パー」だとわかりました。"
                "市民だと言っているけれど、本当かな？"
                "「嗅覚」をボットに使おう。",
                "The marker shows that Bot's role has the sign paper. It says it is a citizen. "
                "Is it? Use Scent on Bot.",
            ),
        ),
        *by_chance("pick", "raccoon-paper"),
        LessonStep(
            LEARNER,
            f"suspect {RACCOON}",
            Localized(
                "パーのアライグマを持っていた！ うそをついていたのです。"
                "「話す」で、ボットがあやしいと伝えよう。",
                "It holds the paper raccoon, so it lied! Tap “Say” and tell the table that you "
                "suspect Bot.",
            ),
            kind="say",
        ),
        LessonStep(FRIEND, f"suspect {RACCOON}", kind="say"),
        LessonStep(RACCOON, f"use threaten {LEARNER}"),
        *by_chance("pick", "raccoon-rock"),
        LessonStep(
            LEARNER,
            "move on",
            Localized(
                "1枚捨てさせられた！ 役職はいまの手札で決まります。"
                "手札をたしかめたら、スキルの時間を終えよう。",
                "You lost a card! Your role follows the cards you hold now. Check your hand, "
                "then move on.",
            ),
        ),
        LessonStep(
            RACCOON,
            "move on",
            Localized(
                "まだ市民でした。ほかに、1票もらえば勝ちの「牛」と、"
                "アライグマの味方の「フェネック」もいます。",
                "Still a citizen. There are also cows, who win by getting a vote, and the "
                "fennec, the raccoons' friend.",
            ),
        ),
        LessonStep(FRIEND, "move on"),
        LessonStep(
            LEARNER,
            "move on",
            Localized(
                "ここからは話し合いだけの時間です。全員が賛成すれば、すぐ投票へ進めます。",
                "Now there is only talk. If all agree, you can move on to the vote at once.",
            ),
        ),
        LessonStep(RACCOON, "move on"),
        LessonStep(FRIEND, "move on"),
        LessonStep(
            LEARNER,
            f"vote {RACCOON}",
            Localized(
                "投票は1回だけ。いちばん票の多い人が捕まります。ボットを指さそう。",
                "There is one vote, and whoever gets the most is captured. Point at Bot.",
            ),
        ),
        LessonStep(RACCOON, f"vote {LEARNER}"),
        LessonStep(FRIEND, f"vote {RACCOON}"),
    ),
    Localized(
        "おみごと！ 本番ではアライグマがいないこともあります。"
        "そのときは、だれも投票しなければ勝ちです。",
        "Well done! In a real round there may be no raccoon at all. Then you win "
        "by all abstaining.",
    ),
)
