"""Data that the build puts beside the code: catalogues, editions and Stella's material."""

from pkgutil import get_data


def read(name: str) -> bytes:
    data = get_data("web.app", f"data/{name}")
    assert data is not None
    return data
