"""Ten landscapes in the manner of travel posters."""
