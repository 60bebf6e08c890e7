// Usage: node pyodide.mjs SCRIPT FOLDER...
// Runs a Python script on the Pyodide that we ship, with the folders in its working directory.
import { basename } from "node:path";
import { loadPyodide } from "pyodide";

const [script, ...folders] = process.argv.slice(2);
const pyodide = await loadPyodide({ env: { PYTHONDONTWRITEBYTECODE: "1" } });
for (const folder of folders) pyodide.mountNodeFS(`/mnt/${basename(folder)}`, folder);
pyodide.FS.chdir("/mnt");
pyodide.runPython(script);
