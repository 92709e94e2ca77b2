"""A bot over HTTP: an API for applications, and a page to chat, inspect and teach."""

from nlpkit.server.app import create_app
from nlpkit.server.settings import Settings

__all__ = ["Settings", "create_app"]
