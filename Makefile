# `make run` and `make test` each set up all that they need.
PYTHON ?= python3
SERVE ?= --lan
# More than two cores can run at once, since many tests wait for servers and browsers.
WORKERS ?= 3
# The tests start Python hundreds of times.
unexport PYTHONDONTWRITEBYTECODE

DEV := .venv/bin
RUN := .venv-run/bin
# The engine is never compiled in place, so the compiled build is used from the wheel.
COMPILED := KEMONOKE_COMPILED=1 PYTHONPATH="$(CURDIR)/build/compiled"
PIP := -m pip --disable-pip-version-check install --quiet
PINS := requirements-dev.txt requirements-lab.txt requirements-research.txt
PINNED := $(addprefix --requirement ,$(PINS)) --editable .
SOURCES := pyproject.toml setup.py MANIFEST.in $(wildcard docs/rules/*) \
	$(shell find src/kemonoke web -name node_modules -prune -o -name static -prune \
		-o -name __pycache__ -prune -o -type f ! -name 'wire.d.ts' ! -name 'wire.schema.json' -print)

.PHONY: run test check test-source test-compiled test-installed faults format client chromium \
	screenshot bench-load bench-engine bench-bots bench-sets bench-env bench-mcts net
.PHONY: bench-lab bench-king

run: .venv-run/installed
	$(RUN)/kemonoke serve $(SERVE)

# All but the last use one core each, so they run two at a time.
test: .venv/installed
	$(MAKE) --jobs 2 test-source check test-installed test-compiled

check: .venv/installed web/node_modules/installed
	$(DEV)/ruff format --check
	$(DEV)/ruff check
	$(DEV)/mypy
	$(DEV)/lint-imports
	$(DEV)/python -m kemonoke.server.http.openapi | npm --prefix web run types
	cd web && npm run check

# Kemono is never compiled, so test-compiled runs the very same code.
test-source: .venv/installed
	$(DEV)/pytest -q tests/games tests/bots/test_bots.py tests/contract -k "not kemono and not surface"

test-compiled: build/compiled/installed chromium
	$(COMPILED) $(DEV)/pytest -q -n $(WORKERS) --dist worksteal tests --ignore tests/install

test-installed: dist/built
	$(DEV)/pytest -q tests/install

faults: .venv/installed client
	KILLS=100 EXAMPLES=5000 $(DEV)/pytest -q -s tests/server/test_kills.py tests/server/test_any_input.py \
		tests/hosting/test_failures.py

bench-load: build/compiled/installed benchmarks/load/node_modules/installed
	$(COMPILED) $(DEV)/python -m benchmarks.load $(FLAGS)

bench-engine: build/compiled/installed .venv/bench-installed
	$(COMPILED) $(DEV)/python -m benchmarks.engine

bench-sets: build/compiled/installed
	$(COMPILED) $(DEV)/python -m benchmarks.sets

bench-bots: build/compiled/installed
	$(COMPILED) $(DEV)/python -m benchmarks.bots $(FLAGS)

bench-env: build/compiled/installed .venv/bench-installed
	$(COMPILED) $(DEV)/python -m benchmarks.environments

bench-lab: build/compiled/installed
	$(COMPILED) $(DEV)/python -m benchmarks.lab

bench-king: build/compiled/installed
	$(COMPILED) $(DEV)/python -m benchmarks.king_plan $(FLAGS)

bench-mcts: build/compiled/installed
	$(COMPILED) $(DEV)/python -m benchmarks.mcts $(FLAGS)

net: build/compiled/installed .venv/bench-installed
	$(COMPILED) OPENBLAS_NUM_THREADS=1 $(DEV)/python -m tools.fit_net

format: .venv/installed web/node_modules/installed
	$(DEV)/ruff check --fix-only
	$(DEV)/ruff format
	cd web && npm run format

client: web/node_modules/installed
	cd web && npm run build

chromium:
	@sh tools/install-chromium.sh

screenshot: build/compiled/installed chromium
	$(COMPILED) $(DEV)/python -m tools.screenshot $(FOLDER)

.venv-run/installed: $(SOURCES)
	@command -v npm >/dev/null || { echo "Install Node 20 or newer, which builds the client."; exit 1; }
	@echo "Building kemonoke. This takes a minute or two, the first time and after a change."
	$(PYTHON) -m venv .venv-run
	$(RUN)/python $(PIP) --constraint requirements-dev.txt .
	@touch $@

# uv is five times as quick, but does not read pip's settings, such as a mirror.
.venv/installed: pyproject.toml $(PINS) | web/node_modules/installed
	$(PYTHON) -m venv .venv
	$(DEV)/python $(PIP) --constraint requirements-dev.txt uv
	$(DEV)/uv pip install --quiet --python $(DEV)/python $(PINNED) || $(DEV)/python $(PIP) $(PINNED)
	@touch $@

.venv/bench-installed: requirements-bench.txt .venv/installed
	$(DEV)/python $(PIP) --requirement requirements-bench.txt
	@touch $@

%/node_modules/installed: %/package-lock.json
	cd $* && npm ci --include=dev
	@touch $@

build/compiled/installed: dist/built
	rm -rf build/compiled
	$(DEV)/python $(PIP) --no-deps --target build/compiled dist/*.whl
	@touch $@

dist/built: $(SOURCES) .venv/installed
	rm -rf dist
	$(DEV)/python -m build --quiet
	@touch $@
