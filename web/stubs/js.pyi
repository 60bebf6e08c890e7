# The browser's globals. Only web.app.browser uses them, and it types what it hands on.
from typing import Any

def __getattr__(name: str) -> Any: ...
