import { nodeResolve } from "@rollup/plugin-node-resolve";
import terser from "@rollup/plugin-terser";
import { dts } from "rollup-plugin-dts";
import esbuild from "rollup-plugin-esbuild";

const bundle = (input, file, ...extras) => ({
  input,
  output: { file, format: "es", sourcemap: true },
  plugins: [nodeResolve({ extensions: [".ts", ".js"] }), esbuild({ target: "es2023" }), ...extras],
});

export default [
  bundle(
    "src/main.ts",
    "dist/earshot.mjs",
    terser({
      ecma: 2020,
      module: true,
      compress: { passes: 3, hoist_funs: true, pure_getters: true, unsafe_arrows: true },
    }),
  ),
  bundle("src/engine.ts", "dist/engine.mjs"),
  {
    input: "src/engine.ts",
    output: { file: "dist/engine.d.mts", format: "es" },
    plugins: [dts({ tsconfig: "tsconfig.engine.json" })],
  },
];
