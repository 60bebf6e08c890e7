"""Where things lie in a checkout."""

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CACHE = ROOT / ".cache"
DIST = ROOT / "dist"
LOCALES = ROOT / "web" / "locales"
NODE_MODULES = ROOT / "node_modules"
STATIC = ROOT / "static"
TEMPLATES = ROOT / "web" / "templates"
VENV = ROOT / ".venv"
