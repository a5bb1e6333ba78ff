"""Nothing a player reads may lack its Japanese, its English or its furigana."""

import json
import re
from pathlib import Path
from string import Formatter

import pytest

from kemonoke import catalog, loading

ROOT = Path(__file__).parents[1]
CLIENT = sorted(p for p in (ROOT / "web" / "src").rglob("*.ts*") if not p.name.endswith(".d.ts"))
PACKAGE = ROOT / "src" / "kemonoke"
WORDS = sorted(PACKAGE.rglob("words.json"))
EASY = ROOT / "web" / "src" / "i18n" / "easy.txt"
JAPANESE = re.compile("[ぁ-ヶ一-鿿々]")
KANJI = re.compile("[一-鿿々]+")
LITERAL = r'"[^"\n]*"|`(?:[^`$]|\$\{(?:[^{}]|\{[^{}]*\})*\}|\$)*`'
PLACEHOLDER = re.compile(r"\$\{(?:[^{}]|\{[^{}]*\})*\}")


def phrases(source):
    """Each t(ja, en) and each { ja, en }, without the values that are filled in."""
    pair = rf"(?:\bt\(|\bja:)\s*({LITERAL}),\s*(?:en: )?({LITERAL}),?\s*[)}}]"
    for found in re.findall(pair, source):
        yield tuple(PLACEHOLDER.sub("", text[1:-1]) for text in found)


def is_untranslated(ja, en):
    return JAPANESE.search(en) or (re.search("[a-z]{3}", ja) and not JAPANESE.search(ja))


def untranslated(source):
    return [pair for pair in phrases(source) if is_untranslated(*pair)]


def test_the_check_finds_a_phrase_left_in_one_language():
    source = (
        't("Ready", "Ready"); t("準備", "準備"); t(`${n}枚`, `${n}`); { ja: "Pass", en: "Pass" }'
    )
    assert untranslated(source) == [("Ready", "Ready"), ("準備", "準備"), ("Pass", "Pass")]


@pytest.mark.parametrize("path", CLIENT, ids=lambda path: path.relative_to(ROOT).as_posix())
def test_every_phrase_of_the_client_is_in_both_languages(path):
    source = path.read_text("utf-8")
    assert untranslated(source) == []
    loose_text = re.findall(r"(?<![=-])>\s*([^<>{}()=;\n|]*\w{3}[^<>{}()=;\n|]*?)\s*</", source)
    assert set(loose_text) <= {"kemonoke", "日本語"}


@pytest.mark.parametrize("path", WORDS, ids=lambda path: path.relative_to(PACKAGE).as_posix())
def test_the_words_shared_with_python_are_in_both_languages_with_named_placeholders(path):
    for group in json.loads(path.read_text("utf-8")).values():
        for entry in group.values():
            assert list(entry) == ["ja", "en"]
            assert all(entry.values())
            parsed = [list(Formatter().parse(text)) for text in entry.values()]
            assert not is_untranslated(*("".join(text for text, *_ in parts) for parts in parsed))
            for _, name, spec, conversion in (part for parts in parsed for part in parts):
                assert name is None or (name.isidentifier() and not spec and not conversion)


def test_every_refusal_that_a_room_can_give_is_translated():
    files = [*(PACKAGE / "rooms").rglob("*.py"), *(PACKAGE / "server").rglob("*.py")]
    sources = "".join(path.read_text("utf-8") for path in [*files, PACKAGE / "core" / "match.py"])
    refusals = (ROOT / "web" / "src" / "i18n" / "refusals.ts").read_text("utf-8")
    translated = set(re.findall(r'^  "?([\w-]+)"?: \{', refusals, re.M))
    assert set(re.findall(r'code ?= ?"([\w-]+)"', sources)) - translated == set()


@pytest.mark.parametrize("game", catalog.GAMES)
def test_every_card_and_lesson_is_in_both_languages(game):
    told = repr((loading.load(game).guide(), catalog.definition(game).lesson.load()))
    texts = re.findall(r"""(?:ja|name)='([^']+)', (?:name_)?en=(?:'([^']*)'|"([^"]*)")""", told)
    assert len(texts) > 20
    for ja, *english in texts:
        assert JAPANESE.search(ja)
        assert any(english)
        assert not JAPANESE.search("".join(english)), english


def test_every_kanji_that_a_player_can_meet_has_its_furigana():
    book = (ROOT / "web" / "src" / "i18n" / "readings.txt").read_text("utf-8")
    entries = re.findall(r"^(#?)([^\s\[/]+)(\[\S+\])? ([ぁ-ゖー]+)$", book, re.M)
    assert len(entries) == len([line for line in book.splitlines() if line[:1] not in ("", "/")])
    readable = re.compile(
        "|".join(
            "(?<=\\d)" * bool(digit) + word + (f"(?={after})" if after else "")
            for digit, word, after, _ in sorted(entries, key=lambda entry: -len(entry[1]))
        )
    )
    files = [
        *CLIENT,
        *WORDS,
        *(ROOT / "docs" / "rules").glob("*.ja.md"),
        *PACKAGE.glob("games/*/puzzles/lessons.py"),
        *(
            path
            for name in ("card_text.py", "lesson.py")
            for path in PACKAGE.glob(f"games/*/text/{name}")
        ),
    ]
    texts = [path.read_text("utf-8") for path in files]
    texts += re.findall("=> (.+)", EASY.read_text("utf-8"))
    texts += [repr(loading.load(game).guide()) for game in catalog.GAMES]
    unread = {word for text in texts for word in KANJI.findall(readable.sub("", text))}
    assert not unread, " ".join(unread)


HARD_WORDS = [
    "陣営",
    "役職",
    "放棄",
    "投票",
    "得票",
    "平和村",
    "個人戦",
    "手札",
    "捨て札",
    "中央",
    "賛成",
    "選択",
    "出陣",
    "手元",
    "気絶",
    "王将",
    "射程",
    "守備",
    "移動",
    "行動",
    "命中",
    "回復",
    "以内",
    "以下",
    "条件",
    "効果",
    "能力",
    "対象",
    "公開",
    "観戦",
    "降参",
    "提案",
    "操作",
    "確認",
    "勝率",
]
PLAYING = re.compile(r"(games/\w+/(match|text|reveal|stage|tiles|rules)|room/(match|tables))/")


def met_in_play():
    """The Japanese of the playing screens, the lessons and our cards."""
    for path in filter(lambda path: PLAYING.search(path.as_posix()), CLIENT):
        yield from (ja for ja, _ in phrases(path.read_text("utf-8")))
    for path in WORDS:
        groups = json.loads(path.read_text("utf-8")).values()
        yield from (entry["ja"] for group in groups for entry in group.values())
    for game in catalog.GAMES:
        told = repr((loading.load(game).guide(), catalog.definition(game).lesson.load()))
        yield from re.findall("ja='([^']+)'", told)


def test_a_child_meets_no_hard_word_in_play_and_no_easy_wording_is_left_unused():
    easier = dict(re.findall(r"^([^/\n].*?) => (.+)$", EASY.read_text("utf-8"), re.M))
    hard = re.compile("|".join(sorted(easier, key=len, reverse=True)))
    texts = list(met_in_play())
    eased = {text: hard.sub(lambda found: easier[found[0]], text) for text in texts}
    assert [text for text in texts if any(word in eased[text] for word in HARD_WORDS)] == []
    everything = "".join([*texts, *(path.read_text("utf-8") for path in CLIENT)])
    assert [wording for wording in easier if wording not in everything] == []
