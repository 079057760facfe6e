"""Finds where a rulebook has some words, such as a card's name, in any case or punctuation."""

import re
from collections import defaultdict
from collections.abc import Iterator

from pnpress.checks.rulebooks.document import Document
from pnpress.checks.rulebooks.figures import as_figure
from pnpress.checks.rulebooks.languages import unaccented
from pnpress.checks.rulebooks.locator import is_broken
from pnpress.checks.rulebooks.tokens import Token, fold, joined, text_at, tokenise
from pnpress.core.findings import Place
from pnpress.core.plurals import singular_forms

_ELIDED = re.compile(r"^(?:[ldLD]|[qQ]u)['’](?=\w)")
_LEADS_IN = re.compile(r"""[|:>)"“„«–—-]""")
_ENDS_A_PASSAGE = re.compile(r"""[^\w\r\n|(]{0,20}(?:[|(]|</|$)""")


class Mentions:
    """A mention is a range of the rulebook's words, in which marks are not counted.

    If it `is_lenient`, accents make no difference, and nor do the l' of `l'Espion` and the 's of `Thief's`.
    """

    def __init__(self, document: Document, *, is_lenient: bool = False) -> None:
        self.document, self._is_lenient = document, is_lenient
        self._words: list[str] = []
        self._spans: list[range] = []
        for at, token in enumerate(document.tokens):
            if at > 1 and is_broken(document, at - 2):
                self._words[-1] += token.text
                self._spans[-1] = range(self._spans[-1].start, at + 1)
            elif token.kind != "mark":
                self._words.append(token.text)
                self._spans.append(range(at, at + 1))
        self._forms = {word: self._forms_of(word) for word in set(self._words)}
        self._places: dict[str, list[int]] = defaultdict(list)
        for at, word in enumerate(self._words):
            for form in self._forms[word]:
                self._places[form].append(at)

    def of(self, name: str) -> Iterator[range]:
        """In the singular or the plural, and with its figures in digits or in words."""
        wanted = [self._forms_of(word) for word in fold(name).split()]
        if not wanted:
            return
        # The rarest word is looked up, since a deck's texts may all start alike.
        places = [[self._places.get(form, []) for form in forms] for forms in wanted]
        rarest = min(range(len(wanted)), key=lambda n: sum(map(len, places[n])))
        for start in sorted({at - rarest for each in places[rarest] for at in each}):
            words = self._words[max(start, 0) : start + len(wanted)]
            if len(words) == len(wanted) and all(
                self._forms[word] & forms for word, forms in zip(words, wanted, strict=True)
            ):
                yield range(start, start + len(wanted))

    def quotes_of(self, text: str) -> Iterator[range]:
        """The mentions that also have the same signs before their figures, and that end a passage."""
        signs = _signs(tokenise(f". {' '.join(text.split())}"))
        for mention in self.of(text):
            span = self.tokens_of(mention)
            with_its_sign = self.document.tokens[max(span.start - 1, 0) : span.stop]
            if _signs(with_its_sign) == signs and self._ends_a_passage(span[-1]):
                yield mention

    def tokens_of(self, mention: range) -> range:
        return range(self._spans[mention.start].start, self._spans[mention[-1]].stop)

    def place(self, mention: range) -> Place:
        return self.document.place(self._spans[mention.start].start)

    def is_written_as_a_name(self, mention: range) -> bool:
        """A single word needs a capital that no full stop explains, since `draw` and `No.` name no card."""
        tokens, at = self.document.tokens, self.tokens_of(mention).start
        if len(mention) > 1:
            return True
        written = _ELIDED.sub("", self.document.text[tokens[at].start : tokens[at].end])
        if tokens[at].kind == "number" or written[0].islower():
            return False
        return text_at(tokens, at - 1) not in (".", "!", "?") or self.starts_a_line(mention)

    def starts_a_line(self, mention: range) -> bool:
        """With nothing before it but marks, and its number in a list."""
        at = mention.start
        at -= at > 0 and self._words[at - 1].isdecimal() and self._row(at - 1) == self._row(at)
        return at == 0 or self._row(at - 1) < self._row(at)

    def starts_a_passage(self, mention: range) -> bool:
        """A quote that follows a full stop may be of a text that has since lost its first sentence."""
        if self.starts_a_line(mention):
            return True
        tokens = self.document.tokens
        before, first = tokens[self._spans[mention.start - 1][-1]], tokens[self._spans[mention.start].start]
        return bool(_LEADS_IN.search(self.document.text, before.end, first.start))

    def _row(self, word: int) -> int:
        return self.document.tokens[self._spans[word].start].row

    def is_an_item(self, mention: range) -> bool:
        """Whether a comma or the end of a line sets it apart."""
        tokens, span = self.document.tokens, self.tokens_of(mention)
        ends_its_line = span.stop == len(tokens) or tokens[span.stop].row > tokens[span[-1]].row
        return ends_its_line or "," in (text_at(tokens, span.start - 1), text_at(tokens, span.stop))

    def _ends_a_passage(self, at: int) -> bool:
        """A quote that goes on may be of a text that has since lost its last sentence."""
        tokens = self.document.tokens
        after = next((each for each in tokens[at + 1 : at + 9] if each.kind != "mark"), None)
        if after is None or after.row > tokens[at].row:
            return True
        return bool(_ENDS_A_PASSAGE.match(self.document.text, tokens[at].end))

    def _forms_of(self, word: str) -> frozenset[str]:
        if self._is_lenient:
            word = unaccented(_ELIDED.sub("", word).removesuffix("'s"))
        return singular_forms(as_figure(word) or word, self.document.language)


def _signs(tokens: list[Token]) -> list[str]:
    return [
        token.text
        for at, token in enumerate(tokens[:-1])
        if token.text in ("+", "-") and tokens[at + 1].kind == "number" and joined(tokens, at + 1)
    ]
