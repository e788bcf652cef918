"""The front page, a work's page and a player's page."""
