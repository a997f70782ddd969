"""Gifts by card, through Stripe."""
