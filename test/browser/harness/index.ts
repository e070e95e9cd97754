import { afterAll, expect, onTestFinished } from "vitest";
import { closeBrowser } from "./browser";
import { Table, type TableOptions } from "./table";

export { MONSTERS, PARTY, tokenFor } from "../../../sandbox/table/actors";
export { dungeonScene } from "../../../sandbox/table/dungeon";
export { readActor, readScene } from "../../../sandbox/table/exported-files";
export { idFor, ownedBy } from "../../../sandbox/world/create-world";
export type { Client } from "./client";
export type { Table, TableOptions };

export const GENERATIONS = [13, 14] as const;

afterAll(closeBrowser);

/** Opens a table for the current test, which fails if any client throws or logs an error. */
export async function openTable(options: TableOptions = {}): Promise<Table> {
  const table = await Table.open(options);
  onTestFinished(async () => {
    await table.settle().finally(() => table.close());
    expect(table.takeErrors(), "errors in the browser").toEqual([]);
  });
  return table;
}
