"""Text files that are not UTF-8 are read right, or stopped with the option that reads them right."""

import pytest

from pnpress.core.findings import GameError
from pnpress.core.text_file import read_text
from pnpress.tabular.grid import read_grids

RUSSIAN = "Дракон наносит три урона. Возьмите две карты, затем сбросьте одну. Ваш ход окончен."
JAPANESE = "カードを二枚引く。 敵に３ダメージを与える。 手札を一枚捨てる。 勇者の剣 魔法使い 回復する"
OTHERS = [
    ("cp1250", "způsobí tři zranění"),
    ("cp1250", "Zażółć"),
    ("cp1250", "Weź dwie karty i odrzuć jedną. Śpiwór"),
    ("cp1250", "Húzz két lapot. Az erő nő, a tűz kialszik."),
    ("cp1250", "Trage două cărţi şi aruncă una"),
    ("cp1250", "Čarobnjak će baciti mač"),
    ("cp1254", "Kılıç"),
    ("cp1254", "İki kart çek, sonra birini at. Düşman ağır yara alır."),
    ("cp1251", "Дракон"),
    ("cp1251", RUSSIAN),
    ("cp1251", "Візьміть дві карти з її колоди"),
    ("koi8-r", RUSSIAN),
    ("cp866", RUSSIAN),
    ("cp1253", "Τράβηξε δύο κάρτες και πέταξε μία"),
    ("cp1255", "משוך שני קלפים מן הערימה"),
    ("cp1256", "اسحب بطاقتين ثم تخلص من واحدة"),
    ("cp1257", "Paimk dvi kortas iš kaladės ir išmesk vieną, žaidėjų"),
    ("shift-jis", "勇者の剣"),
    ("shift-jis", JAPANESE),
    ("euc-jp", JAPANESE),
    ("gbk", "抽两张牌，然后弃一张牌。"),
    ("gbk", "火球术 对目标造成三点伤害 治疗 战士 魔法师 每回合一次"),
    ("big5", "抽兩張牌，然後棄一張牌。"),
    ("cp949", "카드를 두 장 뽑고 한 장을 버립니다"),
    ("mac-roman", "Café noir"),
    ("mac-roman", "Zwölf Würfel für die Händler"),
    ("cp850", "Zwölf Würfel für die Händler"),
]
WESTERN = [
    "Café crème, où est l’œuf à Noël ?",
    "Zwölf Würfel, große Händler",
    "¿Cuántos años? ¡Sí, señor! 1º",
    "Ação, corações e maçã",
    "Così è più facile, lunedì",
    "Smørrebrød på én ø",
    "Þú færð tvö spil og ýtir",
    "Éowyn, Nazgûl and Lothlórien",
    "Æther Vial – “2×” £5 ½ 10° Dragon™ • it’s 3m²",
    "Piñata, Jötunn, déjà vu",
    "Deal 2×X damage…then stop—now",
    "Turno 1º",
    "Gain 3† or 2¤",
    "Move 3 m/s² ±1 µ",
]


def saved(folder, text, encoding, name="cards.csv"):
    forms = {"csv": "name\n{}\n", "json": '[{{"name": "{}"}}]', "yaml": '- name: "{}"\n'}
    form = forms[name.partition(".")[2]] if name != "cards.csv" else 'name\n"{}"\n'
    (folder / name).write_bytes(form.format(text).encode(encoding))
    return folder / name


@pytest.mark.parametrize(("encoding", "text"), OTHERS)
def test_other_code_pages_are_right_at_once_or_after_the_suggested_option(tmp_path, encoding, text):
    file = saved(tmp_path, text, encoding)
    try:
        (grid,) = read_grids(file)
        (finding,) = grid.findings
    except GameError as error:
        (finding,) = error.findings
    if finding.severity != "note":
        assert (finding.line, finding.fix[0]) == (2, "--encoding")
        (grid,) = read_grids(file, encoding=finding.fix[1])
        assert grid.findings == []
    assert grid.rows[1].cells == [text]


@pytest.mark.parametrize("name", ["cards.csv", "cards.json", "cards.yaml"])
def test_plain_evidence_is_acted_on_and_noted(tmp_path, name):
    (grid,) = read_grids(saved(tmp_path, JAPANESE, "shift-jis", name))
    assert grid.rows[1].cells == [JAPANESE]
    assert [finding.rule for finding in grid.findings] == ["guessed-encoding"]


@pytest.mark.parametrize("text", WESTERN)
def test_western_text_is_read_without_a_word(tmp_path, text):
    (grid,) = read_grids(saved(tmp_path, text, "cp1252"))
    assert (grid.rows[1].cells, grid.findings) == ([text], [])


@pytest.mark.parametrize("text", ["Bjørn, crème", "Brìndle"])
def test_western_words_that_could_be_czech_are_kept_with_a_warning(tmp_path, text):
    (grid,) = read_grids(saved(tmp_path, text, "cp1252"))
    assert grid.rows[1].cells == [text]
    assert [finding.rule for finding in grid.findings] == ["doubtful-encoding"]


def test_a_file_saved_again_as_utf8_outranks_its_named_encoding(tmp_path):
    (grid,) = read_grids(saved(tmp_path, "tři", "utf-8"), encoding="cp1250")
    assert grid.rows[1].cells == ["tři"]


@pytest.mark.parametrize("name", ["klingon", "unicode-escape", "rot13", "a\0b", "ascii", "utf-16"])
def test_a_wrong_name_is_an_error(tmp_path, name):
    with pytest.raises(GameError) as caught:
        read_grids(saved(tmp_path, "tři", "cp1250"), encoding=name)
    assert [finding.rule for finding in caught.value.findings] == ["bad-encoding"]


def test_a_document_is_never_guessed_and_is_offered_no_option(tmp_path):
    with pytest.raises(GameError) as caught:
        read_text(saved(tmp_path, RUSSIAN, "cp1251"))
    assert caught.value.findings[0].fix == ()
