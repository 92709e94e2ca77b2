"""Things to look at and type into in Jupyter. Messages and replies show as cards without any import."""

from nlpkit.notebook.chatting import Chat
from nlpkit.notebook.neighborhood import Neighborhood

__all__ = ["Chat", "Neighborhood"]
