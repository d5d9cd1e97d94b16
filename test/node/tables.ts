/** A lobby whose host doesn't play, with its three seats. */
export async function lobby(client, settings = {}) {
  const host = await client.createGame({
    settings: { diceSeed: "clay", lightningWindowMs: 0, ...settings },
  });
  const seats = [];
  for (const name of ["Ada", "Bo", "Cy"]) seats.push(await client.joinGame(host.gameId, { name }));
  return { host, seats };
}

export async function allEvents(viewer) {
  const events = [];
  for (let hasMore = true; hasMore; ) {
    const page = await viewer.listEvents({ after: events.length });
    events.push(...page.events);
    hasMore = page.hasMore;
  }
  return events;
}

/** Every update that `follow` yields, up to the end of the game. */
export async function followToEnd(viewer, options) {
  const updates = [];
  for await (const update of viewer.follow(options)) {
    updates.push(update);
    if (update.game.phase === "finished") break;
  }
  return updates;
}
