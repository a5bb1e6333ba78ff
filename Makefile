# Each target sets up all that it needs. `make help` lists them.
PYTHON ?= python3
SERVE ?= --lan
# Each is a version, which uv finds or fetches, or the path of a Python.
OLDEST ?= 3.11
NEWEST ?= 3.15
# More than two cores can run at once, since many tests wait for servers and browsers.
WORKERS ?= 3
# The tests start Python hundreds of times.
unexport PYTHONDONTWRITEBYTECODE

DEV := .venv/bin
RUN := .venv-run/bin
# The engine is never compiled in place, so the compiled build is used from the wheel.
COMPILED := KEMONOKE_COMPILED=1 PYTHONPATH="$(CURDIR)/build/compiled"
PIP := -m pip --disable-pip-version-check install --quiet
PINS := requirements/dev.txt requirements/lab.txt requirements/research.txt
PINNED := $(addprefix --requirement ,$(PINS)) --editable .
SLOW_TESTS := tests/contract/test_every_game.py tests/games/kemono/test_belief.py \
	tests/games/kemono/test_bots.py tests/games/tsumi/test_bots.py tests/games/tsumi/test_builds.py
QUICK_TESTS := src tests/core tests/rooms tests/games tests/contract tests/formats \
	tests/store/test_sqlite.py tests/server/test_http.py tests/server/test_websocket.py \
	$(addprefix --ignore ,$(SLOW_TESTS))
