/** What the page hears at the end of a boot or a run. Every field is text, whoever sent it. */
export interface Reply {
  kind: string;
  detail: string;
  line: string;
  output: string;
}

/** What a runner makes of one board. */
export interface Result {
  kind: "number" | "not-a-number" | "syntax" | "no-solution" | "exception" | "fatal";
  detail?: string;
  line?: number | undefined;
}

export type Files = Record<string, ArrayBuffer>;

export type Request =
  | { kind: "boot"; runner: string; files: Files }
  | { kind: "run"; code: string; board: string; maxOutput: number };

/** Takes output, and tells whether there is room for more. */
export type Print = (text: string) => boolean;

/** Runs the code afresh on one board, which is JSON. */
export type Run = (code: string, board: string, print: Print) => Result | Promise<Result>;

/** What javascript.js and python.js export. */
export interface Runner {
  boot(files: Files, load: (source: string) => Promise<any>): Promise<Run>;
}
