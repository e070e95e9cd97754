import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import ts from "typescript-eslint";

// Imports point one way, from the first layer to the last.
const layers = ["features", "foundry", "systems", "engine"];

export default defineConfig(
  { ignores: ["dist", "release"] },
  js.configs.recommended,
  ts.configs.strict,
  {
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      // Typed arrays and Foundry's lazily filled globals are read by known-good index or after `init`.
      "@typescript-eslint/no-non-null-assertion": "off",
    },
  },
  {
    files: ["src/**", "sandbox/**", "scripts/**"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  {
    // Time is the world's clock. Table talk, a pause and a slow server must change no ruling.
    files: ["src/**"],
    ignores: ["src/foundry/slices.ts"],
    rules: {
      "no-restricted-globals": ["error", "Date", "performance", "Temporal"],
      "no-restricted-properties": [
        "error",
        ...["Date", "performance", "Temporal", "serverTime", "timeStamp"].map((property) => ({ property })),
      ],
    },
  },
  layers.map((layer, index) => ({
    files: [`src/${layer}/**`],
    rules: {
      "no-restricted-imports": [
        "error",
        { patterns: ["sandbox", ...layers.slice(0, index)].map((above) => `**/${above}/**`) },
      ],
    },
  })),
);
