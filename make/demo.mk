# `make demo` rates the made-up federation of fixtures/demo/, in a folder that is new each time.

.PHONY: demo

demo: deps
	@$(MAKE) -j$(JOBS) $(PROGRAM)
	@rm -rf $(BUILD)/demo
	@fixtures/demo/demo.sh $(PROGRAM) $(BUILD)/demo
