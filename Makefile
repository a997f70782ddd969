# Each target installs what it lacks: Debian packages through apt, other tools into .tools/.

BUILD_PACKAGES := pkg-config g++ tzdata ca-certificates libmicrohttpd-dev libcurl4-openssl-dev libsqlite3-dev \
	libpq-dev libsodium-dev libxml2-dev libqrencode-dev libssl-dev libcbor-dev libzip-dev libpng-dev \
	libuchardet-dev libfreexl-dev libcmark-dev liblzma-dev libhpdf-dev
# What the Swift toolchain needs besides those.
BUILD_PACKAGES += git libncurses6 libuuid1
RUN_PACKAGES := libvips-tools util-linux fonts-dejavu-core
TEST_PACKAGES := eatmydata postgresql chromium chromium-headless-shell zbar-tools libimage-exiftool-perl fonts-liberation \
	hledger nodejs
JAVA_PACKAGES := default-jdk-headless libokhttp-java libgoogle-gson-java
BENCH_PACKAGES := postgresql wrk time
PACKAGING_PACKAGES := binutils dpkg-dev

SWIFT_FLAGS := --explicit-target-dependency-import-check error
SWIFT_SOURCES := $(wildcard Package.swift Apps Plugins Sources Tests sdk/cordova/Package.swift sdk/cordova/src/ios)
# Package.swift then treats warnings as errors. Every debug build says so, or each would undo the one before.
STRICT := COLLETTA_STRICT=1
# Further flags for a debug build.
DEBUG_FLAGS ?=
# Tests spend no time on syncs. The torture, whose subject they are, puts its own library in the place of this one.
FOR_TESTS := eatmydata scripts/with-postgres --quick
# A file's tests share servers, so each file goes to one worker. The tests wait enough to fill two cores with four.
WORKERS := 4
IN_PARALLEL := --numprocesses $(WORKERS) --dist loadfile --no-loadscope-reorder
RELEASE := .build/release/colletta
DEBUG := .build/debug/colletta
FUZZ := .build/fuzz/release/fuzz

TEST_TOOLS := .tools/test
BENCH_TOOLS := .tools/bench
LINT_TOOLS := .tools/lint
SCHEMA_TOOLS := .tools/schema
WEB_TOOLS := .tools/web
BITCOIN_NODE := .tools/bitcoin
SEAWEEDFS := .tools/seaweedfs
NGINX := .tools/nginx
RSPAMD := .tools/rspamd
CADDY := .tools/caddy
WEB_ENVIRONMENT := CONDA_PREFIX="$(CURDIR)/$(WEB_TOOLS)" PATH="$(CURDIR)/$(WEB_TOOLS)/bin:$$PATH"

.DEFAULT_GOAL := help
.PHONY: help run demo build-tools build package debug android generate baselines format bench
.PHONY: test test-tools service-tools test-services test-package test-clone
.PHONY: torture test-schema fuzz
.PHONY: lint lint-sources lint-views lint-swift lint-python lint-shell lint-web lint-java lint-translations lint-links
# apt and SwiftPM each run one at a time.
.NOTPARALLEL:

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-13s %s\n", $$1, $$2 }' Makefile

run: build ## Serve from ./colletta-data; takes ARGS="--port 9000"
	$(RELEASE) serve $(ARGS)

demo: build ## Serve a sandbox with fictional content from ./colletta-demo
	$(RELEASE) serve --demo --data colletta-demo $(ARGS)

build-tools:
	@scripts/install-packages $(BUILD_PACKAGES) $(RUN_PACKAGES)

build: build-tools ## Build .build/release/colletta
	swift build $(SWIFT_FLAGS) --configuration release --static-swift-stdlib --product colletta

package: build ## Make a .deb and a tarball in ./dist
	@scripts/install-packages $(PACKAGING_PACKAGES)
	rm -rf dist
	scripts/package $(RELEASE) dist

debug: build-tools
	$(STRICT) swift build $(SWIFT_FLAGS) $(DEBUG_FLAGS)

android: ## Build sdk/android/target/colletta-android.jar against android.jar, and dex it
	scripts/compile-android sdk/android/target

generate: debug ## Write docs/schema.sql, and the SDKs' services and models, anew from the server
	@scripts/install-packages python3
	python3 scripts/generate_schema.py $(DEBUG)
	python3 scripts/generate_android.py $(DEBUG)
	python3 scripts/generate_swift.py $(DEBUG)
	python3 scripts/generate_javascript.py $(DEBUG)
	python3 scripts/generate_cordova.py $(DEBUG)

baselines: debug test-tools ## Record this version's demo data and interfaces, which later versions must honour
	cd Tests/EndToEnd && ../../$(TEST_TOOLS)/bin/python -m baselines.record

test-tools: $(TEST_TOOLS)/ready
	@scripts/install-packages $(TEST_PACKAGES) $(JAVA_PACKAGES)
	@scripts/install-android-tools

test: debug test-tools ## Run the Swift and end-to-end tests, on SQLite and PostgreSQL
	$(STRICT) $(FOR_TESTS) swift test $(SWIFT_FLAGS) $(DEBUG_FLAGS)
	$(FOR_TESTS) $(TEST_TOOLS)/bin/pytest $(IN_PARALLEL) Tests/EndToEnd --ignore Tests/EndToEnd/services \
		--ignore Tests/EndToEnd/package

service-tools: $(TEST_TOOLS)/ready $(BITCOIN_NODE)/ready $(SEAWEEDFS)/ready $(NGINX)/ready $(CADDY)/ready $(RSPAMD)/ready
	@scripts/install-packages eatmydata postgresql curl

test-services: debug service-tools ## Run the tests that need a real Bitcoin node, S3 store, proxy or spam filter
	$(FOR_TESTS) $(TEST_TOOLS)/bin/pytest $(IN_PARALLEL) Tests/EndToEnd/services \
		Tests/EndToEnd/package/test_proxy.py

