import { usualAttention, suffers, type Member } from "../engine/perception/creature";
import { matchChoice } from "../engine/rules/arguments";
import type { Sheet } from "../engine/rules/sheet";
import { at, listOf, watchingGetters } from "../systems/loose-data";
import { applyOverrides } from "../systems/overrides";
import { readCreature, type ReadContext } from "../systems/read-creature";
import { combineSheets } from "../systems/whole-party";
import { logOnce, warnOnce } from "./failures";
import { t } from "./language";
import { recordOf } from "./stored";
import { ALLEGIANCES, gaitOf, overrideLayers, sneakIdOf, type Allegiance, type OverrideLayer } from "./token-flags";
import { documentAt } from "./uuids";

/** A sheet with its overrides, and whose side it is on. */
export interface Profile {
  sheet: Sheet;
  allegiance: Allegiance;
  allegianceFrom: "token" | "actor" | "default";
}

/** A member as its token and actor give it, before play has its say. */
export interface SheetMember extends Member {
  /** A foe on a player character's sheet, who is the party if the scene has no other. */
  isRival: boolean;
}

const PARTY_ACTOR_TYPES = ["group", "party"];
const LOOT_TYPES: unknown[] = [undefined, "pile", "container", "vault"];

function readSheet(actor: Actor | null): Sheet {
  const context: ReadContext = {
    nameOfUuid: (uuid) => (documentAt(uuid) as { name?: string } | null)?.name,
    onError(error) {
      logOnce(error);
      warnOnce(t("Error.Reader", { message: String(error) }));
    },
  };
  // Systems' getters often fail on half-filled sheets. That costs one value, and is not worth a warning.
  return watchingGetters(logOnce, () => readCreature(game.system.id, actor, context));
}

/** A user whose role is None still counts towards Foundry's own `hasPlayerOwner`. */
function players(): User[] {
  return game.users.filter((user) => !user.isGM && user.role > CONST.USER_ROLES.NONE);
}

function isPlayed(actor: Actor | null): boolean {
  return !!actor && players().some((user) => actor.testUserPermission(user, "OWNER"));
}

/** Item Piles keeps its loot on character sheets. A token's own flags outrank its actor's. */
function isLoot(token: TokenDocument | null, actor: Actor | null): boolean {
  const [own, base] = [token, actor].map((holder) => recordOf(recordOf(recordOf(holder?.flags)["item-piles"]).data));
  const { enabled, type } = { ...base, ...own };
  return enabled === true && LOOT_TYPES.includes(type);
}

/** The characters that players are assigned, else all that they own. */
function playerCharacters(): { name: string; sheet: Sheet }[] {
  const assigned = players().flatMap((user) => user.character ?? []);
  const actors =
    assigned.length > 0 ? assigned : game.actors.filter((actor) => isPlayed(actor) && !isLoot(null, actor));
  return actors
    .map((actor) => ({ name: actor.name, sheet: applyOverrides(readSheet(actor), overrideLayers(actor, null)) }))
    .filter((character) => character.sheet.isPc && !suffers(character, "dead"));
}

/** Ruling: the party is friendly tokens, those that players own, and characters that are not hostile or secret. */
function usualAllegiance(
  actor: Actor | null,
  sheet: Sheet,
  disposition: number | undefined,
  token: TokenDocument | null,
): Allegiance {
  if ((token && !token.actorId) || isLoot(token, actor)) return "none";
  if (!sheet.isCreature)
    return isPlayed(actor) && PARTY_ACTOR_TYPES.includes(actor!.type.toLowerCase()) ? "wholeParty" : "none";
  const { FRIENDLY, NEUTRAL } = CONST.TOKEN_DISPOSITIONS;
  return disposition === FRIENDLY || isPlayed(actor) || (sheet.isPc && disposition === NEUTRAL) ? "party" : "foes";
}

/** Reads an actor under the given layers of overrides. `token` is null for a prototype. */
export function readProfile(
  actor: Actor | null,
  disposition: number | undefined,
  layers: OverrideLayer[],
  token: TokenDocument | null = null,
): Profile {
  const own = readSheet(actor);
  const said = layers.findLast(({ values }) => matchChoice(values.side, ALLEGIANCES));
  const allegiance = matchChoice(said?.values.side, ALLEGIANCES) ?? usualAllegiance(actor, own, disposition, token);
  const sheet = allegiance === "wholeParty" ? combineSheets(own, playerCharacters()) : own;
  return { sheet: applyOverrides(sheet, layers), allegiance, allegianceFrom: said?.kind ?? "default" };
}

/** Names a creature on every scene, as stairs give it a new token. */
export function creatureIdOf(token: TokenDocument): string {
  return (token.actorLink && token.actorId) || token.id!;
}

/** What follows from a token's gait. */
export function conductOf(
  token: TokenDocument | null,
  { side, sheet }: Pick<Member, "side" | "sheet">,
): Pick<Member, "gait" | "sneakId" | "attention"> {
  const gait = gaitOf(token);
  return { gait, sneakId: sneakIdOf(token), attention: usualAttention({ side, sheet, gait }) };
}

/** Reads a token, an actor, or a combatant that has neither. Null for the dead and for what takes no part. */
export function readMember(
  token: TokenDocument | null,
  actor: Actor | null,
  name: string | null | undefined,
): SheetMember | null {
  const disposition = (token ?? actor?.prototypeToken)?.disposition;
  const { sheet, allegiance, allegianceFrom } = readProfile(actor, disposition, overrideLayers(actor, token), token);
  if (allegiance === "none" || suffers({ sheet }, "dead")) return null;
  for (const value of sheet.unread) warnOnce(t(`Error.Unread.${value}`, { system: game.system.id }));
  const side = allegiance === "foes" ? "foes" : "party";
  return {
    id: token?.id ?? null,
    creatureId: token ? creatureIdOf(token) : (actor?.id ?? ""),
    name: name?.trim() || t("Names.Unnamed"),
    side,
    sheet,
    ...conductOf(token, { side, sheet }),
    sneak: null,
    isHiding: listOf(at(actor, "statuses")).includes("hiding"),
    atPeace: side === "foes" && disposition === CONST.TOKEN_DISPOSITIONS.NEUTRAL,
    activity: null,
    isRival: side === "foes" && sheet.isPc && allegianceFrom === "default",
  };
}
