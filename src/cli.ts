import { cacheCode } from "./runtime/code-cache.ts";

// A CI machine starts with an empty cache, or with one that a pull request could have filled.
if (!process.env.CI) cacheCode(process.argv[2] ?? "");
void import("./commands/main.ts");
