"""The words and word order of Kemono effects, in English and in Japanese.

Words that only spell out a limit, such as "after seeing all", are optional. People's files hold the
shorter wordings, so those must go on being read.
"""

from kemonoke.core.words import japanese
from kemonoke.formats.effect_grammar import Grammar, JapaneseGrammar, alternatives
from kemonoke.games.kemono.text.card_text import NAMINGS, PLACES
from kemonoke.games.kemono.text.words import TOPICS, VALUES

_GRAMMAR = f"""
start_skill: ["choose" naming] effects
effects: effect ("then" effect)*
?group: "(" effects ")"

naming: "one" "player"                        -> player
    | "one" "other" "player"                  -> other
    | "two" "player"                          -> two
    | "two" "other" "player"                  -> two_others
    | "a" "neighbour"                         -> neighbour

effect: "secretly" "see" cards                -> do_see
    | "show" "everyone"? cards                -> do_show
    | "take" cards                            -> do_take
    | "give" cards "to" (where | gap)         -> do_give
    | "discard" cards                         -> do_discard
    | "swap" cards "with" cards               -> do_swap
    | "shuffle" "the" "card" "of" where ("and" where)* ("and" "deal" "them" "back")? -> do_shuffle
    | "secretly" "learn" fact                 -> do_learn
    | "announce" fact                         -> do_announce
    | "mark" fact (_with_poles | _or_announce)? -> do_signal
    | "mark" who "with" NAME                  -> do_mark
    | "shield" who ("from" "later" "skills")? -> do_shield
    | "make" ballot "count" NUMBER _unless_cow? -> do_weigh
    | ("check" "openly")? "if" question group ["otherwise" group] -> do_if
    | "either" group ("or" group)+            -> do_either
    | "resolve" "this" "card" "by" "hand" _eight_moves? -> do_by_hand

_with_poles: "with" "like" "poles" "if" "so" "and" "opposite" "poles" "if" "not"
_or_announce: "or" "announce" "that" "there" "is" "none"
_unless_cow: "unless" "a" "cow" "casts" "it"
_seen_first: "after" "seeing" "all"
_eight_moves: "in" "up" "to" "eight" "moves"
gap: "a" "gap" "in" "the" "centre"            -> centre

cards: NUMBER "random" "card" "from" where                -> random_cards
    | NUMBER "face-down"? "card" "of" "your" "choice" "from" where _seen_first? -> users_cards
    | NUMBER "card" "of" "their" "choice" "from" where    -> holders_cards
    | "all" "card" "from" where                           -> all_cards
?where: who
    | "your" "hand"                           -> you
    | "their" "hand"                          -> them
    | "the" "centre"                          -> centre
    | "the" "discard"                         -> discards
who: "you"                                    -> you
    | "them"                                  -> them
    | "the" "first"                           -> first
    | "the" "second"                          -> second
    | "everyone"                              -> everyone
    | "everyone" "else"                       -> others

?fact: subject | "whether" question
question: subject "is" value                  -> equal
    | subject "matches" subject               -> match
    | subject "match"                         -> pair_match
subject: ("one" "of")? owner topic            -> owned
    | ("one" "of")? "the" topic "of" who      -> belonging
?ballot: owner "ballot" | "the" "ballot" "of" who
owner: "your" -> you | "their" -> them
topic: {alternatives({topic: topic for topic in TOPICS})}
?value: {alternatives({value: value for values in VALUES.values() for value in values})} | NAME
"""

_SYNONYMS = {
    "players": "player",
    "cards": "card",
    "roles": "role",
    "teams": "team",
    "signs": "sign",
    "discards": "discard",
    "center": "centre",
    "neighbor": "neighbour",
}

ENGLISH = Grammar(_GRAMMAR, _SYNONYMS)

_PEOPLE = {who: words.ja for who, words in PLACES.items() if who not in ("centre", "discards")}

# A rule named `ja_…` has its parts in another order than the English.
_GRAMMAR_JA = f"""
start_skill: [naming "を選ぶ"] effects
effects: effect ("そのあと"? effect)*
?group: "(" effects ")"
naming: {alternatives(japanese(NAMINGS))}

effect: cards "をひそかに見る"                             -> do_see
    | cards "を全員に見せる"                               -> do_show
    | cards "を" pile "に加える"                           -> do_give
    | cards "を" gap                                      -> do_give
    | cards "を捨てる"                                     -> do_discard
    | cards "と" cards "を交換する"                         -> do_swap
    | pile ("と" pile)* "を混ぜて配り直す"                   -> do_shuffle
    | fact "をひそかに知る"                                 -> do_learn
    | fact "を全員に伝える"                                 -> do_announce
    | fact "をマーカーで示す" _how_marked?                   -> do_signal
    | who "の前に" NAME "のマーカーを置く"                   -> do_mark
    | who "の手札" "はこのあとスキルの対象にならない"          -> do_shield
    | who "の票を" NUMBER "票として数える" "(牛の票は0票のまま)"? -> do_weigh
    | "全員の前で調べて"? question "なら" group ["そうでなければ" group]         -> do_if
    | group ("か" group)+ "を選ぶ"                         -> do_either
    | "このカードを"? "手動で解決する" "(操作は8回まで)"?     -> do_by_hand

_how_marked: "(同じなら同じ極ちがえば反対の極)" | "(なければそう伝える)"

cards: pile "のうち" picking NUMBER "枚"                    -> ja_cards
    | pile "すべて"                                        -> all_cards
picking: "ランダムな" -> random | "本人が選んだ" -> holder
    | ("すべて見てから" | "ふせたまま")? "あなたが選んだ" -> user
?pile: who "の手札" | "中央のカード" -> centre | "捨て札" -> discards
gap: "中央の空きに置く" -> centre
who: {alternatives(_PEOPLE)}

?fact: subject | question "かどうか"
question: subject "のどれか"? "が" value                    -> equal
    | who "と" subject "のどれか"? "が同じ"                 -> ja_match
    | "ふたりの" topic "のどれか"? "が同じ"                  -> ja_pair_match
subject: who "の" topic                                    -> owned
topic: {alternatives(japanese(TOPICS))}
?value: {" | ".join(alternatives(japanese(values)) for values in VALUES.values())} | NAME
"""

_SYNONYMS_JA = {
    **dict.fromkeys(("その後", "さらに", "そして"), "そのあと"),
    **dict.fromkeys(("一人", "1人"), "ひとり"),
    **dict.fromkeys(("二人", "2人"), "ふたり"),
    **dict.fromkeys(("他のプ", "ほかのプ"), "他プ"),
    **dict.fromkeys(("密かに", "こっそり"), "ひそかに"),
    "この後": "このあと",
    "目": "め",
    "他の": "ほかの",
    "隣": "となり",
    "自分": "あなた",
    "全て": "すべて",
    "ジャンケン": "じゃんけん",
    "ランダムに": "ランダムな",
    "ならば": "なら",
}

JAPANESE = JapaneseGrammar(_GRAMMAR_JA, _SYNONYMS_JA)
