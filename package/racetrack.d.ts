/** Counted from zero at the top left. */
export type Cell = [row: number, column: number];

export type Heading = "up" | "down" | "left" | "right";

/** 0 is open and 1 is a wall, row by row. Each side is 1 to 2048. */
export type Board = number[][] | { rows: number; columns: number; walls: Uint8Array };

export interface Options {
  /** The price of each step, a whole number from 0 to 1,000,000. The default is 100. */
  straight?: number;
  /** The extra price of each corner, likewise. The default is 500. The two cannot both be 0. */
  corner?: number;
  /** The default is the top left cell. */
  start?: Cell;
  /** The default is the bottom right cell. */
  goal?: Cell;
  /** Makes a first step in any other direction a turn. By default it never is. */
  startHeading?: Heading | null;
  /** How many corners a reversal counts as. The default is 1. */
  uTurnCorners?: 0 | 1 | 2;
}

/**
 * The cheapest route, both ends included, or `null` if there is none. Among the cheapest it has
 * the fewest corners, then the fewest steps. How a tie is broken after that may change between
 * releases.
 * @throws {Error} naming the cause and the place, if the board or an option is bad.
 */
export function solve(
  board: Board,
  options?: Options,
): { cost: number; steps: number; corners: number; route: Cell[] } | null;

/**
 * By row and column, the lowest cost of arriving while travelling in each heading.
 * @throws {Error} as `solve` does, and for more than 1,048,576 cells.
 */
export function costTable(board: Board, options?: Options): Record<Heading, number | null>[][];

/**
 * The boards in a text or a file of up to 32 MiB, each with the answer that is stated beside it.
 * @throws {Error} naming the cause and the place, if there is none or one is malformed.
 */
export function parse(
  input: string | Uint8Array,
): { board: number[][]; start: Cell; goal: Cell; expected: number | null }[];
