import type { Side } from "../engine/rules/sides";
import { diceCountOf, facesOf, withDice, type SkillRoll, type SkillTest } from "../engine/rules/skill";
import { alone } from "./failures";

const DIE_COLOURS: Record<Side, string> = { party: "#1f5a9e", foes: "#9e2a1f" };

async function evaluate(faces: number): Promise<Roll> {
  // A prompt to enter the die by hand would hold up every ruling behind it.
  return new foundry.dice.Roll(`1d${faces}`).evaluate({ allowInteractive: false });
}

/** Rolls one die through Foundry, unseen. */
export async function rollDie(faces: number): Promise<number> {
  return (await evaluate(faces)).total!;
}

/** Rolls several dice of one kind, unseen. */
export async function rollDice(count: number, faces: number): Promise<number[]> {
  const dice: number[] = [];
  while (dice.length < count) dice.push(await rollDie(faces));
  return dice;
}

/** Rolls a test, unseen. Given an earlier roll, it rolls that again. */
export async function rollSkill(test: SkillTest): Promise<SkillRoll> {
  return withDice(test, await rollDice(diceCountOf(test), facesOf(test)));
}

/** Rolls a side's die. With Dice So Nice it tumbles on this screen alone, and nothing waits for it. */
export async function rollSideDie(faces: number, side: Side): Promise<number> {
  const roll = await evaluate(faces);
  const appearance = {
    colorset: "custom",
    foreground: "#ffffff",
    background: DIE_COLOURS[side],
    edge: DIE_COLOURS[side],
  };
  Object.assign(roll.dice[0]!.options, { appearance });
  alone(
    () => game.dice3d?.showForRoll(roll, game.user, false).catch((error) => console.warn("Earshot |", error)),
    null,
  );
  return roll.total!;
}
