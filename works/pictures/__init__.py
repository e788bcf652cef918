"""From an uploaded file to a board and its tile sheets. Nothing here imports Django."""
