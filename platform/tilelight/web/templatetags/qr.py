import segno
from django import template
from django.utils.safestring import SafeString, mark_safe

register = template.Library()


def qr_code(text: str) -> str:
    """An SVG element that fills its box. Black on white in both themes, as cameras need."""
    code = segno.make_qr(text, error="m")
    return code.svg_inline(omitsize=True, border=3, dark="black", light="white", svgclass="qr")


@register.filter
def qr_svg(text: str) -> SafeString:
    return mark_safe(qr_code(text))
