import type { OpenGame } from "../storage/games";

/**
 * Counts the time that a game is in sight, and keeps it in the game in whole seconds. It stores its
 * reading and not what it has added, so that time in sight in two windows counts once.
 */
export class Clock {
  /** The reading at `since`. */
  private readingMs = 0;
  private since: number | undefined;

  constructor(private readonly open: OpenGame) {}

  seconds = () => Math.floor(this.read() / 1000);

  start() {
    this.read();
    this.since ??= performance.now();
  }

  stop() {
    this.readingMs = this.read();
    this.since = undefined;
    this.save();
  }

  save = () => {
    const seconds = this.seconds();
    this.open.update((game) => (seconds > game.seconds ? { ...game, seconds } : game));
  };

  /** Catches up with the game, if another window has taken it further. */
  private read() {
    const elapsed = this.since === undefined ? 0 : performance.now() - this.since;
    const stored = this.open.current().seconds * 1000;
    this.readingMs = Math.max(this.readingMs, stored - elapsed);
    return Math.max(stored, this.readingMs + elapsed);
  }
}

/** Such as `4:07` or `1:04:07`. */
export function formatTime(total: number): string {
  const [hours, minutes] = [Math.floor(total / 3600), Math.floor(total / 60) % 60];
  const parts = hours > 0 ? [hours, minutes, total % 60] : [minutes, total % 60];
  return parts.map((part, at) => String(part).padStart(at > 0 ? 2 : 1, "0")).join(":");
}
