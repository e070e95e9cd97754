import type { Frame, Locator } from "playwright-core";
import type { ClientOptions } from "../../../sandbox/client/boot";
import type { Card, DoorState, SheetKind } from "../../../sandbox/client/driver";
import type { Tell } from "../../../sandbox/client/session";
import type { MoveOptions, Waypoint } from "../../../sandbox/documents/movement";
import type { Point } from "../../../sandbox/world/data";
import type { Table } from "./table";

/** A token's name, or a point of the scene in pixels. */
type Spot = string | Point;

/** One user's tab. Every method that acts waits for the whole table to settle afterwards. */
export class Client {
  constructor(
    private readonly table: Table,
    readonly name: string,
    private readonly options: ClientOptions,
  ) {}

  get userId(): string {
    return this.options.userId;
  }

  get frame(): Frame {
    return this.table.page.frame(this.name)!;
  }

  /** Runs a function in the tab, among Foundry's globals, and does not settle. */
  read<Result, Argument = undefined>(
    script: (argument: Argument) => Result | Promise<Result>,
    argument?: Argument,
  ): Promise<Result> {
    return this.frame.evaluate(script as (argument: unknown) => Result, argument as unknown);
  }

  /** As `read`, then settles. Return plain data, not documents. */
  async run<Result, Argument = undefined>(
    script: (argument: Argument) => Result | Promise<Result>,
    argument?: Argument,
  ): Promise<Result> {
    const result = await this.read(script, argument);
    await this.table.settle();
    return result;
  }

  reload(): Promise<void> {
    return this.#onHost(([name, options]) => host.join(name, options));
  }

  drop(): Promise<void> {
    return this.#onHost(([name]) => host.drop(name));
  }

  /** Keeps this client's writes from the hub until `release`, so that another client can get in first. */
  hold(): Promise<void> {
    return this.#onHost(([name]) => host.hold(name));
  }

  release(): Promise<void> {
    return this.#onHost(([name]) => host.release(name));
  }

  async #onHost(script: (argument: [string, ClientOptions]) => unknown): Promise<void> {
    await this.table.page.evaluate(script, [this.name, this.options] as [string, ClientOptions]);
    await this.table.settle();
  }

  /** Moves one token through waypoints, which are top-left corners in pixels. Walls do not stop it. */
  move(token: string, waypoints: Partial<Waypoint> | Partial<Waypoint>[], options: MoveOptions = {}): Promise<void> {
    return this.run((args) => standIn.move(...args), [token, [waypoints].flat(), options] satisfies Parameters<
      typeof standIn.move
    >);
  }

  /** Moves every token of these names by grid spaces, in one operation. */
  moveBy(tokens: string | string[], spaces: Partial<Point>, options: MoveOptions = {}): Promise<void> {
    return this.run((args) => standIn.moveBy(...args), [[tokens].flat(), spaces, options] satisfies Parameters<
      typeof standIn.moveBy
    >);
  }

  setDoor(door: string, state: DoorState): Promise<void> {
    return this.run((args) => standIn.setDoor(...args), [door, state] as const);
  }

  addToCombat(...tokens: string[]): Promise<void> {
    return this.run(async (names) => void (await standIn.addToCombat(names)), tokens);
  }

  /** Adds these tokens to the viewed encounter, creating one if need be, and begins it. */
  async beginCombat(...tokens: string[]): Promise<void> {
    await this.addToCombat(...tokens);
    await this.run(async () => void (await game.combat!.startCombat()));
  }

  /** Selects every token of these names and no other. Needs a canvas. */
  select(...tokens: string[]): Promise<void> {
    return this.run((names) => standIn.select(names), tokens);
  }

  /** Selects the token, keeping any selection that it is part of, and opens its HUD. Needs a canvas. */
  async openHud(token: string): Promise<Locator> {
    await this.run((name) => standIn.openHud(name), token);
    return this.locator("#token-hud");
  }

  /** `name` is a token's for "token" and "prototype". "scene" and "settings" need none. */
  async openSheet(kind: SheetKind, name = ""): Promise<Locator> {
    return this.locator(`[id="${await this.run((args) => standIn.openSheet(...args), [kind, name] as const)}"]`);
  }

  locator(selector: string): Locator {
    return this.frame.locator(selector);
  }

  /** A button by its accessible name, in view or folded away. */
  button(name: string | RegExp, within: Locator | Frame = this.frame): Locator {
    // An icon that is only inert still adds its character to the name.
    const whole = (words: string): RegExp => new RegExp(`^[^!-~]*${words.replace(/[^\w ]/g, "\\$&")}[^!-~]*$`);
    const named = { name: typeof name === "string" ? whole(name) : name };
    const folded = within.locator("details:not([open])").getByRole("button", { ...named, includeHidden: true });
    return within.getByRole("button", named).or(folded);
  }

  /** Unfolds whatever the target is folded under, as a user would have to. */
  async click(target: string | Locator): Promise<void> {
    await this.#bringToFront();
    const locator = typeof target === "string" ? this.locator(target) : target;
    await locator.evaluate(
      (element) => element.closest("summary") || element.closest("details")?.setAttribute("open", ""),
    );
    await locator.click();
    await this.table.settle();
  }

  /** A real key press, such as "Shift+KeyE", sent to whatever has the focus in this tab. */
  async press(key: string): Promise<void> {
    await this.#bringToFront();
    await this.table.page.keyboard.press(key);
    await this.table.settle();
  }

  async clickMap(spot: Spot, button: "left" | "right" = "left"): Promise<void> {
    await this.#pointAt(spot);
    await this.table.page.mouse.down({ button });
    await this.table.page.mouse.up({ button });
    await this.table.settle();
  }

  /** Drags with the real mouse. `beforeDrop` runs while the button is still down. */
  async drag(from: Spot, to: Spot, beforeDrop?: () => Promise<unknown>): Promise<void> {
    await this.#pointAt(from);
    await this.table.page.mouse.down();
    await this.#pointAt(to, 3);
    await this.table.settle();
    await beforeDrop?.();
    await this.table.page.mouse.up();
    await this.table.settle();
  }

  async #pointAt(spot: Spot, steps = 1): Promise<void> {
    await this.#bringToFront();
    const { x, y } = await this.read(
      (at) => standIn.toWindow(typeof at === "string" ? standIn.token(at).getCenterPoint() : at),
      spot,
    );
    await this.table.page.mouse.move(x, y, { steps });
  }

  #bringToFront(): Promise<void> {
    return this.read(() => {
      window.frameElement!.scrollIntoView();
      window.focus();
    });
  }

  /** What this user's chat log shows, oldest first. */
  cards(): Promise<Card[]> {
    return this.read(() => standIn.cards());
  }

  get lastCard(): Locator {
    return this.locator(".chat-message").last();
  }

  /** Stubs, sounds, 3D dice, pings and notifications since this tab loaded. */
  tells(): Promise<Tell[]> {
    return this.read(() => standIn.session.tells);
  }

  /** The writes that this tab has sent since it loaded, such as "create ChatMessage". */
  writes(): Promise<string[]> {
    return this.read(() => standIn.session.writes);
  }

  async setTheme(theme: "light" | "dark"): Promise<void> {
    await this.read((name) => (document.body.className = `game theme-${name}`), theme);
  }

  async screenshot(path?: string): Promise<Buffer> {
    await this.#bringToFront();
    return this.table.page.screenshot({ path });
  }
}
