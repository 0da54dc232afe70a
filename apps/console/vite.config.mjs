import { fileURLToPath } from "node:url";
import react from "@vitejs/plugin-react";

export default {
  root: fileURLToPath(new URL("src/page", import.meta.url)),
  cacheDir: "../../node_modules/.vite",
  plugins: [react()],
  logLevel: "warn",
  build: {
    outDir: "../../dist/page",
    emptyOutDir: true,
    // The content security policy allows no data: URL.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    license: { fileName: "THIRD-PARTY-LICENSES.txt" },
  },
};
