import type { OperationId } from "../../protocol/operations";
import type { Handler } from "../context";
import { NO_STORE } from "../responses";
import * as apps from "./apps";
import { command, deleteGame } from "./command";
import { getDeck } from "./deck";
import { getMedia } from "./download";
import { findMatch, listGames } from "./finding";
import { clueList, getRecord } from "./lists";
import * as operator from "./operator";
import { removePush, setPush } from "./push";
import { getGame, listEvents } from "./reading";
import { recoverSeat, replaceToken } from "./recovery";
import { createGame, joinGame, rematch } from "./seating";
import { openSocket } from "./socket";
import { streamGame } from "./sse";
import { upload } from "./upload";
import { getWebhook, removeWebhook, setWebhook } from "./webhooks";
import { listWords } from "./words";

/** Every operation's handler. One that is missing, or answers with the wrong type, doesn't compile. */
export const HANDLERS: { [Id in OperationId]: Handler<Id> } = {
  createGame,
  joinGame,
  rematch,
  listGames,
  findMatch,
  addBots: command("addBots"),
  updateSettings: command("updateSettings"),
  removePlayer: command("removePlayer"),
  startGame: command("startGame"),
  setClock: command("setClock"),
  addSculpture: command("addSculpture"),
  replaceSculpture: command("replaceSculpture"),
  removeSculpture: command("removeSculpture"),
  finishSculpting: command("finishSculpting"),
  rollDie: command("rollDie"),
  spendGems: command("spendGems"),
  askQuestion: command("askQuestion"),
  answerQuestion: command("answerQuestion"),
  rejectQuestion: command("rejectQuestion"),
  askLetter: command("askLetter"),
  makeGuess: command("makeGuess"),
  judgeGuess: command("judgeGuess"),
  passAction: command("passAction"),
  throwLightning: command("throwLightning"),
  getGame,
  listQuestions: clueList("listQuestions"),
  listLetters: clueList("listLetters"),
  listGuesses: clueList("listGuesses"),
  getRecord,
  declineLightning: command("declineLightning"),
  sendMessage: command("sendMessage"),
  adjustSettings: command("adjustSettings"),
  setJoinCode: command("setJoinCode"),
  removeJoinCode: command("removeJoinCode"),
  withdrawMedia: command("withdrawMedia"),
  withdrawContent: command("withdrawContent"),
  setDeck: command("setDeck"),
  getDeck,
  removeDeck: command("removeDeck"),
  endGame: command("endGame"),
  recoverSeat,
  replaceToken,
  deleteGame,
  listEvents,
  streamGame,
  openSocket,
  uploadImage: upload("uploadImage"),
  uploadModel: upload("uploadModel"),
  getMedia,
  setWebhook,
  getWebhook,
  removeWebhook,
  setPush,
  removePush,
  ...apps,
  ...operator,
  listWords,
  getHealth: (c) => c.json({ status: "ok" } as const, 200, NO_STORE),
};
