"""Showing a page to the user."""

import os
import sys
import webbrowser
from threading import Thread

_DISPLAY_SETTINGS = ("BROWSER", "DISPLAY", "WAYLAND_DISPLAY")


def open_in_browser(address: str, *, wait: bool = True) -> bool:
    """Start a browser, and say whether one was started.

    Some block until they are closed, which a server cannot `wait` for. Without a display,
    `webbrowser` would start a text browser, which cannot show the page.
    """
    if sys.platform not in ("win32", "darwin") and not any(map(os.environ.get, _DISPLAY_SETTINGS)):
        return False
    if wait:
        return webbrowser.open(address)
    Thread(target=webbrowser.open, args=[address], daemon=True).start()
    return True
