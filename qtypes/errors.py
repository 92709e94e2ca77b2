"""The error that qtypes raises on purpose."""


class QtypesError(ValueError):
    """A label file or a model that cannot be used."""
