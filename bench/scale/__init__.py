"""How the slow requests of a large site compare with those of a small one."""
