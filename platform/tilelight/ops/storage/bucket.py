"""Pictures on S3. The bucket stays private: the site checks access and serves each file itself."""

import logging
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from tempfile import SpooledTemporaryFile
from typing import Any

from boto3.s3.transfer import TransferConfig
from botocore.config import Config
from botocore.exceptions import BotoCoreError, ClientError
from django.core.files import File
from storages.backends.s3 import S3Storage

from tilelight.errors import Unavailable

logger = logging.getLogger(__name__)

_SPOOL_BYTES = 4 * 2**20


class BucketStorage(S3Storage):  # type: ignore[misc]
    """Raises FileNotFoundError as a folder would, and `Unavailable` when S3 does not answer."""

    def __init__(self, **options: Any) -> None:
        # boto's default timeouts would block a request's thread for minutes.
        client = Config(
            connect_timeout=3,
            read_timeout=20,
            retries={"mode": "standard", "total_max_attempts": 2},
            max_pool_connections=50,
            # Not every S3-compatible server knows the newer checksums.
            request_checksum_calculation="when_required",
            response_checksum_validation="when_required",
        )
        transfer = TransferConfig(use_threads=False)
        super().__init__(client_config=client, transfer_config=transfer, **options)

    def _open(self, name: str, mode: str = "rb") -> "File[bytes]":
        # One request, where the stock file makes three and fails only once it is being sent.
        copy = SpooledTemporaryFile(_SPOOL_BYTES)  # noqa: SIM115 (the caller closes it)
        with _translated_errors(name):
            shutil.copyfileobj(self.bucket.Object(self._normalize_name(name)).get()["Body"], copy)
        copy.seek(0)
        return File(copy, name)

    def _save(self, name: str, content: "File[bytes]") -> Any:
        with _translated_errors(name):
            return super()._save(name, content)

    def listdir(self, name: str) -> Any:
        with _translated_errors(name):
            return super().listdir(name)

    def get_modified_time(self, name: str) -> datetime:
        with _translated_errors(name):
            modified: datetime = super().get_modified_time(name)
        return modified


@contextmanager
def _translated_errors(name: str) -> Iterator[None]:
    try:
        yield
    except (BotoCoreError, ClientError) as error:
        if isinstance(error, ClientError) and error.response["Error"]["Code"] in {
            "404",
            "NoSuchKey",
        }:
            raise FileNotFoundError(name) from error
        logger.error("S3 failed on %r: %s", name, error)
        raise Unavailable from error
