"""Turns whatever went wrong into the API's one error shape."""

import errno
import logging
from typing import Any, TypedDict

from django.core import exceptions as django_errors
from django.db import InterfaceError, OperationalError
from django.http import Http404, JsonResponse
from django.http.multipartparser import MultiPartParserError
from rest_framework import exceptions as drf_errors

from tilelight import errors
from tilelight.web.proxies import explain_wrong_address

logger = logging.getLogger(__name__)


class ErrorDetail(TypedDict):
    code: str
    message: str
    fields: dict[str, list[str]]


class ErrorJson(TypedDict):
    error: ErrorDetail


_EQUIVALENTS: list[tuple[tuple[type[Exception], ...], type[errors.Refusal]]] = [
    ((Http404, drf_errors.NotFound), errors.NotFound),
    ((drf_errors.NotAuthenticated, drf_errors.AuthenticationFailed), errors.Unauthenticated),
    ((django_errors.PermissionDenied,), errors.Forbidden),
    ((drf_errors.MethodNotAllowed,), errors.MethodNotAllowed),
    ((django_errors.RequestDataTooBig,), errors.TooLarge),
    ((django_errors.SuspiciousOperation, MultiPartParserError), errors.Malformed),
]


def as_refusal(error: BaseException) -> errors.Refusal | None:
    """The refusal that `error` amounts to, or None for a fault of ours."""
    if isinstance(error, errors.Refusal):
        return error
    for kinds, refusal in _EQUIVALENTS:
        if isinstance(error, kinds):
            return refusal()
    if isinstance(error, drf_errors.PermissionDenied):
        return errors.Forbidden(message=str(error.detail))
    if isinstance(error, drf_errors.APIException):
        return errors.Malformed(message=str(error.detail))
    if _is_disk_full(error):
        logger.error("The disk is full", exc_info=error)
        return errors.StorageFull()
    if isinstance(error, OperationalError | InterfaceError):
        logger.error("The database did not answer", exc_info=error)
        return errors.Unavailable()
    return None


def _is_disk_full(error: BaseException) -> bool:
    if isinstance(error, OSError):
        return error.errno in {errno.ENOSPC, errno.EDQUOT}
    cause = error.__cause__
    return (
        getattr(cause, "sqlite_errorname", None) == "SQLITE_FULL"
        or getattr(cause, "sqlstate", None) == "53100"
    )


def error_json(refusal: errors.Refusal) -> ErrorJson:
    return {"error": {"code": refusal.code, "message": refusal.message, "fields": refusal.fields}}


def error_headers(refusal: errors.Refusal) -> dict[str, str]:
    if isinstance(refusal, errors.RateLimited):
        return {"Retry-After": str(refusal.retry_after_s)}
    if isinstance(refusal, errors.Unauthenticated):
        return {"WWW-Authenticate": "Bearer"}
    return {}


def error_response(refusal: errors.Refusal) -> JsonResponse:
    return JsonResponse(error_json(refusal), status=refusal.status, headers=error_headers(refusal))


def handle_exception(error: Exception, context: dict[str, Any]) -> JsonResponse | None:
    refusal = as_refusal(error)
    is_csrf = isinstance(error, drf_errors.PermissionDenied) and "CSRF" in str(error.detail)
    if is_csrf and (cause := explain_wrong_address(context["request"])):
        refusal = errors.Forbidden(message=cause)
    return error_response(refusal) if refusal else None
