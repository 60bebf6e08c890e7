from typing import Any

sync: Any

async def js_import(*addresses: str) -> Any: ...
