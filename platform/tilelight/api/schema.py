"""Describes routes in OpenAPI from the serializers and reply types that the code itself uses."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from drf_spectacular.openapi import AutoSchema
from drf_spectacular.plumbing import ResolvedComponent, resolve_type_hint
from drf_spectacular.utils import OpenApiParameter, OpenApiResponse, extend_schema
from rest_framework.serializers import Serializer

from tilelight.api.refusals import ErrorJson

Handler = TypeVar("Handler", bound=Callable[..., Any])


def schema_of(hint: Any) -> dict[str, Any]:
    return resolve_type_hint(hint)  # type: ignore[no-any-return, no-untyped-call]


class Schema(AutoSchema):
    """Adds the shared error shape to every operation."""

    def get_operation_id(self) -> str:
        return f"{self.method.lower()}_{type(self.view).__name__.removesuffix('View')}"

    def get_operation(self, *args: Any, **kwargs: Any) -> dict[str, Any] | None:
        operation = super().get_operation(*args, **kwargs)
        if operation is not None:
            error = ResolvedComponent(  # type: ignore[no-untyped-call]
                "Error", ResolvedComponent.SCHEMA, schema_of(ErrorJson), ErrorJson
            )
            self.registry.register_on_missing(error)
            for status, meaning in {
                "4XX": "Refused",
                "503": "Try again",
                "507": "Disk full",
            }.items():
                operation["responses"][status] = {
                    "description": meaning,
                    "content": {"application/json": {"schema": error.ref}},
                }
        return operation


def documented(
    summary: str,
    *,
    body: type[Serializer[Any]] | None = None,
    query: type[Serializer[Any]] | None = None,
    headers: Sequence[OpenApiParameter] = (),
    reply: Any = None,
    status: int = 200,
) -> Callable[[Handler], Handler]:
    """Describe a handler. `reply` is the TypedDict that it returns; none means 204."""
    responses = (
        {204: OpenApiResponse(description="Done")}
        if reply is None
        else {status: OpenApiResponse(schema_of(reply), description=summary)}
    )
    return extend_schema(
        summary=summary,
        description="",
        request=body,
        parameters=[*([query] if query else []), *headers],
        responses=responses,
    )
