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
from pathlib import Path
from py_compile import PycInvalidationMode, compile
from zipfile import ZipFile

with ZipFile("source.zip") as source, ZipFile("result.zip", "w") as result:
    for name in source.namelist():
        if name.endswith(".py"):
            Path("module.py").write_bytes(source.read(name))
            # Level 2 drops docstrings, which Pyodide's own modules read.
            level = 0 if "pyodide/" in name else 2
            compile("module.py", "module.pyc", name, True, level, PycInvalidationMode.UNCHECKED_HASH)
            result.write("module.pyc", name + "c")
        else:
            result.writestr(name, source.read(name))
`);
writeFileSync(result, pyodide.FS.readFile("result.zip"));