test-package: build test-tools ## Boot a clean Debian 12 and 13, install the .deb and go live on loopback; needs root
	@scripts/install-packages $(PACKAGING_PACKAGES) debootstrap systemd-container libnss3-tools
	COLLETTA_BINARY=$(RELEASE) $(TEST_TOOLS)/bin/pytest Tests/EndToEnd/package/test_installed.py

test-clone: $(TEST_TOOLS)/ready $(NGINX)/ready ## Clone the last commit into a clean Debian and "make run" it there; needs root
	@scripts/install-packages debootstrap git
	$(TEST_TOOLS)/bin/pytest Tests/EndToEnd/package/test_fresh_clone.py

torture: build $(TEST_TOOLS)/ready ## Run every kind of operation through 100 power cuts and a full disk; takes ARGS="--seed 2"
	@scripts/install-packages postgresql mount gcc libc6-dev
	COLLETTA_BINARY=$(RELEASE) scripts/with-postgres --quick $(TEST_TOOLS)/bin/pytest Tests/EndToEnd/torture \
		--numprocesses 3 --dist loadgroup --kills 100 $(ARGS)

test-schema: debug $(TEST_TOOLS)/ready $(SCHEMA_TOOLS)/ready ## Send requests generated from the OpenAPI document; takes ARGS="--seconds 600"
	@scripts/install-packages postgresql
	scripts/with-postgres $(TEST_TOOLS)/bin/pytest Tests/EndToEnd/torture/schema/check_schema.py $(ARGS)

lint: lint-sources lint-views ## Check format, types and warnings in every language, and the links of the docs

lint-sources: lint-swift lint-python lint-shell lint-web lint-java lint-translations lint-links

lint-swift:
	swift format lint --strict --recursive --parallel $(SWIFT_SOURCES)

lint-python: $(LINT_TOOLS)/ready
	$(LINT_TOOLS)/bin/ruff check
	$(LINT_TOOLS)/bin/ruff format --check
	$(LINT_TOOLS)/bin/mypy --strict Benchmarks scripts

lint-shell:
	@scripts/install-packages shellcheck
	shellcheck --external-sources .ci/run $$(grep -rl '^#!.*sh$$' scripts packaging)

lint-web: $(WEB_TOOLS)/ready
	$(WEB_ENVIRONMENT) biome ci --error-on-warnings
	$(WEB_ENVIRONMENT) tsc --project tsconfig.json
	$(WEB_ENVIRONMENT) tsc --project tsconfig.worker.json
	$(WEB_ENVIRONMENT) tsc --project sdk/javascript/tsconfig.json

lint-java:
	@scripts/install-packages default-jre-headless checkstyle
	checkstyle -c sdk/android/checkstyle.xml sdk/android/src $(wildcard sdk/cordova/src/android)

lint-views: debug
	scripts/check-ios-views

lint-translations: $(LINT_TOOLS)/ready
	$(LINT_TOOLS)/bin/python scripts/check-translations.py

lint-links: $(LINT_TOOLS)/ready
	$(LINT_TOOLS)/bin/python scripts/check-links.py

format: $(LINT_TOOLS)/ready $(WEB_TOOLS)/ready ## Format Swift, Python, CSS and JavaScript in place
	swift format --in-place --recursive --parallel $(SWIFT_SOURCES)
	$(LINT_TOOLS)/bin/ruff check --select I --fix
	$(LINT_TOOLS)/bin/ruff format
	$(WEB_ENVIRONMENT) biome check --write --linter-enabled=false

bench: build $(BENCH_TOOLS)/ready ## Measure beside PocketBase and pgbench; takes ARGS="--campaigns 1000"
	@scripts/install-packages $(BENCH_PACKAGES)
	scripts/with-postgres $(BENCH_TOOLS)/bin/python Benchmarks/run.py $(ARGS)

fuzz: ## Run libFuzzer on each group of parsers for ten minutes; takes ARGS="camt 60"
	@scripts/install-packages $(BUILD_PACKAGES) perl-base
	COLLETTA_FUZZ=1 swift build $(SWIFT_FLAGS) --configuration release --product fuzz --scratch-path .build/fuzz \
		-Xswiftc -sanitize=fuzzer,address -Xswiftc -enable-testing
	scripts/fuzz $(FUZZ) $(ARGS)

$(TEST_TOOLS)/ready: Tests/EndToEnd/requirements.txt
$(BENCH_TOOLS)/ready: Benchmarks/requirements.txt
$(LINT_TOOLS)/ready: scripts/lint-requirements.txt
$(SCHEMA_TOOLS)/ready: Tests/EndToEnd/torture/schema/requirements.txt
$(TEST_TOOLS)/ready $(BENCH_TOOLS)/ready $(LINT_TOOLS)/ready $(SCHEMA_TOOLS)/ready:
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

$(BITCOIN_NODE)/ready: scripts/install-bitcoin-node
	$<
	@touch $@

$(SEAWEEDFS)/ready: scripts/install-seaweedfs
	$<
	@touch $@

$(RSPAMD)/ready: scripts/install-rspamd
	$<
	@touch $@

# Unpacked, since installing them would start a web server on port 80.
$(NGINX)/ready $(CADDY)/ready:
	@scripts/install-packages openssl libpcre2-8-0 libzstd1
	rm -rf $(@D)
	mkdir -p $(@D)
	cd $(@D) && { apt-get --quiet=2 download $(notdir $(@D)) || \
		{ apt-get --quiet=2 update; apt-get --quiet=2 download $(notdir $(@D)); }; }
	dpkg-deb --extract $(@D)/*.deb $(@D)
	@touch $@
