"""Runs `impose` on files that a test makes."""

import pytest


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out" / "cards.pdf"


@pytest.fixture
def impose(run, tmp_path, out):
    """The source is a path, or the bytes of a PDF."""

    def impose(source, *flags, status=0):
        if isinstance(source, bytes):
            (tmp_path / "game.pdf").write_bytes(source)
            source = tmp_path / "game.pdf"
        result = run("impose", source, "-o", out.parent, *flags)
        assert result.exit_code == status, (result.stderr, result.exception)
        return result

    return impose
