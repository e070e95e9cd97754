import { MONSTERS, PARTY, tokenFor } from "../../sandbox/table/actors";
import { closeBrowser } from "../browser/harness/browser";
import { Table } from "../browser/harness/table";
import { timeAction, timeDrag, timeFirstRuling, timeMoves } from "./browser-jobs";
import { generateDungeon, seededRandom } from "./dungeon";

const GROUP_SIZE = 4;

/** A generated dungeon with the party in one corner and monsters in groups through its rooms. */
function openTable(wallCount: number, tokenCount: number, { canvas = false, gridType = 1 } = {}): Promise<Table> {
  const { walls, bounds } = generateDungeon(wallCount, wallCount);
  const random = seededRandom(tokenCount);
  const roomCentre = (): number => Math.floor(random() * (bounds.width / 1000)) * 1000 + 400;
  const monsters = Array.from({ length: (tokenCount - PARTY.length) / GROUP_SIZE + 1 }, (_, group) => {
    const [x, y] = [roomCentre(), roomCentre()];
    return [0, 1, 2, 3].map((at) => tokenFor(MONSTERS[group % 3], { x: x + (at % 2) * 100, y: y + (at >> 1) * 100 }));
  });
  const party = PARTY.map((actor, index) =>
    tokenFor(actor, { x: 300 + (index % 3) * 100, y: 400 + (index >> 1) * 100 }),
  );
  const tokens = [...party, ...monsters.flat()].slice(0, tokenCount);
  const scene = { ...bounds, padding: 0, grid: { type: gridType }, walls, tokens };
  return Table.open({ canvas, actors: [...PARTY, ...MONSTERS], scenes: [scene] });
}

function print(name: string, [first, ...rest]: number[], warmUpCount = 0): void {
  const sorted = rest.slice(warmUpCount).sort((a, b) => a - b);
  const at = (share: number): string => sorted[Math.floor(share * (sorted.length - 1))].toFixed(1).padStart(6);
  const mean = (sorted.reduce((sum, time) => sum + time, 0) / sorted.length).toFixed(2).padStart(6);
  console.log(
    `  ${name.padEnd(27)} first ${first.toFixed(1).padStart(6)}  mean ${mean}  median ${at(0.5)}  p99 ${at(0.99)}`,
  );
}

for (const [wallCount, tokenCount] of [
  [1000, 20],
  [10_000, 200],
  [10_000, 2000],
  [100_000, 2000],
]) {
  // prettier-ignore
  console.log(`In Chromium, ms: ${wallCount} walls, ${tokenCount} tokens`);
  const table = await openTable(wallCount, tokenCount);
  const bytesBefore = await table.heapBytes();
  const firstMs = await table.gm.read(timeFirstRuling);
  const keptMegabytes = ((await table.heapBytes()) - bytesBefore) / 2 ** 20;
  console.log(`  The first ruling takes ${firstMs.toFixed(0)} ms and keeps ${keptMegabytes.toFixed(1)} MB`);
  print("12-square move", await table.gm.read(timeMoves, 1100), 100);
  for (const action of ["Roll Encounter", "Combat start", "Make Noise", "The same after a wall edit", "Listen"]) {
    print(action, await table.gm.read(timeAction, [action, 30]));
  }
  await table.close();
}

console.log("Overlay redraw during a drag, ms: 10000 walls, 200 tokens");
for (const [name, gridType] of Object.entries({ square: 1, hex: 4, gridless: 0 })) {
  const table = await openTable(10_000, 200, { canvas: true, gridType });
  print(name, await table.gm.read(timeDrag, 1100), 100);
  await table.close();
}
await closeBrowser();
