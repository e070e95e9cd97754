import { nodeResolve } from "@rollup/plugin-node-resolve";
import { dts } from "rollup-plugin-dts";
import esbuild from "rollup-plugin-esbuild";
import license from "rollup-plugin-license";

// Immer asks Node for its mode, which a browser cannot answer.
const compiling = {
  target: "es2023",
  exclude: [],
  include: /\.(ts|mjs)$/,
  loaders: { ".mjs": "js" },
  define: { "process.env.NODE_ENV": '"production"' },
};

const bundle = (input, file, ...extras) => ({
  input,
  output: { file, format: "es", sourcemap: true },
  plugins: [nodeResolve({ extensions: [".ts", ".js"] }), esbuild(compiling), ...extras],
});

export default [
  bundle("src/main.ts", "dist/earshot.mjs", license({ thirdParty: { output: "dist/third-party-notices.txt" } })),
  bundle("src/engine.ts", "dist/engine.mjs"),
  {
    input: "src/engine.ts",
    output: { file: "dist/engine.d.mts", format: "es" },
    plugins: [dts({ tsconfig: "tsconfig.engine.json" })],
  },
];
