// Usage: node micropython.mjs SCRIPT FILE...
// Runs a Python script on the MicroPython that we ship, with the files in its working directory.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript/micropython.mjs";

const [script, ...files] = process.argv.slice(2);
const python = await loadMicroPython();
for (const file of files) python.FS.writeFile(basename(file), readFileSync(file));
python.runPython(script);
