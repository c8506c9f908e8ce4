// Starts the page's own wasm module in a worker. The rest is in src/platform/thread.rs.

addEventListener(
  "message",
  /** @param {MessageEvent<[glueUrl: string, module: WebAssembly.Module]>} event */
  ({ data: [glueUrl, module] }) => {
    import(glueUrl).then((glue) => glue.default({ module_or_path: module })).catch(reportError);
  },
  { once: true },
);
