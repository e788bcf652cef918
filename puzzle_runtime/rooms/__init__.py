"""Rooms: shared tables and races, which people join with a code and a nickname."""
