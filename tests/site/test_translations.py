"""The catalogues are whole, their faults are found, and the engine speaks each language's grammar."""

import json
import re
import shutil

import pytest

from demilune import deal
from demilune.engine.routes import answer
from demilune.languages import FOLDER, languages, speaking
from demilune.rules.cards import Card
from demilune.rules.message import Message, counted
from demilune.site.deck import sprite
from scripts.environment import ROOT
from tools.catalogue import FOR_SCRIPTS, english
from tools.translations import faults, folders, language_folder, update

SCRIPTS = [path.read_text("utf-8") for path in ROOT.glob(f"{FOR_SCRIPTS}/**/*.js")]


@pytest.fixture(scope="module")
def source():
    return english()


def test_every_language_is_whole_and_up_to_date(source):
    assert [folder.name for folder in folders()] == languages()[1:] == ["de", "es", "fr"]
    assert [fault for folder in folders() for fault in faults(folder, source)] == []


def test_each_kind_of_fault_is_found(source, tmp_path):
    folder = shutil.copytree(FOLDER / "de", tmp_path / "de")
    slips = {
        "messages.po": {
            r'(msgid "Undo"\nmsgstr ").*': r'\1"',
            r'msgid "Redo"\n': r"#, fuzzy\n\g<0>",
            r'(msgid "You need the \{card\}."\nmsgstr ").*': r'\1Du brauchst {card:ablative}."',
            r'(msgid "Move \{number\}"\nmsgstr ").*': r'\1Zug {nummer}"',
        },
        "pages/nestor/rules.md": {r"source: \w+": "source: 0"},
        "pages/spider/rules.md": {r"\n## ": "\n"},
    }
    for name, changes in slips.items():
        text = (folder / name).read_text("utf-8")
        for pattern, slip in changes.items():
            text = re.sub(pattern, slip, text, count=1)
        (folder / name).write_text(text, "utf-8")
    (folder / "pages/nestor/about.md").unlink()
    found = "\n".join(faults(folder, source))
    for fault in (
        "No translation: 'Undo'",
        "Stale: 'Redo'",
        "A wrong slot {card:ablative}",
        "No slot {number}",
        "messages.mo is out of date",
        "nestor/rules.md: Stale",
        "spider/rules.md: Its headings",
        "nestor/about.md: No translation",
    ):
        assert fault in found


def test_a_regional_code_starts_a_language(source, tmp_path):
    assert {language_folder(code).name for code in ("pt-BR", "pt_br")} == {"pt-BR"}
    update(tmp_path / "pt-BR", source)
    words = json.loads((tmp_path / "pt-BR/scripts.json").read_bytes())
    assert (words["language"], words["plurals"]) == ("pt-BR", {"many": 1, "one": 0, "other": 2})


def test_babel_misses_no_call_in_the_scripts(source):
    """It passes over a call that is among another's arguments. Give that one a line of its own."""
    called = re.findall(r'\b(?:t\(|counted\(|term\("[^"]*",)\s*("[^"]*")', "".join(SCRIPTS))
    known = {each.id[0] if each.pluralizable else each.id for each in source}
    assert called and {*map(json.loads, called)} - known == set()


def test_no_script_has_a_sentence_outside_the_catalogue():
    """The made-up language finds only what a test brings onto the page."""
    excused = (
        r'/\*.*?\*/|//[^\n]*|(?:\bt|term|counted|formsOf|Error|\.end)\(\s*(?:"[^"]*"(?:,\s*"[^"]*")?|`.*?`)'
    )
    code = "".join(re.sub(excused, "", script, flags=re.DOTALL) for script in SCRIPTS)
    assert re.findall(r'["`}] ?[A-Z][a-z’]* [a-z].*', code) == []


@pytest.mark.parametrize(
    ("language", "jack", "ace"),
    [
        ("en", "the J♥", "the A♠"),
        ("de", "den B♥", "das A♠"),
        ("fr", "le V♥", "l’A♠"),
        ("es", "la J♥", "el A♠"),
    ],
)
def test_a_card_has_its_letter_its_article_and_its_case(language, jack, ace):
    with speaking(language):
        assert jack in str(Message("You need the {card}.", card=Card("JH")))
        assert ace in str(Message("You need the {card}.", card=Card("AS")))


def test_plurals_and_numbers_follow_the_language():
    def words(language):
        with speaking(language):
            limit = Message("A pile takes at most {most:,} characters.", most=1000)
            return str(counted("{count} card", "{count} cards", 0)), re.search(r"1\D000", str(limit))[0]

    assert [words("en"), words("de")] == [("0 cards", "1,000"), ("0 Karten", "1.000")]
    assert words("fr")[0] == "0 carte"


def test_only_the_words_of_an_answer_change():
    record = deal("klondike", 1).play("deal").to_json()
    (_, usual), (_, french) = answer("view", record), answer("fr/view", record)
    assert french["record"] == usual["record"]
    assert [pile["cards"] for pile in french["piles"]] == [pile["cards"] for pile in usual["piles"]]
    assert [view["piles"][7]["label"] for view in (usual, french)] == ["stock", "pioche"]
    assert answer("view", record) == (200, usual)


@pytest.mark.parametrize(
    ("language", "typed"),
    [
        ("de", "BH DKr kka AP"),
        ("de", "JH QC KD AS"),
        ("en", "JH\u00a0QC\u3000K\u00a0D AS"),
        ("de", "B♥D♣K♦A♠"),
        ("fr", "VC DT RK AP"),
        ("fr", "V♥ D♣ R♦ A♠"),
        ("es", "JC QT KD AP"),
    ],
)
def test_a_position_is_typed_in_the_languages_own_letters(language, typed):
    piles = {"waste": typed, "stock": "J♠ Q♠ K♠ A♥"}
    _, found = answer(
        f"{language}/entry",
        json.dumps(
            {
                "game": "criss-cross",
                "piles": piles | {f"p{n}": f"2{suit}" for n, suit in enumerate("♣♦♥♠", 1)},
            }
        ),
    )
    assert found["view"]["record"]["layout"]["waste"] == ["JH", "QC", "KD", "AS"]


def test_court_cards_are_drawn_with_their_own_letters():
    def letters(language):
        return dict(re.findall(r'id="art-([JQK])" d="(.*?)"', sprite(language)))

    changed = {code: {*dict(letters(code).items() - letters("en").items())} for code in ("de", "fr", "es")}
    assert changed == {"de": {"J", "Q"}, "fr": {"J", "Q", "K"}, "es": set()}
