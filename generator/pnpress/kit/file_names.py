"""What the files of a kit are called. The loader has made sure that the names are safe and distinct."""

from pathlib import Path

from pnpress.game.model import Deck, Game

MANIFEST = "manifest.json"
CHANGES = "changes.pdf"
CREDITS = "credits.txt"
PARTIAL = "partial"


def kit_folder(game: Game, output: Path | None) -> Path:
    return (output or Path("output", game.name)).absolute()


def deck_file(deck: Deck) -> str:
    return f"{deck.spec.output}.pdf"


def document_file(name: str) -> str:
    return f"{name}.pdf"
