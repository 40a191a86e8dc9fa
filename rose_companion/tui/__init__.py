"""The Textual front end. Textual reads these variables once, as it is imported."""

import os
import sys

if sys.platform == "win32":
    # There Textual asks for the kitty protocol whatever this says, and it would only stop reading.
    os.environ.pop("TEXTUAL_DISABLE_KITTY_KEY", None)
else:
    # Under the kitty protocol, what an input method commits arrives as escape garbage.
    os.environ.setdefault("TEXTUAL_DISABLE_KITTY_KEY", "1")
# Textual's debug log would write every key to disk, secrets included.
os.environ.pop("TEXTUAL_LOG", None)
# Textual would take an empty NO_COLOR for a set one.
if os.environ.get("NO_COLOR") == "":
    del os.environ["NO_COLOR"]
