from collections.abc import Callable
from typing import Any

class JsException(Exception):
    name: str

def create_proxy(callback: Callable[..., object]) -> Any: ...
def to_js(value: object) -> Any: ...
