// Runs a JavaScript solution as the judge would: the file afresh, and then one call.
//
// While the file loads, `solution` is a stand-in, so that its sample calls cost no time and leave
// nothing in its globals.

/** @import { Print, Result, Runner } from "./protocol.d.ts" */

const FILE = "solution.js";
/** `const solution =` before a function, rather than before some other value of that name. */
const DECLARATION = /^([ \t]*)(?:const|let|var) +solution *=(?=\s*(?:function|async|\(|[\w$]+\s*=>))/gm;

/** Every edit keeps each line where it was. */
function prepare(/** @type {string} */ code) {
  const body = code
    .replace(/^#!.*/, "")
    .replaceAll(/^[ \t]*import\s+(?:\* as )?(.+?)\s+from\s+(["'].+?["']);?/gm, "const $1 = require($2);")
    .replaceAll(/^[ \t]*export\s+(?:default\s+)?(?=function|const|let|var|class)/gm, "")
    .replaceAll(/^[ \t]*export\s+(?:default\s+\w+|\{.*\});?/gm, "")
    .replaceAll(DECLARATION, "$1var solution = $$standIn, $$real =");
  const opening = [
    "var $real;",
    "$found(() => $real ? (solution = $real) : typeof solution === 'undefined' ? undefined : solution);",
    "try { if (typeof solution === 'function') [$real, solution] = [solution, $standIn]; } catch {}",
  ].join("");
  const parameters = "console, process, require, module, exports, global, $standIn, $found";
  return `(function (${parameters}) { (function () { ${opening}${body}\n})(); })\n//# sourceURL=${FILE}`;
}

/** Stands for any module: whatever is done with it does nothing. */
const inert = /** @type {any} */ (
  new Proxy(function () {}, {
    get: (_, key) => (key === Symbol.toPrimitive ? () => "" : key === Symbol.iterator ? () => [].values() : inert),
    apply: () => inert,
    construct: () => inert,
  })
);

function shown(/** @type {unknown} */ value) {
  try {
    return typeof value === "object" && !(value instanceof Error || value instanceof Promise) ? JSON.stringify(value) : String(value);
  } catch {
    return Object.prototype.toString.call(value);
  }
}

/** @returns {Result} */
function exception(/** @type {unknown} */ error) {
  const line = error instanceof Error ? error.stack?.match(/solution\.js:(\d+)/)?.[1] : undefined;
  return { kind: "exception", detail: shown(error), line: line ? Number(line) : undefined };
}

/** An engine tells where a syntax error is only when it reports one as uncaught. */
function syntaxErrorLine(/** @type {unknown} */ error) {
  let line = 0;
  addEventListener("error", (event) => (line = event.lineno), { once: true });
  reportError(error);
  return line;
}

/**
 * @param {Function} file
 * @param {string} board
 * @param {Print} print
 * @returns {Result}
 */
function call(file, board, print) {
  let [isLoading, isInSampleCode, hasRoom] = [true, false, true];
  const write = (/** @type {unknown} */ text) => (hasRoom &&= print(String(text)));
  const log = (/** @type {unknown[]} */ ...values) => void (hasRoom && write(`${values.map(shown).join(" ")}\n`));
  const sampleCode = (/** @type {unknown} */ result) => () => ((isInSampleCode = true), result);
  const exit = () => {
    if (!isLoading) throw new Error("process.exit() was called before solution returned");
  };
  const stream = { write };
  const process = new Proxy({ stdout: stream, stderr: stream, exit, argv: [], env: {}, platform: "linux" }, {
    get: (known, key) => Reflect.get(known, key) ?? inert,
  });
  const console = new Proxy({}, { get: (_, key) => (key === "assert" ? () => {} : log) });
  const require = (/** @type {string} */ name) => (name.endsWith("process") ? process : sampleCode(inert)());
  const module = { exports: /** @type {any} */ ({}) };
  /** @type {() => unknown} */
  let find = () => undefined;

  try {
    file(console, process, require, module, module.exports, globalThis, sampleCode(0), (/** @type {() => unknown} */ finder) => (find = finder));
  } catch (error) {
    // Sample code may well choke on the stand-in's answer, or on input that is not there.
    if (!isInSampleCode) return exception(error);
  }
  isLoading = false;
  try {
    const solution = find() ?? module.exports.solution ?? module.exports;
    if (typeof solution !== "function") return { kind: "no-solution" };
    const answer = solution(JSON.parse(board));
    const isNumber = typeof answer === "bigint" || (typeof answer === "number" && !Number.isNaN(answer));
    return { kind: isNumber ? "number" : "not-a-number", detail: typeof answer === "string" ? JSON.stringify(answer) : shown(answer) };
  } catch (error) {
    return exception(error);
  }
}

/** @type {Runner["boot"]} */
export async function boot() {
  const ownGlobals = new Set(Reflect.ownKeys(globalThis));
  /** @type {Map<string, Function>} */
  const files = new Map();
  return (code, board, print) => {
    try {
      if (!files.has(code)) files.set(code, (0, eval)(prepare(code)));
    } catch (error) {
      const line = Math.min(syntaxErrorLine(error), code.trimEnd().split("\n").length);
      return { kind: "syntax", detail: String(error), line: line || undefined };
    }
    const result = call(/** @type {Function} */ (files.get(code)), board, print);
    // A variable assigned without `let` would otherwise outlive its board.
    for (const key of Reflect.ownKeys(globalThis)) if (!ownGlobals.has(key)) Reflect.deleteProperty(globalThis, key);
    return result;
  };
}
