"""The system's own Chromium, which can reach nothing but loopback."""

import os
import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

# A page at 127.0.0.1 is trusted with things that one on the home network is not.
NAME = "ubongo.test"


@contextmanager
def chromium(*flags):
    path = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
    assert path, "Chromium is missing: packaging/test installs it"
    rules = f"--host-resolver-rules=MAP {NAME} 127.0.0.1, MAP * ~NOTFOUND"
    arguments = [rules, "--no-proxy-server", "--disable-quic", "--enable-unsafe-swiftshader", *flags]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=arguments)
        try:
            yield browser
        finally:
            browser.close()
