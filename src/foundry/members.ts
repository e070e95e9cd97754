import { matchChoice } from "../engine/rules/arguments";
import type { Moment } from "../engine/perception/contact";
import { suffers, usualAttention, type Member } from "../engine/perception/creature";
import { combineSheets } from "../systems/whole-party";
import { applyOverrides } from "../systems/overrides";
import { readCreature } from "../systems/read-creature";
import type { Sheet } from "../engine/rules/sheet";
import { warnOnce } from "./failures";
import { documentAt } from "./uuids";
import { t } from "./language";
import { notedAttention, now, readLedger, type Note } from "./ledger";
import { flagsOf } from "./stored";
import { ALLEGIANCES, gaitOf, overrideLayers, stintOf, type Allegiance, type OverrideLayer } from "./token-flags";

/** A member as its token and actor give it, before the ledger has its say. */
export type Unnoted<T extends Member> = T & { stint: string | null };

/** A sheet with its overrides, and whose side it is on. */
export interface Profile {
  sheet: Sheet;
  allegiance: Allegiance;
  allegianceFrom: "token" | "actor" | "default";
}

const PARTY_ACTOR_TYPES = ["group", "party"];

function readSheet(actor: Actor | null): Sheet {
  return readCreature(game.system.id, actor, {
    nameOfUuid: (uuid) => (documentAt(uuid) as { name?: string } | null)?.name,
    onError: (error) => warnOnce(t("Error.Reader", { message: String(error) })),
  });
}

/** The characters that players are assigned, else all that they own. */
function playerCharacters(): { name: string; sheet: Sheet }[] {
  const assigned = game.users.contents.flatMap((user) => (user.isGM ? [] : (user.character ?? [])));
  const actors = assigned.length > 0 ? assigned : game.actors.filter((actor) => actor.hasPlayerOwner);
  return actors
    .map((actor) => ({ name: actor.name, sheet: applyOverrides(readSheet(actor), overrideLayers(actor, null)) }))
    .filter((character) => character.sheet.isPc && !suffers(character, "dead"));
}

/** Ruling: the party is every player character or player-owned token, plus friendly tokens. */
function usualAllegiance(actor: Actor | null, sheet: Sheet, disposition: number | undefined): Allegiance {
  const isPlayers = actor?.hasPlayerOwner ?? false;
  if (!sheet.isCreature)
    return isPlayers && PARTY_ACTOR_TYPES.includes(actor!.type.toLowerCase()) ? "wholeParty" : "none";
  return sheet.isPc || isPlayers || disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY ? "party" : "foes";
}

/** Reads an actor under the given layers of overrides. */
export function readProfile(actor: Actor | null, disposition: number | undefined, layers: OverrideLayer[]): Profile {
  const own = readSheet(actor);
  const said = layers.findLast(({ values }) => matchChoice(values.side, ALLEGIANCES));
  const allegiance = matchChoice(said?.values.side, ALLEGIANCES) ?? usualAllegiance(actor, own, disposition);
  const sheet = allegiance === "wholeParty" ? combineSheets(own, playerCharacters()) : own;
  return { sheet: applyOverrides(sheet, layers), allegiance, allegianceFrom: said?.kind ?? "default" };
}

/** Reads a token, an actor, or a combatant that has neither. Null for the dead and for what is no creature. */
export function readMember(
  token: TokenDocument | null,
  actor: Actor | null,
  name: string | null | undefined,
): Unnoted<Member> | null {
  const disposition = (token ?? actor?.prototypeToken)?.disposition;
  const { sheet, allegiance } = readProfile(actor, disposition, overrideLayers(actor, token));
  if (allegiance === "none" || suffers({ sheet }, "dead")) return null;
  const side = allegiance === "foes" ? "foes" : "party";
  const gait = gaitOf(token);
  const { placedAtMs } = flagsOf(token);
  return {
    id: token?.id ?? null,
    name: name?.trim() || t("Names.Unnamed"),
    side,
    sheet,
    gait,
    stint: stintOf(token),
    sneak: null,
    attention: usualAttention({ side, sheet, gait }),
    placedAtMs: typeof placedAtMs === "number" ? placedAtMs : null,
  };
}

/** Adds what the ledger says of a member. */
export function withNote<T extends Unnoted<Member>>(member: T, note: Note | undefined, moment: Moment): T {
  if (!note) return member;
  return {
    ...member,
    attention: notedAttention(note, moment) ?? member.attention,
    sneak: note.sneak?.stint === member.stint ? note.sneak : null,
  };
}

/** A member as it now stands, read afresh and with what the ledger says of it. */
export function readNotedMember(...[token, ...rest]: Parameters<typeof readMember>): Member | null {
  const member = readMember(token, ...rest);
  return member && token ? withNote(member, readLedger(token.parent!).notes.get(token.id!), now()) : member;
}
