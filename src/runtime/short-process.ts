import { setFlagsFromString } from "node:v8";

/** A setting of V8's, with its default. */
interface Flag {
  readonly name: string;
  readonly usual: number;
}

/** How long JavaScript and WebAssembly run before they are optimized, by Node's release. An unknown flag is printed as an error. */
const PATIENCE: Readonly<Record<number, { readonly script: Flag; readonly webAssembly: Flag }>> = {
  20: {
    script: { name: "interrupt-budget", usual: 67_584 },
    webAssembly: { name: "wasm-tiering-budget", usual: 1_800_000 },
  },
  24: {
    script: { name: "invocation-count-for-turbofan", usual: 3000 },
    webAssembly: { name: "wasm-tiering-budget", usual: 13_000_000 },
  },
};
/** The SQL parsers and PGlite have huge functions, which take longer to optimize than most runs spend in them. */
const WEBASSEMBLY_BUDGET = 200_000_000;
const SHORT_MILLISECONDS = 1000;

const patience = PATIENCE[Number.parseInt(process.versions.node, 10)];
const changed = new Map<Flag, number>();
let isHeld = false;

function applyFlags(): void {
  for (const flag of Object.values(patience ?? {}))
    setFlagsFromString(`--${flag.name}=${(!isHeld && changed.get(flag)) || flag.usual}`);
}

/**
 * V8 optimizes code early, on threads that take a small runner's other core from Postgres, although most runs end within
 * a second. This makes it wait sixteen times as long, until a run proves to be a long one. Call it after the stages have
 * loaded, as Node's own modules load slower once a flag has changed.
 */
export function optimizeLater(): void {
  if (!patience || changed.size > 0) return;
  const { script, webAssembly } = patience;
  changed.set(script, script.usual * 16).set(webAssembly, WEBASSEMBLY_BUDGET);
  applyFlags();
  setTimeout(() => {
    changed.delete(script);
    applyFlags();
  }, SHORT_MILLISECONDS).unref();
}

/** V8 takes cached bytecode only under the flags that it was made with. */
export function withUsualFlags<T>(work: () => T): T {
  if (isHeld) return work();
  isHeld = true;
  applyFlags();
  try {
    return work();
  } finally {
    isHeld = false;
    applyFlags();
  }
}
