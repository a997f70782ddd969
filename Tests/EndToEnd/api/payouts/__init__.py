"""Payouts and refunds, from the request to the statement."""
