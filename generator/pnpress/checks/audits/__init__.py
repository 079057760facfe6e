"""Checks of the kit's own words, which a game turns on under `audit:`.

Others use `typed_numbers.typed_number_findings` and `stated_cards.stated_card_findings`.
"""
