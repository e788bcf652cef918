"""/metrics, in Prometheus' text format."""

from collections.abc import Iterator
from itertools import accumulate

from django.conf import settings
from django.core.cache import cache
from django.http import Http404, HttpRequest, HttpResponse
from django.utils import translation
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, Metric, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily
from prometheus_client.registry import Collector
from prometheus_client.utils import floatToGoString

from tilelight.accounts.authentication import bearer_secret
from tilelight.ops import health, request_counts
from tilelight.site import hooks

# The figures count whole tables.
KEEP_FIGURES_S = 60


@never_cache
@require_safe
def metrics(request: HttpRequest) -> HttpResponse:
    if not settings.METRICS_TOKEN:
        raise Http404
    secret = bearer_secret(request.META.get("HTTP_AUTHORIZATION", "")) or ""
    if not constant_time_compare(secret, settings.METRICS_TOKEN):
        advice = "Send TILELIGHT_METRICS_TOKEN as a bearer token.\n"
        return HttpResponse(advice, "text/plain", 401, headers={"WWW-Authenticate": "Bearer"})
    registry = CollectorRegistry()
    registry.register(_Site())
    with translation.override("en"):
        return HttpResponse(generate_latest(registry), CONTENT_TYPE_LATEST)


class _Site(Collector):
    def collect(self) -> Iterator[Metric]:
        parts = health.parts()
        up = GaugeMetricFamily("tilelight_part_up", "1 if the part answers", labels=["part"])
        for name, answers in parts.items():
            up.add_metric([name], answers)
        yield up
        yield from _requests()
        if parts["database"]:
            for figure in hooks.figures:
                value = cache.get_or_set(f"figure:{figure.name}", figure.count, KEEP_FIGURES_S)
                yield GaugeMetricFamily(f"tilelight_{figure.name}", str(figure.label), value)


def _requests() -> Iterator[Metric]:
    answered = CounterMetricFamily(
        "tilelight_requests", "HTTP requests answered", labels=["kind", "status"]
    )
    durations = HistogramMetricFamily(
        "tilelight_request_duration_seconds", "Time to make a reply", labels=["kind"]
    )
    for kind in request_counts.KINDS:
        totals = request_counts.totals(kind)
        for status in request_counts.STATUSES:
            answered.add_metric([kind, status], totals[status])
        bounds = request_counts.BUCKETS_S
        within = accumulate(totals[str(bound)] for bound in bounds)
        buckets = list(zip(map(floatToGoString, bounds), within, strict=True))
        durations.add_metric([kind], buckets, totals["microseconds"] / 1e6)
    yield answered
    yield durations
