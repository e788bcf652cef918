"""Every list and text, in the API and in forms, is refused by its size before it is read."""

import json

import pytest
from django import forms
from django.urls import URLResolver, get_resolver
from drf_spectacular.generators import SchemaGenerator
from rest_framework import serializers

from tests.support.players import error_of
from tilelight.api.schema import Schema
from tilelight.api.sizes import MAX_TEXT_LENGTH
from tilelight.api.views import MAX_CAUSES, parse
from tilelight.errors import Malformed
from tilelight.shell.registry import all_modes

LONG_TEXT = "x" * 60_000


@pytest.fixture
def inputs(monkeypatch):
    """The serializer of every body and query string in the schema."""
    found, get_operation = set(), Schema.get_operation

    def note(self, *args, **kwargs):
        for given in [self.get_request_serializer(), *self.get_override_parameters()]:
            kind = given if isinstance(given, type) else type(given)
            if issubclass(kind, serializers.Serializer):
                found.add(kind)
        return get_operation(self, *args, **kwargs)

    monkeypatch.setattr(Schema, "get_operation", note)
    SchemaGenerator().get_schema(public=True)
    assert len(found) > 20
    return found


def oversized_values(field):
    if isinstance(field, serializers.JSONField):
        return
    if isinstance(field, serializers.Serializer):
        for name, inner in field.fields.items():
            yield from ({name: value} for value in oversized_values(inner))
        return
    yield LONG_TEXT
    if hasattr(field, "child"):
        yield [0] * 400_000
        yield from ([value] for value in oversized_values(field.child))


def refusal_of(serializer, data):
    with pytest.raises(Malformed) as caught:
        parse(serializer, data)
    return caught.value


def test_no_field_in_the_schema_reads_an_oversized_value(inputs, monkeypatch):
    monkeypatch.setattr(serializers.Serializer, "run_validation", lambda *_: pytest.fail("Read"))
    for serializer in inputs:
        for data in oversized_values(serializer()):
            refusal = refusal_of(serializer, data)
            assert list(refusal.fields) == list(data)
            assert "no more than" in refusal.message


@pytest.mark.parametrize("value", [[{}] * 17, [[0]] * 100, [{}] * 30_000, {"x": LONG_TEXT}])
def test_no_error_in_the_schema_is_long(inputs, value):
    for serializer in inputs:
        if fields := serializer().fields:
            causes = refusal_of(serializer, dict.fromkeys(fields, value)).fields
            assert max(map(len, causes.values())) <= MAX_CAUSES
            assert len(json.dumps(causes)) < 4000


def test_thirty_thousand_saves_get_one_short_error(api, make_player):
    body = {"revision": None, "saves": [{}] * 30_000}
    reply = api(make_player(guest=True)).put(f"/api/saves/{all_modes()[0].bucket}", body)
    assert error_of(reply) == (400, "invalid")
    assert len(reply.content) < 300


def page_paths(patterns, prefix="/"):
    """The paths that take no argument."""
    for pattern in patterns:
        path = prefix + str(pattern.pattern)
        if isinstance(pattern, URLResolver):
            yield from page_paths(pattern.url_patterns, path)
        elif not set(path) & set("<^(") and not path.startswith("/api/"):
            yield path


def test_no_page_lets_a_form_read_an_oversized_text(client, make_player, monkeypatch):
    client.force_login(make_player())
    monkeypatch.setattr(forms.BaseForm, "full_clean", lambda form: pytest.fail(repr(type(form))))
    paths = set(page_paths(get_resolver().url_patterns))
    assert {"/accounts/login/", "/admin/login/", "/account/name"} <= paths
    for path in paths:
        for send in (client.get, client.post):
            reply = send(path, {"login": LONG_TEXT})
            assert (path, reply.status_code) == (path, 413)
            assert LONG_TEXT[:100] not in reply.text


@pytest.mark.parametrize("letter", ["x", "é", "𠮷"])
def test_the_longest_sign_in_name_is_just_a_wrong_one(client, db, letter):
    reply = client.post("/accounts/login/", {"login": letter * MAX_TEXT_LENGTH, "password": "x"})
    assert "not correct" in reply.text
