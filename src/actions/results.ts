import type { Card, ContactCard, EncounterCard, ListenCard, NoiseOutcome, SneakCard } from "../cards/card";
import { rulingOf } from "../cards/encounter-view";
import { listenShareLine } from "../cards/listen-view";
import { postCard, updateCard, type Posted } from "../cards/messages";
import { bySide } from "../engine/rules/sides";
import { passes, type SkillRoll } from "../engine/rules/stealth";
import type { Listeners } from "../engine/perception/noise-report";

// What the API returns and the hooks carry. docs/api.md promises these fields; the cards' own may change.

function groupResult({ side, tokenIds, names, hearing }: Listeners): object {
  return { side, tokenIds, names, ...hearing };
}

function skillResult(skill: SkillRoll): object {
  return { chance: skill.chance, roll: skill.roll, passed: passes(skill) };
}

/** Who heard a noise. */
export function noiseResult({
  noiseFeet,
  groups,
  nearMiss,
}: Pick<NoiseOutcome, "noiseFeet" | "nearMiss"> & { groups: Listeners[] }): object {
  return { noiseFeet, groups: groups.map(groupResult), nearMiss: nearMiss && groupResult(nearMiss) };
}

function encounterResult(card: EncounterCard): object {
  const { surprised, segments, distanceFeet, noticedAtFeet, charges } = rulingOf(card);
  const { procedure, sides, measured } = card.encounter;
  return {
    occasion: card.occasion,
    procedure,
    dice: bySide((side) => card.dice[side]),
    cases: bySide((side) => sides[side].readiness.case),
    partySurprised: surprised.party,
    foesSurprised: surprised.foes,
    partySegments: segments.party,
    foesSegments: segments.foes,
    distanceFeet,
    noticedAtFeet,
    measured: measured !== null,
    settled: card.settledBy !== null,
    charges,
  };
}

function contactResult({ entries }: ContactCard): object {
  return {
    contacts: entries.map(({ noticer, awareness, observers, target, spot, hearing, seenAtFeet, dismissed }) => ({
      noticer,
      awareness,
      observerIds: observers.map(({ id }) => id),
      targetId: target.id,
      spot,
      hearing,
      seenAtFeet,
      dismissed,
    })),
  };
}

function listenResult(card: ListenCard): object {
  const { listener, skill, atDoor, groups } = card;
  return {
    tokenId: listener.id,
    ...skillResult(skill),
    atDoor,
    groups: groups.map(groupResult),
    line: listenShareLine(card),
  };
}

function sneakResult({ entries }: SneakCard): object {
  return {
    rolls: entries.map(({ tokenId, moveSilently, hide }) => ({
      tokenId,
      moveSilently: skillResult(moveSilently),
      hide: hide && skillResult(hide),
    })),
  };
}

function fieldsOf(card: Card): object {
  switch (card.kind) {
    case "encounter":
      return encounterResult(card);
    case "contact":
      return contactResult(card);
    case "noise":
      return noiseResult(card.noise);
    case "listen":
      return listenResult(card);
    case "sneak":
      return sneakResult(card);
  }
}

/** Fires the hook for a card's ruling, and returns what it carried. */
export function announce(card: Card, messageId: string | null): object {
  const result = structuredClone({ messageId, sceneId: card.sceneId, ...fieldsOf(card) });
  Hooks.callAll(`earshot.${card.kind}`, result);
  return result;
}

/** Whispers a new ruling and announces it. */
export async function publish(card: Card): Promise<object> {
  return announce(card, await postCard(card));
}

/** Redraws a changed ruling and announces it. */
export async function republish(posted: Posted): Promise<void> {
  await updateCard(posted);
  announce(posted.card, posted.message.id);
}
