"""Reports, takedowns and approval."""
