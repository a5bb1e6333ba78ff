#!/bin/sh
# Installs kemonoke afresh, and runs tests that between them use every dependency.
#   sh tools/test-versions.sh lowest 3.11     the lowest versions that pyproject.toml allows
#   sh tools/test-versions.sh highest 3.15    the newest releases
set -eu

uv="${UV:-uv}"
resolution="$1"
[ "$resolution" = highest ] || resolution=lowest-direct
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
unset PYTHONPATH

"$uv" venv --quiet --python "$2" "$folder"
export VIRTUAL_ENV="$folder"

extras=lab,cluster,postgres
tests="tests/cli/test_commands.py tests/cli/test_play.py tests/formats tests/store
  tests/server/test_http.py tests/server/test_websocket.py tests/server/test_sets.py
  tests/server/test_connections.py tests/server/test_worker_pool.py tests/server/test_lan.py
  tests/hosting/test_operating.py tests/lab/test_report.py tests/lab/test_cluster.py"
# OpenSpiel's wheels come some time after a new Python, and building it takes very long.
if "$uv" pip install --quiet --dry-run --only-binary :all: open_spiel 2>/dev/null; then
  extras="$extras,research"
  tests="$tests tests/adapters/test_pettingzoo.py tests/adapters/test_openspiel.py"
else
  echo "OpenSpiel has no wheel for this Python, so the research extra is not tested."
fi

"$uv" pip install --resolution "$resolution" ".[$extras]"
# The tests' own tools must not raise any version that is being tested.
"$uv" pip freeze --quiet | grep == >"$folder/installed.txt"
"$uv" pip install --quiet --constraint "$folder/installed.txt" pytest hypothesis httpx playwright

"$folder/bin/python" --version
"$folder/bin/kemonoke" --version
# shellcheck disable=SC2086 # One word a path.
KEMONOKE_COMPILED=1 "$folder/bin/pytest" -q $tests
