"""A variant names what was played on a picture: `tiles:4`, `classic:300:rotation`."""

import re
from typing import NamedTuple, Self

VARIANT_LENGTH = 40
_NAME = re.compile(r"([a-z]{1,12}):([1-9][0-9]{0,5})(?::([a-z]{1,20}))?")


class Variant(NamedTuple):
    puzzle: str
    # What the size counts is up to the puzzle.
    size: int
    option: str = ""

    @classmethod
    def parse(cls, name: str) -> Self:
        """Raises `ValueError` for text that is no variant's name."""
        match = _NAME.fullmatch(name)
        if match is None:
            raise ValueError("Not the name of a variant.")
        return cls(match[1], int(match[2]), match[3] or "")

    def __str__(self) -> str:
        return f"{self.puzzle}:{self.size}" + (f":{self.option}" if self.option else "")
