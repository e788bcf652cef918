"""The jigsaw's rules, as pure functions. static/js/jigsaw/rules/ must agree with them."""
