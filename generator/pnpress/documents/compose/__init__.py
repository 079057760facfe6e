"""Turns a document's template, Markdown and data into HTML and CSS. Nothing here needs WeasyPrint."""
