// Runs a TypeScript file without bundling it: node .ci/run-source.mjs FILE [ARGUMENTS]
// Tests import the sources, whose processes and threads start through this. The file is also its own loader.
import { readFile } from "node:fs/promises";
import { register } from "node:module";
import { pathToFileURL } from "node:url";

export async function load(url, context, next) {
  if (!url.endsWith(".ts")) return next(url, context);
  const { transform } = await import("esbuild");
  const { code } = await transform(await readFile(new URL(url), "utf8"), { loader: "ts", target: "node20" });
  return { format: "module", source: code, shortCircuit: true };
}

if (!import.meta.url.endsWith("?loader")) {
  register(`${import.meta.url}?loader`);
  await import(pathToFileURL(process.argv[2]).href);
}
