/**
 * Runs in the GM's page, with no profiler. Times 12-square moves in milliseconds, from `moveToken` to the ruling, which
 * ends in a write or in nothing.
 */
export async function timeMoves(count: number): Promise<number[]> {
  const [token] = game.scenes.active.tokens;
  const { sceneWidth, sceneHeight, size } = game.scenes.active.dimensions;
  const rowLength = Math.floor(sceneWidth / size / 12) - 1;
  const times: number[] = [];
  // Chromium paints each new card in software, on threads that take the core away in the middle of the next move.
  document.body.style.display = "none";
  let writtenAt = 0;
  const { set } = game.settings;
  game.settings.set = (...args) => ((writtenAt = performance.now()), set.apply(game.settings, args));
  const { callAll } = Hooks;
  // The module rules in its handler and in the microtasks that follow. The stand-in's own work falls between the two.
  Hooks.callAll = (hook, ...args) => {
    if (hook !== "moveToken") return callAll.call(Hooks, hook, ...args);
    let handlerMs = 0;
    queueMicrotask(async () => {
      const resumedAt = performance.now();
      for (let tick = 0; tick < 40; tick++) await null;
      times.push(handlerMs + (writtenAt > resumedAt ? writtenAt : performance.now()) - resumedAt);
    });
    const start = performance.now();
    callAll.call(Hooks, hook, ...args);
    handlerMs = performance.now() - start;
  };
  for (let move = 0; move < count; move++) {
    if (move % rowLength === 0) {
      await token.move({ x: 5 * size, y: ((5 + (10 * move) / rowLength) * size) % sceneHeight, action: "blink" });
      await parent.host.settle();
      times.pop();
    }
    await token.move({ x: token._source.x + 12 * size, y: token._source.y });
    await parent.host.settle();
    // Moves come no faster than frames, which leaves the browser its idle time for collecting and compiling.
    await new Promise(requestAnimationFrame);
  }
  Hooks.callAll = callAll;
  return times;
}
