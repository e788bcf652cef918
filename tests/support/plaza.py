"""Reading server-rendered pages in tests."""

from html.parser import HTMLParser

from django.test import Client


def browser_of(player):
    client = Client()
    client.force_login(player)
    return client


class Markup(HTMLParser):
    """The elements of a page, as a browser would find them."""

    def __init__(self, html):
        super().__init__()
        self.elements = []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.elements.append((tag, dict(attrs)))

    def find(self, tag, **wanted):
        return [
            attrs
            for name, attrs in self.elements
            if name == tag and wanted.items() <= attrs.items()
        ]
