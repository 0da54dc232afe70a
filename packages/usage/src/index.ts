export { priceOf } from "./prices.js";
