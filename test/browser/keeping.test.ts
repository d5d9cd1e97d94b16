import { expect, test } from "vitest";
import { createClient } from "../../src/client";
import { button, PHONE, press, review, sees, useBrowser } from "./browser";
import {
  ADDING,
  choosePhoto,
  describeShape,
  drag,
  enterStudio,
  keep,
  keepUntil,
  lumpsOf,
  sculpturesOf,
  studioWithoutSocket,
  UPLOADING,
  word,
} from "./sculpting";
import { openSeat, store, stored, tableOf } from "./seating";

const site = useBrowser();

const HAT = { lumps: [{ form: "cone", at: [0, 0, 0], size: [2, 3, 2] }] };

test("clay is kept in one request, and as one sculpture wherever that is cut short", async () => {
  const { page, ada } = await studioWithoutSocket(site);
  for (const name of ["pearl", "moon"])
    await ada.addSculpture({ word: name, description: "Round" });
  await sees(page, "Sculpture 3 of 3");
  await drag(page, [0.5, 0.4]);
  await word(page).fill("pear");
  const writes = [];
  page.on("request", (request) => request.method() !== "GET" && writes.push(request.url()));
  for (const isTaken of [false, true]) {
    await keepUntil(page, ADDING, { isTaken });
    await sees(page, "Lump 2 of 2");
  }
  expect(writes).toEqual([expect.stringMatching(ADDING), expect.stringMatching(ADDING)]);
  await keep(page, "pears");
  await button(page, "I’m ready").waitFor();
  const sculptures = await sculpturesOf(ada);
  expect(sculptures.map((one) => one.word)).toEqual(["pearl", "moon", "pears"]);
  expect(await lumpsOf(sculptures[2])).toHaveLength(2);
});

test("a Keep that is pressed again touches nothing that another device made", async () => {
  const { page, ada } = await studioWithoutSocket(site, { hasWebGL: false });
  await word(page).fill("hat");
  await choosePhoto(page);
  await keepUntil(page, ADDING, { isTaken: false });
  const finished = (await ada.addSculpture({ word: "hat", clay: HAT })).sculpture;
  const awaitingPhoto = (await ada.addSculpture({ word: "moon" })).sculpture;
  await keepUntil(page, UPLOADING, { isTaken: false });
  await press(page, "Keep this sculpture");
  await sees(page, "Happy with these?");
  await sees(page, "Nothing to show yet");
  expect(await sculpturesOf(ada)).toMatchObject([
    finished,
    awaitingPhoto,
    { word: "hat", imageUrl: expect.any(String) },
  ]);
});

test("a photo that arrived unanswered doesn't stay when words are kept instead", async () => {
  const { page, ada } = await studioWithoutSocket(site, { hasWebGL: false });
  await word(page).fill("bridge");
  await choosePhoto(page);
  await keepUntil(page, UPLOADING, { isTaken: true });
  await describeShape(page, "kettle", "A ball with a spout");
  await expect.poll(() => sculpturesOf(ada)).toMatchObject([{ word: "kettle", imageUrl: null }]);
});

test("in an outage, Keep says so, and what is sculpted meanwhile isn't lost", async () => {
  const page = await site.open();
  const { ada } = await enterStudio(site, page);
  await drag(page, [0.5, 0.4]);
  await word(page).fill("pear");
  await site.outage(async () => {
    await press(page, "Keep this sculpture");
    await sees(page, "You can work on");
    await drag(page, [0.5, 0.6]);
    await sees(page, "Lump 3 of 3");
  });
  await sees(page, "isn’t kept yet");
  await keep(page, "pear");
  const sculptures = await sculpturesOf(ada);
  expect(sculptures).toHaveLength(1);
  expect(await lumpsOf(sculptures[0])).toHaveLength(3);
  site.excuse(/ERR_|WebSocket/);
});

