"""The S3 storage's settings. This module can be imported without the s3 extra."""

from importlib.util import find_spec
from typing import Any

from django.core.exceptions import ImproperlyConfigured

from tilelight.ops.environment import address, text


def s3_storage() -> dict[str, Any]:
    if not (find_spec("storages") and find_spec("boto3")):
        raise ImproperlyConfigured("TILELIGHT_S3_BUCKET needs the s3 extra: tilelight[s3].")
    options = {
        "bucket_name": text("TILELIGHT_S3_BUCKET"),
        "location": text("TILELIGHT_S3_PREFIX").strip("/"),
        "endpoint_url": address("TILELIGHT_S3_ENDPOINT", "https", "http"),
        "region_name": text("TILELIGHT_S3_REGION"),
        "access_key": text("TILELIGHT_S3_ACCESS_KEY"),
        "secret_key": text("TILELIGHT_S3_SECRET_KEY"),
    }
    return {
        "BACKEND": "tilelight.ops.storage.bucket.BucketStorage",
        "OPTIONS": {name: value for name, value in options.items() if value},
    }
