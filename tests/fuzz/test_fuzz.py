"""Damaged input is read or clearly refused by every parser. `make fuzz` tries far more of it."""

import pytest
from parsers import PARSERS


@pytest.mark.parametrize("name", PARSERS)
def test_damaged_input_is_read_or_refused(name, tmp_path):
    parser, accepted = PARSERS[name], 0
    for number in range(parser.rounds):
        (folder := tmp_path / f"{name}-{number}").mkdir()
        parser.write(number, folder)
        accepted += parser.run(folder)
    assert accepted, "every input is refused, so little of the parser is tried"