SOURCES := pyproject.toml setup.py MANIFEST.in $(wildcard docs/rules/*) \
	$(shell find src/kemonoke web -name node_modules -prune -o -name static -prune \
		-o -name __pycache__ -prune -o -type f ! -name schema.d.ts -print)

# The site's wheels are those for Pyodide's Python, at the versions that the server is tested with.
PYODIDE := --python-version 3.14 --platform pyemscripten_2026_0_wasm32 --only-binary :all:
SITE_WHEELS := cachetools charset-normalizer defusedxml fastapi lark openpyxl prometheus-client
WASM_ENGINE := build/site/python/kemonoke.games.tsumi._compiled.so

.PHONY: run test check test-source test-compiled test-installed faults format client chromium \
	screenshot bench-load bench-engine bench-bots bench-sets bench-env bench-mcts net
.PHONY: puzzles strategy bench-bluffing bench-coach bench-lab bench-king bench-worst
.PHONY: site bench-site help test-quick test-versions always

run: .venv-run/installed ## Build everything, and serve on your Wi-Fi. SERVE="..." gives other flags
	$(RUN)/kemonoke serve $(SERVE)

site: site/service-worker.js ## Build the app that needs no server into site/, for any static host

help: ## List these targets
	@awk -F ':.* ## ' '/^[a-z-]+:.* ## / { printf "  %-16s%s\n", $$1, $$2 }' $(MAKEFILE_LIST)

test-quick: .venv/installed ## The rules, rooms, routes and public surface, with no build or browser
	$(DEV)/pytest -q -n $(WORKERS) --dist worksteal $(QUICK_TESTS)

# All but the last use one core each, so they run two at a time.
test: .venv/installed ## Every check and test, as CI runs them
	$(MAKE) --jobs 2 test-source check test-installed test-compiled

check: .venv/installed web/node_modules/installed ## ruff, mypy, import-linter, Biome and tsc
	$(DEV)/ruff format --check
	$(DEV)/ruff check
	$(DEV)/mypy
	$(DEV)/lint-imports
	$(DEV)/python -m kemonoke.server.http.openapi | npm --prefix web run types
	cd web && npm run check

# Kemono is never compiled, so test-compiled runs the very same code.
test-source: .venv/installed ## Tsumi's rules and bots, on the uncompiled engine
	$(DEV)/pytest -q tests/games tests/bots/test_bots.py tests/contract -k "not kemono and not surface"

test-compiled: build/compiled/installed site chromium ## Every test but the installs, on the compiled wheel, with screens in Chromium
	$(COMPILED) $(DEV)/pytest -q -n $(WORKERS) --dist worksteal tests --ignore tests/install

test-installed: dist/built ## Fresh installs from the wheel and from git
	$(DEV)/pytest -q tests/install

test-versions: .venv/installed client ## Fresh installs on the lowest declared versions, and on the Python that NEWEST names
	UV=$(DEV)/uv sh tools/test-versions.sh lowest $(OLDEST)
	UV=$(DEV)/uv sh tools/test-versions.sh highest $(NEWEST)

faults: .venv/installed client ## Kill real servers 200 times in play, and search longer for bad input
	KILLS=100 EXAMPLES=5000 $(DEV)/pytest -q -s tests/server/test_kills.py tests/server/test_any_input.py \
		tests/hosting/test_failures.py

bench-load: build/compiled/installed benchmarks/load/node_modules/installed ## The server under load, beside boardgame.io
	$(COMPILED) $(DEV)/python -m benchmarks.load $(FLAGS)

bench-engine: build/compiled/installed .venv/bench-installed ## The Tsumi engine's speed, beside OpenSpiel
	$(COMPILED) $(DEV)/python -m benchmarks.engine

bench-coach: build/compiled/installed ## Tsumi's review, against rollouts
	$(COMPILED) $(DEV)/python -m benchmarks.coach $(FLAGS)

bench-site: site build/compiled/installed chromium ## The serverless app's size, start, bots and memory
	$(COMPILED) $(DEV)/python -m benchmarks.site $(FLAGS)

bench-sets: build/compiled/installed ## Loading large sets
	$(COMPILED) $(DEV)/python -m benchmarks.sets

bench-worst: build/compiled/installed ## The slowest engine calls and decisions, on the worst legal sets
	$(COMPILED) $(DEV)/python -m benchmarks.worst_sets $(FLAGS)

bench-bots: build/compiled/installed ## The bots' strength
	$(COMPILED) $(DEV)/python -m benchmarks.bots $(FLAGS)

bench-bluffing: .venv/installed ## Kemono's strong bot against scripts and a best response, and its pace
	$(DEV)/python -m benchmarks.bluffing $(FLAGS)

bench-env: build/compiled/installed .venv/bench-installed ## The PettingZoo environments' speed
	$(COMPILED) $(DEV)/python -m benchmarks.environments

bench-lab: build/compiled/installed ## The lab's speed and memory
	$(COMPILED) $(DEV)/python -m benchmarks.lab

bench-king: build/compiled/installed ## Whether going for Tsumi's king is the best plan
	$(COMPILED) $(DEV)/python -m benchmarks.king_plan $(FLAGS)

bench-mcts: build/compiled/installed ## The strong Tsumi bot, against OpenSpiel's MCTS
	$(COMPILED) $(DEV)/python -m benchmarks.mcts $(FLAGS)

net: build/compiled/installed .venv/bench-installed ## Fit the Tsumi bots' net again. FLAGS=--refit starts from the present one
	$(COMPILED) OPENBLAS_NUM_THREADS=1 $(DEV)/python -m tools.fit_net $(FLAGS)

puzzles: build/compiled/installed ## Mine Tsumi's puzzles again from self-play
	$(COMPILED) $(DEV)/python -m tools.mine_puzzles $(FLAGS)

strategy: .venv/installed ## Learn again how Kemono's bots lie
	$(DEV)/python -m tools.fit_strategy $(FLAGS)

format: .venv/installed web/node_modules/installed ## Format all code, and fix what the linters can
	$(DEV)/ruff check --fix-only
	$(DEV)/ruff format
	cd web && npm run format

client: web/node_modules/installed ## Build the browser client into the package
	cd web && npm run build

chromium:
	@sh tools/install-chromium.sh

screenshot: build/compiled/installed chromium ## Make the README's picture. FOLDER=DIR saves every screen instead
	$(COMPILED) $(DEV)/python -m tools.screenshot $(FOLDER)

# This runs every time, but writes the file only when it makes a new environment.
.venv/pyvenv.cfg .venv-run/pyvenv.cfg: always
	@$(PYTHON) tools/make_venv.py $(@D)

.venv-run/installed: $(SOURCES) .venv-run/pyvenv.cfg
	@command -v npm >/dev/null || { echo "Install Node 20 or newer, which builds the client."; exit 1; }
	@echo "Building kemonoke. This takes a minute or two, the first time and after a change."
	$(RUN)/python $(PIP) --constraint requirements/dev.txt .
	@touch $@

# uv is five times as quick, but does not read pip's settings, such as a mirror.
.venv/installed: pyproject.toml $(PINS) .venv/pyvenv.cfg | web/node_modules/installed
	$(DEV)/python $(PIP) --constraint requirements/dev.txt uv
	$(DEV)/uv pip install --quiet --python $(DEV)/python $(PINNED) || $(DEV)/python $(PIP) $(PINNED)
	@touch $@

.venv/%-installed: requirements/%.txt .venv/installed
	$(DEV)/python $(PIP) --requirement $<
	@touch $@

%/node_modules/installed: %/package-lock.json
	cd $* && npm ci --include=dev
	@touch $@

build/compiled/installed: dist/built
	rm -rf build/compiled
	$(DEV)/python $(PIP) --no-deps --target build/compiled dist/*.whl
	@touch $@

build/site/packages/installed: requirements/dev.txt .venv/installed
	rm -rf $(@D)
	$(DEV)/python $(PIP) $(PYODIDE) --no-compile --no-warn-conflicts --target $(@D) \
		--constraint requirements/dev.txt $(SITE_WHEELS)
	@touch $@

$(WASM_ENGINE): setup.py tools/site/engine.py $(filter src/kemonoke/games/tsumi/%,$(SOURCES)) \
		.venv/site-installed
	$(DEV)/python -m tools.site.engine $@

build/site/python/app.zip: tools/site/pack.py $(filter src/%,$(SOURCES)) \
		build/site/packages/installed web/node_modules/installed
	mkdir -p $(@D)
	node web/pack-python.js

site/service-worker.js: tools/site/assemble.py $(SOURCES) $(WASM_ENGINE) build/site/python/app.zip
	cd web && npm run build -- --mode site
	$(DEV)/python -m tools.site.assemble

dist/built: $(SOURCES) .venv/installed
	rm -rf dist
	$(DEV)/python -m build --quiet
	@touch $@
