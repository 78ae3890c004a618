import { setFlagsFromString } from "node:v8";

/**
 * V8 optimizes code early, on threads that take a small runner's other core from Postgres, although most of our code
 * runs for under a second. This makes it wait about eight times as long. Call it after the stages have loaded, as
 * Node's own modules load slower once a flag has changed.
 */
export function optimizeLater(): void {
  const major = Number.parseInt(process.versions.node, 10);
  // An unknown flag is printed as an error, so each is given only to the releases that are known to have it.
  if (major === 20) setFlagsFromString("--interrupt-budget=1000000");
  if (major === 24) setFlagsFromString("--invocation-count-for-turbofan=24000");
}
