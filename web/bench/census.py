"""Runs in the page's Python, and counts what is alive there."""

import gc
import json
from importlib import import_module

import js

runtime = import_module("pyodide_js")
js.pyProxyPrototype = runtime.ffi.PyProxy.prototype

gc.unfreeze()
gc.collect()
# Pyodide keeps each JavaScript object that Python refers to in one table.
js.reply(
    json.dumps({"objects": len(gc.get_objects()), "proxies": runtime._module._hiwire_num_refs()})
)
