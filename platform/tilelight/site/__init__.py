"""The site as a whole: its name, and the hooks by which apps add themselves to it."""
