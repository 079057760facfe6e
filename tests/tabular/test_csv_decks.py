"""CSV and TSV as people save them."""

import pytest
from reading import column, deck_of, faults, rules_and_lines, save, stored

from pnpress.game.loader import load_game

ACCENTED = "Café “déjà vu” – 5 €"


@pytest.mark.parametrize(
    "text",
    [
        "\ufeffqty,name\n3,Elf",
        "name;qty\nElf;3\n",
        "name\tqty\nElf\t3\n",
        "name|qty\nElf|3\n",
        "sep=;\nname;qty\nElf;3\n",
        '"sep=;"\r\nname;qty\r\nElf;3\r\n',
        "name,qty\rElf,3\r",
        "My deck, second draft\n\nname;qty\nElf;3\n",
        "My deck\nCard\nname;qty\nElf;3\n",
        "My deck\n\nname,qty\n\n,,\nElf,3\n,\n",
        "Title,My game\nVersion,2\nname,qty\nElf,3\n",
        " Quantity , NAME \n 3 , Elf \n",
        "Copies,Card Name\n3,Elf\n",
        "Count,Title\n3.0,Elf\n",
        "Qty,name\n3x,Elf\n",
        "# of copies,name\n3,Elf\n",
        ",name,qty,,\n,Elf,3,,\n",
        'name , qty\n "Elf" , "3"\n',
        "```csv\nname,qty\nElf,3\n```\n",
    ],
)
def test_three_elves_however_they_are_saved(tmp_path, text):
    game = load_game(save(tmp_path, text))
    assert [(card.id, card.name, card.count) for card in game.decks["cards"].cards] == [("elf", "Elf", 3)]
    assert game.findings == ()


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_encodings_give_the_same_text(tmp_path, encoding):
    assert column(deck_of(tmp_path, f"name,text\r\nElf,{ACCENTED}\r\n".encode(encoding)), "text") == [
        ACCENTED
    ]


@pytest.mark.parametrize(
    "content",
    [
        "name\nCafé noir\n".encode("mac-roman"),
        "name\nДракон\n".encode("cp1251"),
        "name\nZażółć\n".encode("cp1250"),
        b"name\nCaf\xe9\n" + "Café\n".encode(),
        b"name\nElf\0\0 and the rest of a long line\n",
    ],
)
def test_an_uncertain_encoding_is_refused_at_its_line(tmp_path, content):
    assert rules_and_lines(faults(save(tmp_path, content))) == [("bad-encoding", 2)]


def test_values_stay_as_typed(tmp_path):
    typed = ["+1", "010", "1-2", "N/A", "No", "1.50", "null"]
    csv = "name,cost\n" + "".join(f"Elf,{cost}\n" for cost in typed)
    yaml = "".join(f"- name: Elf\n  cost: {cost}\n" for cost in typed[:-1])
    assert column(deck_of(tmp_path, csv), "cost") == typed
    assert column(deck_of(tmp_path, yaml, "cards.yaml"), "cost") == typed[:-1]


def test_zero_is_none_and_blank_is_one(tmp_path):
    deck = deck_of(tmp_path, "name,count\nA,0\nB,\nC,3.0\n")
    assert [card.count for card in deck.cards] == [0, 1, 3]


def test_every_bad_row_is_reported_with_its_file_row_and_column(tmp_path):
    file = save(
        tmp_path, 'name,Qty,text\nA,two,"one\ntwo"\nB,-1,\nC,2.5,\nD,1,#REF!\nE,1,a,b\nF,1.000,\nG,99999,\n'
    )
    found = faults(file)
    assert rules_and_lines(found) == [
        *[("bad-count", 2), ("bad-count", 4), ("bad-count", 5), ("broken-cell", 6)],
        *[("extra-cells", 7), ("bad-count", 8), ("over-limit", 9)],
    ]
    assert (found[0].file, found[0].column) == (file, "qty")
    assert "`two`" in found[0].message and "`Qty`" in found[0].message


