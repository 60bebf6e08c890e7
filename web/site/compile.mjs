// Usage: node compile.mjs STDLIB.zip SOURCE.zip RESULT.zip
// Bytecode belongs to one Python version, so only the shipped Pyodide can write it.
import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [stdLibURL, source, result] = process.argv.slice(2);
// A fixed hash seed keeps the bytecode of set constants the same from build to build.
// Without the sources, a traceback has no use for columns, which are a sixth of the bytes.
const pyodide = await loadPyodide({ stdLibURL, env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
pyodide.FS.writeFile("source.zip", readFileSync(source));
pyodide.runPython(`
import ast
import marshal
from importlib.util import MAGIC_NUMBER
from zipfile import ZipFile

UNCHECKED = MAGIC_NUMBER + (1).to_bytes(12, "little")  # PEP 552: never compared with a source

def compiled(name, source):
    tree = ast.parse(source, name)
    if name.startswith(("game_core/", "web/")):
        # An annotated function brings a second one, which our code never calls.
        for node in ast.walk(tree):
            if isinstance(node, ast.arg):
                node.annotation = None
            elif isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef)):
                node.returns = None
            elif isinstance(node, ast.ClassDef) and node.decorator_list:
                # A dataclass without a docstring would take a while to write one.
                node.body += ast.parse(f"__doc__ = {node.name!r}").body
    # Level 2 drops docstrings, which Pyodide's own modules read.
    return compile(tree, name, "exec", optimize=0 if "pyodide/" in name else 2)

with ZipFile("source.zip") as source, ZipFile("result.zip", "w") as result:
    for name in source.namelist():
        if name.endswith(".py"):
            result.writestr(name + "c", UNCHECKED + marshal.dumps(compiled(name, source.read(name))))
        else:
            result.writestr(name, source.read(name))
`);
writeFileSync(result, pyodide.FS.readFile("result.zip"));
