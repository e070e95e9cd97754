import { suffers, type Member } from "../../engine/perception/creature";
import { idsOf } from "../../engine/perception/snapshot";
import { GAITS } from "../../engine/rules/stealth";
import { TURN_SECONDS } from "../../engine/rules/time";
import { knowledge } from "../../foundry/knowledge";
import { counted, t } from "../../foundry/language";
import { cardOf } from "../cards/messages";
import { roster } from "../cards/names";
import { skillSum } from "../cards/phrases";
import { GAIT_ICONS, only } from "../cards/view";
import { wearsOff } from "./row-view";

const MAX_SNEAKS_LISTED = 8;

/** One of the lines above the rows. */
export interface Note {
  icon: string;
  text: string;
  lines?: string[];
  button?: { action: string; label: string; value?: string };
}

function labelled(label: string, text: string): string {
  return t("Panel.Party.Line", { label, text });
}

function namesOf(members: readonly Member[]): string {
  return roster(members.map(({ name }) => name));
}

function secretRolls({ sneak }: Member): string[] {
  if (!sneak) return [t("Panel.Party.Unrolled")];
  return (["moveSilently", "hide"] as const).flatMap((skill) =>
    sneak[skill] ? labelled(t(`Panel.Party.${skill}`), skillSum(sneak[skill])) : [],
  );
}

function gaitNote(members: readonly Member[]): Note {
  const { gait } = members[0]!;
  return { icon: GAIT_ICONS[gait], text: labelled(t(`Gait.${gait}`), namesOf(members)) };
}

/** The party's gaits, each sneak's secret rolls, and who is asleep. */
export function partyNotes(party: readonly Member[]): Note[] {
  if (party.length === 0) return [{ icon: "fa-users-slash", text: t("Panel.Party.None") }];
  const sleepers = party.filter((member) => suffers(member, "asleep"));
  const awake = party.filter((member) => !suffers(member, "asleep"));
  const sneaks = awake.filter(({ sneakId }) => sneakId !== null);
  const byGait = GAITS.map((gait) => awake.filter((member) => member.gait === gait && member.sneakId === null));
  const unlistedCount = sneaks.length - MAX_SNEAKS_LISTED;
  return [
    ...byGait.filter((alike) => alike.length > 0).map(gaitNote),
    ...sneaks.slice(0, MAX_SNEAKS_LISTED).map((member) => ({ ...gaitNote([member]), lines: secretRolls(member) })),
    ...only(unlistedCount > 0, { icon: GAIT_ICONS.sneak, text: counted("Card.More", unlistedCount) }),
    ...only(sleepers.length > 0, {
      icon: "fa-bed",
      text: labelled(t("Panel.Party.Asleep"), namesOf(sleepers)),
      button: { action: "wakeParty", label: t("Button.Wake"), value: idsOf(sleepers).join() },
    }),
  ];
}

/** The roll that will settle the next combat, if one stands. */
export function standingRollNotes(): Note[] {
  const { standingRoll } = knowledge();
  if (!standingRoll) return [];
  const message = game.messages.get(standingRoll.cardId);
  const known = message && cardOf(message);
  const title = t("Panel.Standing.Title");
  const { names, tokenIds } = standingRoll.roll.encounter.sides.foes;
  const use = tokenIds.length > 0 ? t("Panel.Standing.Named", { names: roster(names) }) : t("Panel.Standing.Unnamed");
  return [
    {
      icon: "fa-dice",
      text: known ? labelled(title, known.kind.view(known.card).headline) : title,
      lines: [`${use} ${wearsOff(standingRoll.atSeconds + TURN_SECONDS)}`],
      button: { action: "dropRoll", label: t("Panel.Standing.Drop"), value: standingRoll.cardId },
    },
  ];
}
