"""The server under kills, a full disk, failing providers and crowds. docs/faults.md has the overview."""
