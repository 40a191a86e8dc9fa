"""Pages that only say why the game cannot be shown. They need no script and no other file."""

import base64
import hashlib
from html import escape

from ...text.words import Words, message

_STYLE = (
    ":root{color-scheme:light dark}"
    "body{max-width:26rem;margin:10vh auto;padding:0 24px;font:18px/1.5 system-ui,sans-serif;"
    "background:#f7f0df;color:#2b2016}"
    "h1{margin-top:2em;font:700 1.6rem/1.25 Palatino,Georgia,serif;color:#8a2a20}"
    "@media(prefers-color-scheme:dark){body{background:#17120e;color:#eadfc8}h1{color:#f0bc4f}}"
)
_STYLE_DIGEST = hashlib.sha256(_STYLE.encode()).digest()
# How the content security policy names that style, since no file may be fetched from here.
STYLE_SOURCE = f"'sha256-{base64.b64encode(_STYLE_DIGEST).decode()}'"

_TOO_OLD = message("This browser is too old")


def old_address_page(words: Words) -> str:
    """Return the one page that answers every address but this evening's."""
    title = words.say("This address is no longer in use")
    remedy = words.say(
        "On the laptop, open the game's menu and choose “Share with phones” or “Phones”. "
        "Then scan the code that it shows."
    )
    return _page(title, words, _notice(title, [remedy], words))


def old_browser_page(words: Words) -> str:
    """Return a page in both languages, since a television is often set to the wrong one."""
    notices = [_old_browser_notice(words), _old_browser_notice(words.other)]
    return _page(words.say(_TOO_OLD), words, "".join(notices))


def _old_browser_notice(words: Words) -> str:
    paragraphs = [
        words.say("Update it or use another device, then open the game's address again."),
        words.say("A phone needs at least iOS 15.4, Chrome 92 or Firefox 98."),
        words.say("The table display needs at least iOS 14.5, Chrome 85 or Firefox 79."),
    ]
    return _notice(words.say(_TOO_OLD), paragraphs, words)


def _notice(title: str, paragraphs: list[str], words: Words) -> str:
    body = "".join(f"<p>{escape(paragraph)}</p>" for paragraph in paragraphs)
    return f'<div lang="{words.language}"><h1>{escape(title)}</h1>{body}</div>'


def _page(title: str, words: Words, body: str) -> str:
    return (
        f'<!doctype html><html lang="{words.language}"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f'<title>{escape(title)}</title><link rel="icon" href="data:,"><style>{_STYLE}</style>'
        f"{body}</html>"
    )
