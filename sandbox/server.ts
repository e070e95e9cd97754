import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import { basename, dirname, join, posix } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import sirv from "sirv";

const SANDBOX = dirname(fileURLToPath(import.meta.url));
export const REPOSITORY = dirname(SANDBOX);

// The repository is the module's folder, but only these parts of it are the module.
const MODULE_FILES = /^\/(module\.json|(dist|templates|lang|styles)\/.+)$/;

export interface TableServer {
  url: string;
  close(): Promise<void>;
}

interface Route {
  prefix: string;
  allowed: RegExp;
  serve: RequestListener;
}

function packageFolder(name: string): string {
  return dirname(createRequire(import.meta.url).resolve(name));
}

function folderRoute(prefix: string, folder: string, allowed = /./, maxAge = 0): Route {
  return { prefix, allowed, serve: sirv(folder, { dev: maxAge === 0, etag: true, maxAge, extensions: [] }) };
}

async function scriptsRoute(): Promise<Route> {
  const { outputFiles } = await build({
    entryPoints: ["client", "host", "table"].map((page) => join(SANDBOX, "pages", `${page}.ts`)),
    ...{ bundle: true, format: "esm", target: "es2023", outdir: "scripts", write: false },
    // Render hooks are named after classes.
    keepNames: true,
  });
  const serve: RequestListener = ({ url, headers }, response) => {
    const { contents, hash } = outputFiles.find(({ path }) => url === `/${basename(path)}`)!;
    const ETag = `"${hash}"`;
    if (headers["if-none-match"] === ETag) return void response.writeHead(304).end();
    response
      .writeHead(200, { "Content-Type": "text/javascript; charset=utf-8", "Cache-Control": "no-cache", ETag })
      .end(contents);
  };
  return { prefix: "/scripts", allowed: /^\/(client|host|table)\.js$/, serve };
}

/** The path asked for, decoded and with `..` resolved, so that the allow lists judge what would be read. */
function pathOf(url: string): string | null {
  try {
    const path = posix.normalize(decodeURIComponent(url.split("?")[0]!).replaceAll("\\", "/"));
    return path === "/" ? "/index.html" : path;
  } catch {
    return null;
  }
}

/** Serves the stand-in and one module folder on the loopback address. Port 0 picks a free one. */
export async function startServer(port = 0, moduleFolder = REPOSITORY): Promise<TableServer> {
  const day = 86_400;
  const routes = [
    await scriptsRoute(),
    folderRoute("/modules/earshot", moduleFolder, MODULE_FILES),
    folderRoute("/styles", join(SANDBOX, "styles")),
    folderRoute("/vendor/pixi", join(packageFolder("pixi.js"), "../dist"), /^\/pixi\.min\.js/, day),
    folderRoute("/vendor/smooth", join(packageFolder("@pixi/graphics-smooth"), "../dist"), /smooth\.js/, day),
    folderRoute("/vendor/icons/css", packageFolder("@fortawesome/fontawesome-free/css/all.css"), /./, day),
    folderRoute(
      "/vendor/icons/webfonts",
      packageFolder("@fortawesome/fontawesome-free/webfonts/fa-solid-900.woff2"),
      /./,
      day,
    ),
    folderRoute("", join(SANDBOX, "pages"), /^\/\w+\.html$/),
  ];
  const server = createServer((request, response) => {
    const path = pathOf(request.url!);
    const route = routes.find(({ prefix }) => path?.startsWith(`${prefix}/`));
    const inner = route && path!.slice(route.prefix.length);
    if (!inner || !route.allowed.test(inner)) return void response.writeHead(404).end();
    request.url = encodeURI(inner);
    route.serve(request, response);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
