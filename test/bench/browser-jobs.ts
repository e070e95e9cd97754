// These run inside the GM's page, on the built bundle. Each returns its timings in milliseconds.

/** A ruling in a page that has made none, which reads every token and builds the sound map. */
export function timeFirstRuling(): number {
  const from = standIn.token("Brannoc");
  const start = performance.now();
  game.modules.get("earshot").api.whoHears({ from, noise: "battle" });
  return performance.now() - start;
}

/** From `moveToken` to the ruling, which ends in a write or in nothing, for 12-square moves. */
export async function timeMoves(count: number): Promise<number[]> {
  const token = standIn.token("Brannoc");
  const side = game.scenes.active.dimensions.sceneWidth;
  const times: number[] = [];
  let writtenAt = 0;
  const hookId = Hooks.on("preUpdateScene", () => void (writtenAt = performance.now()));
  const { callAll } = Hooks;
  // The module rules in its handler and in the microtasks that follow. The stand-in's own work falls between the two.
  Hooks.callAll = (hook, ...args) => {
    if (hook !== "moveToken") return callAll.call(Hooks, hook, ...args);
    let handlerMs = 0;
    queueMicrotask(async () => {
      const resumedAt = performance.now();
      for (let tick = 0; tick < 20; tick++) await null;
      times.push(handlerMs + (writtenAt > resumedAt ? writtenAt : performance.now()) - resumedAt);
    });
    const start = performance.now();
    callAll.call(Hooks, hook, ...args);
    handlerMs = performance.now() - start;
  };
  for (let move = 0; times.length < count; move++) {
    const x = 500 + ((move * 1200) % (Math.floor((side - 1000) / 1200) * 1200));
    const y = 500 + ((Math.floor((move * 1200) / side) * 1000) % (side - 1000));
    if (x !== token._source.x + 1200 || y !== token._source.y) {
      await token.move({ x, y, action: "blink" });
      times.pop();
    } else await token.move({ x, y });
    await parent.host.settle();
    // Moves come no faster than frames, which leaves the browser its idle time for collecting and compiling.
    await new Promise(requestAnimationFrame);
  }
  Hooks.callAll = callAll;
  Hooks.off("preUpdateScene", hookId);
  return times;
}

/** From the call that a button makes to the card's arrival in the chat log's data. */
export async function timeAction([action, count]: [string, number]): Promise<number[]> {
  const earshot = game.modules.get("earshot").api;
  const foes = game.scenes.active.tokens.filter(({ actorLink }) => !actorLink).slice(0, 8);
  const actions = {
    "Roll Encounter": async () => () => earshot.rollEncounter({ tokens: foes }),
    "Make Noise": async (run) => () => earshot.makeNoise({ from: foes[run % foes.length], noise: "battle" }),
    "The same after a wall edit": async (run) => {
      const wall = game.scenes.active.walls.contents[run];
      await wall.update({ c: wall.c.map((pixels) => pixels + 1) });
      return actions["Make Noise"](run);
    },
    Listen: async () => () => earshot.listen("Brannoc"),
    "Combat start": async () => {
      await game.combat?.delete();
      const combat = await standIn.addToCombat(["Brannoc", ...foes.map(({ id }) => id)]);
      return () => combat.startCombat();
    },
  };
  const times: number[] = [];
  for (let run = 0; run < count; run++) {
    await foundry.documents.ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));
    const act = await actions[action](run);
    await parent.host.settle();
    const posted = new Promise((resolve) => Hooks.once("createChatMessage", () => resolve(performance.now())));
    const start = performance.now();
    void act();
    times.push((await posted) - start);
  }
  await game.combat?.delete();
  return times;
}

/** The overlay's frame callback while a token in plate is dragged. Drawing by the GPU is not in it. */
export async function timeDrag(count: number): Promise<number[]> {
  const token = standIn.token("Brannoc").object;
  const { sceneWidth } = canvas.scene.dimensions;
  token.control();
  await parent.host.settle();
  const requestFrame = window.requestAnimationFrame;
  let drawFrame: () => void;
  window.requestAnimationFrame = (callback) => ((drawFrame = callback), 1);
  const preview = new token.constructor(new token.document.constructor(token.document.toObject(), canvas.scene), token);
  preview.document.prepare();
  const times = Array.from({ length: count }, (_, step) => {
    Object.assign(preview.document, { x: (step * 25) % sceneWidth, y: (step * 17) % sceneWidth });
    Hooks.callAll("refreshToken", preview, {});
    const start = performance.now();
    drawFrame();
    return performance.now() - start;
  });
  window.requestAnimationFrame = requestFrame;
  return times;
}
