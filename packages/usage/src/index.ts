export { readAhead } from "./ledger/first-read.js";
export { recordOwnCall } from "./ledger/own.js";
export { type Selection, selectionOf } from "./ledger/selection.js";
export { PRICES, type Pricer, pricer } from "./prices.js";
export { GROUPINGS, type Row, type Summary, summarise } from "./summary.js";
