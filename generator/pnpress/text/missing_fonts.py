"""One finding for a font package that is not installed, however many cards need it."""

from collections.abc import Iterable
from dataclasses import replace

from pnpress.core.findings import Finding
from pnpress.core.plurals import counted
from pnpress.text.typefaces import INSTALL_HINT, MISSING_GLYPH


def once_for_each_font(findings: Iterable[Finding]) -> list[Finding]:
    """The findings, with those that ask for the same package folded into the first, which counts them."""
    kept: list[Finding] = []
    first: dict[str, tuple[int, set[tuple[str, str]]]] = {}
    for finding in findings:
        hint = finding.hint or ""
        if finding.rule == MISSING_GLYPH.name and hint.startswith(INSTALL_HINT):
            index, cards = first.setdefault(hint, (len(kept), set()))
            cards.update(filter(None, [finding.card]))
            if index < len(kept):
                continue
        kept.append(finding)
    for index, cards in first.values():
        if len(cards) > 1:
            message = f"{kept[index].message}; {counted(len(cards), 'card')} need it"
            kept[index] = replace(kept[index], message=message)
    return kept
