import { DurableObject } from "cloudflare:workers";

/** The least that the platform can do for a durable action: one insert. */
export class GameRoom extends DurableObject {
  constructor(ctx, env) {
    super(ctx, env);
    ctx.storage.sql.exec("CREATE TABLE IF NOT EXISTS log (version INTEGER PRIMARY KEY, body TEXT)");
  }

  act(body) {
    this.ctx.storage.sql.exec("INSERT INTO log (body) VALUES (?)", JSON.stringify(body));
    return { ok: true };
  }
}

export default {
  async fetch(request, env) {
    const id = env.GAMES.idFromName(new URL(request.url).pathname);
    return Response.json(await env.GAMES.get(id).act(await request.json()));
  },
};
