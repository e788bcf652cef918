"""Classic tables: `server` measures moves and opening, and `page` the browser."""
