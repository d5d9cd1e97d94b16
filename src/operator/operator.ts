import { DurableObject } from "cloudflare:workers";
import { encodeBase64Url } from "hono/utils/encode";
import { Alarm } from "../platform/alarm";
import type { Env } from "../platform/env";
import { Receipts } from "../platform/receipts";
import { migrateTables } from "../platform/tables";
import { LIMITS } from "../protocol/limits";
import type { AppSummary, Report } from "../protocol/operator";
import { type Refusal, refuse } from "../protocol/problems";
import type { Receipt } from "../rpc/caller";
import type { OperatorApi, OperatorChange, PushKey } from "../rpc/operator";

const MIGRATIONS = [
  `CREATE TABLE apps (id TEXT PRIMARY KEY, name TEXT NOT NULL, createdAt TEXT NOT NULL);
  CREATE TABLE reports (id TEXT PRIMARY KEY, report TEXT, network TEXT, until INTEGER NOT NULL);`,
];

/** The oldest report of the network that has sent most. A dismissed one goes before any other. */
const SURPLUS = `SELECT id FROM (
  SELECT *, rowid AS arrival, count(*) OVER (PARTITION BY network) AS sent FROM reports
) ORDER BY report IS NOT NULL, sent DESC, arrival LIMIT 1`;

/** The one Durable Object of the server's operator: the list of apps, the reports and the push key. No move waits for it. */
export class Operator extends DurableObject<Env> implements OperatorApi {
  readonly #sql = this.ctx.storage.sql;
  readonly #alarm = new Alarm(this.ctx);
  readonly #receipts = new Receipts<object>(this.ctx.storage.kv, "receipts");

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    migrateTables(ctx.storage, MIGRATIONS);
  }

  listApps(): AppSummary[] {
    return this.#sql.exec<AppSummary>("SELECT * FROM apps ORDER BY rowid").toArray();
  }

  listReports(): Report[] {
    const query = "SELECT report FROM reports WHERE report IS NOT NULL ORDER BY rowid DESC";
    return this.#sql
      .exec<{ report: string }>(query)
      .toArray()
      .map(({ report }) => JSON.parse(report));
  }

  async pushKey(): Promise<PushKey> {
    const { kv } = this.ctx.storage;
    const key = kv.get<PushKey>("push key") ?? (await newPushKey());
    // Another call may have made one meanwhile.
    if (!kv.get("push key")) kv.put("push key", key);
    return kv.get<PushKey>("push key") ?? key;
  }

  addReport(report: Report, network: string | undefined): void {
    const until = Date.now() + LIMITS.reportDays * 86_400_000;
    const row = [report.id, JSON.stringify(report), network ?? null, until];
    this.#sql.exec("INSERT OR IGNORE INTO reports VALUES (?, ?, ?, ?)", ...row);
    if (this.#count("reports") > LIMITS.reports)
      this.#sql.exec(`DELETE FROM reports WHERE id = (${SURPLUS})`);
    this.#alarm.setNoLaterThan(until);
  }

  async write(
    receipt: Receipt | null,
    change: OperatorChange,
  ): Promise<{ isReplay: boolean } | Refusal> {
    return (
      this.#receipts.findReplay(receipt) ??
      (await this.#apply(change)) ??
      this.#receipts.keep(receipt, {})
    );
  }

  /** A report holds what players wrote, so it is deleted on time even if nobody looks. */
  override alarm(): void {
    this.#alarm.clear();
    this.#sql.exec("DELETE FROM reports WHERE until <= ?", Date.now());
    const { next } = this.#sql
      .exec<{ next: number | null }>("SELECT min(until) AS next FROM reports")
      .one();
    if (next !== null) this.#alarm.setNoLaterThan(next);
  }

  /** The app's object is changed first, so that a change which is cut off can be made again. */
  async #apply(change: OperatorChange): Promise<Refusal | undefined> {
    const { id } = change;
    if (change.type === "dismissReport") {
      // The row stays, so that the same report can't be made again.
      const dismiss = "UPDATE reports SET report = NULL WHERE id = ? AND report IS NOT NULL";
      return this.#sql.exec(dismiss, id).rowsWritten > 0 ? undefined : refuse("report_not_found");
    }
    const app = this.env.APPS.getByName(id);
    if (change.type === "createApp") {
      if (this.#count("apps") >= LIMITS.apps) return refuse("too_many_apps");
      await app.open(id, change.keyHash);
      const createdAt = new Date(Date.now()).toISOString();
      this.#sql.exec("INSERT OR IGNORE INTO apps VALUES (?, ?, ?)", id, change.name, createdAt);
    } else if (this.#count("apps WHERE id = ?", id) === 0) {
      return refuse("app_not_found");
    } else if (change.type === "replaceAppKey") {
      await app.replaceKey(change.keyHash);
    } else {
      await app.erase();
      this.#sql.exec("DELETE FROM apps WHERE id = ?", id);
    }
    return undefined;
  }

  #count(rows: string, ...values: string[]): number {
    return this.#sql
      .exec<{ count: number }>(`SELECT count(*) AS count FROM ${rows}`, ...values)
      .one().count;
  }
}

async function newPushKey(): Promise<PushKey> {
  const { subtle } = crypto;
  const curve = { name: "ECDSA", namedCurve: "P-256" };
  const pair = (await subtle.generateKey(curve, true, ["sign", "verify"])) as CryptoKeyPair;
  const point = (await subtle.exportKey("raw", pair.publicKey)) as ArrayBuffer;
  return {
    publicKey: encodeBase64Url(point).replaceAll("=", ""),
    privateKey: (await subtle.exportKey("jwk", pair.privateKey)) as JsonWebKey,
  };
}
