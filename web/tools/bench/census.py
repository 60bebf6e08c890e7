"""Runs in the page's Python, and counts what is alive there."""

import gc
import json
from importlib import import_module

import js

gc.collect()
# Pyodide keeps each JavaScript object that Python refers to in one table.
proxies = import_module("pyodide_js")._module._hiwire_num_refs()
js.reply(json.dumps({"objects": len(gc.get_objects()), "proxies": proxies}))
