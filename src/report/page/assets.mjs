// The bundler calls this once and ships the result in its place, so users never need esbuild.
import { createHash } from "node:crypto";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

function asset(entry) {
  const entryPoints = [fileURLToPath(new URL(entry, import.meta.url))];
  const [{ text }] = buildSync({ entryPoints, bundle: true, minify: true, target: "es2023", write: false }).outputFiles;
  return { text, hash: `sha256-${createHash("sha256").update(text).digest("base64")}` };
}

let assets;

export function pageAssets() {
  assets ??= { script: asset("main.ts"), style: asset("style.css") };
  return assets;
}
