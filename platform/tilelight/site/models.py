from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.validators import RegexValidator, URLValidator
from django.db import models
from django.utils.translation import gettext_lazy as _

MAX_PAGE_LENGTH = 100_000


def languages() -> list[tuple[str, str]]:
    return list(settings.LANGUAGES)


def validate_link(url: str) -> None:
    message = _("Start with https://, http://, mailto: or, for a page of this site, with /.")
    try:
        RegexValidator(r"^(/(?![/\\])|mailto:)\S*\Z")(url)
    except ValidationError:
        URLValidator(schemes=["https", "http"], message=message)(url)


class Identity(models.Model):
    """The one row that says what the site is called and how it looks. Empty fields are unset."""

    ID = 1

    name = models.CharField(_("name"), max_length=60, blank=True)
    tagline = models.CharField(_("tagline"), max_length=160, blank=True)
    accent = models.CharField(_("accent colour"), max_length=7, blank=True)
    language = models.CharField(
        _("default language"),
        max_length=10,
        choices=languages,
        blank=True,
        help_text=_("For readers whose browser asks for none of the site's languages."),
    )
    # A square PNG. It is small, and here it needs no storage and is in every backup.
    logo = models.BinaryField(default=b"")

    class Meta:
        verbose_name = verbose_name_plural = _("identity")
        default_permissions = ("change",)
        constraints = [models.CheckConstraint(condition=models.Q(id=1), name="one_identity")]

    def __str__(self) -> str:
        return self.name or settings.SITE_NAME


class FooterLink(models.Model):
    identity = models.ForeignKey(Identity, models.CASCADE, related_name="links")
    label = models.CharField(_("label"), max_length=60)
    url = models.CharField(_("address"), max_length=500, validators=[validate_link])

    class Meta:
        verbose_name = _("footer link")
        verbose_name_plural = _("footer links")
        default_permissions = ()
        ordering = ["id"]

    def __str__(self) -> str:
        return self.label


class Page(models.Model):
    title = models.CharField(_("title"), max_length=100)
    slug = models.SlugField(
        _("address"), help_text=_("With “privacy”, the page is at /pages/privacy.")
    )
    language = models.CharField(
        _("language"),
        max_length=10,
        choices=languages,
        default="en",
        help_text=_("To translate a page, add another with the same address."),
    )
    text = models.TextField(
        _("text"), max_length=MAX_PAGE_LENGTH, help_text=_("Markdown. HTML is shown as text.")
    )
    in_footer = models.BooleanField(_("linked in the footer"), default=True)

    class Meta:
        verbose_name = _("page")
        verbose_name_plural = _("pages")
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(fields=["slug", "language"], name="one_page_a_language")
        ]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return f"/pages/{self.slug}"
