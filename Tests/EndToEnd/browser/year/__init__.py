"""A year of a fictional club, and the treasurer who keeps its books."""
