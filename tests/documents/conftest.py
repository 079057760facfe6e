"""A small game to hang documents on, and ways to read the PDFs back."""

import io
import textwrap

import pdfplumber
import pytest
from harbour_game import HARBOUR

from pnpress.core.findings import GameError
from pnpress.documents.maker import make_document
from pnpress.documents.options import DocumentOptions
from pnpress.game.loader import load_game

FILES = {
    "goods.csv": 'id,name,type,count,text\ncod,Cod,Fish,3,"If HP < 3 & ATK > 2, pay <X> {{R}} 2*3*4"\n'
    "net,Net,Tool,1,Catch {hand-size}.\n",
    "icons/coin.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">'
    '<path fill="currentColor" d="M0 0H9V9H0Z"/></svg>',
}


@pytest.fixture
def harbour(write_game):
    """Loads a game whose one document, `aid`, has these settings, and `rules` as its source."""

    def load(rules=None, settings="", files=None):
        settings = textwrap.dedent(settings).strip() + ("\nsource: rules.md" if rules is not None else "")
        game = HARBOUR + textwrap.indent(settings, "    ") + "\n"
        return load_game(write_game(FILES | {"game.yaml": game, "rules.md": rules or ""} | (files or {})))

    return load


@pytest.fixture
def make(harbour):
    def made(rules=None, settings="", files=None, kit=(), **options):
        return make_document(harbour(rules, settings, files), "aid", DocumentOptions(files=kit, **options))

    return made


@pytest.fixture
def errors(make):
    """The errors from making a document, whether they stopped it or not."""

    def found(*args, **kwargs):
        try:
            findings = make(*args, **kwargs).findings
        except GameError as error:
            findings = error.findings
        return [finding for finding in findings if finding.severity == "error"]

    return found


@pytest.fixture(scope="session")
def pages():
    return lambda made: pdfplumber.open(io.BytesIO(made.pdf)).pages


@pytest.fixture(scope="session")
def texts():
    """Each page's text, in reading order, with single spaces."""
    import pypdfium2

    def read(made):
        pdf = pypdfium2.PdfDocument(made.pdf)
        return [" ".join(page.get_textpage().get_text_range().split()) for page in pdf]

    return read
