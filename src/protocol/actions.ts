import * as z from "./zod";

export const ActionId = z
  .enum([
    "updateSettings",
    "removePlayer",
    "startGame",
    "addSculpture",
    "removeSculpture",
    "uploadImage",
    "uploadModel",
    "finishSculpting",
    "rollDie",
    "spendGems",
    "askQuestion",
    "answerQuestion",
    "rejectQuestion",
    "askLetter",
    "makeGuess",
    "judgeGuess",
    "passAction",
    "throwLightning",
    "setClock",
    "rematch",
    "declineLightning",
    "sendMessage",
    "adjustSettings",
    "setJoinCode",
    "removeJoinCode",
    "recoverSeat",
    "withdrawMedia",
    "endGame",
    "deleteGame",
    "addBots",
    "replaceToken",
    "withdrawContent",
    "replaceSculpture",
    "setDeck",
    "removeDeck",
  ])
  .openapi("ActionId", { description: "The operationId of something that a seat can do." });

export type ActionId = z.infer<typeof ActionId>;
