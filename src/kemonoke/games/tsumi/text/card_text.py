"""An ability's card text, generated from its effect. It is also how it is typed.

The text spells out each limit that the engine enforces. Someone typing may leave those words out.
"""

from kemonoke.core.localized import Localized, in_quotes
from kemonoke.core.messages import one_of
from kemonoke.games.tsumi.cards.abilities import Ability, Effect, Face, When, Whom
from kemonoke.games.tsumi.text.words import FACES, TRIBES

TIMES = {
    "always": Localized("いつも", "Always"),
    "deploy": Localized("出陣したとき", "On deploy"),
    "promotion": Localized("成ったとき", "On promotion"),
    "turn-start": Localized("自分のターンのはじめ", "At the start of your turn"),
    "turn-end": Localized("自分のターンのおわり", "At the end of your turn"),
    "attack": Localized("攻撃するとき", "On attacking"),
    "hit": Localized("攻撃が当たったとき", "On a hit"),
    "miss": Localized("攻撃がはずれたとき", "On a miss"),
    "attacked": Localized("攻撃されるとき", "When attacked"),
    "damaged": Localized("ダメージを受けて気絶しなかったとき", "When damaged without fainting"),
    "faint": Localized("気絶したとき", "On fainting"),
    "knockout": Localized("敵を気絶させたとき", "On making an enemy faint"),
    "at-will": Localized("自分のターンに1回", "Once on your turn"),
}
PRONOUNS = {
    "self": Localized("この妖怪", "this yokai"),
    "attacker": Localized("攻撃してきた妖怪", "the attacker"),
    "target": Localized("攻撃の相手", "the target"),
    "them": Localized("その妖怪", "them"),
}
DURATIONS = {
    "this-turn": Localized("このターンのあいだ、", "this turn"),
    "your-next-turn": Localized("次の自分のターンのおわりまで、", "until your next turn ends"),
    "their-next-turn": Localized("次の相手のターンのおわりまで、", "until their next turn ends"),
    "for-good": Localized("場にいるあいだずっと、", "while on the board"),
}
# How each change is put: {whom} is whom, {amount} the signed amount.
CHANGES = {
    "attack": Localized("{whom}の攻撃力を{amount}する", "give {whom} {amount} attack"),
    "defence": Localized("{whom}の守備力を{amount}する", "give {whom} {amount} defence"),
    "steps": Localized("{whom}の移動力を{amount}する", "give {whom} {amount} steps"),
    "range": Localized("{whom}の射程を{amount}する", "give {whom} {amount} range"),
    "damage-taken": Localized(
        "{whom}が受けるダメージを{amount}する", "give {whom} {amount} damage taken"
    ),
    "no-move": Localized("{whom}を移動できなくする", "stop {whom} moving"),
    "no-attack": Localized(
        "{whom}を攻撃できなくする（必殺技もふくむ）", "stop {whom} attacking or using special moves"
    ),
    "reroll-misses": Localized(
        "{whom}の攻撃がはずれたら1回ふり直す", "reroll misses by {whom} once"
    ),
    "reroll-hits": Localized("{whom}への攻撃が当たったら1回ふり直す", "reroll hits on {whom} once"),
}
# The plain effects: {whom} is whom, {amount} the amount, {s} the English plural ending.
SIMPLE_EFFECTS = {
    "damage": Localized("{whom}に{amount}ダメージを与える", "deal {amount} damage to {whom}"),
    "heal": Localized(
        "{whom}のHPを、持ち主の手元の駒で{amount}回復する（レベルまで）",
        "heal {whom} by {amount} HP from the owner's hand, never above level",
    ),
    "push": Localized(
        "{whom}を{amount}マス押す（ぶつかると止まる）",
        "push {whom} by {amount} square{s}, stopping if blocked",
    ),
    "pull": Localized(
        "{whom}を{amount}マス引き寄せる（ぶつかると止まる）",
        "pull {whom} by {amount} square{s}, stopping if blocked",
    ),
    "return": Localized(
        "{whom}を、下の駒ごと持ち主の手元に戻す",
        "return {whom} to the owner's hand, buried tiles too",
    ),
    "again": Localized(
        "{whom}をもう一度行動できるようにする（移動と攻撃）", "let {whom} move and attack again"
    ),
    "revive": Localized(
        "自分の気絶置場の駒を{amount}枚、手元に戻す",
        "revive {amount} tile{s} from your fainted pile to your hand",
    ),
    "draw": Localized("駒を{amount}枚引く", "draw {amount} tile{s}"),
    "restore": Localized(
        "手元の王将駒を{amount}枚、王将に戻す（王将は3枚まで）",
        "restore {amount} king tile{s} from your hand, up to three in all",
    ),
}
_NO_WORDS = Localized("", "")
_FROM_THIS_YOKAI = Localized("この妖怪から", " of this yokai")
_FROM_YOUR_KING = Localized("自分の王将から", " of your king")


