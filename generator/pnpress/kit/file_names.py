"""What the files of a kit are called. The loader has made sure that the names are safe and distinct."""

from pathlib import Path

from pnpress.game.model import Deck, Game
from pnpress.game.spec.box import BOXES_NAME

MANIFEST = "manifest.json"
BOXES = f"{BOXES_NAME}.pdf"
CHANGES = "changes.pdf"
CREDITS = "credits.txt"
PARTIAL = "partial"


def kit_folder(game: Game, output: Path | None) -> Path:
    return (output or Path("output", game.name)).absolute()


def deck_file(deck: Deck) -> str:
    return f"{deck.spec.output}.pdf"


def cut_file(pdf_name: str, index: int, count: int) -> str:
    """Without its ending. A PDF's cut files are numbered only if it has several."""
    return pdf_name.removesuffix(".pdf") + (f"-cut-{index + 1}" if count > 1 else "-cut")


def document_file(name: str) -> str:
    return f"{name}.pdf"
