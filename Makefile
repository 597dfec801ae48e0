PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt --editable
JS_BIN := .ci/js/node_modules/.bin

.PHONY: run test lint lint-js openapi benchmark

# Pass flags with ARGS, as in: make run ARGS="--port 9000"
run: .venv/run-ready
	$(BIN)/solitaire serve $(ARGS)

# Many tests wait on servers, so three at once pay even on two cores.
test: .venv/dev-ready
	$(BIN)/pytest --numprocesses 3 --dist loadfile --no-loadscope-reorder $(ARGS)

lint: .venv/dev-ready lint-js
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

lint-js: .ci/js/node_modules/ready
	$(JS_BIN)/tsc --project .ci/js
	$(JS_BIN)/eslint --config .ci/js/eslint.config.js --max-warnings 0 service
	$(JS_BIN)/eslint --config .ci/js/compat.config.js --max-warnings 0 service

openapi: .venv/run-ready
	$(BIN)/python -m service.spec openapi.yaml
	$(BIN)/python -m tests.support.shipped_js

# As in: make benchmark NAME=solver ARGS=--help
benchmark: .venv/dev-ready
	$(BIN)/python -m benchmarks.$(NAME) $(ARGS)

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed. Name one with: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

BUILD_INPUTS := pyproject.toml setup.py constraints.txt \
	$(wildcard service/native/*.p* service/games/*/kernel/*.py)

.venv/run-ready: $(BUILD_INPUTS) | $(BIN)/python
	$(INSTALL) .
	@touch $@

.venv/dev-ready: $(BUILD_INPUTS) | $(BIN)/python
	$(INSTALL) '.[dev]'
	@touch $@ .venv/run-ready

# The versions are pinned in package.json.
.ci/js/node_modules/ready: .ci/js/package.json
	npm install --prefix .ci/js --no-package-lock --no-audit --no-fund --loglevel=error
	@touch $@
