"""The jigsaw's rules, as pure functions. static/js/tiles/rules/ must agree with them."""
