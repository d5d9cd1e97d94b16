/**
 * The page's texts, by folder and file of `web`. This catalogue gives the others their type.
 *
 * A `name` is a player's, `names` is a finished list of them, and a `title` is a sculpture's (see
 * `shared.names.piece`). None can be inflected. "Tight" marks a text that shares one line of a
 * phone's screen with others: keep it about as short as the English.
 */

import { intlFor } from "../intl";

const { plural } = intlFor("en");

const page = {
  shared: {
    away: {
      // Notes in the list of players, one for each phase.
      host: (name: string) => `${name} is away, so any player may add bots and start.`,
      lobby: (name: string) => `${name} is away, and keeps their seat.`,
      sculpting: (name: string) =>
        `${name} is away. Once everyone here is ready, they have two more minutes at most.`,
      playing: (name: string) => `${name} is away, so their decisions run out after five seconds.`,
    },
    clock: {
      left: "Time left",
      // Shown in place of the clock. Tight.
      stopped: "Clocks stopped",
      stop: "Stop clocks",
      start: "Start clocks",
    },
    dialog: {
      close: "Close",
    },
    fieldProblem: {
      // `label` is a text box’s, and `problem` a sentence from `problems`.
      about: (label: string, problem: string) => `${label}: ${problem}`,
    },
    header: {
      // The game’s name.
      title: "Barbarossa",
      language: "Language",
      noLanguage: "That language didn’t load. Check your connection, and reload the page.",
    },
    howToPlay: {
      title: "How to play",
      intro:
        "Sculpt riddles in clay: not too easy, not too hard. Then take turns round the ring, by die or by paying gems, and solve everyone else’s.",
      // Each of these stands beside the picture of its tile or piece.
      question:
        "Ask yes-or-no questions until your second no. Before then you may guess once, in secret.",
      dwarf: "The dwarf whispers one letter of a word to you.",
      gem: "Take a gem. Each gem buys one step.",
      dragon: "The dragon gives everyone else a point.",
      lightning:
        "Lightning breaks in for a letter or a guess, except during someone’s questions. If several throw, the die decides who goes first.",
      arrow:
        "A right guess scores, and sticks an arrow in the clay. The sculptor gains from arrows in mid-game, and loses from early or late ones. Reach the goal, or lead when the arrows run out.",
    },
    names: {
      // A sculpture’s title: its sculptor, and which of theirs it is. Other texts quote it. Tight.
      piece: (name: string, n: number) => `${name}’s #${n}`,
    },
    notice: {
      dismiss: "OK",
    },
    playerTag: {
      // Small tags after a name. Tight. "Away": no longer waited for. "Left": has left the game.
      you: "you",
      bot: "bot",
      away: "away",
      offline: "offline",
      left: "left",
    },
    problems: {
      // Mostly by the API’s problem code.
      offline: "The server can’t be reached. Check your connection and try again.",
      too_big: "That is too long. Shorten it.",
      invalid_request: "That is blank, or has no letter or digit in it.",
      token_replaced: "Your seat has a new link, so this browser only watches now.",
      join_code_required: "That join code is missing or wrong. Ask someone at the table for it.",
      chat_disabled: "The host has turned chat off.",
      message_limit_reached: "No more messages can be sent from your seat.",
      window_too_short: "The lightning window can only be lengthened.",
      network_barred: "Someone on your network was removed from this table. Find another.",
      player_still_seated: "Until the game ends, that works only on someone who has left.",
      not_host: "Only the host can do that.",
      unauthorized: "This browser’s seat is no longer valid. You can still watch.",
      seat_removed: "You are no longer in this game. You can still watch.",
      create_secret_required: "Only someone with this server’s password can open a new game.",
      game_not_found: "No game has this id. Check it; old games are deleted.",
      no_game_id: "There is no whole game id in that. An id is 10 letters and digits.",
      several_game_ids: "There is more than one game id in that. Keep just one.",
      game_started: "That game has already started. You can still watch.",
      game_finished: "The game is over.",
      game_full: "Every seat is taken.",
      name_taken: "Another player’s name looks the same. Choose a different one.",
      color_taken: "Someone just took that colour. Choose another.",
      too_many_players: "More players than that have joined.",
      edit_limit_reached: "That has been changed too often. Play on with it as it is.",
      not_sculpting: "Sculpting is over.",
      too_many_sculptures: "You have all your sculptures. Throw one away to make room.",
      sculpture_incomplete: "One sculpture has nothing to show. Rework it, or throw it away.",
      word_not_dealt:
        "At this table you sculpt the host’s words. Choose one of those you were dealt.",
      invalid_clay: "Nothing is left to see. Add a lump, or remove a hollow.",
      media_budget_spent: "This game has no room for more pictures. Describe it in words.",
      stale_decision: "The game moved on before that arrived. Look again.",
      lightning_locked: "Locked while another player asks questions.",
      not_enough_lightning: "You have no lightning left.",
      no_target: "Nothing is left for you to solve.",
      file_too_large: "That file is too large for this server.",
      rate_limited: "Too much at once. Wait a moment and try again.",
      too_many_streams: "This game has all the spectators that it can take.",
      stream_replaced: "Your seat is open in too many places. Close one, and reload.",
      unavailable: "The server is having trouble. Try again in a moment.",
    },
    roster: {
      // These three are small tags after a name.
      host: "host",
      ready: "✓ ready",
      sculpting: "sculpting…",
      // Small buttons beside a name. Tight.
      leave: "Leave",
      remove: "Remove",
      vote: "Vote out",
      sureToLeave: "Leave this game for good?",
      sureToRemove: (name: string) => `Remove ${name} from this game for good?`,
      sureWithoutCode: (name: string) =>
        `Remove ${name}? Without a join code, they can join again.`,
      mayReturn: "Whoever you removed can join again, unless the table has a join code.",
      drawCode: "Draw a join code",
      sureToVote: (name: string) =>
        `Vote to remove ${name} for good? Everyone sees your vote, and all the others must agree.`,
      endsGame:
        "Too few players would be left, so this ends the game for everyone, with no winner.",
      votes: (names: string) => `Votes to remove: ${names}`,
    },
    script: {
      reload: "Reload",
    },
    sculptureView: {
      turn: "Drag or use the arrow keys to turn it",
      unseen: "A 3D model that this browser can’t show",
      withdrawn: "This picture was withdrawn",
      // How many arrows stick in it: one for each player who solved it.
      arrows: (n: number) => `Arrows: ${n}`,
    },
    shareLink: {
      qr: (label: string) => `${label}, as a QR code`,
      local:
        "This address works on this computer only. For phones, serve the game on your network.",
      copy: "Copy",
      copied: "Copied",
    },
    unsavedSeat:
      "This browser can’t save your seat, so a reload loses it. Copy its link from the Menu.",
    whereabouts: {
      // Small tags after a name, once the game is over.
      movedOn: "in the rematch",
      gone: "gone",
    },
  },

  home: {
    example: {
      // Describes the picture beside the talk, which is of an umbrella.
      clay: "A clay dome on a stalk",
      talk: [
        ["Can you eat it?", "No."],
        ["Is it for rainy days?", "Yes."],
        ["An umbrella!", "+5"],
      ],
    },
    findForm: {
      invited: "Been invited?",
      id: "Game id or link",
      about:
        "The id has 10 letters and digits. If the table has a join code too, it asks for that next.",
      find: "Find the game",
      elsewhere: (server: string) => `That link is for ${server}. Open it in your browser instead.`,
    },
    home: {
      tagline: "Sculpt a riddle. Solve theirs first.",
      pitch: "Sculpt secret words in clay, then guess the others’ with yes-or-no questions.",
      practise: "Practise with bots",
      // The name of a player who practises without giving one.
      newcomer: "Sculptor",
      people: "Play with people",
      count: "It takes 3 to 6 players. If you are fewer, add bots.",
      name: "Your name",
      secret: "Server password",
      make: "Make a game",
      match: "Quick match",
      which:
        "Make a game to invite friends. Quick match seats you with whoever is around, and bots fill the gaps.",
      // A button: make a game, but take no seat in it.
      host: "Host without playing",
      credit: "An unofficial version of Klaus Teuber’s game.",
      api: "Write your own client",
    },
    openTables: {
      title: "Open tables",
      // Name the catalogue’s own language: only its tables are listed.
      none: "No table is open in English just now. Quick match opens one.",
      unknown: "Open tables can’t be shown just now.",
      secret: "Open tables need the server’s password.",
      hosted: (name: string) => `${name}’s table`,
      unhosted: "A table for anyone",
      seats: (taken: number, all: number) => `${taken} of ${all} seats taken`,
      soon: "starting soon",
    },
    ownGames: {
      title: "Your games",
      older: "Show older games",
      // From here on, the state of one game in the list.
      unknown: "Can’t be reached just now",
      gone: "This game or seat is gone",
      lobby: "Not started",
      yours: "Your go",
      lightning: "Throw lightning?",
      theirs: (names: string) => `Waiting for ${names}`,
      underway: "Under way",
      finished: "Finished",
      invited: "Finished. Join the rematch!",
      replayed: "Finished, and has a rematch",
    },
  },

  lobby: {
    admission: {
      // Two checkboxes, each with its hints. To list a table is to show it on the home page.
      list: "List this table",
      listed: "Strangers can find it on the home page, and join.",
      hidden: "A table with a join code is never listed.",
      code: "Ask for a join code",
      coded: "The game id then only lets people watch.",
      redraw: "Draw a new code",
      isListed: "This table is listed on the home page, so anyone may join.",
      needsCode: "Joining takes a code too. Any player can tell you it.",
    },
    assistantInvitation: {
      title: "Invite an AI assistant",
      connect: "In your assistant’s settings, add this connector (an MCP server):",
      address: "Connector’s address",
      ask: "Then tell it:",
      message: "Message to your assistant",
      request: (link: string) => `Join my Barbarossa game, and play to the end: ${link}`,
    },
    dropped: {
      why: "This page was closed or offline for a while, so your seat was given up: a Quick match table waits for nobody who is away.",
      again: "Find a table again",
    },
    heldSeats: {
      // After a name. `time` is a time of day, with the date if it isn’t today.
      until: (time: string) => `seat held until ${time}`,
      take: "Take your held seat",
    },
    houseRules: {
      title: "House rules",
      more: "More rules",
      seeded: "The dice are fixed: anyone can foresee every roll.",
    },
    invitation: {
      title: "Invite friends",
      id: "Game id",
      code: "Join code",
      both: "The id finds the game, and the code gives a seat. The link holds both.",
      link: "Link to this game",
      watch: "Open a view for a shared screen",
    },
    joinForm: {
      title: "Take a seat",
      name: "Your name",
      // The label of the colours.
      clay: "Your clay",
      code: "Join code",
      aboutCode: "This is not the game id. Anyone at the table can tell you the code.",
      join: "Join",
      colors: {
        red: "Red",
        yellow: "Yellow",
        blue: "Blue",
        green: "Green",
        purple: "Purple",
        orange: "Orange",
      },
    },
    lobby: {
      players: (taken: number, seats: number) => `Players ${taken}/${seats}`,
      addBot: "Add a bot",
      full: "Every seat is taken, so you can only watch.",
    },
    pace: {
      title: "Pace",
      // Three buttons in a row.
      names: { live: "Live", relaxed: "Relaxed", correspondence: "By correspondence" },
      about: {
        live: "Everyone is here now, and clocks keep the game moving.",
        relaxed: "Take as long as you like over each decision.",
        correspondence: "Play over days. The home page shows when it’s your go.",
      },
    },
    rules: {
      // `words` are choices in a narrow drop-down list. Tight.
      maxPlayers: { label: "Seats", about: "The game is best with four." },
      goal: { label: "Points to win", about: "Fewer points make a shorter game." },
      sculptSeconds: {
        label: "Time to sculpt",
        about: "Whoever has too few sculptures by then is out of the game.",
        words: { 0: "No limit" },
      },
      decisionSeconds: {
        label: "Time to decide",
        about: "After that, the game rolls, passes or says “don’t know” for you.",
        words: { 0: "No limit" },
      },
      lightningWindowSeconds: {
        label: "Lightning window",
        about: "Lightning lets you guess out of turn. Throws within this time count as a tie.",
        words: { 0: "None" },
      },
      windowAfterLetter: {
        label: "After a letter",
        about: "Whether play waits for lightning once the dwarf has given a letter.",
        words: { true: "Wait", false: "Play on" },
      },
      lightningLock: {
        label: "Lightning locks",
        about: "When nobody may interrupt the player who is asking questions.",
        words: { whole_question: "All questions", second_round: "After a no" },
      },
      judging: {
        label: "Near misses",
        about: "What becomes of a guess that is a synonym, or has a typo.",
        words: { sculptor: "Sculptor judges", automatic: "Always wrong" },
      },
      exactAccents: {
        label: "Accents",
        about: "Whether Bär and Bar, or papá and papa, are different words.",
        words: { false: "May be left off", true: "Must be right" },
      },
      unsolvedPenalty: {
        label: "Unsolved riddles",
        about:
          "If they cost, you lose 5 at the end for each of yours that nobody solved, and 2 if only one did.",
        words: { false: "Cost nothing", true: "Cost points" },
      },
      chat: {
        label: "Chat",
        about: "Anyone who watches can read it too.",
        words: { true: "On", false: "Off" },
      },
      seatRecovery: {
        label: "Lost seats",
        about:
          "Two other people, not bots, can make a new link for someone who is away. It shows that player’s words.",
        words: { true: "Can be recovered", false: "Stay lost" },
      },
      startSeconds: {
        label: "Start by itself",
        about: "A countdown from when enough are seated. A full table starts at once.",
        words: { 0: "Never" },
      },
      fillWithBots: {
        label: "Too few players",
        about: "Whether bots make up the numbers when that countdown ends.",
        words: { false: "Wait for people", true: "Add bots" },
      },
    },
    start: {
      start: "Start the game",
      startWithout: "Start without them",
      // `clock` is a countdown, such as 0:42.
      startsIn: (clock: string) => `The game starts in ${clock}`,
      bots: "If too few have come by then, bots join.",
      needHeld: "Waiting for the last game’s players…",
      needMore: "Waiting for more players. A game needs at least three.",
      needHost: "Waiting for the host to start…",
      matched: "This table has no host. It starts by itself.",
    },
  },

  // A host's own list of words, such as a class's vocabulary. Counts come formatted as `shown`.
  deck: {
    summary: {
      title: "Your own words",
      offer: "Play with a list of your own, such as a class’s vocabulary.",
      // A button, and its dialog's title.
      open: "Word list",
      remove: "Remove the list",
      size: (shown: string) => `This table has the host’s list of ${shown} words.`,
      required: "Everyone is dealt some in secret, and sculpts only those.",
      optional: "Everyone is dealt some in secret, as ideas.",
      bots: "Bots can’t solve a host’s words, and sculpt their own.",
    },
    editor: {
      paste: "Paste your list",
      forms:
        "One word a line, words with commas, or cells from a spreadsheet. This browser keeps it.",
      long: "This list is too long to edit here.",
      clear: "Clear",
      file: "Or choose a file",
      required: "Players must sculpt these words",
      use: "Use these words",
      unreadable: {
        document:
          "That is a spreadsheet’s or a document’s own file. Copy its words and paste them here, or save it as “CSV UTF-8”.",
        encoding:
          "That isn’t text in UTF-8. Save it as “CSV UTF-8” or as UTF-8 text, or paste its words here.",
        json: "That begins like JSON, but has a mistake. Check its commas and brackets.",
        quote: (line: number) => `A quotation mark in line ${line} is out of place. Remove it.`,
      },
    },
    layout: {
      running: "Every cell or comma gives a word of its own",
      first: "The words begin at",
      column: (n: number) => `Column ${n}`,
      roles: { word: "Word", aliases: "Also right", spelling: "Spelling", unused: "Not used" },
      about: "The dwarf takes letters from the spelling. Leave a translation unused.",
      forms: "What follows a semicolon in a word is also right",
    },
    preview: {
      count: (shown: string, n: number) =>
        plural(n, { one: `${shown} word`, other: `${shown} words` }),
      tooFew: (shown: string) => `A list needs at least ${shown} different words.`,
      tooMany: (shown: string) => `A list may have at most ${shown} words.`,
      tooLarge: "That list is too large. Use a part of it.",
      more: (shown: string) => `… and ${shown} more`,
      // Headings of what was left out.
      skipped: "Left out as titles",
      duplicates: (shown: string) => `Repeated, and counted once: ${shown}`,
      faulty: (shown: string) => `Faulty, and left out: ${shown}`,
      // Where something stands in the host's list. A JSON list has entries.
      line: (n: number) => `Line ${n}`,
      entry: (n: number) => `Entry ${n}`,
      faults: {
        noWord: "has no word",
        noLetter: "has no letter or digit",
        tooLong: "is too long",
        tooManyAliases: "has too many other answers",
        garbled: "has a garbled character",
      },
    },
    // In the studio.
    share: {
      dealt: "Your words from the host’s list",
      choose: "Choose one of your words first.",
    },
    // After the end.
    lesson: {
      ahead: (names: string, count: number) =>
        plural(count, { one: `${names} was ahead`, other: `${names} were ahead` }),
      aliases: (words: string) => `Also right: ${words}`,
      print: "Print the words",
    },
  },
  studio: {
    checks: {
      noClay: "There is no clay left. Add a lump first.",
      noPhoto: "Choose a photo first.",
      noDescription: "Describe its shape first.",
      named: (word: string) =>
        `Everyone will read your description, and it says “${word}”. Keep it anyway?`,
      otherPhoto: (was: string, word: string) =>
        `You chose this photo for “${was}”. Keep it as “${word}”?`,
    },
    clay: {
      loading: "Kneading the clay…",
      failed: "The clay didn’t load. Reload the page, or use a photo or words.",
    },
    clockBar: {
      // `n` sculptures. To keep one is to hand it in (see `workbench.keep`). 0:00 is on the clock.
      owing: (n: number) => `Keep ${n} more by 0:00, or you’re out of the game.`,
      hurry: (n: number) => `Hurry! Keep ${n} more, or you’re out. “In words” is quickest.`,
      enough: "At 0:00, these go in as they are.",
      others: "At 0:00, anyone with too few sculptures is out.",
    },
    photoPicker: {
      choose: "A photo of real clay",
      yours: "Your photo",
      unreadable: "This browser can’t read that file as a picture. Try a JPEG or PNG.",
    },
    shelf: {
      // A small button under a sculpture, as is `discard`. Tight.
      rework: "Rework",
      bare: "Nothing to show yet",
      discard: "Throw away",
      sure: "Throw this sculpture away?",
    },
    studio: {
      making: (n: number, of: number) => `Sculpture ${n} of ${of}`,
      reworking: "Reworking",
      made: "Happy with these?",
      ready: "I’m ready",
      first: "Whoever is ready first moves first.",
      waiting: "Waiting for the sculptors…",
      yours: "Your sculptures",
      players: "Players",
    },
    wordPicker: {
      word: "Your secret word",
      advice: "Not too easy, not too hard: the best riddle is solved in mid-game.",
      noSpelling:
        "Without a spelling, the dwarf gives out whole characters, and one may give your word away. Add its kana, zhuyin or pinyin under More options.",
      // Words to pick from.
      ideas: "Ideas",
      others: "Other ideas",
      more: "More options",
      // Other words that count as a right guess.
      aliases: "Also right (separate with commas)",
      // The dwarf’s letters then come from this, such as a word’s kana.
      spelling: "Take letters from this spelling",
      bringBack: (word: string) => `Use the options that you typed for “${word}”`,
      description: "Its shape in words, for those who can’t see it",
    },
    workbench: {
      // Three tabs: ways to make a sculpture. Tight.
      media: { clay: "Clay", photo: "Photo", words: "In words" },
      description: "Describe its shape, without naming it",
      keep: "Keep this sculpture",
      keepChanges: "Keep the changes",
      cancel: "Leave it as it was",
      slow: "The server isn’t answering. You can work on while the page keeps trying.",
      keeping: "Keeping…",
      cutShort: "This one isn’t kept yet. Press Keep to finish.",
    },
  },

  clay: {
    editor: {
      tips: {
        add: "Tap to add a lump, or drag one out of the clay.",
        roll: "Draw a handle, a tail or a ring in one stroke. To turn the piece, choose another tool.",
        move: "Drag a lump to move it.",
        stretch: "Pull a lump longer, or push its edge in to squash it.",
        carve: "Tap to scoop out a hollow, or drag a groove.",
      },
      turn: "Drag the background to turn it: this view is its picture.",
      full: (most: number) => `All ${most} lumps are used. Remove one to add another.`,
      frozen:
        "This browser has stopped drawing the clay. You can still keep the sculpture, or reload the page.",
      viewport: "Your clay",
      held: (n: number, of: number) => `Lump ${n} of ${of}`,
      keys: "Enter adds a lump, arrows move it, Shift + arrows stretch it or draw a roll on, + and − size it. N takes the next lump, T turns the piece, Delete removes, Ctrl + Z undoes.",
    },
    lumpButtons: {
      // A slider and small buttons, for the chosen lump of clay. Tight.
      size: "Size",
      flatten: "Flatten",
      remove: "Remove",
      undo: "Undo",
      redo: "Redo",
      more: "More tools",
    },
    moreButtons: {
      // Shapes for a lump. All of these are small buttons. Tight.
      forms: { ball: "Ball", block: "Block", cylinder: "Cylinder", cone: "Cone" },
      left: "Turn lump left",
      right: "Turn lump right",
      duplicate: "Duplicate",
      mirror: "Mirror",
      startOver: "Start over",
    },
    toolbar: {
      // Five buttons in one row, of about eight letters each. "Roll" draws a rope of clay.
      tools: { add: "Add", roll: "Roll", move: "Move", stretch: "Stretch", carve: "Carve" },
      zoomIn: "Zoom in",
      zoomOut: "Zoom out",
      reset: "Reset view",
    },
  },

  table: {
    actForms: {
      // This and `guess` stand inside an empty text box. Tight.
      question: "A yes-or-no question",
      // These three are buttons beside a text box, with `title` in small print. Tight.
      ask: (title: string) => `Ask about ${title}`,
      guess: "Your secret guess",
      makeGuess: (title: string) => `Guess ${title}`,
      take: (title: string) => `Take from ${title}`,
      // Labels of a number box: which letter of the word, or of its spelling (kana, zhuyin). Tight.
      position: "Letter no.",
      spelled: "Sound no.",
      from: "Counted from",
      start: "from start",
      end: "from end",
    },
    clues: {
      questions: "Questions",
      none: "Nobody has asked yet.",
      secrets: "Secret clues",
      // In place of a letter, when the word is too short to have it.
      noLetter: "none",
      status: { pending: "…", rejected: "Not allowed", dropped: "No answer" },
      outcomes: { right: "Right", wrong: "Wrong", pending: "…" },
    },
    decision: {
      title: "Your decision",
      // Names the buttons for rolling or paying, for a screen reader.
      move: "Make your move",
    },
    gallery: {
      title: "Sculptures",
    },
    ideas: {
      title: "Ideas for questions",
      // A button. Tight.
      short: "Ideas",
      // Takes the place of the text box, where a bot understands only the deck’s questions. Tight.
      choose: "Choose a question",
      onlyThese: "At this table, bots understand only these questions.",
      // The label of a box that shortens the list as you type.
      filter: "Find a question",
      noMatch: "No question has that in it. Try fewer letters, or another word.",
    },
    inquiry: {
      choose: (title: string) => `Choose ${title}`,
      instead: (title: string) => `Choose ${title} instead`,
      // These, `ideas.short` and `pass` are up to four buttons in a row. Tight. "Letter": of a
      // word.
      acts: { askQuestion: "Question", askLetter: "Letter", makeGuess: "Guess" },
      pass: "Pass",
      lookFirst: "Look at any sculpture, then choose one.",
      notThis: "You can’t try this one. Look at another.",
      tied: (title: string) => `Until a no, your questions are about ${title}.`,
    },
    lastQuestion: {
      title: "The last question",
      // The question follows.
      asked: (name: string, title: string) => `${name} asked about ${title}`,
    },
    lightningBar: {
      title: "Lightning",
      // Buttons. Tight. A throw can be readied while lightning is locked, and flies later.
      throw: "Throw lightning",
      ready: "Ready a throw",
      cancel: "Readied: cancel",
      decline: "Not now",
      count: "Tokens to throw",
      // `left` is how many lightning tokens you have.
      open: (left: number) => `Break in for a letter or a guess (${left} left)`,
      // For whoever only watches.
      idle: "Whoever throws lightning shows here.",
      readied: "It flies the moment the questions end.",
    },
    prompt: {
      // The line at the top of the table. One of `yours`, or `lastRound`, follows this. Tight.
      yourGo: "Your go!",
      look: (title: string) => `Look at ${title}`,
      window: "Lightning! Anyone may throw now",
      lastRound: "The next no ends your turn.",
      yours: {
        move: "Roll, or pay gems for a tile.",
        question: "Ask a question, or guess.",
        letter: "Take a letter from the dwarf.",
        lightning_use: "Take a letter, or guess.",
        answer: "Answer truthfully.",
        verdict: "Is this guess right?",
      },
      theirs: {
        move: (name: string) => `${name} is moving`,
        question: (name: string) => `${name} is asking questions`,
        letter: (name: string) => `${name} is with the dwarf`,
        lightning_use: (name: string) => `${name} is using lightning`,
        answer: (name: string) => `${name} is answering`,
        verdict: (name: string) => `${name} is judging a guess`,
      },
    },
    reply: {
      // The question, or the guess, follows these two.
      asks: (name: string, word: string) => `${name} asks about your “${word}”:`,
      guesses: (name: string, word: string) => `${name} thinks that your “${word}” is:`,
      // Refuses a question about the word’s letters or length, rather than about the thing.
      reject: "Not allowed: it’s about the word",
      // The sculptor’s verdict on a guess.
      right: "Close enough",
      wrong: "Wrong",
    },
    ring: {
      // The circle of tiles that the pawns go round.
      title: "The ring",
      // Roll the die: a button in the middle of the ring. Tight.
      roll: "Roll",
      purse: "Your gems",
      price: (tile: string, gems: number) =>
        plural(gems, { one: `${tile}: pay ${gems} gem`, other: `${tile}: pay ${gems} gems` }),
    },
    scores: {
      title: "Scores",
      arrows: "Arrows",
      gems: "Gems",
      lightning: "Lightning",
      points: "Points",
      // The score that wins.
      goal: (goal: number) => `First to ${goal}`,
      // About arrows. `points` has its sign: +2 or −1.
      next: (points: string, left: number) =>
        `${left} left. The next is ${points} for its sculptor.`,
    },
    spotlight: {
      // Tags on a sculpture: what solving it scores, or that it takes no more arrows. Tight.
      worth: (points: number) => `Worth ${points}`,
      closed: "Closed",
      solvedBy: (names: string) => `Solved by ${names}`,
    },
    story: {
      title: "The story so far",
    },
    tabs: {
      title: "Parts of the table",
      // These and `game.chatTitle` are five tabs in a row, of about eight letters each.
      spotlight: "Clues",
      ring: "Ring",
      scores: "Scores",
      story: "Story",
    },
    answers: {
      // Four buttons in a row. Tight. Use the narration’s words.
      yes: "Yes",
      no: "No",
      possibly: "Possibly",
      dont_know: "Don’t know",
    },
    tiles: {
      question: "Question",
      gem: "Gem",
      dragon: "Dragon",
      dwarf: "Dwarf",
    },
    terms: {
      // Which letter of a word, or of its spelling, the dwarf gave.
      place: (n: number, isFromEnd: boolean, isSpelled: boolean) =>
        `${isSpelled ? "sound" : "letter"} ${n}${isFromEnd ? " from the end" : ""}`,
    },
    throwing: {
      lost: "The server didn’t answer your throw, and it won’t be sent again.",
    },
    throws: {
      thrown: "Lightning thrown",
    },
  },

  // A practice game explains each of these once, in two lines or three.
  tips: {
    sculpt:
      "Pick a secret word and sculpt it. The others will guess it: aim for a riddle, not a likeness.",
    move: "Roll to go round the ring, or pay a gem a step to choose your tile. Aim for the “?”.",
    question:
      "Ask yes-or-no questions about a sculpture. Guess before your second no, or lose the chance.",
    letter: "The dwarf tells you one letter of a word. The other guessers don’t see it.",
    answer:
      "They’re asking about your sculpture. Answer truthfully: their second no ends the turn.",
    verdict: "This guess isn’t your exact word. You decide whether it means the same.",
    lightning_window:
      "Lightning buys a letter or a guess out of turn. You get three for the whole game.",
    lightning_use:
      "Each lightning that you threw is one letter or one guess. A wrong guess costs no points.",
    gem: "A gem tile gives a gem. Spend gems instead of rolling, to land where you like.",
    dragon: "Whoever lands on a dragon gives everyone else a point.",
    arrow: "Solved! The first solver scores 5, the second 3. Its sculptor gains only in mid-game.",
  },

  game: {
    screen: {
      loading: "Finding the table…",
      deleted: "This game has been deleted.",
      noStudio: "The studio didn’t load.",
      home: "Back to the start",
    },
    adjustments: {
      when: "Changes count from the next decision. The lightning window can only grow.",
    },
    alerts: {
      // The game’s name, as the tab’s title.
      title: "Barbarossa",
      allow: "Call me with a sound and a notification when this tab is in the background",
      mute: "Mute the sound",
      yourGo: "Your go!",
      sculpt: "Time to sculpt!",
      lightning: "Throw lightning?",
    },
    announcements: {
      youHost: "You are now the host.",
      tooLate: "This game began without you, so you can only watch.",
      gone: {
        left: "You are no longer in this game: you left it.",
        removed: "You are no longer in this game: the host removed you.",
        out_of_time: "You are no longer in this game: the time for sculpting ran out.",
      },
      votedOut: "You are no longer in this game: the others voted you out.",
    },
    catchUp: {
      title: "Since you were last here",
      timedOut: (count: number) =>
        plural(count, {
          one: "Your time ran out once.",
          other: `Your time ran out ${count} times.`,
        }),
      // Others solved them.
      solved: (count: number) =>
        plural(count, {
          one: "Your sculptures took an arrow.",
          other: `Your sculptures took ${count} arrows.`,
        }),
      // `points` has its sign: +5 or −2.
      scored: (points: string) => `Your score changed by ${points}.`,
      // Headings: what happened to you, and what else happened.
      toYou: "To you",
      toOthers: "At the table",
      dismiss: "OK",
    },
    chat: {
      messages: "Messages",
      message: "Your message",
      send: "Send",
      host: "The host",
      none: "No messages yet. Everyone can read them, spectators too.",
      // Follow a count or a mark on the chat’s button.
      unread: "unread",
      unsent: "unsent",
    },
    chatTitle: "Chat",
    frame: {
      menu: "Menu",
      sending: "Sending…",
      offline: "Connection lost. Reconnecting…",
    },
    hostTools: {
      title: "Host’s tools",
      end: "End the game",
      sureToEnd: "End the game now, for everyone? Nobody wins, and every word is revealed.",
      delete: "Delete the game",
      sureToDelete: "Delete this game and its sculptures, for everyone? This can’t be undone.",
      withdrawals: "Withdraw a picture",
      withdraw: (title: string) => `Withdraw ${title}`,
      sureToWithdraw: (title: string) =>
        `Delete the picture and model of ${title} for good? Its riddle stays in the game.`,
    },
    moderation: {
      title: "Hide or withdraw what a player made",
      about:
        "Hiding takes a player’s name, chat and sculptures off this screen only, and can be undone. Withdrawing deletes their files and text for everyone.",
      hide: "Hide",
      show: "Show",
      withdraw: "Withdraw",
      vote: "Vote to withdraw",
      votes: (names: string) => `Votes to withdraw: ${names}`,
      sure: (name: string) =>
        `Withdraw the name, pictures and text of ${name}, for everyone? This can’t be undone.`,
      allAgree: "Everyone sees your vote, and all the others must agree.",
    },
    reporting: {
      title: "Report a player",
      about:
        "This tells whoever runs the server, and nobody at the table. Only your first report of each player counts.",
      whom: "Player",
      reason: "What did they do? (optional)",
      report: "Report",
      sent: "The server’s operator has your report.",
    },
    ruleChanges: {
      // A label from `lobby.rules`, and its old and new value.
      change: (rule: string, was: string, is: string) => `${rule}: ${is} (was ${was}).`,
    },
  },

  ending: {
    carryOver: {
      play: "Play with bots instead",
      about: "Your sculptures come with you.",
    },
    ending: {
      wins: (names: string, count: number) =>
        plural(count, { one: `${names} wins!`, other: `${names} win!` }),
      over: "The game is over",
      // `shown` is the score in bold.
      points: (shown: string, score: number) =>
        plural(score, { one: `${shown} point`, other: `${shown} points` }),
      // Small print under a score. `points` and `floor` have their signs: −5.
      penalty: (points: string) => `after ${points} for unsolved sculptures`,
      penalties: (floor: string) =>
        `By the house rules, a sculptor loses 5 for each sculpture with no arrow, and 2 for each with one. No score falls below ${floor}.`,
      reasons: {
        goal_reached: "The goal was reached.",
        arrows_gone: "The last arrow is placed.",
        nothing_to_solve: "Nothing is left to solve.",
        abandoned: "Too few players were left.",
        event_limit: "The game went on as long as a game can.",
        ended_by_host: "The host ended the game.",
        ended_by_operator: "The server’s operator ended the game.",
      },
    },
    rematch: {
      rematch: "Play again",
      join: "Join the rematch",
      back: "Back to the rematch",
      watch: "Watch the rematch",
      begun: "The rematch has begun without you.",
      over: "The rematch is over too.",
      follows: "This screen moves on to the rematch within a minute.",
    },
    reveal: {
      title: "What they were",
      unsolved: "Nobody solved it",
      solvedBy: (names: string) => `Solved by ${names}`,
      // `words` is a list of the wrong guesses.
      takenFor: (words: string) => `Taken for ${words}`,
    },
  },

  seat: {
    otherDevice: {
      title: "Continue on another device",
      warning: "Keep this link to yourself. Whoever opens it plays as you, and sees your words.",
      link: "Link to your seat",
      signOut: "Sign out other devices",
      sure: "Sign out every other device? The link above, and any older one, will stop working.",
      signedOut: "Only this browser has your seat now, and older links no longer work.",
    },
    recoverSeat: {
      title: "Recover a lost seat",
      how: "If someone has lost their device, two other players, or a host who doesn’t play, can make them a new link. Their old device is signed out, and everyone is told.",
      nobody: "Everyone else is connected.",
      recover: (name: string) => `Recover ${name}’s seat`,
      agreed: (names: string, name: string) =>
        `${names} agreed to recover ${name}’s seat. It takes one more player.`,
      inUse: (name: string) => `${name} was here less than a minute ago. Try again in a minute.`,
      handOn: (name: string) => `Give this link to ${name} alone. It shows their secret words.`,
      link: (name: string) => `Link to ${name}’s seat`,
      again: (name: string) =>
        `Start again? The link that you have for ${name} will stop working once there is a new one.`,
      lost: "Lost your seat? Ask the others to press “Recover a lost seat”, and open the link that they get.",
    },
    seatLink: {
      outdated: "That link to a seat no longer works.",
      replace: "This browser has another seat in this game. Give it up for the one in the link?",
    },
    signOut: {
      signOut: "Sign out of this game",
      sure: "Forget your seat in this browser? You can still look at the game by its link, but not chat or join its rematch from here.",
    },
  },

  push: {
    controls: {
      offer: "Get a notification when it’s your go, even with this page closed?",
      accept: "Notify me",
      how: "Show me how",
      decline: "No thanks",
      close: "Close",
      allow: "Notify me of this game when the page is closed",
      blocked: "Notifications aren’t allowed. Allow them for this site in the browser’s settings.",
      failed: "This browser can’t be notified while the page is closed. Try later, or use another.",
    },
    homeScreen: {
      why: "An iPhone or iPad notifies you only from an app on its Home Screen, and that app needs your seat.",
      copy: "Copy this link, and keep it to yourself: whoever opens it plays as you.",
      link: "Link to your seat",
      // Use the names that iOS has for these in your language.
      add: "In the browser, tap Share, then Add to Home Screen.",
      paste: "Open Barbarossa from there, and paste the link under “Been invited?”",
      allow: "Turn notifications on, in the game’s menu.",
    },
  },

  session: {
    masking: {
      // These stand in for a player’s name or text.
      withdrawn: "[withdrawn]",
      hidden: "[hidden]",
      player: (n: string) => `[player ${n}]`,
    },
  },
};

export type Page = typeof page;

export default page;
