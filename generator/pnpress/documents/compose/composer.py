"""A document's template, Markdown and data, put together as HTML and CSS. It needs no WeasyPrint."""

import hashlib
import re
from dataclasses import dataclass
from html import unescape
from typing import NamedTuple

from markupsafe import Markup as Html

from pnpress.art.icons import credits_owed
from pnpress.core import limits
from pnpress.core.findings import Finding, GameError, Place, suggest
from pnpress.core.folder import read_bytes
from pnpress.core.text_file import read_text, without_endless_codes
from pnpress.documents.compose.content import Content, DrawnCards
from pnpress.documents.compose.finishing import finish_text
from pnpress.documents.compose.markdown.contents import Contents
from pnpress.documents.compose.markdown.directives import Article, ArticleReader
from pnpress.documents.compose.markdown.prose import escape_markdown
from pnpress.documents.compose.sandbox import Sandbox
from pnpress.documents.compose.settings import DocumentSettings
from pnpress.documents.compose.template_names import template_data, template_functions
from pnpress.documents.compose.typefaces import DocumentFonts
from pnpress.documents.options import DocumentOptions, has_guide, lists_kit
from pnpress.expr.values import UNKNOWN_NAME
from pnpress.game.model import Game
from pnpress.text.missing_fonts import once_for_each_font
from pnpress.text.scripts import has_right_to_left, is_right_to_left_language

_TEXT = re.compile(r">([^<]*)")
_STYLE = re.compile(r"<style\b[^>]*>(.*?)</style>", re.DOTALL | re.IGNORECASE)
_FIELD = re.compile(r' data-field="[^"]*"')
_SHAPE = re.compile(r'#(?:round|hexagon)(?=" alt=)')
_STRING = re.compile(r"""content:\s*(["'])(.*?)\1""")


@dataclass(frozen=True, slots=True)
class Request:
    """What a template is told that only typesetting can find out."""

    pages: int
    """How many it should offer to the text that flows through it."""
    heading_pages: tuple[tuple[str, int], ...] = ()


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
        self.settings = settings = DocumentSettings(name, content, options)
        self.place = settings.place
        self.files = [game.file, options.results] if spec.awards and options.results else [game.file]
        """What the document was read from, in which to look for a character that no font has."""
        self.recomposed: dict[Request, Composed] = {}

        self._sandbox = sandbox = Sandbox(game.folder)
        self._reader = ArticleReader(content, lambda name, place: Html(sandbox.render(name, place)))
        self._document = settings.for_templates()
        sandbox.globals.update(
            template_data(content, self.fonts, options)
            | template_functions(content, self.fonts, options, self.place().file),
            document=self._document,
            markdown=lambda name: self._read(name, None).body,
        )
        source = self._read(spec.source, self.place("source")) if spec.source else Article(Html(), {}, [""])
        self._document.page_titles = source.page_titles
        sandbox.globals.update(body=source.body, sections=source.sections)
        self.right_to_left = _reads_right_to_left(game.spec.language, source.body.striptags())
        self._document.right_to_left = self.right_to_left
        self._contents = Contents(source.body)
        if settings.template == "rulebook":
            content.findings += self._contents.broken_links(Place(self.files[0]))
        self.first_pages = spec.pages or (4 if settings.template == "rulebook" else len(source.page_titles))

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
        settings = (self.settings.type_size, self.settings.min_type_size, spec.double_sided, spec.trim_marks)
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
        document, heading_pages = self._document, dict(request.heading_pages)
        document.pages, document.contents = request.pages, self._contents.entries(heading_pages)
        wording = self.content.label("page {page}", page="{page}")
        document.introduction, document.chapters = self._contents.text(heading_pages, wording)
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
        html = without_endless_codes(
            self._sandbox.render(self.settings.template_file(), self.place("template"))
        )
        limits.TEMPLATE_ELEMENTS.enforce(html.count("<") - html.count("</"), self.place())
        body = _STYLE.sub("", html)
        limits.PARAGRAPH_LENGTH.enforce(max(map(len, _TEXT.findall(body)), default=0), self.place())
        body = finish_text(body, self.content, self.fonts.typefaces)
        limits.TEMPLATE_ELEMENTS.enforce(body.count("<") - body.count("</"), self.place())
        own = [self._sandbox.render(name, self.place("styles")) for name in self.spec.styles]
        return body, (*_STYLE.findall(html), *own)

    def _credits(self) -> tuple[str, ...]:
        """A guide credits the icons of the whole kit. With no guide, each document credits its own."""
        if has_guide(self.game) and not lists_kit(self.game, self.name):
            return ()
        others = (credit for file in self.options.files for credit in file.credits)
        return tuple(credits_owed((), [*self.content.pictures.credits, *others]))

    def _read(self, name: str, place: Place | None) -> Article:
        path = self.game.folder.find(name, place)
        self.files.insert(0, path)
        if path.suffix != ".jinja":
            return self._reader.read(read_text(path, place), path)
        sandbox = Sandbox(self.game.folder, escape_markdown)
        sandbox.globals.update(self._sandbox.globals)
        return self._reader.read(sandbox.render(name, place), path)


def _reads_right_to_left(language: str, text: str) -> bool:
    """Most of the letters decide it, for a game that has not named such a language."""
    letters = list(filter(str.isalpha, text)) if has_right_to_left(text) else []
    return is_right_to_left_language(language) or 2 * sum(map(has_right_to_left, letters)) > len(letters)


def _strings_in(css: str) -> str:
    return "".join(text for _, text in _STRING.findall(css))
