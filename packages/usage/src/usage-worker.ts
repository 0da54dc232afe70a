import { workerData } from "node:worker_threads";
import { readShare } from "./ledger/first-read.js";

readShare(workerData);