def ability_text(ability: Ability) -> Localized:
    body = _effects(ability.effects, ability.when)
    japanese = body.ja + ("。（使わなくてもよい）" if ability.optional else "。")
    english = f"{'you may ' if ability.optional else ''}{body.en}."
    if (time := TIMES.get(ability.when)) is None:
        return Localized(japanese, english[0].upper() + english[1:])
    return Localized(f"【{time.ja}】{japanese}", f"{time.en}: {english}")


def _effects(effects: tuple[Effect, ...], when: When) -> Localized:
    each, link = (
        [_effect(effect, when) for effect in effects],
        "also" if when == "always" else "then",
    )
    return Localized("。さらに、".join(w.ja for w in each), f"; {link} ".join(w.en for w in each))


def _squares(count: int | None) -> str:
    return f"{count} square{'' if count == 1 else 's'}"


def _effect(effect: Effect, when: When) -> Localized:
    whom = _whom(effect.whom, when) if effect.whom else _NO_WORDS
    match effect.verb:
        case "attack":
            return _attack(effect, whom)
        case "swap":
            one = PRONOUNS[effect.partner or "self"]
            return Localized(
                f"{one.ja}と{whom.ja}の位置を入れかえる", f"swap {one.en} with {whom.en}"
            )
        case "place":
            square = _landing(effect, when)
            return Localized(f"{whom.ja}を{square.ja}に置く", f"place {whom.en} on {square.en}")
        case "change":
            return _change(effect, whom)
        case "roll":
            return _roll(effect, when)
        case verb:
            plural = "" if effect.amount == 1 else "s"
            return SIMPLE_EFFECTS[verb].format(whom=whom, amount=effect.amount, s=plural)


def _attack(effect: Effect, whom: Localized) -> Localized:
    assert effect.whom is not None
    possible = (
        (True, Localized(f"射程{effect.range}", f"range {effect.range}")),
        (effect.bonus, Localized(f"攻撃力{effect.bonus:+}", f"bonus {effect.bonus:+}")),
        (effect.amount, Localized(f"追加ダメージ{effect.amount}", f"{effect.amount} extra damage")),
    )
    extras = [words for applies, words in possible if applies]
    text = Localized(
        f"{whom.ja}を{'・'.join(w.ja for w in extras)}で攻撃する",
        f"attack {whom.en} with {' and '.join(w.en for w in extras)}",
    )
    if effect.whom.among == "yokai" and effect.whom.who in ("one", "all", "them"):
        text += Localized("（味方はのぞく）", ", allies excluded")
    if not (
        effect.whom.names_king() or effect.whom.names_a_kind() or effect.whom.who == "attacker"
    ):
        text += Localized("（王将にも届く）", ", king included")
    return text


def _landing(effect: Effect, when: When) -> Localized:
    if effect.landing == "home":
        return Localized(
            "持ち主の空いている出陣マス", "one of the owner's empty deployment squares"
        )
    if effect.landing != "near":
        return Localized("好きな空きマス", "any empty square")
    origin = _FROM_YOUR_KING if when == "flip" else _FROM_THIS_YOKAI
    if effect.whom and effect.whom.who == "self":
        origin = _NO_WORDS
    return Localized(
        f"{origin.ja}{effect.range}マス以内の空きマス",
        f"an empty square within {_squares(effect.range)}{origin.en}",
    )


