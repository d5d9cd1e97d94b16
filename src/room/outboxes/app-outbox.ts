import type { Env } from "../../platform/env";
import type { GameReport } from "../../rpc/app";
import { isPresent } from "../../rules/state";
import type { StoredGame } from "../storage/stored-game";
import { Outbox, type Told } from "./outbox";

interface Reports extends Told {
  /** By the app's id. */
  readonly reports: Record<string, GameReport>;
  readonly isOwed: boolean;
}

/** Keeps the game in the list of each app that has had a seat in it. A move changes nothing there. */
export class AppOutbox extends Outbox<Reports> {
  protected readonly key = "apps";
  protected readonly failure = "app_failed";
  readonly #env: Env;

  constructor(storage: DurableObjectStorage, env: Env) {
    super(storage);
    this.#env = env;
  }

  /** Stores with a commit what the apps are to be told, if anything. */
  update(game: StoredGame): void {
    const old = this.stored?.reports ?? {};
    const appIds = new Set([...Object.keys(old), ...game.seats.appSeats.map(({ appId }) => appId)]);
    const reports = [...appIds].map((appId) => [appId, reportFor(game, appId)] as const);
    if (reports.some(([appId, report]) => isNews(report, old[appId])))
      this.save({ ...this.stored, reports: Object.fromEntries(reports), isOwed: true });
  }

  protected isOwed({ isOwed }: Reports): boolean {
    return isOwed;
  }

  protected async tell({ reports }: Reports): Promise<void> {
    await this.#tellEach(reports, "noteGame");
    if (this.stored?.reports === reports) this.settle({ reports, isOwed: false });
  }

  protected tellDeleted({ reports }: Reports): Promise<void> {
    return this.#tellEach(reports, "forgetGame");
  }

  /** All at once, so that one app's failure holds up no other. */
  async #tellEach(reports: Reports["reports"], method: "noteGame" | "forgetGame"): Promise<void> {
    await Promise.all(
      Object.entries(reports).map(([appId, report]) =>
        this.#env.APPS.getByName(appId)[method](report),
      ),
    );
  }
}

export function reportFor({ state, seats, label }: StoredGame, appId: string): GameReport {
  const own = seats.appSeats.filter((seat) => seat.appId === appId && isPresent(state, seat));
  const { id, phase, createdAt, version } = state;
  const users = own.flatMap(({ user }) => user ?? []);
  const game = { id, label: label?.appId === appId ? label.text : null, phase, createdAt, users };
  return { game, hasSeat: own.length > 0, version };
}

function isNews(report: GameReport, old: GameReport | undefined): boolean {
  return JSON.stringify({ ...report, version: old?.version }) !== JSON.stringify(old);
}
