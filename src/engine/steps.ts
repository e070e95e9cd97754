/** Long work that yields wherever it can be paused, so that its caller may spread it over several tasks. */
export type Steps<Result = void> = Generator<void, Result>;
