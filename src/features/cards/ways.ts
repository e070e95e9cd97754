import type { WaySummary } from "../../engine/map/way-summary";
import { fromFeet, type Units } from "../../engine/rules/units";
import { counted, listOf, t } from "../../foundry/language";
import { only } from "./view";

/** "125 ft" or "37.5 m". Off the grid, a route is not exact to more than that. */
export function walkLength(feet: number, units: Units): string {
  return t(`Length.${units.shownAs}`, { amount: Math.round(2 * fromFeet(feet, units)) / 2 });
}

/** "through 1 door and 1 locked or secret door" and "squeezing", where they apply. */
export function hindrances({ doors, lockedDoors, squeezes }: WaySummary): string[] {
  const kinds = [
    ...only(doors > lockedDoors, counted("Barrier.doors", doors - lockedDoors)),
    ...only(lockedDoors > 0, counted("Way.Locked", lockedDoors)),
  ];
  return [...only(doors > 0, t("Way.Through", { doors: listOf(kinds) })), ...only(squeezes, t("Way.Squeezing"))];
}

/** "125 ft on foot, from the north, through 1 door". */
export function onFoot(way: WaySummary, units: Units): string {
  return [
    t("Way.OnFoot", { distance: walkLength(way.feet, units) }),
    ...(way.heading ? [t("Way.From", { direction: t(`Direction.${way.heading}`) })] : []),
    ...hindrances(way),
  ].join(t("Way.Comma"));
}
