"""A document's template, Markdown and data, put together as HTML and CSS. It needs no WeasyPrint."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import asdict
from functools import cached_property
from types import SimpleNamespace
from typing import NamedTuple

from markupsafe import Markup as Html

from pnpress.core import limits
from pnpress.core.findings import GameError, Place, suggest
from pnpress.core.text_file import read_text
from pnpress.core.units import MM, parse_length, parse_size
from pnpress.documents.compose.awards import read_awards, record_results
from pnpress.documents.compose.content import Content, DrawnCards
from pnpress.documents.compose.directives import Article, ArticleReader
from pnpress.documents.compose.prose import Prose, escape_markdown
from pnpress.documents.compose.sandbox import BUNDLED, Sandbox
from pnpress.documents.compose.typefaces import DocumentFonts
from pnpress.documents.formats import page_size
from pnpress.documents.options import DocumentOptions
from pnpress.documents.rules import BAD_DOCUMENT
from pnpress.expr.values import UNKNOWN_NAME, Row, Span, normalise, show
from pnpress.game.model import Deck, Game
from pnpress.game.spec.documents import TrackSpec
from pnpress.scene.colours import mix
from pnpress.sheets.pages import scale_to_fit

_TEXT = re.compile(r">([^<]*)")
_STYLE = re.compile(r"<style\b[^>]*>(.*?)</style>", re.DOTALL | re.IGNORECASE)
_NEEDS = {"reference": "source", "track": "tracks", "certificates": "awards"}
_TYPE_SIZES = {False: (10.0, 8.0), True: (8.0, 6.5)}
"""The first size and the floor, by whether the document is a card."""


class Composed(NamedTuple):
    html: str
    styles: tuple[str, ...]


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
        self.width, self.height = self._page_size()
        self.columns = spec.columns or (2 if self.width > 160 * MM else 1)
        self.type_size, self.min_type_size = self._type_sizes()
        self.files = [game.file]
        """What the document was read from, in which to look for a character that no font has."""

        self._sandbox = Sandbox(game.folder)
        self._reader = ArticleReader(content, lambda name, place: Html(self._sandbox.render(name, place)))
        self._document = self._describe()
        self._sandbox.globals.update(self._data() | self._functions())
        source = self._read(spec.source, self.place("source")) if spec.source else Article(Html(), {}, [""])
        self._document.page_titles = source.page_titles
        self._sandbox.globals.update(body=source.body, sections=source.sections)
        self.first_pages = spec.pages or len(source.page_titles)

    def place(self, *keys: str | int) -> Place:
        return self.game.place("documents", self.name, *keys)

    def compose(self, pages: int) -> Composed:
        """`pages` is how many a template should offer to the text that flows through it."""
        self._document.pages = pages
        html = self._sandbox.render(self._template(), self.place("template"))
        body = _STYLE.sub("", html)
        limits.TEMPLATE_ELEMENTS.enforce(html.count("<") - html.count("</"), self.place())
        limits.PARAGRAPH_LENGTH.enforce(max(map(len, _TEXT.findall(body)), default=0), self.place())
        own = [self._sandbox.render(name, self.place("styles")) for name in self.spec.styles]
        return Composed(body, (*_STYLE.findall(html), *own))

    def look(self, composed: Composed) -> str:
        """A hash of all that prints. The HTML names each picture by its hash, so pictures count too."""
        spec = self.spec
        settings = (self.type_size, self.min_type_size, spec.double_sided, spec.trim_marks)
        text = "\n".join([composed.html, *composed.styles, repr(settings), self.fonts.digest])
        return hashlib.sha256(" ".join(text.split()).encode(errors="replace")).hexdigest()[:16]

    def _template(self) -> str:
        name = self.spec.template
        if "." in name:
            return name
        bundled = sorted(path.stem for path in BUNDLED.glob("*.html") if path.stem != "base")
        if name not in bundled:
            message = f"there is no template `{name}`"
            raise GameError(UNKNOWN_NAME.at(self.place("template"), message, suggest(name, bundled)))
        for template in ("track", "certificates"):
            if name != template and getattr(self.spec, key := _NEEDS[template]):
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
        if self.spec.size is None:
            return page_size(self.spec.format, self.spec.landscape, self.options.setup)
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
        copies = spec.copies or ("players" if spec.format == "card" else "1")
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
            copies=content.whole_number(copies, self.place("copies")),
            values={normalise(key): value for key, value in spec.values.items()},
            tracks=[self._track(track, number) for number, track in enumerate(spec.tracks)],
            awards=[asdict(award) for award in awards],
            winners=winners,
            winning_score=best,
        )

    def _track(self, track: TrackSpec, number: int) -> dict[str, object]:
        if track.deck:
            deck = self.content.deck(track.deck, self.place("tracks", number, "deck"))
            width, height = deck.width, deck.height
        else:
            width, height = self._size(track.size or "20x20mm", "tracks", number, "size")
        spaces = [space.model_dump() for space in track.spaces]
        return {"title": track.title, "width": width / MM, "height": height / MM, "spaces": spaces}

    def _data(self) -> dict[str, object]:
        content, spec, options = self.content, self.game.spec, self.options
        span = content.player_range if isinstance(content.player_range, Span) else None
        game = {key: getattr(spec, key) for key in ("title", "subtitle", "version", "language")}
        game |= {key: content.plain(getattr(spec, key)) for key in ("credits", "notice")}
        game |= {"min_players": span and span.low, "max_players": span and span.high}
        kit = {key: getattr(options, key) for key in ("flip", "sides")}
        kit |= {"width": options.paper_width / MM, "height": options.paper_height / MM}
        return {
            "game": game | {"name": self.game.name, "errata": [point.model_dump() for point in spec.errata]},
            "document": self._document,
            "kit": kit | {"files": [asdict(file) for file in options.files]},
            "figures": content.figures,
            "colours": {normalise(name): colour for name, colour in content.palette.named.items()},
            "fonts": {normalise(role): Html(stack) for role, stack in self.fonts.stacks.items()},
            "decks": {normalise(name): _DeckFacts(deck) for name, deck in self.game.decks.items()},
            "players": content.players,
            "low_ink": options.low_ink,
        }

    def _functions(self) -> dict[str, object]:
        """What templates can call. Their findings have no place, since the sandbox adds the line."""
        content, prose = self.content, Prose(self.content)

        def size_of(format: str, landscape: bool = False) -> Sequence[float]:
            if format not in ("full", "half", "quarter", "card"):
                raise ValueError(f"`{format}` is not full, half, quarter or card")
            return [round(side / MM, 3) for side in page_size(format, landscape, self.options.setup)]

        def fit(text: object, width: float, size: float, role: str = "display") -> float:
            return round(min(size, width * MM / max(0.01, self.fonts.width(str(text), role))), 1)

        def cell(text: object, card: Row | None = None) -> Html:
            return content.cell(
                text, {column: show(value) for column, value in card.items()} if card else None
            )

        def table(name: str, columns: Sequence[str] = (), across: bool = False) -> Html:
            return content.table(name, columns, None, across=across)

        return {
            "value": lambda expression: content.value(expression, None),
            "text": lambda line: prose.line(str(line), Place(self.place().file)),
            "cell": cell,
            "markdown": lambda name: self._read(name, None).body,
            "icon": lambda name, colour=None: content.icon(name, None, colour),
            "card": lambda reference, width=None: content.card(reference, width and str(width), None),
            "picture": lambda name, colour=None, keep=False: content.picture(name, None, colour, bool(keep)),
            "table": table,
            "rows": lambda name: content.lookup(name, None).rows,
            "colour": lambda name: content.colour(name, None),
            "tint": lambda colour, strength: mix(content.colour(colour, None), min(1, max(0, strength))),
            "on": lambda colour: content.colour_on(colour),
            "fit": fit,
            "page_size": size_of,
        }


class _DeckFacts:
    """A deck as templates see it. Lengths are in mm."""

    def __init__(self, deck: Deck) -> None:
        self._deck = deck
        self.title, self.total = deck.title, deck.total
        self.width, self.height = round(deck.width / MM, 3), round(deck.height / MM, 3)
        self.shape, self.output = deck.spec.shape, deck.spec.output

    def __repr__(self) -> str:
        return self.title

    @cached_property
    def cards(self) -> list[Row]:
        return [
            Row(
                {normalise(column): cell for column, cell in card.fields.items()},
                id=card.id,
                name=card.name,
                count=card.count,
            )
            for card in self._deck.cards
        ]
