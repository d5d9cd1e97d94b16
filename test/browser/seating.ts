import { createClient } from "../../src/client";

/** A lobby made through the API. The first name hosts. */
export async function tableOf(site, [name, ...others], settings = {}) {
  const client = createClient({ baseUrl: site.url });
  const seats = [await client.createGame({ name, settings })];
  for (const name of others) seats.push(await client.joinGame(seats[0].gameId, { name }));
  return seats;
}

export const openSeat = (site, { gameId, token }, options = {}) =>
  site.open(`/?game=${gameId}#seat=${token}`, options);

/** Writes to a browser's storage, for its next page to find. */
export const store = (page, values) =>
  page.evaluate((entries) => {
    for (const [name, value] of entries)
      localStorage.setItem(`barbarossa ${name}`, JSON.stringify(value));
  }, Object.entries(values));

export const stored = (page, name) =>
  page.evaluate((key) => JSON.parse(localStorage.getItem(key)), `barbarossa ${name}`);
