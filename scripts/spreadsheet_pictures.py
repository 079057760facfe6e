"""Makes the pictures of the two guides that start from a spreadsheet, from each guide's own cards."""

import shutil
import sys
import tempfile
from pathlib import Path

from readme_pictures import ROOT, card, pieces, side_by_side, write

sys.path.insert(0, str(ROOT / "tests"))
from manual import blocks

PICTURES = {"your-spreadsheet": "guide-spreadsheet", "art-and-icons": "guide-art"}

if __name__ == "__main__":
    for guide, picture in PICTURES.items():
        with tempfile.TemporaryDirectory() as folder:
            shutil.copytree(ROOT / "examples" / "rockpool", folder, dirs_exist_ok=True)
            file, rows = next((file, text) for _, file, text in blocks(guide) if file)
            (deck := Path(folder, file)).write_text(rows, encoding="utf-8")
            write(picture, side_by_side([card(piece.front) for piece in pieces(deck)]))
