import { currentScene, selectedTokens } from "./combats";
import { Refusal } from "./failures";
import { isRecord } from "./stored";
import { foldText } from "../engine/text/typed-text";

/** A token as a macro has it: the object on the canvas, its document, or its id or name on the current scene. */
export type TokenRef = foundry.canvas.placeables.Token | TokenDocument | string;
export type TokenRefs = TokenRef | readonly TokenRef[];

function findToken(name: string, ref: unknown, scene: Scene | null): TokenDocument {
  const document = isRecord(ref) && !("documentName" in ref) && "document" in ref ? ref.document : ref;
  const token =
    typeof ref === "string"
      ? (scene?.tokens.get(ref) ?? scene?.tokens.find((each) => foldText(each.name) === foldText(ref)))
      : document instanceof foundry.documents.TokenDocument && document.parent?.tokens.get(document.id!);
  if (!token)
    throw new Refusal("Error.NoSuchToken", { argument: name, value: typeof ref === "string" ? ref : typeof ref });
  return token;
}

/** The tokens that an argument names, or the selected ones if it is left out. */
export function tokensFrom(name: string, refs: TokenRefs | undefined, scene = currentScene()): TokenDocument[] {
  if (refs === undefined) return selectedTokens();
  return [...new Set([refs].flat().map((ref) => findToken(name, ref, scene)))];
}

/** As `tokensFrom`, for actions that need at least one. */
export function someTokensFrom(name: string, refs: TokenRefs | undefined, scene = currentScene()): TokenDocument[] {
  const tokens = tokensFrom(name, refs, scene);
  if (tokens.length === 0) throw new Refusal("Error.SelectToken");
  return tokens;
}

/** The scene that an argument names, or the current one if it is left out. */
export function sceneFrom(scene: Scene | string | undefined): Scene {
  const found = scene === undefined ? currentScene() : game.scenes.get(typeof scene === "string" ? scene : scene.id!);
  if (!found) throw new Refusal("Error.NoScene");
  return found;
}

/** Sorts tokens by the scene that they are on. */
export function byScene(tokens: readonly TokenDocument[]): Map<Scene, TokenDocument[]> {
  const scenes = new Set(tokens.map((token) => token.parent!));
  return new Map([...scenes].map((scene) => [scene, tokens.filter((token) => token.parent === scene)]));
}
