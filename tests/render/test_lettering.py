import pytest

from bot.render import drawable
from bot.render.lettering import fit, rounded


@pytest.mark.parametrize(
    "name", ["Ann", "@everyone", "**x**", "[a](b)", "=1+1", "W" * 32, "Zoe\u0308", "Жанна", "A♠"]
)
def test_the_font_draws_european_names_and_punctuation(name):
    assert drawable(name)


@pytest.mark.parametrize("name", ["🎉🎉", "山田太郎", "Ann 🎉", "Ｗ" * 32, "", " ", "\u200b"])
def test_a_name_that_would_be_boxes_or_blank_is_not_drawable(name):
    assert not drawable(name)


def test_missing_letters_and_line_breaks_are_left_out():
    assert fit("Ann 🎉\n山田\u202e Lee", 28) == fit("Ann Lee", 28)


def test_text_shrinks_before_it_is_cut():
    roomy, tight, cramped = (fit("Bartholomew", 34, room) for room in (400, 180, 100))
    assert (roomy.text, roomy.size) == ("Bartholomew", 34)
    assert tight.text == "Bartholomew" and tight.size < 34 and tight.width <= 180
    assert cramped.text.endswith("…") and cramped.width <= 100


@pytest.mark.parametrize(
    ("chips", "text"),
    [(999, "999"), (1000, "1k"), (12_399, "12.3k"), (100_000, "100k"), (999_999_999, "999M")],
)
def test_a_rounded_amount_never_claims_more_than_there_is(chips, text):
    assert rounded(chips) == text
