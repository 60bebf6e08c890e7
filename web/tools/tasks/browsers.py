"""Finds the browsers that the tests drive, and gets those that are missing."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

# Not the headless shell, which hides some of the errors that a player's browser meets
CHROMIUMS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
)

# What `--all-browsers` needs: the names that each program goes by, and Debian's package of it
OTHERS = {
    "Firefox": (("firefox-esr", "firefox"), "firefox-esr"),
    "WebKitGTK": (("WebKitWebDriver",), "webkit2gtk-driver"),
    "Xvfb": (("Xvfb",), "xvfb"),
}


def installed_chromium() -> str | None:
    """The system's Chromium or Chrome; `None` makes Playwright use its own."""
    return _find(CHROMIUMS)


def ensure_chromium() -> None:
    if installed_chromium():
        return
    with sync_playwright() as playwright:
        if Path(playwright.chromium.executable_path).exists():
            return
    if _can_use_apt():
        print("No Chromium or Chrome found: installing Debian's package.", flush=True)
        _apt_install("chromium")
    else:
        print("No Chromium or Chrome found: downloading Playwright's Chromium.", flush=True)
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


def ensure_others() -> None:
    """Install what is missing of `OTHERS`, or exit with what to install."""
    missing = {name: package for name, (names, package) in OTHERS.items() if not _find(names)}
    if not missing:
        return
    programs, packages = ", ".join(missing), " ".join(missing.values())
    if not _can_use_apt():
        raise SystemExit(
            f"--all-browsers needs Linux with these programs, which were not found: {programs}.\n"
            f"On Debian, install them with: sudo apt-get install {packages}"
        )
    print(f"Not found: {programs}. Installing Debian's {packages}.", flush=True)
    _apt_install(*missing.values())


def program(name: str) -> str:
    """Where one of `OTHERS` lies. Raises `FileNotFoundError`."""
    if path := _find(OTHERS[name][0]):
        return path
    raise FileNotFoundError(f"{name} was not found. Run: python build.py test --all-browsers")


def _find(names: tuple[str, ...]) -> str | None:
    return next(filter(None, map(shutil.which, names)), None)


def _can_use_apt() -> bool:
    return hasattr(os, "geteuid") and os.geteuid() == 0 and bool(shutil.which("apt-get"))


def _apt_install(*packages: str) -> None:
    unattended = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    for command in (["update"], ["install", "--yes", *packages]):
        if subprocess.call(["apt-get", "-qq", *command], env=unattended):
            raise SystemExit(f"apt-get could not install {' '.join(packages)}.")
