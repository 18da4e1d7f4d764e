SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.admin_log (
    id character varying NOT NULL,
    at timestamp with time zone NOT NULL,
    admin_id character varying,
    action character varying NOT NULL,
    user_id character varying,
    subject_id character varying,
    seq integer,
    reason character varying
);
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.awards (
    user_id character varying NOT NULL,
    achievement character varying NOT NULL,
    earned_at timestamp with time zone NOT NULL,
    private boolean DEFAULT false NOT NULL,
    published_at timestamp with time zone
);
CREATE TABLE public.blocks (
    user_id character varying NOT NULL,
    blocked_id character varying NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.board_bands (
    board character varying NOT NULL,
    period character varying NOT NULL,
    shift integer NOT NULL,
    band integer NOT NULL,
    players integer NOT NULL
);
CREATE TABLE public.board_counts (
    board character varying NOT NULL,
    period character varying NOT NULL,
    value integer NOT NULL,
    players integer NOT NULL
);
CREATE TABLE public.board_entries (
    user_id character varying NOT NULL,
    board character varying NOT NULL,
    period character varying NOT NULL,
    value integer NOT NULL,
    achieved_at timestamp with time zone NOT NULL,
    hidden boolean DEFAULT false NOT NULL
);
CREATE TABLE public.club_keys (
    id character varying NOT NULL,
    club_id character varying NOT NULL,
    digest character varying NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.club_members (
    user_id character varying NOT NULL,
    club_id character varying NOT NULL,
    state character varying NOT NULL,
    joined_at timestamp with time zone NOT NULL
);
CREATE TABLE public.clubs (
    id character varying NOT NULL,
    name character varying NOT NULL,
    owner_id character varying NOT NULL,
    join_code character varying NOT NULL,
    members integer NOT NULL,
    created_at timestamp with time zone NOT NULL,
    closed boolean NOT NULL,
    private_results boolean DEFAULT true NOT NULL,
    chat boolean DEFAULT true NOT NULL,
    members_open_games boolean DEFAULT true NOT NULL,
    privacy_told_to character varying
);
CREATE TABLE public.entrants (
    tournament_id character varying NOT NULL,
    user_id character varying NOT NULL,
    joined_at timestamp with time zone NOT NULL,
    forfeited_at timestamp with time zone,
    removed boolean DEFAULT false NOT NULL
);
CREATE TABLE public.events (
    game_id character varying NOT NULL,
    seq integer NOT NULL,
    type character varying NOT NULL,
    at timestamp with time zone NOT NULL,
    data character varying NOT NULL,
    author_id character varying
);
CREATE TABLE public.external_ids (
    club_id character varying NOT NULL,
    external_id character varying NOT NULL,
    user_id character varying NOT NULL
);
CREATE TABLE public.games (
    id character varying NOT NULL,
    kind character varying NOT NULL,
    rules character varying NOT NULL,
    players integer NOT NULL,
    bots integer NOT NULL,
    seating character varying NOT NULL,
    turn_seconds integer,
    visibility character varying NOT NULL,
    ranked boolean NOT NULL,
    server_seed bytea NOT NULL,
    invite_code character varying,
    invited character varying,
    created_at timestamp with time zone NOT NULL,
    host_id character varying NOT NULL,
    status character varying NOT NULL,
    "position" character varying,
    move integer NOT NULL,
    last_event integer NOT NULL,
    due_at timestamp with time zone,
    finished_at timestamp with time zone,
    rematch_id character varying,
    in_lobby boolean NOT NULL,
    turn_user_id character varying,
    kind_version integer DEFAULT 1 NOT NULL,
    club_id character varying,
    tournament_id character varying,
    names character varying,
    start_without_host boolean DEFAULT false NOT NULL,
    declined character varying,
    kicked character varying,
    started_at timestamp with time zone,
    on_show boolean DEFAULT false NOT NULL,
    notice character varying,
    restore_pending boolean DEFAULT false NOT NULL,
    private_results boolean DEFAULT false NOT NULL,
    withheld_seats character varying,
    reference character varying,
    clocks character varying,
    failures integer DEFAULT 0 NOT NULL,
    bot_level character varying DEFAULT 'normal'::character varying NOT NULL,
    practice boolean DEFAULT false NOT NULL,
    voided boolean DEFAULT false NOT NULL,
    opened_by character varying DEFAULT 'player'::character varying NOT NULL,
    unrated_at_start character varying,
    own_moves character varying,
    bots_have_names boolean DEFAULT false NOT NULL,
    rules_fingerprint character varying,
    unfit_for character varying,
    outcome character varying
);
CREATE TABLE public.hints (
    id integer NOT NULL,
    origin character varying NOT NULL,
    topics character varying NOT NULL
);
CREATE TABLE public.invitations (
    user_id character varying NOT NULL,
    game_id character varying NOT NULL
);
CREATE TABLE public.league_days (
    user_id character varying NOT NULL,
    kind character varying NOT NULL,
    day character varying NOT NULL,
    games integer NOT NULL
);
CREATE TABLE public.locks (
    name character varying NOT NULL
);
CREATE TABLE public.logins (
    id character varying NOT NULL,
    user_id character varying NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    key_id character varying
);
CREATE TABLE public.matches (
    tournament_id character varying NOT NULL,
    number integer NOT NULL,
    first_id character varying,
    second_id character varying,
    game_id character varying,
    ties integer NOT NULL,
    decided boolean NOT NULL,
    winner_id character varying
);
CREATE TABLE public.members (
    game_id character varying NOT NULL,
    user_id character varying NOT NULL,
    seat integer NOT NULL,
    timeouts integer NOT NULL,
    unfinished boolean NOT NULL,
    kind character varying DEFAULT ''::character varying NOT NULL,
    ending character varying DEFAULT ''::character varying NOT NULL,
    absent boolean,
    rated_on character varying,
    rating double precision,
    deviation double precision,
    rating_after double precision,
    deviation_after double precision,
    rated_games integer,
    no_duel_reason character varying,
    seated_after integer DEFAULT 0 NOT NULL
);
CREATE TABLE public.nodes (
    id character varying NOT NULL,
    seen_at timestamp with time zone NOT NULL,
    editions character varying NOT NULL
);
CREATE TABLE public.notices (
    id character varying NOT NULL,
    user_id character varying NOT NULL,
    type character varying NOT NULL,
    club_id character varying,
    former_username character varying,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.presence (
    user_id character varying NOT NULL,
    node_id character varying NOT NULL
);
CREATE TABLE public.ranked_games (
    user_id character varying NOT NULL,
    game_id character varying NOT NULL,
    kind character varying NOT NULL,
    club_id character varying,
    started_at timestamp with time zone NOT NULL,
    in_league boolean,
    finished_at timestamp with time zone,
    score integer,
    won boolean,
    private boolean,
    season_id character varying,
    club_season_id character varying
);
CREATE TABLE public.receipts (
    user_id character varying NOT NULL,
    key character varying NOT NULL,
    fingerprint bytea NOT NULL,
    game_id character varying NOT NULL,
    first_event integer NOT NULL,
    last_event integer NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.refresh_tokens (
    digest character varying NOT NULL,
    login_id character varying NOT NULL,
    parent character varying,
    expires_at timestamp with time zone NOT NULL,
    superseded_at timestamp with time zone
);
CREATE TABLE public.reports (
    id character varying NOT NULL,
    reporter_id character varying NOT NULL,
    user_id character varying NOT NULL,
    reason character varying NOT NULL,
    display_name character varying NOT NULL,
    game_id character varying,
    seq integer,
    text character varying,
    created_at timestamp with time zone NOT NULL,
    closed_at timestamp with time zone,
    chat_after integer
);
CREATE TABLE public.results (
    id character varying NOT NULL,
    number bigint,
    game_id character varying NOT NULL,
    club_id character varying,
    type character varying NOT NULL,
    at timestamp with time zone NOT NULL,
    seats character varying,
    ended_by character varying,
    opened_by character varying DEFAULT 'player'::character varying NOT NULL
);
CREATE TABLE public.seasons (
    id character varying NOT NULL,
    club_id character varying,
    name character varying NOT NULL,
    started_at timestamp with time zone NOT NULL
);
CREATE TABLE public.secrets (
    name character varying NOT NULL,
    value character varying NOT NULL
);
CREATE TABLE public.stats (
    user_id character varying NOT NULL,
    kind character varying NOT NULL,
    played integer NOT NULL,
    won integer NOT NULL,
    streak integer NOT NULL,
    best_streak integer NOT NULL,
    public_played integer DEFAULT 0 NOT NULL,
    public_won integer DEFAULT 0 NOT NULL,
    public_streak integer DEFAULT 0 NOT NULL,
    public_best_streak integer DEFAULT 0 NOT NULL,
    private_best integer,
    rating double precision DEFAULT '1500'::double precision NOT NULL,
    deviation double precision DEFAULT '70'::double precision NOT NULL,
    rated_games integer DEFAULT 0 NOT NULL
);
CREATE TABLE public.tournaments (
    id character varying NOT NULL,
    name character varying NOT NULL,
    organiser_id character varying NOT NULL,
    club_id character varying,
    kind character varying NOT NULL,
    rules character varying NOT NULL,
    turn_seconds integer NOT NULL,
    server_seed bytea NOT NULL,
    created_at timestamp with time zone NOT NULL,
    starts_at timestamp with time zone,
    status character varying NOT NULL,
    due_at timestamp with time zone,
    winner_id character varying,
    cancel_reason character varying,
    private_results boolean DEFAULT false NOT NULL,
    announced_for timestamp with time zone,
    started_early boolean DEFAULT false NOT NULL
);
CREATE TABLE public.users (
    id character varying NOT NULL,
    username character varying NOT NULL,
    username_key character varying,
    display_name character varying NOT NULL,
    password_hash character varying,
    dice_skin character varying NOT NULL,
    created_at timestamp with time zone NOT NULL,
    deleted boolean NOT NULL,
    admin boolean DEFAULT false NOT NULL,
    banned boolean DEFAULT false NOT NULL,
    muted boolean DEFAULT false NOT NULL,
    external boolean DEFAULT false NOT NULL,
    leaving boolean DEFAULT false NOT NULL,
    ranked boolean DEFAULT true NOT NULL,
    listed boolean DEFAULT true NOT NULL
);
INSERT INTO public.admin_log VALUES ('06dc4f5bbe7caf9d8bc99d27afbeeffb', '2031-03-12 12:01:00.001455+00', NULL, 'promote', '06dc4f582af0120925144ed1b9ee2197', NULL, NULL, NULL);
INSERT INTO public.admin_log VALUES ('06dc4f5bbe7cb47cb03794fce09ef314', '2031-03-12 12:01:00.00146+00', '06dc4f582af0120925144ed1b9ee2197', 'mute', '06dc4f5bbe7bc8d462621cd4d6d91113', NULL, NULL, 'Spam');
INSERT INTO public.admin_log VALUES ('06dc4f5bbe7cb990e9044c2c735e662b', '2031-03-12 12:01:00.001465+00', '06dc4f582af0120925144ed1b9ee2197', 'open_season', NULL, '06dc4f5bbe7cb7216a4d0000200860ee', NULL, NULL);
INSERT INTO public.admin_log VALUES ('06dc4f5bbe7cdb9b5de31480a99fe385', '2031-03-12 12:01:00.001499+00', '06dc4f582af0120925144ed1b9ee2197', 'void_game', NULL, '06dc4f5bbe7cbf60da18b0c9d3c16669', NULL, NULL);
INSERT INTO public.alembic_version VALUES ('0008');
INSERT INTO public.awards VALUES ('06dc4f582af0120925144ed1b9ee2197', 'first_game', '2031-03-12 12:00:00.000051+00', false, NULL);
INSERT INTO public.awards VALUES ('06dc4f582af0120925144ed1b9ee2197', 'high_score', '2031-03-12 12:00:00.000051+00', false, NULL);
INSERT INTO public.awards VALUES ('06dc4f582af0120925144ed1b9ee2197', 'perfect_roll', '2031-03-12 12:00:00.000051+00', false, NULL);
INSERT INTO public.awards VALUES ('06dc4f582af0178699ac08b2778efb77', 'first_game', '2031-03-12 12:01:00.000125+00', false, NULL);
INSERT INTO public.awards VALUES ('06dc4f582af0178699ac08b2778efb77', 'first_win', '2031-03-12 12:01:00.000125+00', false, NULL);
INSERT INTO public.awards VALUES ('06dc4f582af0120925144ed1b9ee2197', 'first_win', '2031-03-12 12:01:00.001421+00', true, NULL);
INSERT INTO public.awards VALUES ('06dc4f582af0120925144ed1b9ee2197', 'staircase', '2031-03-12 12:01:00.001525+00', false, NULL);
INSERT INTO public.awards VALUES ('06dc4f5bbe7d023edf3f0fc3d1d3ad0d', 'first_game', '2031-03-12 12:01:00.001595+00', true, NULL);
INSERT INTO public.awards VALUES ('06dc4f5bbe7d023edf3f0fc3d1d3ad0d', 'first_win', '2031-03-12 12:01:00.001595+00', true, NULL);
INSERT INTO public.awards VALUES ('06dc4f5bbe7d0873698c939a7908c961', 'first_game', '2031-03-12 12:01:00.001595+00', true, NULL);
INSERT INTO public.blocks VALUES ('06dc4f582af0120925144ed1b9ee2197', '06dc4f5bbe7bc8d462621cd4d6d91113', '2031-03-12 12:01:00.001447+00');
INSERT INTO public.board_counts VALUES ('three_dice', '2031-03-12', 120, 1);
INSERT INTO public.board_counts VALUES ('three_dice', '2031-W11', 120, 1);
INSERT INTO public.board_counts VALUES ('three_dice', 'all', 120, 1);
INSERT INTO public.board_counts VALUES ('race', '2031-03-12', 0, 1);
INSERT INTO public.board_counts VALUES ('race', '2031-03-12', 1, 1);
INSERT INTO public.board_counts VALUES ('race', '2031-W11', 0, 1);
INSERT INTO public.board_counts VALUES ('race', '2031-W11', 1, 1);
INSERT INTO public.board_counts VALUES ('race', 'all', 0, 1);
INSERT INTO public.board_counts VALUES ('race', 'all', 1, 1);
INSERT INTO public.board_counts VALUES ('race_league', '2031-03-12', 0, 1);
INSERT INTO public.board_counts VALUES ('race_league', '2031-03-12', 1, 1);
INSERT INTO public.board_counts VALUES ('race_league', '2031-W11', 0, 1);
INSERT INTO public.board_counts VALUES ('race_league', '2031-W11', 1, 1);
INSERT INTO public.board_counts VALUES ('race_league', 'all', 0, 1);
INSERT INTO public.board_counts VALUES ('race_league', 'all', 1, 1);
INSERT INTO public.board_counts VALUES ('yacht', '2031-03-12', 37, 2);
INSERT INTO public.board_counts VALUES ('yacht', '2031-W11', 37, 2);
INSERT INTO public.board_counts VALUES ('yacht', 'all', 37, 2);
INSERT INTO public.board_counts VALUES ('yacht_league', '2031-03-12', 37, 2);
INSERT INTO public.board_counts VALUES ('yacht_league', '2031-W11', 37, 2);
INSERT INTO public.board_counts VALUES ('yacht_league', 'all', 37, 2);
INSERT INTO public.board_counts VALUES ('liars_dice', '2031-03-12', 0, 1);
INSERT INTO public.board_counts VALUES ('liars_dice', '2031-03-12', 1, 1);
INSERT INTO public.board_counts VALUES ('liars_dice', '2031-W11', 0, 1);
INSERT INTO public.board_counts VALUES ('liars_dice', '2031-W11', 1, 1);
INSERT INTO public.board_counts VALUES ('liars_dice', 'all', 0, 1);
INSERT INTO public.board_counts VALUES ('liars_dice', 'all', 1, 1);
INSERT INTO public.board_counts VALUES ('liars_dice_league', '2031-03-12', 0, 1);
INSERT INTO public.board_counts VALUES ('liars_dice_league', '2031-03-12', 1, 1);
INSERT INTO public.board_counts VALUES ('liars_dice_league', '2031-W11', 0, 1);
INSERT INTO public.board_counts VALUES ('liars_dice_league', '2031-W11', 1, 1);
INSERT INTO public.board_counts VALUES ('liars_dice_league', 'all', 0, 1);
INSERT INTO public.board_counts VALUES ('liars_dice_league', 'all', 1, 1);
INSERT INTO public.board_counts VALUES ('06dc4f5bbe7bb78925d8f98f1805a728/race', '2031-03-12', 0, 1);
INSERT INTO public.board_counts VALUES ('06dc4f5bbe7bb78925d8f98f1805a728/race', '2031-03-12', 1, 1);
INSERT INTO public.board_counts VALUES ('06dc4f5bbe7bb78925d8f98f1805a728/race', '2031-W11', 0, 1);
INSERT INTO public.board_counts VALUES ('06dc4f5bbe7bb78925d8f98f1805a728/race', '2031-W11', 1, 1);
INSERT INTO public.board_counts VALUES ('06dc4f5bbe7bb78925d8f98f1805a728/race', 'all', 0, 1);
INSERT INTO public.board_counts VALUES ('06dc4f5bbe7bb78925d8f98f1805a728/race', 'all', 1, 1);
INSERT INTO public.board_counts VALUES ('06dc4f5bbe7bb78925d8f98f1805a728/race_league', '2031-03-12', 0, 1);
INSERT INTO public.board_counts VALUES ('06dc4f5bbe7bb78925d8f98f1805a728/race_league', '2031-03-12', 1, 1);
INSERT INTO public.board_counts VALUES ('06dc4f5bbe7bb78925d8f98f1805a728/race_league', '2031-W11', 0, 1);
INSERT INTO public.board_counts VALUES ('06dc4f5bbe7bb78925d8f98f1805a728/race_league', '2031-W11', 1, 1);
INSERT INTO public.board_counts VALUES ('06dc4f5bbe7bb78925d8f98f1805a728/race_league', 'all', 0, 1);
INSERT INTO public.board_counts VALUES ('06dc4f5bbe7bb78925d8f98f1805a728/race_league', 'all', 1, 1);
INSERT INTO public.board_counts VALUES ('pig', '06dc4f5bbe7cb7216a4d0000200860ee', 0, 0);
INSERT INTO public.board_counts VALUES ('pig', '06dc4f5bbe7cb7216a4d0000200860ee', 1, 0);
INSERT INTO public.board_counts VALUES ('pig', '2031-03-12', 0, 1);
INSERT INTO public.board_counts VALUES ('pig', '2031-03-12', 1, 1);
INSERT INTO public.board_counts VALUES ('pig', '2031-W11', 0, 1);
INSERT INTO public.board_counts VALUES ('pig', '2031-W11', 1, 1);
INSERT INTO public.board_counts VALUES ('pig', 'all', 0, 1);
INSERT INTO public.board_counts VALUES ('pig', 'all', 1, 1);
INSERT INTO public.board_counts VALUES ('pig_league', '06dc4f5bbe7cb7216a4d0000200860ee', 0, 0);
INSERT INTO public.board_counts VALUES ('pig_league', '06dc4f5bbe7cb7216a4d0000200860ee', 1, 0);
INSERT INTO public.board_counts VALUES ('pig_league', '2031-03-12', 0, 1);
INSERT INTO public.board_counts VALUES ('pig_league', '2031-03-12', 1, 1);
INSERT INTO public.board_counts VALUES ('pig_league', '2031-W11', 0, 1);
INSERT INTO public.board_counts VALUES ('pig_league', '2031-W11', 1, 1);
INSERT INTO public.board_counts VALUES ('pig_league', 'all', 0, 1);
INSERT INTO public.board_counts VALUES ('pig_league', 'all', 1, 1);
INSERT INTO public.board_counts VALUES ('three_dice', '06dc4f5bbe7cb7216a4d0000200860ee', 6, 1);
INSERT INTO public.board_counts VALUES ('three_dice_league', '06dc4f5bbe7cb7216a4d0000200860ee', 6, 1);
INSERT INTO public.board_counts VALUES ('three_dice_league', '2031-03-12', 120, 0);
INSERT INTO public.board_counts VALUES ('three_dice_league', '2031-03-12', 126, 1);
INSERT INTO public.board_counts VALUES ('three_dice_league', '2031-W11', 120, 0);
INSERT INTO public.board_counts VALUES ('three_dice_league', '2031-W11', 126, 1);
INSERT INTO public.board_counts VALUES ('three_dice_league', 'all', 120, 0);
INSERT INTO public.board_counts VALUES ('three_dice_league', 'all', 126, 1);
INSERT INTO public.board_counts VALUES ('06dc4f5bbe7cfa55ef03e722b0458901/race', '2031-03-12', 0, 1);
INSERT INTO public.board_counts VALUES ('06dc4f5bbe7cfa55ef03e722b0458901/race', '2031-03-12', 1, 1);
INSERT INTO public.board_counts VALUES ('06dc4f5bbe7cfa55ef03e722b0458901/race', '2031-W11', 0, 1);
INSERT INTO public.board_counts VALUES ('06dc4f5bbe7cfa55ef03e722b0458901/race', '2031-W11', 1, 1);
INSERT INTO public.board_counts VALUES ('06dc4f5bbe7cfa55ef03e722b0458901/race', 'all', 0, 1);
INSERT INTO public.board_counts VALUES ('06dc4f5bbe7cfa55ef03e722b0458901/race', 'all', 1, 1);
INSERT INTO public.board_counts VALUES ('06dc4f5bbe7cfa55ef03e722b0458901/race_league', '2031-03-12', 0, 1);
INSERT INTO public.board_counts VALUES ('06dc4f5bbe7cfa55ef03e722b0458901/race_league', '2031-03-12', 1, 1);
INSERT INTO public.board_counts VALUES ('06dc4f5bbe7cfa55ef03e722b0458901/race_league', '2031-W11', 0, 1);
INSERT INTO public.board_counts VALUES ('06dc4f5bbe7cfa55ef03e722b0458901/race_league', '2031-W11', 1, 1);
INSERT INTO public.board_counts VALUES ('06dc4f5bbe7cfa55ef03e722b0458901/race_league', 'all', 0, 1);
INSERT INTO public.board_counts VALUES ('06dc4f5bbe7cfa55ef03e722b0458901/race_league', 'all', 1, 1);
INSERT INTO public.board_entries VALUES ('06dc4f582af0120925144ed1b9ee2197', 'three_dice', 'all', 120, '2031-03-12 12:00:00.000051+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0120925144ed1b9ee2197', 'three_dice', '2031-W11', 120, '2031-03-12 12:00:00.000051+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0120925144ed1b9ee2197', 'three_dice', '2031-03-12', 120, '2031-03-12 12:00:00.000051+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0120925144ed1b9ee2197', 'race', 'all', 0, '2031-03-12 12:01:00.000125+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0120925144ed1b9ee2197', 'race', '2031-W11', 0, '2031-03-12 12:01:00.000125+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0120925144ed1b9ee2197', 'race', '2031-03-12', 0, '2031-03-12 12:01:00.000125+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0120925144ed1b9ee2197', 'race_league', 'all', 0, '2031-03-12 12:01:00.000125+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0120925144ed1b9ee2197', 'race_league', '2031-W11', 0, '2031-03-12 12:01:00.000125+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0120925144ed1b9ee2197', 'race_league', '2031-03-12', 0, '2031-03-12 12:01:00.000125+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0178699ac08b2778efb77', 'race', 'all', 1, '2031-03-12 12:01:00.000125+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0178699ac08b2778efb77', 'race', '2031-W11', 1, '2031-03-12 12:01:00.000125+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0178699ac08b2778efb77', 'race', '2031-03-12', 1, '2031-03-12 12:01:00.000125+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0178699ac08b2778efb77', 'race_league', 'all', 1, '2031-03-12 12:01:00.000125+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0178699ac08b2778efb77', 'race_league', '2031-W11', 1, '2031-03-12 12:01:00.000125+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0178699ac08b2778efb77', 'race_league', '2031-03-12', 1, '2031-03-12 12:01:00.000125+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0120925144ed1b9ee2197', 'yacht', 'all', 37, '2031-03-12 12:01:00.001049+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0120925144ed1b9ee2197', 'yacht', '2031-W11', 37, '2031-03-12 12:01:00.001049+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0120925144ed1b9ee2197', 'yacht', '2031-03-12', 37, '2031-03-12 12:01:00.001049+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0120925144ed1b9ee2197', 'yacht_league', 'all', 37, '2031-03-12 12:01:00.001049+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0120925144ed1b9ee2197', 'yacht_league', '2031-W11', 37, '2031-03-12 12:01:00.001049+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0120925144ed1b9ee2197', 'yacht_league', '2031-03-12', 37, '2031-03-12 12:01:00.001049+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0178699ac08b2778efb77', 'yacht', 'all', 37, '2031-03-12 12:01:00.001049+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0178699ac08b2778efb77', 'yacht', '2031-W11', 37, '2031-03-12 12:01:00.001049+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0178699ac08b2778efb77', 'yacht', '2031-03-12', 37, '2031-03-12 12:01:00.001049+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0178699ac08b2778efb77', 'yacht_league', 'all', 37, '2031-03-12 12:01:00.001049+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0178699ac08b2778efb77', 'yacht_league', '2031-W11', 37, '2031-03-12 12:01:00.001049+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0178699ac08b2778efb77', 'yacht_league', '2031-03-12', 37, '2031-03-12 12:01:00.001049+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0120925144ed1b9ee2197', 'liars_dice', 'all', 1, '2031-03-12 12:01:00.001203+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0120925144ed1b9ee2197', 'liars_dice', '2031-W11', 1, '2031-03-12 12:01:00.001203+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0120925144ed1b9ee2197', 'liars_dice', '2031-03-12', 1, '2031-03-12 12:01:00.001203+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0120925144ed1b9ee2197', 'liars_dice_league', 'all', 1, '2031-03-12 12:01:00.001203+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0120925144ed1b9ee2197', 'liars_dice_league', '2031-W11', 1, '2031-03-12 12:01:00.001203+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0120925144ed1b9ee2197', 'liars_dice_league', '2031-03-12', 1, '2031-03-12 12:01:00.001203+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0178699ac08b2778efb77', 'liars_dice', 'all', 0, '2031-03-12 12:01:00.001203+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0178699ac08b2778efb77', 'liars_dice', '2031-W11', 0, '2031-03-12 12:01:00.001203+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0178699ac08b2778efb77', 'liars_dice', '2031-03-12', 0, '2031-03-12 12:01:00.001203+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0178699ac08b2778efb77', 'liars_dice_league', 'all', 0, '2031-03-12 12:01:00.001203+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0178699ac08b2778efb77', 'liars_dice_league', '2031-W11', 0, '2031-03-12 12:01:00.001203+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0178699ac08b2778efb77', 'liars_dice_league', '2031-03-12', 0, '2031-03-12 12:01:00.001203+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0120925144ed1b9ee2197', '06dc4f5bbe7bb78925d8f98f1805a728/race', 'all', 1, '2031-03-12 12:01:00.001421+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0120925144ed1b9ee2197', '06dc4f5bbe7bb78925d8f98f1805a728/race', '2031-W11', 1, '2031-03-12 12:01:00.001421+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0120925144ed1b9ee2197', '06dc4f5bbe7bb78925d8f98f1805a728/race', '2031-03-12', 1, '2031-03-12 12:01:00.001421+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0120925144ed1b9ee2197', '06dc4f5bbe7bb78925d8f98f1805a728/race_league', 'all', 1, '2031-03-12 12:01:00.001421+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0120925144ed1b9ee2197', '06dc4f5bbe7bb78925d8f98f1805a728/race_league', '2031-W11', 1, '2031-03-12 12:01:00.001421+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0120925144ed1b9ee2197', '06dc4f5bbe7bb78925d8f98f1805a728/race_league', '2031-03-12', 1, '2031-03-12 12:01:00.001421+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0178699ac08b2778efb77', '06dc4f5bbe7bb78925d8f98f1805a728/race', 'all', 0, '2031-03-12 12:01:00.001421+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0178699ac08b2778efb77', '06dc4f5bbe7bb78925d8f98f1805a728/race', '2031-W11', 0, '2031-03-12 12:01:00.001421+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0178699ac08b2778efb77', '06dc4f5bbe7bb78925d8f98f1805a728/race', '2031-03-12', 0, '2031-03-12 12:01:00.001421+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0178699ac08b2778efb77', '06dc4f5bbe7bb78925d8f98f1805a728/race_league', 'all', 0, '2031-03-12 12:01:00.001421+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0178699ac08b2778efb77', '06dc4f5bbe7bb78925d8f98f1805a728/race_league', '2031-W11', 0, '2031-03-12 12:01:00.001421+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0178699ac08b2778efb77', '06dc4f5bbe7bb78925d8f98f1805a728/race_league', '2031-03-12', 0, '2031-03-12 12:01:00.001421+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0120925144ed1b9ee2197', 'three_dice_league', 'all', 126, '2031-03-12 12:01:00.001525+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0120925144ed1b9ee2197', 'three_dice_league', '2031-W11', 126, '2031-03-12 12:01:00.001525+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0120925144ed1b9ee2197', 'three_dice_league', '2031-03-12', 126, '2031-03-12 12:01:00.001525+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0120925144ed1b9ee2197', 'pig', '2031-03-12', 0, '2031-03-12 12:01:00.000745+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0120925144ed1b9ee2197', 'pig', '2031-W11', 0, '2031-03-12 12:01:00.000745+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0120925144ed1b9ee2197', 'pig', 'all', 0, '2031-03-12 12:01:00.000745+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0120925144ed1b9ee2197', 'pig_league', '2031-03-12', 0, '2031-03-12 12:01:00.000745+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0120925144ed1b9ee2197', 'pig_league', '2031-W11', 0, '2031-03-12 12:01:00.000745+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0120925144ed1b9ee2197', 'pig_league', 'all', 0, '2031-03-12 12:01:00.000745+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0178699ac08b2778efb77', 'pig', '2031-03-12', 1, '2031-03-12 12:01:00.000745+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0178699ac08b2778efb77', 'pig', '2031-W11', 1, '2031-03-12 12:01:00.000745+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0178699ac08b2778efb77', 'pig', 'all', 1, '2031-03-12 12:01:00.000745+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0178699ac08b2778efb77', 'pig_league', '2031-03-12', 1, '2031-03-12 12:01:00.000745+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0178699ac08b2778efb77', 'pig_league', '2031-W11', 1, '2031-03-12 12:01:00.000745+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0178699ac08b2778efb77', 'pig_league', 'all', 1, '2031-03-12 12:01:00.000745+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0120925144ed1b9ee2197', 'three_dice', '06dc4f5bbe7cb7216a4d0000200860ee', 6, '2031-03-12 12:01:00.001525+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0120925144ed1b9ee2197', 'three_dice_league', '06dc4f5bbe7cb7216a4d0000200860ee', 6, '2031-03-12 12:01:00.001525+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f5bbe7d023edf3f0fc3d1d3ad0d', '06dc4f5bbe7cfa55ef03e722b0458901/race', 'all', 1, '2031-03-12 12:01:00.001595+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f5bbe7d023edf3f0fc3d1d3ad0d', '06dc4f5bbe7cfa55ef03e722b0458901/race', '2031-W11', 1, '2031-03-12 12:01:00.001595+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f5bbe7d023edf3f0fc3d1d3ad0d', '06dc4f5bbe7cfa55ef03e722b0458901/race', '2031-03-12', 1, '2031-03-12 12:01:00.001595+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f5bbe7d023edf3f0fc3d1d3ad0d', '06dc4f5bbe7cfa55ef03e722b0458901/race_league', 'all', 1, '2031-03-12 12:01:00.001595+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f5bbe7d023edf3f0fc3d1d3ad0d', '06dc4f5bbe7cfa55ef03e722b0458901/race_league', '2031-W11', 1, '2031-03-12 12:01:00.001595+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f5bbe7d023edf3f0fc3d1d3ad0d', '06dc4f5bbe7cfa55ef03e722b0458901/race_league', '2031-03-12', 1, '2031-03-12 12:01:00.001595+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f5bbe7d0873698c939a7908c961', '06dc4f5bbe7cfa55ef03e722b0458901/race', 'all', 0, '2031-03-12 12:01:00.001595+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f5bbe7d0873698c939a7908c961', '06dc4f5bbe7cfa55ef03e722b0458901/race', '2031-W11', 0, '2031-03-12 12:01:00.001595+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f5bbe7d0873698c939a7908c961', '06dc4f5bbe7cfa55ef03e722b0458901/race', '2031-03-12', 0, '2031-03-12 12:01:00.001595+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f5bbe7d0873698c939a7908c961', '06dc4f5bbe7cfa55ef03e722b0458901/race_league', 'all', 0, '2031-03-12 12:01:00.001595+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f5bbe7d0873698c939a7908c961', '06dc4f5bbe7cfa55ef03e722b0458901/race_league', '2031-W11', 0, '2031-03-12 12:01:00.001595+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f5bbe7d0873698c939a7908c961', '06dc4f5bbe7cfa55ef03e722b0458901/race_league', '2031-03-12', 0, '2031-03-12 12:01:00.001595+00', false);
INSERT INTO public.club_keys VALUES ('06dc4f5bbe7bc594514c196e1e9907ac', '06dc4f5bbe7bb78925d8f98f1805a728', '08397223c64a9c559c16af265d9d518a561451f407b54b7ac2b167a6d70a7430', '2031-03-12 12:01:00.001221+00');
INSERT INTO public.club_keys VALUES ('06dc4f5bbe7d001d7640b676e1f08ddf', '06dc4f5bbe7cfa55ef03e722b0458901', 'c7984f395be5d3aa35670e0757d6e2e6cfbed84fd658ddb92a9b2b8a8879de29', '2031-03-12 12:01:00.001536+00');
INSERT INTO public.club_members VALUES ('06dc4f582af0120925144ed1b9ee2197', '06dc4f5bbe7bb78925d8f98f1805a728', 'member', '2031-03-12 12:01:00.001212+00');
INSERT INTO public.club_members VALUES ('06dc4f582af0178699ac08b2778efb77', '06dc4f5bbe7bb78925d8f98f1805a728', 'member', '2031-03-12 12:01:00.001217+00');
INSERT INTO public.club_members VALUES ('06dc4f5bbe7bc8d462621cd4d6d91113', '06dc4f5bbe7bb78925d8f98f1805a728', 'member', '2031-03-12 12:01:00.001226+00');
INSERT INTO public.club_members VALUES ('06dc4f582af0120925144ed1b9ee2197', '06dc4f5bbe7cfa55ef03e722b0458901', 'member', '2031-03-12 12:01:00.001532+00');
INSERT INTO public.club_members VALUES ('06dc4f5bbe7d023edf3f0fc3d1d3ad0d', '06dc4f5bbe7cfa55ef03e722b0458901', 'member', '2031-03-12 12:01:00.00154+00');
INSERT INTO public.club_members VALUES ('06dc4f5bbe7d0873698c939a7908c961', '06dc4f5bbe7cfa55ef03e722b0458901', 'member', '2031-03-12 12:01:00.001546+00');
INSERT INTO public.clubs VALUES ('06dc4f5bbe7bb78925d8f98f1805a728', 'Thursday dice', '06dc4f582af0120925144ed1b9ee2197', 'TXHPDZQY', 3, '2031-03-12 12:01:00.001207+00', false, true, true, true, NULL);
INSERT INTO public.clubs VALUES ('06dc4f5bbe7cfa55ef03e722b0458901', 'Thursday dice', '06dc4f582af0120925144ed1b9ee2197', 'QQTGK68W', 3, '2031-03-12 12:01:00.00153+00', false, true, true, true, NULL);
INSERT INTO public.entrants VALUES ('06dc4f5bbe7c927cb667d425d0acfaf2', '06dc4f582af0120925144ed1b9ee2197', '2031-03-12 12:01:00.00143+00', NULL, false);
INSERT INTO public.entrants VALUES ('06dc4f5bbe7c927cb667d425d0acfaf2', '06dc4f582af0178699ac08b2778efb77', '2031-03-12 12:01:00.001435+00', NULL, false);
INSERT INTO public.events VALUES ('06dc4f582af01ff6bd756172335d45f9', 2, 'started', '2031-03-12 12:00:00.000035+00', '{"order":[1]}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af01ff6bd756172335d45f9', 1, 'created', '2031-03-12 12:00:00.000035+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af01ff6bd756172335d45f9', 3, 'rolled', '2031-03-12 12:00:00.000041+00', '{"seat":1,"die":1,"faces":[6],"score":null,"move":1,"action":"roll","client_seed":"2","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af01ff6bd756172335d45f9', 4, 'rolled', '2031-03-12 12:00:00.000046+00', '{"seat":1,"die":2,"faces":[5],"score":null,"move":2,"action":"roll","client_seed":"3","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af01ff6bd756172335d45f9', 5, 'rolled', '2031-03-12 12:00:00.000052+00', '{"seat":1,"die":3,"faces":[4],"score":120,"move":3,"action":"roll","client_seed":"1","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af01ff6bd756172335d45f9', 6, 'achievement', '2031-03-12 12:00:00.000052+00', '{"user_id":"06dc4f582af0120925144ed1b9ee2197","achievement":"first_game"}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af01ff6bd756172335d45f9', 7, 'achievement', '2031-03-12 12:00:00.000052+00', '{"user_id":"06dc4f582af0120925144ed1b9ee2197","achievement":"high_score"}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af01ff6bd756172335d45f9', 8, 'achievement', '2031-03-12 12:00:00.000052+00', '{"user_id":"06dc4f582af0120925144ed1b9ee2197","achievement":"perfect_roll"}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af01ff6bd756172335d45f9', 9, 'game_over', '2031-03-12 12:00:00.000052+00', '{"winner_seat":1,"score":120,"outcome":"descending","personal_best":true}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af03dfa8dc6e00e9b839746', 1, 'created', '2031-03-12 12:00:00.000062+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af03dfa8dc6e00e9b839746', 3, 'started', '2031-03-12 12:00:00.000071+00', '{"order":[1,2]}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af03dfa8dc6e00e9b839746', 2, 'joined', '2031-03-12 12:00:00.000071+00', '{"seat":2,"user_id":"06dc4f582af0178699ac08b2778efb77"}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af03dfa8dc6e00e9b839746', 4, 'chat', '2031-03-12 12:00:00.000079+00', '{"user_id":"06dc4f582af0178699ac08b2778efb77","text":"Good luck!"}', '06dc4f582af0178699ac08b2778efb77');
INSERT INTO public.events VALUES ('06dc4f582af03dfa8dc6e00e9b839746', 5, 'rolled', '2031-03-12 12:01:00.000089+00', '{"seat":1,"die":null,"faces":[4],"score":4,"move":1,"action":"turn","client_seed":"","by":"timeout"}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af03dfa8dc6e00e9b839746', 6, 'rolled', '2031-03-12 12:01:00.0001+00', '{"seat":2,"die":null,"faces":[4],"score":4,"move":2,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af03dfa8dc6e00e9b839746', 7, 'rolled', '2031-03-12 12:01:00.000105+00', '{"seat":1,"die":null,"faces":[1],"score":5,"move":3,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af03dfa8dc6e00e9b839746', 8, 'rolled', '2031-03-12 12:01:00.00011+00', '{"seat":2,"die":null,"faces":[4],"score":8,"move":4,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af03dfa8dc6e00e9b839746', 9, 'rolled', '2031-03-12 12:01:00.000115+00', '{"seat":1,"die":null,"faces":[4],"score":9,"move":5,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af03dfa8dc6e00e9b839746', 11, 'completed', '2031-03-12 12:01:00.00012+00', '{"seat":2,"rank":1}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af03dfa8dc6e00e9b839746', 10, 'rolled', '2031-03-12 12:01:00.00012+00', '{"seat":2,"die":null,"faces":[2],"score":10,"move":6,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af03dfa8dc6e00e9b839746', 12, 'rolled', '2031-03-12 12:01:00.000126+00', '{"seat":1,"die":null,"faces":[4],"score":13,"move":7,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af03dfa8dc6e00e9b839746', 13, 'completed', '2031-03-12 12:01:00.000126+00', '{"seat":1,"rank":2}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af03dfa8dc6e00e9b839746', 14, 'achievement', '2031-03-12 12:01:00.000126+00', '{"user_id":"06dc4f582af0178699ac08b2778efb77","achievement":"first_game"}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af03dfa8dc6e00e9b839746', 15, 'achievement', '2031-03-12 12:01:00.000126+00', '{"user_id":"06dc4f582af0178699ac08b2778efb77","achievement":"first_win"}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af03dfa8dc6e00e9b839746', 16, 'game_over', '2031-03-12 12:01:00.000126+00', '{"winner_seat":2,"score":null,"outcome":null,"personal_best":null}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7784a4987bd4609b2b75d5', 1, 'created', '2031-03-12 12:01:00.000133+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af03dfa8dc6e00e9b839746', 17, 'rematch', '2031-03-12 12:01:00.000134+00', '{"game_id":"06dc4f5bbe7784a4987bd4609b2b75d5"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778a3e8f058e5a99732b4e', 2, 'started', '2031-03-12 12:01:00.000141+00', '{"order":[1]}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778a3e8f058e5a99732b4e', 1, 'created', '2031-03-12 12:01:00.000141+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778a3e8f058e5a99732b4e', 3, 'rolled', '2031-03-12 12:01:00.000146+00', '{"seat":1,"die":1,"faces":[3],"score":null,"move":1,"action":"roll","client_seed":"5","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778a3e8f058e5a99732b4e', 4, 'rolled', '2031-03-12 12:01:00.000152+00', '{"seat":1,"die":2,"faces":[1],"score":null,"move":2,"action":"roll","client_seed":"1","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe779f15878c35c9ead66698', 1, 'created', '2031-03-12 12:01:00.00016+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe779f15878c35c9ead66698', 3, 'started', '2031-03-12 12:01:00.000169+00', '{"order":[2,1]}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe779f15878c35c9ead66698', 2, 'joined', '2031-03-12 12:01:00.000169+00', '{"seat":2,"user_id":"06dc4f582af0178699ac08b2778efb77"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe779f15878c35c9ead66698', 4, 'rolled', '2031-03-12 12:01:00.000177+00', '{"seat":2,"die":null,"faces":[1],"score":1,"move":1,"action":"turn","client_seed":"8","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe779f15878c35c9ead66698', 5, 'rolled', '2031-03-12 12:01:00.000182+00', '{"seat":1,"die":null,"faces":[2],"score":2,"move":2,"action":"turn","client_seed":"7","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe779f15878c35c9ead66698', 7, 'penalty', '2031-03-12 12:01:00.000187+00', '{"seat":2}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe779f15878c35c9ead66698', 6, 'rolled', '2031-03-12 12:01:00.000187+00', '{"seat":2,"die":null,"faces":[1],"score":2,"move":3,"action":"turn","client_seed":"4","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 1, 'created', '2031-03-12 12:01:00.000193+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 3, 'started', '2031-03-12 12:01:00.000203+00', '{"order":[1,2]}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 2, 'joined', '2031-03-12 12:01:00.000203+00', '{"seat":2,"user_id":"06dc4f582af0178699ac08b2778efb77"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77d444476de33bea3d8fdf', 1, 'created', '2031-03-12 12:01:00.000213+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77d444476de33bea3d8fdf', 3, 'started', '2031-03-12 12:01:00.000222+00', '{"order":[1,2]}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77d444476de33bea3d8fdf', 2, 'joined', '2031-03-12 12:01:00.000222+00', '{"seat":2,"user_id":"06dc4f582af0178699ac08b2778efb77"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77d444476de33bea3d8fdf', 4, 'pig.rolled', '2031-03-12 12:01:00.000233+00', '{"seat":1,"face":1,"turn_total":0,"arguments":{},"sides":6,"faces":[1],"move":1,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 4, 'pig.rolled', '2031-03-12 12:01:00.000239+00', '{"seat":1,"face":3,"turn_total":3,"arguments":{},"sides":6,"faces":[3],"move":1,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 5, 'pig.banked', '2031-03-12 12:01:00.000245+00', '{"seat":1,"points":3,"arguments":{},"sides":0,"faces":[],"move":2,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 6, 'pig.rolled', '2031-03-12 12:01:00.00025+00', '{"seat":2,"face":6,"turn_total":6,"arguments":{},"sides":6,"faces":[6],"move":3,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 7, 'pig.banked', '2031-03-12 12:01:00.000255+00', '{"seat":2,"points":6,"arguments":{},"sides":0,"faces":[],"move":4,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 8, 'pig.rolled', '2031-03-12 12:01:00.00026+00', '{"seat":1,"face":5,"turn_total":5,"arguments":{},"sides":6,"faces":[5],"move":5,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 9, 'pig.banked', '2031-03-12 12:01:00.000265+00', '{"seat":1,"points":5,"arguments":{},"sides":0,"faces":[],"move":6,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79f15261ae114b0e835dde', 3, 'started', '2031-03-12 12:01:00.000763+00', '{"order":[1,2]}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 10, 'pig.rolled', '2031-03-12 12:01:00.00027+00', '{"seat":2,"face":3,"turn_total":3,"arguments":{},"sides":6,"faces":[3],"move":7,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 11, 'pig.banked', '2031-03-12 12:01:00.000275+00', '{"seat":2,"points":3,"arguments":{},"sides":0,"faces":[],"move":8,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 12, 'pig.rolled', '2031-03-12 12:01:00.00028+00', '{"seat":1,"face":6,"turn_total":6,"arguments":{},"sides":6,"faces":[6],"move":9,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 13, 'pig.banked', '2031-03-12 12:01:00.000285+00', '{"seat":1,"points":6,"arguments":{},"sides":0,"faces":[],"move":10,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 14, 'pig.rolled', '2031-03-12 12:01:00.000291+00', '{"seat":2,"face":5,"turn_total":5,"arguments":{},"sides":6,"faces":[5],"move":11,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 15, 'pig.banked', '2031-03-12 12:01:00.000296+00', '{"seat":2,"points":5,"arguments":{},"sides":0,"faces":[],"move":12,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 16, 'pig.rolled', '2031-03-12 12:01:00.000301+00', '{"seat":1,"face":1,"turn_total":0,"arguments":{},"sides":6,"faces":[1],"move":13,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 17, 'pig.rolled', '2031-03-12 12:01:00.000306+00', '{"seat":2,"face":4,"turn_total":4,"arguments":{},"sides":6,"faces":[4],"move":14,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 18, 'pig.banked', '2031-03-12 12:01:00.000311+00', '{"seat":2,"points":4,"arguments":{},"sides":0,"faces":[],"move":15,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 19, 'pig.rolled', '2031-03-12 12:01:00.000316+00', '{"seat":1,"face":2,"turn_total":2,"arguments":{},"sides":6,"faces":[2],"move":16,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 20, 'pig.banked', '2031-03-12 12:01:00.000321+00', '{"seat":1,"points":2,"arguments":{},"sides":0,"faces":[],"move":17,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 21, 'pig.rolled', '2031-03-12 12:01:00.000327+00', '{"seat":2,"face":2,"turn_total":2,"arguments":{},"sides":6,"faces":[2],"move":18,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 22, 'pig.banked', '2031-03-12 12:01:00.000332+00', '{"seat":2,"points":2,"arguments":{},"sides":0,"faces":[],"move":19,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 23, 'pig.rolled', '2031-03-12 12:01:00.000338+00', '{"seat":1,"face":3,"turn_total":3,"arguments":{},"sides":6,"faces":[3],"move":20,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 24, 'pig.banked', '2031-03-12 12:01:00.000343+00', '{"seat":1,"points":3,"arguments":{},"sides":0,"faces":[],"move":21,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 25, 'pig.rolled', '2031-03-12 12:01:00.000348+00', '{"seat":2,"face":3,"turn_total":3,"arguments":{},"sides":6,"faces":[3],"move":22,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 26, 'pig.banked', '2031-03-12 12:01:00.000353+00', '{"seat":2,"points":3,"arguments":{},"sides":0,"faces":[],"move":23,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 31, 'pig.rolled', '2031-03-12 12:01:00.00038+00', '{"seat":1,"face":1,"turn_total":0,"arguments":{},"sides":6,"faces":[1],"move":28,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 32, 'pig.rolled', '2031-03-12 12:01:00.000385+00', '{"seat":2,"face":4,"turn_total":4,"arguments":{},"sides":6,"faces":[4],"move":29,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 33, 'pig.banked', '2031-03-12 12:01:00.00039+00', '{"seat":2,"points":4,"arguments":{},"sides":0,"faces":[],"move":30,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7bd0507126f414fab5650d', 1, 'created', '2031-03-12 12:01:00.001233+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7bd0507126f414fab5650d', 3, 'started', '2031-03-12 12:01:00.001242+00', '{"order":[2,1]}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7bd0507126f414fab5650d', 2, 'joined', '2031-03-12 12:01:00.001242+00', '{"seat":2,"user_id":"06dc4f582af0178699ac08b2778efb77"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7bd0507126f414fab5650d', 4, 'rolled', '2031-03-12 12:01:00.00125+00', '{"seat":2,"die":null,"faces":[1],"score":1,"move":1,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7bd0507126f414fab5650d', 5, 'rolled', '2031-03-12 12:01:00.001255+00', '{"seat":1,"die":null,"faces":[4],"score":4,"move":2,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7bd0507126f414fab5650d', 6, 'rolled', '2031-03-12 12:01:00.001261+00', '{"seat":2,"die":null,"faces":[2],"score":3,"move":3,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7bd0507126f414fab5650d', 7, 'rolled', '2031-03-12 12:01:00.001266+00', '{"seat":1,"die":null,"faces":[1],"score":5,"move":4,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7bd0507126f414fab5650d', 8, 'rolled', '2031-03-12 12:01:00.001271+00', '{"seat":2,"die":null,"faces":[4],"score":7,"move":5,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7bd0507126f414fab5650d', 9, 'rolled', '2031-03-12 12:01:00.001276+00', '{"seat":1,"die":null,"faces":[3],"score":8,"move":6,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7cbf60da18b0c9d3c16669', 1, 'created', '2031-03-12 12:01:00.001472+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7cbf60da18b0c9d3c16669', 3, 'started', '2031-03-12 12:01:00.001481+00', '{"order":[1,2]}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7cbf60da18b0c9d3c16669', 2, 'joined', '2031-03-12 12:01:00.001481+00', '{"seat":2,"user_id":"06dc4f582af0178699ac08b2778efb77"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7cbf60da18b0c9d3c16669', 5, 'game_over', '2031-03-12 12:01:00.00149+00', '{"winner_seat":1,"score":null,"outcome":null,"personal_best":null}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7cbf60da18b0c9d3c16669', 4, 'resigned', '2031-03-12 12:01:00.00149+00', '{"seat":2,"move":1,"action":"resign","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7cbf60da18b0c9d3c16669', 6, 'voided', '2031-03-12 12:01:00.001498+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7ce1ac7138f2d50bc88bcf', 2, 'started', '2031-03-12 12:01:00.001509+00', '{"order":[1]}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7ce1ac7138f2d50bc88bcf', 1, 'created', '2031-03-12 12:01:00.001509+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7ce1ac7138f2d50bc88bcf', 3, 'rolled', '2031-03-12 12:01:00.001514+00', '{"seat":1,"die":1,"faces":[1],"score":null,"move":1,"action":"roll","client_seed":"10","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7ce1ac7138f2d50bc88bcf', 4, 'rolled', '2031-03-12 12:01:00.00152+00', '{"seat":1,"die":2,"faces":[2],"score":null,"move":2,"action":"roll","client_seed":"2","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7ce1ac7138f2d50bc88bcf', 7, 'game_over', '2031-03-12 12:01:00.001526+00', '{"winner_seat":1,"score":6,"outcome":"ascending","personal_best":false}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7ce1ac7138f2d50bc88bcf', 6, 'achievement', '2031-03-12 12:01:00.001526+00', '{"user_id":"06dc4f582af0120925144ed1b9ee2197","achievement":"staircase"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7ce1ac7138f2d50bc88bcf', 5, 'rolled', '2031-03-12 12:01:00.001526+00', '{"seat":1,"die":3,"faces":[3],"score":6,"move":3,"action":"roll","client_seed":"2","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7d0d67beb82ce7461c0a2d', 2, 'started', '2031-03-12 12:01:00.001553+00', '{"order":[1,2]}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7d0d67beb82ce7461c0a2d', 1, 'created', '2031-03-12 12:01:00.001553+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7d0d67beb82ce7461c0a2d', 3, 'rolled', '2031-03-12 12:01:00.001558+00', '{"seat":1,"die":null,"faces":[3],"score":3,"move":1,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 27, 'pig.rolled', '2031-03-12 12:01:00.000359+00', '{"seat":1,"face":3,"turn_total":3,"arguments":{},"sides":6,"faces":[3],"move":24,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 28, 'pig.banked', '2031-03-12 12:01:00.000364+00', '{"seat":1,"points":3,"arguments":{},"sides":0,"faces":[],"move":25,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 29, 'pig.rolled', '2031-03-12 12:01:00.000369+00', '{"seat":2,"face":4,"turn_total":4,"arguments":{},"sides":6,"faces":[4],"move":26,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 30, 'pig.banked', '2031-03-12 12:01:00.000374+00', '{"seat":2,"points":4,"arguments":{},"sides":0,"faces":[],"move":27,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 34, 'pig.rolled', '2031-03-12 12:01:00.000396+00', '{"seat":1,"face":4,"turn_total":4,"arguments":{},"sides":6,"faces":[4],"move":31,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 35, 'pig.banked', '2031-03-12 12:01:00.000401+00', '{"seat":1,"points":4,"arguments":{},"sides":0,"faces":[],"move":32,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 36, 'pig.rolled', '2031-03-12 12:01:00.000407+00', '{"seat":2,"face":5,"turn_total":5,"arguments":{},"sides":6,"faces":[5],"move":33,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 37, 'pig.banked', '2031-03-12 12:01:00.000412+00', '{"seat":2,"points":5,"arguments":{},"sides":0,"faces":[],"move":34,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 38, 'pig.rolled', '2031-03-12 12:01:00.000417+00', '{"seat":1,"face":2,"turn_total":2,"arguments":{},"sides":6,"faces":[2],"move":35,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 39, 'pig.banked', '2031-03-12 12:01:00.000422+00', '{"seat":1,"points":2,"arguments":{},"sides":0,"faces":[],"move":36,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 40, 'pig.rolled', '2031-03-12 12:01:00.000428+00', '{"seat":2,"face":6,"turn_total":6,"arguments":{},"sides":6,"faces":[6],"move":37,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 41, 'pig.banked', '2031-03-12 12:01:00.000433+00', '{"seat":2,"points":6,"arguments":{},"sides":0,"faces":[],"move":38,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 42, 'pig.rolled', '2031-03-12 12:01:00.000438+00', '{"seat":1,"face":6,"turn_total":6,"arguments":{},"sides":6,"faces":[6],"move":39,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 43, 'pig.banked', '2031-03-12 12:01:00.000443+00', '{"seat":1,"points":6,"arguments":{},"sides":0,"faces":[],"move":40,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 44, 'pig.rolled', '2031-03-12 12:01:00.000448+00', '{"seat":2,"face":1,"turn_total":0,"arguments":{},"sides":6,"faces":[1],"move":41,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 45, 'pig.rolled', '2031-03-12 12:01:00.000456+00', '{"seat":1,"face":1,"turn_total":0,"arguments":{},"sides":6,"faces":[1],"move":42,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 46, 'pig.rolled', '2031-03-12 12:01:00.000461+00', '{"seat":2,"face":5,"turn_total":5,"arguments":{},"sides":6,"faces":[5],"move":43,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 47, 'pig.banked', '2031-03-12 12:01:00.000466+00', '{"seat":2,"points":5,"arguments":{},"sides":0,"faces":[],"move":44,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 48, 'pig.rolled', '2031-03-12 12:01:00.000471+00', '{"seat":1,"face":5,"turn_total":5,"arguments":{},"sides":6,"faces":[5],"move":45,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 49, 'pig.banked', '2031-03-12 12:01:00.000476+00', '{"seat":1,"points":5,"arguments":{},"sides":0,"faces":[],"move":46,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 50, 'pig.rolled', '2031-03-12 12:01:00.000481+00', '{"seat":2,"face":5,"turn_total":5,"arguments":{},"sides":6,"faces":[5],"move":47,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 51, 'pig.banked', '2031-03-12 12:01:00.000488+00', '{"seat":2,"points":5,"arguments":{},"sides":0,"faces":[],"move":48,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 52, 'pig.rolled', '2031-03-12 12:01:00.000493+00', '{"seat":1,"face":2,"turn_total":2,"arguments":{},"sides":6,"faces":[2],"move":49,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 53, 'pig.banked', '2031-03-12 12:01:00.000498+00', '{"seat":1,"points":2,"arguments":{},"sides":0,"faces":[],"move":50,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 54, 'pig.rolled', '2031-03-12 12:01:00.000503+00', '{"seat":2,"face":2,"turn_total":2,"arguments":{},"sides":6,"faces":[2],"move":51,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 55, 'pig.banked', '2031-03-12 12:01:00.000508+00', '{"seat":2,"points":2,"arguments":{},"sides":0,"faces":[],"move":52,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 56, 'pig.rolled', '2031-03-12 12:01:00.000513+00', '{"seat":1,"face":5,"turn_total":5,"arguments":{},"sides":6,"faces":[5],"move":53,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 57, 'pig.banked', '2031-03-12 12:01:00.00052+00', '{"seat":1,"points":5,"arguments":{},"sides":0,"faces":[],"move":54,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 58, 'pig.rolled', '2031-03-12 12:01:00.000525+00', '{"seat":2,"face":3,"turn_total":3,"arguments":{},"sides":6,"faces":[3],"move":55,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 59, 'pig.banked', '2031-03-12 12:01:00.00053+00', '{"seat":2,"points":3,"arguments":{},"sides":0,"faces":[],"move":56,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 60, 'pig.rolled', '2031-03-12 12:01:00.000535+00', '{"seat":1,"face":5,"turn_total":5,"arguments":{},"sides":6,"faces":[5],"move":57,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 61, 'pig.banked', '2031-03-12 12:01:00.00054+00', '{"seat":1,"points":5,"arguments":{},"sides":0,"faces":[],"move":58,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 62, 'pig.rolled', '2031-03-12 12:01:00.000545+00', '{"seat":2,"face":3,"turn_total":3,"arguments":{},"sides":6,"faces":[3],"move":59,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 63, 'pig.banked', '2031-03-12 12:01:00.00055+00', '{"seat":2,"points":3,"arguments":{},"sides":0,"faces":[],"move":60,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 64, 'pig.rolled', '2031-03-12 12:01:00.000555+00', '{"seat":1,"face":1,"turn_total":0,"arguments":{},"sides":6,"faces":[1],"move":61,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 65, 'pig.rolled', '2031-03-12 12:01:00.00056+00', '{"seat":2,"face":4,"turn_total":4,"arguments":{},"sides":6,"faces":[4],"move":62,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 66, 'pig.banked', '2031-03-12 12:01:00.000565+00', '{"seat":2,"points":4,"arguments":{},"sides":0,"faces":[],"move":63,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 67, 'pig.rolled', '2031-03-12 12:01:00.000571+00', '{"seat":1,"face":1,"turn_total":0,"arguments":{},"sides":6,"faces":[1],"move":64,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 68, 'pig.rolled', '2031-03-12 12:01:00.000576+00', '{"seat":2,"face":2,"turn_total":2,"arguments":{},"sides":6,"faces":[2],"move":65,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 69, 'pig.banked', '2031-03-12 12:01:00.000581+00', '{"seat":2,"points":2,"arguments":{},"sides":0,"faces":[],"move":66,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 70, 'pig.rolled', '2031-03-12 12:01:00.000586+00', '{"seat":1,"face":3,"turn_total":3,"arguments":{},"sides":6,"faces":[3],"move":67,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 71, 'pig.banked', '2031-03-12 12:01:00.000591+00', '{"seat":1,"points":3,"arguments":{},"sides":0,"faces":[],"move":68,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 72, 'pig.rolled', '2031-03-12 12:01:00.000596+00', '{"seat":2,"face":4,"turn_total":4,"arguments":{},"sides":6,"faces":[4],"move":69,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 73, 'pig.banked', '2031-03-12 12:01:00.000601+00', '{"seat":2,"points":4,"arguments":{},"sides":0,"faces":[],"move":70,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 74, 'pig.rolled', '2031-03-12 12:01:00.000606+00', '{"seat":1,"face":5,"turn_total":5,"arguments":{},"sides":6,"faces":[5],"move":71,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 75, 'pig.banked', '2031-03-12 12:01:00.000611+00', '{"seat":1,"points":5,"arguments":{},"sides":0,"faces":[],"move":72,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 76, 'pig.rolled', '2031-03-12 12:01:00.000616+00', '{"seat":2,"face":5,"turn_total":5,"arguments":{},"sides":6,"faces":[5],"move":73,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 77, 'pig.banked', '2031-03-12 12:01:00.000621+00', '{"seat":2,"points":5,"arguments":{},"sides":0,"faces":[],"move":74,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 78, 'pig.rolled', '2031-03-12 12:01:00.000626+00', '{"seat":1,"face":1,"turn_total":0,"arguments":{},"sides":6,"faces":[1],"move":75,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 79, 'pig.rolled', '2031-03-12 12:01:00.000632+00', '{"seat":2,"face":1,"turn_total":0,"arguments":{},"sides":6,"faces":[1],"move":76,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 80, 'pig.rolled', '2031-03-12 12:01:00.000637+00', '{"seat":1,"face":4,"turn_total":4,"arguments":{},"sides":6,"faces":[4],"move":77,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 81, 'pig.banked', '2031-03-12 12:01:00.000642+00', '{"seat":1,"points":4,"arguments":{},"sides":0,"faces":[],"move":78,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 82, 'pig.rolled', '2031-03-12 12:01:00.000647+00', '{"seat":2,"face":3,"turn_total":3,"arguments":{},"sides":6,"faces":[3],"move":79,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 83, 'pig.banked', '2031-03-12 12:01:00.000652+00', '{"seat":2,"points":3,"arguments":{},"sides":0,"faces":[],"move":80,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 84, 'pig.rolled', '2031-03-12 12:01:00.000657+00', '{"seat":1,"face":4,"turn_total":4,"arguments":{},"sides":6,"faces":[4],"move":81,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 85, 'pig.banked', '2031-03-12 12:01:00.000662+00', '{"seat":1,"points":4,"arguments":{},"sides":0,"faces":[],"move":82,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 86, 'pig.rolled', '2031-03-12 12:01:00.000668+00', '{"seat":2,"face":6,"turn_total":6,"arguments":{},"sides":6,"faces":[6],"move":83,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 87, 'pig.banked', '2031-03-12 12:01:00.000673+00', '{"seat":2,"points":6,"arguments":{},"sides":0,"faces":[],"move":84,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 88, 'pig.rolled', '2031-03-12 12:01:00.000678+00', '{"seat":1,"face":4,"turn_total":4,"arguments":{},"sides":6,"faces":[4],"move":85,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 89, 'pig.banked', '2031-03-12 12:01:00.000683+00', '{"seat":1,"points":4,"arguments":{},"sides":0,"faces":[],"move":86,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 90, 'pig.rolled', '2031-03-12 12:01:00.000688+00', '{"seat":2,"face":3,"turn_total":3,"arguments":{},"sides":6,"faces":[3],"move":87,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 91, 'pig.banked', '2031-03-12 12:01:00.000694+00', '{"seat":2,"points":3,"arguments":{},"sides":0,"faces":[],"move":88,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 92, 'pig.rolled', '2031-03-12 12:01:00.000699+00', '{"seat":1,"face":6,"turn_total":6,"arguments":{},"sides":6,"faces":[6],"move":89,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 93, 'pig.banked', '2031-03-12 12:01:00.000704+00', '{"seat":1,"points":6,"arguments":{},"sides":0,"faces":[],"move":90,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 94, 'pig.rolled', '2031-03-12 12:01:00.000709+00', '{"seat":2,"face":4,"turn_total":4,"arguments":{},"sides":6,"faces":[4],"move":91,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 95, 'pig.banked', '2031-03-12 12:01:00.000714+00', '{"seat":2,"points":4,"arguments":{},"sides":0,"faces":[],"move":92,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 96, 'pig.rolled', '2031-03-12 12:01:00.00072+00', '{"seat":1,"face":1,"turn_total":0,"arguments":{},"sides":6,"faces":[1],"move":93,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 97, 'pig.rolled', '2031-03-12 12:01:00.000725+00', '{"seat":2,"face":6,"turn_total":6,"arguments":{},"sides":6,"faces":[6],"move":94,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 98, 'pig.banked', '2031-03-12 12:01:00.00073+00', '{"seat":2,"points":6,"arguments":{},"sides":0,"faces":[],"move":95,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 99, 'pig.rolled', '2031-03-12 12:01:00.000735+00', '{"seat":1,"face":4,"turn_total":4,"arguments":{},"sides":6,"faces":[4],"move":96,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 100, 'pig.banked', '2031-03-12 12:01:00.00074+00', '{"seat":1,"points":4,"arguments":{},"sides":0,"faces":[],"move":97,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 103, 'game_over', '2031-03-12 12:01:00.000748+00', '{"winner_seat":2,"score":null,"outcome":null,"personal_best":null}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 102, 'pig.banked', '2031-03-12 12:01:00.000748+00', '{"seat":2,"points":5}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 101, 'pig.rolled', '2031-03-12 12:01:00.000748+00', '{"seat":2,"face":5,"turn_total":5,"arguments":{},"sides":6,"faces":[5],"move":98,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79f15261ae114b0e835dde', 1, 'created', '2031-03-12 12:01:00.000754+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79f15261ae114b0e835dde', 2, 'joined', '2031-03-12 12:01:00.000763+00', '{"seat":2,"user_id":"06dc4f582af0178699ac08b2778efb77"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a045530607f39c60ce281', 1, 'created', '2031-03-12 12:01:00.000773+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a045530607f39c60ce281', 3, 'started', '2031-03-12 12:01:00.000782+00', '{"order":[2,1]}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a045530607f39c60ce281', 2, 'joined', '2031-03-12 12:01:00.000782+00', '{"seat":2,"user_id":"06dc4f582af0178699ac08b2778efb77"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7b3421f98d085742fdd381', 3, 'started', '2031-03-12 12:01:00.001087+00', '{"order":[1,2]}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7b3421f98d085742fdd381', 2, 'joined', '2031-03-12 12:01:00.001087+00', '{"seat":2,"user_id":"06dc4f582af0178699ac08b2778efb77"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7b3421f98d085742fdd381', 4, 'liars_dice.rolled', '2031-03-12 12:01:00.001098+00', '{"seat":1,"cups":[[2,4,1,1,4],[2,6,5,5,5]],"arguments":{},"sides":6,"faces":[2,4,1,1,4,2,6,5,5,5],"move":1,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7b2164dd5be3f62f3360ad', 4, 'liars_dice.rolled', '2031-03-12 12:01:00.001103+00', '{"seat":2,"cups":[[6,1,6,4,1],[4,4,5,1,5]],"arguments":{},"sides":6,"faces":[6,1,6,4,1,4,4,5,1,5],"move":1,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7b2164dd5be3f62f3360ad', 5, 'liars_dice.raised', '2031-03-12 12:01:00.001108+00', '{"seat":2,"quantity":10,"face":6,"arguments":{"quantity":10,"face":6},"sides":0,"faces":[],"move":2,"action":"bid","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7b2164dd5be3f62f3360ad', 7, 'liars_dice.lost_die', '2031-03-12 12:01:00.001117+00', '{"seat":2,"left":4}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7b2164dd5be3f62f3360ad', 6, 'liars_dice.challenged', '2031-03-12 12:01:00.001117+00', '{"seat":1,"shown":{"bid":{"seat":2,"quantity":10,"face":6},"cups":[[6,1,6,4,1],[4,4,5,1,5]],"found":5,"loser":2},"arguments":{},"sides":0,"faces":[],"move":3,"action":"challenge","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7b2164dd5be3f62f3360ad', 8, 'liars_dice.rolled', '2031-03-12 12:01:00.001125+00', '{"seat":2,"cups":[[2,5,1,2,1],[1,6,5,4]],"arguments":{},"sides":6,"faces":[2,5,1,2,1,1,6,5,4],"move":4,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7b2164dd5be3f62f3360ad', 9, 'liars_dice.raised', '2031-03-12 12:01:00.00113+00', '{"seat":2,"quantity":9,"face":6,"arguments":{"quantity":9,"face":6},"sides":0,"faces":[],"move":5,"action":"bid","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7b2164dd5be3f62f3360ad', 11, 'liars_dice.lost_die', '2031-03-12 12:01:00.001138+00', '{"seat":2,"left":3}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7b2164dd5be3f62f3360ad', 10, 'liars_dice.challenged', '2031-03-12 12:01:00.001138+00', '{"seat":1,"shown":{"bid":{"seat":2,"quantity":9,"face":6},"cups":[[2,5,1,2,1],[1,6,5,4]],"found":4,"loser":2},"arguments":{},"sides":0,"faces":[],"move":6,"action":"challenge","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7b2164dd5be3f62f3360ad', 12, 'liars_dice.rolled', '2031-03-12 12:01:00.001146+00', '{"seat":2,"cups":[[1,1,3,6,2],[2,2,5]],"arguments":{},"sides":6,"faces":[1,1,3,6,2,2,2,5],"move":7,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7b2164dd5be3f62f3360ad', 13, 'liars_dice.raised', '2031-03-12 12:01:00.001152+00', '{"seat":2,"quantity":8,"face":6,"arguments":{"quantity":8,"face":6},"sides":0,"faces":[],"move":8,"action":"bid","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7b2164dd5be3f62f3360ad', 15, 'liars_dice.lost_die', '2031-03-12 12:01:00.00116+00', '{"seat":2,"left":2}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7b2164dd5be3f62f3360ad', 14, 'liars_dice.challenged', '2031-03-12 12:01:00.00116+00', '{"seat":1,"shown":{"bid":{"seat":2,"quantity":8,"face":6},"cups":[[1,1,3,6,2],[2,2,5]],"found":3,"loser":2},"arguments":{},"sides":0,"faces":[],"move":9,"action":"challenge","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7b2164dd5be3f62f3360ad', 16, 'liars_dice.rolled', '2031-03-12 12:01:00.001168+00', '{"seat":2,"cups":[[1,4,2,5,2],[2,4]],"arguments":{},"sides":6,"faces":[1,4,2,5,2,2,4],"move":10,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7b2164dd5be3f62f3360ad', 17, 'liars_dice.raised', '2031-03-12 12:01:00.001173+00', '{"seat":2,"quantity":7,"face":6,"arguments":{"quantity":7,"face":6},"sides":0,"faces":[],"move":11,"action":"bid","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7b2164dd5be3f62f3360ad', 19, 'liars_dice.lost_die', '2031-03-12 12:01:00.001182+00', '{"seat":2,"left":1}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7b2164dd5be3f62f3360ad', 18, 'liars_dice.challenged', '2031-03-12 12:01:00.001182+00', '{"seat":1,"shown":{"bid":{"seat":2,"quantity":7,"face":6},"cups":[[1,4,2,5,2],[2,4]],"found":1,"loser":2},"arguments":{},"sides":0,"faces":[],"move":12,"action":"challenge","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7b2164dd5be3f62f3360ad', 20, 'liars_dice.rolled', '2031-03-12 12:01:00.00119+00', '{"seat":2,"cups":[[2,1,1,4,5],[4]],"arguments":{},"sides":6,"faces":[2,1,1,4,5,4],"move":13,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7b2164dd5be3f62f3360ad', 21, 'liars_dice.raised', '2031-03-12 12:01:00.001195+00', '{"seat":2,"quantity":6,"face":6,"arguments":{"quantity":6,"face":6},"sides":0,"faces":[],"move":14,"action":"bid","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7b2164dd5be3f62f3360ad', 24, 'game_over', '2031-03-12 12:01:00.001204+00', '{"winner_seat":1,"score":null,"outcome":null,"personal_best":null}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7b2164dd5be3f62f3360ad', 23, 'liars_dice.lost_die', '2031-03-12 12:01:00.001204+00', '{"seat":2,"left":0}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7b2164dd5be3f62f3360ad', 22, 'liars_dice.challenged', '2031-03-12 12:01:00.001204+00', '{"seat":1,"shown":{"bid":{"seat":2,"quantity":6,"face":6},"cups":[[2,1,1,4,5],[4]],"found":2,"loser":2},"arguments":{},"sides":0,"faces":[],"move":15,"action":"challenge","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7bd0507126f414fab5650d', 10, 'rolled', '2031-03-12 12:01:00.001282+00', '{"seat":2,"die":null,"faces":[4],"score":11,"move":7,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7bd0507126f414fab5650d', 11, 'rolled', '2031-03-12 12:01:00.001287+00', '{"seat":1,"die":null,"faces":[4],"score":12,"move":8,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7bd0507126f414fab5650d', 12, 'rolled', '2031-03-12 12:01:00.001292+00', '{"seat":2,"die":null,"faces":[2],"score":13,"move":9,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7bd0507126f414fab5650d', 13, 'rolled', '2031-03-12 12:01:00.001297+00', '{"seat":1,"die":null,"faces":[5],"score":17,"move":10,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7bd0507126f414fab5650d', 14, 'rolled', '2031-03-12 12:01:00.001302+00', '{"seat":2,"die":null,"faces":[1],"score":14,"move":11,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7bd0507126f414fab5650d', 15, 'rolled', '2031-03-12 12:01:00.001307+00', '{"seat":1,"die":null,"faces":[5],"score":22,"move":12,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7bd0507126f414fab5650d', 17, 'penalty', '2031-03-12 12:01:00.001313+00', '{"seat":2}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7bd0507126f414fab5650d', 16, 'rolled', '2031-03-12 12:01:00.001313+00', '{"seat":2,"die":null,"faces":[1],"score":15,"move":13,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7bd0507126f414fab5650d', 19, 'turn_skipped', '2031-03-12 12:01:00.001318+00', '{"seat":2}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7bd0507126f414fab5650d', 18, 'rolled', '2031-03-12 12:01:00.001318+00', '{"seat":1,"die":null,"faces":[3],"score":25,"move":14,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7bd0507126f414fab5650d', 20, 'rolled', '2031-03-12 12:01:00.001323+00', '{"seat":1,"die":null,"faces":[2],"score":27,"move":15,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7bd0507126f414fab5650d', 21, 'rolled', '2031-03-12 12:01:00.001328+00', '{"seat":2,"die":null,"faces":[2],"score":17,"move":16,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7bd0507126f414fab5650d', 23, 'extra_roll', '2031-03-12 12:01:00.001333+00', '{"seat":1}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a045530607f39c60ce281', 4, 'yacht.rolled', '2031-03-12 12:01:00.000794+00', '{"seat":2,"dice":[1,2,3,4,5],"showing":[1,2,6,6,6],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[1,2,6,6,6],"move":1,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79f15261ae114b0e835dde', 4, 'yacht.rolled', '2031-03-12 12:01:00.000801+00', '{"seat":1,"dice":[1,2,3,4,5],"showing":[5,1,2,3,2],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[5,1,2,3,2],"move":1,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79f15261ae114b0e835dde', 5, 'yacht.scored', '2031-03-12 12:01:00.000806+00', '{"seat":1,"category":"yacht","points":0,"arguments":{"category":"yacht"},"sides":0,"faces":[],"move":2,"action":"score","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79f15261ae114b0e835dde', 6, 'yacht.rolled', '2031-03-12 12:01:00.000811+00', '{"seat":2,"dice":[1,2,3,4,5],"showing":[2,4,5,6,3],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[2,4,5,6,3],"move":3,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79f15261ae114b0e835dde', 7, 'yacht.scored', '2031-03-12 12:01:00.000817+00', '{"seat":2,"category":"yacht","points":0,"arguments":{"category":"yacht"},"sides":0,"faces":[],"move":4,"action":"score","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79f15261ae114b0e835dde', 8, 'yacht.rolled', '2031-03-12 12:01:00.000822+00', '{"seat":1,"dice":[1,2,3,4,5],"showing":[6,4,3,2,6],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[6,4,3,2,6],"move":5,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79f15261ae114b0e835dde', 9, 'yacht.scored', '2031-03-12 12:01:00.000828+00', '{"seat":1,"category":"choice","points":21,"arguments":{"category":"choice"},"sides":0,"faces":[],"move":6,"action":"score","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79f15261ae114b0e835dde', 10, 'yacht.rolled', '2031-03-12 12:01:00.000833+00', '{"seat":2,"dice":[1,2,3,4,5],"showing":[3,6,4,3,3],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[3,6,4,3,3],"move":7,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79f15261ae114b0e835dde', 11, 'yacht.scored', '2031-03-12 12:01:00.000838+00', '{"seat":2,"category":"choice","points":19,"arguments":{"category":"choice"},"sides":0,"faces":[],"move":8,"action":"score","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79f15261ae114b0e835dde', 12, 'yacht.rolled', '2031-03-12 12:01:00.000843+00', '{"seat":1,"dice":[1,2,3,4,5],"showing":[6,3,6,2,5],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[6,3,6,2,5],"move":9,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79f15261ae114b0e835dde', 13, 'yacht.scored', '2031-03-12 12:01:00.000849+00', '{"seat":1,"category":"big_straight","points":0,"arguments":{"category":"big_straight"},"sides":0,"faces":[],"move":10,"action":"score","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79f15261ae114b0e835dde', 14, 'yacht.rolled', '2031-03-12 12:01:00.000854+00', '{"seat":2,"dice":[1,2,3,4,5],"showing":[4,5,2,2,6],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[4,5,2,2,6],"move":11,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79f15261ae114b0e835dde', 15, 'yacht.scored', '2031-03-12 12:01:00.000859+00', '{"seat":2,"category":"big_straight","points":0,"arguments":{"category":"big_straight"},"sides":0,"faces":[],"move":12,"action":"score","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79f15261ae114b0e835dde', 16, 'yacht.rolled', '2031-03-12 12:01:00.000865+00', '{"seat":1,"dice":[1,2,3,4,5],"showing":[2,5,4,4,5],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[2,5,4,4,5],"move":13,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79f15261ae114b0e835dde', 17, 'yacht.scored', '2031-03-12 12:01:00.00087+00', '{"seat":1,"category":"little_straight","points":0,"arguments":{"category":"little_straight"},"sides":0,"faces":[],"move":14,"action":"score","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79f15261ae114b0e835dde', 18, 'yacht.rolled', '2031-03-12 12:01:00.000876+00', '{"seat":2,"dice":[1,2,3,4,5],"showing":[1,5,2,3,2],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[1,5,2,3,2],"move":15,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79f15261ae114b0e835dde', 19, 'yacht.scored', '2031-03-12 12:01:00.000881+00', '{"seat":2,"category":"little_straight","points":0,"arguments":{"category":"little_straight"},"sides":0,"faces":[],"move":16,"action":"score","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79f15261ae114b0e835dde', 20, 'yacht.rolled', '2031-03-12 12:01:00.000886+00', '{"seat":1,"dice":[1,2,3,4,5],"showing":[3,3,5,5,1],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[3,3,5,5,1],"move":17,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79f15261ae114b0e835dde', 21, 'yacht.scored', '2031-03-12 12:01:00.000891+00', '{"seat":1,"category":"four_of_a_kind","points":0,"arguments":{"category":"four_of_a_kind"},"sides":0,"faces":[],"move":18,"action":"score","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79f15261ae114b0e835dde', 22, 'yacht.rolled', '2031-03-12 12:01:00.000896+00', '{"seat":2,"dice":[1,2,3,4,5],"showing":[4,5,1,6,6],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[4,5,1,6,6],"move":19,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79f15261ae114b0e835dde', 23, 'yacht.scored', '2031-03-12 12:01:00.000901+00', '{"seat":2,"category":"four_of_a_kind","points":0,"arguments":{"category":"four_of_a_kind"},"sides":0,"faces":[],"move":20,"action":"score","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79f15261ae114b0e835dde', 24, 'yacht.rolled', '2031-03-12 12:01:00.000906+00', '{"seat":1,"dice":[1,2,3,4,5],"showing":[6,4,2,6,1],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[6,4,2,6,1],"move":21,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79f15261ae114b0e835dde', 25, 'yacht.scored', '2031-03-12 12:01:00.000912+00', '{"seat":1,"category":"full_house","points":0,"arguments":{"category":"full_house"},"sides":0,"faces":[],"move":22,"action":"score","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79f15261ae114b0e835dde', 26, 'yacht.rolled', '2031-03-12 12:01:00.000917+00', '{"seat":2,"dice":[1,2,3,4,5],"showing":[6,5,2,3,6],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[6,5,2,3,6],"move":23,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79f15261ae114b0e835dde', 27, 'yacht.scored', '2031-03-12 12:01:00.000922+00', '{"seat":2,"category":"full_house","points":0,"arguments":{"category":"full_house"},"sides":0,"faces":[],"move":24,"action":"score","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79f15261ae114b0e835dde', 28, 'yacht.rolled', '2031-03-12 12:01:00.000927+00', '{"seat":1,"dice":[1,2,3,4,5],"showing":[2,3,2,1,3],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[2,3,2,1,3],"move":25,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79f15261ae114b0e835dde', 29, 'yacht.scored', '2031-03-12 12:01:00.000933+00', '{"seat":1,"category":"sixes","points":0,"arguments":{"category":"sixes"},"sides":0,"faces":[],"move":26,"action":"score","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79f15261ae114b0e835dde', 30, 'yacht.rolled', '2031-03-12 12:01:00.000939+00', '{"seat":2,"dice":[1,2,3,4,5],"showing":[6,4,3,3,2],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[6,4,3,3,2],"move":27,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79f15261ae114b0e835dde', 31, 'yacht.scored', '2031-03-12 12:01:00.000944+00', '{"seat":2,"category":"sixes","points":6,"arguments":{"category":"sixes"},"sides":0,"faces":[],"move":28,"action":"score","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79f15261ae114b0e835dde', 32, 'yacht.rolled', '2031-03-12 12:01:00.000949+00', '{"seat":1,"dice":[1,2,3,4,5],"showing":[6,3,5,6,5],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[6,3,5,6,5],"move":29,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7bd0507126f414fab5650d', 22, 'rolled', '2031-03-12 12:01:00.001333+00', '{"seat":1,"die":null,"faces":[6],"score":33,"move":17,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79f15261ae114b0e835dde', 33, 'yacht.scored', '2031-03-12 12:01:00.000954+00', '{"seat":1,"category":"fives","points":10,"arguments":{"category":"fives"},"sides":0,"faces":[],"move":30,"action":"score","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79f15261ae114b0e835dde', 34, 'yacht.rolled', '2031-03-12 12:01:00.000959+00', '{"seat":2,"dice":[1,2,3,4,5],"showing":[3,4,4,2,6],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[3,4,4,2,6],"move":31,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79f15261ae114b0e835dde', 35, 'yacht.scored', '2031-03-12 12:01:00.000965+00', '{"seat":2,"category":"fives","points":0,"arguments":{"category":"fives"},"sides":0,"faces":[],"move":32,"action":"score","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79f15261ae114b0e835dde', 36, 'yacht.rolled', '2031-03-12 12:01:00.00097+00', '{"seat":1,"dice":[1,2,3,4,5],"showing":[5,4,6,5,5],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[5,4,6,5,5],"move":33,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79f15261ae114b0e835dde', 37, 'yacht.scored', '2031-03-12 12:01:00.000975+00', '{"seat":1,"category":"fours","points":4,"arguments":{"category":"fours"},"sides":0,"faces":[],"move":34,"action":"score","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79f15261ae114b0e835dde', 38, 'yacht.rolled', '2031-03-12 12:01:00.00098+00', '{"seat":2,"dice":[1,2,3,4,5],"showing":[5,1,6,4,2],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[5,1,6,4,2],"move":35,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79f15261ae114b0e835dde', 39, 'yacht.scored', '2031-03-12 12:01:00.000985+00', '{"seat":2,"category":"fours","points":4,"arguments":{"category":"fours"},"sides":0,"faces":[],"move":36,"action":"score","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79f15261ae114b0e835dde', 40, 'yacht.rolled', '2031-03-12 12:01:00.00099+00', '{"seat":1,"dice":[1,2,3,4,5],"showing":[4,4,1,1,1],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[4,4,1,1,1],"move":37,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79f15261ae114b0e835dde', 41, 'yacht.scored', '2031-03-12 12:01:00.000997+00', '{"seat":1,"category":"threes","points":0,"arguments":{"category":"threes"},"sides":0,"faces":[],"move":38,"action":"score","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79f15261ae114b0e835dde', 42, 'yacht.rolled', '2031-03-12 12:01:00.001002+00', '{"seat":2,"dice":[1,2,3,4,5],"showing":[3,2,5,2,5],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[3,2,5,2,5],"move":39,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79f15261ae114b0e835dde', 43, 'yacht.scored', '2031-03-12 12:01:00.001007+00', '{"seat":2,"category":"threes","points":3,"arguments":{"category":"threes"},"sides":0,"faces":[],"move":40,"action":"score","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79f15261ae114b0e835dde', 44, 'yacht.rolled', '2031-03-12 12:01:00.001012+00', '{"seat":1,"dice":[1,2,3,4,5],"showing":[5,3,3,2,4],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[5,3,3,2,4],"move":41,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79f15261ae114b0e835dde', 45, 'yacht.scored', '2031-03-12 12:01:00.001018+00', '{"seat":1,"category":"twos","points":2,"arguments":{"category":"twos"},"sides":0,"faces":[],"move":42,"action":"score","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79f15261ae114b0e835dde', 46, 'yacht.rolled', '2031-03-12 12:01:00.001023+00', '{"seat":2,"dice":[1,2,3,4,5],"showing":[2,6,3,2,6],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[2,6,3,2,6],"move":43,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79f15261ae114b0e835dde', 47, 'yacht.scored', '2031-03-12 12:01:00.001028+00', '{"seat":2,"category":"twos","points":4,"arguments":{"category":"twos"},"sides":0,"faces":[],"move":44,"action":"score","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79f15261ae114b0e835dde', 48, 'yacht.rolled', '2031-03-12 12:01:00.001033+00', '{"seat":1,"dice":[1,2,3,4,5],"showing":[2,3,2,5,5],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[2,3,2,5,5],"move":45,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79f15261ae114b0e835dde', 49, 'yacht.scored', '2031-03-12 12:01:00.001038+00', '{"seat":1,"category":"ones","points":0,"arguments":{"category":"ones"},"sides":0,"faces":[],"move":46,"action":"score","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79f15261ae114b0e835dde', 50, 'yacht.rolled', '2031-03-12 12:01:00.001043+00', '{"seat":2,"dice":[1,2,3,4,5],"showing":[6,4,1,2,3],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[6,4,1,2,3],"move":47,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79f15261ae114b0e835dde', 52, 'game_over', '2031-03-12 12:01:00.001052+00', '{"winner_seat":null,"score":null,"outcome":null,"personal_best":null}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79f15261ae114b0e835dde', 51, 'yacht.scored', '2031-03-12 12:01:00.001052+00', '{"seat":2,"category":"ones","points":1,"arguments":{"category":"ones"},"sides":0,"faces":[],"move":48,"action":"score","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7b2164dd5be3f62f3360ad', 1, 'created', '2031-03-12 12:01:00.001058+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7b2164dd5be3f62f3360ad', 3, 'started', '2031-03-12 12:01:00.001068+00', '{"order":[2,1]}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7b2164dd5be3f62f3360ad', 2, 'joined', '2031-03-12 12:01:00.001068+00', '{"seat":2,"user_id":"06dc4f582af0178699ac08b2778efb77"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7b3421f98d085742fdd381', 1, 'created', '2031-03-12 12:01:00.001077+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7bd0507126f414fab5650d', 24, 'rolled', '2031-03-12 12:01:00.001338+00', '{"seat":1,"die":null,"faces":[2],"score":35,"move":18,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7bd0507126f414fab5650d', 25, 'rolled', '2031-03-12 12:01:00.001343+00', '{"seat":2,"die":null,"faces":[3],"score":20,"move":19,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7bd0507126f414fab5650d', 26, 'rolled', '2031-03-12 12:01:00.001348+00', '{"seat":1,"die":null,"faces":[3],"score":38,"move":20,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7bd0507126f414fab5650d', 27, 'rolled', '2031-03-12 12:01:00.001353+00', '{"seat":2,"die":null,"faces":[2],"score":22,"move":21,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7bd0507126f414fab5650d', 29, 'extra_roll', '2031-03-12 12:01:00.001358+00', '{"seat":1}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7bd0507126f414fab5650d', 28, 'rolled', '2031-03-12 12:01:00.001358+00', '{"seat":1,"die":null,"faces":[6],"score":44,"move":22,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7bd0507126f414fab5650d', 30, 'rolled', '2031-03-12 12:01:00.001363+00', '{"seat":1,"die":null,"faces":[3],"score":47,"move":23,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7bd0507126f414fab5650d', 31, 'rolled', '2031-03-12 12:01:00.001368+00', '{"seat":2,"die":null,"faces":[3],"score":25,"move":24,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7bd0507126f414fab5650d', 33, 'completed', '2031-03-12 12:01:00.001374+00', '{"seat":1,"rank":1}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7bd0507126f414fab5650d', 32, 'rolled', '2031-03-12 12:01:00.001374+00', '{"seat":1,"die":null,"faces":[3],"score":50,"move":25,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7bd0507126f414fab5650d', 34, 'rolled', '2031-03-12 12:01:00.001379+00', '{"seat":2,"die":null,"faces":[2],"score":27,"move":26,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7bd0507126f414fab5650d', 35, 'rolled', '2031-03-12 12:01:00.001384+00', '{"seat":2,"die":null,"faces":[1],"score":28,"move":27,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7bd0507126f414fab5650d', 36, 'rolled', '2031-03-12 12:01:00.001389+00', '{"seat":2,"die":null,"faces":[5],"score":33,"move":28,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7bd0507126f414fab5650d', 37, 'rolled', '2031-03-12 12:01:00.001394+00', '{"seat":2,"die":null,"faces":[3],"score":36,"move":29,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7bd0507126f414fab5650d', 38, 'rolled', '2031-03-12 12:01:00.001399+00', '{"seat":2,"die":null,"faces":[4],"score":40,"move":30,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7bd0507126f414fab5650d', 39, 'rolled', '2031-03-12 12:01:00.001404+00', '{"seat":2,"die":null,"faces":[1],"score":41,"move":31,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7bd0507126f414fab5650d', 40, 'rolled', '2031-03-12 12:01:00.001409+00', '{"seat":2,"die":null,"faces":[2],"score":43,"move":32,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7bd0507126f414fab5650d', 41, 'rolled', '2031-03-12 12:01:00.001415+00', '{"seat":2,"die":null,"faces":[1],"score":44,"move":33,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7bd0507126f414fab5650d', 42, 'rolled', '2031-03-12 12:01:00.001422+00', '{"seat":2,"die":null,"faces":[6],"score":50,"move":34,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7bd0507126f414fab5650d', 43, 'completed', '2031-03-12 12:01:00.001422+00', '{"seat":2,"rank":2}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7bd0507126f414fab5650d', 44, 'achievement', '2031-03-12 12:01:00.001422+00', '{"user_id":"06dc4f582af0120925144ed1b9ee2197","achievement":"first_win"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7bd0507126f414fab5650d', 45, 'game_over', '2031-03-12 12:01:00.001422+00', '{"winner_seat":1,"score":null,"outcome":null,"personal_best":null}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7c9f2a7854ac14b845e628', 2, 'started', '2031-03-12 12:01:00.001443+00', '{"order":[1,2]}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7c9f2a7854ac14b845e628', 1, 'created', '2031-03-12 12:01:00.001443+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7d0d67beb82ce7461c0a2d', 4, 'rolled', '2031-03-12 12:01:00.001563+00', '{"seat":2,"die":null,"faces":[2],"score":2,"move":2,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7d0d67beb82ce7461c0a2d', 5, 'rolled', '2031-03-12 12:01:00.001568+00', '{"seat":1,"die":null,"faces":[3],"score":6,"move":3,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7d0d67beb82ce7461c0a2d', 6, 'rolled', '2031-03-12 12:01:00.001573+00', '{"seat":2,"die":null,"faces":[3],"score":5,"move":4,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7d0d67beb82ce7461c0a2d', 7, 'rolled', '2031-03-12 12:01:00.001579+00', '{"seat":1,"die":null,"faces":[3],"score":9,"move":5,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7d0d67beb82ce7461c0a2d', 8, 'rolled', '2031-03-12 12:01:00.001585+00', '{"seat":2,"die":null,"faces":[4],"score":9,"move":6,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7d0d67beb82ce7461c0a2d', 10, 'completed', '2031-03-12 12:01:00.00159+00', '{"seat":1,"rank":1}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7d0d67beb82ce7461c0a2d', 9, 'rolled', '2031-03-12 12:01:00.00159+00', '{"seat":1,"die":null,"faces":[3],"score":12,"move":7,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7d0d67beb82ce7461c0a2d', 11, 'rolled', '2031-03-12 12:01:00.001597+00', '{"seat":2,"die":null,"faces":[6],"score":15,"move":8,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7d0d67beb82ce7461c0a2d', 12, 'completed', '2031-03-12 12:01:00.001597+00', '{"seat":2,"rank":2}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7d0d67beb82ce7461c0a2d', 13, 'achievement', '2031-03-12 12:01:00.001597+00', '{"user_id":"06dc4f5bbe7d023edf3f0fc3d1d3ad0d","achievement":"first_game"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7d0d67beb82ce7461c0a2d', 14, 'achievement', '2031-03-12 12:01:00.001597+00', '{"user_id":"06dc4f5bbe7d023edf3f0fc3d1d3ad0d","achievement":"first_win"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7d0d67beb82ce7461c0a2d', 15, 'achievement', '2031-03-12 12:01:00.001597+00', '{"user_id":"06dc4f5bbe7d0873698c939a7908c961","achievement":"first_game"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7d0d67beb82ce7461c0a2d', 16, 'game_over', '2031-03-12 12:01:00.001597+00', '{"winner_seat":1,"score":null,"outcome":null,"personal_best":null}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7d41b3cee5750fe20e7d14', 2, 'started', '2031-03-12 12:01:00.001604+00', '{"order":[1]}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7d41b3cee5750fe20e7d14', 1, 'created', '2031-03-12 12:01:00.001604+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7d41b3cee5750fe20e7d14', 3, 'yacht.rolled', '2031-03-12 12:01:00.001609+00', '{"seat":1,"dice":[1,2,3,4,5],"showing":[5,3,6,2,6],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[5,3,6,2,6],"move":1,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7d4db47ac0e9104246b667', 2, 'started', '2031-03-12 12:01:00.001617+00', '{"order":[1]}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7d4db47ac0e9104246b667', 1, 'created', '2031-03-12 12:01:00.001617+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7d562a74cf92f79074a54f', 2, 'started', '2031-03-12 12:01:00.001626+00', '{"order":[1]}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7d562a74cf92f79074a54f', 1, 'created', '2031-03-12 12:01:00.001626+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7d607356f11ece3e12cb61', 2, 'started', '2031-03-12 12:01:00.001635+00', '{"order":[1]}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7d607356f11ece3e12cb61', 1, 'created', '2031-03-12 12:01:00.001635+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7d688714439cf68fb376fc', 2, 'started', '2031-03-12 12:01:00.001643+00', '{"order":[1,2]}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7d688714439cf68fb376fc', 1, 'created', '2031-03-12 12:01:00.001643+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7d7142d024322ee9e90bbc', 2, 'started', '2031-03-12 12:01:00.001652+00', '{"order":[1,3,2]}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7d7142d024322ee9e90bbc', 1, 'created', '2031-03-12 12:01:00.001652+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7d7a25d67ab813a1642fdf', 1, 'created', '2031-03-12 12:01:00.001659+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af03dfa8dc6e00e9b839746', 18, 'chat', '2031-03-12 12:01:00.001664+00', '{"user_id":"06dc4f582af0120925144ed1b9ee2197","text":"Again? 🎲"}', '06dc4f582af0120925144ed1b9ee2197');
INSERT INTO public.events VALUES ('06dc4f5bbe7d4db47ac0e9104246b667', 3, 'rolled', '2031-03-12 12:01:00.00167+00', '{"seat":1,"die":2,"faces":[5],"score":null,"move":1,"action":"roll","client_seed":"mine","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7d8bcfe2e1d768a421b57a', 2, 'started', '2031-03-12 12:01:00.001678+00', '{"order":[1,2]}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7d8bcfe2e1d768a421b57a', 1, 'created', '2031-03-12 12:01:00.001678+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7d8bcfe2e1d768a421b57a', 3, 'rolled', '2031-03-12 12:01:00.001684+00', '{"seat":1,"die":null,"faces":[4],"score":4,"move":1,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.external_ids VALUES ('06dc4f5bbe7bb78925d8f98f1805a728', 'chat:1', '06dc4f5bbe7bc8d462621cd4d6d91113');
INSERT INTO public.external_ids VALUES ('06dc4f5bbe7cfa55ef03e722b0458901', 'ann', '06dc4f5bbe7d023edf3f0fc3d1d3ad0d');
INSERT INTO public.external_ids VALUES ('06dc4f5bbe7cfa55ef03e722b0458901', 'ben', '06dc4f5bbe7d0873698c939a7908c961');
INSERT INTO public.games VALUES ('06dc4f5bbe7784a4987bd4609b2b75d5', 'race', '{"target":10,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}', 2, 0, 'online', 60, 'private', true, '\x4ee38abb21dcc8afc3724781f11ab983ff803641555c7ec31d8828aaa9a7566a', 'P2YB596C', '["06dc4f582af0120925144ed1b9ee2197", "06dc4f582af0178699ac08b2778efb77"]', '2031-03-12 12:01:00.000132+00', '06dc4f582af0120925144ed1b9ee2197', 'waiting', NULL, 0, 1, '2031-03-13 12:01:00.000132+00', NULL, NULL, false, NULL, 1, NULL, NULL, NULL, false, NULL, NULL, NULL, false, NULL, false, false, NULL, NULL, NULL, 0, 'normal', false, false, 'player', NULL, NULL, true, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('06dc4f582af01ff6bd756172335d45f9', 'three_dice', '{"dice":3,"sides":6,"max_rolls":3,"ascending":"sum","descending":"product","winning_score":1}', 1, 0, 'local', NULL, 'private', true, '\xf039e5d1f3aac57d0c0ca8dd1c599feb90c95a8f7679848a437906034675d3e8', NULL, NULL, '2031-03-12 12:00:00.000031+00', '06dc4f582af0120925144ed1b9ee2197', 'finished', '{"dice":[6,5,4],"spares":0,"score":120,"outcome":"descending"}', 3, 9, NULL, '2031-03-12 12:00:00.000051+00', NULL, false, NULL, 1, NULL, NULL, NULL, false, NULL, NULL, '2031-03-12 12:00:00.000032+00', false, NULL, false, false, NULL, NULL, NULL, 0, 'normal', false, false, 'player', 'no_ratings', '{"1":[3,3]}', true, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('06dc4f5bbe779f15878c35c9ead66698', 'race', '{"target":20,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}', 2, 0, 'online', 60, 'private', true, '\x516bd6eae4f8789802426b524e77b604a5b58493555c93586f4e65355b0a7fc2', 'PD9GGPW7', NULL, '2031-03-12 12:01:00.000159+00', '06dc4f582af0120925144ed1b9ee2197', 'active', '{"order":[2,1],"current":1,"runners":[[2,1,0,false,"playing"],[2,2,0,true,"playing"]],"finishers":[],"resigners":[]}', 3, 7, '2031-03-12 12:02:00.000186+00', NULL, NULL, false, '06dc4f582af0120925144ed1b9ee2197', 1, NULL, NULL, NULL, false, NULL, NULL, '2031-03-12 12:01:00.000166+00', false, NULL, false, false, NULL, NULL, NULL, 0, 'normal', false, false, 'player', 'no_ratings', '{"2":[2,3],"1":[1,2]}', true, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('06dc4f5bbe778a3e8f058e5a99732b4e', 'three_dice', '{"dice":3,"sides":6,"max_rolls":5,"ascending":"sum","descending":"product","winning_score":1}', 1, 0, 'local', NULL, 'private', false, '\x1ff42bd0e25f8bacfe6ef68fa029f27132849782118052be2de80360f6a333bc', NULL, NULL, '2031-03-12 12:01:00.000138+00', '06dc4f582af0120925144ed1b9ee2197', 'active', '{"dice":[3,1,null],"spares":2,"score":null,"outcome":null}', 2, 4, NULL, NULL, NULL, false, '06dc4f582af0120925144ed1b9ee2197', 1, NULL, NULL, NULL, false, NULL, NULL, '2031-03-12 12:01:00.000139+00', false, NULL, false, false, NULL, NULL, NULL, 0, 'normal', false, false, 'player', 'unranked', '{"1":[2,2]}', true, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('06dc4f5bbe77d444476de33bea3d8fdf', 'pig', '{"target":100}', 2, 0, 'online', 60, 'private', true, '\xb7169bd40f75992cd4f7995c155d46c6843e83388f9ec42438a2561a2542942e', 'CBTGAEED', NULL, '2031-03-12 12:01:00.000212+00', '06dc4f582af0120925144ed1b9ee2197', 'active', '{"order":[1,2],"seat":2,"scores":[0,0],"out":[],"resigned":[],"over":false,"turn_total":0,"last_face":1}', 1, 4, '2031-03-12 12:02:00.000232+00', NULL, NULL, false, '06dc4f582af0178699ac08b2778efb77', 1, NULL, NULL, NULL, false, NULL, NULL, '2031-03-12 12:01:00.000219+00', false, NULL, false, false, NULL, NULL, NULL, 0, 'normal', false, false, 'player', NULL, '{"1":[1,1]}', true, '99be55177fc9e672f6f688423db2e99ed96a7391e1d8df3acebea3f9e4b7b0e3', NULL, NULL);
INSERT INTO public.games VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', 'pig', '{"target":100}', 2, 0, 'online', 60, 'private', true, '\x831bd943ac29c8c16f48e0faa30d0e82746dfca99a57ccc1b661570cae58b945', '26PSP57C', NULL, '2031-03-12 12:01:00.000192+00', '06dc4f582af0120925144ed1b9ee2197', 'finished', '{"order":[1,2],"seat":2,"scores":[81,102],"out":[],"resigned":[],"over":true,"turn_total":0,"last_face":5}', 98, 103, NULL, '2031-03-12 12:01:00.000745+00', NULL, false, NULL, 1, NULL, NULL, NULL, false, NULL, NULL, '2031-03-12 12:01:00.0002+00', false, NULL, false, false, NULL, NULL, NULL, 0, 'normal', false, false, 'player', NULL, '{"1":[47,97],"2":[51,98]}', true, '99be55177fc9e672f6f688423db2e99ed96a7391e1d8df3acebea3f9e4b7b0e3', NULL, '[[1,2],[[81,2,"finished"],[102,1,"finished"]],[2]]');
INSERT INTO public.games VALUES ('06dc4f5bbe7a045530607f39c60ce281', 'yacht', '{}', 2, 0, 'online', 60, 'private', true, '\xe70fdf503820fe7fbf49d7dd195818637fa3a39c679a3b5d0ee13522fa434302', 'H77CFRN3', NULL, '2031-03-12 12:01:00.000772+00', '06dc4f582af0120925144ed1b9ee2197', 'active', '{"order":[2,1],"seat":2,"scores":[0,0],"out":[],"resigned":[],"over":false,"dice":[1,2,6,6,6],"rolls_left":2,"cards":[{"ones":null,"twos":null,"threes":null,"fours":null,"fives":null,"sixes":null,"full_house":null,"four_of_a_kind":null,"little_straight":null,"big_straight":null,"choice":null,"yacht":null},{"ones":null,"twos":null,"threes":null,"fours":null,"fives":null,"sixes":null,"full_house":null,"four_of_a_kind":null,"little_straight":null,"big_straight":null,"choice":null,"yacht":null}]}', 1, 4, '2031-03-12 12:02:00.000793+00', NULL, NULL, false, '06dc4f582af0178699ac08b2778efb77', 1, NULL, NULL, NULL, false, NULL, NULL, '2031-03-12 12:01:00.000779+00', false, NULL, false, false, NULL, NULL, NULL, 0, 'normal', false, false, 'player', NULL, '{"2":[1,1]}', true, '7fe36cce9de16b1e50512fbaa61a3cb188a0e3e888f4e71649243f87fd791c93', NULL, NULL);
INSERT INTO public.games VALUES ('06dc4f5bbe79f15261ae114b0e835dde', 'yacht', '{}', 2, 0, 'online', 60, 'private', true, '\x46934f263282670c1da1e20e5f44c3d5e5cb9890f674ad72f0280e38bbd5a34e', 'JDP7JP6T', NULL, '2031-03-12 12:01:00.000753+00', '06dc4f582af0120925144ed1b9ee2197', 'finished', '{"order":[1,2],"seat":1,"scores":[37,37],"out":[],"resigned":[],"over":true,"dice":[6,4,1,2,3],"rolls_left":0,"cards":[{"ones":0,"twos":2,"threes":0,"fours":4,"fives":10,"sixes":0,"full_house":0,"four_of_a_kind":0,"little_straight":0,"big_straight":0,"choice":21,"yacht":0},{"ones":1,"twos":4,"threes":3,"fours":4,"fives":0,"sixes":6,"full_house":0,"four_of_a_kind":0,"little_straight":0,"big_straight":0,"choice":19,"yacht":0}]}', 48, 52, NULL, '2031-03-12 12:01:00.001049+00', NULL, false, NULL, 1, NULL, NULL, NULL, false, NULL, NULL, '2031-03-12 12:01:00.00076+00', false, NULL, false, false, NULL, NULL, NULL, 0, 'normal', false, false, 'player', NULL, '{"1":[24,46],"2":[24,48]}', true, '7fe36cce9de16b1e50512fbaa61a3cb188a0e3e888f4e71649243f87fd791c93', NULL, '[[1,2],[[37,1,"finished"],[37,1,"finished"]],[]]');
INSERT INTO public.games VALUES ('06dc4f5bbe7b3421f98d085742fdd381', 'liars_dice', '{"dice":5,"wild_face":1}', 2, 0, 'online', 60, 'private', true, '\x1ca4b8574e98ecae2356f0409c2af238b66605b08773578f11926773dbbdda23', 'QQC9T4X7', NULL, '2031-03-12 12:01:00.001076+00', '06dc4f582af0120925144ed1b9ee2197', 'active', '{"order":[1,2],"seat":1,"scores":[5,5],"out":[],"resigned":[],"over":false,"cups":[[2,4,1,1,4],[2,6,5,5,5]],"bid":null,"bids":[],"shown":null,"voided":false}', 1, 4, '2031-03-12 12:02:00.001097+00', NULL, NULL, false, '06dc4f582af0120925144ed1b9ee2197', 1, NULL, NULL, NULL, false, NULL, NULL, '2031-03-12 12:01:00.001084+00', false, NULL, false, false, NULL, NULL, NULL, 0, 'normal', false, false, 'player', NULL, '{"1":[1,1]}', true, '90b50db8916c55032deed56d65c5455c90ebe6ef53ced3770277d634ead801ca', NULL, NULL);
INSERT INTO public.games VALUES ('06dc4f5bbe7b2164dd5be3f62f3360ad', 'liars_dice', '{"dice":5,"wild_face":1}', 2, 0, 'online', 60, 'private', true, '\x4e1b269c92a3567c4a426ed1c3a2542fa73fbbf89c11ec50840919dc03331c86', 'GRB3CSXC', NULL, '2031-03-12 12:01:00.001057+00', '06dc4f582af0120925144ed1b9ee2197', 'finished', '{"order":[2,1],"seat":2,"scores":[5,0],"out":[2],"resigned":[],"over":true,"cups":[],"bid":null,"bids":[],"shown":{"bid":{"seat":2,"quantity":6,"face":6},"cups":[[2,1,1,4,5],[4]],"found":2,"loser":2},"voided":false}', 15, 24, NULL, '2031-03-12 12:01:00.001203+00', NULL, false, NULL, 1, NULL, NULL, NULL, false, NULL, NULL, '2031-03-12 12:01:00.001064+00', false, NULL, false, false, NULL, NULL, NULL, 0, 'normal', false, false, 'player', NULL, '{"2":[10,14],"1":[5,15]}', true, '90b50db8916c55032deed56d65c5455c90ebe6ef53ced3770277d634ead801ca', NULL, '[[2,1],[[5,1,"finished"],[0,2,"out"]],[1]]');
INSERT INTO public.games VALUES ('06dc4f582af03dfa8dc6e00e9b839746', 'race', '{"target":10,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}', 2, 0, 'online', 60, 'private', true, '\xb4eb052bcb5b32bc5585254705e3f24cb64da69001973057d1f43c0c6031bab2', 'ZFNMFFM4', NULL, '2031-03-12 12:00:00.000061+00', '06dc4f582af0120925144ed1b9ee2197', 'finished', '{"order":[1,2],"current":null,"runners":[[13,4,0,false,"finished"],[10,3,0,false,"finished"]],"finishers":[2,1],"resigners":[]}', 7, 18, NULL, '2031-03-12 12:01:00.000125+00', '06dc4f5bbe7784a4987bd4609b2b75d5', false, NULL, 1, NULL, NULL, NULL, false, NULL, NULL, '2031-03-12 12:00:00.000068+00', false, NULL, false, false, NULL, NULL, NULL, 0, 'normal', false, false, 'player', 'no_ratings', '{"2":[3,6],"1":[3,7]}', true, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('06dc4f5bbe7bd0507126f414fab5650d', 'race', '{"target":50,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}', 2, 0, 'online', 60, 'private', true, '\x2b8b10e29f0adf8a46bbc7bc8252960430e3e16f5744970b23702c1e942ccaea', '83ZWSX8R', NULL, '2031-03-12 12:01:00.001232+00', '06dc4f582af0120925144ed1b9ee2197', 'finished', '{"order":[2,1],"current":null,"runners":[[50,14,0,false,"finished"],[50,20,0,false,"finished"]],"finishers":[1,2],"resigners":[]}', 34, 45, NULL, '2031-03-12 12:01:00.001421+00', NULL, false, NULL, 1, '06dc4f5bbe7bb78925d8f98f1805a728', NULL, NULL, false, NULL, NULL, '2031-03-12 12:01:00.001239+00', false, NULL, false, true, NULL, NULL, NULL, 0, 'normal', false, false, 'player', 'no_ratings', '{"2":[20,34],"1":[14,25]}', true, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('06dc4f5bbe7cbf60da18b0c9d3c16669', 'pig', '{"target":100}', 2, 0, 'online', 60, 'private', true, '\x58978265857a1f0304cfc473a6ffaff4030b37cbc80402fb719952b951cea157', 'BM4VF222', NULL, '2031-03-12 12:01:00.001471+00', '06dc4f582af0120925144ed1b9ee2197', 'finished', '{"order":[1,2],"seat":1,"scores":[0,0],"out":[2],"resigned":[2],"over":true,"turn_total":0,"last_face":null}', 1, 6, NULL, '2031-03-12 12:01:00.001489+00', NULL, false, NULL, 1, NULL, NULL, NULL, false, NULL, NULL, '2031-03-12 12:01:00.001478+00', false, NULL, false, false, NULL, NULL, NULL, 0, 'normal', false, true, 'player', NULL, NULL, true, '99be55177fc9e672f6f688423db2e99ed96a7391e1d8df3acebea3f9e4b7b0e3', NULL, '[[1,2],[[0,1,"finished"],[0,2,"resigned"]],[1]]');
INSERT INTO public.games VALUES ('06dc4f5bbe7ce1ac7138f2d50bc88bcf', 'three_dice', '{"dice":3,"sides":6,"max_rolls":3,"ascending":"sum","descending":"product","winning_score":1}', 1, 0, 'local', NULL, 'private', true, '\xf47f6f977af0169a452e0af91a3f058492b7e5ba7fd62e930926df03bf578aaf', NULL, NULL, '2031-03-12 12:01:00.001505+00', '06dc4f582af0120925144ed1b9ee2197', 'finished', '{"dice":[1,2,3],"spares":0,"score":6,"outcome":"ascending"}', 3, 7, NULL, '2031-03-12 12:01:00.001525+00', NULL, false, NULL, 1, NULL, NULL, NULL, false, NULL, NULL, '2031-03-12 12:01:00.001506+00', false, NULL, false, false, NULL, NULL, NULL, 0, 'normal', false, false, 'player', 'no_ratings', '{"1":[3,3]}', true, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('06dc4f5bbe7d0d67beb82ce7461c0a2d', 'race', '{"target":10,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}', 2, 0, 'online', 60, 'private', true, '\xf6415e75bc50c034cbb7a5c799a5842d0e1f100426a9018a0694c2cfcb9e14c9', NULL, NULL, '2031-03-12 12:01:00.001549+00', '06dc4f5bbe7d023edf3f0fc3d1d3ad0d', 'finished', '{"order":[1,2],"current":null,"runners":[[12,4,0,false,"finished"],[15,4,0,false,"finished"]],"finishers":[1,2],"resigners":[]}', 8, 16, NULL, '2031-03-12 12:01:00.001595+00', NULL, false, NULL, 1, '06dc4f5bbe7cfa55ef03e722b0458901', NULL, NULL, false, NULL, NULL, '2031-03-12 12:01:00.00155+00', false, NULL, false, true, NULL, 'order-17', NULL, 0, 'normal', false, false, 'key', 'no_ratings', '{"1":[4,7],"2":[4,8]}', true, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('06dc4f5bbe7d7142d024322ee9e90bbc', 'race', '{"target":12,"dice":1,"sides":8,"bonus_face":8,"penalty_face":null,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}', 3, 0, 'local', NULL, 'private', false, '\xebd7bcf7b7b532b78dbcbe6133a5b3a57a526950c4786921f77d8b1f9abd9e67', NULL, NULL, '2031-03-12 12:01:00.001649+00', '06dc4f582af0120925144ed1b9ee2197', 'active', '{"order":[1,3,2],"current":1,"runners":[[0,0,0,false,"playing"],[0,0,0,false,"playing"],[0,0,0,false,"playing"]],"finishers":[],"resigners":[]}', 0, 2, NULL, NULL, NULL, false, '06dc4f582af0120925144ed1b9ee2197', 1, NULL, NULL, NULL, false, NULL, NULL, '2031-03-12 12:01:00.00165+00', false, NULL, false, false, NULL, NULL, NULL, 0, 'normal', false, false, 'player', 'unranked', NULL, true, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('06dc4f5bbe7d41b3cee5750fe20e7d14', 'yacht', '{}', 1, 0, 'local', NULL, 'private', false, '\xdf516990a72026e96c83b353daacf0e8b519d5aafbf959e1a6654dd2e8b25e1a', NULL, NULL, '2031-03-12 12:01:00.001601+00', '06dc4f582af0120925144ed1b9ee2197', 'active', '{"order":[1],"seat":1,"scores":[0],"out":[],"resigned":[],"over":false,"dice":[5,3,6,2,6],"rolls_left":2,"cards":[{"ones":null,"twos":null,"threes":null,"fours":null,"fives":null,"sixes":null,"full_house":null,"four_of_a_kind":null,"little_straight":null,"big_straight":null,"choice":null,"yacht":null}]}', 1, 3, NULL, NULL, NULL, false, '06dc4f582af0120925144ed1b9ee2197', 1, NULL, NULL, NULL, false, NULL, NULL, '2031-03-12 12:01:00.001602+00', false, NULL, false, false, NULL, NULL, NULL, 0, 'best', true, false, 'player', 'unranked', '{"1":[1,1]}', true, '7fe36cce9de16b1e50512fbaa61a3cb188a0e3e888f4e71649243f87fd791c93', NULL, NULL);
INSERT INTO public.games VALUES ('06dc4f5bbe7d562a74cf92f79074a54f', 'three_dice', '{"dice":3,"sides":6,"max_rolls":3,"ascending":"sum","descending":"product","winning_score":1}', 1, 0, 'local', NULL, 'private', true, '\x27ebad13c30e446dff79367387f90186930cec077124df2ed02e4eb027b4d521', NULL, NULL, '2031-03-12 12:01:00.001622+00', '06dc4f582af0120925144ed1b9ee2197', 'active', '{"dice":[null,null,null],"spares":0,"score":null,"outcome":null}', 0, 2, NULL, NULL, NULL, false, '06dc4f582af0120925144ed1b9ee2197', 1, NULL, NULL, NULL, false, NULL, NULL, '2031-03-12 12:01:00.001623+00', false, NULL, false, false, NULL, NULL, NULL, 0, 'normal', false, false, 'player', 'no_ratings', NULL, true, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('06dc4f5bbe7d607356f11ece3e12cb61', 'three_dice', '{"dice":4,"sides":6,"max_rolls":6,"ascending":"sum","descending":"product","winning_score":1}', 1, 0, 'local', NULL, 'public', false, '\x338114eae907b28490e8702337684329944d540af433009e1fb679931ed124af', NULL, NULL, '2031-03-12 12:01:00.001632+00', '06dc4f582af0120925144ed1b9ee2197', 'active', '{"dice":[null,null,null,null],"spares":2,"score":null,"outcome":null}', 0, 2, NULL, NULL, NULL, false, '06dc4f582af0120925144ed1b9ee2197', 1, NULL, NULL, NULL, false, NULL, NULL, '2031-03-12 12:01:00.001633+00', true, NULL, false, false, NULL, NULL, NULL, 0, 'normal', false, false, 'player', 'unranked', NULL, true, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('06dc4f5bbe7d688714439cf68fb376fc', 'race', '{"target":50,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}', 2, 0, 'local', NULL, 'private', false, '\x4bd5014e189509846ae5f5354f5b3a3b7bc45e4d49ce8bd927446312c6dc8adc', NULL, NULL, '2031-03-12 12:01:00.00164+00', '06dc4f582af0120925144ed1b9ee2197', 'active', '{"order":[1,2],"current":1,"runners":[[0,0,0,false,"playing"],[0,0,0,false,"playing"]],"finishers":[],"resigners":[]}', 0, 2, NULL, NULL, NULL, false, '06dc4f582af0120925144ed1b9ee2197', 1, NULL, NULL, NULL, false, NULL, NULL, '2031-03-12 12:01:00.001641+00', false, NULL, false, false, NULL, NULL, NULL, 0, 'normal', false, false, 'player', 'unranked', NULL, true, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('06dc4f5bbe7d7a25d67ab813a1642fdf', 'race', '{"target":10,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}', 2, 0, 'online', 3600, 'public', false, '\xb80404c3a29fb0cc7d87faff43ddfbc92f2425c2a0896dbc8aabc226627b73ac', '97TY9XD3', NULL, '2031-03-12 12:01:00.001658+00', '06dc4f582af0120925144ed1b9ee2197', 'waiting', NULL, 0, 1, '2031-03-13 12:01:00.001658+00', NULL, NULL, true, NULL, 1, NULL, NULL, NULL, false, NULL, NULL, NULL, false, NULL, false, false, NULL, NULL, NULL, 0, 'normal', false, false, 'player', NULL, NULL, true, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('06dc4f5bbe7d4db47ac0e9104246b667', 'three_dice', '{"dice":3,"sides":6,"max_rolls":3,"ascending":"sum","descending":"product","winning_score":1}', 1, 0, 'local', NULL, 'private', true, '\x930e6585f8ceaf39fd945d0b316d300d4928e5b225067355b698632803261ec4', NULL, NULL, '2031-03-12 12:01:00.001613+00', '06dc4f582af0120925144ed1b9ee2197', 'active', '{"dice":[null,5,null],"spares":0,"score":null,"outcome":null}', 1, 3, NULL, NULL, NULL, false, '06dc4f582af0120925144ed1b9ee2197', 1, NULL, NULL, NULL, false, NULL, NULL, '2031-03-12 12:01:00.001614+00', false, NULL, false, false, NULL, NULL, NULL, 0, 'normal', false, false, 'player', 'no_ratings', '{"1":[1,1]}', true, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('06dc4f5bbe7d8bcfe2e1d768a421b57a', 'race', '{"target":20,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}', 2, 0, 'local', NULL, 'private', false, '\xb4da1271dac3f936ed0b28eccb0df4a3cfd6d9b3da630d41d1d0fc5cc37a797b', NULL, NULL, '2031-03-12 12:01:00.001675+00', '06dc4f582af0120925144ed1b9ee2197', 'active', '{"order":[1,2],"current":2,"runners":[[4,1,0,false,"playing"],[0,0,0,false,"playing"]],"finishers":[],"resigners":[]}', 1, 3, NULL, NULL, NULL, false, '06dc4f582af0120925144ed1b9ee2197', 1, NULL, NULL, NULL, false, NULL, NULL, '2031-03-12 12:01:00.001676+00', false, NULL, false, false, NULL, NULL, NULL, 0, 'normal', false, false, 'player', 'unranked', '{"1":[1,1]}', true, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('06dc4f5bbe7c9f2a7854ac14b845e628', 'race', '{"target":10,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}', 2, 0, 'online', 60, 'public', true, '\x6d6b83255edb32dd999de7314d4bf23b43b9503f3a09a81fc355913cf4ca240d', NULL, NULL, '2031-03-12 12:01:00.001439+00', '06dc4f582af0178699ac08b2778efb77', 'active', '{"order":[1,2],"current":1,"runners":[[0,0,0,false,"playing"],[0,0,0,false,"playing"]],"finishers":[],"resigners":[]}', 0, 2, '2031-03-12 12:02:00.001442+00', NULL, NULL, false, '06dc4f582af0178699ac08b2778efb77', 1, '06dc4f5bbe7bb78925d8f98f1805a728', '06dc4f5bbe7c927cb667d425d0acfaf2', NULL, false, NULL, NULL, '2031-03-12 12:01:00.00144+00', true, NULL, false, true, NULL, NULL, NULL, 0, 'normal', false, false, 'tournament', 'no_ratings', NULL, true, NULL, NULL, NULL);
INSERT INTO public.invitations VALUES ('06dc4f582af0178699ac08b2778efb77', '06dc4f5bbe7784a4987bd4609b2b75d5');
INSERT INTO public.league_days VALUES ('06dc4f582af0120925144ed1b9ee2197', 'yacht', '2031-03-12', 2);
INSERT INTO public.league_days VALUES ('06dc4f582af0178699ac08b2778efb77', 'yacht', '2031-03-12', 2);
INSERT INTO public.league_days VALUES ('06dc4f582af0120925144ed1b9ee2197', 'liars_dice', '2031-03-12', 2);
INSERT INTO public.league_days VALUES ('06dc4f582af0178699ac08b2778efb77', 'liars_dice', '2031-03-12', 2);
INSERT INTO public.league_days VALUES ('06dc4f582af0120925144ed1b9ee2197', 'race', '2031-03-12', 4);
INSERT INTO public.league_days VALUES ('06dc4f582af0178699ac08b2778efb77', 'race', '2031-03-12', 4);
INSERT INTO public.league_days VALUES ('06dc4f582af0120925144ed1b9ee2197', 'pig', '2031-03-12', 2);
INSERT INTO public.league_days VALUES ('06dc4f582af0178699ac08b2778efb77', 'pig', '2031-03-12', 2);
INSERT INTO public.league_days VALUES ('06dc4f5bbe7d023edf3f0fc3d1d3ad0d', 'race', '2031-03-12', 1);
INSERT INTO public.league_days VALUES ('06dc4f5bbe7d0873698c939a7908c961', 'race', '2031-03-12', 1);
INSERT INTO public.league_days VALUES ('06dc4f582af0120925144ed1b9ee2197', 'three_dice', '2031-03-12', 4);
INSERT INTO public.locks VALUES ('results');
INSERT INTO public.logins VALUES ('06dc4f582af013108f1cf34f1c3be116', '06dc4f582af0120925144ed1b9ee2197', '2031-06-10 12:00:00.00002+00', NULL);
INSERT INTO public.logins VALUES ('06dc4f582af018c69c26ec49c396a880', '06dc4f582af0178699ac08b2778efb77', '2031-06-10 12:00:00.000025+00', NULL);
INSERT INTO public.logins VALUES ('06dc4f5bbe7bc91b52c0631911ba3c3c', '06dc4f5bbe7bc8d462621cd4d6d91113', '2031-03-13 12:01:00.001225+00', '06dc4f5bbe7bc594514c196e1e9907ac');
INSERT INTO public.logins VALUES ('06dc4f5bbe7d036bb78d96ee6cebce7b', '06dc4f5bbe7d023edf3f0fc3d1d3ad0d', '2031-03-13 12:01:00.001539+00', '06dc4f5bbe7d001d7640b676e1f08ddf');
INSERT INTO public.logins VALUES ('06dc4f5bbe7d0928f317341d95bb503a', '06dc4f5bbe7d0873698c939a7908c961', '2031-03-13 12:01:00.001545+00', '06dc4f5bbe7d001d7640b676e1f08ddf');
INSERT INTO public.matches VALUES ('06dc4f5bbe7c927cb667d425d0acfaf2', 0, '06dc4f582af0178699ac08b2778efb77', '06dc4f582af0120925144ed1b9ee2197', '06dc4f5bbe7c9f2a7854ac14b845e628', 0, false, NULL);
INSERT INTO public.members VALUES ('06dc4f582af01ff6bd756172335d45f9', '06dc4f582af0120925144ed1b9ee2197', 1, 0, false, 'three_dice', 'finished', false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.members VALUES ('06dc4f5bbe7b2164dd5be3f62f3360ad', '06dc4f582af0120925144ed1b9ee2197', 1, 0, false, 'liars_dice', 'finished', false, '2031-03-12', 1500, 70, 1512.4901641866177, 68.9419741419647, 0, NULL, 0);
INSERT INTO public.members VALUES ('06dc4f5bbe7b2164dd5be3f62f3360ad', '06dc4f582af0178699ac08b2778efb77', 2, 0, false, 'liars_dice', 'finished', false, '2031-03-12', 1500, 70, 1487.5098358133823, 68.9419741419647, 0, NULL, 1);
INSERT INTO public.members VALUES ('06dc4f582af03dfa8dc6e00e9b839746', '06dc4f582af0120925144ed1b9ee2197', 1, 0, false, 'race', 'finished', false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.members VALUES ('06dc4f582af03dfa8dc6e00e9b839746', '06dc4f582af0178699ac08b2778efb77', 2, 0, false, 'race', 'finished', false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1);
INSERT INTO public.members VALUES ('06dc4f5bbe7784a4987bd4609b2b75d5', '06dc4f582af0120925144ed1b9ee2197', 1, 0, true, 'race', '', false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.members VALUES ('06dc4f5bbe778a3e8f058e5a99732b4e', '06dc4f582af0120925144ed1b9ee2197', 1, 0, true, 'three_dice', '', false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.members VALUES ('06dc4f5bbe779f15878c35c9ead66698', '06dc4f582af0178699ac08b2778efb77', 2, 0, true, 'race', '', false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1);
INSERT INTO public.members VALUES ('06dc4f5bbe779f15878c35c9ead66698', '06dc4f582af0120925144ed1b9ee2197', 1, 0, true, 'race', '', false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.members VALUES ('06dc4f5bbe77d444476de33bea3d8fdf', '06dc4f582af0178699ac08b2778efb77', 2, 0, true, 'pig', '', false, '2031-03-12', 1500, 70, NULL, NULL, 0, NULL, 1);
INSERT INTO public.members VALUES ('06dc4f5bbe77d444476de33bea3d8fdf', '06dc4f582af0120925144ed1b9ee2197', 1, 0, true, 'pig', '', false, '2031-03-12', 1500, 70, NULL, NULL, 0, NULL, 0);
INSERT INTO public.members VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', '06dc4f582af0120925144ed1b9ee2197', 1, 0, false, 'pig', 'finished', false, '2031-03-12', 1500, 70, 1487.5098358133823, 68.9419741419647, 0, NULL, 0);
INSERT INTO public.members VALUES ('06dc4f5bbe77c02973ff3d929f0c894a', '06dc4f582af0178699ac08b2778efb77', 2, 0, false, 'pig', 'finished', false, '2031-03-12', 1500, 70, 1512.4901641866177, 68.9419741419647, 0, NULL, 1);
INSERT INTO public.members VALUES ('06dc4f5bbe7a045530607f39c60ce281', '06dc4f582af0178699ac08b2778efb77', 2, 0, true, 'yacht', '', false, '2031-03-12', 1500, 70, NULL, NULL, 0, NULL, 1);
INSERT INTO public.members VALUES ('06dc4f5bbe7a045530607f39c60ce281', '06dc4f582af0120925144ed1b9ee2197', 1, 0, true, 'yacht', '', false, '2031-03-12', 1500, 70, NULL, NULL, 0, NULL, 0);
INSERT INTO public.members VALUES ('06dc4f5bbe79f15261ae114b0e835dde', '06dc4f582af0120925144ed1b9ee2197', 1, 0, false, 'yacht', 'finished', false, '2031-03-12', 1500, 70, 1500, 68.9419741419647, 0, NULL, 0);
INSERT INTO public.members VALUES ('06dc4f5bbe79f15261ae114b0e835dde', '06dc4f582af0178699ac08b2778efb77', 2, 0, false, 'yacht', 'finished', false, '2031-03-12', 1500, 70, 1500, 68.9419741419647, 0, NULL, 1);
INSERT INTO public.members VALUES ('06dc4f5bbe7b3421f98d085742fdd381', '06dc4f582af0178699ac08b2778efb77', 2, 0, true, 'liars_dice', '', false, '2031-03-12', 1500, 70, NULL, NULL, 0, NULL, 1);
INSERT INTO public.members VALUES ('06dc4f5bbe7b3421f98d085742fdd381', '06dc4f582af0120925144ed1b9ee2197', 1, 0, true, 'liars_dice', '', false, '2031-03-12', 1500, 70, NULL, NULL, 0, NULL, 0);
INSERT INTO public.members VALUES ('06dc4f5bbe7bd0507126f414fab5650d', '06dc4f582af0120925144ed1b9ee2197', 1, 0, false, 'race', 'finished', false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.members VALUES ('06dc4f5bbe7bd0507126f414fab5650d', '06dc4f582af0178699ac08b2778efb77', 2, 0, false, 'race', 'finished', false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1);
INSERT INTO public.members VALUES ('06dc4f5bbe7d41b3cee5750fe20e7d14', '06dc4f582af0120925144ed1b9ee2197', 1, 0, true, 'yacht', '', false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.members VALUES ('06dc4f5bbe7d4db47ac0e9104246b667', '06dc4f582af0120925144ed1b9ee2197', 1, 0, true, 'three_dice', '', false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.members VALUES ('06dc4f5bbe7cbf60da18b0c9d3c16669', '06dc4f582af0120925144ed1b9ee2197', 1, 0, false, 'pig', 'finished', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.members VALUES ('06dc4f5bbe7cbf60da18b0c9d3c16669', '06dc4f582af0178699ac08b2778efb77', 2, 0, false, 'pig', 'finished', false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1);
INSERT INTO public.members VALUES ('06dc4f5bbe7c9f2a7854ac14b845e628', '06dc4f582af0120925144ed1b9ee2197', 2, 0, true, 'race', '', false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.members VALUES ('06dc4f5bbe7c9f2a7854ac14b845e628', '06dc4f582af0178699ac08b2778efb77', 1, 0, true, 'race', '', false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.members VALUES ('06dc4f5bbe7ce1ac7138f2d50bc88bcf', '06dc4f582af0120925144ed1b9ee2197', 1, 0, false, 'three_dice', 'finished', false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.members VALUES ('06dc4f5bbe7d0d67beb82ce7461c0a2d', '06dc4f5bbe7d023edf3f0fc3d1d3ad0d', 1, 0, false, 'race', 'finished', false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.members VALUES ('06dc4f5bbe7d0d67beb82ce7461c0a2d', '06dc4f5bbe7d0873698c939a7908c961', 2, 0, false, 'race', 'finished', false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.members VALUES ('06dc4f5bbe7d562a74cf92f79074a54f', '06dc4f582af0120925144ed1b9ee2197', 1, 0, true, 'three_dice', '', false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.members VALUES ('06dc4f5bbe7d607356f11ece3e12cb61', '06dc4f582af0120925144ed1b9ee2197', 1, 0, true, 'three_dice', '', false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.members VALUES ('06dc4f5bbe7d688714439cf68fb376fc', '06dc4f582af0120925144ed1b9ee2197', 1, 0, true, 'race', '', false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.members VALUES ('06dc4f5bbe7d7142d024322ee9e90bbc', '06dc4f582af0120925144ed1b9ee2197', 1, 0, true, 'race', '', false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.members VALUES ('06dc4f5bbe7d7a25d67ab813a1642fdf', '06dc4f582af0120925144ed1b9ee2197', 1, 0, true, 'race', '', false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.members VALUES ('06dc4f5bbe7d8bcfe2e1d768a421b57a', '06dc4f582af0120925144ed1b9ee2197', 1, 0, true, 'race', '', false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.nodes VALUES ('af532c8fb183d149', '2031-03-12 12:01:00.00192+00', '[["three_dice", 1, ""], ["race", 1, ""], ["liars_dice", 1, "90b50db8916c55032deed56d65c5455c90ebe6ef53ced3770277d634ead801ca"], ["pig", 1, "99be55177fc9e672f6f688423db2e99ed96a7391e1d8df3acebea3f9e4b7b0e3"], ["yacht", 1, "7fe36cce9de16b1e50512fbaa61a3cb188a0e3e888f4e71649243f87fd791c93"]]');
INSERT INTO public.presence VALUES ('06dc4f582af0120925144ed1b9ee2197', 'af532c8fb183d149');
INSERT INTO public.presence VALUES ('06dc4f582af0178699ac08b2778efb77', 'af532c8fb183d149');
INSERT INTO public.presence VALUES ('06dc4f5bbe7d023edf3f0fc3d1d3ad0d', 'af532c8fb183d149');
INSERT INTO public.presence VALUES ('06dc4f5bbe7d0873698c939a7908c961', 'af532c8fb183d149');
INSERT INTO public.ranked_games VALUES ('06dc4f582af0120925144ed1b9ee2197', '06dc4f582af01ff6bd756172335d45f9', 'three_dice', NULL, '2031-03-12 12:00:00.000033+00', true, '2031-03-12 12:00:00.000051+00', 120, true, false, NULL, NULL);
INSERT INTO public.ranked_games VALUES ('06dc4f582af0120925144ed1b9ee2197', '06dc4f582af03dfa8dc6e00e9b839746', 'race', NULL, '2031-03-12 12:00:00.000069+00', true, '2031-03-12 12:01:00.000125+00', 13, false, false, NULL, NULL);
INSERT INTO public.ranked_games VALUES ('06dc4f582af0178699ac08b2778efb77', '06dc4f582af03dfa8dc6e00e9b839746', 'race', NULL, '2031-03-12 12:00:00.000069+00', true, '2031-03-12 12:01:00.000125+00', 10, true, false, NULL, NULL);
INSERT INTO public.ranked_games VALUES ('06dc4f582af0178699ac08b2778efb77', '06dc4f5bbe779f15878c35c9ead66698', 'race', NULL, '2031-03-12 12:01:00.000167+00', true, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.ranked_games VALUES ('06dc4f582af0120925144ed1b9ee2197', '06dc4f5bbe779f15878c35c9ead66698', 'race', NULL, '2031-03-12 12:01:00.000167+00', true, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.ranked_games VALUES ('06dc4f582af0178699ac08b2778efb77', '06dc4f5bbe77d444476de33bea3d8fdf', 'pig', NULL, '2031-03-12 12:01:00.00022+00', true, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.ranked_games VALUES ('06dc4f582af0120925144ed1b9ee2197', '06dc4f5bbe77d444476de33bea3d8fdf', 'pig', NULL, '2031-03-12 12:01:00.00022+00', true, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.ranked_games VALUES ('06dc4f582af0120925144ed1b9ee2197', '06dc4f5bbe77c02973ff3d929f0c894a', 'pig', NULL, '2031-03-12 12:01:00.000201+00', true, '2031-03-12 12:01:00.000745+00', 81, false, false, NULL, NULL);
INSERT INTO public.ranked_games VALUES ('06dc4f582af0178699ac08b2778efb77', '06dc4f5bbe77c02973ff3d929f0c894a', 'pig', NULL, '2031-03-12 12:01:00.000201+00', true, '2031-03-12 12:01:00.000745+00', 102, true, false, NULL, NULL);
INSERT INTO public.ranked_games VALUES ('06dc4f582af0178699ac08b2778efb77', '06dc4f5bbe7a045530607f39c60ce281', 'yacht', NULL, '2031-03-12 12:01:00.00078+00', true, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.ranked_games VALUES ('06dc4f582af0120925144ed1b9ee2197', '06dc4f5bbe7a045530607f39c60ce281', 'yacht', NULL, '2031-03-12 12:01:00.00078+00', true, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.ranked_games VALUES ('06dc4f582af0120925144ed1b9ee2197', '06dc4f5bbe79f15261ae114b0e835dde', 'yacht', NULL, '2031-03-12 12:01:00.000761+00', true, '2031-03-12 12:01:00.001049+00', 37, false, false, NULL, NULL);
INSERT INTO public.ranked_games VALUES ('06dc4f582af0178699ac08b2778efb77', '06dc4f5bbe79f15261ae114b0e835dde', 'yacht', NULL, '2031-03-12 12:01:00.000761+00', true, '2031-03-12 12:01:00.001049+00', 37, false, false, NULL, NULL);
INSERT INTO public.ranked_games VALUES ('06dc4f582af0178699ac08b2778efb77', '06dc4f5bbe7b3421f98d085742fdd381', 'liars_dice', NULL, '2031-03-12 12:01:00.001085+00', true, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.ranked_games VALUES ('06dc4f582af0120925144ed1b9ee2197', '06dc4f5bbe7b3421f98d085742fdd381', 'liars_dice', NULL, '2031-03-12 12:01:00.001085+00', true, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.ranked_games VALUES ('06dc4f582af0120925144ed1b9ee2197', '06dc4f5bbe7b2164dd5be3f62f3360ad', 'liars_dice', NULL, '2031-03-12 12:01:00.001065+00', true, '2031-03-12 12:01:00.001203+00', 5, true, false, NULL, NULL);
INSERT INTO public.ranked_games VALUES ('06dc4f582af0178699ac08b2778efb77', '06dc4f5bbe7b2164dd5be3f62f3360ad', 'liars_dice', NULL, '2031-03-12 12:01:00.001065+00', true, '2031-03-12 12:01:00.001203+00', 0, false, false, NULL, NULL);
INSERT INTO public.ranked_games VALUES ('06dc4f582af0120925144ed1b9ee2197', '06dc4f5bbe7bd0507126f414fab5650d', 'race', '06dc4f5bbe7bb78925d8f98f1805a728', '2031-03-12 12:01:00.00124+00', true, '2031-03-12 12:01:00.001421+00', 50, true, true, NULL, NULL);
INSERT INTO public.ranked_games VALUES ('06dc4f582af0178699ac08b2778efb77', '06dc4f5bbe7bd0507126f414fab5650d', 'race', '06dc4f5bbe7bb78925d8f98f1805a728', '2031-03-12 12:01:00.00124+00', true, '2031-03-12 12:01:00.001421+00', 50, false, true, NULL, NULL);
INSERT INTO public.ranked_games VALUES ('06dc4f582af0178699ac08b2778efb77', '06dc4f5bbe7c9f2a7854ac14b845e628', 'race', '06dc4f5bbe7bb78925d8f98f1805a728', '2031-03-12 12:01:00.001441+00', true, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.ranked_games VALUES ('06dc4f582af0120925144ed1b9ee2197', '06dc4f5bbe7c9f2a7854ac14b845e628', 'race', '06dc4f5bbe7bb78925d8f98f1805a728', '2031-03-12 12:01:00.001441+00', true, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.ranked_games VALUES ('06dc4f582af0120925144ed1b9ee2197', '06dc4f5bbe7cbf60da18b0c9d3c16669', 'pig', NULL, '2031-03-12 12:01:00.001479+00', NULL, NULL, 0, true, false, '06dc4f5bbe7cb7216a4d0000200860ee', NULL);
INSERT INTO public.ranked_games VALUES ('06dc4f582af0178699ac08b2778efb77', '06dc4f5bbe7cbf60da18b0c9d3c16669', 'pig', NULL, '2031-03-12 12:01:00.001479+00', NULL, NULL, 0, false, false, '06dc4f5bbe7cb7216a4d0000200860ee', NULL);
INSERT INTO public.ranked_games VALUES ('06dc4f582af0120925144ed1b9ee2197', '06dc4f5bbe7ce1ac7138f2d50bc88bcf', 'three_dice', NULL, '2031-03-12 12:01:00.001507+00', true, '2031-03-12 12:01:00.001525+00', 6, true, false, '06dc4f5bbe7cb7216a4d0000200860ee', NULL);
INSERT INTO public.ranked_games VALUES ('06dc4f5bbe7d023edf3f0fc3d1d3ad0d', '06dc4f5bbe7d0d67beb82ce7461c0a2d', 'race', '06dc4f5bbe7cfa55ef03e722b0458901', '2031-03-12 12:01:00.001551+00', true, '2031-03-12 12:01:00.001595+00', 12, true, true, '06dc4f5bbe7cb7216a4d0000200860ee', NULL);
INSERT INTO public.ranked_games VALUES ('06dc4f5bbe7d0873698c939a7908c961', '06dc4f5bbe7d0d67beb82ce7461c0a2d', 'race', '06dc4f5bbe7cfa55ef03e722b0458901', '2031-03-12 12:01:00.001551+00', true, '2031-03-12 12:01:00.001595+00', 15, false, true, '06dc4f5bbe7cb7216a4d0000200860ee', NULL);
INSERT INTO public.ranked_games VALUES ('06dc4f582af0120925144ed1b9ee2197', '06dc4f5bbe7d4db47ac0e9104246b667', 'three_dice', NULL, '2031-03-12 12:01:00.001615+00', true, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.ranked_games VALUES ('06dc4f582af0120925144ed1b9ee2197', '06dc4f5bbe7d562a74cf92f79074a54f', 'three_dice', NULL, '2031-03-12 12:01:00.001624+00', true, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.receipts VALUES ('06dc4f582af0120925144ed1b9ee2197', 'key-0', '\xb211cedbfd1587f534aa67d8f60716fa', '06dc4f5bbe7d562a74cf92f79074a54f', 1, 2, '2031-03-12 12:01:00.001627+00');
INSERT INTO public.receipts VALUES ('06dc4f582af0120925144ed1b9ee2197', 'key-1', '\x89e49d6a1770f4a2d391fa3d62c8c618', '06dc4f5bbe7d607356f11ece3e12cb61', 1, 2, '2031-03-12 12:01:00.001636+00');
INSERT INTO public.receipts VALUES ('06dc4f582af0120925144ed1b9ee2197', 'key-2', '\x85cc8dfba4f671e95e0e620bb802ac14', '06dc4f5bbe7d688714439cf68fb376fc', 1, 2, '2031-03-12 12:01:00.001644+00');
INSERT INTO public.receipts VALUES ('06dc4f582af0120925144ed1b9ee2197', 'key-3', '\xe826312ed9c290ee5381c884d9afb0c0', '06dc4f5bbe7d7142d024322ee9e90bbc', 1, 2, '2031-03-12 12:01:00.001653+00');
INSERT INTO public.receipts VALUES ('06dc4f582af0120925144ed1b9ee2197', 'key-4', '\x169f2d1bf1954c21e6ddf89f2a0f1928', '06dc4f5bbe7d7a25d67ab813a1642fdf', 1, 1, '2031-03-12 12:01:00.00166+00');
INSERT INTO public.receipts VALUES ('06dc4f582af0120925144ed1b9ee2197', 'key-5', '\x4aa05bf2e9dce707b44dfa24da994313', '06dc4f582af03dfa8dc6e00e9b839746', 18, 18, '2031-03-12 12:01:00.001665+00');
INSERT INTO public.receipts VALUES ('06dc4f582af0120925144ed1b9ee2197', 'key-6', '\x890392026c48df3817f962274c71849c', '06dc4f5bbe7d4db47ac0e9104246b667', 3, 3, '2031-03-12 12:01:00.001671+00');
INSERT INTO public.receipts VALUES ('06dc4f582af0120925144ed1b9ee2197', 'stored-key', '\xd427449db51587926283c76e42fab77b', '06dc4f5bbe7d8bcfe2e1d768a421b57a', 3, 3, '2031-03-12 12:01:00.001685+00');
INSERT INTO public.refresh_tokens VALUES ('b3c93a077abfe6f1eccd57564e6a78fa3787a6e54ba20110dea79067aadc0ed6', '06dc4f582af013108f1cf34f1c3be116', NULL, '2031-06-10 12:00:00.00002+00', NULL);
INSERT INTO public.refresh_tokens VALUES ('32c9d447e2a86f18e4a53989cd6bca81dc23a0565df10124aceb9a42fd0d7295', '06dc4f582af018c69c26ec49c396a880', NULL, '2031-06-10 12:00:00.000025+00', NULL);
INSERT INTO public.reports VALUES ('06dc4f5bbe7cabac4a34026e33cbf881', '06dc4f582af0178699ac08b2778efb77', '06dc4f5bbe7bc8d462621cd4d6d91113', 'Rude', 'Member 0E31', NULL, NULL, NULL, '2031-03-12 12:01:00.001452+00', NULL, NULL);
INSERT INTO public.results VALUES ('06dc4f582af03302ee1348afec8ad0fe', 1, '06dc4f582af01ff6bd756172335d45f9', NULL, 'finished', '2031-03-12 12:00:00.000051+00', '[{"seat":1,"user_id":"06dc4f582af0120925144ed1b9ee2197","external_id":null,"score":120,"rank":1,"moves":3,"won":false}]', 'play', 'player');
INSERT INTO public.results VALUES ('06dc4f5bbe777d5ab25d46c7701b47c1', 2, '06dc4f582af03dfa8dc6e00e9b839746', NULL, 'finished', '2031-03-12 12:01:00.000125+00', '[{"seat":1,"user_id":"06dc4f582af0120925144ed1b9ee2197","external_id":null,"score":13,"rank":2,"moves":3,"won":false},{"seat":2,"user_id":"06dc4f582af0178699ac08b2778efb77","external_id":null,"score":10,"rank":1,"moves":3,"won":true}]', 'play', 'player');
INSERT INTO public.results VALUES ('06dc4f5bbe79e9cd185de7849c003d0e', 3, '06dc4f5bbe77c02973ff3d929f0c894a', NULL, 'finished', '2031-03-12 12:01:00.000745+00', '[{"seat":1,"user_id":"06dc4f582af0120925144ed1b9ee2197","external_id":null,"score":81,"rank":2,"moves":47,"won":false},{"seat":2,"user_id":"06dc4f582af0178699ac08b2778efb77","external_id":null,"score":102,"rank":1,"moves":51,"won":true}]', 'play', 'player');
INSERT INTO public.results VALUES ('06dc4f5bbe7b19e5e138f482e5a017a9', 4, '06dc4f5bbe79f15261ae114b0e835dde', NULL, 'finished', '2031-03-12 12:01:00.001049+00', '[{"seat":1,"user_id":"06dc4f582af0120925144ed1b9ee2197","external_id":null,"score":37,"rank":1,"moves":24,"won":false},{"seat":2,"user_id":"06dc4f582af0178699ac08b2778efb77","external_id":null,"score":37,"rank":1,"moves":24,"won":false}]', 'play', 'player');
INSERT INTO public.results VALUES ('06dc4f5bbe7bb36ebfb455a83a982635', 5, '06dc4f5bbe7b2164dd5be3f62f3360ad', NULL, 'finished', '2031-03-12 12:01:00.001203+00', '[{"seat":1,"user_id":"06dc4f582af0120925144ed1b9ee2197","external_id":null,"score":5,"rank":1,"moves":5,"won":true},{"seat":2,"user_id":"06dc4f582af0178699ac08b2778efb77","external_id":null,"score":0,"rank":2,"moves":10,"won":false}]', 'play', 'player');
INSERT INTO public.results VALUES ('06dc4f5bbe7c8dccee06d0517e67d26d', 6, '06dc4f5bbe7bd0507126f414fab5650d', '06dc4f5bbe7bb78925d8f98f1805a728', 'finished', '2031-03-12 12:01:00.001421+00', '[{"seat":1,"user_id":"06dc4f582af0120925144ed1b9ee2197","external_id":null,"score":50,"rank":1,"moves":14,"won":true},{"seat":2,"user_id":"06dc4f582af0178699ac08b2778efb77","external_id":null,"score":50,"rank":2,"moves":20,"won":false}]', 'play', 'player');
INSERT INTO public.results VALUES ('06dc4f5bbe7cd10697f38407a8b75c32', 7, '06dc4f5bbe7cbf60da18b0c9d3c16669', NULL, 'finished', '2031-03-12 12:01:00.001489+00', '[{"seat":1,"user_id":"06dc4f582af0120925144ed1b9ee2197","external_id":null,"score":0,"rank":1,"moves":0,"won":true},{"seat":2,"user_id":"06dc4f582af0178699ac08b2778efb77","external_id":null,"score":0,"rank":2,"moves":0,"won":false}]', 'resignation', 'player');
INSERT INTO public.results VALUES ('06dc4f5bbe7cf55a652fa872b4a29119', 8, '06dc4f5bbe7ce1ac7138f2d50bc88bcf', NULL, 'finished', '2031-03-12 12:01:00.001525+00', '[{"seat":1,"user_id":"06dc4f582af0120925144ed1b9ee2197","external_id":null,"score":6,"rank":1,"moves":3,"won":false}]', 'play', 'player');
INSERT INTO public.results VALUES ('06dc4f5bbe7d3b730d9f05a9a397f3a1', 9, '06dc4f5bbe7d0d67beb82ce7461c0a2d', '06dc4f5bbe7cfa55ef03e722b0458901', 'finished', '2031-03-12 12:01:00.001595+00', '[{"seat":1,"user_id":"06dc4f5bbe7d023edf3f0fc3d1d3ad0d","external_id":null,"score":12,"rank":1,"moves":4,"won":true},{"seat":2,"user_id":"06dc4f5bbe7d0873698c939a7908c961","external_id":null,"score":15,"rank":2,"moves":4,"won":false}]', 'play', 'key');
INSERT INTO public.results VALUES ('06dc4f5bbe80b9d72af128d1c2bbb605', 10, '06dc4f5bbe7cbf60da18b0c9d3c16669', NULL, 'voided', '2031-03-12 12:01:00.002489+00', '[{"seat":1,"user_id":"06dc4f582af0120925144ed1b9ee2197","external_id":null,"score":0,"rank":1,"moves":0,"won":true},{"seat":2,"user_id":"06dc4f582af0178699ac08b2778efb77","external_id":null,"score":0,"rank":2,"moves":0,"won":false}]', 'resignation', 'player');
INSERT INTO public.seasons VALUES ('06dc4f5bbe7cb7216a4d0000200860ee', NULL, 'Spring', '2031-03-12 12:01:00.001463+00');
INSERT INTO public.stats VALUES ('06dc4f582af0120925144ed1b9ee2197', 'yacht', 1, 0, 0, 0, 1, 0, 0, 0, NULL, 1500, 68.9419741419647, 1);
INSERT INTO public.stats VALUES ('06dc4f582af0178699ac08b2778efb77', 'yacht', 1, 0, 0, 0, 1, 0, 0, 0, NULL, 1500, 68.9419741419647, 1);
INSERT INTO public.stats VALUES ('06dc4f582af0120925144ed1b9ee2197', 'liars_dice', 1, 1, 1, 1, 1, 1, 1, 1, NULL, 1512.4901641866177, 68.9419741419647, 1);
INSERT INTO public.stats VALUES ('06dc4f582af0178699ac08b2778efb77', 'liars_dice', 1, 0, 0, 0, 1, 0, 0, 0, NULL, 1487.5098358133823, 68.9419741419647, 1);
INSERT INTO public.stats VALUES ('06dc4f582af0120925144ed1b9ee2197', 'race', 2, 1, 1, 1, 1, 0, 0, 0, 50, 1500, 70, 0);
INSERT INTO public.stats VALUES ('06dc4f582af0178699ac08b2778efb77', 'race', 2, 1, 0, 1, 1, 1, 1, 1, 50, 1500, 70, 0);
INSERT INTO public.stats VALUES ('06dc4f582af0120925144ed1b9ee2197', 'pig', 1, 0, 0, 0, 1, 0, 0, 0, NULL, 1487.5098358133823, 68.9419741419647, 1);
INSERT INTO public.stats VALUES ('06dc4f582af0178699ac08b2778efb77', 'pig', 1, 1, 1, 1, 1, 1, 1, 1, NULL, 1512.4901641866177, 68.9419741419647, 1);
INSERT INTO public.stats VALUES ('06dc4f582af0120925144ed1b9ee2197', 'three_dice', 2, 2, 2, 2, 2, 2, 2, 2, NULL, 1500, 70, 0);
INSERT INTO public.stats VALUES ('06dc4f5bbe7d023edf3f0fc3d1d3ad0d', 'race', 1, 1, 1, 1, 0, 0, 0, 0, 12, 1500, 70, 0);
INSERT INTO public.stats VALUES ('06dc4f5bbe7d0873698c939a7908c961', 'race', 1, 0, 0, 0, 0, 0, 0, 0, 15, 1500, 70, 0);
INSERT INTO public.tournaments VALUES ('06dc4f5bbe7c927cb667d425d0acfaf2', 'Winter cup', '06dc4f582af0120925144ed1b9ee2197', '06dc4f5bbe7bb78925d8f98f1805a728', 'race', '{"target":10,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}', 60, '\xbded1053692ccfeb1eee614119d061c63b092bd9e5d5c365409190c4a29746ae', '2031-03-12 12:01:00.001426+00', NULL, 'active', NULL, NULL, NULL, true, NULL, false);
INSERT INTO public.users VALUES ('06dc4f582af0178699ac08b2778efb77', 'guest-0ffc7a0236f16947', 'guest-0ffc7a0236f16947', 'Bob 🎲', NULL, 'classic', '2031-03-12 12:00:00.000023+00', false, false, false, false, false, false, true, true);
INSERT INTO public.users VALUES ('06dc4f582af0120925144ed1b9ee2197', 'ada', 'ada', 'ada', '$argon2id$v=19$m=19456,t=2,p=1$lFIqZcx5jxHiXItx7r23Fg$GlPF/N3uYHQoPdlqSH7Qy8wcyf/pPliDVCqwXqaPYy8', 'gold', '2031-03-12 12:00:00.000018+00', false, true, false, false, false, false, true, true);
INSERT INTO public.users VALUES ('06dc4f5bbe7bc8d462621cd4d6d91113', 'member-720ef215d1310e31', 'member-720ef215d1310e31', 'Member 0E31', NULL, 'classic', '2031-03-12 12:01:00.001224+00', false, false, false, true, true, false, true, true);
INSERT INTO public.users VALUES ('06dc4f5bbe7d023edf3f0fc3d1d3ad0d', 'member-7c96d0a02e62d86b', 'member-7c96d0a02e62d86b', 'Member D86B', NULL, 'classic', '2031-03-12 12:01:00.001538+00', false, false, false, false, true, false, true, true);
INSERT INTO public.users VALUES ('06dc4f5bbe7d0873698c939a7908c961', 'member-b638c8df11e64258', 'member-b638c8df11e64258', 'Member 4258', NULL, 'classic', '2031-03-12 12:01:00.001544+00', false, false, false, false, true, false, true, true);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.admin_log
    ADD CONSTRAINT pk_admin_log PRIMARY KEY (id);
ALTER TABLE ONLY public.awards
    ADD CONSTRAINT pk_awards PRIMARY KEY (user_id, achievement);
ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT pk_blocks PRIMARY KEY (user_id, blocked_id);
ALTER TABLE ONLY public.board_bands
    ADD CONSTRAINT pk_board_bands PRIMARY KEY (board, period, shift, band);
ALTER TABLE ONLY public.board_counts
    ADD CONSTRAINT pk_board_counts PRIMARY KEY (board, period, value);
ALTER TABLE ONLY public.board_entries
    ADD CONSTRAINT pk_board_entries PRIMARY KEY (user_id, board, period);
ALTER TABLE ONLY public.club_keys
    ADD CONSTRAINT pk_club_keys PRIMARY KEY (id);
ALTER TABLE ONLY public.club_members
    ADD CONSTRAINT pk_club_members PRIMARY KEY (user_id, club_id);
ALTER TABLE ONLY public.clubs
    ADD CONSTRAINT pk_clubs PRIMARY KEY (id);
ALTER TABLE ONLY public.entrants
    ADD CONSTRAINT pk_entrants PRIMARY KEY (tournament_id, user_id);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT pk_events PRIMARY KEY (game_id, seq);
ALTER TABLE ONLY public.external_ids
    ADD CONSTRAINT pk_external_ids PRIMARY KEY (club_id, external_id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT pk_games PRIMARY KEY (id);
ALTER TABLE ONLY public.hints
    ADD CONSTRAINT pk_hints PRIMARY KEY (id);
ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT pk_invitations PRIMARY KEY (user_id, game_id);
ALTER TABLE ONLY public.league_days
    ADD CONSTRAINT pk_league_days PRIMARY KEY (user_id, kind, day);
ALTER TABLE ONLY public.locks
    ADD CONSTRAINT pk_locks PRIMARY KEY (name);
ALTER TABLE ONLY public.logins
    ADD CONSTRAINT pk_logins PRIMARY KEY (id);
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT pk_matches PRIMARY KEY (tournament_id, number);
ALTER TABLE ONLY public.members
    ADD CONSTRAINT pk_members PRIMARY KEY (game_id, user_id);
ALTER TABLE ONLY public.nodes
    ADD CONSTRAINT pk_nodes PRIMARY KEY (id);
ALTER TABLE ONLY public.notices
    ADD CONSTRAINT pk_notices PRIMARY KEY (id);
ALTER TABLE ONLY public.presence
    ADD CONSTRAINT pk_presence PRIMARY KEY (user_id, node_id);
ALTER TABLE ONLY public.ranked_games
    ADD CONSTRAINT pk_ranked_games PRIMARY KEY (user_id, game_id);
ALTER TABLE ONLY public.receipts
    ADD CONSTRAINT pk_receipts PRIMARY KEY (user_id, key);
ALTER TABLE ONLY public.refresh_tokens
    ADD CONSTRAINT pk_refresh_tokens PRIMARY KEY (digest);
ALTER TABLE ONLY public.reports
    ADD CONSTRAINT pk_reports PRIMARY KEY (id);
ALTER TABLE ONLY public.results
    ADD CONSTRAINT pk_results PRIMARY KEY (id);
ALTER TABLE ONLY public.seasons
    ADD CONSTRAINT pk_seasons PRIMARY KEY (id);
ALTER TABLE ONLY public.secrets
    ADD CONSTRAINT pk_secrets PRIMARY KEY (name);
ALTER TABLE ONLY public.stats
    ADD CONSTRAINT pk_stats PRIMARY KEY (user_id, kind);
ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT pk_tournaments PRIMARY KEY (id);
ALTER TABLE ONLY public.users
    ADD CONSTRAINT pk_users PRIMARY KEY (id);
ALTER TABLE ONLY public.users
    ADD CONSTRAINT uq_users_username_key UNIQUE (username_key);
CREATE INDEX ix_admin_log_admin_id ON public.admin_log USING btree (admin_id);
CREATE INDEX ix_admin_log_user_id ON public.admin_log USING btree (user_id);
CREATE INDEX ix_blocks_blocked_id ON public.blocks USING btree (blocked_id);
CREATE INDEX ix_board_entries_order ON public.board_entries USING btree (board, period, hidden, value DESC, achieved_at, user_id);
CREATE INDEX ix_club_keys_club_id ON public.club_keys USING btree (club_id);
CREATE UNIQUE INDEX ix_club_keys_digest ON public.club_keys USING btree (digest);
CREATE INDEX ix_club_members_seniority ON public.club_members USING btree (club_id, state, joined_at, user_id);
CREATE INDEX ix_clubs_closed ON public.clubs USING btree (id) WHERE (closed = true);
CREATE UNIQUE INDEX ix_clubs_join_code ON public.clubs USING btree (join_code);
CREATE INDEX ix_clubs_owner_id ON public.clubs USING btree (owner_id);
CREATE INDEX ix_clubs_privacy_told_to ON public.clubs USING btree (privacy_told_to) WHERE (privacy_told_to IS NOT NULL);
CREATE INDEX ix_entrants_user_id ON public.entrants USING btree (user_id);
CREATE INDEX ix_events_author_id ON public.events USING btree (author_id) WHERE (author_id IS NOT NULL);
CREATE INDEX ix_external_ids_user_id ON public.external_ids USING btree (user_id);
CREATE INDEX ix_games_due_at ON public.games USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX ix_games_hosted ON public.games USING btree (host_id, id) WHERE ((in_lobby = true) OR (on_show = true));
CREATE INDEX ix_games_in_lobby ON public.games USING btree (club_id, kind, id) WHERE (in_lobby = true);
CREATE UNIQUE INDEX ix_games_invite_code ON public.games USING btree (invite_code) WHERE (invite_code IS NOT NULL);
CREATE INDEX ix_games_of_club ON public.games USING btree (club_id, status, id) WHERE (club_id IS NOT NULL);
CREATE INDEX ix_games_on_show ON public.games USING btree (club_id, kind, id) WHERE (on_show = true);
CREATE INDEX ix_games_restore_pending ON public.games USING btree (id) WHERE (restore_pending = true);
CREATE INDEX ix_logins_expires_at ON public.logins USING btree (expires_at);
CREATE INDEX ix_logins_key_id ON public.logins USING btree (key_id) WHERE (key_id IS NOT NULL);
CREATE INDEX ix_logins_user_id ON public.logins USING btree (user_id);
CREATE INDEX ix_members_absent ON public.members USING btree (user_id, game_id) WHERE ((absent = true) AND (unfinished = true));
CREATE INDEX ix_members_history ON public.members USING btree (user_id, game_id);
CREATE INDEX ix_members_rated ON public.members USING btree (user_id, kind, rated_on, game_id) WHERE (rated_on IS NOT NULL);
CREATE INDEX ix_members_shelves ON public.members USING btree (user_id, kind, ending, game_id);
CREATE INDEX ix_members_unfinished ON public.members USING btree (user_id, unfinished, game_id) WHERE (unfinished = true);
CREATE INDEX ix_notices_former_username ON public.notices USING btree (former_username) WHERE (former_username IS NOT NULL);
CREATE INDEX ix_notices_user_id ON public.notices USING btree (user_id);
CREATE INDEX ix_receipts_created_at ON public.receipts USING btree (created_at);
CREATE INDEX ix_refresh_tokens_expires_at ON public.refresh_tokens USING btree (expires_at);
CREATE INDEX ix_refresh_tokens_login_id ON public.refresh_tokens USING btree (login_id);
CREATE INDEX ix_reports_closed_at ON public.reports USING btree (closed_at) WHERE (closed_at IS NOT NULL);
CREATE INDEX ix_reports_game_id ON public.reports USING btree (game_id);
CREATE INDEX ix_reports_open ON public.reports USING btree (id) WHERE (closed_at IS NULL);
CREATE INDEX ix_reports_reporter_id ON public.reports USING btree (reporter_id);
CREATE INDEX ix_reports_user_id ON public.reports USING btree (user_id);
CREATE INDEX ix_results_by_opener ON public.results USING btree (club_id, opened_by, number) WHERE ((number IS NOT NULL) AND (club_id IS NOT NULL));
CREATE UNIQUE INDEX ix_results_number ON public.results USING btree (number) WHERE (number IS NOT NULL);
CREATE INDEX ix_results_of_club ON public.results USING btree (club_id, number) WHERE ((number IS NOT NULL) AND (club_id IS NOT NULL));
CREATE INDEX ix_results_unnumbered ON public.results USING btree (id) WHERE (number IS NULL);
CREATE INDEX ix_seasons_order ON public.seasons USING btree (club_id, id);
CREATE INDEX ix_tournaments_by_status ON public.tournaments USING btree (club_id, status, id);
CREATE INDEX ix_tournaments_due_at ON public.tournaments USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX ix_tournaments_listed ON public.tournaments USING btree (club_id, id);
CREATE INDEX ix_tournaments_organiser_id ON public.tournaments USING btree (organiser_id);
CREATE INDEX ix_users_leaving ON public.users USING btree (id) WHERE (leaving = true);
ALTER TABLE ONLY public.admin_log
    ADD CONSTRAINT fk_admin_log_admin_id FOREIGN KEY (admin_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.admin_log
    ADD CONSTRAINT fk_admin_log_user_id FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.awards
    ADD CONSTRAINT fk_awards_user_id FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT fk_blocks_blocked_id FOREIGN KEY (blocked_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT fk_blocks_user_id FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.board_entries
    ADD CONSTRAINT fk_board_entries_user_id FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.club_keys
    ADD CONSTRAINT fk_club_keys_club_id FOREIGN KEY (club_id) REFERENCES public.clubs(id);
ALTER TABLE ONLY public.club_members
    ADD CONSTRAINT fk_club_members_club_id FOREIGN KEY (club_id) REFERENCES public.clubs(id);
ALTER TABLE ONLY public.club_members
    ADD CONSTRAINT fk_club_members_user_id FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.clubs
    ADD CONSTRAINT fk_clubs_owner_id FOREIGN KEY (owner_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.entrants
    ADD CONSTRAINT fk_entrants_tournament_id FOREIGN KEY (tournament_id) REFERENCES public.tournaments(id);
ALTER TABLE ONLY public.entrants
    ADD CONSTRAINT fk_entrants_user_id FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT fk_events_game_id FOREIGN KEY (game_id) REFERENCES public.games(id);
ALTER TABLE ONLY public.external_ids
    ADD CONSTRAINT fk_external_ids_club_id FOREIGN KEY (club_id) REFERENCES public.clubs(id);
ALTER TABLE ONLY public.external_ids
    ADD CONSTRAINT fk_external_ids_user_id FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT fk_games_host_id FOREIGN KEY (host_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT fk_invitations_game_id FOREIGN KEY (game_id) REFERENCES public.games(id);
ALTER TABLE ONLY public.league_days
    ADD CONSTRAINT fk_league_days_user_id FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.logins
    ADD CONSTRAINT fk_logins_user_id FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT fk_matches_tournament_id FOREIGN KEY (tournament_id) REFERENCES public.tournaments(id);
ALTER TABLE ONLY public.members
    ADD CONSTRAINT fk_members_game_id FOREIGN KEY (game_id) REFERENCES public.games(id);
ALTER TABLE ONLY public.members
    ADD CONSTRAINT fk_members_user_id FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.notices
    ADD CONSTRAINT fk_notices_user_id FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.ranked_games
    ADD CONSTRAINT fk_ranked_games_user_id FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.refresh_tokens
    ADD CONSTRAINT fk_refresh_tokens_login_id FOREIGN KEY (login_id) REFERENCES public.logins(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.reports
    ADD CONSTRAINT fk_reports_reporter_id FOREIGN KEY (reporter_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.reports
    ADD CONSTRAINT fk_reports_user_id FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.stats
    ADD CONSTRAINT fk_stats_user_id FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT fk_tournaments_club_id FOREIGN KEY (club_id) REFERENCES public.clubs(id);
ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT fk_tournaments_organiser_id FOREIGN KEY (organiser_id) REFERENCES public.users(id);
