"""Walks that put each page in its telling states. Each calls `look` on whatever should be inspected."""
