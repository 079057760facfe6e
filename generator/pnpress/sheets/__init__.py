"""The one imposer: where things go on sheets of paper, with their backs and cut marks. Pure geometry.

Others use `plan.plan_sheets` for cards, tokens and boards, `pages.plan_pages` and
`booklet.plan_booklet` for documents, and `setup` and `settings` for how the maker prints.
"""
