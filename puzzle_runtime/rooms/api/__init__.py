"""The routes of rooms and races."""
