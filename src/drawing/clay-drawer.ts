import { DurableObject } from "cloudflare:workers";
import type { Drawing } from "../clay/draw";
import type { Clay } from "../protocol/clay";
import type { Color } from "../protocol/pieces";
import { type Refusal, refuse } from "../protocol/problems";
import type { ClayApi } from "../rpc/clay";

/** Many objects share an isolate's memory, and one drawing can take a good part of it. */
const AT_ONCE = 2;
const PATIENCE_MS = 10_000;
const RETRY_MS = 20;

/** When each drawing in this isolate began. An object that is reset never says that its own has ended. */
const begun = new Map<symbol, number>();

/**
 * The Durable Object that draws one game's clay. It stores nothing. A Worker has too little CPU time
 * on the free plan, and a room's clocks must not wait. See docs/clay.md.
 */
export class ClayDrawer extends DurableObject implements ClayApi {
  readonly #underWay = new Map<string, Promise<Drawing | Refusal>>();

  draw(clay: Clay, color: Color, request: string): Promise<Drawing | Refusal> {
    const drawing =
      this.#underWay.get(request) ??
      drawInTurn(clay, color).finally(() => this.#underWay.delete(request));
    this.#underWay.set(request, drawing);
    return drawing;
  }
}

async function drawInTurn(clay: Clay, color: Color): Promise<Drawing | Refusal> {
  const { draw } = await import("../clay/draw");
  for (let waited = 0; !hasRoom(); waited += RETRY_MS) {
    if (waited >= PATIENCE_MS)
      return refuse("unavailable", "The server is drawing a lot of clay. Send it again.");
    await scheduler.wait(RETRY_MS);
  }
  const own = Symbol();
  begun.set(own, Date.now());
  try {
    const work = draw(clay, color);
    for (let step = work.next(); ; step = work.next()) {
      if (step.done)
        return "fault" in step.value ? refuse("invalid_clay", step.value.fault) : step.value;
      // Under `serve`, every game shares this thread. A request takes several turns of it.
      await scheduler.wait(1);
    }
  } finally {
    begun.delete(own);
  }
}

function hasRoom(): boolean {
  for (const [each, at] of begun) if (Date.now() - at > PATIENCE_MS) begun.delete(each);
  return begun.size < AT_ONCE;
}
