"""Organisations, and the cards that members pay with."""
