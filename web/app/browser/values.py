"""Plain data on its way to and from JavaScript."""

import json
from typing import Any

import js


def to_js(data: object) -> Any:
    return js.JSON.parse(json.dumps(data))


def from_js(value: Any) -> Any:
    return json.loads(js.JSON.stringify(value))
