"""One benchmark a file, which `run.py` finds by itself.

Each has `compare(bench: Bench)`, which gives a `Comparison` or a list of them, `observe(bench: Bench) -> str` for what
happens once and has no peer, or both.
"""
