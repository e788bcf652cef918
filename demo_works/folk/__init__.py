"""Animals among folk-art flowers."""
