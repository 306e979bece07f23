"""Records as people save and type them read the same as clean ones; the rest are refused by cause."""

import json
import pickle
from copy import deepcopy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from demilune import DemiluneError, IllegalMove, Record, UnreadableRecord, deal, read_records, replay

RECORD = deal("crescent", 1, shuffles=3).play("p13-uD", "shuffle")
FIELDS, CLEAN = RECORD.to_dict(), RECORD.to_json()
PRETTY = json.dumps(FIELDS, indent=2)

SAVED = {
    "BOM": CLEAN.encode("utf-8-sig"),
    "UTF-16": CLEAN.encode("utf-16"),
    "Windows-1252": CLEAN.replace("{", '{"note": "déjà vu", ', 1).encode("cp1252"),
    "CRLF": PRETTY.replace("\n", "\r\n"),
    "CR": PRETTY.replace("\n", "\r"),
    "blank lines": f"\n\n  {CLEAN}\n\n",
    "curly quotes": CLEAN.replace('"', "”"),
    "no-break spaces": CLEAN.replace(" ", "\u00a0"),
    "fenced": f"```json\n{PRETTY}\n```\n",
    "comments": f'// My "best game\n{CLEAN} // so far',
    "trailing commas": CLEAN.replace("]}", ",],\n}"),
    "in a list": f"[{CLEAN}]",
}


@pytest.mark.parametrize("text", SAVED.values(), ids=SAVED)
def test_a_file_reads_however_it_was_saved(text):
    assert read_records(text) == [RECORD]


@pytest.mark.parametrize(
    "typed",
    [
        {"game": " CRESCENT "},
        {"game": "ｃｒｅｓｃｅｎｔ"},
        {"deal": "#1"},
        {"deal": 1.0},
        {"format": None, "layout": None},
        {"options": {"Shuffles": "3", "hidden": "no"}},
        {"moves": ["P13 – U♦", " Shuffle"]},
        {"moves": "p13 - ud, shuffle"},
        {"note": "see // this, ] and ```"},
    ],
    ids=ascii,
)
def test_a_field_reads_however_it_was_typed(typed):
    assert read_records(json.dumps(FIELDS | typed)) == [RECORD]


@pytest.mark.parametrize("card", ["TH", "th", "10h", "10♥", "10♡", "10♥\ufe0f", " 10 H ", "１０Ｈ"])
def test_a_card_reads_however_it_was_typed(card):
    record = Record.from_dict({"game": "Criss Cross", "layout": {"P1": [card], "Waste": "ts"}})
    assert record.layout == {"p1": ("TH",), "waste": ("TS",)}


@pytest.mark.parametrize("shape", ["{0}\n{0}\n", "{0}\n\n{0}", "[{0}, {0}]", "[{0}]\n[{0}]", "{0}\ufeff{0}"])
def test_many_records(shape):
    assert read_records(shape.format(PRETTY)) == [RECORD, RECORD]


@pytest.mark.parametrize("shape", ["{}\n\n{}", "[\n{},\n{}\n]"])
def test_among_several_an_error_names_the_record_and_its_line(shape):
    with pytest.raises(UnreadableRecord, match=r"^Record 2, line 3: .*'chess'"):
        read_records(shape.format(CLEAN, json.dumps(FIELDS | {"game": "chess"})))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "empty"),
        ("[]", "empty"),
        ("617", "JSON object, not 617"),
        (f"[[{CLEAN}]]", "JSON object, not a list"),
        (f"{CLEAN}\n{CLEAN[:-1]}", "not valid JSON.* line 2"),
        (b"\x89PNG\x00\xff", "not valid JSON"),
        ('{"deal": 1, "Deal": 2}', "line 1, 'Deal' is given twice"),
        ("[" * 100_000, "nested more than 16"),
        ('{"deal": ' + "9" * 5000 + "}", "far too long"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_unreadable_text_is_refused_by_cause(text, cause):
    with pytest.raises(UnreadableRecord, match=cause):
        read_records(text)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"format": 2}, "format 2, which is newer"),
        ({"game": None}, 'name its "game"'),
        ({"deal": None}, "either"),
        ({"layout": {}}, "only one"),
        *(({"deal": number}, "from 1 to 4,294,967,295") for number in (0, 2**32, 1.5, True, "1.234")),
        ({"options": {"shuffles": 10}}, "0 to 9, not 10"),
        ({"options": {"hidden": "maybe"}}, "true or false, not 'maybe'"),
        ({"options": {"draw": 3}}, "no option 'draw'"),
        ({"moves": None, "move": ["shuffle"]}, 'Did you mean "moves"'),
        ({"moves": ["shuffle", "p1-p17"]}, "Move 2: 'p1-p17' is not a move"),
        ({"moves": ["shuffle"] * 10_001}, "at most 10,000 moves"),
        ({"deal": None, "layout": {"p0": []}}, "no pile 'p0'"),
        ({"deal": None, "layout": {"p1": ["1H"]}}, "In p1, '1H' is not a card"),
    ],
)
def test_a_wrong_field_is_refused_by_cause(fields, cause):
    with pytest.raises(UnreadableRecord, match=cause):
        Record.from_dict(FIELDS | fields)


def test_an_illegal_move_has_its_number_and_rule():
    with pytest.raises(IllegalMove, match=r"^Move 3 \(uC-p1\) is illegal\. .*never moves") as caught:
        RECORD.play("uc-p1")
    assert (caught.value.number, caught.value.move) == (3, "uC-p1")


WORDS = st.text(st.characters(), max_size=6) | st.sampled_from(
    ["p1", "shuffles", "hidden", "TH", "p1-p2", "criss-cross"]
)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | WORDS,
    lambda values: st.lists(values, max_size=3) | st.dictionaries(WORDS, values, max_size=3),
    max_leaves=5,
)


@settings(max_examples=200, derandomize=True, database=None, deadline=None)
@given(st.sampled_from([*FIELDS, "layout"]), VALUES)
def test_any_value_in_any_field_is_read_or_refused_in_one_printable_line(field, value):
    fields = FIELDS | {"deal": None if field == "layout" else 1, field: value}
    try:
        [record] = read_records(json.dumps(fields))
        replay(record)
    except DemiluneError as error:
        assert str(error).isprintable()
    else:
        assert read_records(record.to_json()) == [record]


def test_a_replayed_record_can_be_pickled_and_copied():
    record = deal("crescent", 1).play("shuffle")
    board = replay(record)
    for copy in pickle.loads(pickle.dumps(record)), deepcopy(record):
        assert (copy, replay(copy)) == (record, board)
