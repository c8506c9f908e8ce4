// Runs in the sandboxed frame. It starts the worker, passes it the page's port, and ends it.

/** @type {Worker | undefined} */
let worker;

addEventListener("message", (/** @type {MessageEvent<string | null>} */ { source, data, ports }) => {
  if (source !== parent) return;
  worker?.terminate();
  if (data === null) return;
  worker = new Worker(`data:text/javascript,${encodeURIComponent(data)}`, { type: "module" });
  worker.postMessage(null, [...ports]);
});
