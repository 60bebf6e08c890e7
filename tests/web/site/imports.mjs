// Usage: node imports.mjs FOLDER
// Runs imports.py on the site's standard library. The folder holds it, the whole one, and our code.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";
import stdlib from "../../../node_modules/@pyscript/core/src/stdlib/pyscript.js";

const [folder] = process.argv.slice(2);
const pyodide = await loadPyodide({ stdLibURL: `${folder}/trimmed.zip` });
// A module may look at the page when it is imported.
globalThis.document = { documentElement: {} };
pyodide.mountNodeFS("/given", folder);
pyodide.FS.mkdir("pyscript");
for (const [name, source] of Object.entries(stdlib.pyscript)) pyodide.FS.writeFile(`pyscript/${name}`, source);
pyodide.runPython(readFileSync(new URL("imports.py", import.meta.url), "utf8"));
