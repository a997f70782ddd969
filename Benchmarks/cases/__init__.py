"""One benchmark a file. Each has `compare(bench: Bench) -> Comparison`, and `run.py` finds it by itself."""
