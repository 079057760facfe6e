"""Markdown as HTML, with `{names}` of the game's figures, icons and expressions filled in."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from markdown_it import MarkdownIt
from markdown_it.common.utils import escapeHtml
from markdown_it.rules_inline import StateInline, emphasis
from markdown_it.token import Token
from markupsafe import Markup as Html
from markupsafe import escape

from pnpress.core.findings import Finding, GameError, Place, Rule, nearest
from pnpress.documents.compose.content import Content
from pnpress.documents.compose.markdown.card_markup import with_card_markup
from pnpress.documents.rules import BAD_DOCUMENT
from pnpress.expr.values import normalise, show
from pnpress.text.markup import is_markup

UNKNOWN_BRACES = Rule(
    "unknown-braces",
    "warning",
    "A `{name}` in a document looks like a misspelling of a figure or an icon. It prints as typed.",
)
_BRACES = re.compile(
    r"\{(?:=(?P<expression>[^{}]{1,2000})|(?P<name>\w[\w -]{0,80})(?::(?P<colour>[#\w-]+))?)\}"
)
_CHECKBOX = re.compile(r"\[([ xX])\] +")
_ESCAPED = re.compile(r"&#([0-9]{2,3});")
# Chinese and Japanese have no spaces, so emphasis may start anywhere in them.
_ENDS_A_WORD = re.compile(r"[^\W_\u3040-\u9fff]|[)}%]")
_PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~\n]")


def escape_markdown(value: object) -> str:
    """Data as Markdown that prints it unchanged."""
    if isinstance(value, Html):
        return value
    return _PUNCTUATION.sub(lambda mark: f"&#{ord(mark[0])};", show(value))


def unescape_markdown(text: str) -> str:
    """Undoes `escape_markdown`, for data that a template has put in a name or an expression."""
    return _ESCAPED.sub(lambda code: chr(int(code[1])), text)


def _read_emphasis(state: StateInline, silent: bool) -> bool:
    """As CommonMark's, but `2*3*4` keeps its stars, and a blank to write in keeps its underscores.

    With `card_stars`, all stars are left for the cards' parser to pair.
    """
    start, known = state.pos, len(state.delimiters)
    if state.env.get("card_stars") and state.src[start] == "*":
        return False
    if not emphasis.tokenize(state, silent):
        return False
    before, after = state.src[start - 1 : start], state.src[state.pos : state.pos + 1]
    blank = state.src.startswith("___", start)
    times = before.isdigit() and after.isdigit()
    for delimiter in state.delimiters[known:]:
        delimiter.open = delimiter.open and not (blank or _ENDS_A_WORD.match(before))
        delimiter.close = delimiter.close and not (blank or times)
    return True


def _read_braces(state: StateInline, silent: bool) -> bool:
    match = _BRACES.match(state.src, state.pos, state.posMax)
    if not match or state.src[state.pos - 1 : state.pos] == "{":
        return False
    if not silent:
        state.push("braces", "", 0).content = match[0]
    state.pos = match.end()
    return True


_PARSER = MarkdownIt("commonmark", {"html": False, "typographer": True, "xhtmlOut": False})
_PARSER.enable(["table", "strikethrough", "smartquotes"])
# As a link's definition, a line such as "[Action]: Draw" would vanish.
_PARSER.disable(["autolink", "reference"])
# This keeps an escaped star or brace apart from a typed one.
_PARSER.disable("text_join")
_PARSER.add_render_rule("text_special", lambda _, tokens, index, *rest: escapeHtml(tokens[index].content))
_PARSER.inline.ruler.at("emphasis", _read_emphasis)
_PARSER.inline.ruler.push("braces", _read_braces)
# Paths and addresses are judged by the game's folder, as typed.
_PARSER.normalizeLink = lambda url: url  # type: ignore[method-assign]


class Prose:
    """Turns Markdown into HTML, and fills in its `{names}`. `place` is always where the text starts."""

    def __init__(self, content: Content) -> None:
        self._content = content
        self._settings = {"card_stars": content.game.modern}

    def blocks(self, text: str, place: Place) -> Html:
        tokens = _PARSER.parse(text, self._settings)
        _mark_lists(tokens)
        self._content.findings += _lost_cells(tokens, text.split("\n"), place)
        return self._render(tokens, place)

    def line(self, text: str, place: Place) -> Html:
        return self._render(_PARSER.parseInline(text, self._settings), place)

    def _render(self, tokens: Sequence[Token], place: Place) -> Html:
        for token, at in _inline_tokens(tokens, place):
            try:
                if token.type == "braces":
                    self._read_braces(token, at)
                elif token.type == "code_inline":
                    token.content = unescape_markdown(token.content)
                elif token.type == "image":
                    token.attrs["src"] = self._content.picture(str(token.attrs["src"]), at)
                    token.attrs["class"] = "picture"
                    for word in token.children or ():
                        word.type = "text" if word.type == "text_special" else word.type
            except GameError as error:
                self._content.findings += error.findings
                token.type = "text"
        for before, block in zip([None, *tokens], tokens, strict=False):
            if block.children and (self._content.game.modern or _has_card_markup(block.children)):
                self._apply_card_markup(
                    block, block.children, place, keywords=bool(before and before.type != "heading_open")
                )
        return Html(_rendered(*tokens))

    def _apply_card_markup(
        self, block: Token, inside: Sequence[Token], place: Place, *, keywords: bool
    ) -> None:
        report: list[Finding] = []
        html = with_card_markup(inside, self._content, _rendered_inline, report, keywords=keywords)
        block.children = [Token("html_inline", "", 0, content=str(html))]
        for finding in report:
            quoted = re.search("`(.+?)`", finding.message)
            before = block.content.partition(quoted[1]) if quoted else ("", "")
            below = (block.map[0] if block.map else 0) + (before[0].count("\n") if before[1] else 0)
            line = place.line and place.line + below
            self._content.findings.append(replace(finding, file=place.file, line=line))

    def _read_braces(self, token: Token, place: Place) -> None:
        """Fills in what only documents know. The rest is left as text for the cards' parser."""
        content, inside = self._content, token.content[1:-1]
        only_here = inside.startswith("=") or normalise(inside) == "players"
        for_cards = content.game.modern or (is_markup(inside) and "icon" not in content.icons)
        if for_cards and not only_here:
            token.type = "text"
        else:
            # Older versions of markdown-it would escape the HTML before anything but a plain string.
            token.type, token.content = "html_inline", str(self._fill(token.content, place))

    def _fill(self, braces: str, place: Place) -> Html:
        content, match = self._content, _BRACES.fullmatch(braces)
        assert match
        if match["expression"]:
            expression = " ".join(unescape_markdown(match["expression"]).splitlines()).strip()
            return escape(show(content.value(expression, place)))
        name = match["name"]
        if name.lower() in content.icons:
            return content.icon(name, place, match["colour"])
        if not match["colour"] and normalise(name) in (*content.figures, "players"):
            return escape(show(content.scope[normalise(name)]))
        if len(name) > 2 and (close := nearest(name, [*content.game.spec.figures, *content.icons])):
            hint = f"did you mean `{{{close}}}`? To print the braces, write `\\{braces}`"
            content.findings.append(UNKNOWN_BRACES.at(place, f"`{braces}` names no figure or icon", hint))
        return escape(braces)


