"""Makes the README's pictures, and those of the looks and the other layouts, from real output.

Name some of `spreadsheet`, `looks`, `forms`, `layouts` and `games` to make only those.
"""

import csv
import importlib.resources
import sys
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageDraw, ImageFilter, ImageFont

import pnpress
from pnpress.layout.pieces import draw_pieces
from pnpress.render.raster import rasterise
from pnpress.scene.model import Face, Piece

ROOT = Path(__file__).resolve().parents[1]
IMAGES, EXAMPLE = ROOT / "docs" / "images", ROOT / "examples" / "dragon-fair.csv"
DESK, GAP = "#d9d9d6", 16
CARDS = [
    ("zomboree", "shotgun"),
    ("zomboree", "boards"),
    ("zomboree", "smash-zombie"),
    ("zomboree", "patient-zero"),
    ("horde-mind", "handgun"),
    ("horde-mind", "bludgeon-expert"),
]
PAGES = [
    ("zomboree", "reference"),
    ("zombies", "reference"),
    ("horde-mind", "reference"),
    ("horde-mind", "mat"),
]
SAMPLE = """name,type,cost,haul,text,flavour
Trawler,Boat,6,3,"Catch **{haul} more** Fish each turn. In a storm, it stays in port.",She smells of money.
"""
FORMS = {
    "poster": "name,type,points,text\nFilibuster,Ploy,2,Talk until the timer runs out.",
    "line": "type,text\nDare,Order a pizza in the voice of a pirate.",
    "list": "word 1,word 2,word 3,word 4,word 5\nLadder,Comet,Pickle,Violin,Harbour",
    "index": "suit,rank\nHearts,7",
    "text": "name,type,cost,text\nBorrowed Hour,Spell,{2}{U},"
    + "Choose a creature that you can see. It takes its next turn at once and then sleeps through the turn "
    "after that. A creature that is woken early forgets what it did in the borrowed time. If you cast this "
    "spell twice before dawn then you owe the hour yourself and the game master may collect it at any "
    "moment. No charm or ward protects you from that debt. It ends only when it has been paid in full. "
    "Clocks near you run a little slow until then and cats refuse to sit on your lap.",
}
TOKENS = """format: 1
title: Tokens
conventions: 2
decks:
  tokens: {{file: tokens.csv, layout: {look}, size: 25mm, shape: round, output: tokens}}
"""
COLUMN_WIDTHS = (226, 112, 94, 126, 126, 518)
ROW_HEIGHT = 62


def cut_out(face: Face, dpi: int = 300, is_round: bool = False) -> Image.Image:
    """With its corners rounded, as it would be cut."""
    image = rasterise(face, dpi=dpi).convert("RGBA")
    corners = Image.new("L", image.size)
    radius = image.width // 2 if is_round else dpi * 0.12
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, image.width - 1, image.height - 1), radius, fill=255)
    image.putalpha(corners)
    return image


def card(face: Face) -> Image.Image:
    return cut_out(face).reduce(3)


def page(game: str, document: str, scratch: Path) -> Image.Image:
    (path,) = pnpress.build(game, scratch / game, only=[document]).paths
    with pypdfium2.PdfDocument(path) as pdf:
        return pdf[0].render(scale=3 * 540 / pdf[0].get_height()).to_pil().convert("RGBA").reduce(3)


def pieces(path: Path, layout: str | None = None, low_ink: bool = False) -> tuple[Piece, ...]:
    return draw_pieces(pnpress.load(path, layout=layout), low_ink=low_ink).pieces


def write(name: str, picture: Image.Image, has_gradients: bool = False) -> None:
    """With 256 colours, which takes a third of the room. Gradients are dithered, so as not to show bands."""
    few = picture.convert("RGB").quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=4, dither=Image.Dither.NONE)
    if has_gradients:
        few = picture.convert("RGB").quantize(palette=few)
    few.save(IMAGES / f"{name}.png", optimize=True)


def side_by_side(images: list[Image.Image]) -> Image.Image:
    size = sum(image.width + GAP for image in images) + GAP, max(image.height for image in images) + 2 * GAP
    picture, x = Image.new("RGB", size, DESK), GAP
    for image in images:
        picture.paste(image, (x, GAP), image)
        x += image.width + GAP
    return picture


def lay_down(desk: Image.Image, image: Image.Image, x: int, y: int) -> None:
    """Puts it with its centre there, over a soft shadow."""
    corner = x - image.width // 2, y - image.height // 2
    shadow = Image.new("L", desk.size)
    shadow.paste(80, (corner[0], corner[1] + 5), image)
    desk.paste("black", mask=shadow.filter(ImageFilter.GaussianBlur(4)))
    desk.paste(image, corner, image)


