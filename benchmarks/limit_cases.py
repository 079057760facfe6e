"""A small game just past each limit. limits.py times them, and tests/limits runs them."""

import io
import struct
import zipfile
import zlib
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from pnpress.core import limits

Files = Mapping[str, str | bytes]
GAME = "format: 1\ntitle: Harbour\ndecks:\n  goods: {{file: {file}{keys}}}\n"
_SLOW_SVG = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><filter id="f">'
    + '<feTurbulence baseFrequency="2" numOctaves="20"/>' * 5000
    + '</filter><rect width="9" height="9" filter="url(#f)"/></svg>'
)
_IMPOSE_PDF = "impose FOLDER/cards.pdf"
ONE_CARD = "name,text\nCod,A fish.\n"


class Case(NamedTuple):
    """`files` is given the least amount that is past the limit.

    The tests try one that is not `quick` at a fiftieth of the limit.
    """

    limit: str
    how: str
    files: Callable[[int], Files]
    command: str = "build"
    quick: bool = True

    @property
    def message(self) -> str:
        return getattr(limits, self.limit).message

    def write(self, folder: Path) -> None:
        write_files(folder, self.files(getattr(limits, self.limit).most + 1))


def write_files(folder: Path, files: Files) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)


def arguments(command: str, folder: Path) -> list[str]:
    verb, *flags = command.split()
    words = flags if flags and flags[0].startswith("FOLDER") else ["FOLDER", *flags]
    return [verb, *(word.replace("FOLDER", str(folder)) for word in words)]


def deck(content: str | bytes = ONE_CARD, kind: str = "csv", keys: str = "", more: str = "") -> Files:
    file = f"goods.{kind}"
    return {"game.yaml": GAME.format(file=file, keys=keys and f", {keys}") + more, file: content}


def _card_pdf(pages: int = 1, content: bytes = b"", side: int = 600) -> Files:
    import pypdf

    writer, file = pypdf.PdfWriter(), io.BytesIO()
    stream = pypdf.generic.ContentStream(None, None)
    stream.set_data(content)
    for _ in range(pages):
        writer.add_blank_page(side, side)
    writer.pages[0].replace_contents(stream)
    writer.write(file)
    return {"cards.pdf": file.getvalue()}


def rows(count: int, cells: str = "", headers: str = "") -> str:
    return f"name{headers}\n" + "".join(f"Cod {number}{cells}\n" for number in range(count))


def document(source: str, name: str = "rules.md", keys: str = "") -> Files:
    key = "template" if name.endswith(".html") else "source"
    return {**deck(more=f"documents:\n  rules: {{{key}: {name}, {keys}}}\n"), name: source}


def _template(body: str) -> Files:
    pages = f"{{% block pages %}}{{% call page() %}}{body}{{% endcall %}}{{% endblock %}}"
    return document('{% extends "base.html" %}' + pages, "mat.html")


def _layout(keys: str, cards: str = ONE_CARD) -> Files:
    return {**deck(cards, keys="layout: face.yaml"), "face.yaml": f"format: 1\n{keys}"}


def _docx_source(size: int) -> Files:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("word/document.xml", b" " * size)
    return {**deck(more="sources: {rules: {file: rules.docx}}\n"), "rules.docx": packed.getvalue()}


def _art(name: str, content: str | bytes) -> Files:
    return {**deck(f"name,art\nCod,{name}\n"), name: content}


def _svg(body: str) -> str:
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{body}</svg>'


def _check(keys: str, rulebook: str = "There are 3 cards.") -> Files:
    more = f"sources:\n  rules: {{file: rules.txt}}\nchecks:\n  - {{name: cards, {keys}}}\n"
    return {**deck(more=more), "rules.txt": rulebook}


def _zip(members: Mapping[str, Iterable[str]]) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, pieces in members.items():
            with archive.open(name, "w") as member:
                member.writelines(piece.encode() for piece in pieces)
    return file.getvalue()


def _ods(*tables: str) -> Files:
    return deck(_zip({"content.xml": ["<document-content>", *tables, "</document-content>"]}), "ods")


def _ods_block(text: str, down: int, across: int) -> str:
    cell = f'<table-cell number-columns-repeated="{across}"><p>{text}</p></table-cell>'
    return f'<table><table-row number-rows-repeated="{down}">{cell}</table-row></table>'


