"""Light points: an append-only ledger and asset operations."""
