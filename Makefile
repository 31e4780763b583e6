PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip --quiet --disable-pip-version-check
TESTING := -q -n auto --maxprocesses 4 --dist loadfile
SANITIZED := build/sanitized
SANITIZED_TESTS := tests/lua tests/api tests/hardware tests/test_fuzz.py tests/test_fuzz_readers.py \
	tests/cartridge/test_fuzz.py tests/machine/state/test_fuzz.py tests/machine/state/test_verifier.py
SOURCES := $(shell find console cart -not -path '*__pycache__*' -not -name '*.p8l')

# The requirements that pyproject.toml has under the given keys, one a line.
needs = $(BIN)/python -c "import tomllib; p = tomllib.load(open('pyproject.toml', 'rb')); \
	print(*$(1), sep='\n')" > $@.txt && $(PIP) install -r $@.txt

.PHONY: play test sanitize lint benchmark clean

play: .venv/built
	@$(BIN)/gate8 run $(ARGS)

# pytest finds the installed, compiled package; python -m pytest finds the source.
test: .venv/built .venv/extra-test .venv/extra-web
	$(BIN)/pytest $(TESTING) $(ARGS)
	$(BIN)/python -m pytest $(TESTING) -m "not slow" $(ARGS)

lint: .venv/ready .venv/extra-lint .venv/extra-web node_modules
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy --strict
	node_modules/.bin/tsc --checkJs
	node_modules/.bin/biome ci --error-on-warnings

benchmark: .venv/built .venv/extra-benchmark .venv/extra-web
	@$(BIN)/python benchmarks/run.py $(ARGS)

clean:
	rm -rf .venv node_modules build *.egg-info

# A second build under AddressSanitizer, for gcc on Linux. Python's own allocator would hide a use
# after free, and pytest's capture of descriptors would swallow the report.
sanitize: .venv/built .venv/extra-test
	rm -rf $(SANITIZED)
	CFLAGS="-fsanitize=address -fno-omit-frame-pointer -fwrapv -DNDEBUG" LDFLAGS=-fsanitize=address \
		$(BIN)/python -W ignore setup.py -q build_py -d $(SANITIZED) build_ext -b $(SANITIZED) -t $(SANITIZED)/temp
	LD_PRELOAD="$$(gcc -print-file-name=libasan.so)" ASAN_OPTIONS=detect_leaks=0 PYTHONMALLOC=malloc \
		PYTHONPATH=$(abspath $(SANITIZED)) $(BIN)/pytest -q --capture=sys $(SANITIZED_TESTS) $(ARGS)

.venv/ready: pyproject.toml setup.py
	@echo "Setting up .venv with the libraries that GATE-8 needs..." >&2
	@$(PYTHON) -c "import sys; sys.version_info < (3, 11) and sys.exit('GATE-8 needs Python 3.11 or later: try make PYTHON=python3.11')"
	@test -x $(BIN)/python || $(PYTHON) -m venv .venv
	@$(call needs,p['build-system']['requires'] + p['project']['dependencies'])
	@$(call needs,p['project']['optional-dependencies']['minify']) || echo "Going on without gate8 convert --minify." >&2
	@{ command -v cc || command -v gcc || command -v clang; } > /dev/null || $(PIP) install ziglang
	@rm -rf build
	@touch $@

node_modules: package.json package-lock.json
	npm ci --silent --no-audit --no-fund
	@touch $@

.venv/extra-%: .venv/ready
	@$(call needs,p['project']['optional-dependencies']['$*'])
	@touch $@

# Never in place, where a stale extension would shadow edited source. Copies of deleted files go.
.venv/built: .venv/ready $(SOURCES)
	@echo "Compiling the emulator's core with mypyc, which takes about two minutes..." >&2
	@test ! -d build || find build -path 'build/lib*' -type f -not -name '*.so' -delete
	@$(PIP) install --no-deps --no-build-isolation --force-reinstall .
	@touch $@
