export { openVectors, openVectors as default, type VectorOptions, type Vectors } from "./vectors.js";
