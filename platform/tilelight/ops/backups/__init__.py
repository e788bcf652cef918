"""A whole site in one zip file that depends on no database and no storage."""
