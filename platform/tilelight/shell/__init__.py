"""What every page and small game shares."""
