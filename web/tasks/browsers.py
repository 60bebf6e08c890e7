"""Finds the browsers that the tests drive, and gets those that are missing."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

CHROMIUMS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
)


def installed_chromium() -> str | None:
    """The system's Chromium or Chrome; `None` makes Playwright use its own."""
    return next(filter(None, map(shutil.which, CHROMIUMS)), None)


def ensure_chromium() -> None:
    if installed_chromium():
        return
    with sync_playwright() as playwright:
        if Path(playwright.chromium.executable_path).exists():
            return
    if _can_use_apt():
        print("No Chromium or Chrome found: installing Debian's chromium package.", flush=True)
        _apt_install("chromium")
    else:
        print("No Chromium or Chrome found: downloading Playwright's Chromium.", flush=True)
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


def _can_use_apt() -> bool:
    return hasattr(os, "geteuid") and os.geteuid() == 0 and bool(shutil.which("apt-get"))


def _apt_install(*packages: str) -> None:
    unattended = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    for command in (["update"], ["install", "--yes", *packages]):
        subprocess.run(["apt-get", "-qq", *command], env=unattended, check=True)
