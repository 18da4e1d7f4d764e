PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test test-slow lint bench soak schema pins

run: .venv/.run
	$(BIN)/dicehall serve $(ARGS)

# Tests wait for databases and servers much of the time, hence three workers for two cores.
test: .venv/.dev
	$(BIN)/pytest -n 3 --dist worksteal -m "not slow" $(ARGS)

# Browsers, proxies, real processes, and the rest on PostgreSQL: see tests/support/slowness.py.
test-slow: .venv/.dev
	$(BIN)/pytest -n 3 --dist worksteal -m slow $(ARGS)

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/.dev
	npm install --prefix bench/boardgame --no-audit --no-fund --no-package-lock
	$(BIN)/python -m bench $(ARGS)

# Mixed play under random kills, and then an audit of all that was acknowledged.
soak: .venv/.dev
	$(BIN)/python -m soak $(ARGS)

# After a deliberate change to the API.
schema: .venv/.dev
	npm install --no-audit --no-fund --no-package-lock
	$(BIN)/python -m tests.contract.write_schema

# After a change to the dependencies in pyproject.toml. Needs uv.
pins:
	uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate pyproject.toml -o requirements.txt
	uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate pyproject.toml --extra dev -c requirements.txt -o requirements-dev.txt

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(None if sys.version_info >= (3, 11) else "Dicehall needs Python 3.11 or newer: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml requirements.txt | $(BIN)/pip
	$(BIN)/pip install -q -r requirements.txt -e .
	@touch $@

.venv/.dev: pyproject.toml requirements-dev.txt | $(BIN)/pip
	$(BIN)/pip install -q -r requirements-dev.txt -e .
	@touch $@ .venv/.run
