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
    earned_at timestamp with time zone NOT NULL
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
    closed boolean NOT NULL
);
CREATE TABLE public.entrants (
    tournament_id character varying NOT NULL,
    user_id character varying NOT NULL,
    joined_at timestamp with time zone NOT NULL,
    forfeited_at timestamp with time zone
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
    on_show boolean DEFAULT false NOT NULL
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
CREATE TABLE public.league_games (
    game_id character varying NOT NULL,
    user_id character varying NOT NULL,
    started_at timestamp with time zone NOT NULL
);
CREATE TABLE public.logins (
    id character varying NOT NULL,
    user_id character varying NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    key_id character varying
);
CREATE TABLE public.match_queues (
    kind character varying NOT NULL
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
    ending character varying DEFAULT ''::character varying NOT NULL
);
CREATE TABLE public.nodes (
    id character varying NOT NULL,
    seen_at timestamp with time zone NOT NULL,
    editions character varying NOT NULL
);
CREATE TABLE public.presence (
    user_id character varying NOT NULL,
    node_id character varying NOT NULL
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
    closed_at timestamp with time zone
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
    best_streak integer NOT NULL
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
    winner_id character varying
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
    ranked boolean DEFAULT true NOT NULL
);
INSERT INTO public.admin_log VALUES ('06dc4f5bbe7b0f1e8a37dc8e0d08595a', '2031-03-12 12:01:00.001039+00', NULL, 'promote', '06dc4f582af00977928d66f76a8b3379', NULL, NULL, NULL);
INSERT INTO public.admin_log VALUES ('06dc4f5bbe7b135d31a82e2d510fd919', '2031-03-12 12:01:00.001043+00', '06dc4f582af00977928d66f76a8b3379', 'mute', '06dc4f5bbe7a784d8a4305045f75f30e', NULL, NULL, 'Spam');
INSERT INTO public.alembic_version VALUES ('0005');
INSERT INTO public.awards VALUES ('06dc4f582af00977928d66f76a8b3379', 'perfect_roll', '2031-03-12 12:00:00.000036+00');
INSERT INTO public.awards VALUES ('06dc4f582af00977928d66f76a8b3379', 'high_score', '2031-03-12 12:00:00.000036+00');
INSERT INTO public.awards VALUES ('06dc4f582af00977928d66f76a8b3379', 'first_game', '2031-03-12 12:00:00.000036+00');
INSERT INTO public.awards VALUES ('06dc4f582af00fdd977cdcbc04ecf7a1', 'first_win', '2031-03-12 12:01:00.000088+00');
INSERT INTO public.awards VALUES ('06dc4f582af00fdd977cdcbc04ecf7a1', 'first_game', '2031-03-12 12:01:00.000088+00');
INSERT INTO public.awards VALUES ('06dc4f582af00977928d66f76a8b3379', 'first_win', '2031-03-12 12:01:00.001012+00');
INSERT INTO public.blocks VALUES ('06dc4f582af00977928d66f76a8b3379', '06dc4f5bbe7a784d8a4305045f75f30e', '2031-03-12 12:01:00.001034+00');
INSERT INTO public.board_counts VALUES ('three_dice', '2031-03-12', 120, 1);
INSERT INTO public.board_counts VALUES ('three_dice', '2031-W11', 120, 1);
INSERT INTO public.board_counts VALUES ('three_dice', 'all', 120, 1);
INSERT INTO public.board_counts VALUES ('three_dice_league', '2031-03-12', 120, 1);
INSERT INTO public.board_counts VALUES ('three_dice_league', '2031-W11', 120, 1);
INSERT INTO public.board_counts VALUES ('three_dice_league', 'all', 120, 1);
INSERT INTO public.board_counts VALUES ('pig', '2031-03-12', 0, 1);
INSERT INTO public.board_counts VALUES ('pig', '2031-03-12', 1, 1);
INSERT INTO public.board_counts VALUES ('pig', '2031-W11', 0, 1);
INSERT INTO public.board_counts VALUES ('pig', '2031-W11', 1, 1);
INSERT INTO public.board_counts VALUES ('pig', 'all', 0, 1);
INSERT INTO public.board_counts VALUES ('pig', 'all', 1, 1);
INSERT INTO public.board_counts VALUES ('pig_league', '2031-03-12', 0, 1);
INSERT INTO public.board_counts VALUES ('pig_league', '2031-03-12', 1, 1);
INSERT INTO public.board_counts VALUES ('pig_league', '2031-W11', 0, 1);
INSERT INTO public.board_counts VALUES ('pig_league', '2031-W11', 1, 1);
INSERT INTO public.board_counts VALUES ('pig_league', 'all', 0, 1);
INSERT INTO public.board_counts VALUES ('pig_league', 'all', 1, 1);
INSERT INTO public.board_counts VALUES ('yacht', '2031-03-12', 41, 1);
INSERT INTO public.board_counts VALUES ('yacht', '2031-03-12', 44, 1);
INSERT INTO public.board_counts VALUES ('yacht', '2031-W11', 41, 1);
INSERT INTO public.board_counts VALUES ('yacht', '2031-W11', 44, 1);
INSERT INTO public.board_counts VALUES ('yacht', 'all', 41, 1);
INSERT INTO public.board_counts VALUES ('yacht', 'all', 44, 1);
INSERT INTO public.board_counts VALUES ('yacht_league', '2031-03-12', 41, 1);
INSERT INTO public.board_counts VALUES ('yacht_league', '2031-03-12', 44, 1);
INSERT INTO public.board_counts VALUES ('yacht_league', '2031-W11', 41, 1);
INSERT INTO public.board_counts VALUES ('yacht_league', '2031-W11', 44, 1);
INSERT INTO public.board_counts VALUES ('yacht_league', 'all', 41, 1);
INSERT INTO public.board_counts VALUES ('yacht_league', 'all', 44, 1);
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
INSERT INTO public.board_counts VALUES ('06dc4f5bbe7a6d8dc277a4766fd9fed2/race', '2031-03-12', 0, 1);
INSERT INTO public.board_counts VALUES ('06dc4f5bbe7a6d8dc277a4766fd9fed2/race', '2031-03-12', 1, 1);
INSERT INTO public.board_counts VALUES ('06dc4f5bbe7a6d8dc277a4766fd9fed2/race', '2031-W11', 0, 1);
INSERT INTO public.board_counts VALUES ('06dc4f5bbe7a6d8dc277a4766fd9fed2/race', '2031-W11', 1, 1);
INSERT INTO public.board_counts VALUES ('06dc4f5bbe7a6d8dc277a4766fd9fed2/race', 'all', 0, 1);
INSERT INTO public.board_counts VALUES ('06dc4f5bbe7a6d8dc277a4766fd9fed2/race', 'all', 1, 1);
INSERT INTO public.board_counts VALUES ('06dc4f5bbe7a6d8dc277a4766fd9fed2/race_league', '2031-03-12', 0, 1);
INSERT INTO public.board_counts VALUES ('06dc4f5bbe7a6d8dc277a4766fd9fed2/race_league', '2031-03-12', 1, 1);
INSERT INTO public.board_counts VALUES ('06dc4f5bbe7a6d8dc277a4766fd9fed2/race_league', '2031-W11', 0, 1);
INSERT INTO public.board_counts VALUES ('06dc4f5bbe7a6d8dc277a4766fd9fed2/race_league', '2031-W11', 1, 1);
INSERT INTO public.board_counts VALUES ('06dc4f5bbe7a6d8dc277a4766fd9fed2/race_league', 'all', 0, 1);
INSERT INTO public.board_counts VALUES ('06dc4f5bbe7a6d8dc277a4766fd9fed2/race_league', 'all', 1, 1);
INSERT INTO public.board_counts VALUES ('race', '2031-03-12', 0, 0);
INSERT INTO public.board_counts VALUES ('race', '2031-03-12', 1, 2);
INSERT INTO public.board_counts VALUES ('race', '2031-W11', 0, 0);
INSERT INTO public.board_counts VALUES ('race', '2031-W11', 1, 2);
INSERT INTO public.board_counts VALUES ('race', 'all', 0, 0);
INSERT INTO public.board_counts VALUES ('race', 'all', 1, 2);
INSERT INTO public.board_counts VALUES ('race_league', '2031-03-12', 0, 0);
INSERT INTO public.board_counts VALUES ('race_league', '2031-03-12', 1, 2);
INSERT INTO public.board_counts VALUES ('race_league', '2031-W11', 0, 0);
INSERT INTO public.board_counts VALUES ('race_league', '2031-W11', 1, 2);
INSERT INTO public.board_counts VALUES ('race_league', 'all', 0, 0);
INSERT INTO public.board_counts VALUES ('race_league', 'all', 1, 2);
INSERT INTO public.board_entries VALUES ('06dc4f582af00977928d66f76a8b3379', 'three_dice', 'all', 120, '2031-03-12 12:00:00.000036+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00977928d66f76a8b3379', 'three_dice', '2031-W11', 120, '2031-03-12 12:00:00.000036+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00977928d66f76a8b3379', 'three_dice', '2031-03-12', 120, '2031-03-12 12:00:00.000036+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00977928d66f76a8b3379', 'three_dice_league', 'all', 120, '2031-03-12 12:00:00.000036+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00977928d66f76a8b3379', 'three_dice_league', '2031-W11', 120, '2031-03-12 12:00:00.000036+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00977928d66f76a8b3379', 'three_dice_league', '2031-03-12', 120, '2031-03-12 12:00:00.000036+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00fdd977cdcbc04ecf7a1', 'race', 'all', 1, '2031-03-12 12:01:00.000088+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00fdd977cdcbc04ecf7a1', 'race', '2031-W11', 1, '2031-03-12 12:01:00.000088+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00fdd977cdcbc04ecf7a1', 'race', '2031-03-12', 1, '2031-03-12 12:01:00.000088+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00fdd977cdcbc04ecf7a1', 'race_league', 'all', 1, '2031-03-12 12:01:00.000088+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00fdd977cdcbc04ecf7a1', 'race_league', '2031-W11', 1, '2031-03-12 12:01:00.000088+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00fdd977cdcbc04ecf7a1', 'race_league', '2031-03-12', 1, '2031-03-12 12:01:00.000088+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00977928d66f76a8b3379', 'pig', 'all', 0, '2031-03-12 12:01:00.000561+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00977928d66f76a8b3379', 'pig', '2031-W11', 0, '2031-03-12 12:01:00.000561+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00977928d66f76a8b3379', 'pig', '2031-03-12', 0, '2031-03-12 12:01:00.000561+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00977928d66f76a8b3379', 'pig_league', 'all', 0, '2031-03-12 12:01:00.000561+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00977928d66f76a8b3379', 'pig_league', '2031-W11', 0, '2031-03-12 12:01:00.000561+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00977928d66f76a8b3379', 'pig_league', '2031-03-12', 0, '2031-03-12 12:01:00.000561+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00fdd977cdcbc04ecf7a1', 'pig', 'all', 1, '2031-03-12 12:01:00.000561+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00fdd977cdcbc04ecf7a1', 'pig', '2031-W11', 1, '2031-03-12 12:01:00.000561+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00fdd977cdcbc04ecf7a1', 'pig', '2031-03-12', 1, '2031-03-12 12:01:00.000561+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00fdd977cdcbc04ecf7a1', 'pig_league', 'all', 1, '2031-03-12 12:01:00.000561+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00fdd977cdcbc04ecf7a1', 'pig_league', '2031-W11', 1, '2031-03-12 12:01:00.000561+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00fdd977cdcbc04ecf7a1', 'pig_league', '2031-03-12', 1, '2031-03-12 12:01:00.000561+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00977928d66f76a8b3379', 'yacht', 'all', 44, '2031-03-12 12:01:00.000783+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00977928d66f76a8b3379', 'yacht', '2031-W11', 44, '2031-03-12 12:01:00.000783+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00977928d66f76a8b3379', 'yacht', '2031-03-12', 44, '2031-03-12 12:01:00.000783+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00977928d66f76a8b3379', 'yacht_league', 'all', 44, '2031-03-12 12:01:00.000783+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00977928d66f76a8b3379', 'yacht_league', '2031-W11', 44, '2031-03-12 12:01:00.000783+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00977928d66f76a8b3379', 'yacht_league', '2031-03-12', 44, '2031-03-12 12:01:00.000783+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00fdd977cdcbc04ecf7a1', 'yacht', 'all', 41, '2031-03-12 12:01:00.000783+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00fdd977cdcbc04ecf7a1', 'yacht', '2031-W11', 41, '2031-03-12 12:01:00.000783+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00fdd977cdcbc04ecf7a1', 'yacht', '2031-03-12', 41, '2031-03-12 12:01:00.000783+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00fdd977cdcbc04ecf7a1', 'yacht_league', 'all', 41, '2031-03-12 12:01:00.000783+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00fdd977cdcbc04ecf7a1', 'yacht_league', '2031-W11', 41, '2031-03-12 12:01:00.000783+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00fdd977cdcbc04ecf7a1', 'yacht_league', '2031-03-12', 41, '2031-03-12 12:01:00.000783+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00977928d66f76a8b3379', 'liars_dice', 'all', 0, '2031-03-12 12:01:00.000874+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00977928d66f76a8b3379', 'liars_dice', '2031-W11', 0, '2031-03-12 12:01:00.000874+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00977928d66f76a8b3379', 'liars_dice', '2031-03-12', 0, '2031-03-12 12:01:00.000874+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00977928d66f76a8b3379', 'liars_dice_league', 'all', 0, '2031-03-12 12:01:00.000874+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00977928d66f76a8b3379', 'liars_dice_league', '2031-W11', 0, '2031-03-12 12:01:00.000874+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00977928d66f76a8b3379', 'liars_dice_league', '2031-03-12', 0, '2031-03-12 12:01:00.000874+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00fdd977cdcbc04ecf7a1', 'liars_dice', 'all', 1, '2031-03-12 12:01:00.000874+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00fdd977cdcbc04ecf7a1', 'liars_dice', '2031-W11', 1, '2031-03-12 12:01:00.000874+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00fdd977cdcbc04ecf7a1', 'liars_dice', '2031-03-12', 1, '2031-03-12 12:01:00.000874+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00fdd977cdcbc04ecf7a1', 'liars_dice_league', 'all', 1, '2031-03-12 12:01:00.000874+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00fdd977cdcbc04ecf7a1', 'liars_dice_league', '2031-W11', 1, '2031-03-12 12:01:00.000874+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00fdd977cdcbc04ecf7a1', 'liars_dice_league', '2031-03-12', 1, '2031-03-12 12:01:00.000874+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00977928d66f76a8b3379', 'race', 'all', 1, '2031-03-12 12:01:00.001012+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00977928d66f76a8b3379', 'race', '2031-W11', 1, '2031-03-12 12:01:00.001012+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00977928d66f76a8b3379', 'race', '2031-03-12', 1, '2031-03-12 12:01:00.001012+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00977928d66f76a8b3379', '06dc4f5bbe7a6d8dc277a4766fd9fed2/race', 'all', 1, '2031-03-12 12:01:00.001012+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00977928d66f76a8b3379', '06dc4f5bbe7a6d8dc277a4766fd9fed2/race', '2031-W11', 1, '2031-03-12 12:01:00.001012+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00977928d66f76a8b3379', '06dc4f5bbe7a6d8dc277a4766fd9fed2/race', '2031-03-12', 1, '2031-03-12 12:01:00.001012+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00977928d66f76a8b3379', 'race_league', 'all', 1, '2031-03-12 12:01:00.001012+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00977928d66f76a8b3379', 'race_league', '2031-W11', 1, '2031-03-12 12:01:00.001012+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00977928d66f76a8b3379', 'race_league', '2031-03-12', 1, '2031-03-12 12:01:00.001012+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00977928d66f76a8b3379', '06dc4f5bbe7a6d8dc277a4766fd9fed2/race_league', 'all', 1, '2031-03-12 12:01:00.001012+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00977928d66f76a8b3379', '06dc4f5bbe7a6d8dc277a4766fd9fed2/race_league', '2031-W11', 1, '2031-03-12 12:01:00.001012+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00977928d66f76a8b3379', '06dc4f5bbe7a6d8dc277a4766fd9fed2/race_league', '2031-03-12', 1, '2031-03-12 12:01:00.001012+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00fdd977cdcbc04ecf7a1', '06dc4f5bbe7a6d8dc277a4766fd9fed2/race', 'all', 0, '2031-03-12 12:01:00.001012+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00fdd977cdcbc04ecf7a1', '06dc4f5bbe7a6d8dc277a4766fd9fed2/race', '2031-W11', 0, '2031-03-12 12:01:00.001012+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00fdd977cdcbc04ecf7a1', '06dc4f5bbe7a6d8dc277a4766fd9fed2/race', '2031-03-12', 0, '2031-03-12 12:01:00.001012+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00fdd977cdcbc04ecf7a1', '06dc4f5bbe7a6d8dc277a4766fd9fed2/race_league', 'all', 0, '2031-03-12 12:01:00.001012+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00fdd977cdcbc04ecf7a1', '06dc4f5bbe7a6d8dc277a4766fd9fed2/race_league', '2031-W11', 0, '2031-03-12 12:01:00.001012+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00fdd977cdcbc04ecf7a1', '06dc4f5bbe7a6d8dc277a4766fd9fed2/race_league', '2031-03-12', 0, '2031-03-12 12:01:00.001012+00', false);
INSERT INTO public.club_keys VALUES ('06dc4f5bbe7a774a97c95a5359c72123', '06dc4f5bbe7a6d8dc277a4766fd9fed2', 'e63ed90c95138d9c76b3cb36782d08662e01a77aa6aeff56b47db9d87547f61f', '2031-03-12 12:01:00.000887+00');
INSERT INTO public.club_members VALUES ('06dc4f582af00977928d66f76a8b3379', '06dc4f5bbe7a6d8dc277a4766fd9fed2', 'member', '2031-03-12 12:01:00.000879+00');
INSERT INTO public.club_members VALUES ('06dc4f582af00fdd977cdcbc04ecf7a1', '06dc4f5bbe7a6d8dc277a4766fd9fed2', 'member', '2031-03-12 12:01:00.000884+00');
INSERT INTO public.club_members VALUES ('06dc4f5bbe7a784d8a4305045f75f30e', '06dc4f5bbe7a6d8dc277a4766fd9fed2', 'member', '2031-03-12 12:01:00.00089+00');
INSERT INTO public.clubs VALUES ('06dc4f5bbe7a6d8dc277a4766fd9fed2', 'Thursday dice', '06dc4f582af00977928d66f76a8b3379', 'R3JDTRA4', 3, '2031-03-12 12:01:00.000877+00', false);
INSERT INTO public.entrants VALUES ('06dc4f5bbe7af8e507971a0698f98b8d', '06dc4f582af00977928d66f76a8b3379', '2031-03-12 12:01:00.00102+00', NULL);
INSERT INTO public.entrants VALUES ('06dc4f5bbe7af8e507971a0698f98b8d', '06dc4f582af00fdd977cdcbc04ecf7a1', '2031-03-12 12:01:00.001024+00', NULL);
INSERT INTO public.events VALUES ('06dc4f582af01771ffac9c4ee4f24571', 2, 'started', '2031-03-12 12:00:00.000026+00', '{"order":[1]}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af01771ffac9c4ee4f24571', 1, 'created', '2031-03-12 12:00:00.000026+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af01771ffac9c4ee4f24571', 3, 'rolled', '2031-03-12 12:00:00.000029+00', '{"seat":1,"die":1,"faces":[6],"score":null,"move":1,"action":"roll","client_seed":"1","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af01771ffac9c4ee4f24571', 4, 'rolled', '2031-03-12 12:00:00.000032+00', '{"seat":1,"die":2,"faces":[5],"score":null,"move":2,"action":"roll","client_seed":"4","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af01771ffac9c4ee4f24571', 5, 'rolled', '2031-03-12 12:00:00.000037+00', '{"seat":1,"die":3,"faces":[4],"score":120,"move":3,"action":"roll","client_seed":"2","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af01771ffac9c4ee4f24571', 6, 'achievement', '2031-03-12 12:00:00.000037+00', '{"user_id":"06dc4f582af00977928d66f76a8b3379","achievement":"first_game"}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af01771ffac9c4ee4f24571', 7, 'achievement', '2031-03-12 12:00:00.000037+00', '{"user_id":"06dc4f582af00977928d66f76a8b3379","achievement":"high_score"}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af01771ffac9c4ee4f24571', 8, 'achievement', '2031-03-12 12:00:00.000037+00', '{"user_id":"06dc4f582af00977928d66f76a8b3379","achievement":"perfect_roll"}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af01771ffac9c4ee4f24571', 9, 'game_over', '2031-03-12 12:00:00.000037+00', '{"winner_seat":1,"score":120,"outcome":"descending","personal_best":true}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af02b31fffebbafa5742ece', 1, 'created', '2031-03-12 12:00:00.000044+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af02b31fffebbafa5742ece', 3, 'started', '2031-03-12 12:00:00.000052+00', '{"order":[2,1]}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af02b31fffebbafa5742ece', 2, 'joined', '2031-03-12 12:00:00.000052+00', '{"seat":2,"user_id":"06dc4f582af00fdd977cdcbc04ecf7a1"}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af02b31fffebbafa5742ece', 4, 'chat', '2031-03-12 12:00:00.000055+00', '{"user_id":"06dc4f582af00fdd977cdcbc04ecf7a1","text":"Good luck!"}', '06dc4f582af00fdd977cdcbc04ecf7a1');
INSERT INTO public.events VALUES ('06dc4f582af02b31fffebbafa5742ece', 6, 'extra_roll', '2031-03-12 12:01:00.000061+00', '{"seat":2}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af02b31fffebbafa5742ece', 5, 'rolled', '2031-03-12 12:01:00.000061+00', '{"seat":2,"die":null,"faces":[6],"score":6,"move":1,"action":"turn","client_seed":"","by":"timeout"}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af02b31fffebbafa5742ece', 7, 'rolled', '2031-03-12 12:01:00.000068+00', '{"seat":2,"die":null,"faces":[3],"score":9,"move":2,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af02b31fffebbafa5742ece', 8, 'rolled', '2031-03-12 12:01:00.000072+00', '{"seat":1,"die":null,"faces":[2],"score":2,"move":3,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af02b31fffebbafa5742ece', 10, 'completed', '2031-03-12 12:01:00.000076+00', '{"seat":2,"rank":1}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af02b31fffebbafa5742ece', 9, 'rolled', '2031-03-12 12:01:00.000076+00', '{"seat":2,"die":null,"faces":[4],"score":13,"move":4,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af02b31fffebbafa5742ece', 11, 'rolled', '2031-03-12 12:01:00.00008+00', '{"seat":1,"die":null,"faces":[1],"score":3,"move":5,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af02b31fffebbafa5742ece', 12, 'rolled', '2031-03-12 12:01:00.000084+00', '{"seat":1,"die":null,"faces":[3],"score":6,"move":6,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af02b31fffebbafa5742ece', 13, 'rolled', '2031-03-12 12:01:00.000089+00', '{"seat":1,"die":null,"faces":[4],"score":10,"move":7,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af02b31fffebbafa5742ece', 14, 'completed', '2031-03-12 12:01:00.000089+00', '{"seat":1,"rank":2}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af02b31fffebbafa5742ece', 15, 'achievement', '2031-03-12 12:01:00.000089+00', '{"user_id":"06dc4f582af00fdd977cdcbc04ecf7a1","achievement":"first_game"}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af02b31fffebbafa5742ece', 16, 'achievement', '2031-03-12 12:01:00.000089+00', '{"user_id":"06dc4f582af00fdd977cdcbc04ecf7a1","achievement":"first_win"}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af02b31fffebbafa5742ece', 17, 'game_over', '2031-03-12 12:01:00.000089+00', '{"winner_seat":2,"score":null,"outcome":null,"personal_best":null}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe775cbbd249a37a9683d9d3', 1, 'created', '2031-03-12 12:01:00.000093+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af02b31fffebbafa5742ece', 18, 'rematch', '2031-03-12 12:01:00.000094+00', '{"game_id":"06dc4f5bbe775cbbd249a37a9683d9d3"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7761fff60f4c53ac7438fb', 2, 'started', '2031-03-12 12:01:00.000099+00', '{"order":[1]}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7761fff60f4c53ac7438fb', 1, 'created', '2031-03-12 12:01:00.000099+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7761fff60f4c53ac7438fb', 3, 'rolled', '2031-03-12 12:01:00.000102+00', '{"seat":1,"die":1,"faces":[3],"score":null,"move":1,"action":"roll","client_seed":"2","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7761fff60f4c53ac7438fb', 4, 'rolled', '2031-03-12 12:01:00.000106+00', '{"seat":1,"die":2,"faces":[1],"score":null,"move":2,"action":"roll","client_seed":"4","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe776d828ec9bc6d5fcd4ff2', 1, 'created', '2031-03-12 12:01:00.00011+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe776d828ec9bc6d5fcd4ff2', 3, 'started', '2031-03-12 12:01:00.000117+00', '{"order":[1,2]}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe776d828ec9bc6d5fcd4ff2', 2, 'joined', '2031-03-12 12:01:00.000117+00', '{"seat":2,"user_id":"06dc4f582af00fdd977cdcbc04ecf7a1"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe776d828ec9bc6d5fcd4ff2', 4, 'rolled', '2031-03-12 12:01:00.000122+00', '{"seat":1,"die":null,"faces":[1],"score":1,"move":1,"action":"turn","client_seed":"0","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe776d828ec9bc6d5fcd4ff2', 5, 'rolled', '2031-03-12 12:01:00.000126+00', '{"seat":2,"die":null,"faces":[2],"score":2,"move":2,"action":"turn","client_seed":"0","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe776d828ec9bc6d5fcd4ff2', 7, 'penalty', '2031-03-12 12:01:00.00013+00', '{"seat":1}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe776d828ec9bc6d5fcd4ff2', 6, 'rolled', '2031-03-12 12:01:00.00013+00', '{"seat":1,"die":null,"faces":[1],"score":2,"move":3,"action":"turn","client_seed":"5","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 1, 'created', '2031-03-12 12:01:00.000134+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 3, 'started', '2031-03-12 12:01:00.000141+00', '{"order":[1,2]}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 2, 'joined', '2031-03-12 12:01:00.000141+00', '{"seat":2,"user_id":"06dc4f582af00fdd977cdcbc04ecf7a1"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77901e23c02ff56aa5e0be', 1, 'created', '2031-03-12 12:01:00.000145+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77901e23c02ff56aa5e0be', 3, 'started', '2031-03-12 12:01:00.000152+00', '{"order":[2,1]}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77901e23c02ff56aa5e0be', 2, 'joined', '2031-03-12 12:01:00.000152+00', '{"seat":2,"user_id":"06dc4f582af00fdd977cdcbc04ecf7a1"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77901e23c02ff56aa5e0be', 4, 'pig.rolled', '2031-03-12 12:01:00.000156+00', '{"seat":2,"face":2,"turn_total":2,"arguments":{},"sides":6,"faces":[2],"move":1,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 4, 'pig.rolled', '2031-03-12 12:01:00.00016+00', '{"seat":1,"face":3,"turn_total":3,"arguments":{},"sides":6,"faces":[3],"move":1,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 5, 'pig.banked', '2031-03-12 12:01:00.000164+00', '{"seat":1,"points":3,"arguments":{},"sides":0,"faces":[],"move":2,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 6, 'pig.rolled', '2031-03-12 12:01:00.000168+00', '{"seat":2,"face":5,"turn_total":5,"arguments":{},"sides":6,"faces":[5],"move":3,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 7, 'pig.banked', '2031-03-12 12:01:00.000172+00', '{"seat":2,"points":5,"arguments":{},"sides":0,"faces":[],"move":4,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 8, 'pig.rolled', '2031-03-12 12:01:00.000176+00', '{"seat":1,"face":2,"turn_total":2,"arguments":{},"sides":6,"faces":[2],"move":5,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 9, 'pig.banked', '2031-03-12 12:01:00.00018+00', '{"seat":1,"points":2,"arguments":{},"sides":0,"faces":[],"move":6,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 10, 'pig.rolled', '2031-03-12 12:01:00.000184+00', '{"seat":2,"face":3,"turn_total":3,"arguments":{},"sides":6,"faces":[3],"move":7,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 11, 'pig.banked', '2031-03-12 12:01:00.000188+00', '{"seat":2,"points":3,"arguments":{},"sides":0,"faces":[],"move":8,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 12, 'pig.rolled', '2031-03-12 12:01:00.000192+00', '{"seat":1,"face":1,"turn_total":0,"arguments":{},"sides":6,"faces":[1],"move":9,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 13, 'pig.rolled', '2031-03-12 12:01:00.000196+00', '{"seat":2,"face":1,"turn_total":0,"arguments":{},"sides":6,"faces":[1],"move":10,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 14, 'pig.rolled', '2031-03-12 12:01:00.000201+00', '{"seat":1,"face":2,"turn_total":2,"arguments":{},"sides":6,"faces":[2],"move":11,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 15, 'pig.banked', '2031-03-12 12:01:00.000205+00', '{"seat":1,"points":2,"arguments":{},"sides":0,"faces":[],"move":12,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 16, 'pig.rolled', '2031-03-12 12:01:00.000209+00', '{"seat":2,"face":5,"turn_total":5,"arguments":{},"sides":6,"faces":[5],"move":13,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 17, 'pig.banked', '2031-03-12 12:01:00.000213+00', '{"seat":2,"points":5,"arguments":{},"sides":0,"faces":[],"move":14,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 18, 'pig.rolled', '2031-03-12 12:01:00.000217+00', '{"seat":1,"face":4,"turn_total":4,"arguments":{},"sides":6,"faces":[4],"move":15,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 19, 'pig.banked', '2031-03-12 12:01:00.000221+00', '{"seat":1,"points":4,"arguments":{},"sides":0,"faces":[],"move":16,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 20, 'pig.rolled', '2031-03-12 12:01:00.000225+00', '{"seat":2,"face":3,"turn_total":3,"arguments":{},"sides":6,"faces":[3],"move":17,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 21, 'pig.banked', '2031-03-12 12:01:00.000229+00', '{"seat":2,"points":3,"arguments":{},"sides":0,"faces":[],"move":18,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 22, 'pig.rolled', '2031-03-12 12:01:00.000233+00', '{"seat":1,"face":2,"turn_total":2,"arguments":{},"sides":6,"faces":[2],"move":19,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 23, 'pig.banked', '2031-03-12 12:01:00.000237+00', '{"seat":1,"points":2,"arguments":{},"sides":0,"faces":[],"move":20,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 24, 'pig.rolled', '2031-03-12 12:01:00.000241+00', '{"seat":2,"face":2,"turn_total":2,"arguments":{},"sides":6,"faces":[2],"move":21,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 25, 'pig.banked', '2031-03-12 12:01:00.000245+00', '{"seat":2,"points":2,"arguments":{},"sides":0,"faces":[],"move":22,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 26, 'pig.rolled', '2031-03-12 12:01:00.000249+00', '{"seat":1,"face":6,"turn_total":6,"arguments":{},"sides":6,"faces":[6],"move":23,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 27, 'pig.banked', '2031-03-12 12:01:00.000253+00', '{"seat":1,"points":6,"arguments":{},"sides":0,"faces":[],"move":24,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 28, 'pig.rolled', '2031-03-12 12:01:00.000257+00', '{"seat":2,"face":6,"turn_total":6,"arguments":{},"sides":6,"faces":[6],"move":25,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 29, 'pig.banked', '2031-03-12 12:01:00.000261+00', '{"seat":2,"points":6,"arguments":{},"sides":0,"faces":[],"move":26,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 30, 'pig.rolled', '2031-03-12 12:01:00.000265+00', '{"seat":1,"face":3,"turn_total":3,"arguments":{},"sides":6,"faces":[3],"move":27,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 31, 'pig.banked', '2031-03-12 12:01:00.000269+00', '{"seat":1,"points":3,"arguments":{},"sides":0,"faces":[],"move":28,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 32, 'pig.rolled', '2031-03-12 12:01:00.000273+00', '{"seat":2,"face":5,"turn_total":5,"arguments":{},"sides":6,"faces":[5],"move":29,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 33, 'pig.banked', '2031-03-12 12:01:00.000277+00', '{"seat":2,"points":5,"arguments":{},"sides":0,"faces":[],"move":30,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 34, 'pig.rolled', '2031-03-12 12:01:00.000281+00', '{"seat":1,"face":2,"turn_total":2,"arguments":{},"sides":6,"faces":[2],"move":31,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 35, 'pig.banked', '2031-03-12 12:01:00.000285+00', '{"seat":1,"points":2,"arguments":{},"sides":0,"faces":[],"move":32,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 36, 'pig.rolled', '2031-03-12 12:01:00.000289+00', '{"seat":2,"face":3,"turn_total":3,"arguments":{},"sides":6,"faces":[3],"move":33,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 37, 'pig.banked', '2031-03-12 12:01:00.000293+00', '{"seat":2,"points":3,"arguments":{},"sides":0,"faces":[],"move":34,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 38, 'pig.rolled', '2031-03-12 12:01:00.000297+00', '{"seat":1,"face":4,"turn_total":4,"arguments":{},"sides":6,"faces":[4],"move":35,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 39, 'pig.banked', '2031-03-12 12:01:00.000301+00', '{"seat":1,"points":4,"arguments":{},"sides":0,"faces":[],"move":36,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 40, 'pig.rolled', '2031-03-12 12:01:00.000305+00', '{"seat":2,"face":3,"turn_total":3,"arguments":{},"sides":6,"faces":[3],"move":37,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 41, 'pig.banked', '2031-03-12 12:01:00.000309+00', '{"seat":2,"points":3,"arguments":{},"sides":0,"faces":[],"move":38,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 42, 'pig.rolled', '2031-03-12 12:01:00.000313+00', '{"seat":1,"face":4,"turn_total":4,"arguments":{},"sides":6,"faces":[4],"move":39,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 43, 'pig.banked', '2031-03-12 12:01:00.000317+00', '{"seat":1,"points":4,"arguments":{},"sides":0,"faces":[],"move":40,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 44, 'pig.rolled', '2031-03-12 12:01:00.000321+00', '{"seat":2,"face":3,"turn_total":3,"arguments":{},"sides":6,"faces":[3],"move":41,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 45, 'pig.banked', '2031-03-12 12:01:00.000326+00', '{"seat":2,"points":3,"arguments":{},"sides":0,"faces":[],"move":42,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 46, 'pig.rolled', '2031-03-12 12:01:00.00033+00', '{"seat":1,"face":1,"turn_total":0,"arguments":{},"sides":6,"faces":[1],"move":43,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 47, 'pig.rolled', '2031-03-12 12:01:00.000334+00', '{"seat":2,"face":1,"turn_total":0,"arguments":{},"sides":6,"faces":[1],"move":44,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 48, 'pig.rolled', '2031-03-12 12:01:00.000338+00', '{"seat":1,"face":2,"turn_total":2,"arguments":{},"sides":6,"faces":[2],"move":45,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 49, 'pig.banked', '2031-03-12 12:01:00.000342+00', '{"seat":1,"points":2,"arguments":{},"sides":0,"faces":[],"move":46,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 50, 'pig.rolled', '2031-03-12 12:01:00.000346+00', '{"seat":2,"face":2,"turn_total":2,"arguments":{},"sides":6,"faces":[2],"move":47,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 51, 'pig.banked', '2031-03-12 12:01:00.00035+00', '{"seat":2,"points":2,"arguments":{},"sides":0,"faces":[],"move":48,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 52, 'pig.rolled', '2031-03-12 12:01:00.000354+00', '{"seat":1,"face":6,"turn_total":6,"arguments":{},"sides":6,"faces":[6],"move":49,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 53, 'pig.banked', '2031-03-12 12:01:00.000358+00', '{"seat":1,"points":6,"arguments":{},"sides":0,"faces":[],"move":50,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 54, 'pig.rolled', '2031-03-12 12:01:00.000362+00', '{"seat":2,"face":4,"turn_total":4,"arguments":{},"sides":6,"faces":[4],"move":51,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 55, 'pig.banked', '2031-03-12 12:01:00.000366+00', '{"seat":2,"points":4,"arguments":{},"sides":0,"faces":[],"move":52,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 56, 'pig.rolled', '2031-03-12 12:01:00.00037+00', '{"seat":1,"face":2,"turn_total":2,"arguments":{},"sides":6,"faces":[2],"move":53,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 57, 'pig.banked', '2031-03-12 12:01:00.000374+00', '{"seat":1,"points":2,"arguments":{},"sides":0,"faces":[],"move":54,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 58, 'pig.rolled', '2031-03-12 12:01:00.000378+00', '{"seat":2,"face":5,"turn_total":5,"arguments":{},"sides":6,"faces":[5],"move":55,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 59, 'pig.banked', '2031-03-12 12:01:00.000382+00', '{"seat":2,"points":5,"arguments":{},"sides":0,"faces":[],"move":56,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 60, 'pig.rolled', '2031-03-12 12:01:00.000386+00', '{"seat":1,"face":1,"turn_total":0,"arguments":{},"sides":6,"faces":[1],"move":57,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 61, 'pig.rolled', '2031-03-12 12:01:00.00039+00', '{"seat":2,"face":3,"turn_total":3,"arguments":{},"sides":6,"faces":[3],"move":58,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 62, 'pig.banked', '2031-03-12 12:01:00.000394+00', '{"seat":2,"points":3,"arguments":{},"sides":0,"faces":[],"move":59,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 63, 'pig.rolled', '2031-03-12 12:01:00.000398+00', '{"seat":1,"face":1,"turn_total":0,"arguments":{},"sides":6,"faces":[1],"move":60,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 64, 'pig.rolled', '2031-03-12 12:01:00.000402+00', '{"seat":2,"face":1,"turn_total":0,"arguments":{},"sides":6,"faces":[1],"move":61,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 65, 'pig.rolled', '2031-03-12 12:01:00.000406+00', '{"seat":1,"face":6,"turn_total":6,"arguments":{},"sides":6,"faces":[6],"move":62,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 66, 'pig.banked', '2031-03-12 12:01:00.00041+00', '{"seat":1,"points":6,"arguments":{},"sides":0,"faces":[],"move":63,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 67, 'pig.rolled', '2031-03-12 12:01:00.000414+00', '{"seat":2,"face":5,"turn_total":5,"arguments":{},"sides":6,"faces":[5],"move":64,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 68, 'pig.banked', '2031-03-12 12:01:00.000419+00', '{"seat":2,"points":5,"arguments":{},"sides":0,"faces":[],"move":65,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 69, 'pig.rolled', '2031-03-12 12:01:00.000423+00', '{"seat":1,"face":5,"turn_total":5,"arguments":{},"sides":6,"faces":[5],"move":66,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 70, 'pig.banked', '2031-03-12 12:01:00.000427+00', '{"seat":1,"points":5,"arguments":{},"sides":0,"faces":[],"move":67,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 71, 'pig.rolled', '2031-03-12 12:01:00.000431+00', '{"seat":2,"face":6,"turn_total":6,"arguments":{},"sides":6,"faces":[6],"move":68,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 72, 'pig.banked', '2031-03-12 12:01:00.000435+00', '{"seat":2,"points":6,"arguments":{},"sides":0,"faces":[],"move":69,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 73, 'pig.rolled', '2031-03-12 12:01:00.000439+00', '{"seat":1,"face":1,"turn_total":0,"arguments":{},"sides":6,"faces":[1],"move":70,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 74, 'pig.rolled', '2031-03-12 12:01:00.000443+00', '{"seat":2,"face":5,"turn_total":5,"arguments":{},"sides":6,"faces":[5],"move":71,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 75, 'pig.banked', '2031-03-12 12:01:00.000447+00', '{"seat":2,"points":5,"arguments":{},"sides":0,"faces":[],"move":72,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 76, 'pig.rolled', '2031-03-12 12:01:00.000451+00', '{"seat":1,"face":6,"turn_total":6,"arguments":{},"sides":6,"faces":[6],"move":73,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 77, 'pig.banked', '2031-03-12 12:01:00.000456+00', '{"seat":1,"points":6,"arguments":{},"sides":0,"faces":[],"move":74,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 78, 'pig.rolled', '2031-03-12 12:01:00.00046+00', '{"seat":2,"face":3,"turn_total":3,"arguments":{},"sides":6,"faces":[3],"move":75,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 79, 'pig.banked', '2031-03-12 12:01:00.000464+00', '{"seat":2,"points":3,"arguments":{},"sides":0,"faces":[],"move":76,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 80, 'pig.rolled', '2031-03-12 12:01:00.000468+00', '{"seat":1,"face":5,"turn_total":5,"arguments":{},"sides":6,"faces":[5],"move":77,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 81, 'pig.banked', '2031-03-12 12:01:00.000472+00', '{"seat":1,"points":5,"arguments":{},"sides":0,"faces":[],"move":78,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 82, 'pig.rolled', '2031-03-12 12:01:00.000476+00', '{"seat":2,"face":6,"turn_total":6,"arguments":{},"sides":6,"faces":[6],"move":79,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a13a198814c1915b2b655', 23, 'liars_dice.lost_die', '2031-03-12 12:01:00.000875+00', '{"seat":1,"left":0}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 83, 'pig.banked', '2031-03-12 12:01:00.00048+00', '{"seat":2,"points":6,"arguments":{},"sides":0,"faces":[],"move":80,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 84, 'pig.rolled', '2031-03-12 12:01:00.000484+00', '{"seat":1,"face":4,"turn_total":4,"arguments":{},"sides":6,"faces":[4],"move":81,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 85, 'pig.banked', '2031-03-12 12:01:00.000488+00', '{"seat":1,"points":4,"arguments":{},"sides":0,"faces":[],"move":82,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 86, 'pig.rolled', '2031-03-12 12:01:00.000492+00', '{"seat":2,"face":4,"turn_total":4,"arguments":{},"sides":6,"faces":[4],"move":83,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 87, 'pig.banked', '2031-03-12 12:01:00.000496+00', '{"seat":2,"points":4,"arguments":{},"sides":0,"faces":[],"move":84,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 88, 'pig.rolled', '2031-03-12 12:01:00.0005+00', '{"seat":1,"face":1,"turn_total":0,"arguments":{},"sides":6,"faces":[1],"move":85,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 89, 'pig.rolled', '2031-03-12 12:01:00.000504+00', '{"seat":2,"face":5,"turn_total":5,"arguments":{},"sides":6,"faces":[5],"move":86,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 90, 'pig.banked', '2031-03-12 12:01:00.000508+00', '{"seat":2,"points":5,"arguments":{},"sides":0,"faces":[],"move":87,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 91, 'pig.rolled', '2031-03-12 12:01:00.000512+00', '{"seat":1,"face":3,"turn_total":3,"arguments":{},"sides":6,"faces":[3],"move":88,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 92, 'pig.banked', '2031-03-12 12:01:00.000516+00', '{"seat":1,"points":3,"arguments":{},"sides":0,"faces":[],"move":89,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 93, 'pig.rolled', '2031-03-12 12:01:00.00052+00', '{"seat":2,"face":4,"turn_total":4,"arguments":{},"sides":6,"faces":[4],"move":90,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 94, 'pig.banked', '2031-03-12 12:01:00.000524+00', '{"seat":2,"points":4,"arguments":{},"sides":0,"faces":[],"move":91,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 95, 'pig.rolled', '2031-03-12 12:01:00.000528+00', '{"seat":1,"face":4,"turn_total":4,"arguments":{},"sides":6,"faces":[4],"move":92,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 96, 'pig.banked', '2031-03-12 12:01:00.000532+00', '{"seat":1,"points":4,"arguments":{},"sides":0,"faces":[],"move":93,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 97, 'pig.rolled', '2031-03-12 12:01:00.000536+00', '{"seat":2,"face":6,"turn_total":6,"arguments":{},"sides":6,"faces":[6],"move":94,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 98, 'pig.banked', '2031-03-12 12:01:00.00054+00', '{"seat":2,"points":6,"arguments":{},"sides":0,"faces":[],"move":95,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 99, 'pig.rolled', '2031-03-12 12:01:00.000544+00', '{"seat":1,"face":1,"turn_total":0,"arguments":{},"sides":6,"faces":[1],"move":96,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 100, 'pig.rolled', '2031-03-12 12:01:00.000548+00', '{"seat":2,"face":1,"turn_total":0,"arguments":{},"sides":6,"faces":[1],"move":97,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 101, 'pig.rolled', '2031-03-12 12:01:00.000552+00', '{"seat":1,"face":2,"turn_total":2,"arguments":{},"sides":6,"faces":[2],"move":98,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 102, 'pig.banked', '2031-03-12 12:01:00.000556+00', '{"seat":1,"points":2,"arguments":{},"sides":0,"faces":[],"move":99,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 105, 'game_over', '2031-03-12 12:01:00.000562+00', '{"winner_seat":2,"score":null,"outcome":null,"personal_best":null}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 104, 'pig.banked', '2031-03-12 12:01:00.000562+00', '{"seat":2,"points":4}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 103, 'pig.rolled', '2031-03-12 12:01:00.000562+00', '{"seat":2,"face":4,"turn_total":4,"arguments":{},"sides":6,"faces":[4],"move":100,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7935bc658980e0813637eb', 1, 'created', '2031-03-12 12:01:00.000566+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7935bc658980e0813637eb', 3, 'started', '2031-03-12 12:01:00.000573+00', '{"order":[1,2]}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7935bc658980e0813637eb', 2, 'joined', '2031-03-12 12:01:00.000573+00', '{"seat":2,"user_id":"06dc4f582af00fdd977cdcbc04ecf7a1"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe794098e448f22ae07dfc8e', 1, 'created', '2031-03-12 12:01:00.000577+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe794098e448f22ae07dfc8e', 3, 'started', '2031-03-12 12:01:00.000584+00', '{"order":[1,2]}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe794098e448f22ae07dfc8e', 2, 'joined', '2031-03-12 12:01:00.000584+00', '{"seat":2,"user_id":"06dc4f582af00fdd977cdcbc04ecf7a1"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe794098e448f22ae07dfc8e', 4, 'yacht.rolled', '2031-03-12 12:01:00.000588+00', '{"seat":1,"dice":[1,2,3,4,5],"showing":[4,3,1,6,1],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[4,3,1,6,1],"move":1,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7935bc658980e0813637eb', 4, 'yacht.rolled', '2031-03-12 12:01:00.000592+00', '{"seat":1,"dice":[1,2,3,4,5],"showing":[5,6,3,1,5],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[5,6,3,1,5],"move":1,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7935bc658980e0813637eb', 5, 'yacht.scored', '2031-03-12 12:01:00.000596+00', '{"seat":1,"category":"yacht","points":0,"arguments":{"category":"yacht"},"sides":0,"faces":[],"move":2,"action":"score","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7935bc658980e0813637eb', 6, 'yacht.rolled', '2031-03-12 12:01:00.0006+00', '{"seat":2,"dice":[1,2,3,4,5],"showing":[3,3,6,5,5],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[3,3,6,5,5],"move":3,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7935bc658980e0813637eb', 7, 'yacht.scored', '2031-03-12 12:01:00.000604+00', '{"seat":2,"category":"yacht","points":0,"arguments":{"category":"yacht"},"sides":0,"faces":[],"move":4,"action":"score","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7935bc658980e0813637eb', 8, 'yacht.rolled', '2031-03-12 12:01:00.000608+00', '{"seat":1,"dice":[1,2,3,4,5],"showing":[5,2,1,2,2],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[5,2,1,2,2],"move":5,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7935bc658980e0813637eb', 9, 'yacht.scored', '2031-03-12 12:01:00.000612+00', '{"seat":1,"category":"choice","points":12,"arguments":{"category":"choice"},"sides":0,"faces":[],"move":6,"action":"score","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7935bc658980e0813637eb', 10, 'yacht.rolled', '2031-03-12 12:01:00.000616+00', '{"seat":2,"dice":[1,2,3,4,5],"showing":[4,2,6,5,4],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[4,2,6,5,4],"move":7,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7935bc658980e0813637eb', 11, 'yacht.scored', '2031-03-12 12:01:00.00062+00', '{"seat":2,"category":"choice","points":21,"arguments":{"category":"choice"},"sides":0,"faces":[],"move":8,"action":"score","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7b031a48b5ee0420da920b', 2, 'started', '2031-03-12 12:01:00.001031+00', '{"order":[1,2]}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7b031a48b5ee0420da920b', 1, 'created', '2031-03-12 12:01:00.001031+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7935bc658980e0813637eb', 12, 'yacht.rolled', '2031-03-12 12:01:00.000624+00', '{"seat":1,"dice":[1,2,3,4,5],"showing":[3,2,3,3,3],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[3,2,3,3,3],"move":9,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7935bc658980e0813637eb', 13, 'yacht.scored', '2031-03-12 12:01:00.000628+00', '{"seat":1,"category":"big_straight","points":0,"arguments":{"category":"big_straight"},"sides":0,"faces":[],"move":10,"action":"score","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7935bc658980e0813637eb', 14, 'yacht.rolled', '2031-03-12 12:01:00.000632+00', '{"seat":2,"dice":[1,2,3,4,5],"showing":[5,3,6,6,4],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[5,3,6,6,4],"move":11,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7935bc658980e0813637eb', 15, 'yacht.scored', '2031-03-12 12:01:00.000636+00', '{"seat":2,"category":"big_straight","points":0,"arguments":{"category":"big_straight"},"sides":0,"faces":[],"move":12,"action":"score","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7935bc658980e0813637eb', 16, 'yacht.rolled', '2031-03-12 12:01:00.000641+00', '{"seat":1,"dice":[1,2,3,4,5],"showing":[4,5,6,2,5],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[4,5,6,2,5],"move":13,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7935bc658980e0813637eb', 17, 'yacht.scored', '2031-03-12 12:01:00.000645+00', '{"seat":1,"category":"little_straight","points":0,"arguments":{"category":"little_straight"},"sides":0,"faces":[],"move":14,"action":"score","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7935bc658980e0813637eb', 18, 'yacht.rolled', '2031-03-12 12:01:00.000649+00', '{"seat":2,"dice":[1,2,3,4,5],"showing":[4,6,5,3,2],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[4,6,5,3,2],"move":15,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7935bc658980e0813637eb', 19, 'yacht.scored', '2031-03-12 12:01:00.000654+00', '{"seat":2,"category":"little_straight","points":0,"arguments":{"category":"little_straight"},"sides":0,"faces":[],"move":16,"action":"score","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7935bc658980e0813637eb', 20, 'yacht.rolled', '2031-03-12 12:01:00.000658+00', '{"seat":1,"dice":[1,2,3,4,5],"showing":[3,1,4,4,4],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[3,1,4,4,4],"move":17,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7935bc658980e0813637eb', 21, 'yacht.scored', '2031-03-12 12:01:00.000662+00', '{"seat":1,"category":"four_of_a_kind","points":0,"arguments":{"category":"four_of_a_kind"},"sides":0,"faces":[],"move":18,"action":"score","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7935bc658980e0813637eb', 22, 'yacht.rolled', '2031-03-12 12:01:00.000666+00', '{"seat":2,"dice":[1,2,3,4,5],"showing":[2,2,1,1,2],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[2,2,1,1,2],"move":19,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7935bc658980e0813637eb', 23, 'yacht.scored', '2031-03-12 12:01:00.00067+00', '{"seat":2,"category":"four_of_a_kind","points":0,"arguments":{"category":"four_of_a_kind"},"sides":0,"faces":[],"move":20,"action":"score","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7935bc658980e0813637eb', 24, 'yacht.rolled', '2031-03-12 12:01:00.000674+00', '{"seat":1,"dice":[1,2,3,4,5],"showing":[4,3,4,1,6],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[4,3,4,1,6],"move":21,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7935bc658980e0813637eb', 25, 'yacht.scored', '2031-03-12 12:01:00.000678+00', '{"seat":1,"category":"full_house","points":0,"arguments":{"category":"full_house"},"sides":0,"faces":[],"move":22,"action":"score","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7935bc658980e0813637eb', 26, 'yacht.rolled', '2031-03-12 12:01:00.000682+00', '{"seat":2,"dice":[1,2,3,4,5],"showing":[6,1,4,5,1],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[6,1,4,5,1],"move":23,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7935bc658980e0813637eb', 27, 'yacht.scored', '2031-03-12 12:01:00.000686+00', '{"seat":2,"category":"full_house","points":0,"arguments":{"category":"full_house"},"sides":0,"faces":[],"move":24,"action":"score","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7935bc658980e0813637eb', 28, 'yacht.rolled', '2031-03-12 12:01:00.00069+00', '{"seat":1,"dice":[1,2,3,4,5],"showing":[6,1,4,6,3],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[6,1,4,6,3],"move":25,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7935bc658980e0813637eb', 29, 'yacht.scored', '2031-03-12 12:01:00.000694+00', '{"seat":1,"category":"sixes","points":12,"arguments":{"category":"sixes"},"sides":0,"faces":[],"move":26,"action":"score","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7935bc658980e0813637eb', 30, 'yacht.rolled', '2031-03-12 12:01:00.000698+00', '{"seat":2,"dice":[1,2,3,4,5],"showing":[4,3,2,3,3],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[4,3,2,3,3],"move":27,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7935bc658980e0813637eb', 31, 'yacht.scored', '2031-03-12 12:01:00.000702+00', '{"seat":2,"category":"sixes","points":0,"arguments":{"category":"sixes"},"sides":0,"faces":[],"move":28,"action":"score","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7935bc658980e0813637eb', 32, 'yacht.rolled', '2031-03-12 12:01:00.000706+00', '{"seat":1,"dice":[1,2,3,4,5],"showing":[2,5,1,6,6],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[2,5,1,6,6],"move":29,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7935bc658980e0813637eb', 33, 'yacht.scored', '2031-03-12 12:01:00.00071+00', '{"seat":1,"category":"fives","points":5,"arguments":{"category":"fives"},"sides":0,"faces":[],"move":30,"action":"score","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7935bc658980e0813637eb', 34, 'yacht.rolled', '2031-03-12 12:01:00.000714+00', '{"seat":2,"dice":[1,2,3,4,5],"showing":[1,6,5,6,5],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[1,6,5,6,5],"move":31,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7935bc658980e0813637eb', 35, 'yacht.scored', '2031-03-12 12:01:00.000718+00', '{"seat":2,"category":"fives","points":10,"arguments":{"category":"fives"},"sides":0,"faces":[],"move":32,"action":"score","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7935bc658980e0813637eb', 36, 'yacht.rolled', '2031-03-12 12:01:00.000722+00', '{"seat":1,"dice":[1,2,3,4,5],"showing":[4,2,4,2,5],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[4,2,4,2,5],"move":33,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7935bc658980e0813637eb', 37, 'yacht.scored', '2031-03-12 12:01:00.000726+00', '{"seat":1,"category":"fours","points":8,"arguments":{"category":"fours"},"sides":0,"faces":[],"move":34,"action":"score","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7935bc658980e0813637eb', 38, 'yacht.rolled', '2031-03-12 12:01:00.00073+00', '{"seat":2,"dice":[1,2,3,4,5],"showing":[4,2,4,6,3],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[4,2,4,6,3],"move":35,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7935bc658980e0813637eb', 39, 'yacht.scored', '2031-03-12 12:01:00.000735+00', '{"seat":2,"category":"fours","points":8,"arguments":{"category":"fours"},"sides":0,"faces":[],"move":36,"action":"score","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7935bc658980e0813637eb', 40, 'yacht.rolled', '2031-03-12 12:01:00.000739+00', '{"seat":1,"dice":[1,2,3,4,5],"showing":[5,1,1,1,2],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[5,1,1,1,2],"move":37,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7935bc658980e0813637eb', 41, 'yacht.scored', '2031-03-12 12:01:00.000743+00', '{"seat":1,"category":"threes","points":0,"arguments":{"category":"threes"},"sides":0,"faces":[],"move":38,"action":"score","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7b160660359fdd2a929bbc', 2, 'started', '2031-03-12 12:01:00.001049+00', '{"order":[1]}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7b160660359fdd2a929bbc', 1, 'created', '2031-03-12 12:01:00.001049+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7935bc658980e0813637eb', 42, 'yacht.rolled', '2031-03-12 12:01:00.000747+00', '{"seat":2,"dice":[1,2,3,4,5],"showing":[1,5,5,5,5],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[1,5,5,5,5],"move":39,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7935bc658980e0813637eb', 43, 'yacht.scored', '2031-03-12 12:01:00.000751+00', '{"seat":2,"category":"threes","points":0,"arguments":{"category":"threes"},"sides":0,"faces":[],"move":40,"action":"score","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7935bc658980e0813637eb', 44, 'yacht.rolled', '2031-03-12 12:01:00.000755+00', '{"seat":1,"dice":[1,2,3,4,5],"showing":[2,2,2,6,4],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[2,2,2,6,4],"move":41,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7935bc658980e0813637eb', 45, 'yacht.scored', '2031-03-12 12:01:00.000759+00', '{"seat":1,"category":"twos","points":6,"arguments":{"category":"twos"},"sides":0,"faces":[],"move":42,"action":"score","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7935bc658980e0813637eb', 46, 'yacht.rolled', '2031-03-12 12:01:00.000763+00', '{"seat":2,"dice":[1,2,3,4,5],"showing":[2,5,5,4,4],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[2,5,5,4,4],"move":43,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7935bc658980e0813637eb', 47, 'yacht.scored', '2031-03-12 12:01:00.000767+00', '{"seat":2,"category":"twos","points":2,"arguments":{"category":"twos"},"sides":0,"faces":[],"move":44,"action":"score","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7935bc658980e0813637eb', 48, 'yacht.rolled', '2031-03-12 12:01:00.000771+00', '{"seat":1,"dice":[1,2,3,4,5],"showing":[4,3,4,6,1],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[4,3,4,6,1],"move":45,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7935bc658980e0813637eb', 49, 'yacht.scored', '2031-03-12 12:01:00.000775+00', '{"seat":1,"category":"ones","points":1,"arguments":{"category":"ones"},"sides":0,"faces":[],"move":46,"action":"score","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7935bc658980e0813637eb', 50, 'yacht.rolled', '2031-03-12 12:01:00.000779+00', '{"seat":2,"dice":[1,2,3,4,5],"showing":[6,2,2,4,4],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[6,2,2,4,4],"move":47,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7935bc658980e0813637eb', 52, 'game_over', '2031-03-12 12:01:00.000784+00', '{"winner_seat":1,"score":null,"outcome":null,"personal_best":null}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7935bc658980e0813637eb', 51, 'yacht.scored', '2031-03-12 12:01:00.000784+00', '{"seat":2,"category":"ones","points":0,"arguments":{"category":"ones"},"sides":0,"faces":[],"move":48,"action":"score","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a13a198814c1915b2b655', 1, 'created', '2031-03-12 12:01:00.000788+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a13a198814c1915b2b655', 3, 'started', '2031-03-12 12:01:00.000795+00', '{"order":[1,2]}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a13a198814c1915b2b655', 2, 'joined', '2031-03-12 12:01:00.000795+00', '{"seat":2,"user_id":"06dc4f582af00fdd977cdcbc04ecf7a1"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a1f1b479cf50fa58d98e9', 1, 'created', '2031-03-12 12:01:00.0008+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a1f1b479cf50fa58d98e9', 3, 'started', '2031-03-12 12:01:00.000807+00', '{"order":[1,2]}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a1f1b479cf50fa58d98e9', 2, 'joined', '2031-03-12 12:01:00.000807+00', '{"seat":2,"user_id":"06dc4f582af00fdd977cdcbc04ecf7a1"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a1f1b479cf50fa58d98e9', 4, 'liars_dice.rolled', '2031-03-12 12:01:00.000811+00', '{"seat":1,"cups":[[3,5,1,4,5],[3,2,5,3,2]],"arguments":{},"sides":6,"faces":[3,5,1,4,5,3,2,5,3,2],"move":1,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a13a198814c1915b2b655', 4, 'liars_dice.rolled', '2031-03-12 12:01:00.000815+00', '{"seat":1,"cups":[[6,4,1,6,1],[3,4,2,4,1]],"arguments":{},"sides":6,"faces":[6,4,1,6,1,3,4,2,4,1],"move":1,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a13a198814c1915b2b655', 5, 'liars_dice.raised', '2031-03-12 12:01:00.00082+00', '{"seat":1,"quantity":10,"face":6,"arguments":{"quantity":10,"face":6},"sides":0,"faces":[],"move":2,"action":"bid","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a13a198814c1915b2b655', 7, 'liars_dice.lost_die', '2031-03-12 12:01:00.000824+00', '{"seat":1,"left":4}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a13a198814c1915b2b655', 6, 'liars_dice.challenged', '2031-03-12 12:01:00.000824+00', '{"seat":2,"shown":{"bid":{"seat":1,"quantity":10,"face":6},"cups":[[6,4,1,6,1],[3,4,2,4,1]],"found":5,"loser":1},"arguments":{},"sides":0,"faces":[],"move":3,"action":"challenge","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a13a198814c1915b2b655', 8, 'liars_dice.rolled', '2031-03-12 12:01:00.000828+00', '{"seat":1,"cups":[[2,1,4,2],[1,1,2,4,6]],"arguments":{},"sides":6,"faces":[2,1,4,2,1,1,2,4,6],"move":4,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a13a198814c1915b2b655', 9, 'liars_dice.raised', '2031-03-12 12:01:00.000832+00', '{"seat":1,"quantity":9,"face":6,"arguments":{"quantity":9,"face":6},"sides":0,"faces":[],"move":5,"action":"bid","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a13a198814c1915b2b655', 11, 'liars_dice.lost_die', '2031-03-12 12:01:00.000836+00', '{"seat":1,"left":3}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a13a198814c1915b2b655', 10, 'liars_dice.challenged', '2031-03-12 12:01:00.000836+00', '{"seat":2,"shown":{"bid":{"seat":1,"quantity":9,"face":6},"cups":[[2,1,4,2],[1,1,2,4,6]],"found":4,"loser":1},"arguments":{},"sides":0,"faces":[],"move":6,"action":"challenge","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a13a198814c1915b2b655', 12, 'liars_dice.rolled', '2031-03-12 12:01:00.00084+00', '{"seat":1,"cups":[[6,5,1],[4,1,2,1,4]],"arguments":{},"sides":6,"faces":[6,5,1,4,1,2,1,4],"move":7,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a13a198814c1915b2b655', 13, 'liars_dice.raised', '2031-03-12 12:01:00.000845+00', '{"seat":1,"quantity":8,"face":6,"arguments":{"quantity":8,"face":6},"sides":0,"faces":[],"move":8,"action":"bid","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a13a198814c1915b2b655', 15, 'liars_dice.lost_die', '2031-03-12 12:01:00.000849+00', '{"seat":1,"left":2}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a13a198814c1915b2b655', 14, 'liars_dice.challenged', '2031-03-12 12:01:00.000849+00', '{"seat":2,"shown":{"bid":{"seat":1,"quantity":8,"face":6},"cups":[[6,5,1],[4,1,2,1,4]],"found":4,"loser":1},"arguments":{},"sides":0,"faces":[],"move":9,"action":"challenge","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a13a198814c1915b2b655', 16, 'liars_dice.rolled', '2031-03-12 12:01:00.000853+00', '{"seat":1,"cups":[[1,2],[2,1,3,1,4]],"arguments":{},"sides":6,"faces":[1,2,2,1,3,1,4],"move":10,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a13a198814c1915b2b655', 17, 'liars_dice.raised', '2031-03-12 12:01:00.000857+00', '{"seat":1,"quantity":7,"face":6,"arguments":{"quantity":7,"face":6},"sides":0,"faces":[],"move":11,"action":"bid","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a13a198814c1915b2b655', 19, 'liars_dice.lost_die', '2031-03-12 12:01:00.000861+00', '{"seat":1,"left":1}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a13a198814c1915b2b655', 18, 'liars_dice.challenged', '2031-03-12 12:01:00.000861+00', '{"seat":2,"shown":{"bid":{"seat":1,"quantity":7,"face":6},"cups":[[1,2],[2,1,3,1,4]],"found":3,"loser":1},"arguments":{},"sides":0,"faces":[],"move":12,"action":"challenge","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a13a198814c1915b2b655', 20, 'liars_dice.rolled', '2031-03-12 12:01:00.000865+00', '{"seat":1,"cups":[[1],[3,4,3,4,4]],"arguments":{},"sides":6,"faces":[1,3,4,3,4,4],"move":13,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a13a198814c1915b2b655', 21, 'liars_dice.raised', '2031-03-12 12:01:00.000869+00', '{"seat":1,"quantity":6,"face":6,"arguments":{"quantity":6,"face":6},"sides":0,"faces":[],"move":14,"action":"bid","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a13a198814c1915b2b655', 24, 'game_over', '2031-03-12 12:01:00.000875+00', '{"winner_seat":2,"score":null,"outcome":null,"personal_best":null}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a13a198814c1915b2b655', 22, 'liars_dice.challenged', '2031-03-12 12:01:00.000875+00', '{"seat":2,"shown":{"bid":{"seat":1,"quantity":6,"face":6},"cups":[[1],[3,4,3,4,4]],"found":1,"loser":1},"arguments":{},"sides":0,"faces":[],"move":15,"action":"challenge","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a7f90f2e8cdaf3ea3612d', 1, 'created', '2031-03-12 12:01:00.000896+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a7f90f2e8cdaf3ea3612d', 3, 'started', '2031-03-12 12:01:00.000903+00', '{"order":[2,1]}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a7f90f2e8cdaf3ea3612d', 2, 'joined', '2031-03-12 12:01:00.000903+00', '{"seat":2,"user_id":"06dc4f582af00fdd977cdcbc04ecf7a1"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a7f90f2e8cdaf3ea3612d', 4, 'rolled', '2031-03-12 12:01:00.000907+00', '{"seat":2,"die":null,"faces":[4],"score":4,"move":1,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a7f90f2e8cdaf3ea3612d', 5, 'rolled', '2031-03-12 12:01:00.000911+00', '{"seat":1,"die":null,"faces":[3],"score":3,"move":2,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a7f90f2e8cdaf3ea3612d', 6, 'rolled', '2031-03-12 12:01:00.000915+00', '{"seat":2,"die":null,"faces":[2],"score":6,"move":3,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a7f90f2e8cdaf3ea3612d', 7, 'rolled', '2031-03-12 12:01:00.000919+00', '{"seat":1,"die":null,"faces":[5],"score":8,"move":4,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a7f90f2e8cdaf3ea3612d', 8, 'rolled', '2031-03-12 12:01:00.000923+00', '{"seat":2,"die":null,"faces":[3],"score":9,"move":5,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a7f90f2e8cdaf3ea3612d', 10, 'extra_roll', '2031-03-12 12:01:00.000928+00', '{"seat":1}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a7f90f2e8cdaf3ea3612d', 9, 'rolled', '2031-03-12 12:01:00.000928+00', '{"seat":1,"die":null,"faces":[6],"score":14,"move":6,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a7f90f2e8cdaf3ea3612d', 12, 'extra_roll', '2031-03-12 12:01:00.000932+00', '{"seat":1}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a7f90f2e8cdaf3ea3612d', 11, 'rolled', '2031-03-12 12:01:00.000932+00', '{"seat":1,"die":null,"faces":[6],"score":20,"move":7,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a7f90f2e8cdaf3ea3612d', 13, 'rolled', '2031-03-12 12:01:00.000936+00', '{"seat":1,"die":null,"faces":[1],"score":21,"move":8,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a7f90f2e8cdaf3ea3612d', 15, 'extra_roll', '2031-03-12 12:01:00.00094+00', '{"seat":2}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a7f90f2e8cdaf3ea3612d', 14, 'rolled', '2031-03-12 12:01:00.00094+00', '{"seat":2,"die":null,"faces":[6],"score":15,"move":9,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a7f90f2e8cdaf3ea3612d', 16, 'rolled', '2031-03-12 12:01:00.000944+00', '{"seat":2,"die":null,"faces":[2],"score":17,"move":10,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a7f90f2e8cdaf3ea3612d', 17, 'rolled', '2031-03-12 12:01:00.000948+00', '{"seat":1,"die":null,"faces":[2],"score":23,"move":11,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a7f90f2e8cdaf3ea3612d', 18, 'rolled', '2031-03-12 12:01:00.000952+00', '{"seat":2,"die":null,"faces":[4],"score":21,"move":12,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a7f90f2e8cdaf3ea3612d', 19, 'rolled', '2031-03-12 12:01:00.000956+00', '{"seat":1,"die":null,"faces":[5],"score":28,"move":13,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a7f90f2e8cdaf3ea3612d', 21, 'extra_roll', '2031-03-12 12:01:00.00096+00', '{"seat":2}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a7f90f2e8cdaf3ea3612d', 20, 'rolled', '2031-03-12 12:01:00.00096+00', '{"seat":2,"die":null,"faces":[6],"score":27,"move":14,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a7f90f2e8cdaf3ea3612d', 22, 'rolled', '2031-03-12 12:01:00.000964+00', '{"seat":2,"die":null,"faces":[2],"score":29,"move":15,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a7f90f2e8cdaf3ea3612d', 24, 'extra_roll', '2031-03-12 12:01:00.000968+00', '{"seat":1}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a7f90f2e8cdaf3ea3612d', 23, 'rolled', '2031-03-12 12:01:00.000968+00', '{"seat":1,"die":null,"faces":[6],"score":34,"move":16,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a7f90f2e8cdaf3ea3612d', 25, 'rolled', '2031-03-12 12:01:00.000972+00', '{"seat":1,"die":null,"faces":[3],"score":37,"move":17,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a7f90f2e8cdaf3ea3612d', 26, 'rolled', '2031-03-12 12:01:00.000976+00', '{"seat":2,"die":null,"faces":[4],"score":33,"move":18,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a7f90f2e8cdaf3ea3612d', 27, 'rolled', '2031-03-12 12:01:00.00098+00', '{"seat":1,"die":null,"faces":[3],"score":40,"move":19,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a7f90f2e8cdaf3ea3612d', 28, 'rolled', '2031-03-12 12:01:00.000984+00', '{"seat":2,"die":null,"faces":[5],"score":38,"move":20,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a7f90f2e8cdaf3ea3612d', 29, 'rolled', '2031-03-12 12:01:00.000988+00', '{"seat":1,"die":null,"faces":[4],"score":44,"move":21,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a7f90f2e8cdaf3ea3612d', 30, 'rolled', '2031-03-12 12:01:00.000992+00', '{"seat":2,"die":null,"faces":[4],"score":42,"move":22,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a7f90f2e8cdaf3ea3612d', 31, 'rolled', '2031-03-12 12:01:00.000996+00', '{"seat":1,"die":null,"faces":[4],"score":48,"move":23,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a7f90f2e8cdaf3ea3612d', 32, 'rolled', '2031-03-12 12:01:00.001+00', '{"seat":2,"die":null,"faces":[2],"score":44,"move":24,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a7f90f2e8cdaf3ea3612d', 34, 'completed', '2031-03-12 12:01:00.001004+00', '{"seat":1,"rank":1}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a7f90f2e8cdaf3ea3612d', 33, 'rolled', '2031-03-12 12:01:00.001004+00', '{"seat":1,"die":null,"faces":[6],"score":54,"move":25,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a7f90f2e8cdaf3ea3612d', 35, 'rolled', '2031-03-12 12:01:00.001008+00', '{"seat":2,"die":null,"faces":[2],"score":46,"move":26,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a7f90f2e8cdaf3ea3612d', 36, 'rolled', '2031-03-12 12:01:00.001013+00', '{"seat":2,"die":null,"faces":[5],"score":51,"move":27,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a7f90f2e8cdaf3ea3612d', 37, 'completed', '2031-03-12 12:01:00.001013+00', '{"seat":2,"rank":2}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a7f90f2e8cdaf3ea3612d', 38, 'achievement', '2031-03-12 12:01:00.001013+00', '{"user_id":"06dc4f582af00977928d66f76a8b3379","achievement":"first_win"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a7f90f2e8cdaf3ea3612d', 39, 'game_over', '2031-03-12 12:01:00.001013+00', '{"winner_seat":1,"score":null,"outcome":null,"personal_best":null}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7b1dfd3c6d0e2621b2cb1e', 2, 'started', '2031-03-12 12:01:00.001056+00', '{"order":[1]}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7b1dfd3c6d0e2621b2cb1e', 1, 'created', '2031-03-12 12:01:00.001056+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7b24b172f292ace63ece54', 2, 'started', '2031-03-12 12:01:00.001062+00', '{"order":[1]}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7b24b172f292ace63ece54', 1, 'created', '2031-03-12 12:01:00.001062+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7b2a9856b24979b0d4b205', 2, 'started', '2031-03-12 12:01:00.001068+00', '{"order":[1,2]}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7b2a9856b24979b0d4b205', 1, 'created', '2031-03-12 12:01:00.001068+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7b30d6cccc453df31e0dec', 2, 'started', '2031-03-12 12:01:00.001074+00', '{"order":[2,1,3]}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7b30d6cccc453df31e0dec', 1, 'created', '2031-03-12 12:01:00.001074+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7b364c4a8f162187e5ec57', 1, 'created', '2031-03-12 12:01:00.001079+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af02b31fffebbafa5742ece', 19, 'chat', '2031-03-12 12:01:00.001083+00', '{"user_id":"06dc4f582af00977928d66f76a8b3379","text":"Again? 🎲"}', '06dc4f582af00977928d66f76a8b3379');
INSERT INTO public.events VALUES ('06dc4f5bbe7b160660359fdd2a929bbc', 3, 'rolled', '2031-03-12 12:01:00.001087+00', '{"seat":1,"die":2,"faces":[2],"score":null,"move":1,"action":"roll","client_seed":"mine","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7b43391f3e0c4d67aee873', 2, 'started', '2031-03-12 12:01:00.001093+00', '{"order":[2,1]}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7b43391f3e0c4d67aee873', 1, 'created', '2031-03-12 12:01:00.001093+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7b43391f3e0c4d67aee873', 3, 'rolled', '2031-03-12 12:01:00.001096+00', '{"seat":2,"die":null,"faces":[2],"score":2,"move":1,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.external_ids VALUES ('06dc4f5bbe7a6d8dc277a4766fd9fed2', 'chat:1', '06dc4f5bbe7a784d8a4305045f75f30e');
INSERT INTO public.games VALUES ('06dc4f5bbe775cbbd249a37a9683d9d3', 'race', '{"target":10,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}', 2, 0, 'online', 60, 'private', true, '\x73b2ec167f0bb016e2874a841ba874cca2e2a0a2378a768ba1311733edb719ce', 'DNCXP7D3', '["06dc4f582af00977928d66f76a8b3379", "06dc4f582af00fdd977cdcbc04ecf7a1"]', '2031-03-12 12:01:00.000092+00', '06dc4f582af00977928d66f76a8b3379', 'waiting', NULL, 0, 1, '2031-03-13 12:01:00.000092+00', NULL, NULL, false, NULL, 1, NULL, NULL, NULL, false, NULL, NULL, NULL, false);
INSERT INTO public.games VALUES ('06dc4f582af01771ffac9c4ee4f24571', 'three_dice', '{"dice":3,"sides":6,"max_rolls":3,"ascending":"sum","descending":"product","winning_score":1}', 1, 0, 'local', NULL, 'private', true, '\x4f62aa4cd46121d252254303651d1988b27ab930b3b70a090de5ce1c592a68f2', NULL, NULL, '2031-03-12 12:00:00.000023+00', '06dc4f582af00977928d66f76a8b3379', 'finished', '{"dice":[6,5,4],"spares":0,"score":120,"outcome":"descending"}', 3, 9, NULL, '2031-03-12 12:00:00.000036+00', NULL, false, NULL, 1, NULL, NULL, NULL, false, NULL, NULL, '2031-03-12 12:00:00.000024+00', false);
INSERT INTO public.games VALUES ('06dc4f5bbe7761fff60f4c53ac7438fb', 'three_dice', '{"dice":3,"sides":6,"max_rolls":5,"ascending":"sum","descending":"product","winning_score":1}', 1, 0, 'local', NULL, 'private', false, '\x4f74e64069999dcf0633439e3d60fc248cdb9073213220d0a72d1d8115472630', NULL, NULL, '2031-03-12 12:01:00.000097+00', '06dc4f582af00977928d66f76a8b3379', 'active', '{"dice":[3,1,null],"spares":2,"score":null,"outcome":null}', 2, 4, NULL, NULL, NULL, false, '06dc4f582af00977928d66f76a8b3379', 1, NULL, NULL, NULL, false, NULL, NULL, '2031-03-12 12:01:00.000098+00', false);
INSERT INTO public.games VALUES ('06dc4f5bbe776d828ec9bc6d5fcd4ff2', 'race', '{"target":20,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}', 2, 0, 'online', 60, 'private', true, '\x43078c7b0e59a6ac10439c6dc2a28c12e5668a4d1b569c5072d5b990d28ff7bc', 'A78QS8KD', NULL, '2031-03-12 12:01:00.000109+00', '06dc4f582af00977928d66f76a8b3379', 'active', '{"order":[1,2],"current":2,"runners":[[2,2,0,true,"playing"],[2,1,0,false,"playing"]],"finishers":[],"resigners":[]}', 3, 7, '2031-03-12 12:02:00.000129+00', NULL, NULL, false, '06dc4f582af00fdd977cdcbc04ecf7a1', 1, NULL, NULL, NULL, false, NULL, NULL, '2031-03-12 12:01:00.000114+00', false);
INSERT INTO public.games VALUES ('06dc4f5bbe77901e23c02ff56aa5e0be', 'pig', '{"target":100}', 2, 0, 'online', 60, 'private', true, '\x6f3316a4915ff367276f510c0e23471429ba0e55c5e3f25dca1f93366d5ff649', 'SD7SQ8RA', NULL, '2031-03-12 12:01:00.000144+00', '06dc4f582af00977928d66f76a8b3379', 'active', '{"order":[2,1],"seat":2,"scores":[0,0],"out":[],"resigned":[],"over":false,"turn_total":2,"last_face":2}', 1, 4, '2031-03-12 12:02:00.000155+00', NULL, NULL, false, '06dc4f582af00fdd977cdcbc04ecf7a1', 1, NULL, NULL, NULL, false, NULL, NULL, '2031-03-12 12:01:00.000149+00', false);
INSERT INTO public.games VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', 'pig', '{"target":100}', 2, 0, 'online', 60, 'private', true, '\xd4a0ec2c55ce68a735d9d123e4256ab54ef3bc74bfbab6d8fa38fe90f4e4c1db', 'RVQR2SHV', NULL, '2031-03-12 12:01:00.000133+00', '06dc4f582af00977928d66f76a8b3379', 'finished', '{"order":[1,2],"seat":2,"scores":[77,100],"out":[],"resigned":[],"over":true,"turn_total":0,"last_face":4}', 100, 105, NULL, '2031-03-12 12:01:00.000561+00', NULL, false, NULL, 1, NULL, NULL, NULL, false, NULL, NULL, '2031-03-12 12:01:00.000138+00', false);
INSERT INTO public.games VALUES ('06dc4f5bbe794098e448f22ae07dfc8e', 'yacht', '{}', 2, 0, 'online', 60, 'private', true, '\xe5fa90b9179d54e3058ec06e35680aba686720bca55f0f354ba133e7f80e075b', 'EBMGY8FV', NULL, '2031-03-12 12:01:00.000576+00', '06dc4f582af00977928d66f76a8b3379', 'active', '{"order":[1,2],"seat":1,"scores":[0,0],"out":[],"resigned":[],"over":false,"dice":[4,3,1,6,1],"rolls_left":2,"cards":[{"ones":null,"twos":null,"threes":null,"fours":null,"fives":null,"sixes":null,"full_house":null,"four_of_a_kind":null,"little_straight":null,"big_straight":null,"choice":null,"yacht":null},{"ones":null,"twos":null,"threes":null,"fours":null,"fives":null,"sixes":null,"full_house":null,"four_of_a_kind":null,"little_straight":null,"big_straight":null,"choice":null,"yacht":null}]}', 1, 4, '2031-03-12 12:02:00.000587+00', NULL, NULL, false, '06dc4f582af00977928d66f76a8b3379', 1, NULL, NULL, NULL, false, NULL, NULL, '2031-03-12 12:01:00.000581+00', false);
INSERT INTO public.games VALUES ('06dc4f5bbe7935bc658980e0813637eb', 'yacht', '{}', 2, 0, 'online', 60, 'private', true, '\x274758d510e36d55112f8a9e77d2d910c7562b2de35c53760f536bb123142c1f', '2J7E788Y', NULL, '2031-03-12 12:01:00.000565+00', '06dc4f582af00977928d66f76a8b3379', 'finished', '{"order":[1,2],"seat":1,"scores":[44,41],"out":[],"resigned":[],"over":true,"dice":[6,2,2,4,4],"rolls_left":0,"cards":[{"ones":1,"twos":6,"threes":0,"fours":8,"fives":5,"sixes":12,"full_house":0,"four_of_a_kind":0,"little_straight":0,"big_straight":0,"choice":12,"yacht":0},{"ones":0,"twos":2,"threes":0,"fours":8,"fives":10,"sixes":0,"full_house":0,"four_of_a_kind":0,"little_straight":0,"big_straight":0,"choice":21,"yacht":0}]}', 48, 52, NULL, '2031-03-12 12:01:00.000783+00', NULL, false, NULL, 1, NULL, NULL, NULL, false, NULL, NULL, '2031-03-12 12:01:00.00057+00', false);
INSERT INTO public.games VALUES ('06dc4f5bbe7a1f1b479cf50fa58d98e9', 'liars_dice', '{"dice":5,"wild_face":1}', 2, 0, 'online', 60, 'private', true, '\x542a84466073ea046a66063630cacf414e06ee5331762d7048fe7116a20857ec', 'GBYRW98H', NULL, '2031-03-12 12:01:00.000799+00', '06dc4f582af00977928d66f76a8b3379', 'active', '{"order":[1,2],"seat":1,"scores":[5,5],"out":[],"resigned":[],"over":false,"cups":[[3,5,1,4,5],[3,2,5,3,2]],"bid":null,"shown":null}', 1, 4, '2031-03-12 12:02:00.00081+00', NULL, NULL, false, '06dc4f582af00977928d66f76a8b3379', 1, NULL, NULL, NULL, false, NULL, NULL, '2031-03-12 12:01:00.000804+00', false);
INSERT INTO public.games VALUES ('06dc4f5bbe7a13a198814c1915b2b655', 'liars_dice', '{"dice":5,"wild_face":1}', 2, 0, 'online', 60, 'private', true, '\xaa5f836cfb248502136502375d61db702d97db460c038e0b533a0e197920bb1f', 'A3Y4WQQB', NULL, '2031-03-12 12:01:00.000787+00', '06dc4f582af00977928d66f76a8b3379', 'finished', '{"order":[1,2],"seat":1,"scores":[0,5],"out":[1],"resigned":[],"over":true,"cups":[],"bid":null,"shown":{"bid":{"seat":1,"quantity":6,"face":6},"cups":[[1],[3,4,3,4,4]],"found":1,"loser":1}}', 15, 24, NULL, '2031-03-12 12:01:00.000874+00', NULL, false, NULL, 1, NULL, NULL, NULL, false, NULL, NULL, '2031-03-12 12:01:00.000792+00', false);
INSERT INTO public.games VALUES ('06dc4f5bbe7a7f90f2e8cdaf3ea3612d', 'race', '{"target":50,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}', 2, 0, 'online', 60, 'private', true, '\x826244bf10b66ec4924d0b9f0d753c0284bf18fd4b7b51bb8368750efdc8f8df', 'YFCE32GS', NULL, '2031-03-12 12:01:00.000895+00', '06dc4f582af00977928d66f76a8b3379', 'finished', '{"order":[2,1],"current":null,"runners":[[54,13,0,false,"finished"],[51,14,0,false,"finished"]],"finishers":[1,2],"resigners":[]}', 27, 39, NULL, '2031-03-12 12:01:00.001012+00', NULL, false, NULL, 1, '06dc4f5bbe7a6d8dc277a4766fd9fed2', NULL, NULL, false, NULL, NULL, '2031-03-12 12:01:00.0009+00', false);
INSERT INTO public.games VALUES ('06dc4f5bbe7b031a48b5ee0420da920b', 'race', '{"target":10,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}', 2, 0, 'online', 60, 'public', true, '\xcdad55cd21189fea3b6a7ccc8a6f223e9e7dffbee4a0aa961a85f1ed7cea6772', NULL, NULL, '2031-03-12 12:01:00.001027+00', '06dc4f582af00977928d66f76a8b3379', 'active', '{"order":[1,2],"current":1,"runners":[[0,0,0,false,"playing"],[0,0,0,false,"playing"]],"finishers":[],"resigners":[]}', 0, 2, '2031-03-12 12:02:00.00103+00', NULL, NULL, false, '06dc4f582af00977928d66f76a8b3379', 1, '06dc4f5bbe7a6d8dc277a4766fd9fed2', '06dc4f5bbe7af8e507971a0698f98b8d', NULL, false, NULL, NULL, '2031-03-12 12:01:00.001028+00', true);
INSERT INTO public.games VALUES ('06dc4f582af02b31fffebbafa5742ece', 'race', '{"target":10,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}', 2, 0, 'online', 60, 'private', true, '\xa001b6370f7b9bfe8de62b9094bcb684ba6f094a672c98f59037380780ce4cbe', 'YYGSZGTF', NULL, '2031-03-12 12:00:00.000043+00', '06dc4f582af00977928d66f76a8b3379', 'finished', '{"order":[2,1],"current":null,"runners":[[10,4,0,false,"finished"],[13,3,0,false,"finished"]],"finishers":[2,1],"resigners":[]}', 7, 19, NULL, '2031-03-12 12:01:00.000088+00', '06dc4f5bbe775cbbd249a37a9683d9d3', false, NULL, 1, NULL, NULL, NULL, false, NULL, NULL, '2031-03-12 12:00:00.000049+00', false);
INSERT INTO public.games VALUES ('06dc4f5bbe7b1dfd3c6d0e2621b2cb1e', 'three_dice', '{"dice":3,"sides":6,"max_rolls":3,"ascending":"sum","descending":"product","winning_score":1}', 1, 0, 'local', NULL, 'private', true, '\xb1a89806eea5f052ae1ddbbc1c8ce0df5ce91b292e90898a494229390fed0e5f', NULL, NULL, '2031-03-12 12:01:00.001053+00', '06dc4f582af00977928d66f76a8b3379', 'active', '{"dice":[null,null,null],"spares":0,"score":null,"outcome":null}', 0, 2, NULL, NULL, NULL, false, '06dc4f582af00977928d66f76a8b3379', 1, NULL, NULL, NULL, false, NULL, NULL, '2031-03-12 12:01:00.001054+00', false);
INSERT INTO public.games VALUES ('06dc4f5bbe7b24b172f292ace63ece54', 'three_dice', '{"dice":4,"sides":6,"max_rolls":6,"ascending":"sum","descending":"product","winning_score":1}', 1, 0, 'local', NULL, 'public', false, '\xf83779d10305c870f7b303bcc8f644e4e7a06b7774fea6bb471814a4cdfeab45', NULL, NULL, '2031-03-12 12:01:00.00106+00', '06dc4f582af00977928d66f76a8b3379', 'active', '{"dice":[null,null,null,null],"spares":2,"score":null,"outcome":null}', 0, 2, NULL, NULL, NULL, false, '06dc4f582af00977928d66f76a8b3379', 1, NULL, NULL, NULL, false, NULL, NULL, '2031-03-12 12:01:00.001061+00', true);
INSERT INTO public.games VALUES ('06dc4f5bbe7b2a9856b24979b0d4b205', 'race', '{"target":50,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}', 2, 0, 'local', NULL, 'private', false, '\x0b410da381d8729dd92d8501558051026433074959e63383ecd827cfcd244d62', NULL, NULL, '2031-03-12 12:01:00.001066+00', '06dc4f582af00977928d66f76a8b3379', 'active', '{"order":[1,2],"current":1,"runners":[[0,0,0,false,"playing"],[0,0,0,false,"playing"]],"finishers":[],"resigners":[]}', 0, 2, NULL, NULL, NULL, false, '06dc4f582af00977928d66f76a8b3379', 1, NULL, NULL, NULL, false, NULL, NULL, '2031-03-12 12:01:00.001067+00', false);
INSERT INTO public.games VALUES ('06dc4f5bbe7b30d6cccc453df31e0dec', 'race', '{"target":12,"dice":1,"sides":8,"bonus_face":8,"penalty_face":null,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}', 3, 0, 'local', NULL, 'private', false, '\x69472fcf73579a0e8342549e581094b6a37c2e98549db577ac1d8421176d7e36', NULL, NULL, '2031-03-12 12:01:00.001072+00', '06dc4f582af00977928d66f76a8b3379', 'active', '{"order":[2,1,3],"current":2,"runners":[[0,0,0,false,"playing"],[0,0,0,false,"playing"],[0,0,0,false,"playing"]],"finishers":[],"resigners":[]}', 0, 2, NULL, NULL, NULL, false, '06dc4f582af00977928d66f76a8b3379', 1, NULL, NULL, NULL, false, NULL, NULL, '2031-03-12 12:01:00.001073+00', false);
INSERT INTO public.games VALUES ('06dc4f5bbe7b364c4a8f162187e5ec57', 'race', '{"target":10,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}', 2, 0, 'online', 3600, 'public', false, '\x5318dac747e8eace39061d2ecec386b6021a542c2f9a15b862c38e08da47297a', 'MRYDW7VE', NULL, '2031-03-12 12:01:00.001078+00', '06dc4f582af00977928d66f76a8b3379', 'waiting', NULL, 0, 1, '2031-03-13 12:01:00.001078+00', NULL, NULL, true, NULL, 1, NULL, NULL, NULL, false, NULL, NULL, NULL, false);
INSERT INTO public.games VALUES ('06dc4f5bbe7b160660359fdd2a929bbc', 'three_dice', '{"dice":3,"sides":6,"max_rolls":3,"ascending":"sum","descending":"product","winning_score":1}', 1, 0, 'local', NULL, 'private', true, '\x520ee1b73a19c422b2aa2d31a85acbb19030f62af994384f38bdde14a217f880', NULL, NULL, '2031-03-12 12:01:00.001046+00', '06dc4f582af00977928d66f76a8b3379', 'active', '{"dice":[null,2,null],"spares":0,"score":null,"outcome":null}', 1, 3, NULL, NULL, NULL, false, '06dc4f582af00977928d66f76a8b3379', 1, NULL, NULL, NULL, false, NULL, NULL, '2031-03-12 12:01:00.001047+00', false);
INSERT INTO public.games VALUES ('06dc4f5bbe7b43391f3e0c4d67aee873', 'race', '{"target":20,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}', 2, 0, 'local', NULL, 'private', false, '\x8a05034df5c5934945f3e356053bfe81a8a7ae9529f9e3292fa7216809e31474', NULL, NULL, '2031-03-12 12:01:00.001091+00', '06dc4f582af00977928d66f76a8b3379', 'active', '{"order":[2,1],"current":1,"runners":[[0,0,0,false,"playing"],[2,1,0,false,"playing"]],"finishers":[],"resigners":[]}', 1, 3, NULL, NULL, NULL, false, '06dc4f582af00977928d66f76a8b3379', 1, NULL, NULL, NULL, false, NULL, NULL, '2031-03-12 12:01:00.001092+00', false);
INSERT INTO public.invitations VALUES ('06dc4f582af00fdd977cdcbc04ecf7a1', '06dc4f5bbe775cbbd249a37a9683d9d3');
INSERT INTO public.league_days VALUES ('06dc4f582af00977928d66f76a8b3379', 'pig', '2031-03-12', 2);
INSERT INTO public.league_days VALUES ('06dc4f582af00fdd977cdcbc04ecf7a1', 'pig', '2031-03-12', 2);
INSERT INTO public.league_days VALUES ('06dc4f582af00977928d66f76a8b3379', 'yacht', '2031-03-12', 2);
INSERT INTO public.league_days VALUES ('06dc4f582af00fdd977cdcbc04ecf7a1', 'yacht', '2031-03-12', 2);
INSERT INTO public.league_days VALUES ('06dc4f582af00977928d66f76a8b3379', 'liars_dice', '2031-03-12', 2);
INSERT INTO public.league_days VALUES ('06dc4f582af00fdd977cdcbc04ecf7a1', 'liars_dice', '2031-03-12', 2);
INSERT INTO public.league_days VALUES ('06dc4f582af00977928d66f76a8b3379', 'race', '2031-03-12', 4);
INSERT INTO public.league_days VALUES ('06dc4f582af00fdd977cdcbc04ecf7a1', 'race', '2031-03-12', 4);
INSERT INTO public.league_days VALUES ('06dc4f582af00977928d66f76a8b3379', 'three_dice', '2031-03-12', 3);
INSERT INTO public.league_games VALUES ('06dc4f5bbe776d828ec9bc6d5fcd4ff2', '06dc4f582af00fdd977cdcbc04ecf7a1', '2031-03-12 12:01:00.000115+00');
INSERT INTO public.league_games VALUES ('06dc4f5bbe776d828ec9bc6d5fcd4ff2', '06dc4f582af00977928d66f76a8b3379', '2031-03-12 12:01:00.000115+00');
INSERT INTO public.league_games VALUES ('06dc4f5bbe77901e23c02ff56aa5e0be', '06dc4f582af00fdd977cdcbc04ecf7a1', '2031-03-12 12:01:00.00015+00');
INSERT INTO public.league_games VALUES ('06dc4f5bbe77901e23c02ff56aa5e0be', '06dc4f582af00977928d66f76a8b3379', '2031-03-12 12:01:00.00015+00');
INSERT INTO public.league_games VALUES ('06dc4f5bbe794098e448f22ae07dfc8e', '06dc4f582af00fdd977cdcbc04ecf7a1', '2031-03-12 12:01:00.000582+00');
INSERT INTO public.league_games VALUES ('06dc4f5bbe794098e448f22ae07dfc8e', '06dc4f582af00977928d66f76a8b3379', '2031-03-12 12:01:00.000582+00');
INSERT INTO public.league_games VALUES ('06dc4f5bbe7a1f1b479cf50fa58d98e9', '06dc4f582af00fdd977cdcbc04ecf7a1', '2031-03-12 12:01:00.000805+00');
INSERT INTO public.league_games VALUES ('06dc4f5bbe7a1f1b479cf50fa58d98e9', '06dc4f582af00977928d66f76a8b3379', '2031-03-12 12:01:00.000805+00');
INSERT INTO public.league_games VALUES ('06dc4f5bbe7b031a48b5ee0420da920b', '06dc4f582af00fdd977cdcbc04ecf7a1', '2031-03-12 12:01:00.001029+00');
INSERT INTO public.league_games VALUES ('06dc4f5bbe7b031a48b5ee0420da920b', '06dc4f582af00977928d66f76a8b3379', '2031-03-12 12:01:00.001029+00');
INSERT INTO public.league_games VALUES ('06dc4f5bbe7b160660359fdd2a929bbc', '06dc4f582af00977928d66f76a8b3379', '2031-03-12 12:01:00.001048+00');
INSERT INTO public.league_games VALUES ('06dc4f5bbe7b1dfd3c6d0e2621b2cb1e', '06dc4f582af00977928d66f76a8b3379', '2031-03-12 12:01:00.001055+00');
INSERT INTO public.logins VALUES ('06dc4f582af00be3100e24a50590f51f', '06dc4f582af00977928d66f76a8b3379', '2031-06-10 12:00:00.000012+00', NULL);
INSERT INTO public.logins VALUES ('06dc4f582af01035483d80a1db356c10', '06dc4f582af00fdd977cdcbc04ecf7a1', '2031-06-10 12:00:00.000017+00', NULL);
INSERT INTO public.logins VALUES ('06dc4f5bbe7a79de12b652d3e264d50d', '06dc4f5bbe7a784d8a4305045f75f30e', '2031-03-13 12:01:00.000889+00', '06dc4f5bbe7a774a97c95a5359c72123');
INSERT INTO public.matches VALUES ('06dc4f5bbe7af8e507971a0698f98b8d', 0, '06dc4f582af00977928d66f76a8b3379', '06dc4f582af00fdd977cdcbc04ecf7a1', '06dc4f5bbe7b031a48b5ee0420da920b', 0, false, NULL);
INSERT INTO public.members VALUES ('06dc4f582af01771ffac9c4ee4f24571', '06dc4f582af00977928d66f76a8b3379', 1, 0, false, 'three_dice', 'finished');
INSERT INTO public.members VALUES ('06dc4f582af02b31fffebbafa5742ece', '06dc4f582af00977928d66f76a8b3379', 1, 0, false, 'race', 'finished');
INSERT INTO public.members VALUES ('06dc4f582af02b31fffebbafa5742ece', '06dc4f582af00fdd977cdcbc04ecf7a1', 2, 0, false, 'race', 'finished');
INSERT INTO public.members VALUES ('06dc4f5bbe775cbbd249a37a9683d9d3', '06dc4f582af00977928d66f76a8b3379', 1, 0, true, 'race', '');
INSERT INTO public.members VALUES ('06dc4f5bbe7761fff60f4c53ac7438fb', '06dc4f582af00977928d66f76a8b3379', 1, 0, true, 'three_dice', '');
INSERT INTO public.members VALUES ('06dc4f5bbe776d828ec9bc6d5fcd4ff2', '06dc4f582af00977928d66f76a8b3379', 1, 0, true, 'race', '');
INSERT INTO public.members VALUES ('06dc4f5bbe776d828ec9bc6d5fcd4ff2', '06dc4f582af00fdd977cdcbc04ecf7a1', 2, 0, true, 'race', '');
INSERT INTO public.members VALUES ('06dc4f5bbe77901e23c02ff56aa5e0be', '06dc4f582af00977928d66f76a8b3379', 1, 0, true, 'pig', '');
INSERT INTO public.members VALUES ('06dc4f5bbe77901e23c02ff56aa5e0be', '06dc4f582af00fdd977cdcbc04ecf7a1', 2, 0, true, 'pig', '');
INSERT INTO public.members VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', '06dc4f582af00977928d66f76a8b3379', 1, 0, false, 'pig', 'finished');
INSERT INTO public.members VALUES ('06dc4f5bbe7785e3cc7a5406935dbeda', '06dc4f582af00fdd977cdcbc04ecf7a1', 2, 0, false, 'pig', 'finished');
INSERT INTO public.members VALUES ('06dc4f5bbe794098e448f22ae07dfc8e', '06dc4f582af00977928d66f76a8b3379', 1, 0, true, 'yacht', '');
INSERT INTO public.members VALUES ('06dc4f5bbe794098e448f22ae07dfc8e', '06dc4f582af00fdd977cdcbc04ecf7a1', 2, 0, true, 'yacht', '');
INSERT INTO public.members VALUES ('06dc4f5bbe7935bc658980e0813637eb', '06dc4f582af00977928d66f76a8b3379', 1, 0, false, 'yacht', 'finished');
INSERT INTO public.members VALUES ('06dc4f5bbe7935bc658980e0813637eb', '06dc4f582af00fdd977cdcbc04ecf7a1', 2, 0, false, 'yacht', 'finished');
INSERT INTO public.members VALUES ('06dc4f5bbe7a1f1b479cf50fa58d98e9', '06dc4f582af00977928d66f76a8b3379', 1, 0, true, 'liars_dice', '');
INSERT INTO public.members VALUES ('06dc4f5bbe7a1f1b479cf50fa58d98e9', '06dc4f582af00fdd977cdcbc04ecf7a1', 2, 0, true, 'liars_dice', '');
INSERT INTO public.members VALUES ('06dc4f5bbe7a13a198814c1915b2b655', '06dc4f582af00977928d66f76a8b3379', 1, 0, false, 'liars_dice', 'finished');
INSERT INTO public.members VALUES ('06dc4f5bbe7a13a198814c1915b2b655', '06dc4f582af00fdd977cdcbc04ecf7a1', 2, 0, false, 'liars_dice', 'finished');
INSERT INTO public.members VALUES ('06dc4f5bbe7a7f90f2e8cdaf3ea3612d', '06dc4f582af00977928d66f76a8b3379', 1, 0, false, 'race', 'finished');
INSERT INTO public.members VALUES ('06dc4f5bbe7a7f90f2e8cdaf3ea3612d', '06dc4f582af00fdd977cdcbc04ecf7a1', 2, 0, false, 'race', 'finished');
INSERT INTO public.members VALUES ('06dc4f5bbe7b031a48b5ee0420da920b', '06dc4f582af00977928d66f76a8b3379', 1, 0, true, 'race', '');
INSERT INTO public.members VALUES ('06dc4f5bbe7b031a48b5ee0420da920b', '06dc4f582af00fdd977cdcbc04ecf7a1', 2, 0, true, 'race', '');
INSERT INTO public.members VALUES ('06dc4f5bbe7b160660359fdd2a929bbc', '06dc4f582af00977928d66f76a8b3379', 1, 0, true, 'three_dice', '');
INSERT INTO public.members VALUES ('06dc4f5bbe7b1dfd3c6d0e2621b2cb1e', '06dc4f582af00977928d66f76a8b3379', 1, 0, true, 'three_dice', '');
INSERT INTO public.members VALUES ('06dc4f5bbe7b24b172f292ace63ece54', '06dc4f582af00977928d66f76a8b3379', 1, 0, true, 'three_dice', '');
INSERT INTO public.members VALUES ('06dc4f5bbe7b2a9856b24979b0d4b205', '06dc4f582af00977928d66f76a8b3379', 1, 0, true, 'race', '');
INSERT INTO public.members VALUES ('06dc4f5bbe7b30d6cccc453df31e0dec', '06dc4f582af00977928d66f76a8b3379', 1, 0, true, 'race', '');
INSERT INTO public.members VALUES ('06dc4f5bbe7b364c4a8f162187e5ec57', '06dc4f582af00977928d66f76a8b3379', 1, 0, true, 'race', '');
INSERT INTO public.members VALUES ('06dc4f5bbe7b43391f3e0c4d67aee873', '06dc4f582af00977928d66f76a8b3379', 1, 0, true, 'race', '');
INSERT INTO public.nodes VALUES ('051d6d162775d88b', '2031-03-12 12:01:00.000842+00', '[["three_dice", 1], ["race", 1], ["liars_dice", 1], ["pig", 1], ["yacht", 1]]');
INSERT INTO public.presence VALUES ('06dc4f582af00977928d66f76a8b3379', '051d6d162775d88b');
INSERT INTO public.presence VALUES ('06dc4f582af00fdd977cdcbc04ecf7a1', '051d6d162775d88b');
INSERT INTO public.receipts VALUES ('06dc4f582af00977928d66f76a8b3379', 'key-0', '\x2a88370d071536bfd69d88844c97a4ac', '06dc4f5bbe7b1dfd3c6d0e2621b2cb1e', 1, 2, '2031-03-12 12:01:00.001057+00');
INSERT INTO public.receipts VALUES ('06dc4f582af00977928d66f76a8b3379', 'key-1', '\x779eb85ce45904e95c4193f551b3f9ec', '06dc4f5bbe7b24b172f292ace63ece54', 1, 2, '2031-03-12 12:01:00.001063+00');
INSERT INTO public.receipts VALUES ('06dc4f582af00977928d66f76a8b3379', 'key-2', '\x10aa7683810071b7092110080c7173e2', '06dc4f5bbe7b2a9856b24979b0d4b205', 1, 2, '2031-03-12 12:01:00.001069+00');
INSERT INTO public.receipts VALUES ('06dc4f582af00977928d66f76a8b3379', 'key-3', '\x870417848a124a2563c268dc30ecae2f', '06dc4f5bbe7b30d6cccc453df31e0dec', 1, 2, '2031-03-12 12:01:00.001075+00');
INSERT INTO public.receipts VALUES ('06dc4f582af00977928d66f76a8b3379', 'key-4', '\xb29a53b8ac942384bd8a625c5532505b', '06dc4f5bbe7b364c4a8f162187e5ec57', 1, 1, '2031-03-12 12:01:00.00108+00');
INSERT INTO public.receipts VALUES ('06dc4f582af00977928d66f76a8b3379', 'key-5', '\xff89f0782c509e16c9e5df47cbfe4fa8', '06dc4f582af02b31fffebbafa5742ece', 19, 19, '2031-03-12 12:01:00.001084+00');
INSERT INTO public.receipts VALUES ('06dc4f582af00977928d66f76a8b3379', 'key-6', '\x17248e9368334eafb64ca87e4e6bebc5', '06dc4f5bbe7b160660359fdd2a929bbc', 3, 3, '2031-03-12 12:01:00.001088+00');
INSERT INTO public.receipts VALUES ('06dc4f582af00977928d66f76a8b3379', 'stored-key', '\xb44372ab2beaf7eed07fdc795a502118', '06dc4f5bbe7b43391f3e0c4d67aee873', 3, 3, '2031-03-12 12:01:00.001097+00');
INSERT INTO public.refresh_tokens VALUES ('7d5434bcbb42df340754656df3f63f12246b6ab13488bd0bebf88902bd6fc9ef', '06dc4f582af00be3100e24a50590f51f', NULL, '2031-06-10 12:00:00.000012+00', NULL);
INSERT INTO public.refresh_tokens VALUES ('de6bba126d933fd9d37b5be2ace2c703cd61c6df3a5d5b33ba33cabede0dfdd3', '06dc4f582af01035483d80a1db356c10', NULL, '2031-06-10 12:00:00.000017+00', NULL);
INSERT INTO public.reports VALUES ('06dc4f5bbe7b0c8f103b7c67ecd96a39', '06dc4f582af00fdd977cdcbc04ecf7a1', '06dc4f5bbe7a784d8a4305045f75f30e', 'Rude', 'Member 9D6E', NULL, NULL, NULL, '2031-03-12 12:01:00.001037+00', NULL);
INSERT INTO public.stats VALUES ('06dc4f582af00977928d66f76a8b3379', 'three_dice', 1, 1, 1, 1);
INSERT INTO public.stats VALUES ('06dc4f582af00977928d66f76a8b3379', 'pig', 1, 0, 0, 0);
INSERT INTO public.stats VALUES ('06dc4f582af00fdd977cdcbc04ecf7a1', 'pig', 1, 1, 1, 1);
INSERT INTO public.stats VALUES ('06dc4f582af00977928d66f76a8b3379', 'yacht', 1, 1, 1, 1);
INSERT INTO public.stats VALUES ('06dc4f582af00fdd977cdcbc04ecf7a1', 'yacht', 1, 0, 0, 0);
INSERT INTO public.stats VALUES ('06dc4f582af00977928d66f76a8b3379', 'liars_dice', 1, 0, 0, 0);
INSERT INTO public.stats VALUES ('06dc4f582af00fdd977cdcbc04ecf7a1', 'liars_dice', 1, 1, 1, 1);
INSERT INTO public.stats VALUES ('06dc4f582af00977928d66f76a8b3379', 'race', 2, 1, 1, 1);
INSERT INTO public.stats VALUES ('06dc4f582af00fdd977cdcbc04ecf7a1', 'race', 2, 1, 0, 1);
INSERT INTO public.tournaments VALUES ('06dc4f5bbe7af8e507971a0698f98b8d', 'Winter cup', '06dc4f582af00977928d66f76a8b3379', '06dc4f5bbe7a6d8dc277a4766fd9fed2', 'race', '{"target":10,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}', 60, '\x0edbe4dab980705c53293fa03b6a283b78bfc59ac3bcae1057603eec28dee7be', '2031-03-12 12:01:00.001016+00', NULL, 'active', NULL, NULL);
INSERT INTO public.users VALUES ('06dc4f582af00fdd977cdcbc04ecf7a1', 'guest-d319dfc328519c31', 'guest-d319dfc328519c31', 'Bob 🎲', NULL, 'classic', '2031-03-12 12:00:00.000015+00', false, false, false, false, false, false, true);
INSERT INTO public.users VALUES ('06dc4f582af00977928d66f76a8b3379', 'ada', 'ada', 'ada', '$argon2id$v=19$m=19456,t=2,p=1$llKK8f7/3zsn5DwHIARgrA$gm6Mua3leW4bGoyMY6E14ZBNBU0e2K2ELkRt7NG62Vk', 'gold', '2031-03-12 12:00:00.000009+00', false, true, false, false, false, false, true);
INSERT INTO public.users VALUES ('06dc4f5bbe7a784d8a4305045f75f30e', 'member-637834973b519d6e', 'member-637834973b519d6e', 'Member 9D6E', NULL, 'classic', '2031-03-12 12:01:00.000888+00', false, false, false, true, true, false, true);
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
ALTER TABLE ONLY public.league_games
    ADD CONSTRAINT pk_league_games PRIMARY KEY (game_id, user_id);
ALTER TABLE ONLY public.logins
    ADD CONSTRAINT pk_logins PRIMARY KEY (id);
ALTER TABLE ONLY public.match_queues
    ADD CONSTRAINT pk_match_queues PRIMARY KEY (kind);
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT pk_matches PRIMARY KEY (tournament_id, number);
ALTER TABLE ONLY public.members
    ADD CONSTRAINT pk_members PRIMARY KEY (game_id, user_id);
ALTER TABLE ONLY public.nodes
    ADD CONSTRAINT pk_nodes PRIMARY KEY (id);
ALTER TABLE ONLY public.presence
    ADD CONSTRAINT pk_presence PRIMARY KEY (user_id, node_id);
ALTER TABLE ONLY public.receipts
    ADD CONSTRAINT pk_receipts PRIMARY KEY (user_id, key);
ALTER TABLE ONLY public.refresh_tokens
    ADD CONSTRAINT pk_refresh_tokens PRIMARY KEY (digest);
ALTER TABLE ONLY public.reports
    ADD CONSTRAINT pk_reports PRIMARY KEY (id);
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
CREATE INDEX ix_entrants_user_id ON public.entrants USING btree (user_id);
CREATE INDEX ix_events_author_id ON public.events USING btree (author_id) WHERE (author_id IS NOT NULL);
CREATE INDEX ix_external_ids_user_id ON public.external_ids USING btree (user_id);
CREATE INDEX ix_games_due_at ON public.games USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX ix_games_hosted ON public.games USING btree (host_id, id) WHERE ((in_lobby = true) OR (on_show = true));
CREATE INDEX ix_games_in_lobby ON public.games USING btree (club_id, kind, id) WHERE (in_lobby = true);
CREATE UNIQUE INDEX ix_games_invite_code ON public.games USING btree (invite_code) WHERE (invite_code IS NOT NULL);
CREATE INDEX ix_games_of_club ON public.games USING btree (club_id, status) WHERE (club_id IS NOT NULL);
CREATE INDEX ix_games_on_show ON public.games USING btree (club_id, kind, id) WHERE (on_show = true);
CREATE INDEX ix_league_games_user_id ON public.league_games USING btree (user_id);
CREATE INDEX ix_logins_expires_at ON public.logins USING btree (expires_at);
CREATE INDEX ix_logins_key_id ON public.logins USING btree (key_id) WHERE (key_id IS NOT NULL);
CREATE INDEX ix_logins_user_id ON public.logins USING btree (user_id);
CREATE INDEX ix_members_history ON public.members USING btree (user_id, game_id);
CREATE INDEX ix_members_shelves ON public.members USING btree (user_id, kind, ending, game_id);
CREATE INDEX ix_members_unfinished ON public.members USING btree (user_id, unfinished, game_id) WHERE (unfinished = true);
CREATE INDEX ix_receipts_created_at ON public.receipts USING btree (created_at);
CREATE INDEX ix_refresh_tokens_expires_at ON public.refresh_tokens USING btree (expires_at);
CREATE INDEX ix_refresh_tokens_login_id ON public.refresh_tokens USING btree (login_id);
CREATE INDEX ix_reports_closed_at ON public.reports USING btree (closed_at) WHERE (closed_at IS NOT NULL);
CREATE INDEX ix_reports_open ON public.reports USING btree (id) WHERE (closed_at IS NULL);
CREATE INDEX ix_reports_reporter_id ON public.reports USING btree (reporter_id);
CREATE INDEX ix_reports_user_id ON public.reports USING btree (user_id);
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
ALTER TABLE ONLY public.league_games
    ADD CONSTRAINT fk_league_games_user_id FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.logins
    ADD CONSTRAINT fk_logins_user_id FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT fk_matches_tournament_id FOREIGN KEY (tournament_id) REFERENCES public.tournaments(id);
ALTER TABLE ONLY public.members
    ADD CONSTRAINT fk_members_game_id FOREIGN KEY (game_id) REFERENCES public.games(id);
ALTER TABLE ONLY public.members
    ADD CONSTRAINT fk_members_user_id FOREIGN KEY (user_id) REFERENCES public.users(id);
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
