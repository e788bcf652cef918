#!/usr/bin/env python
"""The `tilelight` command, for a checkout that is not installed."""

import sys
from pathlib import Path

if __name__ == "__main__":
    sys.path.insert(0, str(Path(__file__).resolve().parent / "platform"))
    from tilelight.cli import main

    main()
