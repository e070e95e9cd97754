import { boot } from "../client/boot";
import { dungeonWorld } from "../table/dungeon";
import { createWorld, idFor } from "../world/create-world";
import { Hub } from "../world/hub";

await boot(new Hub(createWorld(dungeonWorld())), { userId: idFor("gm"), hasCanvas: true });
