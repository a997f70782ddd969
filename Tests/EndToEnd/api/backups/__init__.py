"""Backup, restore, the move to PostgreSQL, and data of another version."""
