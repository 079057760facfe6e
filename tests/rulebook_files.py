"""Small rulebooks as PDF and DOCX files, and edits to files on disk."""

import io
import zipfile

import pydyf


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")


def append(path, text):
    path.write_text(path.read_text("utf-8") + text, "utf-8")


def pdf(*pages):
    """Each page is a list of lines in Courier, or of (x, y, line) to put a line somewhere else."""
    made = pydyf.PDF()
    font = pydyf.Dictionary({"Type": "/Font", "Subtype": "/Type1", "BaseFont": "/Courier"})
    made.add_object(font)
    for lines in pages:
        placed = [(50, 690 - 14 * n, line) if isinstance(line, str) else line for n, line in enumerate(lines)]
        stream = pydyf.Stream([f"BT /F 12 Tf {x} {y} Td ({line}) Tj ET".encode() for x, y, line in placed])
        made.add_object(stream)
        resources = pydyf.Dictionary({"Font": pydyf.Dictionary({"F": font.reference})})
        page = {"Type": "/Page", "Parent": made.pages.reference, "MediaBox": pydyf.Array([0, 0, 595, 842])}
        made.add_page(pydyf.Dictionary({**page, "Contents": stream.reference, "Resources": resources}))
    file = io.BytesIO()
    made.write(file)
    return file.getvalue()


def docx(body):
    """`body` is WordprocessingML, with `w` as its default namespace."""
    space = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("word/document.xml", f'<document xmlns="{space}"><body>{body}</body></document>')
    return file.getvalue()
