"""Ubongo Desktop. Other programs may import what `ubongo_desktop.model` lists in `__all__`."""

__version__ = "1.1.0"
