import { readFileSync } from "node:fs";
import { defineConfig } from "vitest/config";

export default defineConfig({
  plugins: [
    {
      name: "sql-as-text",
      load: (id) => (id.endsWith(".sql") ? `export default ${JSON.stringify(readFileSync(id, "utf8"))};` : undefined),
    },
  ],
  test: {
    include: ["__tests__/**/*.test.ts"],
    globalSetup: "__tests__/support/setup.ts",
    // Most tests start real processes, and CI machines are slow and shared.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
