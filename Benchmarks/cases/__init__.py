"""One benchmark a file, which `run.py` finds by itself.

Each has `compare(bench: Bench) -> Comparison`, or `observe(bench: Bench) -> str` for what happens once and has no peer.
"""
