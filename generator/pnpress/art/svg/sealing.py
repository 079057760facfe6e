"""Makes an SVG self-contained before resvg sees it, since resvg would follow a link to any file.

It also refuses what resvg would leave out without a word.
"""

import base64
import os
import re
from dataclasses import replace
from pathlib import Path
from urllib.parse import unquote, unquote_to_bytes
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from pnpress.art.bitmaps import plain_picture
from pnpress.art.svg.document import NAMESPACE, invalid, link_of, parse, tag_of, unsupported
from pnpress.core import limits
from pnpress.core.findings import GameError
from pnpress.core.folder import Folder, read_bytes

_OTHER_FILE = re.compile(r"""url\(\s*['"]?(?![\s'"#]|data:)([^)'"]{1,200})""")
_UNUSED_RULES = re.compile(r"@font-face\s*\{[^}]*|@import[^;]*|@namespace[^;]*")
_DEEPEST_EMBEDDING = 3
_NOT_DRAWN = {"metadata", "script", "title", "desc"}
_REFUSED_PAINTS = {"meshgradient": "a mesh gradient", "meshGradient": "a mesh gradient", "hatch": "a hatch"}


def _is_hidden(element: Element) -> bool:
    return element.get("display") == "none" or "display:none" in element.get("style", "").replace(" ", "")


class Sealer:
    """Replaces an SVG's links with the pictures that they name.

    `roots` gathers the drawing and every SVG that it embeds.
    """

    def __init__(self, path: Path, folder: Folder) -> None:
        self._path, self._folder = path, folder
        self.roots: list[Element] = []
        self._elements = self._bytes = self._pixels = 0

    def seal(self, root: Element, beside: Path, embedding: int = 0) -> None:
        """Changes the tree in place. Its links start from the folder `beside`."""
        self.roots.append(root)
        waiting = [(root, 0, False)]
        while waiting:
            element, depth, hidden = waiting.pop()
            self._elements += 1
            limits.SVG_ELEMENTS.enforce(self._elements, self._path)
            limits.NESTING.enforce(depth, self._path)
            element.tag = NAMESPACE + tag_of(element)
            self._seal_links(element, beside, embedding)
            children = [(child, depth + 1, hidden or _is_hidden(child)) for child in element]
            kept = [entry for entry in children if self._is_kept(entry[0], element, entry[2])]
            element[:] = [child for child, _, _ in kept]
            waiting += kept

    def _is_kept(self, element: Element, parent: Element, hidden: bool) -> bool:
        tag = tag_of(element)
        if hidden and (tag == "flowRoot" or (tag == "image" and not link_of(element).startswith("data:"))):
            return False  # Such as a photograph that the artist traced, and then hid.
        if tag in _REFUSED_PAINTS:
            raise unsupported(self._path, _REFUSED_PAINTS[tag])
        if tag in ("flowRoot", "foreignObject"):
            # A switch offers another way to draw the same thing, and Inkscape leaves many empty frames.
            if tag_of(parent) == "switch" or not "".join(element.itertext()).strip():
                return False
            if tag == "flowRoot":
                raise unsupported(self._path, "flowed text", "in Inkscape, choose Text > Convert to Text")
            raise unsupported(self._path, "HTML in a <foreignObject>")
        return not tag.startswith("{") and tag not in _NOT_DRAWN

    def _seal_links(self, element: Element, beside: Path, embedding: int) -> None:
        tag, link = tag_of(element), link_of(element)
        for name in [name for name in element.attrib if name.rpartition("}")[2] == "href"]:
            del element.attrib[name]
        styles = [value for name, value in element.attrib.items() if "{" not in name and "data-" not in name]
        for style in [*styles, _UNUSED_RULES.sub("", element.text or "") if tag == "style" else ""]:
            if other := _OTHER_FILE.search(style):
                raise self._other_file(other[1])
        if tag in ("image", "feImage") and link:
            # resvg takes any other link here for the name of a file.
            is_element = tag == "feImage" and re.fullmatch(r"#[\w-]+", link)
            element.set("href", link if is_element else self._embedded(link, beside, embedding))
        elif link.startswith("#"):
            element.set("href", link)
        elif link and tag not in ("a", "color-profile", "font-face-uri"):
            raise self._other_file(link)

    def _other_file(self, link: str) -> Exception:
        return unsupported(self._path, f"a part of another file, `{link[:60]}`", "copy that part into it")

    def _linked(self, name: str, beside: Path) -> Path:
        inside = os.path.relpath(beside, self._folder.root)
        try:
            return self._folder.find(name if "://" in name else str(Path(inside, name)), None)
        except GameError as error:
            (fault,) = error.findings
            message = f"{self._path.name} links to a picture, but {fault.message}"
            hint = "embed the picture in the SVG, keep it beside the SVG, or delete it from the drawing"
            raise GameError(replace(fault, file=self._path, message=message, hint=hint)) from None

    def _embedded(self, link: str, beside: Path, embedding: int) -> str:
        """The picture that a link means, checked, as a `data:` address."""
        path = self._path
        if link.startswith("data:"):
            header, _, body = link.partition(",")
            data = unquote_to_bytes(body)
            try:
                data = base64.b64decode(data + b"==") if header.endswith("base64") else data
            except ValueError:
                raise invalid(path, "a picture inside it is damaged") from None
        else:
            path = self._linked(unquote(link), beside)
            data, beside = read_bytes(path), path.parent
        if data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<"):
            if embedding >= _DEEPEST_EMBEDDING:
                raise unsupported(self._path, "SVG files that hold one another")
            self.seal(root := parse(data, path), beside, embedding + 1)
            kind, data = "svg+xml", ElementTree.tostring(root)
        else:
            kind, data, pixels = plain_picture(data, path)
            self._pixels += pixels
            limits.IMAGE_PIXELS.enforce(self._pixels, self._path)
        self._bytes += len(data)
        limits.FILE_BYTES.enforce(self._bytes, self._path)
        return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"
