"""The build hook of `pip wheel .` and `pip install`: it puts the finished site into the wheel."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin import interface  # type: ignore[import-not-found]


class SiteHook(interface.BuildHookInterface):  # type: ignore[misc]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # Under pip's isolation the checkout is not on the path, and there is no pip:
        # our tools, Node among them, come from `build-system.requires`.
        sys.path.insert(0, self.root)
        from web.site.build import build
        from web.tools.tasks.environment import install_npm_packages

        install_npm_packages(Path(sys.executable))
        self._site = TemporaryDirectory()
        build(Path(self._site.name))
        build_data["force_include"][self._site.name] = "lantern_ankh/site"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._site.cleanup()
