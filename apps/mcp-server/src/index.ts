export { type ServeOptions, serve } from "./server.js";
