"""The kinds of finding that several stages of making a document report."""

from pnpress.core.findings import Rule

BAD_DOCUMENT = Rule(
    "bad-document",
    "error",
    "A document's settings or one of its `::` lines cannot be followed. "
    "docs/reference/documents.md lists them.",
)
DOCUMENT_OVERFLOW = Rule(
    "document-overflow",
    "error",
    "A document does not fit its number of pages, even in its smallest type, or something sticks out of "
    "its page or box.",
)
