"""The markup that cards and documents share."""

import pytest

from drawing_cards import SQUARE, make_game
from pnpress.text.markup import Markup, Span, emphasise

ICONS = {"icons/coin.svg": SQUARE, "icons/vp.svg": SQUARE, "icons/gem.svg": SQUARE}
THEME = """
figures: {coin: 5}
theme:
  colours: {blood: "#880000"}
  pips: {F: "#ff8800"}
  keywords:
    飛行: {}
    ガード: {}
    비행: {}
    कम: {}
    Poison: {reminder: "Lose {n} life."}
"""


@pytest.fixture
def parse(write_game):
    markup = Markup(make_game(write_game, top=THEME, files=ICONS))

    def parse(text, **keys):
        report = []
        spans = markup.parse(text, {"vp": "3"}, report=report, **keys)
        return [span for span in spans if span.text or span.rule], report

    return parse


def bold(spans):
    return [span.text for span in spans if span.bold]


@pytest.mark.parametrize(
    ("text", "strong"),
    [
        ("ラウンドに**一回**だけ", ["一回"]),
        ("HP**回復**2と**3**枚", ["回復", "3"]),
        ("**한 번**만", ["한 번"]),
        ("จั่ว**สอง**ใบ", ["สอง"]),
    ],
)
def test_stars_pair_inside_scripts_with_no_spaces(text, strong):
    assert bold(emphasise(text)) == strong


def test_multiplication_in_japanese_keeps_its_stars():
    assert emphasise("攻撃*2と防御*3") == [Span("攻撃*2と防御*3")]


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("これは飛行を持つ", ["飛行"]),
        ("ガードナーはガードする", ["ガード"]),
        ("敵にPoisonを与える Poisoné", ["Poison"]),
        ("비행을 준비행동", ["비행"]),
        ("कमी कम", ["कम"]),
    ],
)
def test_keywords_are_whole_words_in_any_script(parse, text, found):
    assert bold(parse(text)[0]) == found


@pytest.mark.parametrize(("name", "kind", "value"), [("vp", "column", "3"), ("coin", "figure", "5")])
def test_a_name_with_two_readings_warns_until_one_is_chosen(parse, name, kind, value):
    spans, (finding,) = parse(f"1{{{name}}}")
    assert spans == [Span("1" + value)] and finding.rule == "ambiguous-placeholder"
    assert f"{{icon:{name}}}" in finding.hint and f"{{{kind}:{name}}}" in finding.hint
    (text, icon), report = parse(f"{{{kind}:{name}}}{{icon:{name}}}")
    assert (text, icon.icon.name, report) == (Span(value), name, [])


@pytest.mark.parametrize("text", ["{gem:blood}", "{icon:gem:#800}", "{style:blood}{gem}{/style}"])
def test_an_icon_takes_a_colour(parse, text):
    (icon,), report = parse(text)
    assert (icon.icon.name, icon.colour, report) == ("gem", "#880000", [])


def test_styles_nest_and_mix_with_stars(parse):
    spans, report = parse("a{style:underline 200%}b{style:red super 50% caps}**c**{/style}d{/style}e")
    outer = Span("", underline=True, scale=2)
    inner = Span("c", True, colour="#ff0000", underline=True, small_caps=True, shift=1)
    assert spans == [Span("a"), outer._replace(text="b"), inner, outer._replace(text="d"), Span("e")]
    assert report == []


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("{style:blod}a{/style}", "bad-style"),
        ("{style:bold}a", "bad-style"),
        ("a{/style}", "bad-style"),
        ("{style:900%}a{/style}", "bad-style"),
        ("{gem:nope}", "placeholder-near-miss"),
        ("{column:nope}", "placeholder-near-miss"),
        ("{icon:no-such-thing}", "placeholder-near-miss"),
    ],
)
def test_markup_that_cannot_be_used_prints_as_typed_with_one_warning(parse, text, rule):
    spans, report = parse(text)
    assert "".join(span.text for span in spans) == text
    assert [finding.rule for finding in report] == [rule]


def test_pips_and_dividers(parse):
    spans, _ = parse("{2}{F}\n{style:rule}")
    assert [span.text for span in spans if span.pip] == ["2", "F"] and spans[1].pip == ("#ff8800",)
    assert spans[-1].rule


def test_a_reminder_ends_the_first_paragraph_that_uses_its_keyword(parse):
    spans, _ = parse("Poison 2, then draw.\nPoison 1.", reminders=True)
    assert "".join(span.text for span in spans) == "Poison 2, then draw. (Lose 2 life.)\nPoison 1."
    assert [span.text for span in spans if span.italic] == [" (Lose 2 life.)"]
