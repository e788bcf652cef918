"""The conventions that every API route shares."""
