"""Passes a paragraph of Markdown through the cards' parser, for its stars, names, styles and keywords.

What Markdown has read already, such as code and pictures, goes through as a numbered stand-in.
"""

import re
from collections.abc import Callable, Sequence

from markdown_it.token import Token
from markupsafe import Markup as Html

from pnpress.core.findings import Finding
from pnpress.documents.compose.content import Content
from pnpress.text.markup import Span
from pnpress.text.scripts import IDEOGRAPHIC

# Unicode keeps these two characters for a program's own use. The underscores hide the number from keywords.
_STAND_IN = re.compile("\ufdd0_([0-9]+)_\ufdd1")
_RESERVED = re.compile("[\ufdd0\ufdd1]")
_UNSPACED_BREAK = re.compile(f"(?<=[{IDEOGRAPHIC}。、，])\n(?=[{IDEOGRAPHIC}])")


def with_card_markup(
    tokens: Sequence[Token],
    content: Content,
    render: Callable[[Token], str],
    report: list[Finding],
    *,
    keywords: bool,
) -> Html:
    """A paragraph's tokens as HTML. With the older conventions, Markdown has paired the stars itself."""
    kept: list[Token] = []

    def stand_in(token: Token) -> str:
        kept.append(token)
        return f"\ufdd0_{len(kept) - 1}_\ufdd1"

    text = ""
    for token in tokens:
        if token.type == "softbreak":
            text += "\n"
        elif token.type == "text" or (token.type == "text_special" and token.content not in "*{}\n"):
            text += _RESERVED.sub("\ufffd", token.content)
        else:
            text += stand_in(token)
    text = _UNSPACED_BREAK.sub("", text).replace("\n", " ")
    modern = content.game.modern
    spans = content.markup.parse(
        text if modern else [Span(text)], {}, keywords=modern and keywords, report=report
    )

    html, depths = Html(), {"em": 0, "strong": 0, "s": 0}
    for span in spans:
        for index, part in enumerate(_STAND_IN.split(span.text) if span.is_text else [span.text]):
            styled = span._replace(
                text=part,
                bold=span.bold or depths["strong"] > 0,
                italic=span.italic or depths["em"] > 0,
                strike=span.strike or depths["s"] > 0,
            )
            if index % 2 == 0:
                html += content.spans([styled]) if part or span.rule else ""
            elif (token := kept[int(part)]).tag in depths:
                depths[token.tag] += token.nesting
            elif token.nesting:
                html += Html(render(token))
            else:
                html += content.spans([styled._replace(text="\ufdd0")]).replace("\ufdd0", Html(render(token)))
    return html
