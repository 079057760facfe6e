"""A document's template, Markdown and data, put together as HTML and CSS. It needs no WeasyPrint."""

import hashlib
import re
from dataclasses import asdict, dataclass
from html import unescape
from types import SimpleNamespace
from typing import NamedTuple

from markupsafe import Markup as Html

from pnpress.art.icons import credits_owed
from pnpress.core import limits
from pnpress.core.findings import Finding, GameError, Place, suggest
from pnpress.core.folder import read_bytes
from pnpress.core.text_file import read_text
from pnpress.core.units import MM, parse_length, parse_size
from pnpress.documents.compose.awards import read_awards, record_results
from pnpress.documents.compose.content import Content, DrawnCards
from pnpress.documents.compose.contents import Contents
from pnpress.documents.compose.directives import Article, ArticleReader
from pnpress.documents.compose.emoji import with_emoji
from pnpress.documents.compose.pads import read_pad
from pnpress.documents.compose.prose import escape_markdown
from pnpress.documents.compose.sandbox import BUNDLED, Sandbox
from pnpress.documents.compose.template_names import template_data, template_functions
from pnpress.documents.compose.typefaces import DocumentFonts
from pnpress.documents.formats import page_size
from pnpress.documents.options import DocumentOptions, has_guide, lists_kit
from pnpress.documents.rules import BAD_DOCUMENT
from pnpress.expr.values import UNKNOWN_NAME, normalise
from pnpress.game.model import Game
from pnpress.game.spec.documents import DocumentSpec, TrackSpec
from pnpress.sheets.booklet import folded_page_size
from pnpress.sheets.pages import PageToPrint, plan_pages, scale_to_fit
from pnpress.text.missing_fonts import once_for_each_font
from pnpress.text.scripts import has_right_to_left, is_right_to_left_language

_TEXT = re.compile(r">([^<]*)")
_STYLE = re.compile(r"<style\b[^>]*>(.*?)</style>", re.DOTALL | re.IGNORECASE)
_FIELD = re.compile(r' data-field="[^"]*"')
_SHAPE = re.compile(r'#(?:round|hexagon)(?=" alt=)')
_STRING = re.compile(r"""content:\s*(["'])(.*?)\1""")
_ONLY_FOR = {"tracks": "track", "awards": "certificates", "pad": "score-pad"}
_NEEDS = {"reference": "source", "rulebook": "source"} | {
    template: key for key, template in _ONLY_FOR.items()
}
_ONLY_FOR |= {"cover": "rulebook", "back-cover": "rulebook"}
_TYPE_SIZES = {False: (10.0, 8.0), True: (8.0, 6.5)}
"""The first size and the floor, by whether the document is a card."""


@dataclass(frozen=True, slots=True)
class Request:
    """What a template is told that only typesetting can find out."""

    pages: int
    """How many it should offer to the text that flows through it."""
    heading_pages: tuple[int, ...] = ()


class Composed(NamedTuple):
    request: Request
    html: str
    styles: tuple[str, ...]
    text: str
    """Every character that may be printed, once each."""
    script_styles: str
    """The CSS that other writing systems need. It follows the first of `styles`."""
    credits: tuple[str, ...]
    """The credits for icons that this document must carry."""

    def reads_as(self, other: "Composed") -> bool:
        return (self.html, self.styles) == (other.html, other.styles)


