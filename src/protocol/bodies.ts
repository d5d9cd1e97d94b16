/** The schemas of responses, by name. The Worker uses only their types, so it never builds them. */

import { AppGameList, AppWebhook } from "./apps";
import { HostDeck } from "./deck";
import { Game } from "./game";
import { OpenGameList } from "./open-games";
import { AppKey, AppList, CreatedApp, ReportList, ServerInfo } from "./operator";
import {
  BotsUpdate,
  EventPage,
  GameRecord,
  GameUpdate,
  GuessList,
  GuessUpdate,
  Health,
  LetterList,
  LetterUpdate,
  MessageUpdate,
  QuestionList,
  QuestionUpdate,
  RecoveryUpdate,
  SculptureUpdate,
  SeatUpdate,
  TokenUpdate,
} from "./responses";
import { Webhook } from "./webhooks";
import { WordList } from "./words";

export const BODIES = {
  AppGameList,
  AppKey,
  AppList,
  AppWebhook,
  BotsUpdate,
  CreatedApp,
  EventPage,
  Game,
  GameRecord,
  GameUpdate,
  GuessList,
  GuessUpdate,
  Health,
  HostDeck,
  LetterList,
  LetterUpdate,
  MessageUpdate,
  OpenGameList,
  QuestionList,
  QuestionUpdate,
  RecoveryUpdate,
  ReportList,
  SculptureUpdate,
  SeatUpdate,
  ServerInfo,
  TokenUpdate,
  Webhook,
  WordList,
};

export type BodyName = keyof typeof BODIES;
