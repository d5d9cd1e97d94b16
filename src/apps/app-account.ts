import { DurableObject } from "cloudflare:workers";
import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import { Alarm } from "../platform/alarm";
import type { Env } from "../platform/env";
import { eraseStorage } from "../platform/erase";
import { log } from "../platform/logging";
import { Receipts } from "../platform/receipts";
import type { AppGame, AppGameList } from "../protocol/apps";
import { isRefusal, type Refusal, refuse } from "../protocol/problems";
import type { Account, AppApi, AppTarget, GameReport, GamesQuery, WebhookAnswer } from "../rpc/app";
import { read } from "../rpc/ask-room";
import type { Receipt } from "../rpc/caller";
import { type DueGame, GameList } from "./game-list";

const ACCOUNT = "account";
/** Each wakes another object, so they go a few at a time. */
const GAMES_AT_ONCE = 20;

/**
 * The Durable Object of one app: its key, its webhook and the list of its games. It hears of no
 * move. Each game's own `GameWebhooks` does the delivering. See docs/apps.md.
 */
export class AppAccount extends DurableObject<Env> implements AppApi {
  readonly #alarm = new Alarm(this.ctx);
  readonly #games = new GameList(this.ctx.storage);
  readonly #receipts = new Receipts<Pick<WebhookAnswer, "webhook">>(
    this.ctx.storage.kv,
    "receipts",
  );

  account(): Account | null {
    return this.ctx.storage.kv.get<Account>(ACCOUNT) ?? null;
  }

  /** Only this makes the tables, so a made-up key leaves nothing behind. */
  open(id: string, keyHash: string): void {
    if (this.account()) return;
    this.#games.migrate();
    this.#save({ id, keyHash, secret: bytesToHex(randomBytes(32)), webhook: null });
  }

  /** Whoever had the old key may have set the webhook. */
  replaceKey(keyHash: string): void {
    const account = this.account();
    if (!account || account.keyHash === keyHash) return;
    this.#save({ ...account, keyHash, webhook: null });
    this.ctx.storage.kv.delete("receipts");
  }

  erase(): void {
    eraseStorage(this.ctx);
    this.#alarm.clear();
  }

  listGames(query: GamesQuery): AppGameList {
    return this.account() ? this.#games.list(query) : { items: [], nextAfter: null };
  }

  findReplay(receipt: Receipt | null): WebhookAnswer | Refusal | null {
    return this.#receipts.findReplay(receipt);
  }

  setWebhook(
    keyHash: string,
    receipt: Receipt | null,
    target: AppTarget | null,
  ): WebhookAnswer | Refusal {
    const account = this.account();
    if (account?.keyHash !== keyHash) return refuse("unauthorized", "This key has been replaced.");
    const replay = this.findReplay(receipt);
    if (replay) return replay;
    if (!target && !account.webhook) return refuse("webhook_not_found", "Your app has no webhook.");
    this.#save({ ...account, webhook: target });
    if (target) this.#games.resumeAll();
    this.#setAlarm();
    return this.#receipts.keep(receipt, {
      webhook: target && { url: target.url, narrate: target.narrate ?? null },
    });
  }

  noteGame(report: GameReport): void {
    const account = this.account();
    if (account && this.#games.note(report, account.webhook !== null)) this.#setAlarm();
  }

  async forgetGame({ game }: GameReport): Promise<void> {
    const account = this.account();
    const after = account && this.#games.resumeAfterOf(game);
    // Only a stream posts a deletion, so one that is still to start is started now.
    if (account && after !== null) await this.#resume(account.id, game, after);
    if (this.account()) this.#games.forget(game);
  }

  /** Starts the games' streams, and asks after games whose deletion it may have missed. */
  override async alarm(): Promise<void> {
    this.#alarm.clear();
    const account = this.account();
    if (!account) return;
    await Promise.all(
      this.#games
        .takeDue(GAMES_AT_ONCE)
        .map((due) =>
          this.#visit(account.id, due).catch((error) =>
            log({ event: "app_failed", gameId: due.game.id }, error),
          ),
        ),
    );
    if (this.account()) this.#setAlarm();
  }

  async #visit(appId: string, due: DueGame): Promise<void> {
    const { game, resumeAfter } = due;
    if (resumeAfter !== null) {
      await this.#resume(appId, game, resumeAfter);
    } else {
      const room = this.env.GAMES.getByName(game.id);
      const report = await read(
        room,
        { tokenHash: null, origin: "" },
        { type: "appReport", appId },
      );
      if (isRefusal(report) || report.game.createdAt !== game.createdAt)
        return this.#games.forget(game);
    }
    this.#games.done(due);
  }

  async #resume(appId: string, { id, label, createdAt }: AppGame, after: number): Promise<void> {
    await this.env.WEBHOOKS.getByName(id).resumeApp({ gameId: id, appId, label, createdAt, after });
  }

  #setAlarm(): void {
    const time = this.#games.nextDueTime;
    if (time !== null) this.#alarm.setNoLaterThan(time);
  }

  #save(account: Account): void {
    this.ctx.storage.kv.put(ACCOUNT, account);
  }
}
