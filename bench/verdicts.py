"""A figure beside its target."""


def at_least(target: float, value: float) -> str:
    return f"at least {target:g}: {'met' if value >= target else 'MISSED'}"


def at_most(target: float, value: float) -> str:
    return f"at most {target:g}: {'met' if value <= target else 'MISSED'}"
