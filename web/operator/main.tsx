import "../base.css";
import "./operator.css";
import { createClient, type OperatorClient } from "barbarossa";
import { type JSX, render } from "preact";
import { useState } from "preact/hooks";
import { Form } from "../shared/form";
import { Apps } from "./apps";
import { Reports } from "./reports";
import { useTask } from "./task";

const client = createClient({ baseUrl: location.origin, retryForMs: 3000 });

function SignIn({ onSignIn }: { onSignIn: (operator: OperatorClient) => void }): JSX.Element {
  const { isBusy, alert, run } = useTask();

  async function signIn(secret: string): Promise<void> {
    const operator = client.operator(secret);
    await operator.listApps();
    onSignIn(operator);
  }

  return (
    <Form
      class="card stack"
      onSubmit={(fields) => run(() => signIn(String(fields.get("secret")).trim()))}
    >
      <label>
        Operator’s secret
        <input
          name="secret"
          type="password"
          required
          pattern="\s*[!-~]+\s*"
          title="ASCII characters, with no space"
        />
      </label>
      <p class="hint">This page forgets it when you reload or close the tab.</p>
      {alert}
      <button type="submit" disabled={isBusy}>
        Sign in
      </button>
    </Form>
  );
}

/** The secret is held in memory only: the game's page shares this origin's storage. */
function Page(): JSX.Element {
  const [operator, setOperator] = useState<OperatorClient>();
  return (
    <main class="stack">
      <h1>Barbarossa’s operator</h1>
      {operator ? (
        <>
          <Reports operator={operator} />
          <Apps operator={operator} />
        </>
      ) : (
        <SignIn onSignIn={setOperator} />
      )}
    </main>
  );
}

render(<Page />, document.body);
