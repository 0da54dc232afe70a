import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { getMimeType } from "hono/utils/mime";

/** The built page, by URL path. It is read once, so no request ever names a file. */
export function loadAssets(): (path: string, takesGzip: boolean) => Response | undefined {
  const folder = fileURLToPath(new URL("./page", import.meta.url));
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const assets = new Map<string, { plain: Buffer; zipped?: Buffer }>(
    files.map(({ parentPath, name }) => [
      `/${relative(folder, join(parentPath, name))}`,
      { plain: readFileSync(join(parentPath, name)) },
    ]),
  );
  return (path, takesGzip) => {
    const asset = assets.get(path);
    if (!asset) return undefined;
    if (takesGzip) asset.zipped ??= gzipSync(asset.plain);
    const headers = {
      "content-type": getMimeType(path) ?? "application/octet-stream",
      "cache-control": path.startsWith("/assets/") ? "max-age=31536000, immutable" : "no-cache",
      vary: "accept-encoding",
      ...(takesGzip && { "content-encoding": "gzip" }),
    };
    return new Response(new Uint8Array((takesGzip && asset.zipped) || asset.plain), { headers });
  };
}
