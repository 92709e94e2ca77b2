"""The stages of the pipeline, one to a module."""
