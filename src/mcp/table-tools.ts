/** The tools for coming to a table, sculpting and leaving. */

import * as z from "zod";
import { findGame } from "../client/index.js";
import { Lump } from "../protocol/clay";
import { galleryOf } from "./gallery";
import { seat, seatingTool, seatTool } from "./tool";

const name = z.string().describe("Your name at the table.");

/** A model may stop to talk with its user. Bots wait for ever, and people for ten minutes. */
const WITH_BOTS = {
  decisionSeconds: 0,
  sculptSeconds: 0,
  botPauseMs: 0,
  lightningWindowSeconds: 3600,
};
const WITH_PEOPLE = { decisionSeconds: 600, sculptSeconds: 3600, lightningWindowSeconds: 31 };

export const TABLE_TOOLS = {
  new_game: seatingTool({
    description: "Host a new game, and get the link that invites your user or their friends.",
    input: z.strictObject({
      name,
      bots: z
        .int()
        .min(0)
        .max(5)
        .optional()
        .describe("With 2 or more, the game starts at once, without your user."),
      language: z.string().optional().describe("A tag such as en, the default."),
    }),
    async takeSeat(visit, { name, bots = 0, language }) {
      const settings = { ...(bots >= 2 ? WITH_BOTS : WITH_PEOPLE), language };
      const taken = await visit.client().createGame({ name, settings });
      if (bots > 0) await taken.addBots({ count: bots });
      if (bots >= 2) await taken.startGame();
      return {
        taken,
        note: `The link for people to ${bots >= 2 ? "watch" : "join"}: ${visit.origin}/?game=${taken.gameId}`,
      };
    },
  }),
  join_game: seatingTool({
    description:
      "Join a game on this server by its link or id. Without one, play with strangers, who allow only a minute a decision.",
    input: z.strictObject({ name, link: z.string().optional(), joinCode: z.string().optional() }),
    async takeSeat(visit, { name, link, joinCode }) {
      const client = visit.client();
      if (!link?.trim())
        return {
          taken: await client.findMatch({ name }),
          note: "The game starts within 30 seconds.",
        };
      // The link is only read. Whatever server it names, the game is looked for here.
      const { gameId } = findGame(link);
      const code = joinCode || /(?:#|%23)code(?:=|%3D)([\w-]+)/i.exec(link)?.[1];
      return {
        taken: await client.joinGame(gameId, { name, joinCode: code }),
        note: "You have joined.",
      };
    },
  }),
  start_game: seatTool({
    description: "As host, start the game. Bots make up three players.",
    input: z.strictObject({ seat }),
    async run(own) {
      const { phase, players } = own.game;
      if (phase === "lobby" && players.length < 3)
        await own.api.addBots({ count: 3 - players.length });
      await own.acted(own.api.startGame());
    },
  }),
  sculpt: seatTool({
    description:
      "Make one sculpture from lumps of clay, and see its picture. x is right, y up and z toward the viewer, in any unit. Lumps blend, and 3 to 15 are enough. A mug: a cylinder at [0,0,0] of size [4,5,4], a hollow one at [0,1,0] of size [3,5,3], and a roll of thickness 0.7 through [[2,1.5,0],[3.5,0,0],[2,-1.5,0]].",
    input: z.strictObject({
      seat,
      word: z.string().describe("The secret: a concrete noun."),
      description: z
        .string()
        .describe("Everyone reads this. Give the shape alone, never the word or its use."),
      lumps: z.array(Lump).optional(),
      replaces: z.string().optional().describe("The id of your sculpture to rework."),
    }),
    async run(own, { word, description, lumps, replaces }) {
      // A repeated call reworks its own sculpture, and makes no second one.
      const same = own.game.sculptures.find(
        (each) => each.sculptorId === own.playerId && each.word === word,
      );
      const sculptureId = replaces || same?.id;
      const draft = { word, description, clay: lumps?.length ? { lumps } : undefined };
      const { game, sculpture } = await (sculptureId
        ? own.api.replaceSculpture({ sculptureId, ...draft })
        : own.api.addSculpture(draft));
      own.game = game;
      return Array.fromAsync(galleryOf(own, [sculpture]));
    },
  }),
  ready: seatTool({
    description: "Finish sculpting. Your sculptures become public and fixed.",
    input: z.strictObject({ seat }),
    async run(own) {
      await own.acted(own.api.finishSculpting());
      await own.wait();
    },
  }),
  look: seatTool({
    description:
      "See the sculptures that you can still solve, or one by its id, each with its description and clues.",
    input: z.strictObject({ seat, sculptureId: z.string().optional() }),
    effect: "reads",
    async run(own, { sculptureId }) {
      const { clues, ...game } = await own.api.getGame({ include: "clues" });
      own.game = game;
      const shown = game.sculptures.filter(({ id, sculptorId, word }) =>
        sculptureId
          ? id === sculptureId
          : sculptorId !== own.playerId && (word === null || game.result),
      );
      if (shown.length > 0) return Array.fromAsync(galleryOf(own, shown, clues));
      const ids = game.sculptures.map(({ id }) => id).join(" ") || "none yet";
      return [{ type: "text", text: `There is no such sculpture to see. The game has: ${ids}.` }];
    },
  }),
  chat: seatTool({
    description: "Say something to the whole table.",
    input: z.strictObject({ seat, text: z.string() }),
    run: (own, { text }) => own.acted(own.api.sendMessage({ text })),
  }),
  leave: seatTool({
    description: "Give up your seat for good.",
    input: z.strictObject({ seat }),
    effect: "destroys",
    run: (own) => own.acted(own.api.removePlayer({ playerId: own.playerId })),
  }),
};