def xlsx(*sheet_rows: str) -> Files:
    link = '<Relationships><Relationship Id="a" Type="x/{}" Target="{}"/></Relationships>'.format
    parts = {
        "_rels/.rels": [link("officeDocument", "book.xml")],
        "_rels/book.xml.rels": [link("worksheet", "sheet.xml")],
        "book.xml": ['<workbook><sheets><sheet name="goods" id="a"/></sheets></workbook>'],
        "sheet.xml": ['<worksheet xmlns="urn:x"><sheetData>', *sheet_rows, "</sheetData></worksheet>"],
    }
    return deck(_zip(parts), "xlsx")


def xlsx_row(*cells: str) -> str:
    return "<row>" + "".join(f'<c t="str"><v>{cell}</v></c>' for cell in cells) + "</row>"


def _black_png(width: int, height: int) -> bytes:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    header = struct.pack(">IIBBBBB", width, height, 1, 0, 0, 0, 0)
    pixels = zlib.compress(bytes((1 + (width + 7) // 8) * height), 1)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")


def _aliases(_: int) -> Files:
    """Each list holds the one above it ten times."""
    lists = [f"  - &a{level} [{', '.join([f'*a{level - 1}'] * 10)}]\n" for level in range(1, 9)]
    return deck(more="errata:\n  - &a0 x\n" + "".join(lists))


def _uses(shape: str, levels: int) -> Files:
    """Each group uses the one before it ten times."""
    use = '<use href="#g{}"/>'.format
    groups = "".join(f'<g id="g{level + 1}">{use(level) * 10}</g>' for level in range(levels))
    return _art("art.svg", _svg(f'<defs><g id="g0">{shape}</g>{groups}</defs>{use(levels)}'))


def _extends(count: int) -> Files:
    parents = {f"{number}.yaml": f"format: 1\nextends: {number + 1}.yaml" for number in range(count)}
    return {**_layout("extends: 0.yaml"), **parents, f"{count}.yaml": "format: 1\nextends: classic"}


def _pictures(count: int) -> Files:
    art = {f"{number}.svg": _svg(f'<circle r="{number + 1}"/>') for number in range(count)}
    return {**document("".join(f"![A buoy]({name})\n\n" for name in art)), **art}


def _thousands(cards: int) -> Files:
    return deck(rows(cards // 1000 + 1, ",1000", ",count"))


def _each(pattern: str, count: int) -> str:
    return "".join(pattern.replace("#", str(number)) for number in range(count))


_DOT = "{width: 1, height: 1, fill: ink"
_FIND = 'source: rules, equals: "3", find:'
_SUM = "sum(y * x for y in 1..1000)"
_MEBIBYTE = " " * 2**20

CASES = [
    Case("FILE_BYTES", "a picture", lambda n: _art("art.png", bytes(n)), quick=False),
    Case("RECORD_BYTES", "JSON", lambda n: deck(" " * n, "json")),
    Case("LINES", "blank lines", lambda n: deck(ONE_CARD + "\n" * n)),
    Case("NESTING", "YAML", lambda n: deck("[" * n + "]" * n, "yaml")),
    Case("NESTING", "JSON", lambda n: deck("[" * n + "]" * n, "json")),
    Case("NESTING", "SVG", lambda n: _art("art.svg", _svg("<g>" * n + "</g>" * n))),
    Case("NESTING", "layouts", _extends),
    Case("NESTING", "Markdown", lambda n: document("::: keep\n" * n + "Cod\n" + ":::\n" * n)),
    Case("YAML_VALUES", "aliases", _aliases),
    Case("SHEETS", "ODS", lambda n: _ods(*[_ods_block("Cod", 2, 1)] * n)),
    Case("UNPACKED_BYTES", "XLSX", lambda n: xlsx(*[_MEBIBYTE] * (n // 2**20 + 1)), quick=False),
    Case(
        "WORKBOOK_ELEMENTS",
        "XLSX",
        lambda n: xlsx(*[f"<row>{'<c/>' * 999}</row>"] * (n // 1000 + 1)),
        quick=False,
    ),
    Case("ROW_ELEMENTS", "XLSX", lambda n: xlsx("<row>", "<c/>" * n, "</row>"), quick=False),
    Case("SHEET_TEXT", "ODS", lambda n: _ods(_ods_block("x" * 30_000, n // 30_000 + 1, 1))),
    Case("COPIES", "CSV", lambda n: deck(f"name,count\nCod,{n}\n")),
    Case("PIECES", "CSV", _thousands),
    Case(
        "PIECES",
        "continued",
        lambda n: deck(
            rows(n // 10_000, f",10000,{'salt ' * 500}", ",count,text"), keys="overflow: continue"
        ),
    ),
    Case("ROWS", "CSV", lambda n: deck(rows(n))),
    Case("ROWS", "XLSX", lambda n: xlsx(xlsx_row("name"), xlsx_row("Cod") * n), quick=False),
    Case(
        "ROWS",
        "JSON",
        lambda n: deck("[" + _each('{"name": "Cod #"},', n - 1) + '"Eel"]', "json"),
        quick=False,
    ),
    Case("ROWS", "YAML", lambda n: deck(_each("- name: Cod #\n", n), "yaml"), quick=False),
    Case("COLUMNS", "CSV", lambda n: deck(rows(1, ",1" * (n - 1), _each(",stat #", n - 1)))),
    Case("CELLS", "CSV", lambda n: deck(rows(n // 100, ",1" * 99, _each(",stat #", 99))), quick=False),
    Case("CELLS", "ODS", lambda n: _ods(_ods_block("Cod", n // 100 + 1, 100)), quick=False),
    Case("CELL_LENGTH", "CSV", lambda n: deck(f"name,text\nCod,{'x' * n}\n")),
    Case("LAYERS", "repeat", lambda n: _layout(f"layers:\n  dot: {_DOT}, repeat: {n}}}")),
    Case(
        "FACE_LAYERS",
        "aliases",
        lambda n: _layout(f"layers:\n  a: &a {_DOT}}}\n" + _each("  a#: *a\n", n - 1)),
    ),
    Case("LETS", "layout", lambda n: _layout("extends: classic\nlet:\n" + _each("  value#: x\n", n))),
    Case(
        "LAYER_TEXT",
        "placeholders",
        lambda n: deck(f"name,text,flavour\nCod,{'{flavour} ' * (n // 1000 + 1)},{'salt ' * 199}cured\n"),
    ),
    Case("LAYER_LINES", "one cell", lambda n: deck('name,text\nCod,"' + "\n".join("a" * n) + '"\n')),
    Case(
        "PARTS",
        "one cell",
        lambda n: deck(f"name,text\nCod,{'WWW ' * 8000}\n", keys="overflow: continue, size: mini"),
        quick=False,
    ),
    Case("IMAGE_PIXELS", "PNG", lambda n: _art("art.png", _black_png(10_000, n // 10_000 + 1))),
    Case("SVG_ELEMENTS", "use", lambda n: _uses('<rect width="1" height="1"/>', 5), quick=False),
    Case(
        "SVG_DATA", "use", lambda n: _uses(f'<path d="M0 0{" L1.5 2.5" * (n // 9000 + 1)}"/>', 3), quick=False
    ),
    Case("SVG_SECONDS", "filter", lambda n: _art("art.svg", _SLOW_SVG), quick=False),
    Case("EXPRESSION_LENGTH", "check", lambda n: _check(f'assert: "{"1" * (n - 4)} > 0"'), "check"),
    Case("EXPRESSION_DEPTH", "check", lambda n: _check(f'assert: "{"-" * n}1 > 0"'), "check"),
    Case(
        "EXPRESSION_STEPS",
        "check",
        lambda n: _check(f'assert: "sum(x * x for x in 1..{n // 2}) > 0"'),
        "check",
        quick=False,
    ),
    Case(
        "FORMULA_ROWS",
        "check",
        lambda n: deck(more=f"formulas:\n  f: {{keys: {{x: 1..{n}}}, value: x}}\n"),
        "check",
    ),
    Case(
        "TOTAL_STEPS",
        "check",
        lambda n: _check(f'for: {{x: 1..{n // 1000}}}, assert: "{_SUM} > x"'),
        "check",
        quick=False,
    ),
    Case(
        "TOTAL_STEPS",
        "formula",
        lambda n: deck(more=f"formulas:\n  f: {{keys: {{x: 1..{n // 1000}}}, value: {_SUM}}}\n"),
        "check",
        quick=False,
    ),
    Case("CHECK_CASES", "check", lambda n: _check(f"for: {{x: 1..{n}}}, assert: x > 0"), "check"),
    Case("LOCATOR_CASES", "check", lambda n: _check(f'for: {{x: 1..{n}}}, {_FIND} "{{n}} cards"'), "check"),
    Case("LOCATOR_LENGTH", "check", lambda n: _check(f'{_FIND} "{{n}} {"x" * (n - 4)}"'), "check"),
    Case("DOCUMENT_LENGTH", "check", lambda n: _check(f'{_FIND} "{{n}} cards"', "x" * n), "check"),
    Case(
        "STATED_COUNTS",
        "list",
        lambda n: {**deck(), "rules.md": "- 3 Fish cards\n" * n},
        "draft --rules FOLDER/rules.md",
    ),
    Case("DOCX_BYTES", "check", _docx_source, "check"),
    Case(
        "DRAW",
        "odds",
        lambda n: deck("name,count\nCod,5000\n"),
        f"odds goods --where name=Cod --draw {limits.DRAW.most + 1}",
    ),
    Case(
        "TEMPLATE_STEPS",
        "loops",
        lambda n: _template(
            f"{{% for a in range(1000) %}}{{% for b in range({n // 1000 + 1}) %}}{{% endfor %}}{{% endfor %}}"
        ),
    ),
    Case(
        "TEMPLATE_OUTPUT",
        "loops",
        lambda n: _template(f"{{% for a in range({n // 1000 + 1}) %}}{'x' * 1000}{{% endfor %}}"),
    ),
    Case("TEMPLATE_ELEMENTS", "loops", lambda n: _template(f"{{% for a in range({n}) %}}<br>{{% endfor %}}")),
    Case("PARAGRAPH_LENGTH", "Markdown", lambda n: document("salt " * (n // 5 + 1) + "cod")),
    Case("DOCUMENT_PAGES", "copies", lambda n: document("Cod", keys=f"copies: {n}")),
    Case("DOCUMENT_PICTURES", "Markdown", _pictures, "check", quick=False),
    Case("EXPORT_PIXELS", "png", lambda n: deck(keys="size: 75x75mm"), "export --to png --dpi 2400"),
    Case(
        "EXPORT_TOTAL_PIXELS",
        "png",
        lambda n: deck(rows(n // 43_700_000), keys="size: square"),
        "export --to png --dpi 2400",
        quick=False,
    ),
    Case("EXPORT_CARDS", "drivethru", _thousands, "export --to drivethru"),
    Case("EXPORT_CARDS", "tts", _thousands, "export --to tts"),
    Case("EXPORT_CARDS", "vtt", _thousands, "export --to vtt"),
    Case("EXPORT_CARDS", "cricut", _thousands, "export --to cricut"),
    Case(
        "SIMULATED_GAMES",
        "flag",
        lambda n: deck(),
        f"simulate --players 2 --games {limits.SIMULATED_GAMES.most + 1}",
    ),
    Case("SIMULATED_PLAYERS", "range", lambda n: deck(more=f"players: 2..{n}\n"), "simulate"),
    Case(
        "POSTER_SHEETS",
        "copies",
        lambda n: deck(f"name,count\nBoard,{n // 2 + 1}\n", keys="size: 250x350mm, poster: true"),
    ),
    Case("IMPOSED_FILES", "folder", lambda n: {f"{i}.png": "" for i in range(n)}, "impose", quick=False),
    Case("IMPOSED_PAGES", "PDF", _card_pdf, _IMPOSE_PDF),
    Case(
        "IMPOSED_CARDS", "grid", lambda n: _card_pdf(n // 9801 + 1, side=1500), f"{_IMPOSE_PDF} --grid 99x99"
    ),
    Case("PAGE_OBJECTS", "PDF", lambda n: _card_pdf(1, b"9 9 90 90 re f " * n), _IMPOSE_PDF, quick=False),
    Case("BOXES", "box", lambda n: deck(rows(n, ",117", ",count")), "box"),
]
