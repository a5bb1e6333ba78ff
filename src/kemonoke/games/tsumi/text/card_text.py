"""An ability's card text, generated from its effect. It is also how it is typed."""

from kemonoke.core.localized import Localized, in_quotes
from kemonoke.core.messages import one_of
from kemonoke.games.tsumi.cards.abilities import Ability, Effect, Face, Whom
from kemonoke.games.tsumi.text.words import FACES, TRIBES

TIMES = {
    "always": Localized("いつも", "Always"),
    "deploy": Localized("出陣したとき", "On deploy"),
    "promotion": Localized("成ったとき", "On promotion"),
    "turn-start": Localized("自分のターンのはじめ", "At turn start"),
    "turn-end": Localized("自分のターンのおわり", "At turn end"),
    "attack": Localized("攻撃するとき", "On attacking"),
    "hit": Localized("攻撃が当たったとき", "On a hit"),
    "miss": Localized("攻撃がはずれたとき", "On a miss"),
    "attacked": Localized("攻撃されるとき", "When attacked"),
    "damaged": Localized("ダメージを受けたとき", "When damaged"),
    "faint": Localized("気絶したとき", "On fainting"),
    "knockout": Localized("敵を気絶させたとき", "On making an enemy faint"),
    "at-will": Localized("ターンに1回", "Once a turn"),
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
    "for-good": Localized("場にいるあいだずっと、", "for good"),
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
    "no-attack": Localized("{whom}を攻撃できなくする", "stop {whom} attacking"),
    "reroll-misses": Localized("{whom}の攻撃がはずれたら1回ふり直す", "reroll misses by {whom}"),
    "reroll-hits": Localized("{whom}への攻撃が当たったら1回ふり直す", "reroll hits on {whom}"),
}
# The plain effects: {whom} is whom, {amount} the amount, {s} the English plural ending.
SIMPLE_EFFECTS = {
    "damage": Localized("{whom}に{amount}ダメージを与える", "deal {amount} damage to {whom}"),
    "heal": Localized("{whom}のHPを{amount}回復する", "heal {whom} by {amount} HP"),
    "push": Localized("{whom}を{amount}マス押す", "push {whom} by {amount} square{s}"),
    "pull": Localized("{whom}を{amount}マス引き寄せる", "pull {whom} by {amount} square{s}"),
    "return": Localized("{whom}を手元に戻す", "return {whom} to hand"),
    "again": Localized("{whom}をもう一度行動できるようにする", "let {whom} act again"),
    "revive": Localized("気絶置場の駒を{amount}枚、手元に戻す", "revive {amount} tile{s}"),
    "draw": Localized("駒を{amount}枚引く", "draw {amount} tile{s}"),
    "restore": Localized("手元の王将駒を{amount}枚、王将に戻す", "restore {amount} king tile{s}"),
}


def ability_text(ability: Ability) -> Localized:
    body = _effects(ability.effects, "also" if ability.when == "always" else "then")
    japanese = body.ja + ("。（使わなくてもよい）" if ability.optional else "。")
    english = f"{'you may ' if ability.optional else ''}{body.en}."
    if (time := TIMES.get(ability.when)) is None:
        return Localized(japanese, english[0].upper() + english[1:])
    return Localized(f"【{time.ja}】{japanese}", f"{time.en}: {english}")


def _effects(effects: tuple[Effect, ...], link: str = "then") -> Localized:
    each = [_effect(effect) for effect in effects]
    return Localized("。さらに、".join(w.ja for w in each), f"; {link} ".join(w.en for w in each))


def _squares(count: int | None) -> str:
    return f"{count} square{'' if count == 1 else 's'}"


def _effect(effect: Effect) -> Localized:
    whom = _whom(effect.whom) if effect.whom else Localized("", "")
    match effect.verb:
        case "attack":
            return _attack(effect, whom)
        case "swap":
            one = PRONOUNS[effect.partner or "self"]
            return Localized(
                f"{one.ja}と{whom.ja}の位置を入れかえる", f"swap {one.en} with {whom.en}"
            )
        case "place":
            square = {
                "anywhere": Localized("好きな空きマス", "any empty square"),
                "near": Localized(
                    f"{effect.range}マス以内の空きマス",
                    f"an empty square within {_squares(effect.range)}",
                ),
                "home": Localized("持ち主の出陣マス", "its deployment square"),
            }[effect.landing or "anywhere"]
            return Localized(f"{whom.ja}を{square.ja}に置く", f"place {whom.en} on {square.en}")
        case "change":
            change = CHANGES[effect.stat or "attack"].format(whom=whom, amount=f"{effect.amount:+}")
            if effect.until is None:
                return change
            until = DURATIONS[effect.until]
            return Localized(until.ja + change.ja, f"{change.en} {until.en}")
        case "roll":
            return _roll(effect)
        case verb:
            plural = "" if effect.amount == 1 else "s"
            return SIMPLE_EFFECTS[verb].format(whom=whom, amount=effect.amount, s=plural)


def _attack(effect: Effect, whom: Localized) -> Localized:
    possible = (
        (effect.range != 1, Localized(f"射程{effect.range}", f"range {effect.range}")),
        (effect.bonus, Localized(f"攻撃力{effect.bonus:+}", f"bonus {effect.bonus:+}")),
        (effect.amount, Localized(f"追加ダメージ{effect.amount}", f"{effect.amount} extra damage")),
    )
    extras = [words for applies, words in possible if applies]
    if not extras:
        return Localized(f"{whom.ja}を攻撃する", f"attack {whom.en}")
    return Localized(
        f"{whom.ja}を{'・'.join(w.ja for w in extras)}で攻撃する",
        f"attack {whom.en} with {' and '.join(w.en for w in extras)}",
    )


def _roll(effect: Effect) -> Localized:
    def branch(effects: tuple[Effect, ...]) -> Localized:
        words = _effects(effects)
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


def _whom(whom: Whom) -> Localized:
    filters = _filters(whom)
    before, after = "".join(w.ja for w in filters), "".join(f" {w.en}" for w in filters)
    if whom.among == "king":
        return Localized(f"{before}相手の王将", f"the enemy king{after}")
    king = Localized("（王将もふくむ）", " or king") if whom.or_king else Localized("", "")
    if known := PRONOUNS.get(whom.who):
        only = f"（{before}妖怪のみ）" if before else ""
        return Localized(known.ja + only + king.ja, known.en + king.en + after)
    japanese, one, many = {
        "allies": ("味方", "ally", "allies"),
        "enemies": ("敵", "enemy", "enemies"),
        "yokai": ("妖怪", "yokai", "yokai"),
    }[whom.among]
    other = Localized("ほかの", "other ") if whom.other else Localized("", "")
    count, noun = ("1体", one) if whom.who == "one" else ("すべて", many)
    return Localized(
        before + other.ja + japanese + count + king.ja,
        f"{whom.who} {other.en}{noun}{king.en}{after}",
    )


def _filters(whom: Whom) -> list[Localized]:
    low, high = whom.lowest_level, whom.highest_level
    exact, name = low is not None and low == high, in_quotes(whom.name or "")
    tribe = TRIBES[whom.tribe].ja if whom.tribe else ""
    possible = (
        (whom.within, f"{whom.within}マス以内の", f"within {_squares(whom.within)}"),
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
