import { TokenHUD } from "../apps/token-hud";
import { Hooks } from "../client/hooks";
import type { TokenDocument } from "../documents/token";
import { Token } from "./token";

let hud: TokenHUD | undefined;

export class TokenLayer extends PIXI.Container {
  readonly selection = new Set<Token>();
  readonly hud = (hud ??= new TokenHUD());
  readonly #tokens = new Map<string, Token>();

  get placeables(): Token[] {
    return [...this.#tokens.values()];
  }

  get controlled(): Token[] {
    return [...this.selection];
  }

  get(id: string): Token | undefined {
    return this.#tokens.get(id);
  }

  releaseAll(): void {
    for (const token of this.controlled) token.release();
  }

  add(document: TokenDocument): void {
    const token = this.addChild(new Token(document));
    this.#tokens.set(document.id, token);
    token.on("pointerover", () => Hooks.callAll("hoverToken", token, true));
    token.on("pointerout", () => Hooks.callAll("hoverToken", token, false));
    Hooks.callAll("drawToken", token);
    token.refresh();
  }

  remove(id: string): void {
    const token = this.get(id);
    token?.release();
    token?.destroy();
    this.#tokens.delete(id);
  }
}
