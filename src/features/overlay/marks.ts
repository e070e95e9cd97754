import { usualAttention, type Creature } from "../../engine/perception/creature";
import { t } from "../../foundry/language";
import { ATTENTION_ICONS, GAIT_ICONS } from "../cards/view";
import { AMBER, type Label } from "./labels";
import { outlined } from "./outline";
import type { Subject } from "./subject";

/** Small enough that each quarter of a square holds one. */
const BADGE_SQUARES = 0.32;

const CORNERS = { topLeft: [0, 0], topRight: [1, 0], bottomRight: [1, 1] } as const;

/** An icon in a corner of a token, as that is drawn at this moment. */
function badge(id: string, name: string, corner: keyof typeof CORNERS, tint?: number): Label[] {
  const token = canvas!.tokens!.get(id);
  if (!token?.visible) return [];
  const { size } = canvas!.grid!;
  const [across, down] = CORNERS[corner];
  const x = token.x + size / 4 + across * (token.w - size / 2);
  const y = token.y + size / 4 + down * (token.h - size / 2);
  return [{ name, x, y, heightPixels: BADGE_SQUARES * size, tint }];
}

/** Badges for each creature whose attention or gait is not its usual one. */
export function creatureLabels(creatures: readonly Creature[]): Label[] {
  return creatures.flatMap((creature) => {
    const { id, attention, gait } = creature;
    return [
      ...(attention === usualAttention(creature) ? [] : badge(id, ATTENTION_ICONS[attention], "topRight")),
      ...(gait === "normal" ? [] : badge(id, GAIT_ICONS[gait], "bottomRight")),
    ];
  });
}

/** The group whose row in the panel is hovered or focused. */
export interface PointedGroup {
  tokenIds: readonly string[];
}

/** Frames each token of a group. */
export function markGroup(pen: PIXI.Graphics, { tokenIds }: PointedGroup): void {
  const tokens = tokenIds.flatMap((id) => canvas!.tokens!.get(id) ?? []).filter(({ visible }) => visible);
  outlined(pen, 0xffffff, () => tokens.forEach(({ x, y, w, h }) => pen.drawRect(x, y, w, h)));
}

/** Draws the sources and the doors counted. Returns the labels for those, the hearers and the points of first contact. */
export function markSubject(pen: PIXI.Graphics, scene: Scene, subject: Subject): Label[] {
  const { sources, groups, nearMiss, crosses = [] } = subject;
  const { size } = scene.grid;
  // The doors that keep a noise from the nearest who misses it matter as much as those that it got through.
  const doorIds = new Set([...groups, nearMiss].flatMap((group) => group?.hearing.doorIds ?? []));
  const doors = [...doorIds].flatMap((id) => scene.walls.get(id) ?? []).map(({ c }) => c);
  pen.lineStyle(size / 12, AMBER);
  for (const { position } of sources) pen.drawCircle(position.x, position.y, size / 2);
  for (const [x0, y0, x1, y1] of doors) pen.moveTo(x0, y0).lineTo(x1, y1);
  return [
    ...crosses.map(({ x, y }) => ({ name: "fa-xmark", x, y, heightPixels: size / 2 })),
    ...groups.flatMap(({ inRangeIds }) => inRangeIds.flatMap((id) => badge(id, "fa-ear-listen", "topLeft", AMBER))),
    // Beside Foundry's own door icon, which is on the middle.
    ...doors.map(([x0, y0, x1, y1]) => ({
      name: t("Overlay.Halved"),
      x: (x0 + x1 + size) / 2,
      y: (y0 + y1 - size) / 2,
      heightPixels: size / 2,
      tint: AMBER,
    })),
    ...crosses.map(({ x, y }) => ({ name: t("Overlay.FirstContact"), x, y: y + 0.8 * size, heightPixels: 0.4 * size })),
  ];
}
