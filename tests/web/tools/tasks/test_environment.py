import os
import subprocess
import venv

import pytest

from web.tools.tasks import environment


class Entered(Exception):
    """In place of becoming the command."""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """Of an environment for which nothing is downloaded."""

    def enter(*arguments):
        raise Entered

    folder = tmp_path / ".venv"
    monkeypatch.setattr(
        environment, "PYTHON", folder / environment.PYTHON.relative_to(environment.VENV)
    )
    monkeypatch.setattr(environment, "VENV", folder)
    monkeypatch.setattr(environment, "install", enter)
    return folder


def test_a_half_made_environment_is_made_again_and_a_whole_one_is_kept(folder):
    venv.create(folder, with_pip=False, symlinks=os.name != "nt")
    with pytest.raises(Entered):
        environment.enter("build", [])
    assert list(folder.rglob("site-packages/pip"))
    assert environment.PYTHON.is_symlink() == (os.name != "nt")

    (folder / "ours").touch()
    with pytest.raises(Entered):
        environment.enter("build", [])
    assert (folder / "ours").exists()


def test_an_environment_that_cannot_be_made_is_not_blamed_on_the_network(folder, monkeypatch):
    def fail(*arguments, **options):
        raise subprocess.CalledProcessError(1, "ensurepip")

    monkeypatch.setattr(venv, "create", fail)
    with pytest.raises(SystemExit, match=r"could not be created.*ensurepip"):
        environment.enter("build", [])
