import init from "./glue.js";

await init();

export { costTable, parse, solve } from "./glue.js";
