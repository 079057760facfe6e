# `make` builds every bundled game into output/; `make test` runs the tests. Both set up .venv first.
# Flags go through to the build: make FLAGS="--paper letter --low-ink"

PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
GAMES := $(patsubst data/%/game.yaml,%,$(wildcard data/*/game.yaml))
LOWEST := $(VENV)/lowest
LOWEST_BIN := $(LOWEST)/$(notdir $(BIN))
# Files go to the cores whole, in the order that tests/conftest.py gives them.
PYTEST_FLAGS := -q -n auto --dist loadfile --no-loadscope-reorder

.PHONY: kits test test-lowest fuzz lint check pictures

# One game's trouble, such as a missing Pango, does not cost the others their cards.
kits: $(VENV)/installed
	@status=0; for game in $(GAMES); do $(BIN)/pnpress build data/$$game -o output/$$game $(FLAGS) || status=$$?; done; exit $$status

test: $(VENV)/installed-dev
	$(BIN)/pytest $(PYTEST_FLAGS)

# The tests, with the oldest version of each dependency that pyproject.toml allows.
test-lowest: $(LOWEST)/installed
	$(LOWEST_BIN)/pytest $(PYTEST_FLAGS) $(FLAGS)

# Damaged input for every parser, for longer than in the tests: make fuzz FLAGS="--seconds 60 svg"
fuzz: $(VENV)/installed-dev
	$(BIN)/python tests/fuzz/longer.py $(FLAGS)

lint: $(VENV)/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	for model in data/*/model; do $(BIN)/mypy $$model || exit; done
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

# The test tools have no lower bounds, so they are the newest that suit the oldest dependencies.
$(LOWEST)/installed: pyproject.toml
	$(PYTHON) -m venv --clear $(LOWEST)
	$(LOWEST_BIN)/python -m pip install --quiet --disable-pip-version-check uv
	$(LOWEST_BIN)/uv pip compile --quiet --python $(LOWEST) --resolution lowest-direct pyproject.toml -o $(LOWEST)/pins.txt
	$(LOWEST_BIN)/uv pip install --quiet --python $(LOWEST) --compile-bytecode --constraints $(LOWEST)/pins.txt --editable '.[dev]'
	touch $@
