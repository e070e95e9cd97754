import type { Journey } from "../../engine/knowledge/journeys";
import { summarise } from "../../engine/map/way-summary";
import { MINUTE_SECONDS } from "../../engine/rules/time";
import type { Units } from "../../engine/rules/units";
import { counted, t } from "../../foundry/language";
import { currentRuleset } from "../../foundry/settings";
import { brief, roster } from "../cards/names";
import { length } from "../cards/phrases";
import { groupButtons, only, pingButton, type CardView } from "../cards/view";
import { onFoot } from "../cards/ways";
import type { ArrivalCard } from "./card";

const MAX_GROUPS_IN_VIEW = 2;

function paceLine({ slowestName, paceFeet }: Pick<Journey, "slowestName" | "paceFeet">, units: Units): string {
  const pace = length(paceFeet, units);
  return slowestName === null ? t("Arrival.Pace", { pace }) : t("Arrival.Slowest", { name: brief(slowestName), pace });
}

/** "in round 6" during a combat, else "in 2 rounds (20 seconds)". */
function when(roundsAway: number, round: number | null): string {
  if (round !== null) return t("Arrival.InRound", { round: round + roundsAway });
  const seconds = roundsAway * currentRuleset().roundSeconds;
  const time =
    seconds < MINUTE_SECONDS
      ? counted("Arrival.Seconds", seconds)
      : counted("Arrival.Minutes", Math.ceil(seconds / MINUTE_SECONDS));
  return counted("Arrival.InRounds", roundsAway, { time });
}

/** The panel's sentences for a group that is coming to look. `round` is that of the scene's combat, if it has one. */
export function journeyLine(journey: Journey, round: number | null, units: Units): string {
  const { way, roundsAway } = journey;
  const goal = t(journey.isToNoise ? "Arrival.Noise" : "Arrival.Party");
  if (roundsAway === 0) return t("Arrival.There", { goal });
  if (!way) return t("Arrival.NoWay", { goal });
  if (roundsAway === null) return t("Arrival.CannotMove");
  const words = { goal, way: onFoot(summarise(way)!, units), when: when(roundsAway, round) };
  return `${t("Arrival.Coming", words)} ${paceLine(journey, units)}`;
}

/** The reminder that those who came to look have got there. */
export function arrivalView({ groups, round, units }: ArrivalCard): CardView<"addAll"> {
  const names = groups.flatMap((group) => group.names);
  const restCount = groups.length - MAX_GROUPS_IN_VIEW;
  return {
    title: t("Arrival.Title"),
    headline:
      round === null
        ? counted("Arrival.Now", names.length, { names: brief(names) })
        : counted("Arrival.ThisRound", names.length, { names: brief(names), round }),
    rows: groups.slice(0, MAX_GROUPS_IN_VIEW).map((group, index) => ({
      text: groups.length > 1 ? brief(group.names) : "",
      lines: [t("Arrival.Way", { way: onFoot(group.way, units) })],
      buttons: [pingButton(index)],
    })),
    notes: [...only(restCount > 0, counted("Card.MoreGroups", restCount)), t("Arrival.Unmoved")],
    buttons: [{ action: "addAll", label: t("Button.JoinCombat"), icon: "fa-user-plus" }],
    details: [
      {
        rows: groups.map((group, index) => ({
          text: roster(group.names),
          lines: [
            t("Arrival.Came", {
              goal: t(group.isToNoise ? "Arrival.Noise" : "Arrival.Party"),
              way: onFoot(group.way, units),
            }),
            paceLine(group, units),
          ],
          buttons: groupButtons(index, "foes"),
        })),
      },
    ],
  };
}
