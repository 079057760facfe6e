# Published card workbooks, put aside by a hash of their owner. Do not read on while working on the reader.
# The values are model-labelled: read from each file and its designer's own script, without running pnpress.
