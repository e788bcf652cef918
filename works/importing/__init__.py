"""Making works from folders of pictures."""
