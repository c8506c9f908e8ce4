// Boots Pyodide from the bytes that the page handed in. runner.py does the rest.

/** @import { Runner } from "./protocol.d.ts" */

/** @type {Runner["boot"]} */
export async function boot(files, load) {
  const text = (/** @type {string} */ name) => new TextDecoder().decode(files[name]);
  // The sandbox allows no request, so Pyodide's own are answered from memory.
  globalThis.fetch = async (url) => {
    const name = String(url).split("/").pop() ?? "";
    if (!files[name]) throw new TypeError("There is no network here");
    return new Response(files[name], { headers: { "content-type": "application/wasm" } });
  };
  /** @type {typeof import("pyodide")} */
  const { loadPyodide } = await load(text("pyodide.mjs"));
  const pyodide = await loadPyodide({
    indexURL: "https://pyodide.invalid/",
    packageBaseUrl: "https://pyodide.invalid/",
    createPyodideModule: (await load(text("pyodide.asm.mjs"))).default,
    lockFileContents: text("pyodide-lock.json"),
    stdout() {},
    stderr() {},
  });
  const run = pyodide.runPython(`${text("runner.py")}\nrun`, { globals: pyodide.toPy({ __name__: "racetrack" }) });
  // Where the browser can, the call gets a stack of its own, which is deeper than a worker's.
  const call = "Suspending" in WebAssembly ? run.callPromising.bind(run) : run;
  return async (code, board, print) => JSON.parse(await call(code, board, print));
}
