"""The Textual front end. Textual reads these variables once, as it is imported."""

import os
import sys

if sys.platform == "win32":
    # There Textual asks for the kitty protocol whatever this says, and it would only stop reading.
    os.environ.pop("TEXTUAL_DISABLE_KITTY_KEY", None)
else:
    # Under the kitty protocol, what an input method commits arrives as escape garbage.
    os.environ.setdefault("TEXTUAL_DISABLE_KITTY_KEY", "1")
# Each of these would give away a player's secret: a log of every key, in a file or at the
# developer's console, or a picture of whatever screen is open.
for _switch in ("TEXTUAL", "TEXTUAL_DEBUG", "TEXTUAL_LOG", "TEXTUAL_SCREENSHOT"):
    os.environ.pop(_switch, None)
# Textual would take an empty NO_COLOR for a set one.
if os.environ.get("NO_COLOR") == "":
    del os.environ["NO_COLOR"]
