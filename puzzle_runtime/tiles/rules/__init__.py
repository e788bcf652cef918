"""The rules of tiles, as pure functions. static/js/tiles/rules/ must agree with them."""
