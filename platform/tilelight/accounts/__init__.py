"""Players: guests, accounts and their API tokens."""
