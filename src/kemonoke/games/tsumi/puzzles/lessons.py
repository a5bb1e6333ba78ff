"""Short lessons. Each is a small puzzle that only the rule it teaches can win."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from kemonoke.core.localized import Localized
from kemonoke.games.tsumi.rules.position_spec import PositionSpec, SideSpec, StackSpec


@dataclass(frozen=True, slots=True)
class PuzzleLesson:
    title: Localized
    text: Localized
    position: PositionSpec


def _yours(top: str, *under: str) -> StackSpec:
    return StackSpec(0, top, under)


def _theirs(top: str, *under: str) -> StackSpec:
    return StackSpec(1, top, under)


def _position(
    hand: Sequence[str] = (), kings: Sequence[str] = ("hangonko",), **board: StackSpec
) -> PositionSpec:
    """`hand` is the learner's, and `kings` the defender's."""
    return PositionSpec(1, (SideSpec(hand, kings=("onibi",)), SideSpec(kings=kings)), board)


LESSONS: Final = {
    "walk": PuzzleLesson(
        Localized("動き方：歩", "Moving: walk"),
        Localized(
            "「歩」は、あいたマスをたて・よこに進みます。曲がってもOK。"
            "王将のとなりへ歩いて、攻撃しよう。",
            "A walker steps straight over empty squares, and may turn. "
            "Walk next to the king, then attack it.",
        ),
        _position(
            a3=_yours("hitotsume-kozo"),
            a4=_theirs("ao-oni", "kodama", "yukinko"),
            c5=_theirs("kappa", "kodama"),
        ),
    ),
    "diagonal": PuzzleLesson(
        Localized("動き方：斜", "Moving: diagonal"),
        Localized(
            "「斜」は、ななめにも進めます。敵と敵のすきまをぬけて、王将を攻撃しよう。",
            "A diagonal mover steps in all eight directions. "
            "Slip between the two enemies, then attack the king.",
        ),
        _position(
            a3=_yours("kitsunebi"),
            a4=_theirs("ao-oni", "kodama", "yukinko"),
            b3=_theirs("aka-oni", "kodama", "yukinko"),
        ),
    ),
    "jump": PuzzleLesson(
        Localized("動き方：跳", "Moving: jump"),
        Localized(
            "「跳」は、ほかの駒をとびこせます。敵のかべをこえて、王将を攻撃しよう。",
            "A jumper crosses occupied squares. Leap over the wall, then attack the king.",
        ),
        _position(
            b2=_yours("tsuchinoko"),
            a3=_theirs("kappa", "kodama"),
            b3=_theirs("ao-oni", "kodama", "yukinko"),
            c3=_theirs("aka-oni", "kodama", "yukinko"),
        ),
    ),
    "promotion": PuzzleLesson(
        Localized("成り", "Promotion"),
        Localized(
            "手元の雪女を雪ん子に重ねると、その場で成って、ななめに進めます。成るのは動く前に！",
            "Lay Yuki-onna from your hand on Snow Child: it promotes, and can step diagonally. "
            "Promote before you move!",
        ),
        _position(
            hand=("yuki-onna",),
            c3=_yours("yukinko"),
            c4=_theirs("kappa", "kodama"),
        ),
    ),
    "special": PuzzleLesson(
        Localized("必殺技", "Specials"),
        Localized(
            "必殺技は攻撃のかわり。コストは下の駒です。"
            "九尾の狐をタップして、2マス先にとどく「殺生石」を使おう。",
            "A special replaces the attack, and costs buried tiles. "
            "Tap the fox and use Killing Stone, which reaches 2 squares.",
        ),
        _position(
            b3=_yours("kyubi", "yoko", "kodama", "yukinko"),
            b4=_theirs("ao-oni", "kodama", "yukinko"),
        ),
    ),
    "king-effect": PuzzleLesson(
        Localized("王将の効果", "King effects"),
        Localized(
            "王将駒は、めくれると反撃します。「金縛り」は2マス以内の攻撃を止めるので、"
            "近くの妖怪から攻めよう。",
            "A flipped king tile strikes back. Sleep Paralysis stops attacks within 2 squares, "
            "so strike with the nearer yokai first.",
        ),
        _position(
            kings=("kanashibari", "tengu-tsubute"),
            a4=_yours("kodama"),
            b2=_yours("hitotsume-kozo"),
        ),
    ),
}