test("a sculpture from another device is reworked, and the workbench waits", async () => {
  const page = await site.open("/", { viewport: PHONE });
  const { ada } = await enterStudio(site, page);
  await drag(page, [0.5, 0.4]);
  await word(page).fill("pear");
  const aliases = ["cap", "hat, pointed"];
  const input = { word: "hat", aliases, description: "Pointed", clay: HAT };
  const { id } = (await ada.addSculpture(input)).sculpture;
  await sees(page, "Sculpture 2 of 3");
  await review(page, "shelf");
  await press(page, "Rework hat");
  await sees(page, "Lump 1 of 1");
  await drag(page, [0.5, 0.5]);
  await page.reload();
  await sees(page, "Lump 2 of 2");
  await review(page, "reworking");
  await press(page, "Keep the changes");
  await sees(page, "Sculpture 2 of 3");
  expect(await word(page).inputValue()).toBe("pear");
  await sees(page, "Lump 2 of 2");
  const reworked = await sculpturesOf(ada);
  expect(reworked).toMatchObject([{ id, word: "hat", aliases, description: "Pointed" }]);
  expect(await lumpsOf(reworked[0])).toMatchObject([{ form: "cone" }, { form: "ball" }]);

  await press(page, "Rework hat");
  await sees(page, "Reworking");
  await word(page).fill("tent");
  await press(page, "Leave it as it was");
  await sees(page, "Sculpture 2 of 3");
  expect(await sculpturesOf(ada)).toEqual(reworked);
});

test("without WebGL, reworking keeps the clay, until a photo takes its place", async () => {
  const page = await site.open("/", { hasWebGL: false });
  const { ada } = await enterStudio(site, page);
  const { clayUrl } = (await ada.addSculpture({ word: "hat", clay: HAT })).sculpture;
  await press(page, "Rework hat");
  await sees(page, "Reworking");
  await word(page).fill("tent");
  await press(page, "Keep the changes");
  await press(page, "Rework tent");
  await sees(page, "Reworking");
  expect(await sculpturesOf(ada)).toMatchObject([{ word: "tent", clayUrl }]);
  await choosePhoto(page);
  await page.locator("img.photo[src^=data]").waitFor();
  await press(page, "Keep the changes");
  await sees(page, "Sculpture 2 of 3");
  expect(await sculpturesOf(ada)).toMatchObject([
    { word: "tent", imageUrl: expect.any(String), modelUrl: null },
  ]);
});

test.each([true, false])(
  "release 1.1's draft opens in mid-Keep (its word arrived: %s)",
  async (isTaken) => {
    const [ada] = await tableOf(site, ["Ada", "Ben", "Cy"]);
    await ada.startGame();
    const input = { word: "pear", aliases: [], spelling: null, description: "Two balls" };
    const idempotencyKey = crypto.randomUUID();
    if (isTaken) await ada.addSculpture(input, { idempotencyKey });
    const shape = [0.3, 0, 0, 0, 0.3, 0, 0, 0, 0.3];
    const lumps = [0, 0.3].map((y) => ({
      form: "ball",
      centre: [0, y, 0],
      shape,
      isHollow: false,
    }));
    const sent = { input, idempotencyKey, shelvedIds: [] };
    const parts = Object.entries({ word: "pear", caption: "Two balls", lumps, sent });
    const page = await site.open();
    await store(
      page,
      Object.fromEntries(
        parts.map(([part, value]) => [`draft ${ada.gameId} ${ada.playerId} ${part}`, value]),
      ),
    );
    await page.goto(`/?game=${ada.gameId}#seat=${ada.token}`);
    await sees(page, "isn’t kept yet");
    await sees(page, "Sculpture 1 of 3");
    await press(page, "Keep this sculpture");
    await sees(page, "Sculpture 2 of 3");
    const sculptures = await sculpturesOf(ada);
    expect(sculptures).toMatchObject([input]);
    expect(await lumpsOf(sculptures[0])).toHaveLength(2);
  },
);

test("clay is carried over to a game with bots as clay", async () => {
  const client = createClient({ baseUrl: site.url });
  const seats = [];
  for (const name of ["Ada", "Ben", "Cy", "Di"]) seats.push(await client.findMatch({ name }));
  const [ada, ...others] = seats;
  await expect.poll(async () => (await ada.getGame()).phase, { timeout: 20_000 }).toBe("sculpting");
  await ada.addSculpture({ word: "hat", clay: HAT });
  const page = await openSeat(site, ada);
  for (const seat of others.slice(0, 2)) await seat.removePlayer({ playerId: seat.playerId });
  await press(page, "Play with bots instead");
  await sees(page, "Sculpture 2 of 2");
  const gameId = new URL(page.url()).searchParams.get("game");
  const [carried] = await sculpturesOf(client.game(gameId, (await stored(page, "seats"))[gameId]));
  expect(await lumpsOf(carried)).toEqual(HAT.lumps);
});
