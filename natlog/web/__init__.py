"""A local page and a JSON endpoint for trying problems. Needs the `serve` extra."""

from natlog.web.app import LOOPBACK, REQUEST_BYTES, create_app

__all__ = ["LOOPBACK", "REQUEST_BYTES", "create_app"]