class Composer:
    def __init__(self, game: Game, name: str, options: DocumentOptions, drawn: DrawnCards) -> None:
        if name not in game.spec.documents:
            hint = suggest(name, game.spec.documents)
            raise GameError(UNKNOWN_NAME.at(game.file, f"there is no document `{name}`", hint))
        self.game, self.name, self.options = game, name, options
        self.spec = spec = game.spec.documents[name]
        self.content = content = Content(game, options, drawn)
        self.fonts = DocumentFonts(game)
        self.title = content.plain(spec.title or name.replace("-", " ").replace("_", " ").capitalize())
        self.template = "rulebook" if spec.booklet and not _given(spec, "template") else spec.template
        self.is_book = spec.booklet or self.template == "rulebook"
        self.right_to_left = is_right_to_left_language(game.spec.language)
        self._pad = read_pad(spec.pad, content, name, content.label("Total")) if spec.pad else None
        self.width, self.height = self._page_size()
        self.columns = spec.columns or (2 if self.width > 160 * MM and not spec.pad else 1)
        self.type_size, self.min_type_size = self._type_sizes()
        self.files = [game.file]
        """What the document was read from, in which to look for a character that no font has."""

        self.recomposed: dict[Request, Composed] = {}

        self._sandbox = sandbox = Sandbox(game.folder)
        self._reader = ArticleReader(content, lambda name, place: Html(sandbox.render(name, place)))
        self._document = self._describe()
        sandbox.globals.update(
            template_data(content, self.fonts, options)
            | template_functions(content, self.fonts, options, self.place().file),
            document=self._document,
            markdown=lambda name: self._read(name, None).body,
        )
        source = self._read(spec.source, self.place("source")) if spec.source else Article(Html(), {}, [""])
        self._document.page_titles = source.page_titles
        sandbox.globals.update(body=source.body, sections=source.sections)
        self.right_to_left |= _mostly_right_to_left(source.body.striptags())
        self._document.right_to_left = self.right_to_left
        self._contents = Contents(source.body)
        if self.template == "rulebook":
            content.findings += self._contents.broken_links(Place(self.files[0]))
        self.first_pages = spec.pages or (4 if self.template == "rulebook" else len(source.page_titles))

    def place(self, *keys: str | int) -> Place:
        return self.game.place("documents", self.name, *keys)

    def compose(self, pages: int) -> Composed:
        """The document as it is before any typesetting. Lesser faults are added to `content.findings`."""
        composed = self._compose(Request(pages))
        self.content.findings += once_for_each_font(
            map(self.missing_glyph, self.fonts.missing(composed.text))
        )
        return composed

    def recompose(self, request: Request) -> Composed:
        if request not in self.recomposed:
            self.recomposed[request] = self._compose(request)
        return self.recomposed[request]

    def look(self, composed: Composed) -> str:
        """A hash of all that prints. The HTML names each picture by its hash, so pictures count too."""
        spec = self.spec
        settings = (self.type_size, self.min_type_size, spec.double_sided, spec.trim_marks)
        html = _FIELD.sub("", composed.html)
        html = html if self.game.modern else _SHAPE.sub("", html)
        text = "\n".join(
            [html, *composed.styles, repr(settings) + "booklet" * spec.booklet, self.fonts.digest]
        )
        return hashlib.sha256(" ".join(text.split()).encode(errors="replace")).hexdigest()[:16]

    def missing_glyph(self, char: str) -> Finding:
        """Placed where the character is first typed, if that is in one of the document's own files."""
        for path in self.files:
            data = read_bytes(path)
            if (index := data.find(char.encode(errors="replace"))) >= 0:
                return self.fonts.typefaces.missing_glyph(char, Place(path, data.count(b"\n", 0, index) + 1))
        return self.fonts.typefaces.missing_glyph(char, self.place())

    def _compose(self, request: Request) -> Composed:
        document = self._document
        document.pages, document.contents = request.pages, self._contents.entries(request.heading_pages)
        wording = self.content.label("page {page}", page="{page}")
        document.introduction, document.chapters = self._contents.text(request.heading_pages, wording)
        html, styles = self._render()
        # Only now is it known which icons the template shows.
        if (credits := self._credits()) != document.credits:
            document.credits = credits
            html, styles = self._render()
        text = "".join(sorted(set(unescape("".join([*_TEXT.findall(html), *map(_strings_in, styles)])))))
        scripts = {"leading": self.fonts.leading(text), "right_to_left": self.right_to_left}
        self._sandbox.globals["scripts"] = scripts
        script_styles = self._sandbox.render("writing-systems.css", None) if any(scripts.values()) else ""
        return Composed(request, html, styles, text, script_styles, credits)

    def _render(self) -> tuple[str, tuple[str, ...]]:
        self._sandbox.restart_meter()
        html = self._sandbox.render(self._template(), self.place("template"))
        limits.TEMPLATE_ELEMENTS.enforce(html.count("<") - html.count("</"), self.place())
        body = _STYLE.sub("", html)
        limits.PARAGRAPH_LENGTH.enforce(max(map(len, _TEXT.findall(body)), default=0), self.place())
        body = with_emoji(body, self.content, self.fonts.typefaces)
        limits.TEMPLATE_ELEMENTS.enforce(body.count("<") - body.count("</"), self.place())
        own = [self._sandbox.render(name, self.place("styles")) for name in self.spec.styles]
        return body, (*_STYLE.findall(html), *own)

    def _credits(self) -> tuple[str, ...]:
        """A guide credits the icons of the whole kit. With no guide, each document credits its own."""
        if has_guide(self.game) and not lists_kit(self.game, self.name):
            return ()
        others = (credit for file in self.options.files for credit in file.credits)
        return tuple(credits_owed((), [*self.content.pictures.credits, *others]))

    def _template(self) -> str:
        name = self.template
        if "." in name:
            return name
        bundled = sorted(path.stem for path in BUNDLED.glob("*.html") if path.stem != "base")
        if name not in bundled:
            message = f"there is no template `{name}`"
            raise GameError(UNKNOWN_NAME.at(self.place("template"), message, suggest(name, bundled)))
        for key, template in _ONLY_FOR.items():
            if name != template and getattr(self.spec, key.replace("-", "_")):
                message, hint = f"the {name} template does not show `{key}`", f"add `template: {template}`"
                raise GameError(BAD_DOCUMENT.at(self.place(key), message, hint))
        needs = _NEEDS.get(name)
        if needs and not getattr(self.spec, needs):
            message = f"`{self.name}` has nothing to show"
            raise GameError(BAD_DOCUMENT.at(self.place(), message, f"the {name} template needs `{needs}`"))
        return f"{name}.html"

    def _read(self, name: str, place: Place | None) -> Article:
        path = self.game.folder.find(name, place)
        self.files.insert(0, path)
        if path.suffix != ".jinja":
            return self._reader.read(read_text(path, place), path)
        sandbox = Sandbox(self.game.folder, escape_markdown)
        sandbox.globals.update(self._sandbox.globals)
        return self._reader.read(sandbox.render(name, place), path)

    def _size(self, text: str, *keys: str | int) -> tuple[float, float]:
        try:
            return parse_size(text)
        except ValueError as error:
            raise GameError(BAD_DOCUMENT.at(self.place(*keys), str(error))) from None

    def _page_size(self) -> tuple[float, float]:
        spec, setup = self.spec, self.options.setup
        if spec.size is None:
            usual = spec.format == "full" and not spec.landscape
            if usual and spec.booklet and self.template == "rulebook":
                return folded_page_size(setup)
            if self._pad and usual and not _given(spec, "format"):
                return self._pad.smallest_page(setup)
            return page_size(
                "half" if spec.booklet and spec.format == "full" else spec.format, spec.landscape, setup
            )
        size = self._size(self.spec.size, "size")
        if not 20 * MM <= min(size) <= max(size) <= 1200 * MM:
            raise GameError(BAD_DOCUMENT.at(self.place("size"), "a page's sides must be 20 to 1200 mm long"))
        return (max(size), min(size)) if self.spec.landscape else size

    def _type_sizes(self) -> tuple[float, float]:
        sizes = list(_TYPE_SIZES[self.spec.format == "card"])
        given = {"type-size": self.spec.type_size, "min-type-size": self.spec.min_type_size}
        for index, (key, text) in enumerate(given.items()):
            try:
                sizes[index] = parse_length(text, unit="pt") if text else sizes[index]
                if not 3 <= sizes[index] <= 72:
                    raise ValueError(f"`{text}` is not between 3pt and 72pt")
            except ValueError as error:
                raise GameError(BAD_DOCUMENT.at(self.place(key), str(error))) from None
        if sizes[1] > sizes[0] and all(given.values()):
            raise GameError(BAD_DOCUMENT.at(self.place("min-type-size"), "the floor is above `type-size`"))
        return (max(sizes), sizes[1]) if self.spec.min_type_size else (sizes[0], min(sizes))

    def _describe(self) -> SimpleNamespace:
        spec, content = self.spec, self.content
        usual_copies = "players" if spec.format == "card" else "1"
        if self._pad:
            usual_copies = str(self._pages_to_a_sheet())
            if not self._pad.fit_to((self.width, self.height)):
                message = f"`{self.name}` has too many columns to write in on a page of this size"
                hint = "give it fewer, or a larger `format` or `size`"
                raise GameError(BAD_DOCUMENT.at(self.place("pad", "columns"), message, hint))
        if spec.booklet and spec.pages and spec.pages % 4:
            message = f"a folded booklet cannot have {spec.pages} pages"
            raise GameError(BAD_DOCUMENT.at(self.place("pages"), message, "use 4, 8, 12 and so on"))
        awards = read_awards(content, self.name)
        results = self.options.results if awards else None
        self.files += [results] if results else []
        winners, best = record_results(awards, results) if results else ([], 0)
        return SimpleNamespace(
            name=self.name,
            title=self.title,
            subtitle=content.plain(spec.subtitle),
            format=spec.format,
            width=round(self.width / MM, 3),
            height=round(self.height / MM, 3),
            scale=scale_to_fit(self.width, self.height, self.options.setup),
            columns=self.columns,
            copies=content.whole_number(spec.copies or usual_copies, self.place("copies")),
            values={normalise(key): value for key, value in spec.values.items()},
            tracks=[self._track(track, number) for number, track in enumerate(spec.tracks)],
            awards=[asdict(award) for award in awards],
            winners=winners,
            winning_score=best,
            booklet=spec.booklet,
            cover=spec.cover,
            back_cover=spec.back_cover,
            pad=self._pad
            and asdict(self._pad)
            | {"numbered": self._pad.numbered, "rows": [row.model_dump() for row in self._pad.rows]},
            credits=(),
        )

    def _pages_to_a_sheet(self) -> int:
        page = PageToPrint(self.width, self.height, copies=200)
        return len(plan_pages([page], False, self.options.setup)[0].pages)

    def _track(self, track: TrackSpec, number: int) -> dict[str, object]:
        if track.deck:
            deck = self.content.deck(track.deck, self.place("tracks", number, "deck"))
            width, height = deck.width, deck.height
        else:
            width, height = self._size(track.size or "20x20mm", "tracks", number, "size")
        spaces = [space.model_dump() for space in track.spaces]
        return {"title": track.title, "width": width / MM, "height": height / MM, "spaces": spaces}


def _given(spec: DocumentSpec, key: str) -> bool:
    return key in spec.model_fields_set


def _mostly_right_to_left(text: str) -> bool:
    """For a game that does not name its language."""
    letters = list(filter(str.isalpha, text)) if has_right_to_left(text) else []
    return 2 * sum(map(has_right_to_left, letters)) > len(letters)


def _strings_in(css: str) -> str:
    return "".join(text for _, text in _STRING.findall(css))
