"""Every write to works, levels and pictures.

Locks are taken in one order: the author (for the quota), then the work. Files are read, cut and
written outside any transaction, because SQLite has a single writer.
"""
