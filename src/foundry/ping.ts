import { requireViewed } from "./failures";

/** Pans to a place and pings it on this screen alone. `canvas.ping` would show it to every player. */
export function pingForGm(scene: Scene, { x, y }: { x: number; y: number }): void {
  requireViewed(scene);
  void canvas!.animatePan({ x, y });
  void canvas!.controls!.drawPing({ x, y }, { style: "pulse", user: game.user });
}
