import { setFlagsFromString } from "node:v8";

/** V8's measure of how long code runs before it is optimized, by Node's release. An unknown flag is printed as an error. */
const PATIENCE: Readonly<Record<number, { readonly flag: string; readonly usual: number }>> = {
  20: { flag: "--interrupt-budget", usual: 135_168 },
  24: { flag: "--invocation-count-for-turbofan", usual: 3000 },
};
const SHORT_MILLISECONDS = 1000;
/** The SQL parsers and PGlite have huge functions, which take longer to check and to optimize than most runs spend in them. */
const WEBASSEMBLY_FLAGS = "--wasm-lazy-validation --wasm-tiering-budget=200000000";

let hasStarted = false;

/**
 * V8 optimizes code early, on threads that take a small runner's other core from Postgres, although most runs end within
 * a second. This makes it wait eight times as long, until a run proves to be a long one. Call it after the stages have
 * loaded, as Node's own modules load slower once a flag has changed.
 */
export function optimizeLater(): void {
  const patience = PATIENCE[Number.parseInt(process.versions.node, 10)];
  if (!patience || hasStarted) return;
  hasStarted = true;
  const { flag, usual } = patience;
  setFlagsFromString(`${flag}=${usual * 8} ${WEBASSEMBLY_FLAGS}`);
  setTimeout(() => setFlagsFromString(`${flag}=${usual}`), SHORT_MILLISECONDS).unref();
}
