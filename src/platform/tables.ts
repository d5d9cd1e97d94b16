const STEPS_DONE = "schema";

/** Brings an object's tables up to date. Each step runs once, whole or not at all. Never edit a released one. */
export function migrateTables(storage: DurableObjectStorage, steps: string[]): void {
  const done = storage.kv.get<number>(STEPS_DONE) ?? 0;
  if (done >= steps.length) return;
  storage.transactionSync(() => {
    for (const sql of steps.slice(done)) storage.sql.exec(sql);
    storage.kv.put(STEPS_DONE, steps.length);
  });
}
