// The bundler calls `pageAssets` once and ships the result in place of this file, so users never need esbuild.
import { createHash } from "node:crypto";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

let build;

/** esbuild's result, whose `metafile` names the libraries that the page holds. */
export function buildPage() {
  build ??= buildSync({
    absWorkingDir: fileURLToPath(new URL("../../..", import.meta.url)),
    entryPoints: ["src/report/page/main.ts", "src/report/page/style.css"],
    outdir: "page",
    write: false,
    bundle: true,
    minify: true,
    target: "es2023",
    preserveSymlinks: true,
    legalComments: "none",
    metafile: true,
  });
  return build;
}

function asset(extension) {
  const { text } = buildPage().outputFiles.find(({ path }) => path.endsWith(extension));
  return { text, hash: `sha256-${createHash("sha256").update(text).digest("base64")}` };
}

export function pageAssets() {
  return { script: asset(".js"), style: asset(".css") };
}