def _rendered(*tokens: Token) -> str:
    return str(_PARSER.renderer.render(tokens, _PARSER.options, {}))


def _rendered_inline(token: Token) -> str:
    return _rendered(Token("inline", "", 0, children=[token]))


def _has_card_markup(tokens: Sequence[Token]) -> bool:
    texts = (token.content for token in tokens if token.type == "text")
    return any(is_markup(inside) for text in texts for inside in re.findall(r"(?<!\{)\{([^{}]+)\}", text))


def _inline_tokens(tokens: Sequence[Token], place: Place) -> Iterator[tuple[Token, Place]]:
    below = 0
    for block in tokens:
        below = block.map[0] if block.map else below
        for token in block.children or ():
            below += token.type in ("softbreak", "hardbreak")
            yield token, replace(place, line=place.line and place.line + below)


def _lost_cells(tokens: Sequence[Token], lines: Sequence[str], place: Place) -> Iterator[Finding]:
    """Markdown drops the cells that a table's row has beyond its headings."""
    headings = 0
    for token in tokens:
        headings = 0 if token.type == "table_open" else headings + (token.type == "th_open")
        if token.type == "tr_open" and token.map and headings:
            row = lines[token.map[0]].lstrip("> \t").removeprefix("|").rstrip("| \t")
            if len(re.split(r"(?<!\\)\|", row)) > headings:
                at = replace(place, line=place.line and place.line + token.map[0])
                message = f"this row has more cells than the table's {headings} headings"
                yield BAD_DOCUMENT.at(at, message, "add a heading, or write `\\|` for a bar in the text")


def _mark_lists(tokens: Sequence[Token]) -> None:
    """Numbers the steps, marks checklists, and ties a paragraph that ends in a colon to what follows."""
    numbers: list[int] = []
    for index, token in enumerate(tokens):
        if token.type in ("ordered_list_open", "bullet_list_open"):
            numbers.append(int(token.attrs.get("start", 1)))
        elif token.type in ("ordered_list_close", "bullet_list_close"):
            numbers.pop()
        elif token.type == "list_item_open" and token.info:
            token.attrs["data-number"] = numbers[-1]
            numbers[-1] += 1
        elif token.type == "inline" and token.children:
            opening = token.children[0]
            starts_item = tokens[index - 2].type == "list_item_open" and tokens[index - 1].tag == "p"
            if starts_item:
                # With no paragraph round them, an item's first words share a line with its marker.
                tokens[index - 1].hidden = tokens[index + 1].hidden = True
            if starts_item and not tokens[index - 2].info and (box := _CHECKBOX.match(opening.content)):
                opening.content = opening.content[box.end() :]
                tokens[index - 2].attrs["class"] = "check" if box[1] == " " else "check done"
            elif token.content.rstrip("*").endswith(":") and tokens[index - 1].type == "paragraph_open":
                tokens[index - 1].attrs["class"] = "lead-in"
