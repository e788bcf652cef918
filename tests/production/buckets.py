"""An S3 server on loopback: moto's."""

import sys

import httpx

from support.servers import Server

BUCKET = "pictures"


class S3(Server):
    def __init__(self):
        super().__init__()
        self.url = f"http://127.0.0.1:{self.port}"
        # With an endpoint and keys given, and the metadata service off, boto asks nobody else.
        self.variables = {
            "TILELIGHT_S3_BUCKET": BUCKET,
            "TILELIGHT_S3_PREFIX": "site",
            "TILELIGHT_S3_ENDPOINT": self.url,
            "TILELIGHT_S3_REGION": "us-east-1",
            "TILELIGHT_S3_ACCESS_KEY": "dummy",
            "TILELIGHT_S3_SECRET_KEY": "dummy",
            "AWS_EC2_METADATA_DISABLED": "true",
        }

    def command(self):
        server = [sys.executable, "-m", "moto.server", "-H", "127.0.0.1", "-p", str(self.port)]
        return ["env", "AWS_EC2_METADATA_DISABLED=true", *server]

    def answers(self):
        try:
            return httpx.put(f"{self.url}/{BUCKET}", timeout=60, trust_env=False).is_success
        except httpx.TransportError:
            return False
