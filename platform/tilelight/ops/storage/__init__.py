"""Where uploaded and cut pictures are kept: the data folder, or S3."""
