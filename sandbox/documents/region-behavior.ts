import { isV14 } from "../client/session";
import type { Data } from "../world/data";
import { ClientDocument } from "./document";

/** Holds a behaviour's data. It never acts on a token. */
export class RegionBehavior extends ClientDocument {
  static override documentName = "RegionBehavior" as const;
  declare type: string;
  declare system: Data;
  declare disabled: boolean;

  override prepare(): void {
    super.prepare();
    if (this.type !== "teleportToken") return;
    const { destination = null, destinations = [], choice = false } = this.system;
    this.system = isV14() ? { destinations: new Set(destinations as string[]), choice } : { destination, choice };
  }
}
