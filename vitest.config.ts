import { defineConfig } from "vitest/config";

const slow = { testTimeout: 120_000, hookTimeout: 120_000 };

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      {
        test: {
          name: "unit",
          include: ["test/**/*.test.ts"],
          exclude: ["test/browser/**", "test/corpus/**", "test/install/**"],
          testTimeout: 60_000,
        },
      },
      { test: { name: "browser", include: ["test/browser/**/*.test.ts"], ...slow } },
      { test: { name: "install", include: ["test/install/**/*.test.ts"], testTimeout: 600_000 } },
      { test: { name: "corpus", include: ["test/corpus/**/*.test.ts"], ...slow } },
    ],
  },
});
