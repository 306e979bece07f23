from tools.answer_types import FILE, declarations


def test_the_pages_types_are_the_engines():
    assert FILE.read_text("utf-8") == declarations(), "Run `python -m tools.answer_types`."
