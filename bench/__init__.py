"""Benchmarks. `scripts/bench --help` lists them."""
