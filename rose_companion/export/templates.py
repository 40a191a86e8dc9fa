"""Fills the HTML templates in `data/templates`."""

from functools import cache

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from ..content.files import ROOT


@cache
def _environment() -> Environment:
    return Environment(
        loader=FileSystemLoader(ROOT / "data" / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )


def render(template: str, /, **values: object) -> str:
    """Fill a template. Every value is escaped, so a user's text stays text."""
    return _environment().get_template(template).render(values)
