"""Classic, the interlocking jigsaw: tables, their move logs and speed runs."""
