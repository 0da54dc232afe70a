// `npm start -- <command>`: sets the checkout up if need be, and then runs the CLI in this same process.
import { pathToFileURL } from "node:url";
import { cli, setUp } from "./setup.mjs";

setUp();
// npm moves to the package's root, and records where it was called from.
process.chdir(process.env.INIT_CWD ?? ".");
process.argv[1] = cli;
await import(pathToFileURL(cli).href);
