# Published card files in text formats, put aside: do not read them, or run them, while working on the reader. Scored by benchmarks/field_cards.py.
# The values are model-labelled: a language model read each file, and its designer's script or README where there was one,
# before pnpress was run on it. They say what the designer would expect from the file alone, with no options.

