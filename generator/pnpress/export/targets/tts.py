"""`--to tts`: a saved object for Tabletop Simulator, with the images and documents that it shows."""

import json
from collections.abc import Iterator, Sequence
from urllib.parse import urlsplit

from pnpress.core import limits
from pnpress.core.findings import Rule
from pnpress.core.plurals import counted
from pnpress.export.pictures import PngFile
from pnpress.export.plan import ExportPlan
from pnpress.export.target import ExportJob, Option, Target, dpi_option
from pnpress.export.virtual.kinds import describe_pieces
from pnpress.export.virtual.rules import RULES, table_documents
from pnpress.export.virtual.shelves import shelve
from pnpress.export.virtual.tts_objects import Json, ObjectMaker, Thing, as_text
from pnpress.render.raster import face_page
from pnpress.scene.geometry import rectangle
from pnpress.scene.model import Box, Face, Group

ESCAPED_FOLDER = Rule(
    "escaped-folder",
    "note",
    "The path to a Tabletop Simulator export has a space or an accent in it. Tabletop Simulator may not "
    "find the pictures there; this has not been tried.",
)
_TABLE_WIDTH, _GAP = 44, 0.5
_THUMBNAIL = 256


def _base_url(text: str) -> str:
    try:
        url = urlsplit(text)
        usable = url.scheme in ("http", "https") and url.hostname
    except ValueError:
        usable = False
    if not usable or not text.isprintable() or set(text) & set(" ?#"):
        raise ValueError("give a folder's address, such as https://example.com/cards/, with no ? or #")
    return text


DPI = dpi_option(200)
BASE_URL = Option("base_url", "URL", "where you will host the images", _base_url, "")


def plan_saved_object(job: ExportJob) -> ExportPlan:
    game, decks, base_url = job.game, job.decks, job.value(BASE_URL)
    limits.EXPORT_CARDS.enforce(sum(drawn.copies for drawn in decks), game.file)
    base = (base_url or job.folder.as_uri()).rstrip("/") + "/"
    maker = ObjectMaker(job, base, job.value(DPI))
    plan, stem = maker.plan, maker.names.stem(game.name)
    widest = max(len(drawn.deck.name) for drawn in decks)
    things: list[Thing] = []
    for drawn in decks:
        before = len(plan.pictures)
        things += maker.things(drawn)
        images = counted(len(plan.pictures) - before, "image")
        plan.summary.append(f"  {drawn.deck.name:{widest}}  {describe_pieces(drawn)}, in {images}")
    if documents := table_documents(job, plan.findings):
        things += map(maker.document, documents)
        plan.summary.append(f"The rules come too: {', '.join(made.name for made in documents)}.")
    objects = list(_laid_out(things))
    saved = {"SaveName": as_text(game.title), "GameMode": "", "Note": "", "ObjectStates": objects}
    plan.texts[f"{stem}.json"] = json.dumps(saved, indent=1).encode() + b"\n"
    plan.pictures.append(_thumbnail(decks[0].pieces[0].front, f"{stem}.png"))
    plan.summary += [
        f"Copy {stem}.json and {stem}.png into Tabletop Simulator's Saves/Saved Objects folder.",
        f"Upload the other files to {base}"
        if base_url
        else "It reads the other files from this folder, so other players cannot see them: see --base-url.",
    ]
    if not base_url and "%" in base:
        hint = "if the pictures do not load, export to a path of plain letters and no spaces with -o"
        plan.findings.append(ESCAPED_FOLDER.at(None, f"the game is sent to {base}", hint))
    return plan


def _laid_out(things: Sequence[Thing]) -> Iterator[Json]:
    """In rows about the middle of the table, with none on another."""
    rows = shelve(((thing.width, thing.height) for thing in things), _TABLE_WIDTH, _GAP)
    for (state, width, height), (x, y) in zip(things, rows.corners, strict=True):
        across, down = x + (width - rows.width) / 2, y + (height - rows.height) / 2
        yield state | {"Transform": state["Transform"] | {"posX": round(across, 2), "posZ": round(-down, 2)}}


def _thumbnail(face: Face, name: str) -> PngFile:
    dpi = _THUMBNAIL * 72 / max(face.width, face.height)
    trimmed = Group(face.items, clip=rectangle(Box(0, 0, face.width, face.height)))
    alone = Face(face.width, face.height, (trimmed,), face.look, face.edge)
    return PngFile([name], face_page(alone, (_THUMBNAIL, _THUMBNAIL), dpi), dpi)


TARGET = Target("tts", "a saved object for Tabletop Simulator", plan_saved_object, (DPI, BASE_URL, RULES))
