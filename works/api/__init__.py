"""The routes under /api/works."""
