"""The pages on which creators make works."""
