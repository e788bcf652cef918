"""Requests a second, beside a stock Django and DRF project."""
