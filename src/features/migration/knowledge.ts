import * as v from "valibot";
import { knownOf, newContact } from "../../engine/knowledge/contacts";
import type { Imported } from "../../engine/knowledge/housekeeping";
import { freshScene, type CombatKnowledge, type Contact } from "../../engine/knowledge/state";
import { ATTENTIONS, sneakRollsSchema } from "../../engine/perception/creature";
import { AWARENESSES } from "../../engine/perception/perception";
import { finite, side, strings } from "../../engine/rules/schemas";
import { deletionOf } from "../../foundry/generation";
import { record, whenStored } from "../../foundry/knowledge";
import { creatureIdOf } from "../../foundry/members";
import { flagData, flagsOf, FORMAT_VERSION, unseen } from "../../foundry/stored";

// Format 1 kept what was known in each scene's and combat's flags. It is moved into the world's knowledge, and taken
// out of the flags only once that is stored. Whatever wears off counts from the moment of the move.

/** One corrupt entry costs no other. */
function lenient<Item>(item: v.GenericSchema<unknown, Item>): v.GenericSchema<unknown, Item | null> {
  return v.fallback(v.nullable(item), null);
}

const noteSchema = v.object({
  attention: v.optional(lenient(v.object({ state: v.picklist(ATTENTIONS) })), null),
  sneak: v.optional(lenient(v.object({ ...sneakRollsSchema.entries, stint: v.string() })), null),
  surprised: v.optional(lenient(v.object({ statusId: v.string() })), null),
});

const contactSchema = v.object({
  noticer: side,
  foeIds: strings,
  foeId: v.string(),
  moverId: v.nullable(v.string()),
  noticedIds: strings,
  awareness: v.picklist([...AWARENESSES, "listened"]),
  edgeFeet: finite,
  firstAtMs: finite,
  last: v.object({ realMs: finite }),
  drewBack: v.boolean(),
  dismissed: v.boolean(),
});

const ledgerSchema = v.object({
  notes: v.optional(v.record(v.string(), lenient(noteSchema)), {}),
  contacts: v.optional(v.record(v.string(), lenient(contactSchema)), {}),
});

const combatSchema = v.object({
  checked: v.optional(v.boolean(), false),
  foeIds: v.optional(strings, []),
  heardBy: v.optional(strings, []),
});

/** In format 1, a contact renewed this long after it was made had forewarned. */
const FORMAT_1_RUSH_MS = 120_000;

/** Format 1 tied a warning to its Listen card by the time that both were made. */
function listenCardIdAt(atMs: number): string | undefined {
  const isTheCard = ({ card }: { card?: unknown }): boolean =>
    v.is(v.object({ kind: v.literal("listen"), atMs: v.literal(atMs) }), card);
  return game.messages.contents.findLast((message) => isTheCard(flagsOf(message)))?.id ?? undefined;
}

function contactFrom(id: string, old: v.InferOutput<typeof contactSchema>): Contact {
  const { noticer, foeIds, awareness, edgeFeet, dismissed } = old;
  const fields = { id, sourceId: id, cause: { kind: "unknown" } as const, noticer, foeIds, dismissed };
  if (awareness === "listened")
    return newContact(
      { ...fields, sourceId: listenCardIdAt(old.firstAtMs) ?? id, warning: "listened" },
      game.time.worldTime,
    );
  const approached = (old.moverId === old.foeId) === (noticer === "party");
  const noticed = Object.fromEntries(
    old.noticedIds.map((tokenId) => [tokenId, { ...knownOf(awareness), approached, edgeFeet }]),
  );
  const warning = old.drewBack ? "drewBack" : old.last.realMs - old.firstAtMs > FORMAT_1_RUSH_MS ? "lingered" : null;
  return newContact({ ...fields, noticed, warning }, game.time.worldTime);
}

function addScene(into: Imported, scene: Scene, ledger: v.InferOutput<typeof ledgerSchema>): void {
  const atSeconds = game.time.worldTime;
  const known = freshScene(scene.id!);
  const [alertIds, markedUuids]: [string[], string[]] = [[], []];
  for (const [tokenId, note] of Object.entries(ledger.notes)) {
    const token = scene.tokens.get(tokenId);
    if (!token || !note) continue;
    const { attention, sneak, surprised } = note;
    // Play set only this one, and the GM's setting it cannot be told from that.
    if (attention?.state === "alert") alertIds.push(tokenId);
    else if (attention) known.gmWords.push({ tokenId, attention: attention.state });
    if (sneak) {
      const rolls = { moveSilently: sneak.moveSilently, hide: sneak.hide };
      into.sneaks.push({ id: sneak.stint, creatureId: creatureIdOf(token), rolls, atSeconds });
    }
    if (surprised && token.actor) markedUuids.push(token.actor.uuid);
  }
  if (alertIds.length > 0)
    known.alarms.push({
      id: known.id,
      cause: { kind: "unknown" },
      tokenIds: alertIds,
      calmIds: [],
      lastSeconds: atSeconds,
    });
  if (markedUuids.length > 0)
    into.markTimers.push({ actorUuids: markedUuids, atSeconds, walkedFeet: {}, isDue: false });
  known.contacts = Object.entries(ledger.contacts).flatMap(([id, contact]) =>
    contact ? contactFrom(id, contact) : [],
  );
  into.scenes.push(known);
}

function combatFrom(
  { id, round }: Combat,
  { checked, foeIds, heardBy }: v.InferOutput<typeof combatSchema>,
): CombatKnowledge {
  return { id: id!, round, foeIds: checked ? foeIds : null, openCheck: null, heardByIds: heardBy };
}

/** Moves in whatever format 1 left on these scenes and combats. What cannot be read is left where it is. */
export async function importFormat1(scenes: readonly Scene[], combats: readonly Combat[]): Promise<void> {
  const earlier: Imported = { scenes: [], combats: [], sneaks: [], markTimers: [] };
  const emptied: [Scene | Combat, string[]][] = [];
  for (const scene of scenes) {
    const ledger = v.safeParse(ledgerSchema, flagsOf(scene).ledger);
    if (!ledger.success || !v.is(v.picklist([1, FORMAT_VERSION]), flagsOf(scene).version)) continue;
    addScene(earlier, scene, ledger.output);
    emptied.push([scene, ["ledger"]]);
  }
  for (const combat of combats) {
    const keys = Object.keys(combatSchema.entries).filter((key) => key in flagsOf(combat));
    const flags = v.safeParse(combatSchema, flagsOf(combat));
    if (keys.length === 0 || !flags.success) continue;
    earlier.combats.push(combatFrom(combat, flags.output));
    emptied.push([combat, keys]);
  }
  if (emptied.length === 0) return;
  record("imported", earlier);
  if (!(await whenStored())) return;
  await Promise.all(
    emptied.map(([document, keys]) =>
      (document as Scene).update(flagData(Object.fromEntries(keys.map(deletionOf))), unseen()),
    ),
  );
}
