"""The error that this package raises on purpose."""


class GraphError(Exception):
    """A source, a graph file or a download that cannot be used. The message names the file and line."""
