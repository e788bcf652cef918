"""Towns by the water."""
