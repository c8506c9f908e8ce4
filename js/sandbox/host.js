// The page's side of the sandbox.
//
// Pasted code runs in a worker, inside a frame that has no origin of its own and whose policy
// allows no request. So it has no storage, no network and no way into the page. Everything that
// the worker needs is fetched here and handed in.

/** @import { Files, Reply, Request } from "./protocol.d.ts" */

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' 'wasm-unsafe-eval' data:; worker-src data:";
const PYODIDE = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];
const PYODIDE_BYTES = 13_500_000;
const BOOT_LIMIT_MS = 60_000;
/** A download from which nothing has come for this long has stalled. */
const SILENCE_MS = 20_000;

class Missing extends Error {}

/**
 * @param {string} path
 * @param {AbortSignal} signal
 */
async function get(path, signal) {
  const response = await fetch(new URL(path, import.meta.url), { signal, cache: "no-cache" });
  if (!response.ok && response.status !== 404) throw new Error(`${path}: HTTP ${response.status}`);
  // Some hosts answer a missing file with the index page.
  if (!response.ok || response.headers.get("content-type")?.includes("html")) throw new Missing(path);
  return response;
}

/**
 * @param {AbortSignal} signal
 * @param {(percent: number) => void} onProgress called for every piece that arrives
 * @returns {Promise<Files>}
 */
async function pythonFiles(signal, onProgress) {
  let loaded = 0;
  const download = async (/** @type {string} */ path) => {
    const counter = new TransformStream({
      transform(chunk, controller) {
        loaded += chunk.length;
        onProgress(Math.min(100, Math.round((loaded * 100) / PYODIDE_BYTES)));
        controller.enqueue(chunk);
      },
    });
    const bytes = await new Response((await get(path, signal)).body?.pipeThrough(counter)).arrayBuffer();
    return [path.split("/").pop(), bytes];
  };
  return Object.fromEntries(await Promise.all([...PYODIDE.map((name) => `../pyodide/${name}`), "runner.py"].map(download)));
}

/** @returns {Reply} */
const reply = (/** @type {string} */ kind, detail = "", line = "", output = "") => ({ kind, detail, line, output });

/** Pasted code can forge any message, so each field is forced to be short text. */
const clipped = (/** @type {unknown} */ value, /** @type {number} */ length) =>
  typeof value === "string" || typeof value === "number" ? String(value).slice(0, length) : "";

class Sandbox {
  #language;
  /** @type {Files | undefined} */
  #files;
  /** @type {MessagePort | undefined} */
  #port;
  #life = new AbortController();

  /** @param {string} language */
  constructor(language) {
    this.#language = language;
  }

  /**
   * Does nothing if it is still running from the last check.
   * @param {(percent: number) => void} onProgress
   */
  async boot(onProgress) {
    if (this.#port) return reply("ready");
    this.stop();
    const { signal } = (this.#life = new AbortController());
    try {
      const { frame, worker, runner, files } = await this.#download(signal, onProgress);
      this.#port = await startWorker(frame, worker, signal);
      const booted = await this.#ask({ kind: "boot", runner, files }, BOOT_LIMIT_MS, 0);
      // Only a boot shows that the files are whole.
      if (booted.kind !== "stopped") this.#files = booted.kind === "ready" ? files : undefined;
      if (booted.kind !== "ready") this.stop();
      return booted;
    } catch (error) {
      const kind = signal.aborted ? "stopped" : error instanceof Missing && error.message.includes("pyodide") ? "missing" : "failed";
      // A stop may have been followed by another boot.
      if (!signal.aborted) this.stop();
      return reply(kind, String(error));
    }
  }

  /**
   * @param {AbortSignal} stopped
   * @param {(percent: number) => void} onProgress
   */
  async #download(stopped, onProgress) {
    const stalled = new AbortController();
    const signal = AbortSignal.any([stopped, stalled.signal]);
    const wait = () => setTimeout(() => stalled.abort(new Error(`The download stalled for ${SILENCE_MS / 1000} seconds`)), SILENCE_MS);
    let timer = wait();
    const onPiece = (/** @type {number} */ percent) => {
      clearTimeout(timer);
      timer = wait();
      onProgress(percent);
    };
    try {
      const names = ["frame.js", "worker.js", `${this.#language}.js`];
      const [frame = "", worker = "", runner = ""] = await Promise.all(names.map(async (name) => (await get(name, signal)).text()));
      const files = this.#files ?? (this.#language === "python" ? await pythonFiles(signal, onPiece) : {});
      signal.throwIfAborted();
      return { frame, worker, runner, files };
    } catch (error) {
      throw signal.aborted ? signal.reason : error;
    } finally {
      clearTimeout(timer);
    }
  }

  /**
   * @param {string} code
   * @param {string} board
   * @param {number} limitMs
   * @param {number} maxOutput
   */
  async run(code, board, limitMs, maxOutput) {
    const result = await this.#ask({ kind: "run", code, board, maxOutput }, limitMs, maxOutput);
    // Only ending the worker stops a loop.
    if (result.kind === "timeout" || result.kind === "fatal") this.stop();
    return result;
  }

  stop() {
    this.#life.abort();
    this.#port?.close();
    this.#port = undefined;
  }

  /**
   * @param {Request} request
   * @param {number} limitMs
   * @param {number} maxOutput
   * @returns {Promise<Reply>}
   */
  #ask(request, limitMs, maxOutput) {
    const [port, { signal }] = [this.#port, this.#life];
    if (!port) return Promise.resolve(reply("stopped"));
    return new Promise((resolve) => {
      let output = "";
      const finish = (/** @type {string} */ kind, detail = "", line = "") => {
        clearTimeout(timer);
        signal.removeEventListener("abort", onStop);
        resolve(reply(kind, detail, line, output));
      };
      const onStop = () => finish("stopped");
      const timer = setTimeout(finish, limitMs, "timeout");
      signal.addEventListener("abort", onStop);
      port.onmessage = ({ data }) => {
        output = clipped(data?.output, maxOutput);
        if (data?.kind !== "output") finish(clipped(data?.kind, 20), clipped(data?.detail, 1000), clipped(data?.line, 9));
      };
      port.postMessage(request);
    });
  }
}

/**
 * @param {string} frameScript
 * @param {string} workerScript
 * @param {AbortSignal} signal ends the worker and removes its frame
 */
async function startWorker(frameScript, workerScript, signal) {
  const frame = document.createElement("iframe");
  frame.hidden = true;
  frame.sandbox.add("allow-scripts");
  frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script type="module">${frameScript}</script>`;
  await new Promise((resolve) => {
    frame.onload = resolve;
    document.body.append(frame);
  });
  const end = () => {
    frame.contentWindow?.postMessage(null, "*");
    setTimeout(() => frame.remove(), 200);
  };
  if (signal.aborted) end();
  signal.throwIfAborted();
  signal.addEventListener("abort", end);
  const channel = new MessageChannel();
  frame.contentWindow?.postMessage(workerScript, "*", [channel.port2]);
  return channel.port1;
}

/** @type {Record<string, Sandbox>} */
const sandboxes = {};

/** @param {"javascript" | "python"} language */
export function sandboxFor(language) {
  return (sandboxes[language] ??= new Sandbox(language));
}
