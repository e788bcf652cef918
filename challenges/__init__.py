"""The daily beacon, achievements and replays."""
