"""The rules of classic, with no Django. static/js/classic/rules/ must agree with `layout`."""
