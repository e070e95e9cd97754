import { ATTENTION_ICONS, GAIT_ICONS } from "../cards/view";
import { t } from "../../foundry/language";
import { usualAttention, type Creature } from "../../engine/perception/creature";
import { AMBER, putLabel } from "./labels";
import type { Subject } from "./subject";

/** Puts an icon on a token as it is drawn at this moment. `across` and `down` are fractions of its size. */
function badge(pen: PIXI.Graphics, id: string, icon: string, across: number, down: number, tint?: number): void {
  const token = canvas!.tokens!.get(id);
  if (token?.visible) {
    putLabel(pen, icon, token.x + across * token.w, token.y + down * token.h, 0.4 * canvas!.grid!.size, tint);
  }
}

/** Marks each creature whose attention or gait is not its usual one. */
export function markCreatures(pen: PIXI.Graphics, creatures: readonly Creature[]): void {
  for (const creature of creatures) {
    const { id, attention, gait } = creature;
    if (attention !== usualAttention(creature)) badge(pen, id, ATTENTION_ICONS[attention], 0.85, 0.1);
    if (gait !== "normal") badge(pen, id, GAIT_ICONS[gait], 0.85, 0.9);
  }
}

/** Marks the sources, who hears them, the doors counted and the points of first contact. */
export function markSubject(pen: PIXI.Graphics, scene: Scene, subject: Subject): void {
  const { sources, groups, nearMiss, crosses = [] } = subject;
  const { size } = scene.grid;
  pen.lineStyle(size / 12, AMBER);
  for (const { position } of sources) pen.drawCircle(position.x, position.y, size / 2);
  for (const { inRangeIds } of groups) for (const id of inRangeIds) badge(pen, id, "fa-ear-listen", 0.15, 0.1, AMBER);
  // The doors that keep a noise from the nearest who misses it matter as much as those that it got through.
  for (const id of new Set([...groups, nearMiss].flatMap((group) => group?.hearing.doorIds ?? []))) {
    const ends = scene.walls.get(id)?.c;
    if (!ends) continue;
    const [x0, y0, x1, y1] = ends;
    pen.moveTo(x0, y0).lineTo(x1, y1);
    // Beside Foundry's own door icon, which is on the middle.
    putLabel(pen, t("Overlay.Halved"), (x0 + x1 + size) / 2, (y0 + y1 - size) / 2, size / 2, AMBER);
  }
  for (const cross of crosses) {
    putLabel(pen, "fa-xmark", cross.x, cross.y, size / 2);
    putLabel(pen, t("Overlay.FirstContact"), cross.x, cross.y + 0.8 * size, 0.4 * size);
  }
}