@pytest.mark.parametrize(
    ("header", "names"), [("Text,text", ["`Text`", "`text`"]), ("qty,Copies", ["`qty`", "`Copies`"])]
)
def test_doubled_columns_are_an_error_naming_both(tmp_path, header, names):
    (fault,) = faults(stored(save(tmp_path, f"name,{header}\nElf,1,2\n")))
    assert fault.rule == "duplicate-column"
    assert all(name in fault.message for name in names)


def test_choosing_one_of_two_counts_settles_it(tmp_path):
    deck = deck_of(tmp_path, "name,qty,copies\nElf,1,2\n", columns={"count": "Copies"})
    assert (deck.total, deck.stats) == (2, ("qty",))


def test_an_unclosed_quote_does_not_swallow_the_rows_below(tmp_path):
    file = save(tmp_path, 'name,text\nA,fine\nB,"never closed\nC,lost\n')
    assert rules_and_lines(faults(file)) == [("bad-quotes", 3)]


def test_quotes_in_unquoted_tabs_are_text(tmp_path):
    deck = deck_of(tmp_path, 'name\ttext\nA\t"Run," she said.\n', "cards.tsv")
    assert column(deck, "text") == ['"Run," she said.']


def test_semicolons_in_a_lone_column_are_punctuation(tmp_path):
    assert column(deck_of(tmp_path, "text\nStop; go.\nSit; stay.\n"), "text") == ["Stop; go.", "Sit; stay."]


def test_commas_in_cells_do_not_outvote_semicolons(tmp_path):
    deck = deck_of(tmp_path, "Beast;Power\nElf;a, b, c\nOrc;d, e, f\n")
    assert column(deck, "power") == ["a, b, c", "d, e, f"]


@pytest.mark.parametrize("row", ["Total,,5", ",TOTAL:,5", ",,5", "name,type,qty", "# cut for now"])
def test_rows_that_are_not_cards_are_left_out_and_noted(tmp_path, row):
    game = load_game(save(tmp_path, f"name,type,qty\nElf,Ally,3\nOrc,Foe,2\n{row}\n"))
    assert game.decks["cards"].total == 5
    assert rules_and_lines(game.findings) == [("skipped-row", 4)]


def test_a_card_may_be_called_total(tmp_path):
    assert column(deck_of(tmp_path, "name,text,qty\nTotal,Add it all up.,2\n"), "name") == ["Total"]


@pytest.mark.parametrize(
    ("row", "rule"),
    [
        ("WEAPONS,,,,", "stray-row"),
        (",,(gold),(words),", "stray-row"),
        ("Imp,foe,1,Bite.,", "similar-types"),
        ("Caf\ufffd,Foe,1,Sip.,", "garbled-text"),
        ("Imp,Foe,1,Bite.,ask Sam", "unnamed-column"),
    ],
)
def test_doubtful_rows_warn(tmp_path, row, rule):
    text = f"name,type,cost,text,\nElf,Foe,1,Shoot.,\nOrc,Foe,2,Hit.,\n{row}\n"
    assert rules_and_lines(load_game(save(tmp_path, text)).findings) == [(rule, 4)]


@pytest.mark.parametrize("text", ["", "\n\n", "Elf,3\nOrc,2\n"])
def test_a_file_without_a_header_is_refused(tmp_path, text):
    assert [fault.rule for fault in faults(stored(save(tmp_path, text)))] == ["no-header"]


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("name\n" + "a\n" * 100_002, "rows"),
        ("name" + ",x" * 1024 + "\na\n", "columns"),
        ("name\n" + "a" * 40_000, "characters"),
        ("name\n" + "a" * 200_000, "characters"),
        ("name,qty\n" + "a,10000\n" * 21, "cards in one game"),
        ("name" + "\n" * 2_000_001, "lines"),
        ("name" + "," * 2_000_001, "cells"),
    ],
    ids=["rows", "columns", "cell", "huge cell", "pieces", "lines", "cells"],
)
def test_limits_are_named(tmp_path, text, limit):
    (fault,) = faults(save(tmp_path, text))
    assert fault.rule == "over-limit" and limit in fault.message
