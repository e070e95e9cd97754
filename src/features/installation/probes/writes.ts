import { isDoorStateOnly } from "../../../foundry/changes";
import { deletionOf } from "../../../foundry/generation";
import { flagData, flagsOf, MODULE_ID, recordOf } from "../../../foundry/stored";
import { hookFiredBy, insist } from "../probe";
import { leftovers, onScratchScene, sweepScratch } from "../scratch";

let changedTo: unknown;

/** Declares a setting like the one that holds what each side knows, so that the check need not touch that. */
export function registerScratchSetting(): void {
  game.settings.register(MODULE_ID, "scratch", {
    scope: "world",
    config: false,
    type: Object,
    default: {},
    onChange: (value) => void (changedTo = value),
  });
}

/** A world setting holds an object, and reports each write before the write is done. */
export async function probeSetting(): Promise<void> {
  try {
    // Foundry creates a setting's document on the first write, and updates it after that.
    for (const write of ["create", "update"]) {
      const value = { [write]: [foundry.utils.randomID()] };
      await game.settings.set(MODULE_ID, "scratch", value);
      const isValue = (found: unknown): boolean => JSON.stringify(found) === JSON.stringify(value);
      insist(isValue(game.settings.get(MODULE_ID, "scratch")), "settingLost");
      insist(isValue(changedTo), "settingSilent");
    }
  } finally {
    await sweepScratch();
  }
}

/** Flags merge, take null, and can be deleted. */
export function probeFlags(): Promise<void> {
  return onScratchScene(async ({ token }) => {
    await token.update(flagData({ kept: 1, cleared: "text", deleted: 1 }));
    await token.update(flagData({ cleared: null, ...Object.fromEntries([deletionOf("deleted")]) }));
    const flags = flagsOf(token);
    insist(flags.kept === 1 && flags.cleared === null, "flagLost");
    insist(!Object.keys(flags).some((key) => key.endsWith("deleted")), "flagKept");
  });
}

/** Updates fire their hooks, with nested changes, only what differs, and the options that they were given. */
export function probeHooks(): Promise<void> {
  return onScratchScene(async ({ token, wall }) => {
    const [, offered] = await hookFiredBy(
      "preUpdateToken",
      (subject) => subject === token,
      () => token.update({ [`flags.${MODULE_ID}.nested`]: true } as object),
    );
    insist(flagsOf(offered).nested, "notNested");
    // Opening it would be news to the rules.
    const [, changed, options] = await hookFiredBy(
      "updateWall",
      (subject) => subject === wall,
      () => wall.update({ ds: CONST.WALL_DOOR_STATES.LOCKED }, { [MODULE_ID]: true } as object),
    );
    insist(recordOf(options)[MODULE_ID], "optionLost");
    insist("ds" in changed && isDoorStateOnly(changed), "extraChanges");
  });
}

/** Nothing of the check's is left in the world. */
export async function probeCleanUp(): Promise<void> {
  await sweepScratch().catch((error) => console.error("Earshot |", error));
  const count = leftovers().length;
  insist(count === 0, "leftBehind", { count });
}
