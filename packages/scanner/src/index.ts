export { type Finding, SEVERITIES, type Severity } from "./finding.js";
export { adviceFor } from "./rules.js";
export type { Imported } from "./sarif/place.js";
export { toSarif } from "./sarif/write.js";
export { type Scan, type ScanOptions, scan } from "./scan.js";

/** Its validator loads only when there is a file to read. */
export const sarifReader = () => import("./sarif/read.js");
