"""One large picture, with detail everywhere, for puzzles of thousands of pieces."""
