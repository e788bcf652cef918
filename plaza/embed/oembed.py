"""Turns the address of a work or of an embed into its snippet. See https://oembed.com."""

from urllib.parse import parse_qsl, urlsplit

from django import forms
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import Resolver404, resolve, reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from plaza.embed.framing import HEIGHT, WIDTH, allowed_origins, snippet
from plaza.embed.options import Options, read_options
from plaza.pages.context import site_address
from tilelight.api.refusals import error_response
from tilelight.errors import Malformed, NotFound
from tilelight.site import site_name

MAX_URL = 2000


class Question(forms.Form):
    url = forms.CharField(max_length=MAX_URL)
    maxwidth = forms.IntegerField(min_value=1, required=False)
    maxheight = forms.IntegerField(min_value=1, required=False)


@require_safe
def oembed(request: HttpRequest) -> HttpResponse:
    try:
        response = _answer(request)
    except (Malformed, NotFound) as refusal:
        response = error_response(refusal)
    response["Access-Control-Allow-Origin"] = "*"
    return response


def _answer(request: HttpRequest) -> HttpResponse:
    if not allowed_origins():
        raise NotFound("embedding_off", _("This site does not allow embedding."))
    if request.GET.get("format", "json") != "json":
        # The status that oEmbed prescribes.
        return HttpResponse(status=501)
    question = Question(request.GET)
    if not question.is_valid():
        name, errors = next(iter(question.errors.items()))
        raise Malformed(message=f"{name}: {errors[0]}")
    asked, site = question.cleaned_data, site_address(request)
    options = _options_at(asked["url"], site)
    work = options.work
    width = min(WIDTH, asked["maxwidth"] or WIDTH)
    height = min(HEIGHT, asked["maxheight"] or HEIGHT)
    return JsonResponse(
        {
            "version": "1.0",
            "type": "rich",
            "title": work.shown_title,
            "author_name": work.author.name,
            "author_url": site + reverse("profile", args=[work.author_id]),
            "provider_name": site_name(),
            "provider_url": f"{site}/",
            "html": snippet(
                site + options.path, title=work.shown_title, width=width, height=height
            ),
            "width": width,
            "height": height,
        }
    )


def _options_at(url: str, site: str) -> Options:
    """The address is only read, never fetched."""
    try:
        parts = urlsplit(url)
        match = resolve(parts.path)
    except (ValueError, Resolver404):
        raise NotFound from None
    is_ours = parts.netloc.lower() == urlsplit(site).netloc.lower()
    if not is_ours or match.url_name not in ("work", "embed"):
        raise NotFound
    return read_options(match.kwargs["work_id"], dict(parse_qsl(parts.query)))
