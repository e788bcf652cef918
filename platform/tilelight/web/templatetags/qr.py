import io

import segno
from django import template
from django.utils.safestring import SafeString, mark_safe

register = template.Library()


def qr_code(text: str, *, standalone: bool = False) -> str:
    """An SVG that fills its box. Black on white in both themes, as cameras need."""
    file = io.BytesIO()
    segno.make_qr(text, error="m").save(
        file,
        "svg",
        xmldecl=False,
        svgns=standalone,
        omitsize=True,
        border=3,
        light="white",
        svgclass="qr",
    )
    return file.getvalue().decode()


@register.filter
def qr_svg(text: str) -> SafeString:
    return mark_safe(qr_code(text))
