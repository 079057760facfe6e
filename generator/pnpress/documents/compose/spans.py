"""Marked-up text as HTML, in the styles that it has on a card."""

from collections.abc import Callable, Iterable

from markupsafe import Markup as Html
from markupsafe import escape

from pnpress.art.pictures import Art
from pnpress.scene.colours import contrast
from pnpress.text.markup import Span

_DARK, _LIGHT = "#1a1a1a", "#ffffff"


def spans_html(spans: Iterable[Span], icon: Callable[[Art], Html], *, low_ink: bool) -> Html:
    """`icon` gives the HTML of an icon."""
    return Html().join(_styled(span, _content(span, icon, low_ink)) for span in spans)


def _content(span: Span, icon: Callable[[Art], Html], low_ink: bool) -> Html:
    if span.icon:
        return icon(span.icon)
    if span.rule:
        return Html('<span class="inline-rule"></span>')
    if span.pip:
        return _pip(span.text, [_LIGHT] * len(span.pip) if low_ink else list(span.pip))
    return escape(span.text).replace("\n", Html("<br>"))


def _pip(text: str, colours: list[str]) -> Html:
    """A lettered disc. A split one has a letter in each half."""
    inks = [_DARK if contrast(_DARK, colour) >= 4.5 else _LIGHT for colour in colours]
    if len(colours) == 1:
        return Html('<span class="inline-pip" style="background:{};color:{}"><b>{}</b></span>').format(
            colours[0], inks[0], text
        )
    ground = f"linear-gradient(135deg,{colours[0]} 50%,{colours[1]} 50%)"
    letters = (
        Html('<b style="color:{}">{}</b>').format(*half) for half in zip(inks, text.split("/"), strict=True)
    )
    return Html('<span class="inline-pip in-halves" style="background:{}">{}</span>').format(
        ground, Html().join(letters)
    )


def _styled(span: Span, html: Html) -> Html:
    styles = {
        f"color:{span.colour}": span.colour,
        f"font-size:{span.scale:g}em": span.scale != 1,
        "font-variant-caps:small-caps": span.small_caps,
    }
    if style := ";".join(css for css, wanted in styles.items() if wanted):
        html = Html('<span style="{}">{}</span>').format(style, html)
    tags = {"sup": span.shift > 0, "sub": span.shift < 0, "u": span.underline, "s": span.strike}
    for tag, wanted in (tags | {"em": span.italic, "strong": span.bold}).items():
        html = Html("<{0}>{1}</{0}>").format(tag, html) if wanted else html
    return html
