"""A document's keys in game.yaml, checked, and with their defaults worked out."""

from dataclasses import asdict
from types import SimpleNamespace

from pnpress.core.findings import GameError, Place, suggest
from pnpress.core.units import MM, parse_length, parse_size
from pnpress.documents.compose.awards import read_awards, record_results
from pnpress.documents.compose.content import Content
from pnpress.documents.compose.pads import read_pad
from pnpress.documents.compose.sandbox import BUNDLED
from pnpress.documents.formats import page_size
from pnpress.documents.options import DocumentOptions
from pnpress.documents.rules import BAD_DOCUMENT
from pnpress.expr.values import UNKNOWN_NAME, normalise
from pnpress.game.spec.documents import DocumentSpec, TrackSpec
from pnpress.sheets.booklet import folded_page_size
from pnpress.sheets.pages import PageToPrint, plan_pages, scale_to_fit

_ONLY_FOR = {"tracks": "track", "awards": "certificates", "pad": "score-pad"}
_ONLY_FOR |= {"cover": "rulebook", "back-cover": "rulebook"}
_NEEDS = {"reference": "source", "rulebook": "source", "track": "tracks"}
_NEEDS |= {"certificates": "awards", "score-pad": "pad"}
_TYPE_SIZES = {False: (10.0, 8.0), True: (8.0, 6.5)}
"""The first size and the floor, by whether the document is a card."""


class DocumentSettings:
    """One document's settings, checked and with their defaults filled in. Lengths are in points."""

    def __init__(self, name: str, content: Content, options: DocumentOptions) -> None:
        self.game, self.name, self.content, self.options = content.game, name, content, options
        self.spec = spec = content.game.spec.documents[name]
        self.title = content.plain(spec.title or name.replace("-", " ").replace("_", " ").capitalize())
        implied = "score-pad" if spec.pad else "rulebook" if spec.booklet else spec.template
        self.template = spec.template if _given(spec, "template") else implied
        self.splits = spec.booklet or self.template in ("rulebook", "score-pad")
        """Whether paragraphs and tables break between columns even where they need not."""
        self._pad = read_pad(spec.pad, content, name) if spec.pad else None
        self.width, self.height = self._page_size()
        self.columns = spec.columns or (2 if self.width > 160 * MM and not spec.pad else 1)
        self.type_size, self.min_type_size = self._type_sizes()

    def place(self, *keys: str | int) -> Place:
        return self.game.place("documents", self.name, *keys)

    def template_file(self) -> str:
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
        size = self._size(spec.size, "size")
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

    def for_templates(self) -> SimpleNamespace:
        """What templates know as `document`."""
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
            pad=self._pad and self._pad.for_templates(),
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
