import type { AppSummary, OperatorClient } from "barbarossa";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Form } from "../shared/form";
import { useTask } from "./task";

export function Apps({ operator }: { operator: OperatorClient }): JSX.Element {
  const { isBusy, alert, run } = useTask();
  const [apps, setApps] = useState<AppSummary[]>([]);
  const [keys, setKeys] = useState<Record<string, string | undefined>>({});
  const [name, setName] = useState("");
  const load = async (): Promise<void> => setApps((await operator.listApps()).items);
  const showKey = (id: string, key?: string): void => setKeys((old) => ({ ...old, [id]: key }));
  useEffect(() => void run(load), []);

  async function create(): Promise<void> {
    const { id, key } = await operator.createApp({ name });
    showKey(id, key);
    setName("");
    await load();
  }

  function replaceKey(appId: string): void {
    if (confirm("Replace this app’s key? The old one stops, and its webhook is cleared."))
      void run(async () => showKey(appId, (await operator.replaceAppKey({ appId })).key));
  }

  function remove(appId: string): void {
    if (confirm("Remove this app for good? Its key and its webhook stop."))
      void run(() => operator.removeApp({ appId }).finally(load));
  }

  return (
    <section class="stack">
      <h2>Apps</h2>
      {apps.map(({ id, name, createdAt }) => (
        <article key={id} class="card stack">
          <h3>
            <bdi>{name}</bdi>
          </h3>
          <p class="hint">
            {id}, created {new Date(createdAt).toLocaleString("en")}
          </p>
          {keys[id] && (
            <p role="status">
              Copy its key now, since it can’t be shown again: <code>{keys[id]}</code>
            </p>
          )}
          <div class="row">
            <button type="button" class="quiet" disabled={isBusy} onClick={() => replaceKey(id)}>
              Replace key
            </button>
            <button type="button" class="quiet" disabled={isBusy} onClick={() => remove(id)}>
              Remove app
            </button>
          </div>
        </article>
      ))}
      <Form class="card stack" onSubmit={() => run(create)}>
        <label>
          New app’s name
          <input required value={name} onInput={(event) => setName(event.currentTarget.value)} />
        </label>
        {alert}
        <button type="submit" disabled={isBusy}>
          Create app
        </button>
      </Form>
    </section>
  );
}
