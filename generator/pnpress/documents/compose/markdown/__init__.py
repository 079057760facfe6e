"""A document's Markdown, as HTML. Others use `ArticleReader`, `Prose` and `Contents`."""
