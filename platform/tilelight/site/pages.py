"""The operator's Markdown pages, and the files that carry the site's look."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.safestring import mark_safe
from django.utils.translation import get_language
from django.views.decorators.http import require_safe
from markdown_it import MarkdownIt

from tilelight.site import accent, identity, logo
from tilelight.site.loading import best_translation
from tilelight.site.models import Page

# Without `html`, markup is escaped. The library also refuses `javascript:` links.
_markdown = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])


@require_safe
def page(request: HttpRequest, slug: str) -> HttpResponse:
    translations = list(Page.objects.filter(slug=slug))
    if not translations:
        raise Http404
    chosen = best_translation(translations, get_language(), identity.current().language)
    context = {"page": chosen, "html": mark_safe(_markdown.render(chosen.text))}
    return render(request, "site/page.html", context)


@require_safe
def accent_stylesheet(request: HttpRequest, version: str) -> HttpResponse:
    colour = identity.current().accent
    return _versioned(accent.stylesheet(colour) if colour else "", "text/css", version)


@require_safe
def logo_picture(request: HttpRequest, version: str, size: int | None = None) -> HttpResponse:
    stored = identity.current().logo
    if not stored:
        raise Http404
    content = logo.app_icon(stored, size) if size else logo.for_pages(stored)
    return _versioned(content, "image/png", version)


def _versioned(content: str | bytes, content_type: str, version: str) -> HttpResponse:
    """Just after a change, a process may be asked for a version that it does not hold."""
    is_current = version == identity.current().version
    caching = "public, max-age=31536000, immutable" if is_current else "no-store"
    return HttpResponse(content, content_type, headers={"Cache-Control": caching})
