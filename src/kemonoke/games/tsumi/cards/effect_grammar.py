"""The words and word order of Tsumi effects, in English and in Japanese.

Words that only spell out a limit, such as "stopping if blocked", are optional. People's files hold
the shorter wordings, so those must go on being read.
"""

from kemonoke.core.words import japanese
from kemonoke.formats.effect_grammar import Grammar, JapaneseGrammar, alternatives
from kemonoke.games.tsumi.text.card_text import DURATIONS, PRONOUNS, TIMES
from kemonoke.games.tsumi.text.words import FACES, TRIBES

_GRAMMAR = f"""
start_skill: when body
start_bare: body
body: [may] effects
effects: effect ("then" effect)*
may: "you" "may"

when: "always"                                -> always
    | "on" "deploy"                           -> deploy
    | "on" "promotion"                        -> promotion
    | "at" "turn" "start"                     -> turn_start
    | "at" "the" "start" "of" "your" "turn"   -> turn_start
    | "at" "turn" "end"                       -> turn_end
    | "at" "the" "end" "of" "your" "turn"     -> turn_end
    | "on" "attacking"                        -> attack
    | "on" "a" "hit"                          -> hit
    | "on" "a" "miss"                         -> miss
    | "when" "attacked"                       -> attacked
    | "when" "damaged" ("without" "fainting")? -> damaged
    | "on" "fainting"                         -> faint
    | "on" "making" "a" "enemy" "faint"       -> knockout
    | "once" ("a" | "on" "your") "turn"       -> at_will

effect: "deal" NUMBER "damage" "to" whom                 -> do_damage
    | "attack" whom extras _allies_excluded? [king_included] -> do_attack
    | heal whom "by" NUMBER "hp"? _from_hand? _to_level? -> do_by_amount
    | shove whom "by" NUMBER "square"? _if_blocked?      -> do_by_amount
    | "swap" known "with" whom                           -> do_swap
    | "place" whom "on" landing                          -> do_place
    | "return" whom "to" _owners? "hand" _whole_stack?   -> do_return
    | "let" whom ("act" | "move" "and" "attack") "again" -> do_again
    | "revive" NUMBER "tile"? _from_fainted?             -> do_revive
    | "draw" NUMBER "tile"?                              -> do_draw
    | "restore" NUMBER "king" "tile"? _from_hand? _to_three? -> do_restore
    | "give" whom SIGNED stat [until] _to_one?           -> do_give
    | "stop" whom activity [until]                       -> do_stop
    | "reroll" outcome whom "once"? [until]              -> do_reroll
    | "roll" "the" "die" "on" faces group ["otherwise" group] -> do_roll

?group: "(" effects ")"
_allies_excluded: "ally" "excluded"
king_included: "king" "included"
_owners: "the" "owner's"
_from_hand: "from" ("your" | _owners) "hand"
_from_fainted: "from" "your" "fainted" "pile" "to" "your" "hand"
_to_level: "never" "above" "level"
_to_three: "up" "to" "three" "in" "all"
_to_one: "never" "below" "one"
_if_blocked: "stopping" "if" "blocked"
_whole_stack: "buried" "tile" "too"

heal: "heal"
shove: "push" -> push | "pull" -> pull
extras: ("with" extra ("and" extra)*)?
extra: "range" NUMBER -> range | "bonus" SIGNED -> bonus | NUMBER "extra" "damage" -> amount
landing: "any" "empty" "square"               -> anywhere
    | "a" "empty"? "square" "within" NUMBER "square"? origin? -> near
    | ("its" | "one" "of" _owners "empty") "deployment" "square" -> home
origin: "of" "this" "yokai" -> from_yokai | "of" "your" "king" -> from_king
stat: "attack" -> attack | "defence" -> defence | "step" -> steps | "range" -> range
    | "damage" "taken" -> damage_taken
activity: "moving" -> no_move | "attacking" ("or" "using" "special" "move")? -> no_attack
outcome: "miss" "by" -> reroll_misses | "hit" "on" -> reroll_hits
until: "this" "turn"                          -> this_turn
    | "until" "your" "next" "turn" "end"      -> your_next_turn
    | "until" "their" "next" "turn" "end"     -> their_next_turn
    | "for" "good"                            -> for_good
    | "while" "on" "the" "board"              -> for_good
faces: face ("or"? face)*
?face: "critical" -> critical | "slack" -> slack | SIGNED | NUMBER

whom: known [or_king] filter*                 -> whom_known
    | number [other] among [or_king] filter*  -> whom_among
    | "the" "enemy" "king" filter*            -> whom_king
known: "this" "yokai" -> self | "the" "attacker" -> attacker | "the" "target" -> target
    | "them" -> them
number: "one" -> one | "all" -> all
among: "ally" -> allies | "enemy" -> enemies | "yokai" -> yokai
other: "other"
or_king: "or" "king"
filter: "within" NUMBER "square"?             -> is_within
    | origin                                  -> is_measured_from
    | "in" "this" line                        -> is_in_line
    | "of" "the" tribe "tribe"                -> is_of_tribe
    | "named" NAME                            -> is_named
    | "of" "level" NUMBER ["or" bound]        -> is_of_level
    | "already" "damaged"                     -> is_damaged
line: "row" -> row | "column" -> column
bound: "more" -> more | "less" -> less
tribe: {alternatives({tribe: tribe for tribe in TRIBES})}
"""

