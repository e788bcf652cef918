from importlib import import_module

from tilelight.site import hooks


@hooks.load_demo.add
def load_demo() -> None:
    # Imported here, so that a process that paints nothing does not load the painters.
    import_module("demo_works.loading").load_demo()
