export { type FileFix, type Fixes, planFixes } from "./fix/plan.js";
