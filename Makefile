# `make` builds every bundled game into output/; `make test` runs the tests. Both set up .venv first.
# Flags go through to the build: make FLAGS="--paper letter --low-ink"

PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
GAMES := $(patsubst data/%/game.yaml,%,$(wildcard data/*/game.yaml))

.PHONY: kits test lint check pictures

# One game's trouble, such as a missing Pango, does not cost the others their cards.
kits: $(VENV)/installed
	@status=0; for game in $(GAMES); do $(BIN)/pnpress build data/$$game -o output/$$game $(FLAGS) || status=$$?; done; exit $$status

test: $(VENV)/installed-dev
	$(BIN)/pytest -q -n auto --dist loadfile

lint: $(VENV)/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

check: $(VENV)/installed
	$(BIN)/pnpress check $(addprefix data/,$(GAMES)) --strict $(FLAGS)

pictures: $(VENV)/installed-dev
	for script in scripts/*_picture*.py; do $(BIN)/python $$script || exit; done

$(VENV)/installed: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	$(BIN)/python -m compileall -q generator
	touch $@

$(VENV)/installed-dev: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[dev]'
	$(BIN)/python -m compileall -q generator
	touch $(VENV)/installed $@
