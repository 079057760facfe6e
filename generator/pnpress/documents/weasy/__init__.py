"""Every use of WeasyPrint, and so of its internals. Read this package again before allowing a new version.

`layout.Layouter` lays HTML out in pages, and `writing.write_pdf` prints those pages on sheets.
tests/documents/test_weasy.py has a test for each use of an internal, which fails without that use.
"""
