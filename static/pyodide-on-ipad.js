// Pyodide avoids a WebAssembly feature that crashes iPads. It knows an iPad that calls itself a Mac
// by `maxTouchPoints`, which a worker lacks. So there the worker imports this in Pyodide's place.
Object.defineProperty(navigator, "userAgent", { value: `${navigator.userAgent} iPad` });

export const { loadPyodide, version } = await import("./pyodide.mjs");
