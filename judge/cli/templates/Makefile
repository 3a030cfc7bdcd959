# Options go in ARGS, as in: make judge ARGS="solutions/14940.py --watch"
JUDGE ?= $(if $(shell command -v judge),judge,@PYTHON@ -m judge)

.PHONY: judge compare stress

judge:
	@$(JUDGE) run $(ARGS)

compare stress:
	@$(JUDGE) $@ $(ARGS)
