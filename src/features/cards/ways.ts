import type { WaySummary } from "../../engine/map/way-summary";
import type { Units } from "../../engine/rules/units";
import { counted, listOf, t } from "../../foundry/language";
import { length } from "./phrases";
import { only } from "./view";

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
    t("Way.OnFoot", { distance: length(way.feet, units) }),
    ...(way.heading ? [t("Way.From", { direction: t(`Direction.${way.heading}`) })] : []),
    ...hindrances(way),
  ].join(t("Way.Comma"));
}
