"""The routes under /api/runtime/puzzle."""
