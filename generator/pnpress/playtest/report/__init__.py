"""A simulation's results as text (`text`), as JSON (`data`) and as playtest.pdf (`pdf`)."""
