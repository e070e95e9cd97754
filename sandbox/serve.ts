import { startServer, type TableServer } from "./server";

const USUAL_PORT = 30013;

/** A port that was asked for must be had. The usual one gives way to any that is free. */
async function start(asked: string | undefined): Promise<TableServer> {
  if (!asked) return startServer(USUAL_PORT).catch(() => startServer(0));
  if (!/^\d+$/.test(asked) || Number(asked) > 65535)
    throw new Error(`PORT must be a number from 0 to 65535, not "${asked}".`);
  return startServer(Number(asked));
}

try {
  const { url } = await start(process.env.PORT);
  console.log(`The practice table is at ${url} (Ctrl+C stops it)`);
} catch (error) {
  console.error(`The practice table could not start. ${(error as Error).message}`);
  process.exitCode = 1;
}
