"""A program written against a release keeps working."""

import json
import pkgutil
from inspect import signature

import pytest
from django.apps import apps
from django.core.management import get_commands, load_command_class
from django.utils.module_loading import autodiscover_modules

from tests.production.releases import ALL
from tilelight.celery import app

REFUSALS = (
    "Refusal Malformed Unauthenticated InsufficientPoints Forbidden NotFound MethodNotAllowed"
    " WrongState TooLarge Refused RateLimited Unavailable StorageFull"
)
# Each name, with the arguments that a caller may pass by keyword.
IMPORTS = {
    "tilelight.settings.MODES": "",
    "tilelight.cli.main": "",
    "tilelight.celery.app": "",
    "tilelight.timesource.now_ms": "",
    "tilelight.ids.new_id": "",
    **{f"tilelight.errors.{name}": "" for name in REFUSALS.split()},
    "tilelight.accounts.sessions.SignInBackend": "",
    "tilelight.accounts.sessions.SessionStore": "",
    "tilelight.shell.slots.add_to_slot": "slot template_name",
    "tilelight.wallet.managers.allow": "",
    "tilelight.wallet.reasons.register": "detailed how_to_earn",
    "tilelight.wallet.operations.deduct": "player_id amount asset_kind key now_ms",
    "tilelight.wallet.operations.settle": "",
    "tilelight.wallet.operations.refund": "now_ms",
    "tilelight.wallet.services.grant": "player_id amount asset_kind reason key now_ms daily_cap",
    "tilelight.wallet.services.lock_wallets": "player_ids",
    "modes.balloon_chain.apps": "",
    "modes.hex_walls.generate": "",
    "modes.number_stroke.generate": "",
}
TASKS = {
    "tilelight.tasks": "heartbeat delete_stale_guests delete_expired_sessions",
    "works.tasks": (
        "cut_picture requeue_stuck_pictures delete_unused_pictures delete_orphaned_files"
    ),
    "works.search.tasks": "spread_ranks",
    "puzzle_runtime.tasks": "sweep end_removed_attempts drop_past_weeks",
}
COMMANDS = {
    "serve": "--host --port --workers --demo",
    "worker": "--concurrency",
    "backup": "file",
    "restore": "file",
    "import_pictures": "FOLDER --owner --publish",
    "load_demo": "",
    "reindex": "",
    "audit_wallets": "",
}
APP_LABELS = "tilelight accounts wallet shell works puzzle_runtime challenges plaza"

# The last is a hash of an enum's values, so it changes when a value is added.
PROSE = {"description", "summary", "title", "x-spec-enum-id"}


@pytest.mark.parametrize("name", IMPORTS)
def test_a_documented_name_can_be_imported(name):
    found = pkgutil.resolve_name(name)
    for argument in IMPORTS[name].split():
        assert argument in signature(found).parameters


def test_the_asgi_application_can_be_imported(deploy):
    code = "from tilelight.asgi import application; print(callable(application))"
    assert "True" in deploy().run("shell", "--command", code).stdout


def test_queued_jobs_find_their_tasks():
    autodiscover_modules("tasks")
    released = {f"{module}.{name}" for module, names in TASKS.items() for name in names.split()}
    assert released <= set(app.tasks)


@pytest.mark.parametrize("name", COMMANDS)
def test_a_command_keeps_its_flags(name):
    usage = load_command_class(get_commands()[name], name).create_parser("", name).format_usage()
    assert [flag for flag in COMMANDS[name].split() if flag not in usage] == []


def test_apps_keep_their_labels():
    assert set(APP_LABELS.split()) <= {config.label for config in apps.get_app_configs()}


def with_references_resolved(node, schema):
    if isinstance(node, list):
        return [with_references_resolved(item, schema) for item in node]
    if not isinstance(node, dict):
        return node
    if "$ref" in node:
        node = schema["components"]["schemas"][node["$ref"].rpartition("/")[2]]
    return {key: with_references_resolved(value, schema) for key, value in node.items()}


def breaks(old, new, where=()):
    """What the new schema lacks, and what it newly demands of a request."""
    in_request = bool({"requestBody", "parameters"} & set(where))
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old if where[-1:] == ("properties",) else old.keys() - PROSE:
            if key == "required" and in_request:
                continue
            yield from breaks(old[key], new.get(key), (*where, key))
        if in_request and demands(new) - demands(old):
            yield f"{' '.join(where)} newly requires {demands(new) - demands(old)}"
        for parameter in new.get("parameters", []) if "responses" in new else []:
            names = [known["name"] for known in old.get("parameters", [])]
            if parameter.get("required") and parameter["name"] not in names:
                yield f"{' '.join(where)} newly requires {parameter['name']}"
    elif isinstance(old, list) and isinstance(new, list):
        for item in old:
            if all(any(breaks(item, candidate, where)) for candidate in new):
                yield f"{' '.join(where)} has lost {item!r}"
    elif old != new:
        yield f"{' '.join(where)} was {old!r} and is {new!r}"


def demands(node):
    required = node.get("required") or []
    return {"itself"} if required is True else set(required)


def paths_of(schema):
    return with_references_resolved(schema["paths"], schema)


@pytest.mark.parametrize("release", ALL, ids=lambda path: path.name)
def test_the_released_schema_is_a_subset_of_todays(client, db, release):
    released = json.loads((release / "openapi.json").read_text())
    today = json.loads(client.get("/api/schema?format=json").content)
    assert list(breaks(paths_of(released), paths_of(today))) == []


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ({"/a": {}}, {"/b": {}}),
        ({"properties": {"title": {"type": "string"}}}, {"properties": {}}),
        ({"type": "string"}, {"type": "integer"}),
        ({"enum": ["a", "b"]}, {"enum": ["a"]}),
        ({"responses": {"required": ["a"]}}, {"responses": {"required": []}}),
        ({"requestBody": {}}, {"requestBody": {"required": ["a"]}}),
        ({"responses": {}}, {"responses": {}, "parameters": [{"name": "a", "required": True}]}),
    ],
)
def test_the_comparison_notices_a_break(old, new):
    assert any(breaks(old, new))
