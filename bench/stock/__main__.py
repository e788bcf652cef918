"""Migrates and serves the baseline, with users whose tokens are "0", "1", and so on."""

import argparse

import uvicorn
from django.contrib.auth import get_user_model
from django.core.asgi import get_asgi_application
from django.core.management import call_command
from django.db import connections
from django.utils.module_loading import import_string

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--users", type=int, required=True)
parser.add_argument("--port", type=int, required=True)
options = parser.parse_args()

application = get_asgi_application()
call_command("migrate", verbosity=0)
for number in range(options.users):
    user = get_user_model().objects.create(username=f"user{number}")
    import_string("rest_framework.authtoken.models.Token").objects.create(
        user=user, key=str(number)
    )
connections.close_all()
uvicorn.run(application, port=options.port, access_log=False, log_level="warning", lifespan="off")
