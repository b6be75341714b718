PYTHON ?= python3
BIN := .venv/bin
WORKSPACE ?= .
CHOICE := $(if $(MODEL),--model '$(MODEL)')

.PHONY: run test test-live lint bench compare switches screenshot learned lock

run: .venv/.run ## Set everything up and chat. YES=1 MODEL=name asks nothing; WORKSPACE=dir works there.
	@$(if $(filter 1,$(YES)),$(BIN)/agent models pull --yes $(CHOICE))
	@$(BIN)/agent chat --workspace '$(WORKSPACE)' $(CHOICE) $(ARGS)

test: .venv/.dev ## Needs no model.
	@$(BIN)/python -m compileall -q agent_cli # or each of hundreds of launches may compile it
	$(BIN)/pytest -q -n $$(($$(getconf _NPROCESSORS_ONLN) + 1)) --dist worksteal

test-live: .venv/.dev ## Starts a real Ollama with SmolLM2-135M. The first run downloads both.
	$(BIN)/pytest -q -m live tests/live

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/lint-imports

bench: .venv/.dev ## Speed beside the peers, then at large sizes. Needs Linux.
	$(BIN)/python -m tests.bench.peers
	$(BIN)/python -m tests.bench.sizes
	$(BIN)/python -m tests.bench.tables
	$(BIN)/python -m tests.bench.index

compare: .venv/.dev ## The set-aside tasks beside a plain loop and aider: make compare MODEL=smollm3:3b
	$(BIN)/python -m tests.bench.compare_agents $(CHOICE)

switches: .venv/.dev ## Switch off each job and check, and expect a test to fail.
	$(BIN)/python -m tests.bench.switches

screenshot: .venv/.dev ## The README's picture, from a real conversation.
	$(BIN)/python -m tests.bench.screenshot $(CHOICE)

learned: .venv/.dev ## Fit the classifier of requests to tests/training. Needs the encoder.
	$(BIN)/pip install --quiet scikit-learn
	$(BIN)/python -m tests.training.fit

lock: ## Pin the newest versions. Needs uv.
	uv pip compile --quiet --upgrade --universal --python-version 3.11 --extra dev --no-header --no-annotate -o requirements.lock pyproject.toml

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "agent needs Python 3.11 or later: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml requirements.lock | $(BIN)/pip
	$(BIN)/pip install --quiet -c requirements.lock -e .
	@touch $@

.venv/.dev: pyproject.toml requirements.lock | $(BIN)/pip
	$(BIN)/pip install --quiet -c requirements.lock -e '.[dev]'
	@touch $@ .venv/.run
