"""Bounds on input, set well above real use, so that a mistake or a hostile file fails fast.

docs/reference/limits.md is generated from this file, with a table for each comment below. Every limit
has a case in benchmarks/limit_cases.py.
"""

from dataclasses import dataclass
from pathlib import Path

from pnpress.core.findings import GameError, Place, Rule

OVER_LIMIT = Rule(
    "over-limit",
    "error",
    "Something is past one of the limits in docs/reference/limits.md. This is usually a slip, such as a "
    "count with extra digits.",
)
_MIB = 1024 * 1024


@dataclass(frozen=True, slots=True)
class Limit:
    most: int
    what: str
    hint: str

    @property
    def message(self) -> str:
        return f"past the limit of {self.most:,} {self.what}"

    def enforce(self, amount: float, place: Place | Path | None) -> None:
        if amount > self.most:
            raise GameError(OVER_LIMIT.at(place, self.message, self.hint))


_SPLIT_DECK = "split the deck between files"
_CARDS_ALONE = "save the cards alone, as CSV"
_SHARE_OUT = "move part of it to a formula or a figure"
_FEWER_CASES = "narrow the ranges"
_SPLIT_DOCUMENT = "split the document"
_SIMPLER_ART = "simplify the drawing, or save it as a PNG"

# Files
FILE_BYTES = Limit(100 * _MIB, "bytes in one file", "use a smaller file")
RECORD_BYTES = Limit(32 * _MIB, "bytes in one CSV, JSON or YAML file", "split the file")
LINES = Limit(2_000_000, "lines in one CSV file, blank ones included", "delete the blank rows")
NESTING = Limit(
    50,
    "levels of one thing inside another",
    "look for something that includes itself, or an unclosed bracket",
)
YAML_VALUES = Limit(
    2_000_000, "values in one YAML file, counting each use of a `*name`", "repeat less, or use CSV"
)
SHEETS = Limit(500, "sheets or lists of cards in one file", "split the file")
UNPACKED_BYTES = Limit(256 * _MIB, "bytes in an unpacked workbook", _CARDS_ALONE)
WORKBOOK_ELEMENTS = Limit(5_000_000, "XML elements in one part of a workbook", _CARDS_ALONE)
ROW_ELEMENTS = Limit(500_000, "XML elements in one row of a workbook, or between two", _CARDS_ALONE)
SHEET_TEXT = Limit(100_000_000, "characters in one sheet", _SPLIT_DECK)

# Decks
COPIES = Limit(10_000, "copies of one card", "look for extra digits, or the wrong column taken as the count")
PIECES = Limit(200_000, "cards in one game, copies included", "lower the counts, or split the game")
ROWS = Limit(100_000, "rows in one deck", _SPLIT_DECK)
# A LibreOffice sheet is this wide, and a slip of the hand leaves a stray cell in its last column.
COLUMNS = Limit(1_024, "columns in one deck", "give each card a row, not a column")
CELLS = Limit(2_000_000, "cells in one deck", _SPLIT_DECK)
CELL_LENGTH = Limit(32_767, "characters in one cell", "shorten it, or look for a quotation mark left open")

# Layouts and art
LAYERS = Limit(
    2_000, "copies of one layer, counting repeats inside repeats", "print a number in place of the copies"
)
FACE_LAYERS = Limit(5_000, "layers on one side of a card, copies included", "draw the pattern as an SVG")
LETS = Limit(100, "`let` values in one layout", "move some to columns or figures")
LAYER_TEXT = Limit(200_000, "characters in one layer", "look for a placeholder that is used many times")
LAYER_LINES = Limit(4_000, "typed lines in one layer", "look for a quotation mark left open")
PARTS = Limit(50, "cards that one text continues over", "shorten the text, or use a larger card")
IMAGE_PIXELS = Limit(100_000_000, "pixels in one image", "scale it down: 600 dpi is plenty")
SVG_ELEMENTS = Limit(50_000, "elements in one SVG, clones included", _SIMPLER_ART)
SVG_DATA = Limit(5_000_000, "characters of paths and styles in one SVG, clones included", _SIMPLER_ART)
SVG_SECONDS = Limit(30, "seconds to draw one SVG that has filters, masks or text", _SIMPLER_ART)

# Expressions, checks and odds
EXPRESSION_LENGTH = Limit(2_000, "characters in one expression", _SHARE_OUT)
EXPRESSION_DEPTH = Limit(100, "operations inside one another in one expression", _SHARE_OUT)
EXPRESSION_STEPS = Limit(1_000_000, "steps in one expression", "narrow the ranges, or ask for less at once")
TOTAL_STEPS = Limit(5_000_000, "steps in all the cases of one check or formula", _FEWER_CASES)
FORMULA_ROWS = Limit(20_000, "combinations of keys in one formula", _FEWER_CASES)
CHECK_CASES = Limit(100_000, "cases in one check's `for`", _FEWER_CASES)
LOCATOR_CASES = Limit(1_000, "cases in the `for` of a check that reads a source", _FEWER_CASES)
LOCATOR_LENGTH = Limit(200, "characters in a check's `find` or `row`", "keep only the words round the figure")
DOCUMENT_LENGTH = Limit(5_000_000, "characters in one source document", "make each chapter a source")
DOCX_BYTES = Limit(32 * _MIB, "bytes of XML in one part of a DOCX source", "make each chapter a source")
STATED_COUNTS = Limit(2_000, "counts in one rulebook that checks are drafted from", "draft from one chapter")
DRAW = Limit(1_000, "cards drawn in one question about odds", "draw fewer")

# Simulation
SIMULATED_GAMES = Limit(1_000_000, "games in one simulation", "lower `--games`")
SIMULATED_PLAYERS = Limit(100, "players in a simulated game", "choose a count with `--players`")

# Documents
TEMPLATE_STEPS = Limit(200_000, "steps in one template", "shorten the loops")
TEMPLATE_OUTPUT = Limit(2 * _MIB, "characters from one template", _SPLIT_DOCUMENT)
TEMPLATE_ELEMENTS = Limit(20_000, "elements in one document", _SPLIT_DOCUMENT)
PARAGRAPH_LENGTH = Limit(30_000, "characters in one paragraph", "put blank lines between paragraphs")
DOCUMENT_PAGES = Limit(2_000, "pages in one document, copies included", "ask for fewer copies or players")
DOCUMENT_PICTURES = Limit(1_000, "different pictures in one document", _SPLIT_DOCUMENT)

# Boards and finished cards
POSTER_SHEETS = Limit(2_000, "sheets for the posters in one file", "use larger paper, or fewer copies")
IMPOSED_FILES = Limit(10_000, "files in a folder of finished cards", "impose one deck's folder at a time")
IMPOSED_PAGES = Limit(2_000, "pages in a PDF of finished cards", "split the PDF")
IMPOSED_CARDS = Limit(10_000, "places for cards in one PDF", "check `--grid`, or choose fewer with `--pages`")
PAGE_OBJECTS = Limit(300_000, "objects on a page whose grid is looked for", "give the grid with `--grid`")

# Exports and boxes
EXPORT_PIXELS = Limit(50_000_000, "pixels in one exported image", "lower `--dpi`")
EXPORT_TOTAL_PIXELS = Limit(100_000_000_000, "pixels in one export", "lower `--dpi`, or use `--deck`")
EXPORT_CARDS = Limit(
    20_000, "cards in one press file, virtual table or Cricut job, copies included", "use `--deck`"
)
BOXES = Limit(200, "tuck boxes in one file", "check `--thickness`, or use larger paper or `--deck`")
