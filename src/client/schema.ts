/** Generated from openapi/openapi.json by `npm run generate`. Do not edit. */

export interface paths {
    "/v1/games": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Create a game
         * @description Opens a lobby with you as its host. With a `name` you also take the first seat; without one you host without playing, as a teacher or a chat bot would. Share the game's `id`, and keep the `token` secret.
         */
        post: operations["createGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{gameId}/players": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Join a game
         * @description Takes the next seat clockwise, while the game is in its lobby (R1). No two players may have the same colour, or names that look the same.
         */
        post: operations["joinGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{gameId}/start": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Start the game
         * @description The host closes the lobby, with 3 to 6 players, and sculpting begins (R1, R3).
         */
        post: operations["startGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{gameId}/sculptures": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Add a sculpture
         * @description Begins a draft with its secret word. Each player makes `board.sculpturesEach`, and a draft is private until its sculptor finishes (R3).
         */
        post: operations["addSculpture"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{gameId}/sculptures/{sculptureId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Remove a draft
         * @description Throws away one of your drafts, before you finish sculpting (R3).
         */
        delete: operations["removeSculpture"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{gameId}/ready": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Finish sculpting
         * @description Makes your sculptures public and fixed. Each needs an image, a model or a description (R3). Play begins when all have finished, and the first to finish moves first (R4).
         */
        post: operations["finishSculpting"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{gameId}/roll": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Roll the die and move
         * @description Moves your pawn clockwise by one roll, and the tile that it lands on acts (R5 to R10).
         */
        post: operations["rollDie"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{gameId}/spend-gems": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Spend gems and move
         * @description Moves your pawn clockwise by one tile for each gem, and the tile that it lands on acts (R5 to R10).
         */
        post: operations["spendGems"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{gameId}/questions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the questions
         * @description Every question so far, with its answer. They are public (R10).
         */
        get: operations["listQuestions"];
        put?: never;
        /**
         * Ask a question
         * @description On the question tile, asks a sculptor a public yes-or-no question, which may not be about the word itself. A round stays with one sculpture. The first no ends round one, and the second ends your turn (R10, R11).
         */
        post: operations["askQuestion"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{gameId}/questions/{questionId}/answer": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Answer a question
         * @description The sculptor answers the pending question, truthfully (R10).
         */
        post: operations["answerQuestion"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{gameId}/questions/{questionId}/rejection": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Reject a question
         * @description The sculptor refuses a question that is about the word itself, or that names it. A rejection is public and is not a no (R11).
         */
        post: operations["rejectQuestion"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{gameId}/letters": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the letters
         * @description Every letter asked for. Until the game ends, only asker and sculptor see the answer (R9, R22).
         */
        get: operations["listLetters"];
        put?: never;
        /**
         * Ask for a letter
         * @description On the dwarf, or with a lightning token, learns one letter of a word. The position is public; the answer is for you and the sculptor, also when it is that there is no such letter (R9, R15).
         */
        post: operations["askLetter"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{gameId}/guesses": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the guesses
         * @description Every guess made. Until the game ends, only guesser and sculptor see its word (R13, R22).
         */
        get: operations["listGuesses"];
        put?: never;
        /**
         * Guess a word
         * @description On the question tile, where it ends your turn, or with a lightning token, guesses in secret. A match with the word or an alias is right at once; any other guess goes to the sculptor, or is wrong under automatic judging. A wrong guess costs nothing (R10, R13, R15).
         */
        post: operations["makeGuess"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{gameId}/guesses/{guessId}/verdict": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Judge a guess
         * @description The sculptor decides a guess that didn't match, and may accept a synonym or a typo (R13).
         */
        post: operations["judgeGuess"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{gameId}/pass": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Pass
         * @description Ends your turn on the dwarf or the question tile, or gives up the rest of your lightning throw (R9, R10, R15).
         */
        post: operations["passAction"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{gameId}/lightning": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Throw lightning
         * @description Interrupts play at any time but during another player's question action. Each token is paid now, and buys a letter or a guess when it comes up. All throws in one window are simultaneous and are ordered by die roll, so speed gains nothing. A throw made while the table is busy waits for the next window (R14 to R17).
         */
        post: operations["throwLightning"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{gameId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a game
         * @description All that is needed to draw the table, as your seat may see it (R22). Without a token, it is the spectator's view.
         */
        get: operations["getGame"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{gameId}/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the events
         * @description The events after a cursor, as your seat may see them. An event looks the same whenever you read it; a secret that comes out is a later event (R22).
         */
        get: operations["listEvents"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{gameId}/record": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get the record
         * @description A finished game with all its words, letters and guesses (R22), and the seed from which every roll can be recomputed.
         */
        get: operations["getRecord"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/health": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Check the server
         * @description Answers while the server is up. It touches no game.
         */
        get: operations["getHealth"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        /** @description A seat in a game, and the token that holds it. */
        SeatUpdate: {
            /** @description What happened, in order. */
            events: components["schemas"]["GameEvent"][];
            game: components["schemas"]["Game"];
            /** @description The secret that holds your seat. Send it as a bearer token. */
            token: string;
            /**
             * @description Your player. Null for a host who doesn't play.
             * @example p1
             */
            playerId: string | null;
        };
        /** @description Something that happened. Every viewer gets every event, with null in the fields that are secret from them. Types will be added: skip those that you don't know. */
        GameEvent: components["schemas"]["GameCreatedEvent"] | components["schemas"]["SettingsChangedEvent"] | components["schemas"]["PlayerJoinedEvent"] | components["schemas"]["PlayerLeftEvent"] | components["schemas"]["HostChangedEvent"] | components["schemas"]["PlayStartedEvent"] | components["schemas"]["WaitingStartedEvent"] | components["schemas"]["ClockRanOutEvent"] | components["schemas"]["ClockStoppedEvent"] | components["schemas"]["ClockStartedEvent"] | components["schemas"]["GameFinishedEvent"] | components["schemas"]["RematchJoinedEvent"] | components["schemas"]["SculptingStartedEvent"] | components["schemas"]["SculptureAddedEvent"] | components["schemas"]["SculptureChangedEvent"] | components["schemas"]["SculptureRemovedEvent"] | components["schemas"]["SculptingFinishedEvent"] | components["schemas"]["WordRevealedEvent"] | components["schemas"]["TurnStartedEvent"] | components["schemas"]["DieRolledEvent"] | components["schemas"]["GemsSpentEvent"] | components["schemas"]["PawnMovedEvent"] | components["schemas"]["GemGainedEvent"] | components["schemas"]["QuestionAskedEvent"] | components["schemas"]["QuestionAnsweredEvent"] | components["schemas"]["QuestionRejectedEvent"] | components["schemas"]["QuestionDroppedEvent"] | components["schemas"]["LetterAskedEvent"] | components["schemas"]["GuessMadeEvent"] | components["schemas"]["GuessJudgedEvent"] | components["schemas"]["ActionPassedEvent"] | components["schemas"]["SculptureSolvedEvent"] | components["schemas"]["ScoreChangedEvent"] | components["schemas"]["TurnEndedEvent"] | components["schemas"]["LightningThrownEvent"] | components["schemas"]["LightningWindowOpenedEvent"] | components["schemas"]["LightningWindowClosedEvent"] | components["schemas"]["LightningOrderedEvent"] | components["schemas"]["LightningUsedEvent"] | components["schemas"]["LightningReturnedEvent"];
        /** @description The lobby opened. */
        GameCreatedEvent: {
            /** @description The event's number in its game, from 1 with no gap. */
            seq: number;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description True if a deadline set it off, false if a request did. */
            byClock: boolean;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "game_created";
            /**
             * @description The game.
             * @example 7GK2M9XW4T
             */
            gameId: string;
            settings: components["schemas"]["Settings"];
            /** @description The SHA-256 of the seed that the dice will follow. */
            commitment: string;
        };
        /** @description The house rules. */
        Settings: {
            /** @description The number of seats. 6 by default. */
            maxPlayers: number;
            /** @description The score that ends the game. 26 by default. */
            goal: number;
            /** @description What the sculptor scores for the 1st, 2nd, ... arrow of the game; its length is the number of arrows. Null, the default, picks the row for the number of players. */
            sculptorPoints: number[] | null;
            judging: components["schemas"]["Judging"];
            /** @description How long throws count as simultaneous. 2000 by default. */
            lightningWindowMs: number;
            lightningLock: components["schemas"]["LightningLock"];
            /** @description Whether, at the end, each own sculpture costs 5 points with no arrow and 2 with one. False by default. */
            unsolvedPenalty: boolean;
            /** @description The time for each decision in play; 0 is no clock. 300 by default. */
            decisionSeconds: number;
            /** @description The time for sculpting; 0 is no clock. 1800 by default. */
            sculptSeconds: number;
            /** @description Fixes the dice, for tests. Everyone in the game sees it, and so can foresee every roll. Null, the default, uses a secret seed. */
            diceSeed: string | null;
        };
        /**
         * @description `sculptor`, the default, lets the sculptor accept a synonym or a typo. With `automatic`, a guess that doesn't match is wrong at once.
         * @enum {string}
         */
        Judging: "sculptor" | "automatic";
        /**
         * @description `whole_question`, the default, locks others out from the landing on the question tile. `second_round` does so only after the first no.
         * @enum {string}
         */
        LightningLock: "whole_question" | "second_round";
        /** @description The host changed the settings. */
        SettingsChangedEvent: {
            /** @description The event's number in its game, from 1 with no gap. */
            seq: number;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description True if a deadline set it off, false if a request did. */
            byClock: boolean;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "settings_changed";
            settings: components["schemas"]["Settings"] & unknown;
            /** @description The SHA-256 of the seed that the dice will follow. */
            commitment: string;
        };
        /** @description Someone took a seat. */
        PlayerJoinedEvent: {
            /** @description The event's number in its game, from 1 with no gap. */
            seq: number;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description True if a deadline set it off, false if a request did. */
            byClock: boolean;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "player_joined";
            player: components["schemas"]["Player"];
        };
        /** @description The new player. */
        Player: {
            /**
             * @description Unique within the game.
             * @example p1
             */
            id: string;
            /** @description As the player typed it. Escape it wherever you show it. */
            name: string;
            color: components["schemas"]["Color"];
            /** @description Where the pawn stands, from 1 to 6. */
            tile: number;
            /** @description Gems in hand, from 0 to 13. */
            gems: number;
            /** @description Lightning tokens in hand, from 0 to 3. */
            lightningLeft: number;
            /** @description Between the board's floor and its goal. */
            score: number;
            /** @description Whether the player has finished sculpting. */
            ready: boolean;
            /** @description Whether the player left, or was removed, during play. */
            hasLeft: boolean;
        };
        /**
         * @description Unique within the game.
         * @enum {string}
         */
        Color: "red" | "yellow" | "blue" | "green" | "purple" | "orange";
        /** @description A player is gone. Before play, so are their seat and sculptures. */
        PlayerLeftEvent: {
            /** @description The event's number in its game, from 1 with no gap. */
            seq: number;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description True if a deadline set it off, false if a request did. */
            byClock: boolean;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "player_left";
            /**
             * @description Who is gone.
             * @example p1
             */
            playerId: string;
            reason: components["schemas"]["LeaveReason"];
        };
        /**
         * @description `out_of_time` means that the sculpting clock ran out.
         * @enum {string}
         */
        LeaveReason: "left" | "removed" | "out_of_time";
        /** @description The game has a new host. */
        HostChangedEvent: {
            /** @description The event's number in its game, from 1 with no gap. */
            seq: number;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description True if a deadline set it off, false if a request did. */
            byClock: boolean;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "host_changed";
            /**
             * @description The host. Null when the host doesn't play.
             * @example p1
             */
            hostId: string | null;
        };
        /** @description Everyone has finished sculpting. */
        PlayStartedEvent: {
            /** @description The event's number in its game, from 1 with no gap. */
            seq: number;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description True if a deadline set it off, false if a request did. */
            byClock: boolean;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "play_started";
            board: components["schemas"]["Board"];
            /**
             * @description Who finished first, and so moves first.
             * @example p1
             */
            firstPlayerId: string;
        };
        /** @description The layout, now fixed. */
        Board: {
            /** @description The ring of tiles, clockwise from tile 1. */
            tiles: components["schemas"]["TileKind"][];
            /** @description The highest score. Reaching it ends the game. */
            goal: number;
            /** @description The lowest score. */
            floor: number;
            /** @description What the sculptor scores for the 1st, 2nd, ... arrow of the game. */
            sculptorPoints: number[];
            /** @description How many sculptures each player makes. */
            sculpturesEach: number;
        };
        /**
         * @description What a tile does to the pawn that lands on it.
         * @enum {string}
         */
        TileKind: "question" | "gem" | "dragon" | "dwarf";
        /** @description The table waits for a new decision. */
        WaitingStartedEvent: {
            /** @description The event's number in its game, from 1 with no gap. */
            seq: number;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description True if a deadline set it off, false if a request did. */
            byClock: boolean;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "waiting_started";
            /**
             * @description The id of the Game's `waiting`.
             * @example w42
             */
            waitingId: string;
            kind: components["schemas"]["WaitingKind"];
            /** @description Who it waits for, at first. */
            playerIds: string[];
            /**
             * Format: date-time
             * @description When the server decides instead. Null with no clock.
             */
            deadline: string | null;
        };
        /**
         * @description What it waits for.
         * @enum {string}
         */
        WaitingKind: "start" | "sculptures" | "move" | "question" | "answer" | "verdict" | "letter" | "lightning_window" | "lightning_use";
        /** @description Nobody decided in time, so the server does. */
        ClockRanOutEvent: {
            /** @description The event's number in its game, from 1 with no gap. */
            seq: number;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description True if a deadline set it off, false if a request did. */
            byClock: boolean;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "clock_ran_out";
            kind: components["schemas"]["WaitingKind"] & unknown;
            /** @description Who was awaited. */
            playerIds: string[];
        };
        /** @description The clocks stopped. Lightning windows still close. */
        ClockStoppedEvent: {
            /** @description The event's number in its game, from 1 with no gap. */
            seq: number;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description True if a deadline set it off, false if a request did. */
            byClock: boolean;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "clock_stopped";
            reason: components["schemas"]["ClockStopReason"];
            /**
             * Format: date-time
             * @description When the server decides instead. Null with no clock.
             */
            deadline: string | null;
        };
        /**
         * @description `idle` means that every player timed out in a row.
         * @enum {string}
         */
        ClockStopReason: "host" | "idle";
        /** @description The clocks run again, afresh. */
        ClockStartedEvent: {
            /** @description The event's number in its game, from 1 with no gap. */
            seq: number;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description True if a deadline set it off, false if a request did. */
            byClock: boolean;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "clock_started";
            /**
             * Format: date-time
             * @description When the server decides instead. Null with no clock.
             */
            deadline: string | null;
        };
        /** @description The game is over, and its secrets are public. */
        GameFinishedEvent: {
            /** @description The event's number in its game, from 1 with no gap. */
            seq: number;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description True if a deadline set it off, false if a request did. */
            byClock: boolean;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "game_finished";
            result: components["schemas"]["GameResult"];
            board: components["schemas"]["Board"] & unknown;
            /** @description The seed that the dice followed. */
            seed: string;
        };
        /** @description How it ended. */
        GameResult: {
            reason: components["schemas"]["EndReason"];
            /** @description Those with the highest score; none if abandoned. */
            winnerIds: string[];
            /** @description Every player, best first. */
            standings: components["schemas"]["Standing"][];
        };
        /**
         * @description Why the game ended.
         * @enum {string}
         */
        EndReason: "goal_reached" | "arrows_gone" | "nothing_to_solve" | "abandoned" | "event_limit";
        /** @description One player's place at the end. */
        Standing: {
            /**
             * @description The player.
             * @example p1
             */
            playerId: string;
            /** @description From 1. Equal scores share a rank; those who left come last. */
            rank: number;
            /** @description The final score. */
            score: number;
        };
        /** @description Someone from this game has moved on to the next. */
        RematchJoinedEvent: {
            /** @description The event's number in its game, from 1 with no gap. */
            seq: number;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description True if a deadline set it off, false if a request did. */
            byClock: boolean;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "rematch_joined";
            /**
             * @description Their id in this game. Null for a host with no seat.
             * @example p1
             */
            playerId: string | null;
            /**
             * @description The next game.
             * @example 7GK2M9XW4T
             */
            nextGameId: string;
        };
        /** @description The host started the game. */
        SculptingStartedEvent: {
            /** @description The event's number in its game, from 1 with no gap. */
            seq: number;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description True if a deadline set it off, false if a request did. */
            byClock: boolean;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "sculpting_started";
            /** @description How many sculptures each player makes. */
            sculpturesEach: number;
        };
        /** @description A player began a draft. */
        SculptureAddedEvent: {
            /** @description The event's number in its game, from 1 with no gap. */
            seq: number;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description True if a deadline set it off, false if a request did. */
            byClock: boolean;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "sculpture_added";
            /**
             * @description The sculptor.
             * @example p1
             */
            playerId: string;
            /** @description The draft. Null for all but its sculptor. */
            sculpture: components["schemas"]["Sculpture"] | null;
        };
        /** @description A riddle in clay. */
        Sculpture: {
            /**
             * @description Unique within the game.
             * @example s1
             */
            id: string;
            /**
             * @description Who made it.
             * @example p1
             */
            sculptorId: string;
            /** @description Its shape in words, if the sculptor gave one. */
            description: string | null;
            /**
             * Format: uri
             * @description A picture of it, which needs no token.
             */
            imageUrl: string | null;
            /**
             * Format: uri
             * @description A binary glTF model of it, which needs no token.
             */
            modelUrl: string | null;
            letterSource: components["schemas"]["LetterSource"];
            /** @description Who solved it, in order: one arrow each, two at most. */
            solvedBy: string[];
            /** @description What it is. Null while secret from you. */
            word: string | null;
            /** @description Other words that count as right. Null while secret from you. */
            aliases: string[] | null;
            /** @description The word spelled out. Null while secret from you, or if there is none. */
            spelling: string | null;
        };
        /**
         * @description Whether letters come from the word or its spelling.
         * @enum {string}
         */
        LetterSource: "word" | "spelling";
        /** @description A draft has a new picture or model. */
        SculptureChangedEvent: {
            /** @description The event's number in its game, from 1 with no gap. */
            seq: number;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description True if a deadline set it off, false if a request did. */
            byClock: boolean;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "sculpture_changed";
            /**
             * @description The sculptor.
             * @example p1
             */
            playerId: string;
            /** @description The draft. Null for all but its sculptor. */
            sculpture: components["schemas"]["Sculpture"] | null;
        };
        /** @description A player threw a draft away. */
        SculptureRemovedEvent: {
            /** @description The event's number in its game, from 1 with no gap. */
            seq: number;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description True if a deadline set it off, false if a request did. */
            byClock: boolean;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "sculpture_removed";
            /**
             * @description The sculptor.
             * @example p1
             */
            playerId: string;
            /**
             * @description The draft. Null for all but its sculptor.
             * @example s1
             */
            sculptureId: string | null;
        };
        /** @description A player is ready, and their sculptures are public and fixed. */
        SculptingFinishedEvent: {
            /** @description The event's number in its game, from 1 with no gap. */
            seq: number;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description True if a deadline set it off, false if a request did. */
            byClock: boolean;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "sculpting_finished";
            /**
             * @description The sculptor.
             * @example p1
             */
            playerId: string;
            /** @description Their sculptures. The words stay secret. */
            sculptures: components["schemas"]["Sculpture"][];
        };
        /** @description A sculpture's word became known, to its solver or to everyone. */
        WordRevealedEvent: {
            /** @description The event's number in its game, from 1 with no gap. */
            seq: number;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description True if a deadline set it off, false if a request did. */
            byClock: boolean;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "word_revealed";
            /**
             * @description The sculpture.
             * @example s1
             */
            sculptureId: string;
            /**
             * @description The sculptor.
             * @example p1
             */
            sculptorId: string;
            /**
             * @description Who learned it. Null for everyone.
             * @example p1
             */
            toPlayerId: string | null;
            /** @description What it is. Null while secret from you. */
            word: string | null;
            /** @description Other words that count as right. Null while secret from you. */
            aliases: string[] | null;
            /** @description The word spelled out. Null while secret from you, or if there is none. */
            spelling: string | null;
        };
        /** @description A player's turn began. */
        TurnStartedEvent: {
            /** @description The event's number in its game, from 1 with no gap. */
            seq: number;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description True if a deadline set it off, false if a request did. */
            byClock: boolean;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "turn_started";
            /**
             * @description The player.
             * @example p1
             */
            playerId: string;
            /** @description Counts every player's turns, from 1. */
            number: number;
            /** @description Whether a question action has just ended, so that a window opens first. */
            afterQuestion: boolean;
        };
        /** @description A player rolled to move. */
        DieRolledEvent: {
            /** @description The event's number in its game, from 1 with no gap. */
            seq: number;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description True if a deadline set it off, false if a request did. */
            byClock: boolean;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "die_rolled";
            /**
             * @description The player.
             * @example p1
             */
            playerId: string;
            /** @description From 1 to 6. */
            value: number;
        };
        /** @description A player paid gems to move. */
        GemsSpentEvent: {
            /** @description The event's number in its game, from 1 with no gap. */
            seq: number;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description True if a deadline set it off, false if a request did. */
            byClock: boolean;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "gems_spent";
            /**
             * @description The player.
             * @example p1
             */
            playerId: string;
            /** @description How many they paid. */
            gems: number;
            /** @description The gems that they now hold. */
            gemsLeft: number;
        };
        /** @description A pawn landed on a tile. */
        PawnMovedEvent: {
            /** @description The event's number in its game, from 1 with no gap. */
            seq: number;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description True if a deadline set it off, false if a request did. */
            byClock: boolean;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "pawn_moved";
            /**
             * @description The player.
             * @example p1
             */
            playerId: string;
            /** @description How many tiles it moved, clockwise. */
            steps: number;
            /** @description Where it landed, from 1 to 6. */
            tile: number;
            tileKind: components["schemas"]["TileKind"] & unknown;
        };
        /** @description A player with room for a gem landed on one. */
        GemGainedEvent: {
            /** @description The event's number in its game, from 1 with no gap. */
            seq: number;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description True if a deadline set it off, false if a request did. */
            byClock: boolean;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "gem_gained";
            /**
             * @description The player.
             * @example p1
             */
            playerId: string;
            /** @description The gems that they now hold. */
            gemsLeft: number;
        };
        /** @description A player asked a question. */
        QuestionAskedEvent: {
            /** @description The event's number in its game, from 1 with no gap. */
            seq: number;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description True if a deadline set it off, false if a request did. */
            byClock: boolean;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "question_asked";
            question: components["schemas"]["Question"];
        };
        /** @description The question, as it now stands. */
        Question: {
            /**
             * @description Unique within the game.
             * @example q1
             */
            id: string;
            /**
             * @description Who asked.
             * @example p1
             */
            playerId: string;
            /**
             * @description The sculpture that it is about.
             * @example s1
             */
            sculptureId: string;
            /**
             * @description Who made that sculpture.
             * @example p1
             */
            sculptorId: string;
            /** @description As the player typed it. Escape it wherever you show it. */
            text: string;
            status: components["schemas"]["QuestionStatus"];
            /** @description Null unless the status is `answered`. */
            answer: components["schemas"]["Answer"] | null;
        };
        /**
         * @description `dropped` means that the asker left before an answer came.
         * @enum {string}
         */
        QuestionStatus: "pending" | "answered" | "rejected" | "dropped";
        /**
         * @description What a sculptor may say to a question.
         * @enum {string}
         */
        Answer: "yes" | "no" | "possibly" | "dont_know";
        /** @description A question has its answer. */
        QuestionAnsweredEvent: {
            /** @description The event's number in its game, from 1 with no gap. */
            seq: number;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description True if a deadline set it off, false if a request did. */
            byClock: boolean;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "question_answered";
            question: components["schemas"]["Question"];
            /** @description The noes so far this turn. */
            noCount: number;
            /**
             * @description The sculpture that the next question must be about. Null after a no.
             * @example s1
             */
            roundSculptureId: string | null;
        };
        /** @description The sculptor refused a question. It is not a no. */
        QuestionRejectedEvent: {
            /** @description The event's number in its game, from 1 with no gap. */
            seq: number;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description True if a deadline set it off, false if a request did. */
            byClock: boolean;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "question_rejected";
            question: components["schemas"]["Question"];
        };
        /** @description The asker left before an answer came. */
        QuestionDroppedEvent: {
            /** @description The event's number in its game, from 1 with no gap. */
            seq: number;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description True if a deadline set it off, false if a request did. */
            byClock: boolean;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "question_dropped";
            question: components["schemas"]["Question"];
        };
        /** @description A player asked for a letter. */
        LetterAskedEvent: {
            /** @description The event's number in its game, from 1 with no gap. */
            seq: number;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description True if a deadline set it off, false if a request did. */
            byClock: boolean;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "letter_asked";
            letter: components["schemas"]["Letter"];
        };
        /** @description The letter, hidden from all but asker and sculptor. */
        Letter: {
            /**
             * @description Unique within the game.
             * @example l1
             */
            id: string;
            /**
             * @description Who asked.
             * @example p1
             */
            playerId: string;
            /**
             * @description The sculpture that it is about.
             * @example s1
             */
            sculptureId: string;
            /**
             * @description Who made that sculpture.
             * @example p1
             */
            sculptorId: string;
            /** @description The place in the word, from 1. */
            position: number;
            countFrom: components["schemas"]["CountFrom"];
            status: components["schemas"]["LetterStatus"];
            /** @description The letter in lower case, if the status is `letter`. */
            value: string | null;
        };
        /**
         * @description The end that the position counts from.
         * @enum {string}
         */
        CountFrom: "start" | "end";
        /**
         * @description `no_letter` means that the word is shorter than that. `hidden` stands for either answer when it is secret from you.
         * @enum {string}
         */
        LetterStatus: "letter" | "no_letter" | "hidden";
        /** @description A player guessed. */
        GuessMadeEvent: {
            /** @description The event's number in its game, from 1 with no gap. */
            seq: number;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description True if a deadline set it off, false if a request did. */
            byClock: boolean;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "guess_made";
            guess: components["schemas"]["Guess"];
        };
        /** @description The guess, as it now stands. */
        Guess: {
            /**
             * @description Unique within the game.
             * @example g1
             */
            id: string;
            /**
             * @description Who guessed.
             * @example p1
             */
            playerId: string;
            /**
             * @description The sculpture that it is about.
             * @example s1
             */
            sculptureId: string;
            /**
             * @description Who made that sculpture.
             * @example p1
             */
            sculptorId: string;
            /** @description The guess as typed. Null while secret from you. */
            word: string | null;
            outcome: components["schemas"]["GuessOutcome"];
        };
        /**
         * @description `pending` until the sculptor's verdict.
         * @enum {string}
         */
        GuessOutcome: "right" | "wrong" | "pending";
        /** @description A pending guess has its verdict. */
        GuessJudgedEvent: {
            /** @description The event's number in its game, from 1 with no gap. */
            seq: number;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description True if a deadline set it off, false if a request did. */
            byClock: boolean;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "guess_judged";
            guess: components["schemas"]["Guess"];
        };
        /** @description A player passed a tile's action, or the rest of a throw. */
        ActionPassedEvent: {
            /** @description The event's number in its game, from 1 with no gap. */
            seq: number;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description True if a deadline set it off, false if a request did. */
            byClock: boolean;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "action_passed";
            /**
             * @description The player.
             * @example p1
             */
            playerId: string;
        };
        /** @description A right guess put an arrow in a sculpture. */
        SculptureSolvedEvent: {
            /** @description The event's number in its game, from 1 with no gap. */
            seq: number;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description True if a deadline set it off, false if a request did. */
            byClock: boolean;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "sculpture_solved";
            /**
             * @description The player.
             * @example p1
             */
            playerId: string;
            /**
             * @description The sculpture.
             * @example s1
             */
            sculptureId: string;
            /** @description Which arrow of the game this is, from 1. */
            arrow: number;
        };
        /** @description A player gained or lost points. */
        ScoreChangedEvent: {
            /** @description The event's number in its game, from 1 with no gap. */
            seq: number;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description True if a deadline set it off, false if a request did. */
            byClock: boolean;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "score_changed";
            /**
             * @description The player.
             * @example p1
             */
            playerId: string;
            cause: components["schemas"]["ScoreCause"];
            /** @description The points due, before the floor and the goal cut them short. */
            points: number;
            /** @description The new score. */
            score: number;
        };
        /**
         * @description `solve` is the guesser's reward and `arrow` the sculptor's.
         * @enum {string}
         */
        ScoreCause: "dragon" | "solve" | "arrow" | "unsolved";
        /** @description A player's turn is over, but for any verdict on their guess. */
        TurnEndedEvent: {
            /** @description The event's number in its game, from 1 with no gap. */
            seq: number;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description True if a deadline set it off, false if a request did. */
            byClock: boolean;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "turn_ended";
            /**
             * @description The player.
             * @example p1
             */
            playerId: string;
        };
        /** @description A player threw lightning tokens, and paid them. */
        LightningThrownEvent: {
            /** @description The event's number in its game, from 1 with no gap. */
            seq: number;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description True if a deadline set it off, false if a request did. */
            byClock: boolean;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "lightning_thrown";
            /**
             * @description The thrower.
             * @example p1
             */
            playerId: string;
            /** @description How many they threw. */
            count: number;
            /** @description The tokens that they now hold. */
            lightningLeft: number;
        };
        /** @description Play stopped, and throws now count as simultaneous. */
        LightningWindowOpenedEvent: {
            /** @description The event's number in its game, from 1 with no gap. */
            seq: number;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description True if a deadline set it off, false if a request did. */
            byClock: boolean;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "lightning_window_opened";
        };
        /** @description Later throws must wait for another window. */
        LightningWindowClosedEvent: {
            /** @description The event's number in its game, from 1 with no gap. */
            seq: number;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description True if a deadline set it off, false if a request did. */
            byClock: boolean;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "lightning_window_closed";
        };
        /** @description The throws of one window were put in order. */
        LightningOrderedEvent: {
            /** @description The event's number in its game, from 1 with no gap. */
            seq: number;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description True if a deadline set it off, false if a request did. */
            byClock: boolean;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "lightning_ordered";
            /** @description The throwers, first to last. */
            order: string[];
            /** @description Every roll, as rolled. A lone thrower has none. */
            rolls: components["schemas"]["LightningRoll"][];
        };
        /** @description One roll in a roll-off. */
        LightningRoll: {
            /**
             * @description The thrower.
             * @example p1
             */
            playerId: string;
            /** @description From 1 to 6. */
            value: number;
            /** @description 1 for the first roll, 2 for a roll after one tie, and so on. */
            round: number;
        };
        /** @description The thrower used a token, or gave up the rest of the throw. */
        LightningUsedEvent: {
            /** @description The event's number in its game, from 1 with no gap. */
            seq: number;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description True if a deadline set it off, false if a request did. */
            byClock: boolean;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "lightning_used";
            /**
             * @description The thrower.
             * @example p1
             */
            playerId: string;
            /** @description The tokens left of this throw. */
            usesLeft: number;
        };
        /** @description Tokens went back, because their owner has no target left. */
        LightningReturnedEvent: {
            /** @description The event's number in its game, from 1 with no gap. */
            seq: number;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description True if a deadline set it off, false if a request did. */
            byClock: boolean;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "lightning_returned";
            /**
             * @description The thrower.
             * @example p1
             */
            playerId: string;
            /** @description How many went back. */
            count: number;
            /** @description The tokens that they now hold. */
            lightningLeft: number;
        };
        /** @description The game as it now stands. */
        Game: {
            /**
             * @description Ten characters, made to be read aloud. It lets anyone join or watch.
             * @example 7GK2M9XW4T
             */
            id: string;
            /** @description The `seq` of the last event. Keep the Game with the highest. */
            version: number;
            phase: components["schemas"]["Phase"];
            /**
             * @description The host. Null when the host doesn't play.
             * @example p1
             */
            hostId: string | null;
            settings: components["schemas"]["Settings"];
            /**
             * Format: date-time
             * @description The server's clock. Count deadlines down against it.
             */
            serverTime: string;
            /**
             * Format: date-time
             * @description When the game will be deleted, unless someone acts.
             */
            expiresAt: string;
            /** @description False while the clocks are stopped. */
            clockRunning: boolean;
            /**
             * @description The rematch, once there is one.
             * @example 7GK2M9XW4T
             */
            nextGameId: string | null;
            board: components["schemas"]["Board"] & unknown;
            /** @description The arrows not yet placed. The last one ends the game. */
            arrowsLeft: number;
            /** @description Clockwise, which is the order of joining. */
            players: (components["schemas"]["Player"] & unknown)[];
            /** @description Every finished sculpture, and your own drafts. */
            sculptures: components["schemas"]["Sculpture"][];
            /** @description Null outside play. */
            turn: components["schemas"]["Turn"] | null;
            /** @description What the table waits for. Null once the game has ended. */
            waiting: components["schemas"]["WaitingForStart"] | components["schemas"]["WaitingForSculptures"] | components["schemas"]["WaitingForMove"] | components["schemas"]["WaitingForQuestion"] | components["schemas"]["WaitingForAnswer"] | components["schemas"]["WaitingForVerdict"] | components["schemas"]["WaitingForLetter"] | components["schemas"]["WaitingForLightningWindow"] | components["schemas"]["WaitingForLightningUse"] | null;
            /** @description Thrown and not yet used: first those in rolled order, then the rest by seat. */
            lightningQueue: components["schemas"]["LightningThrow"][];
            /** @description Null for a spectator. */
            you: components["schemas"]["You"] | null;
            dice: components["schemas"]["Dice"];
            /** @description Null until the game ends. */
            result: (components["schemas"]["GameResult"] & unknown) | null;
        };
        /**
         * @description The stage that the game has reached.
         * @enum {string}
         */
        Phase: "lobby" | "sculpting" | "playing" | "finished";
        /** @description The turn in progress. */
        Turn: {
            /**
             * @description Whose turn it is, also while lightning interrupts it.
             * @example p1
             */
            playerId: string;
            /** @description Counts every player's turns, from 1. */
            number: number;
        };
        /** @description The host has yet to start the game. */
        WaitingForStart: {
            /**
             * @description Send it as `?waitingId=`, so that a late action is refused.
             * @example w42
             */
            id: string;
            /**
             * @description What the table waits for.
             * @enum {string}
             */
            kind: "start";
            /** @description Who it waits for. */
            playerIds: string[];
            /**
             * Format: date-time
             * @description When the server decides instead. Null with no clock.
             */
            deadline: string | null;
        };
        /** @description Some players are still sculpting. */
        WaitingForSculptures: {
            /**
             * @description Send it as `?waitingId=`, so that a late action is refused.
             * @example w42
             */
            id: string;
            /**
             * @description What the table waits for.
             * @enum {string}
             */
            kind: "sculptures";
            /** @description Who it waits for. */
            playerIds: string[];
            /**
             * Format: date-time
             * @description When the server decides instead. Null with no clock.
             */
            deadline: string | null;
        };
        /** @description The player rolls the die or spends gems. */
        WaitingForMove: {
            /**
             * @description Send it as `?waitingId=`, so that a late action is refused.
             * @example w42
             */
            id: string;
            /**
             * @description What the table waits for.
             * @enum {string}
             */
            kind: "move";
            /** @description Who it waits for. */
            playerIds: string[];
            /**
             * Format: date-time
             * @description When the server decides instead. Null with no clock.
             */
            deadline: string | null;
        };
        /** @description The player asks a question, guesses or passes. */
        WaitingForQuestion: {
            /**
             * @description Send it as `?waitingId=`, so that a late action is refused.
             * @example w42
             */
            id: string;
            /**
             * @description What the table waits for.
             * @enum {string}
             */
            kind: "question";
            /** @description Who it waits for. */
            playerIds: string[];
            /**
             * Format: date-time
             * @description When the server decides instead. Null with no clock.
             */
            deadline: string | null;
            /** @description The noes so far this turn: 0 in round one, 1 in round two. */
            noCount: number;
            /** @description How many more questions this turn allows. */
            questionsLeft: number;
            /**
             * @description The sculpture that this round is about, once an answer has fixed it.
             * @example s1
             */
            sculptureId: string | null;
        };
        /** @description The sculptor answers or rejects a question. */
        WaitingForAnswer: {
            /**
             * @description Send it as `?waitingId=`, so that a late action is refused.
             * @example w42
             */
            id: string;
            /**
             * @description What the table waits for.
             * @enum {string}
             */
            kind: "answer";
            /** @description Who it waits for. */
            playerIds: string[];
            /**
             * Format: date-time
             * @description When the server decides instead. Null with no clock.
             */
            deadline: string | null;
            question: components["schemas"]["Question"] & unknown;
        };
        /** @description The sculptor judges a guess that didn't match. */
        WaitingForVerdict: {
            /**
             * @description Send it as `?waitingId=`, so that a late action is refused.
             * @example w42
             */
            id: string;
            /**
             * @description What the table waits for.
             * @enum {string}
             */
            kind: "verdict";
            /** @description Who it waits for. */
            playerIds: string[];
            /**
             * Format: date-time
             * @description When the server decides instead. Null with no clock.
             */
            deadline: string | null;
            guess: components["schemas"]["Guess"] & unknown;
        };
        /** @description The player, on the dwarf, asks for a letter or passes. */
        WaitingForLetter: {
            /**
             * @description Send it as `?waitingId=`, so that a late action is refused.
             * @example w42
             */
            id: string;
            /**
             * @description What the table waits for.
             * @enum {string}
             */
            kind: "letter";
            /** @description Who it waits for. */
            playerIds: string[];
            /**
             * Format: date-time
             * @description When the server decides instead. Null with no clock.
             */
            deadline: string | null;
        };
        /** @description Play has stopped. All throws before the deadline are simultaneous; `playerIds` have yet to throw, and need not. */
        WaitingForLightningWindow: {
            /**
             * @description Send it as `?waitingId=`, so that a late action is refused.
             * @example w42
             */
            id: string;
            /**
             * @description What the table waits for.
             * @enum {string}
             */
            kind: "lightning_window";
            /** @description Who it waits for. */
            playerIds: string[];
            /**
             * Format: date-time
             * @description When the server decides instead. Null with no clock.
             */
            deadline: string | null;
        };
        /** @description The thrower asks for a letter, guesses or passes. */
        WaitingForLightningUse: {
            /**
             * @description Send it as `?waitingId=`, so that a late action is refused.
             * @example w42
             */
            id: string;
            /**
             * @description What the table waits for.
             * @enum {string}
             */
            kind: "lightning_use";
            /** @description Who it waits for. */
            playerIds: string[];
            /**
             * Format: date-time
             * @description When the server decides instead. Null with no clock.
             */
            deadline: string | null;
            /** @description The thrown tokens not yet used, this one included. */
            usesLeft: number;
        };
        /** @description Lightning tokens that are on the table. */
        LightningThrow: {
            /**
             * @description Who threw.
             * @example p1
             */
            playerId: string;
            /** @description The tokens not yet used. */
            count: number;
        };
        /** @description The seat that your token holds. */
        You: {
            /**
             * @description Your player. Null for a host who doesn't play.
             * @example p1
             */
            playerId: string | null;
            /** @description Whether you are the host. */
            isHost: boolean;
            /** @description All that you may do now. The rest is refused. */
            legalActions: components["schemas"]["LegalAction"][];
        };
        /** @description Something that you may do now, and with what. */
        LegalAction: {
            operationId: components["schemas"]["ActionId"];
            /** @description The sculptures that it may name. */
            sculptureIds?: string[];
            /** @description The players that it may name. */
            playerIds?: string[];
            /** @description The most gems or tokens that it may use. */
            max?: number;
            /**
             * @description The question that it must name.
             * @example q1
             */
            questionId?: string;
            /**
             * @description The guess that it must name.
             * @example g1
             */
            guessId?: string;
            /** @description What it may set the clocks to. */
            running?: boolean;
        };
        /**
         * @description The operation to call.
         * @enum {string}
         */
        ActionId: "updateSettings" | "removePlayer" | "startGame" | "addSculpture" | "removeSculpture" | "uploadImage" | "uploadModel" | "finishSculpting" | "rollDie" | "spendGems" | "askQuestion" | "answerQuestion" | "rejectQuestion" | "askLetter" | "makeGuess" | "judgeGuess" | "passAction" | "throwLightning" | "setClock" | "rematch";
        /** @description The commitment to the dice. */
        Dice: {
            /** @description The SHA-256 of the seed's UTF-8 bytes, in hexadecimal. */
            commitment: string;
            /** @description Null until the game ends. Roll n, counted from 1, is `b % 6 + 1` for the first byte b below 252 in the SHA-256 of `{seed}:{n}`. */
            seed: string | null;
        };
        /** @description Why a request failed (RFC 9457). It changed nothing. */
        Problem: {
            /** @description A URI reference for the kind of problem. Switch on `code`. */
            type: string;
            /** @description The code, in words. */
            title: string;
            /** @description The HTTP status. */
            status: number;
            /** @description A stable name for the cause. Codes will be added: fall back on `status`. */
            code: string;
            /** @description What went wrong and what to do, in English. */
            detail: string;
            /** @description Names this request in the server's log. */
            requestId: string;
            /** @description With `invalid_request`, the faulty fields. */
            errors?: components["schemas"]["FieldError"][];
        };
        /** @description One thing that is wrong with a request. */
        FieldError: {
            in: components["schemas"]["RequestPart"];
            /** @description A JSON Pointer into that part, such as `/settings/goal`. */
            pointer: string;
            /** @description Such as `required`, `unknown_field`, `invalid_type` or `too_big`. */
            code: string;
            /** @description What is wrong with the field, in English. */
            detail: string;
        };
        /**
         * @description The part of the request that is wrong.
         * @enum {string}
         */
        RequestPart: "body" | "path" | "query" | "header";
        /** @description A new game, and its host. */
        CreateGameRequest: {
            /** @description Your name, if you play. */
            name?: string;
            color?: components["schemas"]["Color"] & unknown;
            settings?: components["schemas"]["SettingsPatch"];
        };
        /** @description The settings that differ from the defaults. */
        SettingsPatch: {
            /** @description The number of seats. 6 by default. */
            maxPlayers?: number;
            /** @description The score that ends the game. 26 by default. */
            goal?: number;
            /** @description What the sculptor scores for the 1st, 2nd, ... arrow of the game; its length is the number of arrows. Null, the default, picks the row for the number of players. */
            sculptorPoints?: number[] | null;
            judging?: components["schemas"]["Judging"];
            /** @description How long throws count as simultaneous. 2000 by default. */
            lightningWindowMs?: number;
            lightningLock?: components["schemas"]["LightningLock"];
            /** @description Whether, at the end, each own sculpture costs 5 points with no arrow and 2 with one. False by default. */
            unsolvedPenalty?: boolean;
            /** @description The time for each decision in play; 0 is no clock. 300 by default. */
            decisionSeconds?: number;
            /** @description The time for sculpting; 0 is no clock. 1800 by default. */
            sculptSeconds?: number;
            /** @description Fixes the dice, for tests. Everyone in the game sees it, and so can foresee every roll. Null, the default, uses a secret seed. */
            diceSeed?: string | null;
        };
        /** @description A new player. */
        JoinGameRequest: {
            /** @description Your name, in any script. */
            name: string;
            color?: components["schemas"]["Color"] & unknown;
        };
        /** @description Some events, and the game after them. */
        GameUpdate: {
            /** @description What happened, in order. */
            events: components["schemas"]["GameEvent"][];
            game: components["schemas"]["Game"];
        };
        /** @description A new or changed draft. */
        SculptureUpdate: {
            /** @description What happened, in order. */
            events: components["schemas"]["GameEvent"][];
            game: components["schemas"]["Game"];
            sculpture: components["schemas"]["Sculpture"] & unknown;
        };
        /** @description A new draft. */
        AddSculptureRequest: {
            /** @description What it is. A guess that matches this is right at once. */
            word: string;
            /** @description Other words that are right at once, such as plurals and synonyms. */
            aliases?: string[];
            /** @description The word in zhuyin, pinyin or kana. Letters then come from it. It never counts as a match. */
            spelling?: string | null;
            /** @description The shape in words, which everyone will see. Needed unless you upload a picture or a model. */
            description?: string | null;
        };
        /** @description The price of a move. */
        SpendGemsRequest: {
            /** @description How many tiles to move. */
            gems: number;
        };
        /** @description A question that was just asked. */
        QuestionUpdate: {
            /** @description What happened, in order. */
            events: components["schemas"]["GameEvent"][];
            game: components["schemas"]["Game"];
            question: components["schemas"]["Question"] & unknown;
        };
        /** @description A question for a sculptor. */
        AskQuestionRequest: {
            /**
             * @description A target: another player's open sculpture, unsolved by you.
             * @example s1
             */
            sculptureId: string;
            /** @description The question. */
            text: string;
        };
        /** @description A sculptor's answer. */
        AnswerQuestionRequest: {
            answer: components["schemas"]["Answer"] & unknown;
        };
        /** @description A letter that was just asked for. */
        LetterUpdate: {
            /** @description What happened, in order. */
            events: components["schemas"]["GameEvent"][];
            game: components["schemas"]["Game"];
            letter: components["schemas"]["Letter"] & unknown;
        };
        /** @description A place in a word. */
        AskLetterRequest: {
            /**
             * @description A target: another player's open sculpture, unsolved by you.
             * @example s1
             */
            sculptureId: string;
            /** @description Which letter, from 1. */
            position: number;
            countFrom?: components["schemas"]["CountFrom"] & unknown;
        };
        /** @description A guess that was just made. */
        GuessUpdate: {
            /** @description What happened, in order. */
            events: components["schemas"]["GameEvent"][];
            game: components["schemas"]["Game"];
            guess: components["schemas"]["Guess"] & unknown;
        };
        /** @description A guess at a sculpture. */
        MakeGuessRequest: {
            /**
             * @description A target: another player's open sculpture, unsolved by you.
             * @example s1
             */
            sculptureId: string;
            /** @description What you think it is. */
            word: string;
        };
        /** @description A sculptor's verdict. */
        JudgeGuessRequest: {
            outcome: components["schemas"]["Verdict"];
        };
        /**
         * @description Whether the guess is right.
         * @enum {string}
         */
        Verdict: "right" | "wrong";
        /** @description A throw. */
        ThrowLightningRequest: {
            /** @description How many tokens. 1 by default. */
            count?: number;
        };
        /** @description The questions of a game. */
        QuestionList: {
            /** @description The questions, oldest first. */
            items: (components["schemas"]["Question"] & unknown)[];
        };
        /** @description The letters of a game. */
        LetterList: {
            /** @description The letters, oldest first. */
            items: (components["schemas"]["Letter"] & unknown)[];
        };
        /** @description The guesses of a game. */
        GuessList: {
            /** @description The guesses, oldest first. */
            items: (components["schemas"]["Guess"] & unknown)[];
        };
        /** @description A stretch of a game's events. */
        EventPage: {
            /** @description The events after the cursor, in order. */
            events: components["schemas"]["GameEvent"][];
            /** @description The cursor for the next call. */
            nextAfter: number;
            /** @description Whether more events are there already. */
            hasMore: boolean;
        };
        /** @description A finished game, secrets and all. */
        GameRecord: {
            /**
             * @description The game.
             * @example 7GK2M9XW4T
             */
            id: string;
            settings: components["schemas"]["Settings"];
            board: components["schemas"]["Board"] & unknown;
            /** @description The players as they ended, clockwise. */
            players: (components["schemas"]["Player"] & unknown)[];
            /** @description The sculptures, with their words. */
            sculptures: components["schemas"]["Sculpture"][];
            /** @description The questions, oldest first. */
            questions: (components["schemas"]["Question"] & unknown)[];
            /** @description The letters, oldest first. */
            letters: (components["schemas"]["Letter"] & unknown)[];
            /** @description The guesses, oldest first. */
            guesses: (components["schemas"]["Guess"] & unknown)[];
            dice: components["schemas"]["Dice"] & unknown;
            result: components["schemas"]["GameResult"];
            /** @description Every event up to the end, with its secrets. */
            events: components["schemas"]["GameEvent"][];
        };
        /** @description A sign of life. */
        Health: {
            /**
             * @description Always `ok`.
             * @enum {string}
             */
            status: "ok";
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type SeatUpdate = components['schemas']['SeatUpdate'];
export type GameEvent = components['schemas']['GameEvent'];
export type GameCreatedEvent = components['schemas']['GameCreatedEvent'];
export type Settings = components['schemas']['Settings'];
export type Judging = components['schemas']['Judging'];
export type LightningLock = components['schemas']['LightningLock'];
export type SettingsChangedEvent = components['schemas']['SettingsChangedEvent'];
export type PlayerJoinedEvent = components['schemas']['PlayerJoinedEvent'];
export type Player = components['schemas']['Player'];
export type Color = components['schemas']['Color'];
export type PlayerLeftEvent = components['schemas']['PlayerLeftEvent'];
export type LeaveReason = components['schemas']['LeaveReason'];
export type HostChangedEvent = components['schemas']['HostChangedEvent'];
export type PlayStartedEvent = components['schemas']['PlayStartedEvent'];
export type Board = components['schemas']['Board'];
export type TileKind = components['schemas']['TileKind'];
export type WaitingStartedEvent = components['schemas']['WaitingStartedEvent'];
export type WaitingKind = components['schemas']['WaitingKind'];
export type ClockRanOutEvent = components['schemas']['ClockRanOutEvent'];
export type ClockStoppedEvent = components['schemas']['ClockStoppedEvent'];
export type ClockStopReason = components['schemas']['ClockStopReason'];
export type ClockStartedEvent = components['schemas']['ClockStartedEvent'];
export type GameFinishedEvent = components['schemas']['GameFinishedEvent'];
export type GameResult = components['schemas']['GameResult'];
export type EndReason = components['schemas']['EndReason'];
export type Standing = components['schemas']['Standing'];
export type RematchJoinedEvent = components['schemas']['RematchJoinedEvent'];
export type SculptingStartedEvent = components['schemas']['SculptingStartedEvent'];
export type SculptureAddedEvent = components['schemas']['SculptureAddedEvent'];
export type Sculpture = components['schemas']['Sculpture'];
export type LetterSource = components['schemas']['LetterSource'];
export type SculptureChangedEvent = components['schemas']['SculptureChangedEvent'];
export type SculptureRemovedEvent = components['schemas']['SculptureRemovedEvent'];
export type SculptingFinishedEvent = components['schemas']['SculptingFinishedEvent'];
export type WordRevealedEvent = components['schemas']['WordRevealedEvent'];
export type TurnStartedEvent = components['schemas']['TurnStartedEvent'];
export type DieRolledEvent = components['schemas']['DieRolledEvent'];
export type GemsSpentEvent = components['schemas']['GemsSpentEvent'];
export type PawnMovedEvent = components['schemas']['PawnMovedEvent'];
export type GemGainedEvent = components['schemas']['GemGainedEvent'];
export type QuestionAskedEvent = components['schemas']['QuestionAskedEvent'];
export type Question = components['schemas']['Question'];
export type QuestionStatus = components['schemas']['QuestionStatus'];
export type Answer = components['schemas']['Answer'];
export type QuestionAnsweredEvent = components['schemas']['QuestionAnsweredEvent'];
export type QuestionRejectedEvent = components['schemas']['QuestionRejectedEvent'];
export type QuestionDroppedEvent = components['schemas']['QuestionDroppedEvent'];
export type LetterAskedEvent = components['schemas']['LetterAskedEvent'];
export type Letter = components['schemas']['Letter'];
export type CountFrom = components['schemas']['CountFrom'];
export type LetterStatus = components['schemas']['LetterStatus'];
export type GuessMadeEvent = components['schemas']['GuessMadeEvent'];
export type Guess = components['schemas']['Guess'];
export type GuessOutcome = components['schemas']['GuessOutcome'];
export type GuessJudgedEvent = components['schemas']['GuessJudgedEvent'];
export type ActionPassedEvent = components['schemas']['ActionPassedEvent'];
export type SculptureSolvedEvent = components['schemas']['SculptureSolvedEvent'];
export type ScoreChangedEvent = components['schemas']['ScoreChangedEvent'];
export type ScoreCause = components['schemas']['ScoreCause'];
export type TurnEndedEvent = components['schemas']['TurnEndedEvent'];
export type LightningThrownEvent = components['schemas']['LightningThrownEvent'];
export type LightningWindowOpenedEvent = components['schemas']['LightningWindowOpenedEvent'];
export type LightningWindowClosedEvent = components['schemas']['LightningWindowClosedEvent'];
export type LightningOrderedEvent = components['schemas']['LightningOrderedEvent'];
export type LightningRoll = components['schemas']['LightningRoll'];
export type LightningUsedEvent = components['schemas']['LightningUsedEvent'];
export type LightningReturnedEvent = components['schemas']['LightningReturnedEvent'];
export type Game = components['schemas']['Game'];
export type Phase = components['schemas']['Phase'];
export type Turn = components['schemas']['Turn'];
export type WaitingForStart = components['schemas']['WaitingForStart'];
export type WaitingForSculptures = components['schemas']['WaitingForSculptures'];
export type WaitingForMove = components['schemas']['WaitingForMove'];
export type WaitingForQuestion = components['schemas']['WaitingForQuestion'];
export type WaitingForAnswer = components['schemas']['WaitingForAnswer'];
export type WaitingForVerdict = components['schemas']['WaitingForVerdict'];
export type WaitingForLetter = components['schemas']['WaitingForLetter'];
export type WaitingForLightningWindow = components['schemas']['WaitingForLightningWindow'];
export type WaitingForLightningUse = components['schemas']['WaitingForLightningUse'];
export type LightningThrow = components['schemas']['LightningThrow'];
export type You = components['schemas']['You'];
export type LegalAction = components['schemas']['LegalAction'];
export type ActionId = components['schemas']['ActionId'];
export type Dice = components['schemas']['Dice'];
export type Problem = components['schemas']['Problem'];
export type FieldError = components['schemas']['FieldError'];
export type RequestPart = components['schemas']['RequestPart'];
export type CreateGameRequest = components['schemas']['CreateGameRequest'];
export type SettingsPatch = components['schemas']['SettingsPatch'];
export type JoinGameRequest = components['schemas']['JoinGameRequest'];
export type GameUpdate = components['schemas']['GameUpdate'];
export type SculptureUpdate = components['schemas']['SculptureUpdate'];
export type AddSculptureRequest = components['schemas']['AddSculptureRequest'];
export type SpendGemsRequest = components['schemas']['SpendGemsRequest'];
export type QuestionUpdate = components['schemas']['QuestionUpdate'];
export type AskQuestionRequest = components['schemas']['AskQuestionRequest'];
export type AnswerQuestionRequest = components['schemas']['AnswerQuestionRequest'];
export type LetterUpdate = components['schemas']['LetterUpdate'];
export type AskLetterRequest = components['schemas']['AskLetterRequest'];
export type GuessUpdate = components['schemas']['GuessUpdate'];
export type MakeGuessRequest = components['schemas']['MakeGuessRequest'];
export type JudgeGuessRequest = components['schemas']['JudgeGuessRequest'];
export type Verdict = components['schemas']['Verdict'];
export type ThrowLightningRequest = components['schemas']['ThrowLightningRequest'];
export type QuestionList = components['schemas']['QuestionList'];
export type LetterList = components['schemas']['LetterList'];
export type GuessList = components['schemas']['GuessList'];
export type EventPage = components['schemas']['EventPage'];
export type GameRecord = components['schemas']['GameRecord'];
export type Health = components['schemas']['Health'];
export type $defs = Record<string, never>;
export interface operations {
    createGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description A random (version 4) UUID. A repeat with the same key gives the same seat and token, so keep the key as secret as the token. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["CreateGameRequest"];
            };
        };
        responses: {
            /** @description Success. */
            201: {
                headers: {
                    /** @description The new game's path. */
                    Location?: string;
                    /** @description `true` if the key was seen before, and nothing was done. */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SeatUpdate"];
                };
            };
            /** @description - `invalid_request`: Correct the fields that `errors` lists, and send the request again. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `body_too_large`: Send a smaller body. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unsupported_media_type`: Send JSON in UTF-8, with `Content-Type: application/json`. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `idempotency_key_reused`: This key was used for another request. Make a new key for each. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `internal_error`: The server failed. It is safe to retry with the same Idempotency-Key. */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The game can't be reached just now. Retry with the same Idempotency-Key. */
            503: {
                headers: {
                    /** @description The seconds to wait. */
                    "Retry-After"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    joinGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description A random (version 4) UUID. A repeat with the same key gives the same seat and token, so keep the key as secret as the token. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @description The game. Any case, hyphens, and O, I or L for 0 or 1 are accepted. */
                gameId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["JoinGameRequest"];
            };
        };
        responses: {
            /** @description Success. */
            201: {
                headers: {
                    /** @description `true` if the key was seen before, and nothing was done. */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SeatUpdate"];
                };
            };
            /** @description - `invalid_request`: Correct the fields that `errors` lists, and send the request again. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `game_not_found`: No game has this id. Check it; a game is deleted once it expires. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `game_started`: The game has left the lobby, so it is too late. You can still watch.
             *     - `game_finished`: The game is over. Read its record, or ask for a rematch.
             *     - `game_full`: Every seat is taken. Watch, or ask the host to make room.
             *     - `name_taken`: Another player's name looks the same. Choose a different one.
             *     - `color_taken`: Another player has this colour. Choose another, or leave `color` out.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `body_too_large`: Send a smaller body. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unsupported_media_type`: Send JSON in UTF-8, with `Content-Type: application/json`. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `idempotency_key_reused`: This key was used for another request. Make a new key for each. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `internal_error`: The server failed. It is safe to retry with the same Idempotency-Key. */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The game can't be reached just now. Retry with the same Idempotency-Key. */
            503: {
                headers: {
                    /** @description The seconds to wait. */
                    "Retry-After"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    startGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text that your seat has not used before, such as a UUID. A repeat of a success then does nothing, and answers with the first events and the current game. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @description The game. Any case, hyphens, and O, I or L for 0 or 1 are accepted. */
                gameId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    /** @description `true` if the key was seen before, and nothing was done. */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameUpdate"];
                };
            };
            /** @description - `invalid_request`: Correct the fields that `errors` lists, and send the request again. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `unauthorized`: Send your seat's token for this game as `Authorization: Bearer <token>`.
             *     - `seat_removed`: You are no longer in this game. To watch it, send no token.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_host`: Only the host may do this. Ask them to. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `game_not_found`: No game has this id. Check it; a game is deleted once it expires. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `game_started`: The game has left the lobby, so it is too late. You can still watch.
             *     - `game_finished`: The game is over. Read its record, or ask for a rematch.
             *     - `too_few_players`: A game needs 3 players. Wait for more to join.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `body_too_large`: Send a smaller body. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unsupported_media_type`: Send JSON in UTF-8, with `Content-Type: application/json`. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `idempotency_key_reused`: This key was used for another request. Make a new key for each. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `internal_error`: The server failed. It is safe to retry with the same Idempotency-Key. */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The game can't be reached just now. Retry with the same Idempotency-Key. */
            503: {
                headers: {
                    /** @description The seconds to wait. */
                    "Retry-After"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    addSculpture: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text that your seat has not used before, such as a UUID. A repeat of a success then does nothing, and answers with the first events and the current game. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @description The game. Any case, hyphens, and O, I or L for 0 or 1 are accepted. */
                gameId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AddSculptureRequest"];
            };
        };
        responses: {
            /** @description Success. */
            201: {
                headers: {
                    /** @description `true` if the key was seen before, and nothing was done. */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SculptureUpdate"];
                };
            };
            /** @description - `invalid_request`: Correct the fields that `errors` lists, and send the request again. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `unauthorized`: Send your seat's token for this game as `Authorization: Bearer <token>`.
             *     - `seat_removed`: You are no longer in this game. To watch it, send no token.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_a_player`: You host this game without a seat. To play, join it and use that token. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `game_not_found`: No game has this id. Check it; a game is deleted once it expires. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `game_finished`: The game is over. Read its record, or ask for a rematch.
             *     - `not_sculpting`: Sculptures are made after the host starts the game and before play.
             *     - `already_ready`: You have finished sculpting, so your sculptures are fixed.
             *     - `too_many_sculptures`: You have all your sculptures. Remove a draft to make another.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `body_too_large`: Send a smaller body. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unsupported_media_type`: Send JSON in UTF-8, with `Content-Type: application/json`. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `idempotency_key_reused`: This key was used for another request. Make a new key for each. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `internal_error`: The server failed. It is safe to retry with the same Idempotency-Key. */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The game can't be reached just now. Retry with the same Idempotency-Key. */
            503: {
                headers: {
                    /** @description The seconds to wait. */
                    "Retry-After"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    removeSculpture: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text that your seat has not used before, such as a UUID. A repeat of a success then does nothing, and answers with the first events and the current game. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @description The game. Any case, hyphens, and O, I or L for 0 or 1 are accepted. */
                gameId: string;
                /** @description One of your drafts. */
                sculptureId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    /** @description `true` if the key was seen before, and nothing was done. */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameUpdate"];
                };
            };
            /** @description - `invalid_request`: Correct the fields that `errors` lists, and send the request again. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `unauthorized`: Send your seat's token for this game as `Authorization: Bearer <token>`.
             *     - `seat_removed`: You are no longer in this game. To watch it, send no token.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_a_player`: You host this game without a seat. To play, join it and use that token. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `sculpture_not_found`: You have no such draft. Take an id from the game's `sculptures`.
             *     - `game_not_found`: No game has this id. Check it; a game is deleted once it expires.
             */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `game_finished`: The game is over. Read its record, or ask for a rematch.
             *     - `not_sculpting`: Sculptures are made after the host starts the game and before play.
             *     - `already_ready`: You have finished sculpting, so your sculptures are fixed.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `body_too_large`: Send a smaller body. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unsupported_media_type`: Send JSON in UTF-8, with `Content-Type: application/json`. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `idempotency_key_reused`: This key was used for another request. Make a new key for each. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `internal_error`: The server failed. It is safe to retry with the same Idempotency-Key. */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The game can't be reached just now. Retry with the same Idempotency-Key. */
            503: {
                headers: {
                    /** @description The seconds to wait. */
                    "Retry-After"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    finishSculpting: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text that your seat has not used before, such as a UUID. A repeat of a success then does nothing, and answers with the first events and the current game. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @description The game. Any case, hyphens, and O, I or L for 0 or 1 are accepted. */
                gameId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    /** @description `true` if the key was seen before, and nothing was done. */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameUpdate"];
                };
            };
            /** @description - `invalid_request`: Correct the fields that `errors` lists, and send the request again. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `unauthorized`: Send your seat's token for this game as `Authorization: Bearer <token>`.
             *     - `seat_removed`: You are no longer in this game. To watch it, send no token.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_a_player`: You host this game without a seat. To play, join it and use that token. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `game_not_found`: No game has this id. Check it; a game is deleted once it expires. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `game_finished`: The game is over. Read its record, or ask for a rematch.
             *     - `not_sculpting`: Sculptures are made after the host starts the game and before play.
             *     - `already_ready`: You have finished sculpting, so your sculptures are fixed.
             *     - `too_few_sculptures`: Add the rest of your sculptures before you finish.
             *     - `sculpture_incomplete`: Give each sculpture an image, a model or a description.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `body_too_large`: Send a smaller body. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unsupported_media_type`: Send JSON in UTF-8, with `Content-Type: application/json`. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `idempotency_key_reused`: This key was used for another request. Make a new key for each. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `internal_error`: The server failed. It is safe to retry with the same Idempotency-Key. */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The game can't be reached just now. Retry with the same Idempotency-Key. */
            503: {
                headers: {
                    /** @description The seconds to wait. */
                    "Retry-After"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    rollDie: {
        parameters: {
            query?: {
                /** @description The `waiting.id` that you are answering. If the table has moved on, the answer is 409 `stale_decision`, so a double tap can't spend the next decision. */
                waitingId?: string;
            };
            header?: {
                /** @description Any text that your seat has not used before, such as a UUID. A repeat of a success then does nothing, and answers with the first events and the current game. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @description The game. Any case, hyphens, and O, I or L for 0 or 1 are accepted. */
                gameId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    /** @description `true` if the key was seen before, and nothing was done. */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameUpdate"];
                };
            };
            /** @description - `invalid_request`: Correct the fields that `errors` lists, and send the request again. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `unauthorized`: Send your seat's token for this game as `Authorization: Bearer <token>`.
             *     - `seat_removed`: You are no longer in this game. To watch it, send no token.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_a_player`: You host this game without a seat. To play, join it and use that token. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `game_not_found`: No game has this id. Check it; a game is deleted once it expires. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `game_finished`: The game is over. Read its record, or ask for a rematch.
             *     - `not_playing`: Play has not begun. Wait until everyone has finished sculpting.
             *     - `stale_decision`: That decision has been made. Read the game and decide afresh.
             *     - `not_your_turn`: The table waits for someone else. See the game's `waiting`.
             *     - `wrong_action`: The table waits for something else. Choose from `you.legalActions`.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `body_too_large`: Send a smaller body. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unsupported_media_type`: Send JSON in UTF-8, with `Content-Type: application/json`. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `idempotency_key_reused`: This key was used for another request. Make a new key for each. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `internal_error`: The server failed. It is safe to retry with the same Idempotency-Key. */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The game can't be reached just now. Retry with the same Idempotency-Key. */
            503: {
                headers: {
                    /** @description The seconds to wait. */
                    "Retry-After"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    spendGems: {
        parameters: {
            query?: {
                /** @description The `waiting.id` that you are answering. If the table has moved on, the answer is 409 `stale_decision`, so a double tap can't spend the next decision. */
                waitingId?: string;
            };
            header?: {
                /** @description Any text that your seat has not used before, such as a UUID. A repeat of a success then does nothing, and answers with the first events and the current game. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @description The game. Any case, hyphens, and O, I or L for 0 or 1 are accepted. */
                gameId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SpendGemsRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    /** @description `true` if the key was seen before, and nothing was done. */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameUpdate"];
                };
            };
            /** @description - `invalid_request`: Correct the fields that `errors` lists, and send the request again. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `unauthorized`: Send your seat's token for this game as `Authorization: Bearer <token>`.
             *     - `seat_removed`: You are no longer in this game. To watch it, send no token.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_a_player`: You host this game without a seat. To play, join it and use that token. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `game_not_found`: No game has this id. Check it; a game is deleted once it expires. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `game_finished`: The game is over. Read its record, or ask for a rematch.
             *     - `not_playing`: Play has not begun. Wait until everyone has finished sculpting.
             *     - `stale_decision`: That decision has been made. Read the game and decide afresh.
             *     - `not_your_turn`: The table waits for someone else. See the game's `waiting`.
             *     - `wrong_action`: The table waits for something else. Choose from `you.legalActions`.
             *     - `not_enough_gems`: You don't have that many gems. Spend fewer, or roll the die.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `body_too_large`: Send a smaller body. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unsupported_media_type`: Send JSON in UTF-8, with `Content-Type: application/json`. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `idempotency_key_reused`: This key was used for another request. Make a new key for each. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `internal_error`: The server failed. It is safe to retry with the same Idempotency-Key. */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The game can't be reached just now. Retry with the same Idempotency-Key. */
            503: {
                headers: {
                    /** @description The seconds to wait. */
                    "Retry-After"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listQuestions: {
        parameters: {
            query?: {
                /** @description Only those about this sculpture. */
                sculptureId?: string;
            };
            header?: never;
            path: {
                /** @description The game. Any case, hyphens, and O, I or L for 0 or 1 are accepted. */
                gameId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["QuestionList"];
                };
            };
            /** @description - `invalid_request`: Correct the fields that `errors` lists, and send the request again. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `unauthorized`: Send your seat's token for this game as `Authorization: Bearer <token>`.
             *     - `seat_removed`: You are no longer in this game. To watch it, send no token.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `game_not_found`: No game has this id. Check it; a game is deleted once it expires. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `internal_error`: The server failed. It is safe to retry with the same Idempotency-Key. */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The game can't be reached just now. Retry with the same Idempotency-Key. */
            503: {
                headers: {
                    /** @description The seconds to wait. */
                    "Retry-After"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    askQuestion: {
        parameters: {
            query?: {
                /** @description The `waiting.id` that you are answering. If the table has moved on, the answer is 409 `stale_decision`, so a double tap can't spend the next decision. */
                waitingId?: string;
            };
            header?: {
                /** @description Any text that your seat has not used before, such as a UUID. A repeat of a success then does nothing, and answers with the first events and the current game. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @description The game. Any case, hyphens, and O, I or L for 0 or 1 are accepted. */
                gameId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AskQuestionRequest"];
            };
        };
        responses: {
            /** @description Success. */
            201: {
                headers: {
                    /** @description `true` if the key was seen before, and nothing was done. */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["QuestionUpdate"];
                };
            };
            /** @description - `invalid_request`: Correct the fields that `errors` lists, and send the request again. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `unauthorized`: Send your seat's token for this game as `Authorization: Bearer <token>`.
             *     - `seat_removed`: You are no longer in this game. To watch it, send no token.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_a_player`: You host this game without a seat. To play, join it and use that token. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `game_not_found`: No game has this id. Check it; a game is deleted once it expires. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `game_finished`: The game is over. Read its record, or ask for a rematch.
             *     - `not_playing`: Play has not begun. Wait until everyone has finished sculpting.
             *     - `stale_decision`: That decision has been made. Read the game and decide afresh.
             *     - `not_your_turn`: The table waits for someone else. See the game's `waiting`.
             *     - `wrong_action`: The table waits for something else. Choose from `you.legalActions`.
             *     - `not_a_target`: Name another player's open sculpture that you have not solved.
             *     - `round_sculpture_fixed`: A round is about one sculpture. Ask about it until you hear a no.
             *     - `question_limit_reached`: You have asked 50 questions this turn. Guess or pass.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `body_too_large`: Send a smaller body. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unsupported_media_type`: Send JSON in UTF-8, with `Content-Type: application/json`. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `idempotency_key_reused`: This key was used for another request. Make a new key for each. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `internal_error`: The server failed. It is safe to retry with the same Idempotency-Key. */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The game can't be reached just now. Retry with the same Idempotency-Key. */
            503: {
                headers: {
                    /** @description The seconds to wait. */
                    "Retry-After"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    answerQuestion: {
        parameters: {
            query?: {
                /** @description The `waiting.id` that you are answering. If the table has moved on, the answer is 409 `stale_decision`, so a double tap can't spend the next decision. */
                waitingId?: string;
            };
            header?: {
                /** @description Any text that your seat has not used before, such as a UUID. A repeat of a success then does nothing, and answers with the first events and the current game. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @description The game. Any case, hyphens, and O, I or L for 0 or 1 are accepted. */
                gameId: string;
                /** @description The pending question. */
                questionId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AnswerQuestionRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    /** @description `true` if the key was seen before, and nothing was done. */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameUpdate"];
                };
            };
            /** @description - `invalid_request`: Correct the fields that `errors` lists, and send the request again. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `unauthorized`: Send your seat's token for this game as `Authorization: Bearer <token>`.
             *     - `seat_removed`: You are no longer in this game. To watch it, send no token.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_a_player`: You host this game without a seat. To play, join it and use that token. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `game_not_found`: No game has this id. Check it; a game is deleted once it expires. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `game_finished`: The game is over. Read its record, or ask for a rematch.
             *     - `not_playing`: Play has not begun. Wait until everyone has finished sculpting.
             *     - `stale_decision`: That decision has been made. Read the game and decide afresh.
             *     - `not_your_turn`: The table waits for someone else. See the game's `waiting`.
             *     - `wrong_action`: The table waits for something else. Choose from `you.legalActions`.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `body_too_large`: Send a smaller body. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unsupported_media_type`: Send JSON in UTF-8, with `Content-Type: application/json`. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `idempotency_key_reused`: This key was used for another request. Make a new key for each. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `internal_error`: The server failed. It is safe to retry with the same Idempotency-Key. */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The game can't be reached just now. Retry with the same Idempotency-Key. */
            503: {
                headers: {
                    /** @description The seconds to wait. */
                    "Retry-After"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    rejectQuestion: {
        parameters: {
            query?: {
                /** @description The `waiting.id` that you are answering. If the table has moved on, the answer is 409 `stale_decision`, so a double tap can't spend the next decision. */
                waitingId?: string;
            };
            header?: {
                /** @description Any text that your seat has not used before, such as a UUID. A repeat of a success then does nothing, and answers with the first events and the current game. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @description The game. Any case, hyphens, and O, I or L for 0 or 1 are accepted. */
                gameId: string;
                /** @description The pending question. */
                questionId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    /** @description `true` if the key was seen before, and nothing was done. */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameUpdate"];
                };
            };
            /** @description - `invalid_request`: Correct the fields that `errors` lists, and send the request again. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `unauthorized`: Send your seat's token for this game as `Authorization: Bearer <token>`.
             *     - `seat_removed`: You are no longer in this game. To watch it, send no token.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_a_player`: You host this game without a seat. To play, join it and use that token. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `game_not_found`: No game has this id. Check it; a game is deleted once it expires. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `game_finished`: The game is over. Read its record, or ask for a rematch.
             *     - `not_playing`: Play has not begun. Wait until everyone has finished sculpting.
             *     - `stale_decision`: That decision has been made. Read the game and decide afresh.
             *     - `not_your_turn`: The table waits for someone else. See the game's `waiting`.
             *     - `wrong_action`: The table waits for something else. Choose from `you.legalActions`.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `body_too_large`: Send a smaller body. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unsupported_media_type`: Send JSON in UTF-8, with `Content-Type: application/json`. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `idempotency_key_reused`: This key was used for another request. Make a new key for each. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `internal_error`: The server failed. It is safe to retry with the same Idempotency-Key. */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The game can't be reached just now. Retry with the same Idempotency-Key. */
            503: {
                headers: {
                    /** @description The seconds to wait. */
                    "Retry-After"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listLetters: {
        parameters: {
            query?: {
                /** @description Only those about this sculpture. */
                sculptureId?: string;
            };
            header?: never;
            path: {
                /** @description The game. Any case, hyphens, and O, I or L for 0 or 1 are accepted. */
                gameId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LetterList"];
                };
            };
            /** @description - `invalid_request`: Correct the fields that `errors` lists, and send the request again. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `unauthorized`: Send your seat's token for this game as `Authorization: Bearer <token>`.
             *     - `seat_removed`: You are no longer in this game. To watch it, send no token.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `game_not_found`: No game has this id. Check it; a game is deleted once it expires. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `internal_error`: The server failed. It is safe to retry with the same Idempotency-Key. */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The game can't be reached just now. Retry with the same Idempotency-Key. */
            503: {
                headers: {
                    /** @description The seconds to wait. */
                    "Retry-After"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    askLetter: {
        parameters: {
            query?: {
                /** @description The `waiting.id` that you are answering. If the table has moved on, the answer is 409 `stale_decision`, so a double tap can't spend the next decision. */
                waitingId?: string;
            };
            header?: {
                /** @description Any text that your seat has not used before, such as a UUID. A repeat of a success then does nothing, and answers with the first events and the current game. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @description The game. Any case, hyphens, and O, I or L for 0 or 1 are accepted. */
                gameId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AskLetterRequest"];
            };
        };
        responses: {
            /** @description Success. */
            201: {
                headers: {
                    /** @description `true` if the key was seen before, and nothing was done. */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LetterUpdate"];
                };
            };
            /** @description - `invalid_request`: Correct the fields that `errors` lists, and send the request again. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `unauthorized`: Send your seat's token for this game as `Authorization: Bearer <token>`.
             *     - `seat_removed`: You are no longer in this game. To watch it, send no token.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_a_player`: You host this game without a seat. To play, join it and use that token. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `game_not_found`: No game has this id. Check it; a game is deleted once it expires. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `game_finished`: The game is over. Read its record, or ask for a rematch.
             *     - `not_playing`: Play has not begun. Wait until everyone has finished sculpting.
             *     - `stale_decision`: That decision has been made. Read the game and decide afresh.
             *     - `not_your_turn`: The table waits for someone else. See the game's `waiting`.
             *     - `wrong_action`: The table waits for something else. Choose from `you.legalActions`.
             *     - `not_a_target`: Name another player's open sculpture that you have not solved.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `body_too_large`: Send a smaller body. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unsupported_media_type`: Send JSON in UTF-8, with `Content-Type: application/json`. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `idempotency_key_reused`: This key was used for another request. Make a new key for each. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `internal_error`: The server failed. It is safe to retry with the same Idempotency-Key. */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The game can't be reached just now. Retry with the same Idempotency-Key. */
            503: {
                headers: {
                    /** @description The seconds to wait. */
                    "Retry-After"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listGuesses: {
        parameters: {
            query?: {
                /** @description Only those about this sculpture. */
                sculptureId?: string;
            };
            header?: never;
            path: {
                /** @description The game. Any case, hyphens, and O, I or L for 0 or 1 are accepted. */
                gameId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GuessList"];
                };
            };
            /** @description - `invalid_request`: Correct the fields that `errors` lists, and send the request again. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `unauthorized`: Send your seat's token for this game as `Authorization: Bearer <token>`.
             *     - `seat_removed`: You are no longer in this game. To watch it, send no token.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `game_not_found`: No game has this id. Check it; a game is deleted once it expires. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `internal_error`: The server failed. It is safe to retry with the same Idempotency-Key. */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The game can't be reached just now. Retry with the same Idempotency-Key. */
            503: {
                headers: {
                    /** @description The seconds to wait. */
                    "Retry-After"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    makeGuess: {
        parameters: {
            query?: {
                /** @description The `waiting.id` that you are answering. If the table has moved on, the answer is 409 `stale_decision`, so a double tap can't spend the next decision. */
                waitingId?: string;
            };
            header?: {
                /** @description Any text that your seat has not used before, such as a UUID. A repeat of a success then does nothing, and answers with the first events and the current game. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @description The game. Any case, hyphens, and O, I or L for 0 or 1 are accepted. */
                gameId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["MakeGuessRequest"];
            };
        };
        responses: {
            /** @description Success. */
            201: {
                headers: {
                    /** @description `true` if the key was seen before, and nothing was done. */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GuessUpdate"];
                };
            };
            /** @description - `invalid_request`: Correct the fields that `errors` lists, and send the request again. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `unauthorized`: Send your seat's token for this game as `Authorization: Bearer <token>`.
             *     - `seat_removed`: You are no longer in this game. To watch it, send no token.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_a_player`: You host this game without a seat. To play, join it and use that token. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `game_not_found`: No game has this id. Check it; a game is deleted once it expires. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `game_finished`: The game is over. Read its record, or ask for a rematch.
             *     - `not_playing`: Play has not begun. Wait until everyone has finished sculpting.
             *     - `stale_decision`: That decision has been made. Read the game and decide afresh.
             *     - `not_your_turn`: The table waits for someone else. See the game's `waiting`.
             *     - `wrong_action`: The table waits for something else. Choose from `you.legalActions`.
             *     - `not_a_target`: Name another player's open sculpture that you have not solved.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `body_too_large`: Send a smaller body. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unsupported_media_type`: Send JSON in UTF-8, with `Content-Type: application/json`. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `idempotency_key_reused`: This key was used for another request. Make a new key for each. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `internal_error`: The server failed. It is safe to retry with the same Idempotency-Key. */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The game can't be reached just now. Retry with the same Idempotency-Key. */
            503: {
                headers: {
                    /** @description The seconds to wait. */
                    "Retry-After"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    judgeGuess: {
        parameters: {
            query?: {
                /** @description The `waiting.id` that you are answering. If the table has moved on, the answer is 409 `stale_decision`, so a double tap can't spend the next decision. */
                waitingId?: string;
            };
            header?: {
                /** @description Any text that your seat has not used before, such as a UUID. A repeat of a success then does nothing, and answers with the first events and the current game. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @description The game. Any case, hyphens, and O, I or L for 0 or 1 are accepted. */
                gameId: string;
                /** @description The pending guess. */
                guessId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["JudgeGuessRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    /** @description `true` if the key was seen before, and nothing was done. */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameUpdate"];
                };
            };
            /** @description - `invalid_request`: Correct the fields that `errors` lists, and send the request again. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `unauthorized`: Send your seat's token for this game as `Authorization: Bearer <token>`.
             *     - `seat_removed`: You are no longer in this game. To watch it, send no token.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_a_player`: You host this game without a seat. To play, join it and use that token. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `game_not_found`: No game has this id. Check it; a game is deleted once it expires. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `game_finished`: The game is over. Read its record, or ask for a rematch.
             *     - `not_playing`: Play has not begun. Wait until everyone has finished sculpting.
             *     - `stale_decision`: That decision has been made. Read the game and decide afresh.
             *     - `not_your_turn`: The table waits for someone else. See the game's `waiting`.
             *     - `wrong_action`: The table waits for something else. Choose from `you.legalActions`.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `body_too_large`: Send a smaller body. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unsupported_media_type`: Send JSON in UTF-8, with `Content-Type: application/json`. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `idempotency_key_reused`: This key was used for another request. Make a new key for each. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `internal_error`: The server failed. It is safe to retry with the same Idempotency-Key. */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The game can't be reached just now. Retry with the same Idempotency-Key. */
            503: {
                headers: {
                    /** @description The seconds to wait. */
                    "Retry-After"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    passAction: {
        parameters: {
            query?: {
                /** @description The `waiting.id` that you are answering. If the table has moved on, the answer is 409 `stale_decision`, so a double tap can't spend the next decision. */
                waitingId?: string;
            };
            header?: {
                /** @description Any text that your seat has not used before, such as a UUID. A repeat of a success then does nothing, and answers with the first events and the current game. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @description The game. Any case, hyphens, and O, I or L for 0 or 1 are accepted. */
                gameId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    /** @description `true` if the key was seen before, and nothing was done. */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameUpdate"];
                };
            };
            /** @description - `invalid_request`: Correct the fields that `errors` lists, and send the request again. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `unauthorized`: Send your seat's token for this game as `Authorization: Bearer <token>`.
             *     - `seat_removed`: You are no longer in this game. To watch it, send no token.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_a_player`: You host this game without a seat. To play, join it and use that token. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `game_not_found`: No game has this id. Check it; a game is deleted once it expires. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `game_finished`: The game is over. Read its record, or ask for a rematch.
             *     - `not_playing`: Play has not begun. Wait until everyone has finished sculpting.
             *     - `stale_decision`: That decision has been made. Read the game and decide afresh.
             *     - `not_your_turn`: The table waits for someone else. See the game's `waiting`.
             *     - `wrong_action`: The table waits for something else. Choose from `you.legalActions`.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `body_too_large`: Send a smaller body. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unsupported_media_type`: Send JSON in UTF-8, with `Content-Type: application/json`. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `idempotency_key_reused`: This key was used for another request. Make a new key for each. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `internal_error`: The server failed. It is safe to retry with the same Idempotency-Key. */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The game can't be reached just now. Retry with the same Idempotency-Key. */
            503: {
                headers: {
                    /** @description The seconds to wait. */
                    "Retry-After"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    throwLightning: {
        parameters: {
            query?: {
                /** @description Accepted and ignored: a throw is never stale. */
                waitingId?: string;
            };
            header?: {
                /** @description Any text that your seat has not used before, such as a UUID. A repeat of a success then does nothing, and answers with the first events and the current game. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @description The game. Any case, hyphens, and O, I or L for 0 or 1 are accepted. */
                gameId: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["ThrowLightningRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    /** @description `true` if the key was seen before, and nothing was done. */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameUpdate"];
                };
            };
            /** @description - `invalid_request`: Correct the fields that `errors` lists, and send the request again. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `unauthorized`: Send your seat's token for this game as `Authorization: Bearer <token>`.
             *     - `seat_removed`: You are no longer in this game. To watch it, send no token.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_a_player`: You host this game without a seat. To play, join it and use that token. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `game_not_found`: No game has this id. Check it; a game is deleted once it expires. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `game_finished`: The game is over. Read its record, or ask for a rematch.
             *     - `not_playing`: Play has not begun. Wait until everyone has finished sculpting.
             *     - `lightning_locked`: Another player is asking questions. Throw once they have finished.
             *     - `not_enough_lightning`: You don't have that many lightning tokens.
             *     - `no_target`: No sculpture is left for you to solve, so lightning has no use.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `body_too_large`: Send a smaller body. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unsupported_media_type`: Send JSON in UTF-8, with `Content-Type: application/json`. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `idempotency_key_reused`: This key was used for another request. Make a new key for each. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `internal_error`: The server failed. It is safe to retry with the same Idempotency-Key. */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The game can't be reached just now. Retry with the same Idempotency-Key. */
            503: {
                headers: {
                    /** @description The seconds to wait. */
                    "Retry-After"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getGame: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The game. Any case, hyphens, and O, I or L for 0 or 1 are accepted. */
                gameId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"] & unknown;
                };
            };
            /** @description - `invalid_request`: Correct the fields that `errors` lists, and send the request again. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `unauthorized`: Send your seat's token for this game as `Authorization: Bearer <token>`.
             *     - `seat_removed`: You are no longer in this game. To watch it, send no token.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `game_not_found`: No game has this id. Check it; a game is deleted once it expires. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `internal_error`: The server failed. It is safe to retry with the same Idempotency-Key. */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The game can't be reached just now. Retry with the same Idempotency-Key. */
            503: {
                headers: {
                    /** @description The seconds to wait. */
                    "Retry-After"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listEvents: {
        parameters: {
            query?: {
                /** @description The `seq` of the last event that you have. 0 by default, for all of them. */
                after?: number;
                /** @description The most events to return. 1000 by default. */
                limit?: number;
            };
            header?: never;
            path: {
                /** @description The game. Any case, hyphens, and O, I or L for 0 or 1 are accepted. */
                gameId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventPage"];
                };
            };
            /** @description - `invalid_request`: Correct the fields that `errors` lists, and send the request again. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `unauthorized`: Send your seat's token for this game as `Authorization: Bearer <token>`.
             *     - `seat_removed`: You are no longer in this game. To watch it, send no token.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `game_not_found`: No game has this id. Check it; a game is deleted once it expires. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `internal_error`: The server failed. It is safe to retry with the same Idempotency-Key. */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The game can't be reached just now. Retry with the same Idempotency-Key. */
            503: {
                headers: {
                    /** @description The seconds to wait. */
                    "Retry-After"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getRecord: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The game. Any case, hyphens, and O, I or L for 0 or 1 are accepted. */
                gameId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameRecord"];
                };
            };
            /** @description - `invalid_request`: Correct the fields that `errors` lists, and send the request again. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `unauthorized`: Send your seat's token for this game as `Authorization: Bearer <token>`.
             *     - `seat_removed`: You are no longer in this game. To watch it, send no token.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `game_not_found`: No game has this id. Check it; a game is deleted once it expires. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `game_not_finished`: The game is still going. Try again once it has ended. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `internal_error`: The server failed. It is safe to retry with the same Idempotency-Key. */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The game can't be reached just now. Retry with the same Idempotency-Key. */
            503: {
                headers: {
                    /** @description The seconds to wait. */
                    "Retry-After"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getHealth: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Health"];
                };
            };
            /** @description - `invalid_request`: Correct the fields that `errors` lists, and send the request again. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `internal_error`: The server failed. It is safe to retry with the same Idempotency-Key. */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
}
