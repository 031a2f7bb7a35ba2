PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
INSTALLED := $(VENV)/.installed

.PHONY: fuzz test lint clean

# As in: make fuzz ARGS="--pass llvm:instcombine --time 5m"
fuzz: $(INSTALLED)
	$(BIN)/irfuzz run $(ARGS)

# Tests start many interpreters, each of which would compile the package again under PYTHONDONTWRITEBYTECODE.
test: $(INSTALLED)
	$(BIN)/python -m compileall -q irfuzz
	PATH="$(abspath $(BIN)):$$PATH" $(BIN)/pytest -n auto --dist worksteal $(ARGS)

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

clean:
	rm -rf $(VENV) build dist *.egg-info

$(INSTALLED): pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "irfuzz needs Python 3.11 or later. Name one: make PYTHON=python3.12")'
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	touch $@
