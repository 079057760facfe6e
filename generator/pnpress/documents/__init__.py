"""Rules sheets, rulebooks, score pads, mats and certificates, made from a game's Markdown and templates.

compose/ turns a document into HTML and CSS. weasy/ lays that out and writes the PDF. Others use `maker`,
`options` and `pango`, none of which imports WeasyPrint until a document is really set.
"""
