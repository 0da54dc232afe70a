export { type ConsoleOptions, serveConsole } from "./server/serve.js";