def spreadsheet() -> Image.Image:
    """The example's first columns, as a spreadsheet program shows them."""
    fonts = importlib.resources.files("fontpkg_barlow") / "files"
    plain, bold = (ImageFont.truetype(str(fonts / f"Barlow-{w}.ttf"), 32) for w in ("Regular", "Bold"))
    rows = list(csv.reader(EXAMPLE.read_text(encoding="utf-8").splitlines()))
    sheet = Image.new("RGBA", (sum(COLUMN_WIDTHS), ROW_HEIGHT * (len(rows) + 1)), "#217346")
    ImageDraw.Draw(sheet).text((16, ROW_HEIGHT / 2), EXAMPLE.name, "white", bold, "lm")
    for number, row in enumerate(rows, 1):
        x, is_heading = 0, number == 1
        for words, width in zip(row, COLUMN_WIDTHS, strict=False):
            cell = Image.new("RGBA", (width, ROW_HEIGHT), "#e8efe9" if is_heading else "white")
            pen = ImageDraw.Draw(cell)
            pen.text((16, ROW_HEIGHT / 2), words, "#202124", bold if is_heading else plain, "lm")
            pen.rectangle((-2, -2, width - 1, ROW_HEIGHT - 1), outline="#d0d4d1", width=2)
            sheet.paste(cell, (x, number * ROW_HEIGHT))
            x += width
    return sheet


def spreadsheet_to_cards(_: Path) -> None:
    desk = Image.new("RGB", (3140, 920), "#ece8df")
    lay_down(desk, spreadsheet(), 640, 460)
    arrow = [(0, -16), (50, -16), (50, -44), (104, 0), (50, 44), (50, 16), (0, 16)]
    ImageDraw.Draw(desk).polygon([(1270 + x, 460 + y) for x, y in arrow], "#3a3944")
    for place, piece in zip((-1, 0, 1), pieces(EXAMPLE), strict=False):
        turned = cut_out(piece.front, 216).rotate(-5 * place, Image.Resampling.BICUBIC, expand=True)
        lay_down(desk, turned, 2250 + 556 * place, 440 + 26 * abs(place))
    write("spreadsheet-to-cards", desk.reduce(2))


def looks(scratch: Path) -> None:
    """For each look: two cards, the second again in low ink, the back and three tokens."""
    (scratch / "tokens.csv").write_text("name,type\nCoin,Yellow\nHeart,Red\nShield,Blue\n", encoding="utf-8")
    for look in ("bright", "fantasy", "sci-fi", "clean"):
        (scratch / "game.yaml").write_text(TOKENS.format(look=look), encoding="utf-8")
        first, second, *_ = pieces(EXAMPLE, look)
        faces = (first.front, second.front, pieces(EXAMPLE, look, low_ink=True)[1].front, first.back)
        cards = [card(face) for face in faces if face]
        tokens = [cut_out(piece.front, is_round=True).reduce(3) for piece in pieces(scratch)]
        column = Image.new("RGBA", (tokens[0].width, cards[0].height))
        for number, token in enumerate(tokens):
            column.paste(token, (0, number * (column.height - token.height) // 2))
        write(f"look-{look}", side_by_side([*cards, column]), has_gradients=look in ("fantasy", "sci-fi"))


def forms(scratch: Path) -> None:
    for name, rows in FORMS.items():
        (scratch / f"{name}.csv").write_text(rows, encoding="utf-8")
    write("look-forms", side_by_side([card(pieces(scratch / f"{name}.csv")[0].front) for name in FORMS]))


def layouts(scratch: Path) -> None:
    (deck := scratch / "harbour.csv").write_text(SAMPLE, encoding="utf-8")
    drawn = [pieces(deck, layout)[0] for layout in ("classic", "full-art", "ledger", "prompt")]
    faces = (*(piece.front for piece in drawn), drawn[0].back)
    write("layouts", side_by_side([card(face) for face in faces if face]))


def games(scratch: Path) -> None:
    drawn = {game: draw_pieces(pnpress.load(game)).pieces for game in dict(CARDS)}
    fronts = [next(piece.front for piece in drawn[game] if piece.card.id == id_) for game, id_ in CARDS]
    write("cards", side_by_side([card(front) for front in fronts]))
    write("documents", side_by_side([page(game, document, scratch) for game, document in PAGES]))


if __name__ == "__main__":
    makers = {"spreadsheet": spreadsheet_to_cards} | {f.__name__: f for f in (looks, forms, layouts, games)}
    for chosen in sys.argv[1:] or makers:
        with tempfile.TemporaryDirectory() as folder:
            makers[chosen](Path(folder))