def _change(effect: Effect, whom: Localized) -> Localized:
    text = CHANGES[effect.stat or "attack"].format(whom=whom, amount=f"{effect.amount:+}")
    if effect.until is not None:
        until = DURATIONS[effect.until]
        text = Localized(until.ja + text.ja, f"{text.en} {until.en}")
    if effect.stat == "range" and effect.amount < 0:
        text += Localized("（となりには届く）", ", never below one")
    return text


def _roll(effect: Effect, when: When) -> Localized:
    def branch(effects: tuple[Effect, ...]) -> Localized:
        words = _effects(effects, when)
        plain = len(effects) == 1 and effects[0].verb != "roll"
        return Localized(f"、{words.ja}" if plain else f"（{words.ja}）", f"({words.en})")

    then, faces = branch(effect.then), "・".join(map(_japanese_face, effect.faces))
    japanese = f"サイコロをふる。{faces}が出たら{then.ja}"
    english = f"roll the die: on {one_of(effect.faces)} {then.en}"
    if effect.otherwise:
        otherwise = branch(effect.otherwise)
        japanese += f"。ほかの目なら{otherwise.ja}"
        english += f" otherwise {otherwise.en}"
    return Localized(japanese, english)


def _japanese_face(face: Face) -> str:
    """A signed face keeps its ASCII sign, as it is typed; the client shows a true minus."""
    return face if face.startswith(("+", "-")) else FACES[face].ja


def _whom(whom: Whom, when: When) -> Localized:
    filters = _filters(whom, _FROM_YOUR_KING if when == "flip" else _NO_WORDS)
    before, after = "".join(w.ja for w in filters), "".join(f" {w.en}" for w in filters)
    if whom.among == "king":
        return Localized(f"{before}相手の王将", f"the enemy king{after}")
    king = Localized("（王将もふくむ）", " or king") if whom.or_king else _NO_WORDS
    if known := PRONOUNS.get(whom.who):
        only = f"（{before}妖怪のみ）" if before else ""
        return Localized(known.ja + only + king.ja, known.en + king.en + after)
    japanese, one, many = {
        "allies": ("味方", "ally", "allies"),
        "enemies": ("敵", "enemy", "enemies"),
        "yokai": ("妖怪", "yokai", "yokai"),
    }[whom.among]
    other = Localized("ほかの", "other ") if whom.other else _NO_WORDS
    count, noun = ("1体", one) if whom.who == "one" else ("すべて", many)
    return Localized(
        before + other.ja + japanese + count + king.ja,
        f"{whom.who} {other.en}{noun}{king.en}{after}",
    )


def _filters(whom: Whom, origin: Localized) -> list[Localized]:
    low, high = whom.lowest_level, whom.highest_level
    exact, name = low is not None and low == high, in_quotes(whom.name or "")
    tribe = TRIBES[whom.tribe].ja if whom.tribe else ""
    possible = (
        (
            whom.within,
            f"{origin.ja}{whom.within}マス以内の",
            f"within {_squares(whom.within)}{origin.en}",
        ),
        (whom.line == "row", "同じ横列の", "in this row"),
        (whom.line == "column", "同じ縦列の", "in this column"),
        (whom.damaged, "HPの減った", "already damaged"),
        (exact, f"レベル{low}の", f"of level {low}"),
        (low and not exact, f"レベル{low}以上の", f"of level {low} or more"),
        (high and not exact, f"レベル{high}以下の", f"of level {high} or less"),
        (whom.tribe, f"{tribe}族の", f"of the {whom.tribe} tribe"),
        (whom.name, f"{name.ja}という", f"named {name.en}"),
    )
    return [Localized(japanese, english) for applies, japanese, english in possible if applies]
