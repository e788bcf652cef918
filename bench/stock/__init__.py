"""The baseline: Django and DRF as `startproject` and DRF's tutorial leave them, under uvicorn."""
