# Each target installs what it lacks: Debian packages through apt, other tools into .tools/.

BUILD_PACKAGES := pkg-config g++ tzdata ca-certificates libmicrohttpd-dev libcurl4-openssl-dev libsqlite3-dev \
	libpq-dev libsodium-dev libxml2-dev libqrencode-dev libssl-dev libcbor-dev
RUN_PACKAGES := libvips-tools util-linux
TEST_PACKAGES := postgresql chromium zbar-tools libimage-exiftool-perl fonts-liberation
BENCH_PACKAGES := postgresql wrk

SWIFT_FLAGS := --explicit-target-dependency-import-check error
SWIFT_SOURCES := $(wildcard Package.swift Plugins Sources Tests)
# Package.swift then treats warnings as errors. Every debug build says so, or each would undo the one before.
STRICT := COLLETTA_STRICT=1
RELEASE := .build/release/colletta

TEST_TOOLS := .tools/test
BENCH_TOOLS := .tools/bench
LINT_TOOLS := .tools/lint
WEB_TOOLS := .tools/web
WEB_ENVIRONMENT := CONDA_PREFIX="$(CURDIR)/$(WEB_TOOLS)" PATH="$(CURDIR)/$(WEB_TOOLS)/bin:$$PATH"

.DEFAULT_GOAL := help
.PHONY: help run demo build debug test lint lint-swift lint-python lint-shell lint-web lint-translations format bench
# apt and SwiftPM each run one at a time.
.NOTPARALLEL:

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "  make %-7s %s\n", $$1, $$2 }' Makefile

run: build ## Serve from ./colletta-data; takes ARGS="--port 9000"
	$(RELEASE) serve $(ARGS)

demo: build ## Serve a sandbox with fictional content from ./colletta-demo
	$(RELEASE) serve --demo --data colletta-demo $(ARGS)

build: ## Build .build/release/colletta
	@scripts/install-packages $(BUILD_PACKAGES) $(RUN_PACKAGES)
	swift build $(SWIFT_FLAGS) --configuration release --static-swift-stdlib

debug:
	@scripts/install-packages $(BUILD_PACKAGES) $(RUN_PACKAGES)
	$(STRICT) swift build $(SWIFT_FLAGS)

test: debug $(TEST_TOOLS)/ready ## Run the Swift and end-to-end tests, on SQLite and PostgreSQL
	@scripts/install-packages $(TEST_PACKAGES)
	$(STRICT) scripts/with-postgres swift test $(SWIFT_FLAGS)
	scripts/with-postgres $(TEST_TOOLS)/bin/pytest Tests/EndToEnd

lint: lint-swift lint-python lint-shell lint-web lint-translations debug ## Check format, types and warnings in every language

lint-swift:
	swift format lint --strict --recursive --parallel $(SWIFT_SOURCES)

lint-python: $(LINT_TOOLS)/ready
	$(LINT_TOOLS)/bin/ruff check
	$(LINT_TOOLS)/bin/ruff format --check
	$(LINT_TOOLS)/bin/mypy --strict Benchmarks scripts

lint-shell:
	@scripts/install-packages shellcheck
	shellcheck .ci/run $$(grep -l '^#!.*sh$$' scripts/*)

lint-web: $(WEB_TOOLS)/ready
	$(WEB_ENVIRONMENT) biome ci --error-on-warnings
	$(WEB_ENVIRONMENT) tsc --project tsconfig.json
	$(WEB_ENVIRONMENT) tsc --project tsconfig.worker.json

lint-translations: $(LINT_TOOLS)/ready
	$(LINT_TOOLS)/bin/python scripts/check-translations.py

format: $(LINT_TOOLS)/ready $(WEB_TOOLS)/ready ## Format Swift, Python, CSS and JavaScript in place
	swift format --in-place --recursive --parallel $(SWIFT_SOURCES)
	$(LINT_TOOLS)/bin/ruff check --select I --fix
	$(LINT_TOOLS)/bin/ruff format
	$(WEB_ENVIRONMENT) biome check --write --linter-enabled=false

bench: build $(BENCH_TOOLS)/ready ## Measure beside PocketBase and pgbench; takes ARGS="--campaigns 1000"
	@scripts/install-packages $(BENCH_PACKAGES)
	scripts/with-postgres $(BENCH_TOOLS)/bin/python Benchmarks/run.py $(ARGS)

$(TEST_TOOLS)/ready: Tests/EndToEnd/requirements.txt
$(BENCH_TOOLS)/ready: Benchmarks/requirements.txt
$(LINT_TOOLS)/ready: scripts/lint-requirements.txt
$(TEST_TOOLS)/ready $(BENCH_TOOLS)/ready $(LINT_TOOLS)/ready:
	@scripts/install-packages python3-venv ca-certificates
	python3 -m venv --clear $(@D)
	$(@D)/bin/pip install --quiet --requirement $<
	@touch $@

$(WEB_TOOLS)/ready: scripts/lint-conda-packages.txt
	@command -v micromamba >/dev/null || { \
		echo "Biome and TypeScript come from conda-forge: install micromamba, put it on PATH and try again." >&2; \
		exit 1; }
	rm -rf $(@D)
	micromamba create --yes --quiet --prefix "$(CURDIR)/$(@D)" --channel conda-forge --file $<
	@touch $@
