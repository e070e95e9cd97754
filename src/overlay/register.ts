/** Hooks the overlay up. */
export function registerOverlay(): void {}
