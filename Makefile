# make only wraps the usual tools; on Windows it needs WSL. After `make install` and
# `. .venv/bin/activate`, `mkdocs serve`, `mkdocs build --strict` and `pytest` work from here.
#
# Settings, all optional:
#   SITE_URL   the address that `make site` builds for, sub-path included
#   PYTHON     the Python to install with, if python3 is too old
#   WP_REPOSITORY  the address of these sources, for the site to link to
#   WP_HOUSE   the house file to follow, if not a house.toml here
#   WP_SITE    a folder that browser tests keep their built site in, and reuse until it is deleted
#   WP_PDF     "required" fails a build that can't print the rulebooks; "skip" doesn't try
#   WP_ZIP     "skip" leaves out the copy that runs from a folder
#   WP_PATIENCE  the seconds that a browser test waits before it fails (default: 60)
#   CHROMIUM   the browser to drive and print with, if it isn't on PATH (likewise FIREFOX)
#   BROWSERS   where the main journeys run (default: chromium,firefox)
#   BENCH      options for `make bench`, such as "--only solvers --runs 9 --write"
#
# To photograph pages (it builds the site first; --help lists the options):
#   .venv/bin/python -m tests.browser.screenshot injury/duel/ --width 360 1280 --scheme light dark

PYTHON ?= python3
export NO_MKDOCS_2_WARNING := 1
# Tests and builds start many Pythons, and each would compile all that it imports.
unexport PYTHONDONTWRITEBYTECODE
BIN := .venv/bin
NPM_BIN := node_modules/.bin
PYTEST := $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal

.PHONY: install browsers serve site quick test widget-tests webkit lint format bench lock

install: .venv/installed node_modules/.package-lock.json

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || { \
		echo "This needs Python 3.11 or later. Name one: make PYTHON=python3.12"; exit 1; } >&2
	@$(PYTHON) -m venv --clear .venv || { rm -rf .venv; \
		echo "This needs Python's venv module. On Debian or Ubuntu: apt install python3-venv"; exit 1; } >&2

.venv/installed: requirements.txt pyproject.toml | $(BIN)/pip
	$(BIN)/python -m pip install --quiet --no-compile --no-deps --requirement requirements.txt
	$(BIN)/python -m pip install --quiet --no-deps --no-build-isolation --editable .
	touch $@

node_modules/.package-lock.json: package-lock.json
	@node -e 'process.exit(+(parseInt(process.versions.node) < 20))' && command -v npm >/dev/null || { \
		echo "This needs Node.js 20 or later, with npm: https://nodejs.org"; exit 1; } >&2
	npm ci --no-audit --no-fund

serve: install
	$(BIN)/mkdocs serve

site: install
	$(BIN)/mkdocs build --strict

browsers: install
	$(BIN)/python -m tests.browser.install

quick: widget-tests
	WP_QUICK=1 $(PYTEST) --ignore tests/browser -m "not builds"

test: browsers widget-tests
	$(PYTEST)

widget-tests: install
	npm test --silent

webkit: install
	xvfb-run --auto-servernum $(BIN)/python -m tests.browser.webkitgtk

lint: install
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(NPM_BIN)/biome check --error-on-warnings
	$(BIN)/python -m macros.build.typescript
	$(NPM_BIN)/tsc
	$(NPM_BIN)/tsc --project docs/widgets/platform/offline/service-worker
	$(NPM_BIN)/tsc --project tests/widgets

format: install
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	$(NPM_BIN)/biome check --write

bench: install bench/node_modules/.package-lock.json
	$(BIN)/python -m bench $(BENCH)

bench/node_modules/.package-lock.json: bench/package-lock.json
	npm ci --prefix bench --no-audit --no-fund

lock:
	uv pip compile pyproject.toml --extra site --group dev --universal --python-version 3.11 \
		--no-header --no-annotate --quiet --output-file requirements.txt
