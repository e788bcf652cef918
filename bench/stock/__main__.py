"""Migrates and serves the baseline, with users whose tokens are "0", "1", and so on."""

import argparse

import uvicorn
from django.apps import apps
from django.core.asgi import get_asgi_application
from django.core.management import call_command
from django.db import connections

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--users", type=int, required=True)
parser.add_argument("--port", type=int, required=True)
options = parser.parse_args()

application = get_asgi_application()
call_command("migrate", verbosity=0)
for number in range(options.users):
    user = apps.get_model("auth.User").objects.create(username=f"user{number}")
    apps.get_model("authtoken.Token").objects.create(user=user, key=str(number))
connections.close_all()
uvicorn.run(application, port=options.port, access_log=False, log_level="warning", lifespan="off")
