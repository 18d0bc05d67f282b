# Each target sets up what it needs in .venv. To choose the Python: make run PYTHON=python3.13
PYTHON ?= python3
BIN := .venv/bin
# One more than the cores, since some tests mostly wait.
WORKERS ?= $(shell $(BIN)/python -c 'import os; print(min(os.cpu_count() + 1, 8))')
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

.PHONY: run test test-long test-wheel lint demo bench soak
# Two installs must not share .venv.
.NOTPARALLEL:

run: .venv/.run
	@$(BIN)/majlis

test: .venv/.dev
	$(BIN)/pytest -q -n $(WORKERS) --dist worksteal

test-long: .venv/.dev
	$(BIN)/pytest -q -m long --timeout 900 -n auto --maxprocesses 8 --dist worksteal

test-wheel: .venv/.dev
	$(BIN)/pytest -q -m long --timeout 600 tests/test_wheel.py

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/lint-imports --no-logo

demo: .venv/.dev
	$(BIN)/python -m demo

bench: .venv/.bench
	$(BIN)/python -m benchmarks

soak: .venv/.dev
	$(BIN)/python -m benchmarks.soak

.venv/.made:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || { \
		echo "Majlis needs Python 3.11 or later, and $(PYTHON) is" \
			"$$($(PYTHON) -V >/dev/null 2>&1 && $(PYTHON) -V 2>&1 || echo missing)." \
			"Install one and name it: make run PYTHON=python3.13" >&2; \
		exit 1; }
	@$(PYTHON) -m venv .venv
	@touch $@

.venv/.run: .venv/.made pyproject.toml constraints.txt
	@echo "Installing Majlis into .venv..."
	@$(INSTALL) -e .
	@touch $@

# aiogram's metadata refuses Python 3.15, but its models, which are all the tests use, work there.
.venv/.dev: .venv/.made pyproject.toml constraints.txt
	@echo "Installing Majlis and its development tools into .venv..."
	@$(INSTALL) -e '.[dev]'
	@$(INSTALL) --no-deps --ignore-requires-python aiogram aiofiles magic-filter
	@touch $@ .venv/.run

.venv/.bench: .venv/.dev
	@$(INSTALL) -e '.[bench]'
	@touch $@
