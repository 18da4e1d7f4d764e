// Made from the API's schema by `make schema`. Do not edit.

export type paths = Record<string, never>;
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        /**
         * AccountChange
         * @example {
         *       "muted": true,
         *       "reason": "Spam"
         *     }
         */
        AccountChange: {
            /** Reason */
            reason: string;
            /** Display Name */
            display_name?: string | null;
            /**
             * Username
             * @description Its owner gets a notice, and can sign in by the old one until then.
             */
            username?: string | null;
            /** Banned */
            banned?: boolean | null;
            /** Muted */
            muted?: boolean | null;
            /** Ranked */
            ranked?: boolean | null;
        };
        /** Achievement */
        Achievement: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /** Description */
            description: string;
            /** Xp */
            xp: number;
            /**
             * Dice Skin
             * @description The skin that it unlocks.
             */
            dice_skin: string | null;
            /** Earned At */
            earned_at: string | null;
        };
        /** AchievementEvent */
        AchievementEvent: {
            /**
             * Seq
             * @description Counts from 1, without gaps, within a game.
             */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "achievement";
            /**
             * At
             * Format: date-time
             */
            at: string;
            /**
             * Message
             * @description A sentence to show, as plain text.
             */
            message: string;
            /** User Id */
            user_id: string;
            /** Name */
            name: string;
            /** Achievement */
            achievement: string;
        };
        /** AchievementPage */
        AchievementPage: {
            /** Items */
            items: components["schemas"]["Achievement"][];
            /**
             * Next Cursor
             * @description Null on the last page.
             */
            next_cursor: string | null;
        };
        /** Action */
        Action: components["schemas"]["RollAction"] | components["schemas"]["StandAction"] | components["schemas"]["TurnAction"];
        /** AdminReport */
        AdminReport: {
            /** Id */
            id: string;
            /** User Id */
            user_id: string;
            /** Reason */
            reason: string;
            /** Game Id */
            game_id: string | null;
            /** Seq */
            seq: number | null;
            /**
             * Created At
             * Format: date-time
             */
            created_at: string;
            /** Reporter Id */
            reporter_id: string;
            /** Reporter Name */
            reporter_name: string;
            /**
             * Display Name
             * @description The reported account's, when it was reported.
             */
            display_name: string;
            /**
             * Text
             * @description As reported; empty once its author is deleted.
             */
            text: string | null;
            /** Closed At */
            closed_at: string | null;
            /** @description As it is now; null once it is deleted. */
            account: components["schemas"]["AdminUser"] | null;
            /**
             * Game Status
             * @description Now, if the report names a game.
             */
            game_status: ("waiting" | "active" | "finished" | "cancelled") | null;
            /** Line Removed */
            line_removed: boolean;
        };
        /** AdminReportPage */
        AdminReportPage: {
            /** Items */
            items: components["schemas"]["AdminReport"][];
            /**
             * Next Cursor
             * @description Null on the last page.
             */
            next_cursor: string | null;
        };
        /** AdminUser */
        AdminUser: {
            /** Id */
            id: string;
            /** Username */
            username: string;
            /** Display Name */
            display_name: string;
            /** Guest */
            guest: boolean;
            /**
             * External
             * @description Made by a club's key.
             */
            external: boolean;
            /** Admin */
            admin: boolean;
            /** Banned */
            banned: boolean;
            /** Muted */
            muted: boolean;
            /** Ranked */
            ranked: boolean;
            /**
             * Created At
             * Format: date-time
             */
            created_at: string;
        };
        /** AdminUserPage */
        AdminUserPage: {
            /** Items */
            items: components["schemas"]["AdminUser"][];
            /**
             * Next Cursor
             * @description Null on the last page.
             */
            next_cursor: string | null;
        };
        /** Advice */
        Advice: {
            /**
             * Unit
             * @description Values are a seat's own final score in `points`, or its `chance` to win. If null, the one choice is the best bot's.
             */
            unit: ("points" | "chance") | null;
            /**
             * Choices
             * @description Best first.
             */
            choices: components["schemas"]["AdvisedChoice"][];
        };
        /** AdvisedChoice */
        AdvisedChoice: {
            /** Action */
            action: {
                [key: string]: unknown;
            };
            /**
             * Value
             * @description To the seat to move, before the action's dice fall.
             */
            value: number | null;
        };
        /** AnyAction */
        AnyAction: components["schemas"]["Action"] | components["schemas"]["LiarsDiceRollAction"] | components["schemas"]["LiarsDiceBidAction"] | components["schemas"]["LiarsDiceChallengeAction"] | components["schemas"]["PigRollAction"] | components["schemas"]["PigHoldAction"] | components["schemas"]["YachtRollAction"] | components["schemas"]["YachtScoreAction"] | components["schemas"]["ResignAction"];
        /** AroundMe */
        AroundMe: {
            /** @description Null if you are not on this board. */
            entry: components["schemas"]["BoardEntry"] | null;
            /** Above */
            above: components["schemas"]["BoardEntry"][];
            /** Below */
            below: components["schemas"]["BoardEntry"][];
            /**
             * Games Left
             * @description Only in a league: how many more games that you start today will count.
             */
            games_left?: number | null;
        };
        /** Block */
        Block: {
            /** User Id */
            user_id: string;
            /** Display Name */
            display_name: string;
            /**
             * Created At
             * Format: date-time
             */
            created_at: string;
        };
        /** BlockPage */
        BlockPage: {
            /** Items */
            items: components["schemas"]["Block"][];
            /**
             * Next Cursor
             * @description Null on the last page.
             */
            next_cursor: string | null;
        };
        /** BoardEntry */
        BoardEntry: {
            /**
             * Rank
             * @description Equal values share a rank.
             */
            rank: number;
            /** User Id */
            user_id: string;
            /** Username */
            username: string;
            /** Display Name */
            display_name: string;
            /**
             * Value
             * @description The best score or the wins, by kind; in a league, their total; or the rating.
             */
            value: number;
            /**
             * Achieved At
             * Format: date-time
             */
            achieved_at: string;
        };
        /** BoardPage */
        BoardPage: {
            /** Items */
            items: components["schemas"]["BoardEntry"][];
            /**
             * Next Cursor
             * @description Null on the last page.
             */
            next_cursor: string | null;
        };
        /** CancelledEvent */
        CancelledEvent: {
            /**
             * Seq
             * @description Counts from 1, without gaps, within a game.
             */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "cancelled";
            /**
             * At
             * Format: date-time
             */
            at: string;
            /**
             * Message
             * @description A sentence to show, as plain text.
             */
            message: string;
            /**
             * Absent Seat
             * @description Only if it was cancelled because this seat never came.
             */
            absent_seat?: number | null;
            /**
             * Broken
             * @description Only if it was cancelled because the game's own code failed.
             * @default false
             */
            broken?: boolean;
            /**
             * Rules Changed
             * @description Only if a player cancelled it because the site no longer has its rules.
             * @default false
             */
            rules_changed?: boolean;
        };
        /** ChatEvent */
        ChatEvent: {
            /**
             * Seq
             * @description Counts from 1, without gaps, within a game.
             */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "chat";
            /**
             * At
             * Format: date-time
             */
            at: string;
            /**
             * Message
             * @description A sentence to show, as plain text.
             */
            message: string;
            /** User Id */
            user_id: string;
            /** Name */
            name: string;
            /**
             * Text
             * @description Empty if it was removed, its author is deleted, or the reader may not read it.
             */
            text: string;
        };
        /** ChatRemovedEvent */
        ChatRemovedEvent: {
            /**
             * Seq
             * @description Counts from 1, without gaps, within a game.
             */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "chat_removed";
            /**
             * At
             * Format: date-time
             */
            at: string;
            /**
             * Message
             * @description A sentence to show, as plain text.
             */
            message: string;
            /**
             * Removed Seq
             * @description The `seq` of the line, which pages should drop.
             */
            removed_seq: number;
        };
        /**
         * Claim
         * @example {
         *       "password": "correct horse",
         *       "username": "bob"
         *     }
         */
        Claim: {
            /** Username */
            username: string;
            /**
             * Password
             * @description Not the username, and not a very common password.
             */
            password: string;
        };
        /** Club */
        Club: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /** Owner Id */
            owner_id: string;
            /**
             * Members
             * @description How many, with the owner.
             */
            members: number;
            /**
             * Join Code
             * @description Null for all but the owner.
             */
            join_code: string | null;
            /**
             * Created At
             * Format: date-time
             */
            created_at: string;
            /**
             * Private Results
             * @description Games opened while it is true count on the club's boards alone, not the site's.
             */
            private_results: boolean;
            /**
             * Chat
             * @description Whether players may chat in its games.
             */
            chat: boolean;
            /**
             * Members Open Games
             * @description Whether members may open games, quick matches, rematches and tournaments in it. Its owner and its keys always may.
             */
            members_open_games: boolean;
        };
        /**
         * ClubChange
         * @example {
         *       "name": "Friday dice"
         *     }
         */
        ClubChange: {
            /** Name */
            name?: string | null;
            /**
             * Owner Id
             * @description A member. It revokes the club's keys.
             */
            owner_id?: string | null;
            /**
             * Private Results
             * @description Games opened while it is true count on the club's boards alone, not the site's.
             */
            private_results?: boolean | null;
            /**
             * Chat
             * @description Whether players may chat in its games.
             */
            chat?: boolean | null;
            /**
             * Members Open Games
             * @description Whether members may open games, quick matches, rematches and tournaments in it. Its owner and its keys always may.
             */
            members_open_games?: boolean | null;
        };
        /** ClubKey */
        ClubKey: {
            /** Id */
            id: string;
            /**
             * Created At
             * Format: date-time
             */
            created_at: string;
        };
        /** ClubKeyPage */
        ClubKeyPage: {
            /** Items */
            items: components["schemas"]["ClubKey"][];
            /**
             * Next Cursor
             * @description Null on the last page.
             */
            next_cursor: string | null;
        };
        /** ClubLiarsDice */
        ClubLiarsDice: {
            /**
             * Kind
             * @constant
             */
            kind: "liars_dice";
            rules?: components["schemas"]["LiarsDiceRules-Input"];
            /**
             * External Ids
             * @description The members who play, from seat 1.
             */
            external_ids: string[];
            /**
             * Bots
             * @description They take the seats after those.
             * @default 0
             */
            bots?: number;
            /**
             * Bot Level
             * @default normal
             * @enum {string}
             */
            bot_level?: "easy" | "normal" | "best";
            /**
             * Turn Seconds
             * @description For two or more people; 60 by default.
             */
            turn_seconds?: number | null;
            /**
             * Visibility
             * @description Any member may watch a public game.
             * @default private
             * @enum {string}
             */
            visibility?: "private" | "public";
            /**
             * Practice
             * @description Makes it unranked; a local game then has advice.
             * @default false
             */
            practice?: boolean;
            /**
             * Reference
             * @description Your own text, which only the results show.
             */
            reference?: string | null;
        };
        /** ClubMember */
        ClubMember: {
            /** User Id */
            user_id: string;
            /** Username */
            username: string;
            /** Display Name */
            display_name: string;
            /**
             * External
             * @description Made by a club's key, so it cannot own a club.
             */
            external: boolean;
            /**
             * External Id
             * @description Only for a key, and for the owner.
             */
            external_id: string | null;
            /**
             * Joined At
             * Format: date-time
             */
            joined_at: string;
            /**
             * Banned
             * @description By the site's admins. It keeps its place, but cannot play.
             */
            banned: boolean;
        };
        /** ClubMemberPage */
        ClubMemberPage: {
            /** Items */
            items: components["schemas"]["ClubMember"][];
            /**
             * Next Cursor
             * @description Null on the last page.
             */
            next_cursor: string | null;
        };
        /** ClubPage */
        ClubPage: {
            /** Items */
            items: components["schemas"]["Club"][];
            /**
             * Next Cursor
             * @description Null on the last page.
             */
            next_cursor: string | null;
        };
        /** ClubPig */
        ClubPig: {
            /**
             * Kind
             * @constant
             */
            kind: "pig";
            rules?: components["schemas"]["PigRules-Input"];
            /**
             * External Ids
             * @description The members who play, from seat 1.
             */
            external_ids: string[];
            /**
             * Bots
             * @description They take the seats after those.
             * @default 0
             */
            bots?: number;
            /**
             * Bot Level
             * @default normal
             * @enum {string}
             */
            bot_level?: "easy" | "normal" | "best";
            /**
             * Turn Seconds
             * @description For two or more people; 60 by default.
             */
            turn_seconds?: number | null;
            /**
             * Visibility
             * @description Any member may watch a public game.
             * @default private
             * @enum {string}
             */
            visibility?: "private" | "public";
            /**
             * Practice
             * @description Makes it unranked; a local game then has advice.
             * @default false
             */
            practice?: boolean;
            /**
             * Reference
             * @description Your own text, which only the results show.
             */
            reference?: string | null;
        };
        /** ClubPreview */
        ClubPreview: {
            /** Name */
            name: string;
            /**
             * Members
             * @description How many, with the owner.
             */
            members: number;
            /**
             * Private Results
             * @description Games opened while it is true count on the club's boards alone, not the site's.
             */
            private_results: boolean;
        };
        /** ClubRace */
        ClubRace: {
            /**
             * Kind
             * @constant
             */
            kind: "race";
            rules?: components["schemas"]["RaceRules-Input"];
            /**
             * External Ids
             * @description The members who play, from seat 1.
             */
            external_ids: string[];
            /**
             * Bots
             * @description They take the seats after those.
             * @default 0
             */
            bots?: number;
            /**
             * Bot Level
             * @default normal
             * @enum {string}
             */
            bot_level?: "easy" | "normal" | "best";
            /**
             * Turn Seconds
             * @description For two or more people; 60 by default.
             */
            turn_seconds?: number | null;
            /**
             * Visibility
             * @description Any member may watch a public game.
             * @default private
             * @enum {string}
             */
            visibility?: "private" | "public";
            /**
             * Practice
             * @description Makes it unranked; a local game then has advice.
             * @default false
             */
            practice?: boolean;
            /**
             * Reference
             * @description Your own text, which only the results show.
             */
            reference?: string | null;
        };
        /** ClubThreeDice */
        ClubThreeDice: {
            /**
             * Kind
             * @constant
             */
            kind: "three_dice";
            rules?: components["schemas"]["ThreeDiceRules-Input"];
            /**
             * External Ids
             * @description The members who play, from seat 1.
             */
            external_ids: string[];
            /**
             * Bots
             * @description They take the seats after those.
             * @default 0
             */
            bots?: number;
            /**
             * Bot Level
             * @default normal
             * @enum {string}
             */
            bot_level?: "easy" | "normal" | "best";
            /**
             * Turn Seconds
             * @description For two or more people; 60 by default.
             */
            turn_seconds?: number | null;
            /**
             * Visibility
             * @description Any member may watch a public game.
             * @default private
             * @enum {string}
             */
            visibility?: "private" | "public";
            /**
             * Practice
             * @description Makes it unranked; a local game then has advice.
             * @default false
             */
            practice?: boolean;
            /**
             * Reference
             * @description Your own text, which only the results show.
             */
            reference?: string | null;
        };
        /** ClubYacht */
        ClubYacht: {
            /**
             * Kind
             * @constant
             */
            kind: "yacht";
            rules?: components["schemas"]["YachtRules"];
            /**
             * External Ids
             * @description The members who play, from seat 1.
             */
            external_ids: string[];
            /**
             * Bots
             * @description They take the seats after those.
             * @default 0
             */
            bots?: number;
            /**
             * Bot Level
             * @default normal
             * @enum {string}
             */
            bot_level?: "easy" | "normal" | "best";
            /**
             * Turn Seconds
             * @description For two or more people; 60 by default.
             */
            turn_seconds?: number | null;
            /**
             * Visibility
             * @description Any member may watch a public game.
             * @default private
             * @enum {string}
             */
            visibility?: "private" | "public";
            /**
             * Practice
             * @description Makes it unranked; a local game then has advice.
             * @default false
             */
            practice?: boolean;
            /**
             * Reference
             * @description Your own text, which only the results show.
             */
            reference?: string | null;
        };
        /** CompletedEvent */
        CompletedEvent: {
            /**
             * Seq
             * @description Counts from 1, without gaps, within a game.
             */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "completed";
            /**
             * At
             * Format: date-time
             */
            at: string;
            /**
             * Message
             * @description A sentence to show, as plain text.
             */
            message: string;
            /** Seat */
            seat: number;
            /** Rank */
            rank: number;
        };
        /**
         * Control
         * @description How to draw an action. What is null is left to the client.
         */
        Control: {
            /**
             * Action
             * @description Its place in `actions`, from 0.
             */
            action: number;
            /** Label */
            label: string | null;
            /** Emphasis */
            emphasis: ("main" | "minor" | "risky") | null;
            /**
             * Tumbles
             * @description Whether the dice tumble while it is being made.
             */
            tumbles: boolean | null;
        };
        /** CreatedEvent */
        CreatedEvent: {
            /**
             * Seq
             * @description Counts from 1, without gaps, within a game.
             */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "created";
            /**
             * At
             * Format: date-time
             */
            at: string;
            /**
             * Message
             * @description A sentence to show, as plain text.
             */
            message: string;
        };
        /** Day */
        Day: {
            /**
             * Date
             * Format: date
             * @description In UTC.
             */
            date: string;
            /**
             * Players
             * @description The accounts in those games.
             */
            players: number;
            /**
             * Games
             * @description Made that day, and started.
             */
            games: number;
        };
        /** DeclinedEvent */
        DeclinedEvent: {
            /**
             * Seq
             * @description Counts from 1, without gaps, within a game.
             */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "declined";
            /**
             * At
             * Format: date-time
             */
            at: string;
            /**
             * Message
             * @description A sentence to show, as plain text.
             */
            message: string;
            /** User Id */
            user_id: string;
            /** Name */
            name: string;
        };
        /** DisplayBlock */
        DisplayBlock: components["schemas"]["DisplayText"] | components["schemas"]["DisplayDice"] | components["schemas"]["DisplayGrid"] | components["schemas"]["DisplayBoard"] | components["schemas"]["DisplaySeat"];
        /**
         * DisplayBoard
         * @description Spaces on a grid, with pieces on them.
         */
        DisplayBoard: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "board";
            /** Columns */
            columns: number;
            /** Rows */
            rows: number;
            /** Spaces */
            spaces: components["schemas"]["DisplaySpace"][];
            /**
             * Moves
             * @default []
             */
            moves: components["schemas"]["DisplayPress"][];
            /**
             * Label
             * @default
             */
            label: string;
            /**
             * Art
             * @description The address of an image, relative to the site's root.
             */
            art: string | null;
            /**
             * Pick
             * @description A field of actions, which players fill with ids by pressing spaces.
             * @default
             */
            pick: string;
        };
        /** DisplayCell */
        DisplayCell: {
            /** Text */
            text: string;
            /**
             * Strong
             * @default false
             */
            strong: boolean;
            /**
             * Action
             * @description Pressing the cell makes this move, while it is among the `actions`.
             */
            action: {
                [key: string]: unknown;
            } | null;
            /** Colour */
            colour: ("red" | "orange" | "yellow" | "green" | "blue" | "purple" | "white" | "black") | null;
            /**
             * Crossed
             * @description It is crossed out.
             * @default false
             */
            crossed: boolean;
        };
        /**
         * DisplayDice
         * @description A row of dice, numbered from 1.
         */
        DisplayDice: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dice";
            /**
             * Faces
             * @description Null for a die that shows nothing.
             */
            faces: (number | null)[];
            /**
             * Label
             * @default
             */
            label: string;
            /**
             * Sides
             * @default 6
             */
            sides: number;
            /**
             * Pick
             * @description These are the dice that `dice` or `die` names in actions.
             * @default false
             */
            pick: boolean;
            /**
             * Marked
             * @description The numbers of dice to draw the eye to.
             * @default []
             */
            marked: number[];
            /**
             * Spent
             * @description The numbers of dice to dim, as used up.
             * @default []
             */
            spent: number[];
            /**
             * Keep
             * @description With `pick`: a player presses the dice that the action leaves out.
             * @default false
             */
            keep: boolean;
            /**
             * Small
             * @description Two such rows fit side by side.
             * @default false
             */
            small: boolean;
            /**
             * Below
             * @description It goes after the controls, as a last table does.
             * @default false
             */
            below: boolean;
            /**
             * Looks
             * @description For each die in turn; the rest are plain.
             * @default []
             */
            looks: components["schemas"]["DisplayLook"][];
        };
        /**
         * DisplayFigure
         * @description A labelled number, or a few words, about a seat.
         */
        DisplayFigure: {
            /** Label */
            label: string;
            /** Value */
            value: string;
        };
        /**
         * DisplayGrid
         * @description A table.
         */
        DisplayGrid: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "table";
            /** Rows */
            rows: components["schemas"]["DisplayCell"][][];
            /**
             * Columns
             * @default []
             */
            columns: string[];
            /**
             * Label
             * @default
             */
            label: string;
        };
        /**
         * DisplayLook
         * @description How one die is drawn.
         */
        DisplayLook: {
            /** Colour */
            colour: ("red" | "orange" | "yellow" | "green" | "blue" | "purple" | "white" | "black") | null;
            /**
             * Symbol
             * @description Drawn in place of the face; or else `word` is.
             * @default
             */
            symbol: string;
            /**
             * Word
             * @description What the face is called.
             * @default
             */
            word: string;
            /**
             * Sides
             * @description If not those of its row.
             */
            sides: number | null;
            /**
             * Art
             * @description The address of an image, relative to the site's root.
             */
            art: string | null;
        };
        /**
         * DisplayPieces
         * @description A stack of like pieces.
         */
        DisplayPieces: {
            /**
             * Colour
             * @enum {string}
             */
            colour: "red" | "orange" | "yellow" | "green" | "blue" | "purple" | "white" | "black";
            /**
             * Count
             * @default 1
             */
            count: number;
            /**
             * Symbol
             * @description Drawn on each piece.
             * @default
             */
            symbol: string;
            /**
             * Art
             * @description The address of an image, relative to the site's root.
             */
            art: string | null;
        };
        /**
         * DisplayPress
         * @description Pressing these spaces in turn makes this move, while it is among the `actions`.
         *
         *     Of several with the same spaces, the first that is legal is made.
         */
        DisplayPress: {
            /** Spaces */
            spaces: string[];
            /** Action */
            action: {
                [key: string]: unknown;
            };
        };
        /**
         * DisplaySeat
         * @description A seat's colour and figures, which are shown beside its name.
         *
         *     `Seat(seat=1, colour="red", figures={"Health": 7, "Stars": 12})`
         */
        DisplaySeat: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "seat";
            /** Seat */
            seat: number;
            /** Colour */
            colour: ("red" | "orange" | "yellow" | "green" | "blue" | "purple" | "white" | "black") | null;
            /**
             * Figures
             * @default []
             */
            figures: components["schemas"]["DisplayFigure"][];
        };
        /**
         * DisplaySpace
         * @description A place on a board. Columns and rows count from 1 at the top left.
         */
        DisplaySpace: {
            /** Id */
            id: string;
            /** Column */
            column: number;
            /** Row */
            row: number;
            /**
             * Width
             * @default 1
             */
            width: number;
            /**
             * Height
             * @default 1
             */
            height: number;
            /**
             * Name
             * @description What a screen reader calls it; by default its id.
             * @default
             */
            name: string;
            /**
             * Text
             * @description Written on it.
             * @default
             */
            text: string;
            /**
             * Shape
             * @default square
             * @enum {string}
             */
            shape: "square" | "circle" | "tile" | "point_up" | "point_down" | "bar" | "tray" | "none";
            /** Colour */
            colour: ("red" | "orange" | "yellow" | "green" | "blue" | "purple" | "white" | "black") | null;
            /**
             * Art
             * @description The address of an image, relative to the site's root.
             */
            art: string | null;
            /**
             * Crossed
             * @description It is out of play: a tile lies face down.
             * @default false
             */
            crossed: boolean;
            /**
             * Pieces
             * @default []
             */
            pieces: components["schemas"]["DisplayPieces"][];
            /** @description They lie on it. Its space is pressed, not they. */
            dice: components["schemas"]["DisplayDice"] | null;
        };
        /**
         * DisplayText
         * @description A line of text.
         */
        DisplayText: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "text";
            /** Text */
            text: string;
            /**
             * Strong
             * @default false
             */
            strong: boolean;
            /**
             * Below
             * @description It goes after the controls, as a last table does.
             * @default false
             */
            below: boolean;
        };
        /** Entrant */
        Entrant: {
            /** User Id */
            user_id: string;
            /** Username */
            username: string;
            /** Display Name */
            display_name: string;
            /**
             * Forfeited At
             * @description Set once they can play no more games.
             */
            forfeited_at: string | null;
        };
        /** Event */
        Event: components["schemas"]["RolledEvent"] | components["schemas"]["StoodEvent"] | components["schemas"]["ExtraRollEvent"] | components["schemas"]["PenaltyEvent"] | components["schemas"]["TurnSkippedEvent"] | components["schemas"]["OutEvent"] | components["schemas"]["CompletedEvent"] | components["schemas"]["LiarsDiceRolledEvent"] | components["schemas"]["LiarsDiceRaisedEvent"] | components["schemas"]["LiarsDiceChallengedEvent"] | components["schemas"]["LiarsDiceLostDieEvent"] | components["schemas"]["StartedEvent"] | components["schemas"]["GameOverEvent"] | components["schemas"]["PigRolledEvent"] | components["schemas"]["PigBankedEvent"] | components["schemas"]["YachtRolledEvent"] | components["schemas"]["YachtScoredEvent"] | components["schemas"]["CreatedEvent"] | components["schemas"]["JoinedEvent"] | components["schemas"]["LeftEvent"] | components["schemas"]["DeclinedEvent"] | components["schemas"]["ResignedEvent"] | components["schemas"]["CancelledEvent"] | components["schemas"]["ChatEvent"] | components["schemas"]["ChatRemovedEvent"] | components["schemas"]["AchievementEvent"] | components["schemas"]["RematchEvent"] | components["schemas"]["WinWithheldEvent"] | components["schemas"]["RestoredEvent"] | components["schemas"]["InterruptedEvent"] | components["schemas"]["VoidedEvent"];
        /** Events */
        Events: {
            /** Items */
            items: components["schemas"]["Event"][];
        };
        /** ExternalSignIn */
        ExternalSignIn: {
            /**
             * External Id
             * @description Your own id for the person, compared exactly.
             * @example chat-4711
             */
            external_id: string;
            /**
             * Display Name
             * @description It renames the account, unless that is muted. It is cut to 60 characters on one line, and left out if that makes no name.
             * @example Dana
             */
            display_name?: string | null;
            /**
             * Scope
             * @description `play` is safe in a browser: it plays, chats and reads in the club.
             */
            scope?: "play" | null;
        };
        /** ExternalToken */
        ExternalToken: {
            /** Access Token */
            access_token: string;
            /**
             * Token Type
             * @default bearer
             * @constant
             */
            token_type: "bearer";
            /**
             * Expires In
             * @description Seconds. Then ask again with the key.
             */
            expires_in: number;
            user: components["schemas"]["User"];
        };
        /** ExtraRollEvent */
        ExtraRollEvent: {
            /**
             * Seq
             * @description Counts from 1, without gaps, within a game.
             */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "extra_roll";
            /**
             * At
             * Format: date-time
             */
            at: string;
            /**
             * Message
             * @description A sentence to show, as plain text.
             */
            message: string;
            /** Seat */
            seat: number;
        };
        /** Game */
        Game: components["schemas"]["ThreeDiceGame"] | components["schemas"]["RaceGame"] | components["schemas"]["LiarsDiceGame"] | components["schemas"]["PigGame"] | components["schemas"]["YachtGame"];
        /**
         * GameOverEvent
         * @description The last three fields are null unless the game is played alone.
         */
        GameOverEvent: {
            /**
             * Seq
             * @description Counts from 1, without gaps, within a game.
             */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "game_over";
            /**
             * At
             * Format: date-time
             */
            at: string;
            /**
             * Message
             * @description A sentence to show, as plain text.
             */
            message: string;
            /** Winner Seat */
            winner_seat: number | null;
            /** Score */
            score: number | null;
            /** Outcome */
            outcome: ("ascending" | "descending" | "no_order" | "repeated_die" | "resigned") | null;
            /**
             * Personal Best
             * @description Whether this was a ranked score above 0 and above all earlier ones.
             */
            personal_best: boolean | null;
            /**
             * Winner Seats
             * @description Only in a game of teams.
             */
            winner_seats?: number[] | null;
        };
        /** GamePage */
        GamePage: {
            /** Items */
            items: components["schemas"]["Game"][];
            /**
             * Next Cursor
             * @description Null on the last page.
             */
            next_cursor: string | null;
        };
        /** Grounds */
        Grounds: {
            /**
             * Reason
             * @example Dealt with
             */
            reason?: string | null;
        };
        /** Health */
        Health: {
            /**
             * Status
             * @default ok
             * @constant
             */
            status: "ok";
        };
        /** InterruptedEvent */
        InterruptedEvent: {
            /**
             * Seq
             * @description Counts from 1, without gaps, within a game.
             */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "interrupted";
            /**
             * At
             * Format: date-time
             */
            at: string;
            /**
             * Message
             * @description A sentence to show, as plain text.
             */
            message: string;
        };
        /** InviteCard */
        InviteCard: {
            /** Kind */
            kind: string;
            /** Host Name */
            host_name: string;
        };
        /** JoinCode */
        JoinCode: {
            /**
             * Code
             * @description In any case; spaces and hyphens are ignored.
             * @example latest
             */
            code: string;
        };
        /** JoinedEvent */
        JoinedEvent: {
            /**
             * Seq
             * @description Counts from 1, without gaps, within a game.
             */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "joined";
            /**
             * At
             * Format: date-time
             */
            at: string;
            /**
             * Message
             * @description A sentence to show, as plain text.
             */
            message: string;
            /** User Id */
            user_id: string;
            /** Name */
            name: string;
            /** Seat */
            seat: number;
        };
        /** Kick */
        Kick: {
            /**
             * User Id
             * @description A player who is seated in the lobby.
             */
            user_id: string;
        };
        /** KindStats */
        KindStats: {
            /** Kind */
            kind: string;
            /** Games */
            games: number;
            /**
             * Abandoned
             * @description Cancelled, left by a player who resigned or timed out, or idle for a day.
             */
            abandoned: number;
            /**
             * Abandoned Share
             * @description From 0 to 1.
             */
            abandoned_share: number;
        };
        /** LeftEvent */
        LeftEvent: {
            /**
             * Seq
             * @description Counts from 1, without gaps, within a game.
             */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "left";
            /**
             * At
             * Format: date-time
             */
            at: string;
            /**
             * Message
             * @description A sentence to show, as plain text.
             */
            message: string;
            /** User Id */
            user_id: string;
            /** Name */
            name: string;
            /** Seat */
            seat: number;
        };
        /** LiarsDiceAction */
        LiarsDiceAction: components["schemas"]["LiarsDiceRollAction"] | components["schemas"]["LiarsDiceBidAction"] | components["schemas"]["LiarsDiceChallengeAction"];
        /**
         * LiarsDiceBidAction
         * @description Claim that at least this many of all the dice show this face.
         */
        LiarsDiceBidAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "bid";
            /**
             * Quantity
             * @description At most the dice in play.
             */
            quantity: number;
            /** Face */
            face: number;
        };
        /**
         * LiarsDiceChallengeAction
         * @description Doubt the last bid, and show every cup. Whoever is wrong loses a die.
         */
        LiarsDiceChallengeAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "challenge";
        };
        /** LiarsDiceChallengedEvent */
        LiarsDiceChallengedEvent: {
            /**
             * Seq
             * @description Counts from 1, without gaps, within a game.
             */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "liars_dice.challenged";
            /**
             * At
             * Format: date-time
             */
            at: string;
            /**
             * Message
             * @description A sentence to show, as plain text.
             */
            message: string;
            /** Seat */
            seat: number;
            /** Move */
            move?: number;
            /** Action */
            action?: string;
            /** Arguments */
            arguments?: {
                [key: string]: unknown;
            } | null;
            /** Sides */
            sides?: number | number[];
            /** Faces */
            faces?: number[] | null;
            /** Client Seed */
            client_seed?: string;
            /**
             * By
             * @enum {string}
             */
            by?: "player" | "bot" | "timeout" | "rules";
            shown: components["schemas"]["LiarsDiceShowdown"];
        };
        /** LiarsDiceClaim */
        LiarsDiceClaim: {
            /** Seat */
            seat: number;
            /** Quantity */
            quantity: number;
            /** Face */
            face: number;
        };
        /**
         * LiarsDiceGame
         * @description Bid on all the dice while seeing only your own, or call the bluff.
         */
        LiarsDiceGame: {
            /** Id */
            id: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "liars_dice";
            /**
             * Status
             * @enum {string}
             */
            status: "waiting" | "active" | "finished" | "cancelled";
            /**
             * Seating
             * @enum {string}
             */
            seating: "local" | "online";
            /**
             * Visibility
             * @enum {string}
             */
            visibility: "private" | "public";
            /** Ranked */
            ranked: boolean;
            /** Host Id */
            host_id: string;
            /** Players */
            players: number;
            /** Turn Seconds */
            turn_seconds: number | null;
            /**
             * Move
             * @description Moves made so far.
             */
            move: number;
            /**
             * Last Event
             * @description The `seq` of the newest event.
             */
            last_event: number;
            /**
             * Order
             * @description Seat numbers in turn order.
             */
            order: number[] | null;
            /**
             * Current Seat
             * @description Yours if it is awaited, or else the first that is.
             */
            current_seat: number | null;
            /**
             * To Move
             * @description The seats that it waits for.
             * @default []
             */
            to_move: number[];
            /**
             * Deadline
             * @description Online: yours if you are awaited, or the earliest.
             */
            deadline: string | null;
            /** Actions */
            actions: components["schemas"]["LiarsDiceAction"][];
            /**
             * Winner Seat
             * @description Null unless there is exactly one winner.
             */
            winner_seat: number | null;
            /**
             * Winner Seats
             * @description Each of them gets the win.
             * @default []
             */
            winner_seats: number[];
            /**
             * Win Withheld
             * @description A winner stayed away or abandoned the game, so is credited no win.
             * @default false
             */
            win_withheld: boolean;
            /**
             * Voided
             * @description Its result was taken back, so it counts nowhere.
             * @default false
             */
            voided: boolean;
            /** Rematch Id */
            rematch_id: string | null;
            /**
             * Invite Code
             * @description Online, for seated callers only.
             */
            invite_code: string | null;
            /**
             * Commitment
             * @description The SHA-256 of the server seed. Note it to verify later.
             */
            commitment: string;
            /**
             * Server Seed
             * @description Null until the game is finished or cancelled.
             */
            server_seed: string | null;
            /**
             * Created At
             * Format: date-time
             */
            created_at: string;
            /** Finished At */
            finished_at: string | null;
            /** Started At */
            started_at: string | null;
            /** Club Id */
            club_id: string | null;
            /** Tournament Id */
            tournament_id: string | null;
            /**
             * Start Without Host
             * @default false
             */
            start_without_host: boolean;
            /**
             * Bot Level
             * @default normal
             * @enum {string}
             */
            bot_level: "easy" | "normal" | "best";
            /**
             * Practice
             * @description Its creator chose to make it unranked.
             * @default false
             */
            practice: boolean;
            /**
             * Private Results
             * @description It counts in its club alone.
             * @default false
             */
            private_results: boolean;
            /**
             * Rated
             * @description Decided at the start, and null before it.
             */
            rated: boolean | null;
            /**
             * Unrated Reason
             * @description Why `rated` is false.
             */
            unrated_reason: ("unranked" | "no_ratings" | "private_results" | "met_too_often" | "started_early") | null;
            /**
             * Opened By
             * @description A rematch is always a player's.
             * @default player
             * @enum {string}
             */
            opened_by: "player" | "key" | "tournament";
            /**
             * Invited
             * @description Those for whom a seat is still being kept; null if anyone may join.
             */
            invited: string[] | null;
            /**
             * Declined
             * @description Those who were invited and said no.
             * @default []
             */
            declined: string[];
            /**
             * Notice
             * @description Why it does not count: the database was `restored` during it, the site was `interrupted` for long, or it was cancelled as a player was `absent` from the start, its code is `broken`, or its `rules_changed`.
             */
            notice: ("restored" | "interrupted" | "absent" | "broken" | "rules_changed") | null;
            rules: components["schemas"]["LiarsDiceRules-Output"];
            /** Seats */
            seats: components["schemas"]["Seat"][];
            /**
             * Ranges
             * @default []
             */
            ranges: components["schemas"]["Range"][];
            /**
             * Controls
             * @default []
             */
            controls: components["schemas"]["Control"][];
            view: components["schemas"]["LiarsDiceView"];
            /**
             * Display
             * @description What the generic screen draws.
             */
            display: components["schemas"]["DisplayBlock"][];
        };
        /** LiarsDiceKnockout */
        LiarsDiceKnockout: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "liars_dice";
            rules?: components["schemas"]["LiarsDiceRules-Input"];
            /**
             * Turn Seconds
             * @description The time for each move, 60 by default.
             */
            turn_seconds?: number | null;
        };
        /** LiarsDiceLostDieEvent */
        LiarsDiceLostDieEvent: {
            /**
             * Seq
             * @description Counts from 1, without gaps, within a game.
             */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "liars_dice.lost_die";
            /**
             * At
             * Format: date-time
             */
            at: string;
            /**
             * Message
             * @description A sentence to show, as plain text.
             */
            message: string;
            /** Seat */
            seat: number;
            /** Move */
            move?: number;
            /** Action */
            action?: string;
            /** Arguments */
            arguments?: {
                [key: string]: unknown;
            } | null;
            /** Sides */
            sides?: number | number[];
            /** Faces */
            faces?: number[] | null;
            /** Client Seed */
            client_seed?: string;
            /**
             * By
             * @enum {string}
             */
            by?: "player" | "bot" | "timeout" | "rules";
            /** Left */
            left: number;
        };
        /** LiarsDiceQuickMatch */
        LiarsDiceQuickMatch: {
            /**
             * Kind
             * @constant
             */
            kind: "liars_dice";
            /**
             * Players
             * @description All seats, bots included.
             * @default 2
             */
            players?: number;
            rules?: components["schemas"]["LiarsDiceRules-Input"];
            /**
             * Turn Seconds
             * @description 60 by default.
             */
            turn_seconds?: number | null;
            /**
             * Practice
             * @description Makes it unranked; a local game then has advice.
             * @default false
             */
            practice?: boolean;
            /**
             * Club Id
             * @description A club of yours: only its members may play.
             */
            club_id?: string | null;
        };
        /** LiarsDiceRaisedEvent */
        LiarsDiceRaisedEvent: {
            /**
             * Seq
             * @description Counts from 1, without gaps, within a game.
             */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "liars_dice.raised";
            /**
             * At
             * Format: date-time
             */
            at: string;
            /**
             * Message
             * @description A sentence to show, as plain text.
             */
            message: string;
            /** Seat */
            seat: number;
            /** Move */
            move?: number;
            /** Action */
            action?: string;
            /** Arguments */
            arguments?: {
                [key: string]: unknown;
            } | null;
            /** Sides */
            sides?: number | number[];
            /** Faces */
            faces?: number[] | null;
            /** Client Seed */
            client_seed?: string;
            /**
             * By
             * @enum {string}
             */
            by?: "player" | "bot" | "timeout" | "rules";
            /** Quantity */
            quantity: number;
            /** Face */
            face: number;
        };
        /**
         * LiarsDiceRollAction
         * @description Open a round: roll every cup, then bid first.
         */
        LiarsDiceRollAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "roll";
        };
        /** LiarsDiceRolledEvent */
        LiarsDiceRolledEvent: {
            /**
             * Seq
             * @description Counts from 1, without gaps, within a game.
             */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "liars_dice.rolled";
            /**
             * At
             * Format: date-time
             */
            at: string;
            /**
             * Message
             * @description A sentence to show, as plain text.
             */
            message: string;
            /** Seat */
            seat: number;
            /** Move */
            move?: number;
            /** Action */
            action?: string;
            /** Arguments */
            arguments?: {
                [key: string]: unknown;
            } | null;
            /** Sides */
            sides?: number | number[];
            /** Faces */
            faces?: number[] | null;
            /** Client Seed */
            client_seed?: string;
            /**
             * By
             * @enum {string}
             */
            by?: "player" | "bot" | "timeout" | "rules";
            /** Cups */
            cups: (number[] | null)[];
        };
        /** LiarsDiceRules-Input */
        "LiarsDiceRules-Input": {
            /**
             * Dice
             * @description Dice for each player.
             * @default 5
             */
            dice?: number;
            /**
             * Wild Face
             * @description The face that counts as any.
             * @default 1
             */
            wild_face?: number | null;
        };
        /** LiarsDiceRules-Output */
        "LiarsDiceRules-Output": {
            /**
             * Dice
             * @description Dice for each player.
             * @default 5
             */
            dice: number;
            /**
             * Wild Face
             * @description The face that counts as any.
             * @default 1
             */
            wild_face: number | null;
        };
        /** LiarsDiceShowdown */
        LiarsDiceShowdown: {
            bid: components["schemas"]["LiarsDiceClaim"];
            /** Cups */
            cups: number[][];
            /** Found */
            found: number;
            /** Loser */
            loser: number;
        };
        /** LiarsDiceSpec */
        LiarsDiceSpec: {
            /**
             * Kind
             * @constant
             */
            kind: "liars_dice";
            /**
             * Players
             * @description All seats, bots included.
             * @default 2
             */
            players?: number;
            rules?: components["schemas"]["LiarsDiceRules-Input"];
        };
        /** LiarsDiceView */
        LiarsDiceView: {
            /** Cup */
            cup: number[] | null;
            bid: components["schemas"]["LiarsDiceClaim"] | null;
            shown: components["schemas"]["LiarsDiceShowdown"] | null;
        };
        /** LogEntry */
        LogEntry: {
            /** Id */
            id: string;
            /**
             * At
             * Format: date-time
             */
            at: string;
            /**
             * Admin Id
             * @description Null for the command line.
             */
            admin_id: string | null;
            /** Admin Name */
            admin_name: string | null;
            /**
             * Action
             * @description Such as `ban`, `remove_chat` or `close_report`.
             */
            action: string;
            /**
             * User Id
             * @description The account that it was done to.
             */
            user_id: string | null;
            /** User Name */
            user_name: string | null;
            /**
             * Subject Id
             * @description The game, report, club, tournament or season.
             */
            subject_id: string | null;
            /**
             * Seq
             * @description Of a removed chat line.
             */
            seq: number | null;
            /** Reason */
            reason: string | null;
        };
        /** LogPage */
        LogPage: {
            /** Items */
            items: components["schemas"]["LogEntry"][];
            /**
             * Next Cursor
             * @description Null on the last page.
             */
            next_cursor: string | null;
        };
        /** Match */
        Match: {
            /**
             * User Ids
             * @description Two places, in the order of the draw. Null if not known yet, or in a bye.
             */
            user_ids: (string | null)[];
            /**
             * Game Id
             * @description The latest game, if a tie was played again.
             */
            game_id: string | null;
            /** Ties */
            ties: number;
            /** Decided */
            decided: boolean;
            /**
             * Winner Id
             * @description Null in a decided match if both forfeited.
             */
            winner_id: string | null;
        };
        /**
         * MoveOptions
         * @example {}
         */
        MoveOptions: {
            /**
             * Expected Move
             * @description The game's `move` as you last saw it. If it has moved on: `stale_move`.
             */
            expected_move?: number | null;
            /**
             * Client Seed
             * @description Your own randomness, mixed into the roll.
             */
            client_seed?: string | null;
        };
        /** MoveResult */
        MoveResult: {
            /** Game */
            game: components["schemas"]["Game"];
            /** Events */
            events: components["schemas"]["Event"][];
        };
        /** NewChat */
        NewChat: {
            /**
             * Text
             * @example Good luck!
             */
            text: string;
        };
        /** NewClub */
        NewClub: {
            /**
             * Name
             * @example Thursday dice
             */
            name: string;
            /**
             * Private Results
             * @description Games opened while it is true count on the club's boards alone, not the site's.
             * @default true
             */
            private_results?: boolean;
            /**
             * Chat
             * @description Whether players may chat in its games.
             * @default true
             */
            chat?: boolean;
            /**
             * Members Open Games
             * @description Whether members may open games, quick matches, rematches and tournaments in it. Its owner and its keys always may.
             * @default true
             */
            members_open_games?: boolean;
        };
        /** NewClubKey */
        NewClubKey: {
            /** Id */
            id: string;
            /**
             * Created At
             * Format: date-time
             */
            created_at: string;
            /**
             * Key
             * @description Shown once: null in the reply to a repeat.
             */
            key: string | null;
        };
        /** NewGuest */
        NewGuest: {
            /**
             * Display Name
             * @example Visitor
             */
            display_name?: string | null;
        };
        /** NewLiarsDice */
        NewLiarsDice: {
            /**
             * Kind
             * @constant
             */
            kind: "liars_dice";
            /**
             * Players
             * @description All seats, bots included.
             * @default 2
             */
            players?: number;
            rules?: components["schemas"]["LiarsDiceRules-Input"];
            /**
             * Bots
             * @description They take the last seats.
             * @default 0
             */
            bots?: number;
            /**
             * Bot Level
             * @description One that is not in the ruleset's `bot_levels` plays as `normal`.
             * @default normal
             * @enum {string}
             */
            bot_level?: "easy" | "normal" | "best";
            /**
             * Seating
             * @description In a local game you roll for every seat that is not a bot.
             * @default local
             * @enum {string}
             */
            seating?: "local" | "online";
            /**
             * Visibility
             * @description Any account may watch a public game.
             * @default private
             * @enum {string}
             */
            visibility?: "private" | "public";
            /**
             * Turn Seconds
             * @description Online only: the time for each roll, 60 by default.
             */
            turn_seconds?: number | null;
            /**
             * Practice
             * @description Makes it unranked; a local game then has advice.
             * @default false
             */
            practice?: boolean;
            /**
             * Club Id
             * @description A club of yours: only its members may play.
             */
            club_id?: string | null;
            /**
             * Names
             * @description Local only: for the people's seats, in order.
             */
            names?: string[] | null;
            /**
             * Invite
             * @description Online only: the ids of those you challenge. Nobody else may join.
             */
            invite?: string[] | null;
            /**
             * Start Without Host
             * @description Let any seated player start it while the host is offline.
             * @default false
             */
            start_without_host?: boolean;
        };
        /**
         * NewMove
         * @example {
         *       "action": {
         *         "type": "turn"
         *       }
         *     }
         */
        NewMove: {
            /**
             * Expected Move
             * @description The game's `move` as you last saw it. If it has moved on: `stale_move`.
             */
            expected_move?: number | null;
            /**
             * Client Seed
             * @description Your own randomness, mixed into the roll.
             */
            client_seed?: string | null;
            /**
             * Action
             * @description An item of the Game's `actions`, or `{"type": "resign"}`.
             */
            action: components["schemas"]["AnyAction"];
        };
        /** NewPig */
        NewPig: {
            /**
             * Kind
             * @constant
             */
            kind: "pig";
            /**
             * Players
             * @description All seats, bots included.
             * @default 2
             */
            players?: number;
            rules?: components["schemas"]["PigRules-Input"];
            /**
             * Bots
             * @description They take the last seats.
             * @default 0
             */
            bots?: number;
            /**
             * Bot Level
             * @description One that is not in the ruleset's `bot_levels` plays as `normal`.
             * @default normal
             * @enum {string}
             */
            bot_level?: "easy" | "normal" | "best";
            /**
             * Seating
             * @description In a local game you roll for every seat that is not a bot.
             * @default local
             * @enum {string}
             */
            seating?: "local" | "online";
            /**
             * Visibility
             * @description Any account may watch a public game.
             * @default private
             * @enum {string}
             */
            visibility?: "private" | "public";
            /**
             * Turn Seconds
             * @description Online only: the time for each roll, 60 by default.
             */
            turn_seconds?: number | null;
            /**
             * Practice
             * @description Makes it unranked; a local game then has advice.
             * @default false
             */
            practice?: boolean;
            /**
             * Club Id
             * @description A club of yours: only its members may play.
             */
            club_id?: string | null;
            /**
             * Names
             * @description Local only: for the people's seats, in order.
             */
            names?: string[] | null;
            /**
             * Invite
             * @description Online only: the ids of those you challenge. Nobody else may join.
             */
            invite?: string[] | null;
            /**
             * Start Without Host
             * @description Let any seated player start it while the host is offline.
             * @default false
             */
            start_without_host?: boolean;
        };
        /** NewRace */
        NewRace: {
            /**
             * Kind
             * @constant
             */
            kind: "race";
            /**
             * Players
             * @description All seats, bots included.
             * @default 2
             */
            players?: number;
            rules?: components["schemas"]["RaceRules-Input"];
            /**
             * Bots
             * @description They take the last seats.
             * @default 0
             */
            bots?: number;
            /**
             * Bot Level
             * @description One that is not in the ruleset's `bot_levels` plays as `normal`.
             * @default normal
             * @enum {string}
             */
            bot_level?: "easy" | "normal" | "best";
            /**
             * Seating
             * @description In a local game you roll for every seat that is not a bot.
             * @default local
             * @enum {string}
             */
            seating?: "local" | "online";
            /**
             * Visibility
             * @description Any account may watch a public game.
             * @default private
             * @enum {string}
             */
            visibility?: "private" | "public";
            /**
             * Turn Seconds
             * @description Online only: the time for each roll, 60 by default.
             */
            turn_seconds?: number | null;
            /**
             * Practice
             * @description Makes it unranked; a local game then has advice.
             * @default false
             */
            practice?: boolean;
            /**
             * Club Id
             * @description A club of yours: only its members may play.
             */
            club_id?: string | null;
            /**
             * Names
             * @description Local only: for the people's seats, in order.
             */
            names?: string[] | null;
            /**
             * Invite
             * @description Online only: the ids of those you challenge. Nobody else may join.
             */
            invite?: string[] | null;
            /**
             * Start Without Host
             * @description Let any seated player start it while the host is offline.
             * @default false
             */
            start_without_host?: boolean;
        };
        /**
         * NewReport
         * @example {
         *       "reason": "An offensive name",
         *       "user_id": "latest"
         *     }
         */
        NewReport: {
            /** User Id */
            user_id: string;
            /** Reason */
            reason: string;
            /** Game Id */
            game_id?: string | null;
            /**
             * Seq
             * @description A chat line of that account in that game.
             */
            seq?: number | null;
        };
        /**
         * NewSeason
         * @example {
         *       "name": "Spring"
         *     }
         */
        NewSeason: {
            /** Name */
            name: string;
            /**
             * Club Id
             * @description Without it, the site's.
             */
            club_id?: string | null;
        };
        /** NewThreeDice */
        NewThreeDice: {
            /**
             * Kind
             * @constant
             */
            kind: "three_dice";
            rules?: components["schemas"]["ThreeDiceRules-Input"];
            /**
             * Seating
             * @default local
             * @constant
             */
            seating?: "local";
            /**
             * Visibility
             * @default private
             * @enum {string}
             */
            visibility?: "private" | "public";
            /**
             * Practice
             * @description Makes it unranked; a local game then has advice.
             * @default false
             */
            practice?: boolean;
            /**
             * Club Id
             * @description A club of yours: only its members may play.
             */
            club_id?: string | null;
            /**
             * Names
             * @description Local only: for the people's seats, in order.
             */
            names?: string[] | null;
        };
        /**
         * NewTournament
         * @example {
         *       "game": {
         *         "kind": "race",
         *         "rules": {
         *           "target": 20
         *         }
         *       },
         *       "name": "Winter cup"
         *     }
         */
        NewTournament: {
            /** Name */
            name: string;
            /** Game */
            game: components["schemas"]["ThreeDiceKnockout"] | components["schemas"]["RaceKnockout"] | components["schemas"]["LiarsDiceKnockout"] | components["schemas"]["PigKnockout"] | components["schemas"]["YachtKnockout"];
            /**
             * Club Id
             * @description Only its members then see the tournament.
             */
            club_id?: string | null;
            /**
             * Starts At
             * @description Within a year. Without it, the organiser has 30 days to start it.
             */
            starts_at?: string | null;
        };
        /** NewYacht */
        NewYacht: {
            /**
             * Kind
             * @constant
             */
            kind: "yacht";
            /**
             * Players
             * @description All seats, bots included.
             * @default 2
             */
            players?: number;
            rules?: components["schemas"]["YachtRules"];
            /**
             * Bots
             * @description They take the last seats.
             * @default 0
             */
            bots?: number;
            /**
             * Bot Level
             * @description One that is not in the ruleset's `bot_levels` plays as `normal`.
             * @default normal
             * @enum {string}
             */
            bot_level?: "easy" | "normal" | "best";
            /**
             * Seating
             * @description In a local game you roll for every seat that is not a bot.
             * @default local
             * @enum {string}
             */
            seating?: "local" | "online";
            /**
             * Visibility
             * @description Any account may watch a public game.
             * @default private
             * @enum {string}
             */
            visibility?: "private" | "public";
            /**
             * Turn Seconds
             * @description Online only: the time for each roll, 60 by default.
             */
            turn_seconds?: number | null;
            /**
             * Practice
             * @description Makes it unranked; a local game then has advice.
             * @default false
             */
            practice?: boolean;
            /**
             * Club Id
             * @description A club of yours: only its members may play.
             */
            club_id?: string | null;
            /**
             * Names
             * @description Local only: for the people's seats, in order.
             */
            names?: string[] | null;
            /**
             * Invite
             * @description Online only: the ids of those you challenge. Nobody else may join.
             */
            invite?: string[] | null;
            /**
             * Start Without Host
             * @description Let any seated player start it while the host is offline.
             * @default false
             */
            start_without_host?: boolean;
        };
        /** Notice */
        Notice: {
            /** Id */
            id: string;
            /**
             * Type
             * @enum {string}
             */
            type: "username_changed" | "club_received" | "club_privacy_changed" | "keys_revoked";
            /**
             * Club Id
             * @description The club that it is about, if any.
             */
            club_id: string | null;
            /**
             * Created At
             * Format: date-time
             */
            created_at: string;
        };
        /** NoticePage */
        NoticePage: {
            /** Items */
            items: components["schemas"]["Notice"][];
            /**
             * Next Cursor
             * @description Null on the last page.
             */
            next_cursor: string | null;
        };
        /** Odds */
        Odds: components["schemas"]["ThreeDiceOdds"] | components["schemas"]["RaceOdds"];
        /** OutEvent */
        OutEvent: {
            /**
             * Seq
             * @description Counts from 1, without gaps, within a game.
             */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "out";
            /**
             * At
             * Format: date-time
             */
            at: string;
            /**
             * Message
             * @description A sentence to show, as plain text.
             */
            message: string;
            /** Seat */
            seat: number;
        };
        /** PasswordChange */
        PasswordChange: {
            /**
             * Current Password
             * @example correct horse
             */
            current_password: string;
            /**
             * New Password
             * @description Not the username, and not a very common password.
             * @example correct horse
             */
            new_password: string;
        };
        /** PenaltyEvent */
        PenaltyEvent: {
            /**
             * Seq
             * @description Counts from 1, without gaps, within a game.
             */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "penalty";
            /**
             * At
             * Format: date-time
             */
            at: string;
            /**
             * Message
             * @description A sentence to show, as plain text.
             */
            message: string;
            /** Seat */
            seat: number;
        };
        /** PigAction */
        PigAction: components["schemas"]["PigRollAction"] | components["schemas"]["PigHoldAction"];
        /** PigBankedEvent */
        PigBankedEvent: {
            /**
             * Seq
             * @description Counts from 1, without gaps, within a game.
             */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "pig.banked";
            /**
             * At
             * Format: date-time
             */
            at: string;
            /**
             * Message
             * @description A sentence to show, as plain text.
             */
            message: string;
            /** Seat */
            seat: number;
            /** Move */
            move?: number;
            /** Action */
            action?: string;
            /** Arguments */
            arguments?: {
                [key: string]: unknown;
            } | null;
            /** Sides */
            sides?: number | number[];
            /** Faces */
            faces?: number[] | null;
            /** Client Seed */
            client_seed?: string;
            /**
             * By
             * @enum {string}
             */
            by?: "player" | "bot" | "timeout" | "rules";
            /** Points */
            points: number;
        };
        /**
         * PigGame
         * @description Roll to build a total, and hold before a 1 takes it away.
         */
        PigGame: {
            /** Id */
            id: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "pig";
            /**
             * Status
             * @enum {string}
             */
            status: "waiting" | "active" | "finished" | "cancelled";
            /**
             * Seating
             * @enum {string}
             */
            seating: "local" | "online";
            /**
             * Visibility
             * @enum {string}
             */
            visibility: "private" | "public";
            /** Ranked */
            ranked: boolean;
            /** Host Id */
            host_id: string;
            /** Players */
            players: number;
            /** Turn Seconds */
            turn_seconds: number | null;
            /**
             * Move
             * @description Moves made so far.
             */
            move: number;
            /**
             * Last Event
             * @description The `seq` of the newest event.
             */
            last_event: number;
            /**
             * Order
             * @description Seat numbers in turn order.
             */
            order: number[] | null;
            /**
             * Current Seat
             * @description Yours if it is awaited, or else the first that is.
             */
            current_seat: number | null;
            /**
             * To Move
             * @description The seats that it waits for.
             * @default []
             */
            to_move: number[];
            /**
             * Deadline
             * @description Online: yours if you are awaited, or the earliest.
             */
            deadline: string | null;
            /** Actions */
            actions: components["schemas"]["PigAction"][];
            /**
             * Winner Seat
             * @description Null unless there is exactly one winner.
             */
            winner_seat: number | null;
            /**
             * Winner Seats
             * @description Each of them gets the win.
             * @default []
             */
            winner_seats: number[];
            /**
             * Win Withheld
             * @description A winner stayed away or abandoned the game, so is credited no win.
             * @default false
             */
            win_withheld: boolean;
            /**
             * Voided
             * @description Its result was taken back, so it counts nowhere.
             * @default false
             */
            voided: boolean;
            /** Rematch Id */
            rematch_id: string | null;
            /**
             * Invite Code
             * @description Online, for seated callers only.
             */
            invite_code: string | null;
            /**
             * Commitment
             * @description The SHA-256 of the server seed. Note it to verify later.
             */
            commitment: string;
            /**
             * Server Seed
             * @description Null until the game is finished or cancelled.
             */
            server_seed: string | null;
            /**
             * Created At
             * Format: date-time
             */
            created_at: string;
            /** Finished At */
            finished_at: string | null;
            /** Started At */
            started_at: string | null;
            /** Club Id */
            club_id: string | null;
            /** Tournament Id */
            tournament_id: string | null;
            /**
             * Start Without Host
             * @default false
             */
            start_without_host: boolean;
            /**
             * Bot Level
             * @default normal
             * @enum {string}
             */
            bot_level: "easy" | "normal" | "best";
            /**
             * Practice
             * @description Its creator chose to make it unranked.
             * @default false
             */
            practice: boolean;
            /**
             * Private Results
             * @description It counts in its club alone.
             * @default false
             */
            private_results: boolean;
            /**
             * Rated
             * @description Decided at the start, and null before it.
             */
            rated: boolean | null;
            /**
             * Unrated Reason
             * @description Why `rated` is false.
             */
            unrated_reason: ("unranked" | "no_ratings" | "private_results" | "met_too_often" | "started_early") | null;
            /**
             * Opened By
             * @description A rematch is always a player's.
             * @default player
             * @enum {string}
             */
            opened_by: "player" | "key" | "tournament";
            /**
             * Invited
             * @description Those for whom a seat is still being kept; null if anyone may join.
             */
            invited: string[] | null;
            /**
             * Declined
             * @description Those who were invited and said no.
             * @default []
             */
            declined: string[];
            /**
             * Notice
             * @description Why it does not count: the database was `restored` during it, the site was `interrupted` for long, or it was cancelled as a player was `absent` from the start, its code is `broken`, or its `rules_changed`.
             */
            notice: ("restored" | "interrupted" | "absent" | "broken" | "rules_changed") | null;
            rules: components["schemas"]["PigRules-Output"];
            /** Seats */
            seats: components["schemas"]["Seat"][];
            /**
             * Ranges
             * @default []
             */
            ranges: components["schemas"]["Range"][];
            /**
             * Controls
             * @default []
             */
            controls: components["schemas"]["Control"][];
            view: components["schemas"]["PigView"];
            /**
             * Display
             * @description What the generic screen draws.
             */
            display: components["schemas"]["DisplayBlock"][];
        };
        /**
         * PigHoldAction
         * @description Bank the turn total, and pass the turn.
         */
        PigHoldAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "hold";
        };
        /** PigKnockout */
        PigKnockout: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "pig";
            rules?: components["schemas"]["PigRules-Input"];
            /**
             * Turn Seconds
             * @description The time for each move, 60 by default.
             */
            turn_seconds?: number | null;
        };
        /** PigQuickMatch */
        PigQuickMatch: {
            /**
             * Kind
             * @constant
             */
            kind: "pig";
            /**
             * Players
             * @description All seats, bots included.
             * @default 2
             */
            players?: number;
            rules?: components["schemas"]["PigRules-Input"];
            /**
             * Turn Seconds
             * @description 60 by default.
             */
            turn_seconds?: number | null;
            /**
             * Practice
             * @description Makes it unranked; a local game then has advice.
             * @default false
             */
            practice?: boolean;
            /**
             * Club Id
             * @description A club of yours: only its members may play.
             */
            club_id?: string | null;
        };
        /**
         * PigRollAction
         * @description Roll the die. A 1 loses the turn total; another face adds to it.
         */
        PigRollAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "roll";
        };
        /** PigRolledEvent */
        PigRolledEvent: {
            /**
             * Seq
             * @description Counts from 1, without gaps, within a game.
             */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "pig.rolled";
            /**
             * At
             * Format: date-time
             */
            at: string;
            /**
             * Message
             * @description A sentence to show, as plain text.
             */
            message: string;
            /** Seat */
            seat: number;
            /** Move */
            move?: number;
            /** Action */
            action?: string;
            /** Arguments */
            arguments?: {
                [key: string]: unknown;
            } | null;
            /** Sides */
            sides?: number | number[];
            /** Faces */
            faces?: number[] | null;
            /** Client Seed */
            client_seed?: string;
            /**
             * By
             * @enum {string}
             */
            by?: "player" | "bot" | "timeout" | "rules";
            /** Face */
            face: number;
            /** Turn Total */
            turn_total: number;
        };
        /** PigRules-Input */
        "PigRules-Input": {
            /**
             * Target
             * @description Points needed to win.
             * @default 100
             */
            target?: number;
        };
        /** PigRules-Output */
        "PigRules-Output": {
            /**
             * Target
             * @description Points needed to win.
             * @default 100
             */
            target: number;
        };
        /** PigSpec */
        PigSpec: {
            /**
             * Kind
             * @constant
             */
            kind: "pig";
            /**
             * Players
             * @description All seats, bots included.
             * @default 2
             */
            players?: number;
            rules?: components["schemas"]["PigRules-Input"];
        };
        /** PigView */
        PigView: {
            /**
             * Turn Total
             * @default 0
             */
            turn_total: number;
            /** Last Face */
            last_face: number | null;
        };
        /** ProfileChange */
        ProfileChange: {
            /**
             * Display Name
             * @example Alice
             */
            display_name?: string | null;
            /**
             * Dice Skin
             * @example classic
             */
            dice_skin?: string | null;
            /**
             * Listed
             * @description False takes you off the site's boards, and true puts you back whole.
             */
            listed?: boolean | null;
        };
        /** RaceGame */
        RaceGame: {
            /** Id */
            id: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "race";
            /**
             * Status
             * @enum {string}
             */
            status: "waiting" | "active" | "finished" | "cancelled";
            /**
             * Seating
             * @enum {string}
             */
            seating: "local" | "online";
            /**
             * Visibility
             * @enum {string}
             */
            visibility: "private" | "public";
            /** Ranked */
            ranked: boolean;
            /** Host Id */
            host_id: string;
            /** Players */
            players: number;
            /** Turn Seconds */
            turn_seconds: number | null;
            /**
             * Move
             * @description Moves made so far.
             */
            move: number;
            /**
             * Last Event
             * @description The `seq` of the newest event.
             */
            last_event: number;
            /**
             * Order
             * @description Seat numbers in turn order.
             */
            order: number[] | null;
            /**
             * Current Seat
             * @description Yours if it is awaited, or else the first that is.
             */
            current_seat: number | null;
            /**
             * To Move
             * @description The seats that it waits for.
             * @default []
             */
            to_move: number[];
            /**
             * Deadline
             * @description Online: yours if you are awaited, or the earliest.
             */
            deadline: string | null;
            /**
             * Actions
             * @description What the current seat may do; where several seats may act, or moves are private, what you may.
             */
            actions: components["schemas"]["Action"][];
            /**
             * Winner Seat
             * @description Null unless there is exactly one winner.
             */
            winner_seat: number | null;
            /**
             * Winner Seats
             * @description Each of them gets the win.
             * @default []
             */
            winner_seats: number[];
            /**
             * Win Withheld
             * @description A winner stayed away or abandoned the game, so is credited no win.
             * @default false
             */
            win_withheld: boolean;
            /**
             * Voided
             * @description Its result was taken back, so it counts nowhere.
             * @default false
             */
            voided: boolean;
            /** Rematch Id */
            rematch_id: string | null;
            /**
             * Invite Code
             * @description Online, for seated callers only.
             */
            invite_code: string | null;
            /**
             * Commitment
             * @description The SHA-256 of the server seed. Note it to verify later.
             */
            commitment: string;
            /**
             * Server Seed
             * @description Null until the game is finished or cancelled.
             */
            server_seed: string | null;
            /**
             * Created At
             * Format: date-time
             */
            created_at: string;
            /** Finished At */
            finished_at: string | null;
            /** Started At */
            started_at: string | null;
            /** Club Id */
            club_id: string | null;
            /** Tournament Id */
            tournament_id: string | null;
            /**
             * Start Without Host
             * @default false
             */
            start_without_host: boolean;
            /**
             * Bot Level
             * @default normal
             * @enum {string}
             */
            bot_level: "easy" | "normal" | "best";
            /**
             * Practice
             * @description Its creator chose to make it unranked.
             * @default false
             */
            practice: boolean;
            /**
             * Private Results
             * @description It counts in its club alone.
             * @default false
             */
            private_results: boolean;
            /**
             * Rated
             * @description Decided at the start, and null before it.
             */
            rated: boolean | null;
            /**
             * Unrated Reason
             * @description Why `rated` is false.
             */
            unrated_reason: ("unranked" | "no_ratings" | "private_results" | "met_too_often" | "started_early") | null;
            /**
             * Opened By
             * @description A rematch is always a player's.
             * @default player
             * @enum {string}
             */
            opened_by: "player" | "key" | "tournament";
            /**
             * Invited
             * @description Those for whom a seat is still being kept; null if anyone may join.
             */
            invited: string[] | null;
            /**
             * Declined
             * @description Those who were invited and said no.
             * @default []
             */
            declined: string[];
            /**
             * Notice
             * @description Why it does not count: the database was `restored` during it, the site was `interrupted` for long, or it was cancelled as a player was `absent` from the start, its code is `broken`, or its `rules_changed`.
             */
            notice: ("restored" | "interrupted" | "absent" | "broken" | "rules_changed") | null;
            rules: components["schemas"]["RaceRules-Output"];
            /** Seats */
            seats: components["schemas"]["RaceSeat"][];
        };
        /** RaceKnockout */
        RaceKnockout: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "race";
            rules?: components["schemas"]["RaceRules-Input"];
            /**
             * Turn Seconds
             * @description The time for each move, 60 by default.
             */
            turn_seconds?: number | null;
        };
        /**
         * RaceOdds
         * @description Each seat's chance to finish first, within 1e-9.
         */
        RaceOdds: {
            /** Seats */
            seats: components["schemas"]["SeatChance"][];
        };
        /** RaceQuickMatch */
        RaceQuickMatch: {
            /**
             * Kind
             * @constant
             */
            kind: "race";
            /**
             * Players
             * @description All seats, bots included.
             * @default 2
             */
            players?: number;
            rules?: components["schemas"]["RaceRules-Input"];
            /**
             * Turn Seconds
             * @description 60 by default.
             */
            turn_seconds?: number | null;
            /**
             * Practice
             * @description Makes it unranked; a local game then has advice.
             * @default false
             */
            practice?: boolean;
            /**
             * Club Id
             * @description A club of yours: only its members may play.
             */
            club_id?: string | null;
        };
        /** RaceRules-Input */
        "RaceRules-Input": {
            /**
             * Target
             * @description Points needed to finish.
             * @default 50
             */
            target?: number;
            /**
             * Dice
             * @description Dice in each roll, summed.
             * @default 1
             */
            dice?: number;
            /**
             * Sides
             * @description Sides of each die.
             * @default 6
             */
            sides?: number;
            /**
             * Bonus Face
             * @description The face that earns another roll; the highest by default.
             */
            bonus_face?: number | null;
            /**
             * Penalty Face
             * @description The face that can cost a turn.
             * @default 1
             */
            penalty_face?: number | null;
            /**
             * Penalty Streak
             * @description How many penalty faces in a row cost a turn.
             * @default 2
             */
            penalty_streak?: number;
            /**
             * Max Rolls
             * @description Rolls each player has before being out.
             */
            max_rolls?: number | null;
            /**
             * Finish
             * @description With exact, a roll that would pass the target scores nothing.
             * @default at_least
             * @enum {string}
             */
            finish?: "at_least" | "exact";
            /**
             * End
             * @description Whether the others play on after the first finishes.
             * @default all_finish
             * @enum {string}
             */
            end?: "all_finish" | "first_finish";
        };
        /** RaceRules-Output */
        "RaceRules-Output": {
            /**
             * Target
             * @description Points needed to finish.
             * @default 50
             */
            target: number;
            /**
             * Dice
             * @description Dice in each roll, summed.
             * @default 1
             */
            dice: number;
            /**
             * Sides
             * @description Sides of each die.
             * @default 6
             */
            sides: number;
            /**
             * Bonus Face
             * @description The face that earns another roll; the highest by default.
             */
            bonus_face: number | null;
            /**
             * Penalty Face
             * @description The face that can cost a turn.
             * @default 1
             */
            penalty_face: number | null;
            /**
             * Penalty Streak
             * @description How many penalty faces in a row cost a turn.
             * @default 2
             */
            penalty_streak: number;
            /**
             * Max Rolls
             * @description Rolls each player has before being out.
             */
            max_rolls: number | null;
            /**
             * Finish
             * @description With exact, a roll that would pass the target scores nothing.
             * @default at_least
             * @enum {string}
             */
            finish: "at_least" | "exact";
            /**
             * End
             * @description Whether the others play on after the first finishes.
             * @default all_finish
             * @enum {string}
             */
            end: "all_finish" | "first_finish";
        };
        /** RaceSeat */
        RaceSeat: {
            /** Seat */
            seat: number;
            /** Name */
            name: string;
            /**
             * User Id
             * @description Who rolls for it; null for a bot.
             */
            user_id: string | null;
            /**
             * External Id
             * @description What the club's app calls the account. Only for a key and the owner, as they open a game, fetch it or list the club's; streams and moves' replies have null.
             */
            external_id: string | null;
            /** Bot */
            bot: boolean;
            /** Dice Skin */
            dice_skin: string;
            /** Score */
            score: number;
            /**
             * Rank
             * @description Null in a game that has not started.
             */
            rank: number | null;
            /**
             * State
             * @enum {string}
             */
            state: "playing" | "finished" | "out" | "resigned";
            /**
             * Online
             * @description Null for a bot, and in a local game.
             */
            online: boolean | null;
            /**
             * Timeouts
             * @description Turns missed in a row. The third resigns the seat.
             * @default 0
             */
            timeouts: number;
            /**
             * Deadline
             * @description Online, while it is awaited.
             */
            deadline: string | null;
            /**
             * Rating
             * @description Before this game. Null if it is not rated.
             */
            rating: number | null;
            /**
             * Rating Change
             * @description Once a rated game has finished, if any of its duels counted for it.
             */
            rating_change: number | null;
            /**
             * Unrated Reason
             * @description Why none did: the game was `abandoned`, the seat `never_came`, it has 10 rated games and met only `new_opponents`, or it won but there was `no_contest`, as one side never moved.
             */
            unrated_reason: ("abandoned" | "never_came" | "new_opponents" | "no_contest") | null;
            /** Skips Next Turn */
            skips_next_turn: boolean;
        };
        /** RaceSpec */
        RaceSpec: {
            /**
             * Kind
             * @constant
             */
            kind: "race";
            /**
             * Players
             * @description All seats, bots included.
             * @default 2
             */
            players?: number;
            rules?: components["schemas"]["RaceRules-Input"];
        };
        /** Range */
        Range: {
            /**
             * Action
             * @description Its place in `actions`, from 0.
             */
            action: number;
            /**
             * Field
             * @description A field of that action, which may be from `min` to `max`.
             */
            field: string;
            /** Min */
            min: number;
            /** Max */
            max: number;
        };
        /** Ranking */
        Ranking: {
            /**
             * Rank
             * @description Null in a game that has not started.
             */
            rank: number | null;
            /** Seat */
            seat: number;
            /** Name */
            name: string;
            /** Score */
            score: number;
            /** Completed */
            completed: boolean;
        };
        /** Rankings */
        Rankings: {
            /** Items */
            items: components["schemas"]["Ranking"][];
        };
        /** Rating */
        Rating: {
            /** Rating */
            rating: number;
            /**
             * Games
             * @description Rated games. From 10, the account is on the rating board.
             */
            games: number;
        };
        /**
         * Record
         * @description All that is needed to replay a game with no server.
         */
        Record: {
            /**
             * Format
             * @constant
             */
            format: 1;
            /** Game Id */
            game_id: string;
            /** Kind */
            kind: string;
            /** Rules */
            rules: {
                [key: string]: unknown;
            };
            /** Players */
            players: number;
            /** Commitment */
            commitment: string;
            /** Server Seed */
            server_seed: string;
            /** Order */
            order: number[];
            /** Moves */
            moves: components["schemas"]["RecordedMove"][];
            /** Rankings */
            rankings: components["schemas"]["Ranking"][];
            /**
             * Version
             * @description The version of the game's rules. Left out for three_dice and race.
             */
            version?: number | null;
            /**
             * Rules Fingerprint
             * @description A digest of the code of its rules. A game from before release 1.3.0 has none. Left out for three_dice and race.
             */
            rules_fingerprint?: string | null;
        };
        /** RecordedMove */
        RecordedMove: {
            /** Move */
            move: number;
            /** Seat */
            seat: number;
            /** Action */
            action: string;
            /** Die */
            die: number | null;
            /** Client Seed */
            client_seed: string;
            /** Faces */
            faces: number[];
            /**
             * By
             * @enum {string}
             */
            by: "player" | "bot" | "timeout" | "rules";
            /**
             * Arguments
             * @description The action's fields but `type`. Left out for three_dice and race.
             */
            arguments?: {
                [key: string]: unknown;
            } | null;
            /**
             * Sides
             * @description Of the dice thrown, or 0. For mixed dice and draws, those of each die. Left out for three_dice and race.
             */
            sides?: number | number[] | null;
        };
        /**
         * Registration
         * @example {
         *       "password": "correct horse",
         *       "username": "alice"
         *     }
         */
        Registration: {
            /** Username */
            username: string;
            /**
             * Password
             * @description Not the username, and not a very common password.
             */
            password: string;
            /** Display Name */
            display_name?: string | null;
        };
        /** RematchEvent */
        RematchEvent: {
            /**
             * Seq
             * @description Counts from 1, without gaps, within a game.
             */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "rematch";
            /**
             * At
             * Format: date-time
             */
            at: string;
            /**
             * Message
             * @description A sentence to show, as plain text.
             */
            message: string;
            /** Game Id */
            game_id: string;
        };
        /** ReplayPage */
        ReplayPage: {
            /** Items */
            items: components["schemas"]["ReplayStep"][];
            /**
             * Next Cursor
             * @description Null on the last page.
             */
            next_cursor: string | null;
        };
        /** ReplayStep */
        ReplayStep: {
            /**
             * Move
             * @description From 0, which is the start.
             */
            move: number;
            /**
             * Game
             * @description As it stood after that move, without deadlines.
             */
            game: components["schemas"]["Game"];
        };
        /** Report */
        Report: {
            /** Id */
            id: string;
            /** User Id */
            user_id: string;
            /** Reason */
            reason: string;
            /** Game Id */
            game_id: string | null;
            /** Seq */
            seq: number | null;
            /**
             * Created At
             * Format: date-time
             */
            created_at: string;
        };
        /** ResignAction */
        ResignAction: {
            /**
             * Type
             * @constant
             */
            type: "resign";
        };
        /** ResignedEvent */
        ResignedEvent: {
            /**
             * Seq
             * @description Counts from 1, without gaps, within a game.
             */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "resigned";
            /**
             * At
             * Format: date-time
             */
            at: string;
            /**
             * Message
             * @description A sentence to show, as plain text.
             */
            message: string;
            /** Seat */
            seat: number;
            /** Move */
            move: number;
            /**
             * Action
             * @enum {string}
             */
            action: "roll" | "turn" | "stand" | "resign";
            /** Client Seed */
            client_seed: string;
            /**
             * By
             * @enum {string}
             */
            by: "player" | "bot" | "timeout";
        };
        /** RestoredEvent */
        RestoredEvent: {
            /**
             * Seq
             * @description Counts from 1, without gaps, within a game.
             */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "restored";
            /**
             * At
             * Format: date-time
             */
            at: string;
            /**
             * Message
             * @description A sentence to show, as plain text.
             */
            message: string;
            /**
             * Replayed
             * @description Whether its tournament plays the match again.
             */
            replayed: boolean;
        };
        /** Result */
        Result: {
            /**
             * Cursor
             * @description Store it with what you do about this item.
             */
            cursor: string;
            /**
             * Type
             * @enum {string}
             */
            type: "finished" | "cancelled" | "voided";
            /** Game Id */
            game_id: string;
            /** Kind */
            kind: string;
            /** Ranked */
            ranked: boolean;
            /**
             * Opened By
             * @enum {string}
             */
            opened_by: "player" | "key" | "tournament";
            /**
             * Notice
             * @description As in the Game: why it does not count as it would.
             */
            notice: ("restored" | "interrupted" | "absent" | "broken" | "rules_changed") | null;
            /**
             * Ended By
             * @description Its last move; `timeout` is a third timeout. Null if it was cancelled, or ended before release 1.3.0.
             */
            ended_by: ("play" | "resignation" | "timeout") | null;
            /**
             * Reference
             * @description As given when a key opened the game.
             */
            reference: string | null;
            /**
             * At
             * Format: date-time
             */
            at: string;
            /** Seats */
            seats: components["schemas"]["ResultSeat"][];
        };
        /** ResultPage */
        ResultPage: {
            /**
             * Items
             * @description Oldest first.
             */
            items: components["schemas"]["Result"][];
            /**
             * Next Cursor
             * @description Where to ask from next, also if there were no items.
             */
            next_cursor: string;
        };
        /** ResultSeat */
        ResultSeat: {
            /** Seat */
            seat: number;
            /**
             * User Id
             * @description Null for a bot.
             */
            user_id: string | null;
            /**
             * External Id
             * @description Null unless this club's keys made the account.
             */
            external_id: string | null;
            /**
             * Score
             * @description Null if the game was cancelled.
             */
            score: number | null;
            /** Rank */
            rank: number | null;
            /**
             * Moves
             * @description Its own: no resignation, and none that the server made for it on a timeout. Null if the game ended before release 1.3.0.
             */
            moves: number | null;
            /**
             * Won
             * @description Whether it was credited the win in a game that a key opened, or a ranked one between people. In `voided`, the win that is undone.
             */
            won: boolean;
        };
        /**
         * Review
         * @description A value is what a seat can expect if everyone plays best from there.
         */
        Review: {
            /**
             * Unit
             * @description Values are a seat's own final score in `points`, or its `chance` to win.
             * @enum {string}
             */
            unit: "points" | "chance";
            /**
             * Start
             * @description Each seat's value before the first move, from seat 1.
             */
            start: number[];
            /** Seats */
            seats: components["schemas"]["ReviewedSeat"][];
            /** Moves */
            moves: components["schemas"]["ReviewedMove"][];
        };
        /** ReviewedMove */
        ReviewedMove: {
            /** Move */
            move: number;
            /** Seat */
            seat: number;
            /** Action */
            action: {
                [key: string]: unknown;
            };
            /**
             * Best
             * @description `action`, if none was better. Null for a resignation out of turn.
             */
            best: {
                [key: string]: unknown;
            } | null;
            /**
             * Lost
             * @description The value of `best`, less `action`'s before its dice fell.
             */
            lost: number;
            /**
             * Luck
             * @description The mover's value afterwards, less that value of `action`.
             */
            luck: number;
            /**
             * Values
             * @description Each seat's afterwards, from seat 1.
             */
            values: number[];
        };
        /**
         * ReviewedSeat
         * @description Sums over the seat's own moves.
         */
        ReviewedSeat: {
            /** Seat */
            seat: number;
            /** Lost */
            lost: number;
            /** Luck */
            luck: number;
        };
        /** RollAction */
        RollAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "roll";
            /** Die */
            die: number;
        };
        /** RolledEvent */
        RolledEvent: {
            /**
             * Seq
             * @description Counts from 1, without gaps, within a game.
             */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "rolled";
            /**
             * At
             * Format: date-time
             */
            at: string;
            /**
             * Message
             * @description A sentence to show, as plain text.
             */
            message: string;
            /** Seat */
            seat: number;
            /** Move */
            move: number;
            /**
             * Action
             * @enum {string}
             */
            action: "roll" | "turn" | "stand" | "resign";
            /** Client Seed */
            client_seed: string;
            /**
             * By
             * @enum {string}
             */
            by: "player" | "bot" | "timeout";
            /** Die */
            die: number | null;
            /**
             * Faces
             * @description Empty for a repeated die.
             */
            faces: number[];
            /**
             * Score
             * @description The seat's, afterwards. three_dice: null until the end.
             */
            score: number | null;
        };
        /** Ruleset */
        Ruleset: {
            /** Kind */
            kind: string;
            /**
             * Name
             * @default
             */
            name: string;
            /** Description */
            description: string;
            /**
             * Instructions
             * @description How to play, as paragraphs of text; may be empty.
             * @default
             */
            instructions: string;
            /**
             * Min Players
             * @default 1
             */
            min_players: number;
            /**
             * Max Players
             * @default 1
             */
            max_players: number;
            /**
             * Player Counts
             * @description The numbers of players that fit.
             * @default []
             */
            player_counts: number[];
            /**
             * Simultaneous
             * @description Whether several seats may act.
             * @default false
             */
            simultaneous: boolean;
            /**
             * Teams
             * @description Null if each plays alone; 1 if all co-operate.
             */
            teams: number | null;
            /**
             * Board
             * @description What its leaderboard holds.
             * @default wins
             * @enum {string}
             */
            board: "best_score" | "wins";
            /**
             * Rating Board
             * @description Its name; null if it has no ratings.
             */
            rating_board: string | null;
            /**
             * Bot Levels
             * @description Those that play differently.
             * @default [
             *       "normal"
             *     ]
             */
            bot_levels: ("easy" | "normal" | "best")[];
            /**
             * Has Odds
             * @default false
             */
            has_odds: boolean;
            /**
             * Has Values
             * @description For reviews; perhaps only under some rules.
             * @default false
             */
            has_values: boolean;
            /**
             * Has Secrets
             * @description If so, a local game has one person, and bots.
             * @default false
             */
            has_secrets: boolean;
            /**
             * Options Schema
             * @description A JSON Schema of the game's `rules`.
             */
            options_schema: {
                [key: string]: unknown;
            };
        };
        /** RulesetPage */
        RulesetPage: {
            /** Items */
            items: components["schemas"]["Ruleset"][];
            /**
             * Next Cursor
             * @description Null on the last page.
             */
            next_cursor: string | null;
        };
        /** ScoreChance */
        ScoreChance: {
            /** Score */
            score: number;
            /**
             * Probability
             * @example 22/27
             */
            probability: string;
        };
        /** Season */
        Season: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /** Club Id */
            club_id: string | null;
            /**
             * Started At
             * Format: date-time
             */
            started_at: string;
            /**
             * Ended At
             * @description Null for the current season.
             */
            ended_at: string | null;
        };
        /** SeasonPage */
        SeasonPage: {
            /** Items */
            items: components["schemas"]["Season"][];
            /**
             * Next Cursor
             * @description Null on the last page.
             */
            next_cursor: string | null;
        };
        /** Seat */
        Seat: {
            /** Seat */
            seat: number;
            /** Name */
            name: string;
            /**
             * User Id
             * @description Who rolls for it; null for a bot.
             */
            user_id: string | null;
            /**
             * External Id
             * @description What the club's app calls the account. Only for a key and the owner, as they open a game, fetch it or list the club's; streams and moves' replies have null.
             */
            external_id: string | null;
            /** Bot */
            bot: boolean;
            /** Dice Skin */
            dice_skin: string;
            /** Score */
            score: number;
            /**
             * Rank
             * @description Null in a game that has not started.
             */
            rank: number | null;
            /**
             * State
             * @enum {string}
             */
            state: "playing" | "finished" | "out" | "resigned";
            /**
             * Online
             * @description Null for a bot, and in a local game.
             */
            online: boolean | null;
            /**
             * Timeouts
             * @description Turns missed in a row. The third resigns the seat.
             * @default 0
             */
            timeouts: number;
            /**
             * Deadline
             * @description Online, while it is awaited.
             */
            deadline: string | null;
            /**
             * Rating
             * @description Before this game. Null if it is not rated.
             */
            rating: number | null;
            /**
             * Rating Change
             * @description Once a rated game has finished, if any of its duels counted for it.
             */
            rating_change: number | null;
            /**
             * Unrated Reason
             * @description Why none did: the game was `abandoned`, the seat `never_came`, it has 10 rated games and met only `new_opponents`, or it won but there was `no_contest`, as one side never moved.
             */
            unrated_reason: ("abandoned" | "never_came" | "new_opponents" | "no_contest") | null;
        };
        /** SeatChance */
        SeatChance: {
            /** Seat */
            seat: number;
            /** Win Probability */
            win_probability: number;
        };
        /** Site */
        Site: {
            /**
             * Sign Ups
             * @description `no_guests` takes only accounts with a password.
             * @enum {string}
             */
            sign_ups: "open" | "no_guests" | "closed";
        };
        /** SiteStats */
        SiteStats: {
            /** Accounts */
            accounts: number;
            /** Online */
            online: number;
            /** Games In Play */
            games_in_play: number;
            /**
             * Days
             * @description 30 days, ending with today.
             */
            days: components["schemas"]["Day"][];
            /**
             * Kinds
             * @description The games of those days, the most played first.
             */
            kinds: components["schemas"]["KindStats"][];
            /**
             * Abandoned Share
             * @description Of the games of every kind, from 0 to 1.
             */
            abandoned_share: number;
        };
        /** StandAction */
        StandAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "stand";
        };
        /** StartedEvent */
        StartedEvent: {
            /**
             * Seq
             * @description Counts from 1, without gaps, within a game.
             */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "started";
            /**
             * At
             * Format: date-time
             */
            at: string;
            /**
             * Message
             * @description A sentence to show, as plain text.
             */
            message: string;
            /** Order */
            order: number[];
        };
        /** Stats */
        Stats: {
            /** Played */
            played: number;
            /** Won */
            won: number;
            /** Streak */
            streak: number;
            /** Best Streak */
            best_streak: number;
        };
        /** StoodEvent */
        StoodEvent: {
            /**
             * Seq
             * @description Counts from 1, without gaps, within a game.
             */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "stood";
            /**
             * At
             * Format: date-time
             */
            at: string;
            /**
             * Message
             * @description A sentence to show, as plain text.
             */
            message: string;
            /** Seat */
            seat: number;
            /** Move */
            move: number;
            /**
             * Action
             * @enum {string}
             */
            action: "roll" | "turn" | "stand" | "resign";
            /** Client Seed */
            client_seed: string;
            /**
             * By
             * @enum {string}
             */
            by: "player" | "bot" | "timeout";
        };
        /** ThreeDiceGame */
        ThreeDiceGame: {
            /** Id */
            id: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "three_dice";
            /**
             * Status
             * @enum {string}
             */
            status: "waiting" | "active" | "finished" | "cancelled";
            /**
             * Seating
             * @enum {string}
             */
            seating: "local" | "online";
            /**
             * Visibility
             * @enum {string}
             */
            visibility: "private" | "public";
            /** Ranked */
            ranked: boolean;
            /** Host Id */
            host_id: string;
            /** Players */
            players: number;
            /** Turn Seconds */
            turn_seconds: number | null;
            /**
             * Move
             * @description Moves made so far.
             */
            move: number;
            /**
             * Last Event
             * @description The `seq` of the newest event.
             */
            last_event: number;
            /**
             * Order
             * @description Seat numbers in turn order.
             */
            order: number[] | null;
            /**
             * Current Seat
             * @description Yours if it is awaited, or else the first that is.
             */
            current_seat: number | null;
            /**
             * To Move
             * @description The seats that it waits for.
             * @default []
             */
            to_move: number[];
            /**
             * Deadline
             * @description Online: yours if you are awaited, or the earliest.
             */
            deadline: string | null;
            /**
             * Actions
             * @description What the current seat may do; where several seats may act, or moves are private, what you may.
             */
            actions: components["schemas"]["Action"][];
            /**
             * Winner Seat
             * @description Null unless there is exactly one winner.
             */
            winner_seat: number | null;
            /**
             * Winner Seats
             * @description Each of them gets the win.
             * @default []
             */
            winner_seats: number[];
            /**
             * Win Withheld
             * @description A winner stayed away or abandoned the game, so is credited no win.
             * @default false
             */
            win_withheld: boolean;
            /**
             * Voided
             * @description Its result was taken back, so it counts nowhere.
             * @default false
             */
            voided: boolean;
            /** Rematch Id */
            rematch_id: string | null;
            /**
             * Invite Code
             * @description Online, for seated callers only.
             */
            invite_code: string | null;
            /**
             * Commitment
             * @description The SHA-256 of the server seed. Note it to verify later.
             */
            commitment: string;
            /**
             * Server Seed
             * @description Null until the game is finished or cancelled.
             */
            server_seed: string | null;
            /**
             * Created At
             * Format: date-time
             */
            created_at: string;
            /** Finished At */
            finished_at: string | null;
            /** Started At */
            started_at: string | null;
            /** Club Id */
            club_id: string | null;
            /** Tournament Id */
            tournament_id: string | null;
            /**
             * Start Without Host
             * @default false
             */
            start_without_host: boolean;
            /**
             * Bot Level
             * @default normal
             * @enum {string}
             */
            bot_level: "easy" | "normal" | "best";
            /**
             * Practice
             * @description Its creator chose to make it unranked.
             * @default false
             */
            practice: boolean;
            /**
             * Private Results
             * @description It counts in its club alone.
             * @default false
             */
            private_results: boolean;
            /**
             * Rated
             * @description Decided at the start, and null before it.
             */
            rated: boolean | null;
            /**
             * Unrated Reason
             * @description Why `rated` is false.
             */
            unrated_reason: ("unranked" | "no_ratings" | "private_results" | "met_too_often" | "started_early") | null;
            /**
             * Opened By
             * @description A rematch is always a player's.
             * @default player
             * @enum {string}
             */
            opened_by: "player" | "key" | "tournament";
            /**
             * Invited
             * @description Those for whom a seat is still being kept; null if anyone may join.
             */
            invited: string[] | null;
            /**
             * Declined
             * @description Those who were invited and said no.
             * @default []
             */
            declined: string[];
            /**
             * Notice
             * @description Why it does not count: the database was `restored` during it, the site was `interrupted` for long, or it was cancelled as a player was `absent` from the start, its code is `broken`, or its `rules_changed`.
             */
            notice: ("restored" | "interrupted" | "absent" | "broken" | "rules_changed") | null;
            rules: components["schemas"]["ThreeDiceRules-Output"];
            /** Seats */
            seats: components["schemas"]["Seat"][];
            /** Dice */
            dice: (number | null)[];
            /** Spare Rolls */
            spare_rolls: number;
            /** Score */
            score: number | null;
            /** Outcome */
            outcome: ("ascending" | "descending" | "no_order" | "repeated_die" | "resigned") | null;
            /** Won */
            won: boolean | null;
        };
        /** ThreeDiceKnockout */
        ThreeDiceKnockout: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "three_dice";
            rules?: components["schemas"]["ThreeDiceRules-Input"];
            /**
             * Turn Seconds
             * @description The time for each move, 60 by default.
             */
            turn_seconds?: number | null;
        };
        /**
         * ThreeDiceOdds
         * @description Exact fractions, under the play that maximises the mean score.
         */
        ThreeDiceOdds: {
            /**
             * Expected Score
             * @example 35/8
             */
            expected_score: string;
            /** Distribution */
            distribution: components["schemas"]["ScoreChance"][];
            /** @description Null where `/advice` is refused, as in a ranked game. */
            best_action: components["schemas"]["Action"] | null;
            /**
             * Win Probability
             * @description Under play to win.
             * @default 0
             * @example 5/27
             */
            win_probability: string;
            /** @description Null where `/advice` is refused, as in a ranked game. */
            best_action_to_win: components["schemas"]["Action"] | null;
        };
        /** ThreeDiceRules-Input */
        "ThreeDiceRules-Input": {
            /**
             * Dice
             * @description How many dice there are.
             * @default 3
             */
            dice?: number;
            /**
             * Sides
             * @description Sides of each die; at least as many as there are dice.
             * @default 6
             */
            sides?: number;
            /**
             * Max Rolls
             * @description Rolls in all: one for each die (the default), plus up to 6 spares.
             */
            max_rolls?: number;
            /**
             * Ascending
             * @description What ascending faces score.
             * @default sum
             * @enum {string}
             */
            ascending?: "sum" | "product" | "none";
            /**
             * Descending
             * @description What descending faces score.
             * @default product
             * @enum {string}
             */
            descending?: "sum" | "product" | "none";
            /**
             * Winning Score
             * @description The least score that wins.
             * @default 1
             */
            winning_score?: number;
        };
        /** ThreeDiceRules-Output */
        "ThreeDiceRules-Output": {
            /**
             * Dice
             * @description How many dice there are.
             * @default 3
             */
            dice: number;
            /**
             * Sides
             * @description Sides of each die; at least as many as there are dice.
             * @default 6
             */
            sides: number;
            /**
             * Max Rolls
             * @description Rolls in all: one for each die (the default), plus up to 6 spares.
             */
            max_rolls: number;
            /**
             * Ascending
             * @description What ascending faces score.
             * @default sum
             * @enum {string}
             */
            ascending: "sum" | "product" | "none";
            /**
             * Descending
             * @description What descending faces score.
             * @default product
             * @enum {string}
             */
            descending: "sum" | "product" | "none";
            /**
             * Winning Score
             * @description The least score that wins.
             * @default 1
             */
            winning_score: number;
        };
        /** ThreeDiceSpec */
        ThreeDiceSpec: {
            /**
             * Kind
             * @constant
             */
            kind: "three_dice";
            rules?: components["schemas"]["ThreeDiceRules-Input"];
        };
        /** Ticket */
        Ticket: {
            /** Ticket */
            ticket: string;
        };
        /**
         * TokenForm
         * @description OAuth2 clients send other fields too, so unknown ones are ignored.
         */
        TokenForm: {
            /**
             * Grant Type
             * @default password
             * @enum {string}
             */
            grant_type?: "password" | "refresh_token";
            /**
             * Username
             * @default
             * @example alice
             */
            username?: string;
            /**
             * Password
             * @default
             * @example correct horse
             */
            password?: string;
            /**
             * Refresh Token
             * @default
             */
            refresh_token?: string;
        };
        /** Tokens */
        Tokens: {
            /** Access Token */
            access_token: string;
            /** Refresh Token */
            refresh_token: string;
            /**
             * Token Type
             * @default bearer
             * @constant
             */
            token_type: "bearer";
            /**
             * Expires In
             * @description Seconds until the access token expires.
             */
            expires_in: number;
            user: components["schemas"]["User"];
        };
        /** Tournament */
        Tournament: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /** Organiser Id */
            organiser_id: string;
            /** Organiser Name */
            organiser_name: string;
            /** Club Id */
            club_id: string | null;
            /**
             * Private Results
             * @description As its club had them when it was made.
             */
            private_results: boolean;
            game: components["schemas"]["TournamentGame"];
            /**
             * Status
             * @enum {string}
             */
            status: "waiting" | "active" | "finished" | "cancelled";
            /**
             * Cancel Reason
             * @description Who or what cancelled it. Null if that was before release 1.2.0.
             */
            cancel_reason: ("organiser" | "club_owner" | "admin" | "too_few_entrants" | "never_started" | "organiser_gone" | "all_forfeited") | null;
            /**
             * Created At
             * Format: date-time
             */
            created_at: string;
            /** Starts At */
            starts_at: string | null;
            /**
             * Entrants
             * @description In the order that they joined.
             */
            entrants: components["schemas"]["Entrant"][];
            /**
             * Removed
             * @description Whether you were taken out, and so cannot enter again.
             */
            removed: boolean;
            /**
             * Rounds
             * @description Empty until the start; then every round.
             */
            rounds: components["schemas"]["Match"][][];
            /** Winner Id */
            winner_id: string | null;
            /**
             * Commitment
             * @description The SHA-256 of `server_seed`.
             */
            commitment: string;
            /**
             * Server Seed
             * @description The seed of the draw; null while waiting.
             */
            server_seed: string | null;
        };
        /**
         * TournamentChanges
         * @example {
         *       "name": "Spring cup"
         *     }
         */
        TournamentChanges: {
            /** Name */
            name?: string | null;
            /**
             * Starts At
             * @description Null leaves the start to the organiser, who then has 30 days.
             */
            starts_at?: string | null;
        };
        /** TournamentGame */
        TournamentGame: {
            /** Kind */
            kind: string;
            /** Rules */
            rules: {
                [key: string]: unknown;
            };
            /** Turn Seconds */
            turn_seconds: number;
        };
        /** TournamentPage */
        TournamentPage: {
            /** Items */
            items: components["schemas"]["Tournament"][];
            /**
             * Next Cursor
             * @description Null on the last page.
             */
            next_cursor: string | null;
        };
        /** TurnAction */
        TurnAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "turn";
        };
        /** TurnSkippedEvent */
        TurnSkippedEvent: {
            /**
             * Seq
             * @description Counts from 1, without gaps, within a game.
             */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "turn_skipped";
            /**
             * At
             * Format: date-time
             */
            at: string;
            /**
             * Message
             * @description A sentence to show, as plain text.
             */
            message: string;
            /** Seat */
            seat: number;
        };
        /** User */
        User: {
            /** Id */
            id: string;
            /** Username */
            username: string;
            /** Display Name */
            display_name: string;
            /** Guest */
            guest: boolean;
            /** Dice Skin */
            dice_skin: string;
            /** Xp */
            xp: number;
            /**
             * Best Score
             * @description Null before a ranked three_dice game.
             */
            best_score: number | null;
            /**
             * Stats
             * @description For each kind of game, over ranked games.
             */
            stats: {
                [key: string]: components["schemas"]["Stats"];
            };
            /**
             * Ratings
             * @description For each kind of game that has ratings.
             * @default {}
             */
            ratings: {
                [key: string]: components["schemas"]["Rating"];
            };
            /**
             * Created At
             * Format: date-time
             */
            created_at: string;
            /**
             * Admin
             * @description Only in your own account.
             */
            admin?: boolean | null;
            /**
             * Muted
             * @description Only in your own account.
             */
            muted?: boolean | null;
            /**
             * Listed
             * @description Only in your own account: whether you appear on the site's boards.
             */
            listed?: boolean | null;
            /**
             * Name Is Private
             * @description Only in your own account: whether a game outside your clubs would first make your name public, as you have played only with private results.
             */
            name_is_private?: boolean | null;
        };
        /** UserPage */
        UserPage: {
            /** Items */
            items: components["schemas"]["User"][];
            /**
             * Next Cursor
             * @description Null on the last page.
             */
            next_cursor: string | null;
        };
        /** VoidedEvent */
        VoidedEvent: {
            /**
             * Seq
             * @description Counts from 1, without gaps, within a game.
             */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "voided";
            /**
             * At
             * Format: date-time
             */
            at: string;
            /**
             * Message
             * @description A sentence to show, as plain text.
             */
            message: string;
        };
        /** WinWithheldEvent */
        WinWithheldEvent: {
            /**
             * Seq
             * @description Counts from 1, without gaps, within a game.
             */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "win_withheld";
            /**
             * At
             * Format: date-time
             */
            at: string;
            /**
             * Message
             * @description A sentence to show, as plain text.
             */
            message: string;
            /** Seat */
            seat: number;
            /**
             * Abandoned
             * @description Only if it is withheld because the winners had left the game too.
             * @default false
             */
            abandoned?: boolean;
        };
        /** YachtAction */
        YachtAction: components["schemas"]["YachtRollAction"] | components["schemas"]["YachtScoreAction"];
        /**
         * YachtGame
         * @description Three rolls of five dice a turn, to fill a card of twelve categories.
         */
        YachtGame: {
            /** Id */
            id: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "yacht";
            /**
             * Status
             * @enum {string}
             */
            status: "waiting" | "active" | "finished" | "cancelled";
            /**
             * Seating
             * @enum {string}
             */
            seating: "local" | "online";
            /**
             * Visibility
             * @enum {string}
             */
            visibility: "private" | "public";
            /** Ranked */
            ranked: boolean;
            /** Host Id */
            host_id: string;
            /** Players */
            players: number;
            /** Turn Seconds */
            turn_seconds: number | null;
            /**
             * Move
             * @description Moves made so far.
             */
            move: number;
            /**
             * Last Event
             * @description The `seq` of the newest event.
             */
            last_event: number;
            /**
             * Order
             * @description Seat numbers in turn order.
             */
            order: number[] | null;
            /**
             * Current Seat
             * @description Yours if it is awaited, or else the first that is.
             */
            current_seat: number | null;
            /**
             * To Move
             * @description The seats that it waits for.
             * @default []
             */
            to_move: number[];
            /**
             * Deadline
             * @description Online: yours if you are awaited, or the earliest.
             */
            deadline: string | null;
            /** Actions */
            actions: components["schemas"]["YachtAction"][];
            /**
             * Winner Seat
             * @description Null unless there is exactly one winner.
             */
            winner_seat: number | null;
            /**
             * Winner Seats
             * @description Each of them gets the win.
             * @default []
             */
            winner_seats: number[];
            /**
             * Win Withheld
             * @description A winner stayed away or abandoned the game, so is credited no win.
             * @default false
             */
            win_withheld: boolean;
            /**
             * Voided
             * @description Its result was taken back, so it counts nowhere.
             * @default false
             */
            voided: boolean;
            /** Rematch Id */
            rematch_id: string | null;
            /**
             * Invite Code
             * @description Online, for seated callers only.
             */
            invite_code: string | null;
            /**
             * Commitment
             * @description The SHA-256 of the server seed. Note it to verify later.
             */
            commitment: string;
            /**
             * Server Seed
             * @description Null until the game is finished or cancelled.
             */
            server_seed: string | null;
            /**
             * Created At
             * Format: date-time
             */
            created_at: string;
            /** Finished At */
            finished_at: string | null;
            /** Started At */
            started_at: string | null;
            /** Club Id */
            club_id: string | null;
            /** Tournament Id */
            tournament_id: string | null;
            /**
             * Start Without Host
             * @default false
             */
            start_without_host: boolean;
            /**
             * Bot Level
             * @default normal
             * @enum {string}
             */
            bot_level: "easy" | "normal" | "best";
            /**
             * Practice
             * @description Its creator chose to make it unranked.
             * @default false
             */
            practice: boolean;
            /**
             * Private Results
             * @description It counts in its club alone.
             * @default false
             */
            private_results: boolean;
            /**
             * Rated
             * @description Decided at the start, and null before it.
             */
            rated: boolean | null;
            /**
             * Unrated Reason
             * @description Why `rated` is false.
             */
            unrated_reason: ("unranked" | "no_ratings" | "private_results" | "met_too_often" | "started_early") | null;
            /**
             * Opened By
             * @description A rematch is always a player's.
             * @default player
             * @enum {string}
             */
            opened_by: "player" | "key" | "tournament";
            /**
             * Invited
             * @description Those for whom a seat is still being kept; null if anyone may join.
             */
            invited: string[] | null;
            /**
             * Declined
             * @description Those who were invited and said no.
             * @default []
             */
            declined: string[];
            /**
             * Notice
             * @description Why it does not count: the database was `restored` during it, the site was `interrupted` for long, or it was cancelled as a player was `absent` from the start, its code is `broken`, or its `rules_changed`.
             */
            notice: ("restored" | "interrupted" | "absent" | "broken" | "rules_changed") | null;
            rules: components["schemas"]["YachtRules"];
            /** Seats */
            seats: components["schemas"]["Seat"][];
            /**
             * Ranges
             * @default []
             */
            ranges: components["schemas"]["Range"][];
            /**
             * Controls
             * @default []
             */
            controls: components["schemas"]["Control"][];
            view: components["schemas"]["YachtView"];
            /**
             * Display
             * @description What the generic screen draws.
             */
            display: components["schemas"]["DisplayBlock"][];
        };
        /** YachtKnockout */
        YachtKnockout: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "yacht";
            rules?: components["schemas"]["YachtRules"];
            /**
             * Turn Seconds
             * @description The time for each move, 60 by default.
             */
            turn_seconds?: number | null;
        };
        /** YachtQuickMatch */
        YachtQuickMatch: {
            /**
             * Kind
             * @constant
             */
            kind: "yacht";
            /**
             * Players
             * @description All seats, bots included.
             * @default 2
             */
            players?: number;
            rules?: components["schemas"]["YachtRules"];
            /**
             * Turn Seconds
             * @description 60 by default.
             */
            turn_seconds?: number | null;
            /**
             * Practice
             * @description Makes it unranked; a local game then has advice.
             * @default false
             */
            practice?: boolean;
            /**
             * Club Id
             * @description A club of yours: only its members may play.
             */
            club_id?: string | null;
        };
        /**
         * YachtRollAction
         * @description Roll these dice, by number. A turn's first roll is all five.
         */
        YachtRollAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "roll";
            /** Dice */
            dice: number[];
        };
        /** YachtRolledEvent */
        YachtRolledEvent: {
            /**
             * Seq
             * @description Counts from 1, without gaps, within a game.
             */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "yacht.rolled";
            /**
             * At
             * Format: date-time
             */
            at: string;
            /**
             * Message
             * @description A sentence to show, as plain text.
             */
            message: string;
            /** Seat */
            seat: number;
            /** Move */
            move?: number;
            /** Action */
            action?: string;
            /** Arguments */
            arguments?: {
                [key: string]: unknown;
            } | null;
            /** Sides */
            sides?: number | number[];
            /** Faces */
            faces?: number[] | null;
            /** Client Seed */
            client_seed?: string;
            /**
             * By
             * @enum {string}
             */
            by?: "player" | "bot" | "timeout" | "rules";
            /** Dice */
            dice: number[];
            /** Showing */
            showing: number[];
        };
        /** YachtRules */
        YachtRules: Record<string, never>;
        /**
         * YachtScoreAction
         * @description Write the dice in a free category, and end the turn.
         */
        YachtScoreAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "score";
            /**
             * Category
             * @enum {string}
             */
            category: "ones" | "twos" | "threes" | "fours" | "fives" | "sixes" | "full_house" | "four_of_a_kind" | "little_straight" | "big_straight" | "choice" | "yacht";
        };
        /** YachtScoredEvent */
        YachtScoredEvent: {
            /**
             * Seq
             * @description Counts from 1, without gaps, within a game.
             */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "yacht.scored";
            /**
             * At
             * Format: date-time
             */
            at: string;
            /**
             * Message
             * @description A sentence to show, as plain text.
             */
            message: string;
            /** Seat */
            seat: number;
            /** Move */
            move?: number;
            /** Action */
            action?: string;
            /** Arguments */
            arguments?: {
                [key: string]: unknown;
            } | null;
            /** Sides */
            sides?: number | number[];
            /** Faces */
            faces?: number[] | null;
            /** Client Seed */
            client_seed?: string;
            /**
             * By
             * @enum {string}
             */
            by?: "player" | "bot" | "timeout" | "rules";
            /**
             * Category
             * @enum {string}
             */
            category: "ones" | "twos" | "threes" | "fours" | "fives" | "sixes" | "full_house" | "four_of_a_kind" | "little_straight" | "big_straight" | "choice" | "yacht";
            /** Points */
            points: number;
        };
        /** YachtSpec */
        YachtSpec: {
            /**
             * Kind
             * @constant
             */
            kind: "yacht";
            /**
             * Players
             * @description All seats, bots included.
             * @default 2
             */
            players?: number;
            rules?: components["schemas"]["YachtRules"];
        };
        /** YachtView */
        YachtView: {
            /**
             * Dice
             * @default []
             */
            dice: (number | null)[];
            /**
             * Rolls Left
             * @default 3
             */
            rolls_left: number;
            /**
             * Cards
             * @default []
             */
            cards: {
                [key: string]: number | null;
            }[];
        };
        /** FieldError */
        FieldError: {
            /** Field */
            field: string;
            /** Message */
            message: string;
        };
        /** Problem */
        Problem: {
            /** Type */
            type: string;
            /** Title */
            title: string;
            /** Status */
            status: number;
            /**
             * Code
             * @description Stable; expect new ones.
             */
            code: string;
            /**
             * Detail
             * @description Plain text for people. It may change.
             */
            detail: string;
            /**
             * Errors
             * @description In a 422.
             * @default []
             */
            errors?: components["schemas"]["FieldError"][];
            /**
             * Error
             * @description OAuth2's code, from the token route only.
             * @default
             */
            error?: string;
            /**
             * Error Description
             * @description OAuth2's reason, beside `error`.
             * @default
             */
            error_description?: string;
            /**
             * Game Id
             * @description In `game_not_open` for an invite code: the game, if you may watch.
             * @default
             */
            game_id?: string;
            /**
             * Accounts
             * @description In `would_delete_accounts`: how many.
             * @default 0
             */
            accounts?: number;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export type operations = Record<string, never>;
