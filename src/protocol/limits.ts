/** Every bound that the API enforces. Text lengths count Unicode code points. */
export const LIMITS = {
  bodyBytes: 65_536,
  bodyDepth: 8,
  /** The largest body, with room for its envelope. */
  socketMessageLength: 67_000,
  nameLength: 64,
  wordLength: 100,
  spellingLength: 200,
  aliases: 20,
  descriptionLength: 1000,
  questionLength: 500,
  messageLength: 500,
  diceSeedLength: 200,
  idempotencyKeyLength: 255,
  arrows: 40,
  pointsPerArrow: 20,
  goal: 200,
  lightningWindowMs: 30_000,
  lightningWindowSeconds: 7 * 86_400,
  clockSeconds: 30 * 86_400,
  botPauseMs: 60_000,
  listedGames: 50,
  eventsPerPage: 1000,
  waitSeconds: 25,
  eventsPerGame: 20_000,
  /** Of each kind: changes of settings, of the join code and to drafts, stops of the clocks, consents. */
  edits: 200,
  /** A lobby takes this many joins at once, and regains one every `joinSeconds`. */
  joinBurst: 1000,
  joinSeconds: 20,
  joins: 10_000,
  messagesPerSeat: 500,
  lobbyMessages: 2000,
  recoveries: 20,
  fewestAwaySeconds: 5,
  awaySeconds: 3600,
  /** How often one seat can become away. */
  absences: 200,
  /** From one network to one game, in a minute. */
  wrongJoinCodes: 20,
  suggestions: 1000,
  fewestDeckEntries: 12,
  deckEntries: 10_000,
  deckBytes: 1_048_576,
  dealtWords: 12,
  lumps: 200,
  rollPoints: 16,
  /** Either side of 0. */
  clayNumber: 1_000_000_000_000,
  imagePixels: 64_000_000,
  imageSide: 16_384,
  streamsPerSeat: 8,
  spectatorStreams: 100,
  /** Of each seat, and of all spectators together. */
  waitingPolls: 200,
  /** From one network to one game: streams that were closed, and haven't read that far. */
  unreadStreams: 60,
  /** What a game's streams may be sent, in all, before they must reconnect to show that they read. */
  streamBytes: 32_000_000,
  originLength: 300,
  apps: 1000,
  appUserLength: 128,
  labelLength: 200,
  appGamesPerPage: 100,
  reports: 1000,
  reportDays: 30,
  webhookUrlLength: 2000,
  webhookMetadataBytes: 1024,
  /** Of stored events, read for one delivery. */
  webhookPartBytes: 64_000,
  /** A post's whole body is smaller, unless it has only one event. Many receivers take no more. */
  webhookPostBytes: 100_000,
  webhookSeconds: 15,
  /** The tokens of one game whose webhooks are kept, counting those of seats that have gone. */
  webhooks: 20,
  /** How many of a token's idempotency keys for its webhook are remembered. */
  webhookKeys: 20,
  /** Of stored events, in one page or one part of a backlog. */
  pageBytes: 750_000,
  /** What a seat, or a network's spectators, may read of one game's log in ten seconds. */
  logBytes: 30_000_000,
  /** Bodies on their way in or out, held in one isolate's memory. */
  bytesInFlightPerSeat: 22_000_000,
  bytesInFlightPerAddress: 33_000_000,
  bytesInFlight: 55_000_000,
  stalledUploadSeconds: 15,
  uploadSeconds: 300,
  stalledDownloadSeconds: 60,
} as const;
