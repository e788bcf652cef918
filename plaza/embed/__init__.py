"""A work's puzzle inside another site's page."""
