"""The page at an address that is not this evening's. It is the same for every such address."""

import base64
import hashlib
from html import escape

from ..text.words import Words

_STYLE = (
    ":root{color-scheme:light dark}"
    "body{max-width:26rem;margin:18vh auto;padding:0 24px;font:18px/1.5 system-ui,sans-serif;"
    "background:#f7f0df;color:#2b2016}"
    "h1{font:700 1.6rem/1.25 Palatino,Georgia,serif;color:#8a2a20}"
    "@media(prefers-color-scheme:dark){body{background:#17120e;color:#eadfc8}h1{color:#f0bc4f}}"
)
# How the content security policy names that style, since no file may be fetched from here.
STYLE_SOURCE = f"'sha256-{base64.b64encode(hashlib.sha256(_STYLE.encode()).digest()).decode()}'"


def old_address_page(words: Words) -> str:
    title = escape(words.say("This address is no longer in use"))
    remedy = words.say(
        "On the laptop, open the game's menu and choose “Share with phones” or “Phones”. "
        "Then scan the code that it shows."
    )
    return (
        f'<!doctype html><html lang="{words.language}"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f'<title>{title}</title><link rel="icon" href="data:,"><style>{_STYLE}</style>'
        f"<h1>{title}</h1><p>{escape(remedy)}</p></html>"
    )