_SYNONYMS = {
    "an": "a",
    "it": "them",
    "also": "then",
    "squares": "square",
    "allies": "ally",
    "enemies": "enemy",
    "tiles": "tile",
    "steps": "step",
    "misses": "miss",
    "hits": "hit",
    "ends": "end",
    "moves": "move",
    "owner’s": "owner's",
    "defense": "defence",
}

ENGLISH = Grammar(_GRAMMAR, _SYNONYMS)

# A rule named `ja_…` has its parts in another order than the English.
_GRAMMAR_JA = f"""
start_skill: when body
start_bare: body
body: effects [may]                                      -> ja_body
effects: effect ("さらに"? effect)*
may: "(使わなくてもよい)" | "使わなくてもよい"
when: {alternatives(japanese(TIMES))}
    | "ダメージを受けたとき" -> damaged | "ターンに1回" -> at_will

?effect: plain
    | "サイコロをふる" faces "が出たら" group ["ほかの目なら" group] -> do_roll
plain: whom "に" NUMBER "ダメージを与える"                  -> ja_damage
    | whom "を" extras "攻撃する" "(味方はのぞく)"? [king_included] -> do_attack
    | whom "のhpを" "持ち主の手元の駒で"? NUMBER heal         -> ja_by_amount
    | whom "を" NUMBER "マス" shove "(ぶつかると止まる)"?     -> ja_by_amount
    | known "と" whom "の位置を入れかえる"                  -> do_swap
    | whom "を" landing "に置く"                          -> do_place
    | whom "を" "下の駒ごと"? "持ち主の"? "手元に戻す"        -> do_return
    | whom "を" "もう一度行動できるようにする" "(移動と攻撃)"? -> do_again
    | "自分の"? "気絶置場の駒を" NUMBER "枚" "手元に戻す"      -> do_revive
    | "駒を" NUMBER "枚" "引く"                           -> do_draw
    | "手元の王将駒を" NUMBER "枚" "王将に戻す" "(王将は3枚まで)"? -> do_restore
    | until change                                       -> ja_until
    | change                                             -> ja_always
change: whom stat SIGNED "する" "(となりには届く)"?        -> ja_give
    | whom "を" activity                                  -> ja_switch
    | whom outcome "1回ふり直す"                           -> ja_switch

?group: "(" effects ")" | plain -> effects
king_included: "(王将にも届く)"
heal: "回復する" "(レベルまで)"?
extras: (extra+ "で")?
shove: "押す" -> push | "引き寄せる" -> pull
extra: "射程" NUMBER -> range | "攻撃力" SIGNED -> bonus | "追加ダメージ" NUMBER -> amount
landing: "好きな空きマス" -> anywhere | origin? NUMBER "マス以内の空きマス" -> near
    | "持ち主の" "空いている"? "出陣マス" -> home
origin: "この妖怪から" -> from_yokai | "自分の王将から" -> from_king
stat: "の攻撃力を" -> attack | "の守備力を" -> defence | "の移動力を" -> steps
    | "の射程を" -> range | "が受けるダメージを" -> damage_taken
activity: "移動できなくする" -> no_move | "攻撃できなくする" "(必殺技もふくむ)"? -> no_attack
outcome: "の攻撃がはずれたら" -> reroll_misses | "への攻撃が当たったら" -> reroll_hits
until: {alternatives({until: words.ja.rstrip("、") for until, words in DURATIONS.items()})}
faces: face ("か"? face)*
?face: "{FACES["critical"].ja}" -> critical | "{FACES["slack"].ja}" -> slack | SIGNED | NUMBER

whom: known ["(" filters "妖怪のみ)"] [or_king]            -> ja_known
    | [filters] [other] among number [or_king]           -> ja_among
    | [filters] "相手の王将"                              -> ja_king
known: {alternatives(japanese(PRONOUNS))}
number: "1体" -> one | "すべて" -> all
among: "味方" -> allies | "敵" -> enemies | "妖怪" -> yokai
other: "ほかの"
or_king: "(王将もふくむ)"
filters: filter+
filter: NUMBER "マス以内の"                                -> is_within
    | origin                                             -> is_measured_from
    | line                                               -> is_in_line
    | tribe "族の"                                        -> is_of_tribe
    | NAME "という"                                       -> is_named
    | "レベル" NUMBER [bound] "の"                         -> is_of_level
    | "hpの減った"                                        -> is_damaged
line: "同じ横列の" -> row | "同じ縦列の" -> column
bound: "以上" -> more | "以下" -> less
tribe: {alternatives(japanese(TRIBES))}
"""

_SYNONYMS_JA = {
    **dict.fromkeys(("そのあと", "その後", "そして", "更に"), "さらに"),
    **dict.fromkeys(("入れ替え", "入れ換え", "いれかえ"), "入れかえ"),
    **dict.fromkeys(("始め", "初め", "開始時"), "はじめ"),
    **dict.fromkeys(("終わり", "終了時"), "おわり"),
    "時": "とき",
    "間": "あいだ",
    "振": "ふ",
    "外れ": "はずれ",
    "含む": "ふくむ",
    "全て": "すべて",
    "全員": "すべて",
    "一体": "1体",
    "一回": "1回",
    "他の": "ほかの",
    "手札": "手元",
    "置き場": "置場",
    "防御力": "守備力",
    "サボる": "さぼる",
    "常に": "いつも",
}

JAPANESE = JapaneseGrammar(_GRAMMAR_JA, _SYNONYMS_JA)
