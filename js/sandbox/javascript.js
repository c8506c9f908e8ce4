// Runs a JavaScript solution as the judge would: the file afresh, and then one call.
//
// While the file loads, `solution` is a stand-in, so that its sample calls cost no time and leave
// nothing in its globals.

/** @import { Print, Result, Runner } from "./protocol.d.ts" */

const FILE = "solution.js";
/** `const solution =` before a function, rather than before some other value of that name. */
const DECLARATION = /^([ \t]*)(?:export +)?(?:const|let|var) +solution *=(?=\s*(?:function|async|\(|[\w$]+\s*=>))/gm;

/** What test runners and Node provide. */
const INERT_NAMES = ["test", "it", "describe", "expect", "assert", "__dirname", "__filename"];
/** How many lines of sample code may be left out because they throw. */
const MAX_SKIPPED_LINES = 50;

/** Every edit keeps each line where it was. */
function prepare(/** @type {string} */ code) {
  const indents = [...code.matchAll(DECLARATION), ...code.matchAll(/^([ \t]*)(?:export +)?function +solution\b/gm)];
  const outermost = Math.min(...indents.map(([, indent = ""]) => indent.length));
  const required = (/** @type {string} */ names, /** @type {string} */ from) =>
    (names.match(/[\w$]+\b(?!\s+as\b)/g) ?? []).map((name) => (name === "as" ? "" : `var ${name} = require(${from});`)).join("");
  const body = code
    .replace(/^#!.*/, "")
    .replaceAll(/^[ \t]*import\s+(?:(.+?)\s+from\s+)?(["'].+?["']);?/gm, (_, names = "", from) => required(names, from))
    .replaceAll(DECLARATION, (line, indent) => (indent.length > outermost ? line : "var solution = $standIn, $real ="))
    .replaceAll(/^[ \t]*export\s+(?:default\s+)?(?=function|const|let|var|class)/gm, "")
    .replaceAll(/^[ \t]*export\s+(?:default\s+\w+|\{.*\});?/gm, "");
  const opening = [
    "var $real;",
    "$found(() => $real ? (solution = $real) : typeof solution === 'undefined' ? undefined : solution);",
    "try { if (typeof solution === 'function') [$real, solution] = [solution, $standIn]; } catch {}",
  ].join("");
  const parameters = "console, process, require, module, exports, global, $standIn, $found, " + INERT_NAMES.join();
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
 * @param {(line: number) => boolean} skip leaves a line out of the file, if it can
 * @returns {Result | undefined} nothing, if the file has changed and must be loaded again
 */
function call(file, board, print, skip) {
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
    file(console, process, require, module, module.exports, globalThis, sampleCode(0), (/** @type {() => unknown} */ finder) => (find = finder), ...INERT_NAMES.map(() => inert));
  } catch (error) {
    // Sample code may well choke on the stand-in's answer, or on input that is not there.
    const failure = exception(error);
    if (!isInSampleCode) return failure;
    if (failure.line && skip(failure.line)) return undefined;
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

/** The user's file, compiled, less the lines of sample code that have thrown. */
class Source {
  #skipped = 0;

  /** @param {string} code */
  constructor(code) {
    this.code = code;
    this.lines = code.split("\n");
    /** @type {Function} */
    this.file = (0, eval)(prepare(code));
  }

  /** @param {number} line */
  skip = (line) => {
    try {
      const lines = this.lines.with(line - 1, "");
      if (this.#skipped++ >= MAX_SKIPPED_LINES || /solution *=[^=]/.test(this.lines[line - 1] ?? "")) return false;
      [this.file, this.lines] = [(0, eval)(prepare(lines.join("\n"))), lines];
      return true;
    } catch {
      return false;
    }
  };
}

/** @type {Runner["boot"]} */
export async function boot() {
  // What a file adds to the global object or to a prototype must not outlive its board.
  const define = Object.defineProperty;
  /** @type {any[]} */
  const shared = [globalThis, ...[Object, Array, Map, Set, String, Number].map((type) => type.prototype)];
  Object.defineProperty = (target, key, descriptor) =>
    define(target, key, shared.includes(target) ? { ...descriptor, configurable: true } : descriptor);
  const ownKeys = shared.map((object) => new Set(Reflect.ownKeys(object)));
  const tidy = () =>
    shared.forEach((object, index) => {
      for (const key of Reflect.ownKeys(object)) if (!ownKeys[index]?.has(key)) Reflect.deleteProperty(object, key);
    });

  /** @type {Source | undefined} */
  let source;
  return (code, board, print) => {
    try {
      if (source?.code !== code) source = new Source(code);
    } catch (error) {
      const line = Math.min(syntaxErrorLine(error), code.trimEnd().split("\n").length);
      return { kind: "syntax", detail: String(error), line: line || undefined };
    }
    for (;;) {
      const result = call(source.file, board, print, source.skip);
      tidy();
      if (result) return result;
    }
  };
}
