import { fileURLToPath } from "node:url";

function beside(path: string): string {
  return fileURLToPath(new URL(path, import.meta.url));
}

/** The bundle is one flat folder. Tests run the sources, where things are elsewhere. */
function isBundled(): boolean {
  return !import.meta.url.endsWith(".ts");
}

/** The script, and its arguments, that start a process or thread of ours. */
export function commandOf(program: "guardian" | "pglite"): [script: string, ...args: string[]] {
  return isBundled() ? [beside(`${program}.js`)] : [beside("../../.ci/run-source.mjs"), beside(`${program}/main.ts`)];
}

export function assetPath(name: string): string {
  return beside(isBundled() ? name : `assets/${name}`);
}

export function pgliteWasmPath(): string {
  return beside(isBundled() ? "pglite.wasm" : "../../node_modules/@electric-sql/pglite/dist/pglite.wasm");
}
