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
    private boolean DEFAULT false NOT NULL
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
    private_results boolean DEFAULT true NOT NULL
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
    voided boolean DEFAULT false NOT NULL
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
    deviation_after double precision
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
    closed_at timestamp with time zone
);
CREATE TABLE public.results (
    id character varying NOT NULL,
    number bigint,
    game_id character varying NOT NULL,
    club_id character varying,
    type character varying NOT NULL,
    at timestamp with time zone NOT NULL,
    seats character varying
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
    cancel_reason character varying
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
INSERT INTO public.admin_log VALUES ('06dc4f5bbe7b303bac168019b57a0621', '2031-03-12 12:01:00.001072+00', NULL, 'promote', '06dc4f582af00f425ea70b92fcdd7d44', NULL, NULL, NULL);
INSERT INTO public.admin_log VALUES ('06dc4f5bbe7b342d2e590fee9433cb84', '2031-03-12 12:01:00.001076+00', '06dc4f582af00f425ea70b92fcdd7d44', 'mute', '06dc4f5bbe7a96bd7c91a6a2fc41f78c', NULL, NULL, 'Spam');
INSERT INTO public.admin_log VALUES ('06dc4f5bbe7b3920489bf436249d62c1', '2031-03-12 12:01:00.001081+00', '06dc4f582af00f425ea70b92fcdd7d44', 'open_season', NULL, '06dc4f5bbe7b379a02086064066a416b', NULL, NULL);
INSERT INTO public.admin_log VALUES ('06dc4f5bbe7b5372ad8691e2a13bb4be', '2031-03-12 12:01:00.001107+00', '06dc4f582af00f425ea70b92fcdd7d44', 'void_game', NULL, '06dc4f5bbe7b3d6685db1f502bfba9d0', NULL, NULL);
INSERT INTO public.alembic_version VALUES ('0006');
INSERT INTO public.awards VALUES ('06dc4f582af00f425ea70b92fcdd7d44', 'first_game', '2031-03-12 12:00:00.000043+00', false);
INSERT INTO public.awards VALUES ('06dc4f582af00f425ea70b92fcdd7d44', 'high_score', '2031-03-12 12:00:00.000043+00', false);
INSERT INTO public.awards VALUES ('06dc4f582af00f425ea70b92fcdd7d44', 'perfect_roll', '2031-03-12 12:00:00.000043+00', false);
INSERT INTO public.awards VALUES ('06dc4f582af00f425ea70b92fcdd7d44', 'first_win', '2031-03-12 12:01:00.000095+00', false);
INSERT INTO public.awards VALUES ('06dc4f582af0134dc38dc24f051bc55e', 'first_game', '2031-03-12 12:01:00.000095+00', false);
INSERT INTO public.awards VALUES ('06dc4f582af00f425ea70b92fcdd7d44', 'staircase', '2031-03-12 12:01:00.001127+00', false);
INSERT INTO public.awards VALUES ('06dc4f5bbe7b71099eb7320d74985edf', 'first_game', '2031-03-12 12:01:00.001184+00', true);
INSERT INTO public.awards VALUES ('06dc4f5bbe7b75785719119aabbd0b9d', 'first_game', '2031-03-12 12:01:00.001184+00', true);
INSERT INTO public.awards VALUES ('06dc4f5bbe7b75785719119aabbd0b9d', 'first_win', '2031-03-12 12:01:00.001184+00', true);
INSERT INTO public.blocks VALUES ('06dc4f582af00f425ea70b92fcdd7d44', '06dc4f5bbe7a96bd7c91a6a2fc41f78c', '2031-03-12 12:01:00.001066+00');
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
INSERT INTO public.board_counts VALUES ('yacht', '2031-03-12', 32, 1);
INSERT INTO public.board_counts VALUES ('yacht', '2031-03-12', 38, 1);
INSERT INTO public.board_counts VALUES ('yacht', '2031-W11', 32, 1);
INSERT INTO public.board_counts VALUES ('yacht', '2031-W11', 38, 1);
INSERT INTO public.board_counts VALUES ('yacht', 'all', 32, 1);
INSERT INTO public.board_counts VALUES ('yacht', 'all', 38, 1);
INSERT INTO public.board_counts VALUES ('yacht_league', '2031-03-12', 32, 1);
INSERT INTO public.board_counts VALUES ('yacht_league', '2031-03-12', 38, 1);
INSERT INTO public.board_counts VALUES ('yacht_league', '2031-W11', 32, 1);
INSERT INTO public.board_counts VALUES ('yacht_league', '2031-W11', 38, 1);
INSERT INTO public.board_counts VALUES ('yacht_league', 'all', 32, 1);
INSERT INTO public.board_counts VALUES ('yacht_league', 'all', 38, 1);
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
INSERT INTO public.board_counts VALUES ('06dc4f5bbe7a8b73fcb3d330c2b2e910/race', '2031-03-12', 0, 1);
INSERT INTO public.board_counts VALUES ('06dc4f5bbe7a8b73fcb3d330c2b2e910/race', '2031-03-12', 1, 1);
INSERT INTO public.board_counts VALUES ('06dc4f5bbe7a8b73fcb3d330c2b2e910/race', '2031-W11', 0, 1);
INSERT INTO public.board_counts VALUES ('06dc4f5bbe7a8b73fcb3d330c2b2e910/race', '2031-W11', 1, 1);
INSERT INTO public.board_counts VALUES ('06dc4f5bbe7a8b73fcb3d330c2b2e910/race', 'all', 0, 1);
INSERT INTO public.board_counts VALUES ('06dc4f5bbe7a8b73fcb3d330c2b2e910/race', 'all', 1, 1);
INSERT INTO public.board_counts VALUES ('06dc4f5bbe7a8b73fcb3d330c2b2e910/race_league', '2031-03-12', 0, 1);
INSERT INTO public.board_counts VALUES ('06dc4f5bbe7a8b73fcb3d330c2b2e910/race_league', '2031-03-12', 1, 1);
INSERT INTO public.board_counts VALUES ('06dc4f5bbe7a8b73fcb3d330c2b2e910/race_league', '2031-W11', 0, 1);
INSERT INTO public.board_counts VALUES ('06dc4f5bbe7a8b73fcb3d330c2b2e910/race_league', '2031-W11', 1, 1);
INSERT INTO public.board_counts VALUES ('06dc4f5bbe7a8b73fcb3d330c2b2e910/race_league', 'all', 0, 1);
INSERT INTO public.board_counts VALUES ('06dc4f5bbe7a8b73fcb3d330c2b2e910/race_league', 'all', 1, 1);
INSERT INTO public.board_counts VALUES ('pig', '06dc4f5bbe7b379a02086064066a416b', 0, 0);
INSERT INTO public.board_counts VALUES ('pig', '06dc4f5bbe7b379a02086064066a416b', 1, 0);
INSERT INTO public.board_counts VALUES ('pig', '2031-03-12', 0, 1);
INSERT INTO public.board_counts VALUES ('pig', '2031-03-12', 1, 1);
INSERT INTO public.board_counts VALUES ('pig', '2031-W11', 0, 1);
INSERT INTO public.board_counts VALUES ('pig', '2031-W11', 1, 1);
INSERT INTO public.board_counts VALUES ('pig', 'all', 0, 1);
INSERT INTO public.board_counts VALUES ('pig', 'all', 1, 1);
INSERT INTO public.board_counts VALUES ('pig_league', '06dc4f5bbe7b379a02086064066a416b', 0, 0);
INSERT INTO public.board_counts VALUES ('pig_league', '06dc4f5bbe7b379a02086064066a416b', 1, 0);
INSERT INTO public.board_counts VALUES ('pig_league', '2031-03-12', 0, 1);
INSERT INTO public.board_counts VALUES ('pig_league', '2031-03-12', 1, 1);
INSERT INTO public.board_counts VALUES ('pig_league', '2031-W11', 0, 1);
INSERT INTO public.board_counts VALUES ('pig_league', '2031-W11', 1, 1);
INSERT INTO public.board_counts VALUES ('pig_league', 'all', 0, 1);
INSERT INTO public.board_counts VALUES ('pig_league', 'all', 1, 1);
INSERT INTO public.board_counts VALUES ('three_dice', '06dc4f5bbe7b379a02086064066a416b', 6, 1);
INSERT INTO public.board_counts VALUES ('three_dice_league', '06dc4f5bbe7b379a02086064066a416b', 6, 1);
INSERT INTO public.board_counts VALUES ('three_dice_league', '2031-03-12', 120, 0);
INSERT INTO public.board_counts VALUES ('three_dice_league', '2031-03-12', 126, 1);
INSERT INTO public.board_counts VALUES ('three_dice_league', '2031-W11', 120, 0);
INSERT INTO public.board_counts VALUES ('three_dice_league', '2031-W11', 126, 1);
INSERT INTO public.board_counts VALUES ('three_dice_league', 'all', 120, 0);
INSERT INTO public.board_counts VALUES ('three_dice_league', 'all', 126, 1);
INSERT INTO public.board_counts VALUES ('06dc4f5bbe7b6b2d0309d59cc8e8b91e/race', '2031-03-12', 0, 1);
INSERT INTO public.board_counts VALUES ('06dc4f5bbe7b6b2d0309d59cc8e8b91e/race', '2031-03-12', 1, 1);
INSERT INTO public.board_counts VALUES ('06dc4f5bbe7b6b2d0309d59cc8e8b91e/race', '2031-W11', 0, 1);
INSERT INTO public.board_counts VALUES ('06dc4f5bbe7b6b2d0309d59cc8e8b91e/race', '2031-W11', 1, 1);
INSERT INTO public.board_counts VALUES ('06dc4f5bbe7b6b2d0309d59cc8e8b91e/race', 'all', 0, 1);
INSERT INTO public.board_counts VALUES ('06dc4f5bbe7b6b2d0309d59cc8e8b91e/race', 'all', 1, 1);
INSERT INTO public.board_counts VALUES ('06dc4f5bbe7b6b2d0309d59cc8e8b91e/race_league', '2031-03-12', 0, 1);
INSERT INTO public.board_counts VALUES ('06dc4f5bbe7b6b2d0309d59cc8e8b91e/race_league', '2031-03-12', 1, 1);
INSERT INTO public.board_counts VALUES ('06dc4f5bbe7b6b2d0309d59cc8e8b91e/race_league', '2031-W11', 0, 1);
INSERT INTO public.board_counts VALUES ('06dc4f5bbe7b6b2d0309d59cc8e8b91e/race_league', '2031-W11', 1, 1);
INSERT INTO public.board_counts VALUES ('06dc4f5bbe7b6b2d0309d59cc8e8b91e/race_league', 'all', 0, 1);
INSERT INTO public.board_counts VALUES ('06dc4f5bbe7b6b2d0309d59cc8e8b91e/race_league', 'all', 1, 1);
INSERT INTO public.board_entries VALUES ('06dc4f582af00f425ea70b92fcdd7d44', 'three_dice', 'all', 120, '2031-03-12 12:00:00.000043+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00f425ea70b92fcdd7d44', 'three_dice', '2031-W11', 120, '2031-03-12 12:00:00.000043+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00f425ea70b92fcdd7d44', 'three_dice', '2031-03-12', 120, '2031-03-12 12:00:00.000043+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00f425ea70b92fcdd7d44', 'race', 'all', 1, '2031-03-12 12:01:00.000095+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00f425ea70b92fcdd7d44', 'race', '2031-W11', 1, '2031-03-12 12:01:00.000095+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00f425ea70b92fcdd7d44', 'race', '2031-03-12', 1, '2031-03-12 12:01:00.000095+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00f425ea70b92fcdd7d44', 'race_league', 'all', 1, '2031-03-12 12:01:00.000095+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00f425ea70b92fcdd7d44', 'race_league', '2031-W11', 1, '2031-03-12 12:01:00.000095+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00f425ea70b92fcdd7d44', 'race_league', '2031-03-12', 1, '2031-03-12 12:01:00.000095+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0134dc38dc24f051bc55e', 'race', 'all', 0, '2031-03-12 12:01:00.000095+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0134dc38dc24f051bc55e', 'race', '2031-W11', 0, '2031-03-12 12:01:00.000095+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0134dc38dc24f051bc55e', 'race', '2031-03-12', 0, '2031-03-12 12:01:00.000095+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0134dc38dc24f051bc55e', 'race_league', 'all', 0, '2031-03-12 12:01:00.000095+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0134dc38dc24f051bc55e', 'race_league', '2031-W11', 0, '2031-03-12 12:01:00.000095+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0134dc38dc24f051bc55e', 'race_league', '2031-03-12', 0, '2031-03-12 12:01:00.000095+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00f425ea70b92fcdd7d44', 'yacht', 'all', 32, '2031-03-12 12:01:00.00081+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00f425ea70b92fcdd7d44', 'yacht', '2031-W11', 32, '2031-03-12 12:01:00.00081+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00f425ea70b92fcdd7d44', 'yacht', '2031-03-12', 32, '2031-03-12 12:01:00.00081+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00f425ea70b92fcdd7d44', 'yacht_league', 'all', 32, '2031-03-12 12:01:00.00081+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00f425ea70b92fcdd7d44', 'yacht_league', '2031-W11', 32, '2031-03-12 12:01:00.00081+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00f425ea70b92fcdd7d44', 'yacht_league', '2031-03-12', 32, '2031-03-12 12:01:00.00081+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0134dc38dc24f051bc55e', 'yacht', 'all', 38, '2031-03-12 12:01:00.00081+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0134dc38dc24f051bc55e', 'yacht', '2031-W11', 38, '2031-03-12 12:01:00.00081+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0134dc38dc24f051bc55e', 'yacht', '2031-03-12', 38, '2031-03-12 12:01:00.00081+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0134dc38dc24f051bc55e', 'yacht_league', 'all', 38, '2031-03-12 12:01:00.00081+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0134dc38dc24f051bc55e', 'yacht_league', '2031-W11', 38, '2031-03-12 12:01:00.00081+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0134dc38dc24f051bc55e', 'yacht_league', '2031-03-12', 38, '2031-03-12 12:01:00.00081+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00f425ea70b92fcdd7d44', 'liars_dice', 'all', 1, '2031-03-12 12:01:00.000903+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00f425ea70b92fcdd7d44', 'liars_dice', '2031-W11', 1, '2031-03-12 12:01:00.000903+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00f425ea70b92fcdd7d44', 'liars_dice', '2031-03-12', 1, '2031-03-12 12:01:00.000903+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00f425ea70b92fcdd7d44', 'liars_dice_league', 'all', 1, '2031-03-12 12:01:00.000903+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00f425ea70b92fcdd7d44', 'liars_dice_league', '2031-W11', 1, '2031-03-12 12:01:00.000903+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00f425ea70b92fcdd7d44', 'liars_dice_league', '2031-03-12', 1, '2031-03-12 12:01:00.000903+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0134dc38dc24f051bc55e', 'liars_dice', 'all', 0, '2031-03-12 12:01:00.000903+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0134dc38dc24f051bc55e', 'liars_dice', '2031-W11', 0, '2031-03-12 12:01:00.000903+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0134dc38dc24f051bc55e', 'liars_dice', '2031-03-12', 0, '2031-03-12 12:01:00.000903+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0134dc38dc24f051bc55e', 'liars_dice_league', 'all', 0, '2031-03-12 12:01:00.000903+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0134dc38dc24f051bc55e', 'liars_dice_league', '2031-W11', 0, '2031-03-12 12:01:00.000903+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0134dc38dc24f051bc55e', 'liars_dice_league', '2031-03-12', 0, '2031-03-12 12:01:00.000903+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00f425ea70b92fcdd7d44', '06dc4f5bbe7a8b73fcb3d330c2b2e910/race', 'all', 1, '2031-03-12 12:01:00.001043+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00f425ea70b92fcdd7d44', '06dc4f5bbe7a8b73fcb3d330c2b2e910/race', '2031-W11', 1, '2031-03-12 12:01:00.001043+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00f425ea70b92fcdd7d44', '06dc4f5bbe7a8b73fcb3d330c2b2e910/race', '2031-03-12', 1, '2031-03-12 12:01:00.001043+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00f425ea70b92fcdd7d44', '06dc4f5bbe7a8b73fcb3d330c2b2e910/race_league', 'all', 1, '2031-03-12 12:01:00.001043+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00f425ea70b92fcdd7d44', '06dc4f5bbe7a8b73fcb3d330c2b2e910/race_league', '2031-W11', 1, '2031-03-12 12:01:00.001043+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00f425ea70b92fcdd7d44', '06dc4f5bbe7a8b73fcb3d330c2b2e910/race_league', '2031-03-12', 1, '2031-03-12 12:01:00.001043+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0134dc38dc24f051bc55e', '06dc4f5bbe7a8b73fcb3d330c2b2e910/race', 'all', 0, '2031-03-12 12:01:00.001043+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0134dc38dc24f051bc55e', '06dc4f5bbe7a8b73fcb3d330c2b2e910/race', '2031-W11', 0, '2031-03-12 12:01:00.001043+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0134dc38dc24f051bc55e', '06dc4f5bbe7a8b73fcb3d330c2b2e910/race', '2031-03-12', 0, '2031-03-12 12:01:00.001043+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0134dc38dc24f051bc55e', '06dc4f5bbe7a8b73fcb3d330c2b2e910/race_league', 'all', 0, '2031-03-12 12:01:00.001043+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0134dc38dc24f051bc55e', '06dc4f5bbe7a8b73fcb3d330c2b2e910/race_league', '2031-W11', 0, '2031-03-12 12:01:00.001043+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0134dc38dc24f051bc55e', '06dc4f5bbe7a8b73fcb3d330c2b2e910/race_league', '2031-03-12', 0, '2031-03-12 12:01:00.001043+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00f425ea70b92fcdd7d44', 'three_dice_league', 'all', 126, '2031-03-12 12:01:00.001127+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00f425ea70b92fcdd7d44', 'three_dice_league', '2031-W11', 126, '2031-03-12 12:01:00.001127+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00f425ea70b92fcdd7d44', 'three_dice_league', '2031-03-12', 126, '2031-03-12 12:01:00.001127+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00f425ea70b92fcdd7d44', 'pig', '2031-03-12', 0, '2031-03-12 12:01:00.000581+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00f425ea70b92fcdd7d44', 'pig', '2031-W11', 0, '2031-03-12 12:01:00.000581+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00f425ea70b92fcdd7d44', 'pig', 'all', 0, '2031-03-12 12:01:00.000581+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00f425ea70b92fcdd7d44', 'pig_league', '2031-03-12', 0, '2031-03-12 12:01:00.000581+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00f425ea70b92fcdd7d44', 'pig_league', '2031-W11', 0, '2031-03-12 12:01:00.000581+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00f425ea70b92fcdd7d44', 'pig_league', 'all', 0, '2031-03-12 12:01:00.000581+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0134dc38dc24f051bc55e', 'pig', '2031-03-12', 1, '2031-03-12 12:01:00.000581+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0134dc38dc24f051bc55e', 'pig', '2031-W11', 1, '2031-03-12 12:01:00.000581+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0134dc38dc24f051bc55e', 'pig', 'all', 1, '2031-03-12 12:01:00.000581+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0134dc38dc24f051bc55e', 'pig_league', '2031-03-12', 1, '2031-03-12 12:01:00.000581+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0134dc38dc24f051bc55e', 'pig_league', '2031-W11', 1, '2031-03-12 12:01:00.000581+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af0134dc38dc24f051bc55e', 'pig_league', 'all', 1, '2031-03-12 12:01:00.000581+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00f425ea70b92fcdd7d44', 'three_dice', '06dc4f5bbe7b379a02086064066a416b', 6, '2031-03-12 12:01:00.001127+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f582af00f425ea70b92fcdd7d44', 'three_dice_league', '06dc4f5bbe7b379a02086064066a416b', 6, '2031-03-12 12:01:00.001127+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f5bbe7b71099eb7320d74985edf', '06dc4f5bbe7b6b2d0309d59cc8e8b91e/race', 'all', 0, '2031-03-12 12:01:00.001184+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f5bbe7b71099eb7320d74985edf', '06dc4f5bbe7b6b2d0309d59cc8e8b91e/race', '2031-W11', 0, '2031-03-12 12:01:00.001184+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f5bbe7b71099eb7320d74985edf', '06dc4f5bbe7b6b2d0309d59cc8e8b91e/race', '2031-03-12', 0, '2031-03-12 12:01:00.001184+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f5bbe7b71099eb7320d74985edf', '06dc4f5bbe7b6b2d0309d59cc8e8b91e/race_league', 'all', 0, '2031-03-12 12:01:00.001184+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f5bbe7b71099eb7320d74985edf', '06dc4f5bbe7b6b2d0309d59cc8e8b91e/race_league', '2031-W11', 0, '2031-03-12 12:01:00.001184+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f5bbe7b71099eb7320d74985edf', '06dc4f5bbe7b6b2d0309d59cc8e8b91e/race_league', '2031-03-12', 0, '2031-03-12 12:01:00.001184+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f5bbe7b75785719119aabbd0b9d', '06dc4f5bbe7b6b2d0309d59cc8e8b91e/race', 'all', 1, '2031-03-12 12:01:00.001184+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f5bbe7b75785719119aabbd0b9d', '06dc4f5bbe7b6b2d0309d59cc8e8b91e/race', '2031-W11', 1, '2031-03-12 12:01:00.001184+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f5bbe7b75785719119aabbd0b9d', '06dc4f5bbe7b6b2d0309d59cc8e8b91e/race', '2031-03-12', 1, '2031-03-12 12:01:00.001184+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f5bbe7b75785719119aabbd0b9d', '06dc4f5bbe7b6b2d0309d59cc8e8b91e/race_league', 'all', 1, '2031-03-12 12:01:00.001184+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f5bbe7b75785719119aabbd0b9d', '06dc4f5bbe7b6b2d0309d59cc8e8b91e/race_league', '2031-W11', 1, '2031-03-12 12:01:00.001184+00', false);
INSERT INTO public.board_entries VALUES ('06dc4f5bbe7b75785719119aabbd0b9d', '06dc4f5bbe7b6b2d0309d59cc8e8b91e/race_league', '2031-03-12', 1, '2031-03-12 12:01:00.001184+00', false);
INSERT INTO public.club_keys VALUES ('06dc4f5bbe7a951eb76a24e9e51d1819', '06dc4f5bbe7a8b73fcb3d330c2b2e910', 'c378f68c00b3e06d48a5040bb2de6d87d17b6404113d547c3ef7e7fe45d94ab9', '2031-03-12 12:01:00.000917+00');
INSERT INTO public.club_keys VALUES ('06dc4f5bbe7b7023d2ad9448b288d0a1', '06dc4f5bbe7b6b2d0309d59cc8e8b91e', 'a7a46827726e5acc04cb41fb7965e91cbf1240acafb6daf6c2a0c87f89769fe5', '2031-03-12 12:01:00.001136+00');
INSERT INTO public.club_members VALUES ('06dc4f582af00f425ea70b92fcdd7d44', '06dc4f5bbe7a8b73fcb3d330c2b2e910', 'member', '2031-03-12 12:01:00.00091+00');
INSERT INTO public.club_members VALUES ('06dc4f582af0134dc38dc24f051bc55e', '06dc4f5bbe7a8b73fcb3d330c2b2e910', 'member', '2031-03-12 12:01:00.000914+00');
INSERT INTO public.club_members VALUES ('06dc4f5bbe7a96bd7c91a6a2fc41f78c', '06dc4f5bbe7a8b73fcb3d330c2b2e910', 'member', '2031-03-12 12:01:00.000921+00');
INSERT INTO public.club_members VALUES ('06dc4f582af00f425ea70b92fcdd7d44', '06dc4f5bbe7b6b2d0309d59cc8e8b91e', 'member', '2031-03-12 12:01:00.001133+00');
INSERT INTO public.club_members VALUES ('06dc4f5bbe7b71099eb7320d74985edf', '06dc4f5bbe7b6b2d0309d59cc8e8b91e', 'member', '2031-03-12 12:01:00.001139+00');
INSERT INTO public.club_members VALUES ('06dc4f5bbe7b75785719119aabbd0b9d', '06dc4f5bbe7b6b2d0309d59cc8e8b91e', 'member', '2031-03-12 12:01:00.001143+00');
INSERT INTO public.clubs VALUES ('06dc4f5bbe7a8b73fcb3d330c2b2e910', 'Thursday dice', '06dc4f582af00f425ea70b92fcdd7d44', 'TJB8FXMP', 3, '2031-03-12 12:01:00.000907+00', false, true);
INSERT INTO public.clubs VALUES ('06dc4f5bbe7b6b2d0309d59cc8e8b91e', 'Thursday dice', '06dc4f582af00f425ea70b92fcdd7d44', 'BQY894TM', 3, '2031-03-12 12:01:00.001131+00', false, true);
INSERT INTO public.entrants VALUES ('06dc4f5bbe7b183039a5def6fe1cad6f', '06dc4f582af00f425ea70b92fcdd7d44', '2031-03-12 12:01:00.001051+00', NULL, false);
INSERT INTO public.entrants VALUES ('06dc4f5bbe7b183039a5def6fe1cad6f', '06dc4f582af0134dc38dc24f051bc55e', '2031-03-12 12:01:00.001054+00', NULL, false);
INSERT INTO public.events VALUES ('06dc4f582af019912699e38d7d6dfc90', 2, 'started', '2031-03-12 12:00:00.000029+00', '{"order":[1]}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af019912699e38d7d6dfc90', 1, 'created', '2031-03-12 12:00:00.000029+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af019912699e38d7d6dfc90', 3, 'rolled', '2031-03-12 12:00:00.000033+00', '{"seat":1,"die":1,"faces":[6],"score":null,"move":1,"action":"roll","client_seed":"1","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af019912699e38d7d6dfc90', 4, 'rolled', '2031-03-12 12:00:00.000037+00', '{"seat":1,"die":2,"faces":[5],"score":null,"move":2,"action":"roll","client_seed":"1","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af019912699e38d7d6dfc90', 5, 'rolled', '2031-03-12 12:00:00.000044+00', '{"seat":1,"die":3,"faces":[4],"score":120,"move":3,"action":"roll","client_seed":"13","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af019912699e38d7d6dfc90', 6, 'achievement', '2031-03-12 12:00:00.000044+00', '{"user_id":"06dc4f582af00f425ea70b92fcdd7d44","achievement":"first_game"}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af019912699e38d7d6dfc90', 7, 'achievement', '2031-03-12 12:00:00.000044+00', '{"user_id":"06dc4f582af00f425ea70b92fcdd7d44","achievement":"high_score"}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af019912699e38d7d6dfc90', 8, 'achievement', '2031-03-12 12:00:00.000044+00', '{"user_id":"06dc4f582af00f425ea70b92fcdd7d44","achievement":"perfect_roll"}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af019912699e38d7d6dfc90', 9, 'game_over', '2031-03-12 12:00:00.000044+00', '{"winner_seat":1,"score":120,"outcome":"descending","personal_best":true}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af031dc7383d1d82384cc6b', 1, 'created', '2031-03-12 12:00:00.00005+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af031dc7383d1d82384cc6b', 3, 'started', '2031-03-12 12:00:00.000057+00', '{"order":[1,2]}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af031dc7383d1d82384cc6b', 2, 'joined', '2031-03-12 12:00:00.000057+00', '{"seat":2,"user_id":"06dc4f582af0134dc38dc24f051bc55e"}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af031dc7383d1d82384cc6b', 4, 'chat', '2031-03-12 12:00:00.00006+00', '{"user_id":"06dc4f582af0134dc38dc24f051bc55e","text":"Good luck!"}', '06dc4f582af0134dc38dc24f051bc55e');
INSERT INTO public.events VALUES ('06dc4f582af031dc7383d1d82384cc6b', 5, 'rolled', '2031-03-12 12:01:00.00007+00', '{"seat":1,"die":null,"faces":[3],"score":3,"move":1,"action":"turn","client_seed":"","by":"timeout"}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af031dc7383d1d82384cc6b', 6, 'rolled', '2031-03-12 12:01:00.000079+00', '{"seat":2,"die":null,"faces":[3],"score":3,"move":2,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af031dc7383d1d82384cc6b', 7, 'rolled', '2031-03-12 12:01:00.000083+00', '{"seat":1,"die":null,"faces":[5],"score":8,"move":3,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af031dc7383d1d82384cc6b', 8, 'rolled', '2031-03-12 12:01:00.000087+00', '{"seat":2,"die":null,"faces":[4],"score":7,"move":4,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af031dc7383d1d82384cc6b', 10, 'completed', '2031-03-12 12:01:00.000091+00', '{"seat":1,"rank":1}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af031dc7383d1d82384cc6b', 9, 'rolled', '2031-03-12 12:01:00.000091+00', '{"seat":1,"die":null,"faces":[6],"score":14,"move":5,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af031dc7383d1d82384cc6b', 11, 'rolled', '2031-03-12 12:01:00.000096+00', '{"seat":2,"die":null,"faces":[6],"score":13,"move":6,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af031dc7383d1d82384cc6b', 12, 'completed', '2031-03-12 12:01:00.000096+00', '{"seat":2,"rank":2}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af031dc7383d1d82384cc6b', 13, 'achievement', '2031-03-12 12:01:00.000096+00', '{"user_id":"06dc4f582af00f425ea70b92fcdd7d44","achievement":"first_win"}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af031dc7383d1d82384cc6b', 14, 'achievement', '2031-03-12 12:01:00.000096+00', '{"user_id":"06dc4f582af0134dc38dc24f051bc55e","achievement":"first_game"}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af031dc7383d1d82384cc6b', 15, 'game_over', '2031-03-12 12:01:00.000096+00', '{"winner_seat":1,"score":null,"outcome":null,"personal_best":null}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77634a302fe1afd8fed844', 1, 'created', '2031-03-12 12:01:00.0001+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af031dc7383d1d82384cc6b', 16, 'rematch', '2031-03-12 12:01:00.000101+00', '{"game_id":"06dc4f5bbe77634a302fe1afd8fed844"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77695c118c2a37926450e3', 2, 'started', '2031-03-12 12:01:00.000108+00', '{"order":[1]}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77695c118c2a37926450e3', 1, 'created', '2031-03-12 12:01:00.000108+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77695c118c2a37926450e3', 3, 'rolled', '2031-03-12 12:01:00.000113+00', '{"seat":1,"die":1,"faces":[3],"score":null,"move":1,"action":"roll","client_seed":"4","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77695c118c2a37926450e3', 4, 'rolled', '2031-03-12 12:01:00.000117+00', '{"seat":1,"die":2,"faces":[1],"score":null,"move":2,"action":"roll","client_seed":"13","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77784a6196704a68ca2f6a', 1, 'created', '2031-03-12 12:01:00.000121+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77784a6196704a68ca2f6a', 3, 'started', '2031-03-12 12:01:00.000128+00', '{"order":[2,1]}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77784a6196704a68ca2f6a', 2, 'joined', '2031-03-12 12:01:00.000128+00', '{"seat":2,"user_id":"06dc4f582af0134dc38dc24f051bc55e"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77784a6196704a68ca2f6a', 4, 'rolled', '2031-03-12 12:01:00.000132+00', '{"seat":2,"die":null,"faces":[1],"score":1,"move":1,"action":"turn","client_seed":"5","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77784a6196704a68ca2f6a', 5, 'rolled', '2031-03-12 12:01:00.000136+00', '{"seat":1,"die":null,"faces":[2],"score":2,"move":2,"action":"turn","client_seed":"0","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77784a6196704a68ca2f6a', 7, 'penalty', '2031-03-12 12:01:00.00014+00', '{"seat":2}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77784a6196704a68ca2f6a', 6, 'rolled', '2031-03-12 12:01:00.00014+00', '{"seat":2,"die":null,"faces":[1],"score":2,"move":3,"action":"turn","client_seed":"4","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 1, 'created', '2031-03-12 12:01:00.000144+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 3, 'started', '2031-03-12 12:01:00.000151+00', '{"order":[2,1]}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 2, 'joined', '2031-03-12 12:01:00.000151+00', '{"seat":2,"user_id":"06dc4f582af0134dc38dc24f051bc55e"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe779b1e517ace98be5ddb51', 1, 'created', '2031-03-12 12:01:00.000156+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe779b1e517ace98be5ddb51', 3, 'started', '2031-03-12 12:01:00.000164+00', '{"order":[1,2]}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe779b1e517ace98be5ddb51', 2, 'joined', '2031-03-12 12:01:00.000164+00', '{"seat":2,"user_id":"06dc4f582af0134dc38dc24f051bc55e"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe779b1e517ace98be5ddb51', 4, 'pig.rolled', '2031-03-12 12:01:00.000168+00', '{"seat":1,"face":4,"turn_total":4,"arguments":{},"sides":6,"faces":[4],"move":1,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 4, 'pig.rolled', '2031-03-12 12:01:00.000172+00', '{"seat":2,"face":4,"turn_total":4,"arguments":{},"sides":6,"faces":[4],"move":1,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 5, 'pig.banked', '2031-03-12 12:01:00.000176+00', '{"seat":2,"points":4,"arguments":{},"sides":0,"faces":[],"move":2,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 6, 'pig.rolled', '2031-03-12 12:01:00.00018+00', '{"seat":1,"face":5,"turn_total":5,"arguments":{},"sides":6,"faces":[5],"move":3,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 7, 'pig.banked', '2031-03-12 12:01:00.000184+00', '{"seat":1,"points":5,"arguments":{},"sides":0,"faces":[],"move":4,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 8, 'pig.rolled', '2031-03-12 12:01:00.000188+00', '{"seat":2,"face":2,"turn_total":2,"arguments":{},"sides":6,"faces":[2],"move":5,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 9, 'pig.banked', '2031-03-12 12:01:00.000193+00', '{"seat":2,"points":2,"arguments":{},"sides":0,"faces":[],"move":6,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 10, 'pig.rolled', '2031-03-12 12:01:00.000197+00', '{"seat":1,"face":2,"turn_total":2,"arguments":{},"sides":6,"faces":[2],"move":7,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7b7ab8f8d3121c6ae5433e', 1, 'created', '2031-03-12 12:01:00.00115+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 11, 'pig.banked', '2031-03-12 12:01:00.000201+00', '{"seat":1,"points":2,"arguments":{},"sides":0,"faces":[],"move":8,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 12, 'pig.rolled', '2031-03-12 12:01:00.000205+00', '{"seat":2,"face":5,"turn_total":5,"arguments":{},"sides":6,"faces":[5],"move":9,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 13, 'pig.banked', '2031-03-12 12:01:00.000209+00', '{"seat":2,"points":5,"arguments":{},"sides":0,"faces":[],"move":10,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 14, 'pig.rolled', '2031-03-12 12:01:00.000214+00', '{"seat":1,"face":2,"turn_total":2,"arguments":{},"sides":6,"faces":[2],"move":11,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 15, 'pig.banked', '2031-03-12 12:01:00.000218+00', '{"seat":1,"points":2,"arguments":{},"sides":0,"faces":[],"move":12,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 16, 'pig.rolled', '2031-03-12 12:01:00.000222+00', '{"seat":2,"face":6,"turn_total":6,"arguments":{},"sides":6,"faces":[6],"move":13,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 17, 'pig.banked', '2031-03-12 12:01:00.000227+00', '{"seat":2,"points":6,"arguments":{},"sides":0,"faces":[],"move":14,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 18, 'pig.rolled', '2031-03-12 12:01:00.000231+00', '{"seat":1,"face":5,"turn_total":5,"arguments":{},"sides":6,"faces":[5],"move":15,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 19, 'pig.banked', '2031-03-12 12:01:00.000235+00', '{"seat":1,"points":5,"arguments":{},"sides":0,"faces":[],"move":16,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 20, 'pig.rolled', '2031-03-12 12:01:00.000239+00', '{"seat":2,"face":6,"turn_total":6,"arguments":{},"sides":6,"faces":[6],"move":17,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 21, 'pig.banked', '2031-03-12 12:01:00.000243+00', '{"seat":2,"points":6,"arguments":{},"sides":0,"faces":[],"move":18,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 22, 'pig.rolled', '2031-03-12 12:01:00.000247+00', '{"seat":1,"face":1,"turn_total":0,"arguments":{},"sides":6,"faces":[1],"move":19,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 23, 'pig.rolled', '2031-03-12 12:01:00.000251+00', '{"seat":2,"face":1,"turn_total":0,"arguments":{},"sides":6,"faces":[1],"move":20,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 24, 'pig.rolled', '2031-03-12 12:01:00.000255+00', '{"seat":1,"face":5,"turn_total":5,"arguments":{},"sides":6,"faces":[5],"move":21,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 25, 'pig.banked', '2031-03-12 12:01:00.000259+00', '{"seat":1,"points":5,"arguments":{},"sides":0,"faces":[],"move":22,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 26, 'pig.rolled', '2031-03-12 12:01:00.000263+00', '{"seat":2,"face":2,"turn_total":2,"arguments":{},"sides":6,"faces":[2],"move":23,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 27, 'pig.banked', '2031-03-12 12:01:00.000267+00', '{"seat":2,"points":2,"arguments":{},"sides":0,"faces":[],"move":24,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 28, 'pig.rolled', '2031-03-12 12:01:00.000271+00', '{"seat":1,"face":3,"turn_total":3,"arguments":{},"sides":6,"faces":[3],"move":25,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 29, 'pig.banked', '2031-03-12 12:01:00.000275+00', '{"seat":1,"points":3,"arguments":{},"sides":0,"faces":[],"move":26,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 30, 'pig.rolled', '2031-03-12 12:01:00.00028+00', '{"seat":2,"face":6,"turn_total":6,"arguments":{},"sides":6,"faces":[6],"move":27,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 31, 'pig.banked', '2031-03-12 12:01:00.000284+00', '{"seat":2,"points":6,"arguments":{},"sides":0,"faces":[],"move":28,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 32, 'pig.rolled', '2031-03-12 12:01:00.000288+00', '{"seat":1,"face":2,"turn_total":2,"arguments":{},"sides":6,"faces":[2],"move":29,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 33, 'pig.banked', '2031-03-12 12:01:00.000293+00', '{"seat":1,"points":2,"arguments":{},"sides":0,"faces":[],"move":30,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 34, 'pig.rolled', '2031-03-12 12:01:00.000297+00', '{"seat":2,"face":6,"turn_total":6,"arguments":{},"sides":6,"faces":[6],"move":31,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 35, 'pig.banked', '2031-03-12 12:01:00.000301+00', '{"seat":2,"points":6,"arguments":{},"sides":0,"faces":[],"move":32,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 36, 'pig.rolled', '2031-03-12 12:01:00.000305+00', '{"seat":1,"face":4,"turn_total":4,"arguments":{},"sides":6,"faces":[4],"move":33,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 37, 'pig.banked', '2031-03-12 12:01:00.000309+00', '{"seat":1,"points":4,"arguments":{},"sides":0,"faces":[],"move":34,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 38, 'pig.rolled', '2031-03-12 12:01:00.000313+00', '{"seat":2,"face":6,"turn_total":6,"arguments":{},"sides":6,"faces":[6],"move":35,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 39, 'pig.banked', '2031-03-12 12:01:00.000317+00', '{"seat":2,"points":6,"arguments":{},"sides":0,"faces":[],"move":36,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 40, 'pig.rolled', '2031-03-12 12:01:00.000321+00', '{"seat":1,"face":2,"turn_total":2,"arguments":{},"sides":6,"faces":[2],"move":37,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 41, 'pig.banked', '2031-03-12 12:01:00.000325+00', '{"seat":1,"points":2,"arguments":{},"sides":0,"faces":[],"move":38,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 42, 'pig.rolled', '2031-03-12 12:01:00.000329+00', '{"seat":2,"face":2,"turn_total":2,"arguments":{},"sides":6,"faces":[2],"move":39,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 43, 'pig.banked', '2031-03-12 12:01:00.000333+00', '{"seat":2,"points":2,"arguments":{},"sides":0,"faces":[],"move":40,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 44, 'pig.rolled', '2031-03-12 12:01:00.000337+00', '{"seat":1,"face":1,"turn_total":0,"arguments":{},"sides":6,"faces":[1],"move":41,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 45, 'pig.rolled', '2031-03-12 12:01:00.000342+00', '{"seat":2,"face":3,"turn_total":3,"arguments":{},"sides":6,"faces":[3],"move":42,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 46, 'pig.banked', '2031-03-12 12:01:00.000347+00', '{"seat":2,"points":3,"arguments":{},"sides":0,"faces":[],"move":43,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 47, 'pig.rolled', '2031-03-12 12:01:00.000352+00', '{"seat":1,"face":2,"turn_total":2,"arguments":{},"sides":6,"faces":[2],"move":44,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 48, 'pig.banked', '2031-03-12 12:01:00.000356+00', '{"seat":1,"points":2,"arguments":{},"sides":0,"faces":[],"move":45,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 49, 'pig.rolled', '2031-03-12 12:01:00.00036+00', '{"seat":2,"face":5,"turn_total":5,"arguments":{},"sides":6,"faces":[5],"move":46,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 50, 'pig.banked', '2031-03-12 12:01:00.000364+00', '{"seat":2,"points":5,"arguments":{},"sides":0,"faces":[],"move":47,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 51, 'pig.rolled', '2031-03-12 12:01:00.000368+00', '{"seat":1,"face":4,"turn_total":4,"arguments":{},"sides":6,"faces":[4],"move":48,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 52, 'pig.banked', '2031-03-12 12:01:00.000372+00', '{"seat":1,"points":4,"arguments":{},"sides":0,"faces":[],"move":49,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 53, 'pig.rolled', '2031-03-12 12:01:00.000377+00', '{"seat":2,"face":1,"turn_total":0,"arguments":{},"sides":6,"faces":[1],"move":50,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 54, 'pig.rolled', '2031-03-12 12:01:00.000381+00', '{"seat":1,"face":6,"turn_total":6,"arguments":{},"sides":6,"faces":[6],"move":51,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 55, 'pig.banked', '2031-03-12 12:01:00.000385+00', '{"seat":1,"points":6,"arguments":{},"sides":0,"faces":[],"move":52,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 56, 'pig.rolled', '2031-03-12 12:01:00.000389+00', '{"seat":2,"face":5,"turn_total":5,"arguments":{},"sides":6,"faces":[5],"move":53,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 57, 'pig.banked', '2031-03-12 12:01:00.000393+00', '{"seat":2,"points":5,"arguments":{},"sides":0,"faces":[],"move":54,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 58, 'pig.rolled', '2031-03-12 12:01:00.000397+00', '{"seat":1,"face":5,"turn_total":5,"arguments":{},"sides":6,"faces":[5],"move":55,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 59, 'pig.banked', '2031-03-12 12:01:00.000402+00', '{"seat":1,"points":5,"arguments":{},"sides":0,"faces":[],"move":56,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 60, 'pig.rolled', '2031-03-12 12:01:00.000406+00', '{"seat":2,"face":2,"turn_total":2,"arguments":{},"sides":6,"faces":[2],"move":57,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 61, 'pig.banked', '2031-03-12 12:01:00.00041+00', '{"seat":2,"points":2,"arguments":{},"sides":0,"faces":[],"move":58,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 62, 'pig.rolled', '2031-03-12 12:01:00.000415+00', '{"seat":1,"face":5,"turn_total":5,"arguments":{},"sides":6,"faces":[5],"move":59,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 63, 'pig.banked', '2031-03-12 12:01:00.000419+00', '{"seat":1,"points":5,"arguments":{},"sides":0,"faces":[],"move":60,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 64, 'pig.rolled', '2031-03-12 12:01:00.000423+00', '{"seat":2,"face":4,"turn_total":4,"arguments":{},"sides":6,"faces":[4],"move":61,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 65, 'pig.banked', '2031-03-12 12:01:00.000427+00', '{"seat":2,"points":4,"arguments":{},"sides":0,"faces":[],"move":62,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 66, 'pig.rolled', '2031-03-12 12:01:00.000431+00', '{"seat":1,"face":1,"turn_total":0,"arguments":{},"sides":6,"faces":[1],"move":63,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 67, 'pig.rolled', '2031-03-12 12:01:00.000435+00', '{"seat":2,"face":5,"turn_total":5,"arguments":{},"sides":6,"faces":[5],"move":64,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 68, 'pig.banked', '2031-03-12 12:01:00.00044+00', '{"seat":2,"points":5,"arguments":{},"sides":0,"faces":[],"move":65,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 69, 'pig.rolled', '2031-03-12 12:01:00.000444+00', '{"seat":1,"face":3,"turn_total":3,"arguments":{},"sides":6,"faces":[3],"move":66,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 70, 'pig.banked', '2031-03-12 12:01:00.000448+00', '{"seat":1,"points":3,"arguments":{},"sides":0,"faces":[],"move":67,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 71, 'pig.rolled', '2031-03-12 12:01:00.000452+00', '{"seat":2,"face":1,"turn_total":0,"arguments":{},"sides":6,"faces":[1],"move":68,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 72, 'pig.rolled', '2031-03-12 12:01:00.000456+00', '{"seat":1,"face":6,"turn_total":6,"arguments":{},"sides":6,"faces":[6],"move":69,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 73, 'pig.banked', '2031-03-12 12:01:00.00046+00', '{"seat":1,"points":6,"arguments":{},"sides":0,"faces":[],"move":70,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 74, 'pig.rolled', '2031-03-12 12:01:00.000464+00', '{"seat":2,"face":6,"turn_total":6,"arguments":{},"sides":6,"faces":[6],"move":71,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 75, 'pig.banked', '2031-03-12 12:01:00.000468+00', '{"seat":2,"points":6,"arguments":{},"sides":0,"faces":[],"move":72,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 76, 'pig.rolled', '2031-03-12 12:01:00.000473+00', '{"seat":1,"face":3,"turn_total":3,"arguments":{},"sides":6,"faces":[3],"move":73,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 77, 'pig.banked', '2031-03-12 12:01:00.000477+00', '{"seat":1,"points":3,"arguments":{},"sides":0,"faces":[],"move":74,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 78, 'pig.rolled', '2031-03-12 12:01:00.000482+00', '{"seat":2,"face":5,"turn_total":5,"arguments":{},"sides":6,"faces":[5],"move":75,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 79, 'pig.banked', '2031-03-12 12:01:00.000486+00', '{"seat":2,"points":5,"arguments":{},"sides":0,"faces":[],"move":76,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 80, 'pig.rolled', '2031-03-12 12:01:00.00049+00', '{"seat":1,"face":3,"turn_total":3,"arguments":{},"sides":6,"faces":[3],"move":77,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 81, 'pig.banked', '2031-03-12 12:01:00.000494+00', '{"seat":1,"points":3,"arguments":{},"sides":0,"faces":[],"move":78,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 82, 'pig.rolled', '2031-03-12 12:01:00.000498+00', '{"seat":2,"face":4,"turn_total":4,"arguments":{},"sides":6,"faces":[4],"move":79,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 83, 'pig.banked', '2031-03-12 12:01:00.000502+00', '{"seat":2,"points":4,"arguments":{},"sides":0,"faces":[],"move":80,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 84, 'pig.rolled', '2031-03-12 12:01:00.000507+00', '{"seat":1,"face":2,"turn_total":2,"arguments":{},"sides":6,"faces":[2],"move":81,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 85, 'pig.banked', '2031-03-12 12:01:00.000511+00', '{"seat":1,"points":2,"arguments":{},"sides":0,"faces":[],"move":82,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 86, 'pig.rolled', '2031-03-12 12:01:00.000515+00', '{"seat":2,"face":4,"turn_total":4,"arguments":{},"sides":6,"faces":[4],"move":83,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 87, 'pig.banked', '2031-03-12 12:01:00.000519+00', '{"seat":2,"points":4,"arguments":{},"sides":0,"faces":[],"move":84,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 88, 'pig.rolled', '2031-03-12 12:01:00.000523+00', '{"seat":1,"face":4,"turn_total":4,"arguments":{},"sides":6,"faces":[4],"move":85,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 89, 'pig.banked', '2031-03-12 12:01:00.000527+00', '{"seat":1,"points":4,"arguments":{},"sides":0,"faces":[],"move":86,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 90, 'pig.rolled', '2031-03-12 12:01:00.000531+00', '{"seat":2,"face":5,"turn_total":5,"arguments":{},"sides":6,"faces":[5],"move":87,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 91, 'pig.banked', '2031-03-12 12:01:00.000536+00', '{"seat":2,"points":5,"arguments":{},"sides":0,"faces":[],"move":88,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 92, 'pig.rolled', '2031-03-12 12:01:00.00054+00', '{"seat":1,"face":6,"turn_total":6,"arguments":{},"sides":6,"faces":[6],"move":89,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 93, 'pig.banked', '2031-03-12 12:01:00.000545+00', '{"seat":1,"points":6,"arguments":{},"sides":0,"faces":[],"move":90,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 94, 'pig.rolled', '2031-03-12 12:01:00.000549+00', '{"seat":2,"face":2,"turn_total":2,"arguments":{},"sides":6,"faces":[2],"move":91,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 95, 'pig.banked', '2031-03-12 12:01:00.000553+00', '{"seat":2,"points":2,"arguments":{},"sides":0,"faces":[],"move":92,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 96, 'pig.rolled', '2031-03-12 12:01:00.000557+00', '{"seat":1,"face":3,"turn_total":3,"arguments":{},"sides":6,"faces":[3],"move":93,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 97, 'pig.banked', '2031-03-12 12:01:00.000561+00', '{"seat":1,"points":3,"arguments":{},"sides":0,"faces":[],"move":94,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 98, 'pig.rolled', '2031-03-12 12:01:00.000565+00', '{"seat":2,"face":4,"turn_total":4,"arguments":{},"sides":6,"faces":[4],"move":95,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 99, 'pig.banked', '2031-03-12 12:01:00.000569+00', '{"seat":2,"points":4,"arguments":{},"sides":0,"faces":[],"move":96,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 100, 'pig.rolled', '2031-03-12 12:01:00.000573+00', '{"seat":1,"face":5,"turn_total":5,"arguments":{},"sides":6,"faces":[5],"move":97,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 101, 'pig.banked', '2031-03-12 12:01:00.000577+00', '{"seat":1,"points":5,"arguments":{},"sides":0,"faces":[],"move":98,"action":"hold","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 104, 'game_over', '2031-03-12 12:01:00.000582+00', '{"winner_seat":2,"score":null,"outcome":null,"personal_best":null}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 103, 'pig.banked', '2031-03-12 12:01:00.000582+00', '{"seat":2,"points":4}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778fccd5722b184b040e93', 102, 'pig.rolled', '2031-03-12 12:01:00.000582+00', '{"seat":2,"face":4,"turn_total":4,"arguments":{},"sides":6,"faces":[4],"move":99,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79493fe323eb289f892ae0', 1, 'created', '2031-03-12 12:01:00.000586+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79493fe323eb289f892ae0', 3, 'started', '2031-03-12 12:01:00.000595+00', '{"order":[2,1]}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79493fe323eb289f892ae0', 2, 'joined', '2031-03-12 12:01:00.000595+00', '{"seat":2,"user_id":"06dc4f582af0134dc38dc24f051bc55e"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7956596aa23f238721d431', 1, 'created', '2031-03-12 12:01:00.000599+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7956596aa23f238721d431', 3, 'started', '2031-03-12 12:01:00.000606+00', '{"order":[2,1]}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7956596aa23f238721d431', 2, 'joined', '2031-03-12 12:01:00.000606+00', '{"seat":2,"user_id":"06dc4f582af0134dc38dc24f051bc55e"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7956596aa23f238721d431', 4, 'yacht.rolled', '2031-03-12 12:01:00.00061+00', '{"seat":2,"dice":[1,2,3,4,5],"showing":[5,6,1,4,1],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[5,6,1,4,1],"move":1,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79493fe323eb289f892ae0', 4, 'yacht.rolled', '2031-03-12 12:01:00.000614+00', '{"seat":2,"dice":[1,2,3,4,5],"showing":[2,3,2,2,1],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[2,3,2,2,1],"move":1,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79493fe323eb289f892ae0', 5, 'yacht.scored', '2031-03-12 12:01:00.000618+00', '{"seat":2,"category":"yacht","points":0,"arguments":{"category":"yacht"},"sides":0,"faces":[],"move":2,"action":"score","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79493fe323eb289f892ae0', 6, 'yacht.rolled', '2031-03-12 12:01:00.000622+00', '{"seat":1,"dice":[1,2,3,4,5],"showing":[5,2,5,3,6],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[5,2,5,3,6],"move":3,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79493fe323eb289f892ae0', 7, 'yacht.scored', '2031-03-12 12:01:00.000626+00', '{"seat":1,"category":"yacht","points":0,"arguments":{"category":"yacht"},"sides":0,"faces":[],"move":4,"action":"score","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79493fe323eb289f892ae0', 8, 'yacht.rolled', '2031-03-12 12:01:00.00063+00', '{"seat":2,"dice":[1,2,3,4,5],"showing":[4,6,4,4,4],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[4,6,4,4,4],"move":5,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79493fe323eb289f892ae0', 9, 'yacht.scored', '2031-03-12 12:01:00.000636+00', '{"seat":2,"category":"choice","points":22,"arguments":{"category":"choice"},"sides":0,"faces":[],"move":6,"action":"score","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79493fe323eb289f892ae0', 10, 'yacht.rolled', '2031-03-12 12:01:00.00064+00', '{"seat":1,"dice":[1,2,3,4,5],"showing":[2,5,1,1,4],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[2,5,1,1,4],"move":7,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79493fe323eb289f892ae0', 11, 'yacht.scored', '2031-03-12 12:01:00.000645+00', '{"seat":1,"category":"choice","points":13,"arguments":{"category":"choice"},"sides":0,"faces":[],"move":8,"action":"score","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a3085704d137d0208ea69', 23, 'liars_dice.lost_die', '2031-03-12 12:01:00.000904+00', '{"seat":2,"left":0}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79493fe323eb289f892ae0', 12, 'yacht.rolled', '2031-03-12 12:01:00.000649+00', '{"seat":2,"dice":[1,2,3,4,5],"showing":[2,1,2,3,1],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[2,1,2,3,1],"move":9,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79493fe323eb289f892ae0', 13, 'yacht.scored', '2031-03-12 12:01:00.000653+00', '{"seat":2,"category":"big_straight","points":0,"arguments":{"category":"big_straight"},"sides":0,"faces":[],"move":10,"action":"score","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79493fe323eb289f892ae0', 14, 'yacht.rolled', '2031-03-12 12:01:00.000657+00', '{"seat":1,"dice":[1,2,3,4,5],"showing":[1,1,6,1,5],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[1,1,6,1,5],"move":11,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79493fe323eb289f892ae0', 15, 'yacht.scored', '2031-03-12 12:01:00.000661+00', '{"seat":1,"category":"big_straight","points":0,"arguments":{"category":"big_straight"},"sides":0,"faces":[],"move":12,"action":"score","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79493fe323eb289f892ae0', 16, 'yacht.rolled', '2031-03-12 12:01:00.000665+00', '{"seat":2,"dice":[1,2,3,4,5],"showing":[4,5,6,5,6],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[4,5,6,5,6],"move":13,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79493fe323eb289f892ae0', 17, 'yacht.scored', '2031-03-12 12:01:00.000669+00', '{"seat":2,"category":"little_straight","points":0,"arguments":{"category":"little_straight"},"sides":0,"faces":[],"move":14,"action":"score","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79493fe323eb289f892ae0', 18, 'yacht.rolled', '2031-03-12 12:01:00.000673+00', '{"seat":1,"dice":[1,2,3,4,5],"showing":[3,5,4,2,2],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[3,5,4,2,2],"move":15,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79493fe323eb289f892ae0', 19, 'yacht.scored', '2031-03-12 12:01:00.000677+00', '{"seat":1,"category":"little_straight","points":0,"arguments":{"category":"little_straight"},"sides":0,"faces":[],"move":16,"action":"score","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79493fe323eb289f892ae0', 20, 'yacht.rolled', '2031-03-12 12:01:00.000681+00', '{"seat":2,"dice":[1,2,3,4,5],"showing":[3,5,3,1,6],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[3,5,3,1,6],"move":17,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79493fe323eb289f892ae0', 21, 'yacht.scored', '2031-03-12 12:01:00.000685+00', '{"seat":2,"category":"four_of_a_kind","points":0,"arguments":{"category":"four_of_a_kind"},"sides":0,"faces":[],"move":18,"action":"score","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79493fe323eb289f892ae0', 22, 'yacht.rolled', '2031-03-12 12:01:00.000689+00', '{"seat":1,"dice":[1,2,3,4,5],"showing":[4,6,5,1,1],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[4,6,5,1,1],"move":19,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79493fe323eb289f892ae0', 23, 'yacht.scored', '2031-03-12 12:01:00.000693+00', '{"seat":1,"category":"four_of_a_kind","points":0,"arguments":{"category":"four_of_a_kind"},"sides":0,"faces":[],"move":20,"action":"score","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79493fe323eb289f892ae0', 24, 'yacht.rolled', '2031-03-12 12:01:00.000698+00', '{"seat":2,"dice":[1,2,3,4,5],"showing":[5,3,5,2,6],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[5,3,5,2,6],"move":21,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79493fe323eb289f892ae0', 25, 'yacht.scored', '2031-03-12 12:01:00.000702+00', '{"seat":2,"category":"full_house","points":0,"arguments":{"category":"full_house"},"sides":0,"faces":[],"move":22,"action":"score","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79493fe323eb289f892ae0', 26, 'yacht.rolled', '2031-03-12 12:01:00.000707+00', '{"seat":1,"dice":[1,2,3,4,5],"showing":[2,3,1,1,6],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[2,3,1,1,6],"move":23,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79493fe323eb289f892ae0', 27, 'yacht.scored', '2031-03-12 12:01:00.000711+00', '{"seat":1,"category":"full_house","points":0,"arguments":{"category":"full_house"},"sides":0,"faces":[],"move":24,"action":"score","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79493fe323eb289f892ae0', 28, 'yacht.rolled', '2031-03-12 12:01:00.000715+00', '{"seat":2,"dice":[1,2,3,4,5],"showing":[6,3,6,4,1],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[6,3,6,4,1],"move":25,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79493fe323eb289f892ae0', 29, 'yacht.scored', '2031-03-12 12:01:00.000719+00', '{"seat":2,"category":"sixes","points":12,"arguments":{"category":"sixes"},"sides":0,"faces":[],"move":26,"action":"score","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79493fe323eb289f892ae0', 30, 'yacht.rolled', '2031-03-12 12:01:00.000723+00', '{"seat":1,"dice":[1,2,3,4,5],"showing":[6,6,1,1,4],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[6,6,1,1,4],"move":27,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79493fe323eb289f892ae0', 31, 'yacht.scored', '2031-03-12 12:01:00.000727+00', '{"seat":1,"category":"sixes","points":12,"arguments":{"category":"sixes"},"sides":0,"faces":[],"move":28,"action":"score","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79493fe323eb289f892ae0', 32, 'yacht.rolled', '2031-03-12 12:01:00.000731+00', '{"seat":2,"dice":[1,2,3,4,5],"showing":[6,3,2,3,2],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[6,3,2,3,2],"move":29,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79493fe323eb289f892ae0', 33, 'yacht.scored', '2031-03-12 12:01:00.000735+00', '{"seat":2,"category":"fives","points":0,"arguments":{"category":"fives"},"sides":0,"faces":[],"move":30,"action":"score","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79493fe323eb289f892ae0', 34, 'yacht.rolled', '2031-03-12 12:01:00.000739+00', '{"seat":1,"dice":[1,2,3,4,5],"showing":[3,2,4,3,2],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[3,2,4,3,2],"move":31,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79493fe323eb289f892ae0', 35, 'yacht.scored', '2031-03-12 12:01:00.000743+00', '{"seat":1,"category":"fives","points":0,"arguments":{"category":"fives"},"sides":0,"faces":[],"move":32,"action":"score","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79493fe323eb289f892ae0', 36, 'yacht.rolled', '2031-03-12 12:01:00.000747+00', '{"seat":2,"dice":[1,2,3,4,5],"showing":[4,6,5,2,2],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[4,6,5,2,2],"move":33,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79493fe323eb289f892ae0', 37, 'yacht.scored', '2031-03-12 12:01:00.000751+00', '{"seat":2,"category":"fours","points":4,"arguments":{"category":"fours"},"sides":0,"faces":[],"move":34,"action":"score","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79493fe323eb289f892ae0', 38, 'yacht.rolled', '2031-03-12 12:01:00.000755+00', '{"seat":1,"dice":[1,2,3,4,5],"showing":[1,4,5,5,1],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[1,4,5,5,1],"move":35,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79493fe323eb289f892ae0', 39, 'yacht.scored', '2031-03-12 12:01:00.00076+00', '{"seat":1,"category":"fours","points":4,"arguments":{"category":"fours"},"sides":0,"faces":[],"move":36,"action":"score","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79493fe323eb289f892ae0', 40, 'yacht.rolled', '2031-03-12 12:01:00.000764+00', '{"seat":2,"dice":[1,2,3,4,5],"showing":[5,1,4,2,5],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[5,1,4,2,5],"move":37,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79493fe323eb289f892ae0', 41, 'yacht.scored', '2031-03-12 12:01:00.000768+00', '{"seat":2,"category":"threes","points":0,"arguments":{"category":"threes"},"sides":0,"faces":[],"move":38,"action":"score","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a9fba8ddd9070f761372b', 1, 'created', '2031-03-12 12:01:00.000928+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a9fba8ddd9070f761372b', 3, 'started', '2031-03-12 12:01:00.000935+00', '{"order":[2,1]}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79493fe323eb289f892ae0', 42, 'yacht.rolled', '2031-03-12 12:01:00.000773+00', '{"seat":1,"dice":[1,2,3,4,5],"showing":[5,4,5,5,4],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[5,4,5,5,4],"move":39,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79493fe323eb289f892ae0', 43, 'yacht.scored', '2031-03-12 12:01:00.000777+00', '{"seat":1,"category":"threes","points":0,"arguments":{"category":"threes"},"sides":0,"faces":[],"move":40,"action":"score","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79493fe323eb289f892ae0', 44, 'yacht.rolled', '2031-03-12 12:01:00.000781+00', '{"seat":2,"dice":[1,2,3,4,5],"showing":[4,5,4,6,6],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[4,5,4,6,6],"move":41,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79493fe323eb289f892ae0', 45, 'yacht.scored', '2031-03-12 12:01:00.000785+00', '{"seat":2,"category":"twos","points":0,"arguments":{"category":"twos"},"sides":0,"faces":[],"move":42,"action":"score","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79493fe323eb289f892ae0', 46, 'yacht.rolled', '2031-03-12 12:01:00.00079+00', '{"seat":1,"dice":[1,2,3,4,5],"showing":[6,2,1,5,3],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[6,2,1,5,3],"move":43,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79493fe323eb289f892ae0', 47, 'yacht.scored', '2031-03-12 12:01:00.000794+00', '{"seat":1,"category":"twos","points":2,"arguments":{"category":"twos"},"sides":0,"faces":[],"move":44,"action":"score","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79493fe323eb289f892ae0', 48, 'yacht.rolled', '2031-03-12 12:01:00.000798+00', '{"seat":2,"dice":[1,2,3,4,5],"showing":[4,4,4,4,2],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[4,4,4,4,2],"move":45,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79493fe323eb289f892ae0', 49, 'yacht.scored', '2031-03-12 12:01:00.000802+00', '{"seat":2,"category":"ones","points":0,"arguments":{"category":"ones"},"sides":0,"faces":[],"move":46,"action":"score","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79493fe323eb289f892ae0', 50, 'yacht.rolled', '2031-03-12 12:01:00.000806+00', '{"seat":1,"dice":[1,2,3,4,5],"showing":[6,1,2,4,6],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[6,1,2,4,6],"move":47,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79493fe323eb289f892ae0', 52, 'game_over', '2031-03-12 12:01:00.000812+00', '{"winner_seat":2,"score":null,"outcome":null,"personal_best":null}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe79493fe323eb289f892ae0', 51, 'yacht.scored', '2031-03-12 12:01:00.000812+00', '{"seat":1,"category":"ones","points":1,"arguments":{"category":"ones"},"sides":0,"faces":[],"move":48,"action":"score","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a3085704d137d0208ea69', 1, 'created', '2031-03-12 12:01:00.000817+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a3085704d137d0208ea69', 3, 'started', '2031-03-12 12:01:00.000824+00', '{"order":[2,1]}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a3085704d137d0208ea69', 2, 'joined', '2031-03-12 12:01:00.000824+00', '{"seat":2,"user_id":"06dc4f582af0134dc38dc24f051bc55e"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a3b348c42fcd35f3559c7', 1, 'created', '2031-03-12 12:01:00.000828+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a3b348c42fcd35f3559c7', 3, 'started', '2031-03-12 12:01:00.000835+00', '{"order":[2,1]}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a3b348c42fcd35f3559c7', 2, 'joined', '2031-03-12 12:01:00.000835+00', '{"seat":2,"user_id":"06dc4f582af0134dc38dc24f051bc55e"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a3b348c42fcd35f3559c7', 4, 'liars_dice.rolled', '2031-03-12 12:01:00.000839+00', '{"seat":2,"cups":[[6,4,5,6,1],[4,5,1,4,1]],"arguments":{},"sides":6,"faces":[6,4,5,6,1,4,5,1,4,1],"move":1,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a3085704d137d0208ea69', 4, 'liars_dice.rolled', '2031-03-12 12:01:00.000843+00', '{"seat":2,"cups":[[2,5,2,4,5],[4,4,1,1,3]],"arguments":{},"sides":6,"faces":[2,5,2,4,5,4,4,1,1,3],"move":1,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a3085704d137d0208ea69', 5, 'liars_dice.raised', '2031-03-12 12:01:00.000848+00', '{"seat":2,"quantity":10,"face":6,"arguments":{"quantity":10,"face":6},"sides":0,"faces":[],"move":2,"action":"bid","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a3085704d137d0208ea69', 7, 'liars_dice.lost_die', '2031-03-12 12:01:00.000852+00', '{"seat":2,"left":4}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a3085704d137d0208ea69', 6, 'liars_dice.challenged', '2031-03-12 12:01:00.000852+00', '{"seat":1,"shown":{"bid":{"seat":2,"quantity":10,"face":6},"cups":[[2,5,2,4,5],[4,4,1,1,3]],"found":2,"loser":2},"arguments":{},"sides":0,"faces":[],"move":3,"action":"challenge","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a3085704d137d0208ea69', 8, 'liars_dice.rolled', '2031-03-12 12:01:00.000857+00', '{"seat":2,"cups":[[1,5,6,6,3],[6,4,1,5]],"arguments":{},"sides":6,"faces":[1,5,6,6,3,6,4,1,5],"move":4,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a3085704d137d0208ea69', 9, 'liars_dice.raised', '2031-03-12 12:01:00.000861+00', '{"seat":2,"quantity":9,"face":6,"arguments":{"quantity":9,"face":6},"sides":0,"faces":[],"move":5,"action":"bid","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a3085704d137d0208ea69', 11, 'liars_dice.lost_die', '2031-03-12 12:01:00.000865+00', '{"seat":2,"left":3}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a3085704d137d0208ea69', 10, 'liars_dice.challenged', '2031-03-12 12:01:00.000865+00', '{"seat":1,"shown":{"bid":{"seat":2,"quantity":9,"face":6},"cups":[[1,5,6,6,3],[6,4,1,5]],"found":5,"loser":2},"arguments":{},"sides":0,"faces":[],"move":6,"action":"challenge","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a3085704d137d0208ea69', 12, 'liars_dice.rolled', '2031-03-12 12:01:00.000869+00', '{"seat":2,"cups":[[3,5,3,6,3],[3,6,2]],"arguments":{},"sides":6,"faces":[3,5,3,6,3,3,6,2],"move":7,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a3085704d137d0208ea69', 13, 'liars_dice.raised', '2031-03-12 12:01:00.000873+00', '{"seat":2,"quantity":8,"face":6,"arguments":{"quantity":8,"face":6},"sides":0,"faces":[],"move":8,"action":"bid","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a3085704d137d0208ea69', 15, 'liars_dice.lost_die', '2031-03-12 12:01:00.000877+00', '{"seat":2,"left":2}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a3085704d137d0208ea69', 14, 'liars_dice.challenged', '2031-03-12 12:01:00.000877+00', '{"seat":1,"shown":{"bid":{"seat":2,"quantity":8,"face":6},"cups":[[3,5,3,6,3],[3,6,2]],"found":2,"loser":2},"arguments":{},"sides":0,"faces":[],"move":9,"action":"challenge","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a3085704d137d0208ea69', 16, 'liars_dice.rolled', '2031-03-12 12:01:00.000881+00', '{"seat":2,"cups":[[1,5,5,3,2],[1,3]],"arguments":{},"sides":6,"faces":[1,5,5,3,2,1,3],"move":10,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a3085704d137d0208ea69', 17, 'liars_dice.raised', '2031-03-12 12:01:00.000885+00', '{"seat":2,"quantity":7,"face":6,"arguments":{"quantity":7,"face":6},"sides":0,"faces":[],"move":11,"action":"bid","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a3085704d137d0208ea69', 19, 'liars_dice.lost_die', '2031-03-12 12:01:00.000889+00', '{"seat":2,"left":1}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a3085704d137d0208ea69', 18, 'liars_dice.challenged', '2031-03-12 12:01:00.000889+00', '{"seat":1,"shown":{"bid":{"seat":2,"quantity":7,"face":6},"cups":[[1,5,5,3,2],[1,3]],"found":2,"loser":2},"arguments":{},"sides":0,"faces":[],"move":12,"action":"challenge","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a3085704d137d0208ea69', 20, 'liars_dice.rolled', '2031-03-12 12:01:00.000893+00', '{"seat":2,"cups":[[3,3,6,4,3],[3]],"arguments":{},"sides":6,"faces":[3,3,6,4,3,3],"move":13,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a3085704d137d0208ea69', 21, 'liars_dice.raised', '2031-03-12 12:01:00.000897+00', '{"seat":2,"quantity":6,"face":6,"arguments":{"quantity":6,"face":6},"sides":0,"faces":[],"move":14,"action":"bid","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a3085704d137d0208ea69', 24, 'game_over', '2031-03-12 12:01:00.000904+00', '{"winner_seat":1,"score":null,"outcome":null,"personal_best":null}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a3085704d137d0208ea69', 22, 'liars_dice.challenged', '2031-03-12 12:01:00.000904+00', '{"seat":1,"shown":{"bid":{"seat":2,"quantity":6,"face":6},"cups":[[3,3,6,4,3],[3]],"found":1,"loser":2},"arguments":{},"sides":0,"faces":[],"move":15,"action":"challenge","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a9fba8ddd9070f761372b', 2, 'joined', '2031-03-12 12:01:00.000935+00', '{"seat":2,"user_id":"06dc4f582af0134dc38dc24f051bc55e"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a9fba8ddd9070f761372b', 4, 'rolled', '2031-03-12 12:01:00.000939+00', '{"seat":2,"die":null,"faces":[2],"score":2,"move":1,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a9fba8ddd9070f761372b', 5, 'rolled', '2031-03-12 12:01:00.000943+00', '{"seat":1,"die":null,"faces":[4],"score":4,"move":2,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a9fba8ddd9070f761372b', 6, 'rolled', '2031-03-12 12:01:00.000947+00', '{"seat":2,"die":null,"faces":[3],"score":5,"move":3,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a9fba8ddd9070f761372b', 7, 'rolled', '2031-03-12 12:01:00.000951+00', '{"seat":1,"die":null,"faces":[4],"score":8,"move":4,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a9fba8ddd9070f761372b', 9, 'extra_roll', '2031-03-12 12:01:00.000955+00', '{"seat":2}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a9fba8ddd9070f761372b', 8, 'rolled', '2031-03-12 12:01:00.000955+00', '{"seat":2,"die":null,"faces":[6],"score":11,"move":5,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a9fba8ddd9070f761372b', 11, 'extra_roll', '2031-03-12 12:01:00.000959+00', '{"seat":2}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a9fba8ddd9070f761372b', 10, 'rolled', '2031-03-12 12:01:00.000959+00', '{"seat":2,"die":null,"faces":[6],"score":17,"move":6,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a9fba8ddd9070f761372b', 12, 'rolled', '2031-03-12 12:01:00.000963+00', '{"seat":2,"die":null,"faces":[1],"score":18,"move":7,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a9fba8ddd9070f761372b', 13, 'rolled', '2031-03-12 12:01:00.000967+00', '{"seat":1,"die":null,"faces":[4],"score":12,"move":8,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a9fba8ddd9070f761372b', 15, 'extra_roll', '2031-03-12 12:01:00.000971+00', '{"seat":2}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a9fba8ddd9070f761372b', 14, 'rolled', '2031-03-12 12:01:00.000971+00', '{"seat":2,"die":null,"faces":[6],"score":24,"move":9,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a9fba8ddd9070f761372b', 16, 'rolled', '2031-03-12 12:01:00.000975+00', '{"seat":2,"die":null,"faces":[1],"score":25,"move":10,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a9fba8ddd9070f761372b', 17, 'rolled', '2031-03-12 12:01:00.000979+00', '{"seat":1,"die":null,"faces":[3],"score":15,"move":11,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a9fba8ddd9070f761372b', 18, 'rolled', '2031-03-12 12:01:00.000983+00', '{"seat":2,"die":null,"faces":[4],"score":29,"move":12,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a9fba8ddd9070f761372b', 19, 'rolled', '2031-03-12 12:01:00.000988+00', '{"seat":1,"die":null,"faces":[2],"score":17,"move":13,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a9fba8ddd9070f761372b', 20, 'rolled', '2031-03-12 12:01:00.000992+00', '{"seat":2,"die":null,"faces":[1],"score":30,"move":14,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a9fba8ddd9070f761372b', 21, 'rolled', '2031-03-12 12:01:00.000997+00', '{"seat":1,"die":null,"faces":[5],"score":22,"move":15,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a9fba8ddd9070f761372b', 22, 'rolled', '2031-03-12 12:01:00.001001+00', '{"seat":2,"die":null,"faces":[4],"score":34,"move":16,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a9fba8ddd9070f761372b', 23, 'rolled', '2031-03-12 12:01:00.001005+00', '{"seat":1,"die":null,"faces":[2],"score":24,"move":17,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a9fba8ddd9070f761372b', 24, 'rolled', '2031-03-12 12:01:00.00101+00', '{"seat":2,"die":null,"faces":[3],"score":37,"move":18,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a9fba8ddd9070f761372b', 26, 'extra_roll', '2031-03-12 12:01:00.001014+00', '{"seat":1}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a9fba8ddd9070f761372b', 25, 'rolled', '2031-03-12 12:01:00.001014+00', '{"seat":1,"die":null,"faces":[6],"score":30,"move":19,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a9fba8ddd9070f761372b', 28, 'extra_roll', '2031-03-12 12:01:00.001018+00', '{"seat":1}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a9fba8ddd9070f761372b', 27, 'rolled', '2031-03-12 12:01:00.001018+00', '{"seat":1,"die":null,"faces":[6],"score":36,"move":20,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a9fba8ddd9070f761372b', 29, 'rolled', '2031-03-12 12:01:00.001022+00', '{"seat":1,"die":null,"faces":[5],"score":41,"move":21,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a9fba8ddd9070f761372b', 30, 'rolled', '2031-03-12 12:01:00.001026+00', '{"seat":2,"die":null,"faces":[5],"score":42,"move":22,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a9fba8ddd9070f761372b', 31, 'rolled', '2031-03-12 12:01:00.00103+00', '{"seat":1,"die":null,"faces":[5],"score":46,"move":23,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a9fba8ddd9070f761372b', 32, 'rolled', '2031-03-12 12:01:00.001034+00', '{"seat":2,"die":null,"faces":[5],"score":47,"move":24,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a9fba8ddd9070f761372b', 34, 'completed', '2031-03-12 12:01:00.001038+00', '{"seat":1,"rank":1}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a9fba8ddd9070f761372b', 33, 'rolled', '2031-03-12 12:01:00.001038+00', '{"seat":1,"die":null,"faces":[4],"score":50,"move":25,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a9fba8ddd9070f761372b', 37, 'game_over', '2031-03-12 12:01:00.001045+00', '{"winner_seat":1,"score":null,"outcome":null,"personal_best":null}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a9fba8ddd9070f761372b', 36, 'completed', '2031-03-12 12:01:00.001045+00', '{"seat":2,"rank":2}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7a9fba8ddd9070f761372b', 35, 'rolled', '2031-03-12 12:01:00.001045+00', '{"seat":2,"die":null,"faces":[3],"score":50,"move":26,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7b22b0e4caa289b7b03f98', 2, 'started', '2031-03-12 12:01:00.001062+00', '{"order":[2,1]}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7b22b0e4caa289b7b03f98', 1, 'created', '2031-03-12 12:01:00.001062+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7b3d6685db1f502bfba9d0', 1, 'created', '2031-03-12 12:01:00.001086+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7b3d6685db1f502bfba9d0', 3, 'started', '2031-03-12 12:01:00.001094+00', '{"order":[1,2]}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7b3d6685db1f502bfba9d0', 2, 'joined', '2031-03-12 12:01:00.001094+00', '{"seat":2,"user_id":"06dc4f582af0134dc38dc24f051bc55e"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7b3d6685db1f502bfba9d0', 5, 'game_over', '2031-03-12 12:01:00.001099+00', '{"winner_seat":1,"score":null,"outcome":null,"personal_best":null}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7b3d6685db1f502bfba9d0', 4, 'resigned', '2031-03-12 12:01:00.001099+00', '{"seat":2,"move":1,"action":"resign","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7b3d6685db1f502bfba9d0', 6, 'voided', '2031-03-12 12:01:00.001106+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7b56bec19f231a15edd5ee', 2, 'started', '2031-03-12 12:01:00.001114+00', '{"order":[1]}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7b56bec19f231a15edd5ee', 1, 'created', '2031-03-12 12:01:00.001114+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7b56bec19f231a15edd5ee', 3, 'rolled', '2031-03-12 12:01:00.001118+00', '{"seat":1,"die":1,"faces":[1],"score":null,"move":1,"action":"roll","client_seed":"1","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7b56bec19f231a15edd5ee', 4, 'rolled', '2031-03-12 12:01:00.001122+00', '{"seat":1,"die":2,"faces":[2],"score":null,"move":2,"action":"roll","client_seed":"6","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7b56bec19f231a15edd5ee', 7, 'game_over', '2031-03-12 12:01:00.001128+00', '{"winner_seat":1,"score":6,"outcome":"ascending","personal_best":false}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7b56bec19f231a15edd5ee', 6, 'achievement', '2031-03-12 12:01:00.001128+00', '{"user_id":"06dc4f582af00f425ea70b92fcdd7d44","achievement":"staircase"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7b56bec19f231a15edd5ee', 5, 'rolled', '2031-03-12 12:01:00.001128+00', '{"seat":1,"die":3,"faces":[3],"score":6,"move":3,"action":"roll","client_seed":"5","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7b7ab8f8d3121c6ae5433e', 2, 'started', '2031-03-12 12:01:00.00115+00', '{"order":[1,2]}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7b7ab8f8d3121c6ae5433e', 3, 'rolled', '2031-03-12 12:01:00.001155+00', '{"seat":1,"die":null,"faces":[2],"score":2,"move":1,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7b7ab8f8d3121c6ae5433e', 4, 'rolled', '2031-03-12 12:01:00.001159+00', '{"seat":2,"die":null,"faces":[5],"score":5,"move":2,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7b7ab8f8d3121c6ae5433e', 5, 'rolled', '2031-03-12 12:01:00.001164+00', '{"seat":1,"die":null,"faces":[3],"score":5,"move":3,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7b7ab8f8d3121c6ae5433e', 6, 'rolled', '2031-03-12 12:01:00.001168+00', '{"seat":2,"die":null,"faces":[3],"score":8,"move":4,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7b7ab8f8d3121c6ae5433e', 7, 'rolled', '2031-03-12 12:01:00.001172+00', '{"seat":1,"die":null,"faces":[3],"score":8,"move":5,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7b7ab8f8d3121c6ae5433e', 9, 'completed', '2031-03-12 12:01:00.001176+00', '{"seat":2,"rank":1}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7b7ab8f8d3121c6ae5433e', 8, 'rolled', '2031-03-12 12:01:00.001176+00', '{"seat":2,"die":null,"faces":[5],"score":13,"move":6,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7b7ab8f8d3121c6ae5433e', 10, 'rolled', '2031-03-12 12:01:00.00118+00', '{"seat":1,"die":null,"faces":[1],"score":9,"move":7,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7b7ab8f8d3121c6ae5433e', 11, 'rolled', '2031-03-12 12:01:00.001185+00', '{"seat":1,"die":null,"faces":[2],"score":11,"move":8,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7b7ab8f8d3121c6ae5433e', 12, 'completed', '2031-03-12 12:01:00.001185+00', '{"seat":1,"rank":2}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7b7ab8f8d3121c6ae5433e', 13, 'achievement', '2031-03-12 12:01:00.001185+00', '{"user_id":"06dc4f5bbe7b71099eb7320d74985edf","achievement":"first_game"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7b7ab8f8d3121c6ae5433e', 14, 'achievement', '2031-03-12 12:01:00.001185+00', '{"user_id":"06dc4f5bbe7b75785719119aabbd0b9d","achievement":"first_game"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7b7ab8f8d3121c6ae5433e', 15, 'achievement', '2031-03-12 12:01:00.001185+00', '{"user_id":"06dc4f5bbe7b75785719119aabbd0b9d","achievement":"first_win"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7b7ab8f8d3121c6ae5433e', 16, 'game_over', '2031-03-12 12:01:00.001185+00', '{"winner_seat":2,"score":null,"outcome":null,"personal_best":null}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7ba4f0ceec2c8358a35e7c', 2, 'started', '2031-03-12 12:01:00.001191+00', '{"order":[1]}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7ba4f0ceec2c8358a35e7c', 1, 'created', '2031-03-12 12:01:00.001191+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7ba4f0ceec2c8358a35e7c', 3, 'yacht.rolled', '2031-03-12 12:01:00.001195+00', '{"seat":1,"dice":[1,2,3,4,5],"showing":[1,1,1,4,2],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[1,1,1,4,2],"move":1,"action":"roll","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7bae3751f44b731628183d', 2, 'started', '2031-03-12 12:01:00.001202+00', '{"order":[1]}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7bae3751f44b731628183d', 1, 'created', '2031-03-12 12:01:00.001202+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7bb65e75a0dd17a8975e03', 2, 'started', '2031-03-12 12:01:00.00121+00', '{"order":[1]}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7bb65e75a0dd17a8975e03', 1, 'created', '2031-03-12 12:01:00.00121+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7bbf62a2f08eab661d34dd', 2, 'started', '2031-03-12 12:01:00.001218+00', '{"order":[1]}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7bbf62a2f08eab661d34dd', 1, 'created', '2031-03-12 12:01:00.001218+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7bc6c1101c74002863b8a1', 2, 'started', '2031-03-12 12:01:00.001225+00', '{"order":[2,1]}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7bc6c1101c74002863b8a1', 1, 'created', '2031-03-12 12:01:00.001225+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7bcd0a17837646058f2f28', 2, 'started', '2031-03-12 12:01:00.001232+00', '{"order":[3,1,2]}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7bcd0a17837646058f2f28', 1, 'created', '2031-03-12 12:01:00.001232+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7bd46f7fea0ddf08cb7b21', 1, 'created', '2031-03-12 12:01:00.001237+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af031dc7383d1d82384cc6b', 17, 'chat', '2031-03-12 12:01:00.001241+00', '{"user_id":"06dc4f582af00f425ea70b92fcdd7d44","text":"Again? 🎲"}', '06dc4f582af00f425ea70b92fcdd7d44');
INSERT INTO public.events VALUES ('06dc4f5bbe7bae3751f44b731628183d', 4, 'game_over', '2031-03-12 12:01:00.001247+00', '{"winner_seat":null,"score":0,"outcome":"no_order","personal_best":false}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7bae3751f44b731628183d', 3, 'rolled', '2031-03-12 12:01:00.001247+00', '{"seat":1,"die":2,"faces":[6],"score":0,"move":1,"action":"roll","client_seed":"mine","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7be3be70b50f9723ab5714', 2, 'started', '2031-03-12 12:01:00.001254+00', '{"order":[1,2]}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7be3be70b50f9723ab5714', 1, 'created', '2031-03-12 12:01:00.001254+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7be3be70b50f9723ab5714', 3, 'rolled', '2031-03-12 12:01:00.001258+00', '{"seat":1,"die":null,"faces":[5],"score":5,"move":1,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.external_ids VALUES ('06dc4f5bbe7a8b73fcb3d330c2b2e910', 'chat:1', '06dc4f5bbe7a96bd7c91a6a2fc41f78c');
INSERT INTO public.external_ids VALUES ('06dc4f5bbe7b6b2d0309d59cc8e8b91e', 'ann', '06dc4f5bbe7b71099eb7320d74985edf');
INSERT INTO public.external_ids VALUES ('06dc4f5bbe7b6b2d0309d59cc8e8b91e', 'ben', '06dc4f5bbe7b75785719119aabbd0b9d');
INSERT INTO public.games VALUES ('06dc4f5bbe77634a302fe1afd8fed844', 'race', '{"target":10,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}', 2, 0, 'online', 60, 'private', true, '\xcf13f556f36cfa5f28ae40de17e8a2038b1927c78999a3583f99c135e49d583e', 'HV48896J', '["06dc4f582af00f425ea70b92fcdd7d44", "06dc4f582af0134dc38dc24f051bc55e"]', '2031-03-12 12:01:00.000099+00', '06dc4f582af00f425ea70b92fcdd7d44', 'waiting', NULL, 0, 1, '2031-03-13 12:01:00.000099+00', NULL, NULL, false, NULL, 1, NULL, NULL, NULL, false, NULL, NULL, NULL, false, NULL, false, false, NULL, NULL, NULL, 0, 'normal', false, false);
INSERT INTO public.games VALUES ('06dc4f582af019912699e38d7d6dfc90', 'three_dice', '{"dice":3,"sides":6,"max_rolls":3,"ascending":"sum","descending":"product","winning_score":1}', 1, 0, 'local', NULL, 'private', true, '\x4b42e5ad90d48f5b2a30c39777b838648e16ac4971add5457186133c2394b6e0', NULL, NULL, '2031-03-12 12:00:00.000025+00', '06dc4f582af00f425ea70b92fcdd7d44', 'finished', '{"dice":[6,5,4],"spares":0,"score":120,"outcome":"descending"}', 3, 9, NULL, '2031-03-12 12:00:00.000043+00', NULL, false, NULL, 1, NULL, NULL, NULL, false, NULL, NULL, '2031-03-12 12:00:00.000026+00', false, NULL, false, false, NULL, NULL, NULL, 0, 'normal', false, false);
INSERT INTO public.games VALUES ('06dc4f5bbe77695c118c2a37926450e3', 'three_dice', '{"dice":3,"sides":6,"max_rolls":5,"ascending":"sum","descending":"product","winning_score":1}', 1, 0, 'local', NULL, 'private', false, '\xac420be50737f7559445f1901805d9288e888b42fbdc2e0762ec725729428fc9', NULL, NULL, '2031-03-12 12:01:00.000105+00', '06dc4f582af00f425ea70b92fcdd7d44', 'active', '{"dice":[3,1,null],"spares":2,"score":null,"outcome":null}', 2, 4, NULL, NULL, NULL, false, '06dc4f582af00f425ea70b92fcdd7d44', 1, NULL, NULL, NULL, false, NULL, NULL, '2031-03-12 12:01:00.000106+00', false, NULL, false, false, NULL, NULL, NULL, 0, 'normal', false, false);
INSERT INTO public.games VALUES ('06dc4f5bbe77784a6196704a68ca2f6a', 'race', '{"target":20,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}', 2, 0, 'online', 60, 'private', true, '\x4d6eea5b7e23b3d3389ba94cc4842b531cd611cfbfcaa2e3a611cf1f6f95767b', 'RRJV59FQ', NULL, '2031-03-12 12:01:00.00012+00', '06dc4f582af00f425ea70b92fcdd7d44', 'active', '{"order":[2,1],"current":1,"runners":[[2,1,0,false,"playing"],[2,2,0,true,"playing"]],"finishers":[],"resigners":[]}', 3, 7, '2031-03-12 12:02:00.000139+00', NULL, NULL, false, '06dc4f582af00f425ea70b92fcdd7d44', 1, NULL, NULL, NULL, false, NULL, NULL, '2031-03-12 12:01:00.000125+00', false, NULL, false, false, NULL, NULL, NULL, 0, 'normal', false, false);
INSERT INTO public.games VALUES ('06dc4f5bbe779b1e517ace98be5ddb51', 'pig', '{"target":100}', 2, 0, 'online', 60, 'private', true, '\x229f725ee62e2b0a31a28865ddb7d30f89479e2b889228f0ed967efe0c637370', 'XS5ACHQ8', NULL, '2031-03-12 12:01:00.000155+00', '06dc4f582af00f425ea70b92fcdd7d44', 'active', '{"order":[1,2],"seat":1,"scores":[0,0],"out":[],"resigned":[],"over":false,"turn_total":4,"last_face":4}', 1, 4, '2031-03-12 12:02:00.000167+00', NULL, NULL, false, '06dc4f582af00f425ea70b92fcdd7d44', 1, NULL, NULL, NULL, false, NULL, NULL, '2031-03-12 12:01:00.00016+00', false, NULL, false, false, NULL, NULL, NULL, 0, 'normal', false, false);
INSERT INTO public.games VALUES ('06dc4f5bbe778fccd5722b184b040e93', 'pig', '{"target":100}', 2, 0, 'online', 60, 'private', true, '\x5303f8db4e496e9335f27ded2a3631fdc30463b2aba432ce3b64a769203f11b5', 'PRG2PPPN', NULL, '2031-03-12 12:01:00.000143+00', '06dc4f582af00f425ea70b92fcdd7d44', 'finished', '{"order":[2,1],"seat":2,"scores":[87,103],"out":[],"resigned":[],"over":true,"turn_total":0,"last_face":4}', 99, 104, NULL, '2031-03-12 12:01:00.000581+00', NULL, false, NULL, 1, NULL, NULL, NULL, false, NULL, NULL, '2031-03-12 12:01:00.000148+00', false, NULL, false, false, NULL, NULL, NULL, 0, 'normal', false, false);
INSERT INTO public.games VALUES ('06dc4f5bbe79493fe323eb289f892ae0', 'yacht', '{}', 2, 0, 'online', 60, 'private', true, '\xa95f2463ab2416c22cf696e5e755198bb193413245cb90cfac983a02a4fe847b', 'ZZYA89VM', NULL, '2031-03-12 12:01:00.000585+00', '06dc4f582af00f425ea70b92fcdd7d44', 'finished', '{"order":[2,1],"seat":2,"scores":[32,38],"out":[],"resigned":[],"over":true,"dice":[6,1,2,4,6],"rolls_left":0,"cards":[{"ones":1,"twos":2,"threes":0,"fours":4,"fives":0,"sixes":12,"full_house":0,"four_of_a_kind":0,"little_straight":0,"big_straight":0,"choice":13,"yacht":0},{"ones":0,"twos":0,"threes":0,"fours":4,"fives":0,"sixes":12,"full_house":0,"four_of_a_kind":0,"little_straight":0,"big_straight":0,"choice":22,"yacht":0}]}', 48, 52, NULL, '2031-03-12 12:01:00.00081+00', NULL, false, NULL, 1, NULL, NULL, NULL, false, NULL, NULL, '2031-03-12 12:01:00.000591+00', false, NULL, false, false, NULL, NULL, NULL, 0, 'normal', false, false);
INSERT INTO public.games VALUES ('06dc4f582af031dc7383d1d82384cc6b', 'race', '{"target":10,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}', 2, 0, 'online', 60, 'private', true, '\x02f7d480909d8df139001850f6ab42c07e74128959ccb9dcd215357efe09bbfc', 'DDQETP6B', NULL, '2031-03-12 12:00:00.000049+00', '06dc4f582af00f425ea70b92fcdd7d44', 'finished', '{"order":[1,2],"current":null,"runners":[[14,3,0,false,"finished"],[13,3,0,false,"finished"]],"finishers":[1,2],"resigners":[]}', 6, 17, NULL, '2031-03-12 12:01:00.000095+00', '06dc4f5bbe77634a302fe1afd8fed844', false, NULL, 1, NULL, NULL, NULL, false, NULL, NULL, '2031-03-12 12:00:00.000054+00', false, NULL, false, false, NULL, NULL, NULL, 0, 'normal', false, false);
INSERT INTO public.games VALUES ('06dc4f5bbe7956596aa23f238721d431', 'yacht', '{}', 2, 0, 'online', 60, 'private', true, '\xaff1764d9c5a8058fbe76984a59111d634720583d75bc4d0fe216b25187c0c3d', 'AR98PTVA', NULL, '2031-03-12 12:01:00.000598+00', '06dc4f582af00f425ea70b92fcdd7d44', 'active', '{"order":[2,1],"seat":2,"scores":[0,0],"out":[],"resigned":[],"over":false,"dice":[5,6,1,4,1],"rolls_left":2,"cards":[{"ones":null,"twos":null,"threes":null,"fours":null,"fives":null,"sixes":null,"full_house":null,"four_of_a_kind":null,"little_straight":null,"big_straight":null,"choice":null,"yacht":null},{"ones":null,"twos":null,"threes":null,"fours":null,"fives":null,"sixes":null,"full_house":null,"four_of_a_kind":null,"little_straight":null,"big_straight":null,"choice":null,"yacht":null}]}', 1, 4, '2031-03-12 12:02:00.000609+00', NULL, NULL, false, '06dc4f582af0134dc38dc24f051bc55e', 1, NULL, NULL, NULL, false, NULL, NULL, '2031-03-12 12:01:00.000603+00', false, NULL, false, false, NULL, NULL, NULL, 0, 'normal', false, false);
INSERT INTO public.games VALUES ('06dc4f5bbe7a3b348c42fcd35f3559c7', 'liars_dice', '{"dice":5,"wild_face":1}', 2, 0, 'online', 60, 'private', true, '\xd03c80f32a68ffd4a5cab15348a64aaf4260f1c658b99833d34575d955d64d4b', 'ESPFTEWG', NULL, '2031-03-12 12:01:00.000827+00', '06dc4f582af00f425ea70b92fcdd7d44', 'active', '{"order":[2,1],"seat":2,"scores":[5,5],"out":[],"resigned":[],"over":false,"cups":[[6,4,5,6,1],[4,5,1,4,1]],"bid":null,"bids":[],"shown":null,"voided":false}', 1, 4, '2031-03-12 12:02:00.000838+00', NULL, NULL, false, '06dc4f582af0134dc38dc24f051bc55e', 1, NULL, NULL, NULL, false, NULL, NULL, '2031-03-12 12:01:00.000832+00', false, NULL, false, false, NULL, NULL, NULL, 0, 'normal', false, false);
INSERT INTO public.games VALUES ('06dc4f5bbe7a3085704d137d0208ea69', 'liars_dice', '{"dice":5,"wild_face":1}', 2, 0, 'online', 60, 'private', true, '\x2df76109942e1bfb718ff08320ca094006b463dab56f4351df7c98dce3303b3a', 'QKP52EHR', NULL, '2031-03-12 12:01:00.000816+00', '06dc4f582af00f425ea70b92fcdd7d44', 'finished', '{"order":[2,1],"seat":2,"scores":[5,0],"out":[2],"resigned":[],"over":true,"cups":[],"bid":null,"bids":[],"shown":{"bid":{"seat":2,"quantity":6,"face":6},"cups":[[3,3,6,4,3],[3]],"found":1,"loser":2},"voided":false}', 15, 24, NULL, '2031-03-12 12:01:00.000903+00', NULL, false, NULL, 1, NULL, NULL, NULL, false, NULL, NULL, '2031-03-12 12:01:00.000821+00', false, NULL, false, false, NULL, NULL, NULL, 0, 'normal', false, false);
INSERT INTO public.games VALUES ('06dc4f5bbe7a9fba8ddd9070f761372b', 'race', '{"target":50,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}', 2, 0, 'online', 60, 'private', true, '\x23f2ae2a57be6dc089703f262399b06e1aea00a8119bccd28fa430be8205436f', 'DWRVRAQQ', NULL, '2031-03-12 12:01:00.000927+00', '06dc4f582af00f425ea70b92fcdd7d44', 'finished', '{"order":[2,1],"current":null,"runners":[[50,12,0,false,"finished"],[50,14,0,false,"finished"]],"finishers":[1,2],"resigners":[]}', 26, 37, NULL, '2031-03-12 12:01:00.001043+00', NULL, false, NULL, 1, '06dc4f5bbe7a8b73fcb3d330c2b2e910', NULL, NULL, false, NULL, NULL, '2031-03-12 12:01:00.000932+00', false, NULL, false, true, NULL, NULL, NULL, 0, 'normal', false, false);
INSERT INTO public.games VALUES ('06dc4f5bbe7b22b0e4caa289b7b03f98', 'race', '{"target":10,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}', 2, 0, 'online', 60, 'public', true, '\x7c3d9bc7247cd33e85210f2e3baa48d9b8081688851ca6113baad31eefdf9974', NULL, NULL, '2031-03-12 12:01:00.001058+00', '06dc4f582af00f425ea70b92fcdd7d44', 'active', '{"order":[2,1],"current":2,"runners":[[0,0,0,false,"playing"],[0,0,0,false,"playing"]],"finishers":[],"resigners":[]}', 0, 2, '2031-03-12 12:02:00.001061+00', NULL, NULL, false, '06dc4f582af0134dc38dc24f051bc55e', 1, '06dc4f5bbe7a8b73fcb3d330c2b2e910', '06dc4f5bbe7b183039a5def6fe1cad6f', NULL, false, NULL, NULL, '2031-03-12 12:01:00.001059+00', true, NULL, false, true, NULL, NULL, NULL, 0, 'normal', false, false);
INSERT INTO public.games VALUES ('06dc4f5bbe7b3d6685db1f502bfba9d0', 'pig', '{"target":100}', 2, 0, 'online', 60, 'private', true, '\x59012f7015b58860e594727fb194cb1c38478645323a659749e48035c10629ad', 'HGMZVEVD', NULL, '2031-03-12 12:01:00.001085+00', '06dc4f582af00f425ea70b92fcdd7d44', 'finished', '{"order":[1,2],"seat":1,"scores":[0,0],"out":[2],"resigned":[2],"over":true,"turn_total":0,"last_face":null}', 1, 6, NULL, '2031-03-12 12:01:00.001098+00', NULL, false, NULL, 1, NULL, NULL, NULL, false, NULL, NULL, '2031-03-12 12:01:00.001091+00', false, NULL, false, false, NULL, NULL, NULL, 0, 'normal', false, true);
INSERT INTO public.games VALUES ('06dc4f5bbe7b56bec19f231a15edd5ee', 'three_dice', '{"dice":3,"sides":6,"max_rolls":3,"ascending":"sum","descending":"product","winning_score":1}', 1, 0, 'local', NULL, 'private', true, '\xc84c20a985e57ea82b9f97a5eed502be550e7a9408635154dcbdf04819b39939', NULL, NULL, '2031-03-12 12:01:00.00111+00', '06dc4f582af00f425ea70b92fcdd7d44', 'finished', '{"dice":[1,2,3],"spares":0,"score":6,"outcome":"ascending"}', 3, 7, NULL, '2031-03-12 12:01:00.001127+00', NULL, false, NULL, 1, NULL, NULL, NULL, false, NULL, NULL, '2031-03-12 12:01:00.001111+00', false, NULL, false, false, NULL, NULL, NULL, 0, 'normal', false, false);
INSERT INTO public.games VALUES ('06dc4f5bbe7b7ab8f8d3121c6ae5433e', 'race', '{"target":10,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}', 2, 0, 'online', 60, 'public', true, '\x5dc2f414256e8691f7cd88db41f5fcf88d2905382272b43cf9a2fdb3070933ea', NULL, NULL, '2031-03-12 12:01:00.001146+00', '06dc4f5bbe7b71099eb7320d74985edf', 'finished', '{"order":[1,2],"current":null,"runners":[[11,5,0,false,"finished"],[13,3,0,false,"finished"]],"finishers":[2,1],"resigners":[]}', 8, 16, NULL, '2031-03-12 12:01:00.001184+00', NULL, false, NULL, 1, '06dc4f5bbe7b6b2d0309d59cc8e8b91e', NULL, NULL, false, NULL, NULL, '2031-03-12 12:01:00.001147+00', false, NULL, false, true, NULL, 'order-17', NULL, 0, 'normal', false, false);
INSERT INTO public.games VALUES ('06dc4f5bbe7ba4f0ceec2c8358a35e7c', 'yacht', '{}', 1, 0, 'local', NULL, 'private', false, '\x1ace096ca9af23bc6bcce0a224f317f4223693c174e30bf7aff601f5cb8528d3', NULL, NULL, '2031-03-12 12:01:00.001188+00', '06dc4f582af00f425ea70b92fcdd7d44', 'active', '{"order":[1],"seat":1,"scores":[0],"out":[],"resigned":[],"over":false,"dice":[1,1,1,4,2],"rolls_left":2,"cards":[{"ones":null,"twos":null,"threes":null,"fours":null,"fives":null,"sixes":null,"full_house":null,"four_of_a_kind":null,"little_straight":null,"big_straight":null,"choice":null,"yacht":null}]}', 1, 3, NULL, NULL, NULL, false, '06dc4f582af00f425ea70b92fcdd7d44', 1, NULL, NULL, NULL, false, NULL, NULL, '2031-03-12 12:01:00.001189+00', false, NULL, false, false, NULL, NULL, NULL, 0, 'best', true, false);
INSERT INTO public.games VALUES ('06dc4f5bbe7bb65e75a0dd17a8975e03', 'three_dice', '{"dice":3,"sides":6,"max_rolls":3,"ascending":"sum","descending":"product","winning_score":1}', 1, 0, 'local', NULL, 'private', true, '\xdd1ba596ca33e76065a9ff68209fbc9c339e4a00e1bf2dbb9e31d353b0513870', NULL, NULL, '2031-03-12 12:01:00.001206+00', '06dc4f582af00f425ea70b92fcdd7d44', 'active', '{"dice":[null,null,null],"spares":0,"score":null,"outcome":null}', 0, 2, NULL, NULL, NULL, false, '06dc4f582af00f425ea70b92fcdd7d44', 1, NULL, NULL, NULL, false, NULL, NULL, '2031-03-12 12:01:00.001207+00', false, NULL, false, false, NULL, NULL, NULL, 0, 'normal', false, false);
INSERT INTO public.games VALUES ('06dc4f5bbe7bbf62a2f08eab661d34dd', 'three_dice', '{"dice":4,"sides":6,"max_rolls":6,"ascending":"sum","descending":"product","winning_score":1}', 1, 0, 'local', NULL, 'public', false, '\xd549885403a7b46aba5b7e541d475b2357407d339274df9bc23cee6356e18e26', NULL, NULL, '2031-03-12 12:01:00.001215+00', '06dc4f582af00f425ea70b92fcdd7d44', 'active', '{"dice":[null,null,null,null],"spares":2,"score":null,"outcome":null}', 0, 2, NULL, NULL, NULL, false, '06dc4f582af00f425ea70b92fcdd7d44', 1, NULL, NULL, NULL, false, NULL, NULL, '2031-03-12 12:01:00.001216+00', true, NULL, false, false, NULL, NULL, NULL, 0, 'normal', false, false);
INSERT INTO public.games VALUES ('06dc4f5bbe7bc6c1101c74002863b8a1', 'race', '{"target":50,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}', 2, 0, 'local', NULL, 'private', false, '\x8a25b5bc7e5f1047c9ff24fedef115121d9790845190c6ddba267d433776a1e6', NULL, NULL, '2031-03-12 12:01:00.001222+00', '06dc4f582af00f425ea70b92fcdd7d44', 'active', '{"order":[2,1],"current":2,"runners":[[0,0,0,false,"playing"],[0,0,0,false,"playing"]],"finishers":[],"resigners":[]}', 0, 2, NULL, NULL, NULL, false, '06dc4f582af00f425ea70b92fcdd7d44', 1, NULL, NULL, NULL, false, NULL, NULL, '2031-03-12 12:01:00.001223+00', false, NULL, false, false, NULL, NULL, NULL, 0, 'normal', false, false);
INSERT INTO public.games VALUES ('06dc4f5bbe7bae3751f44b731628183d', 'three_dice', '{"dice":3,"sides":6,"max_rolls":3,"ascending":"sum","descending":"product","winning_score":1}', 1, 0, 'local', NULL, 'private', true, '\x9ae527b8b8ffc6adbb5a2d7a3e4571540bdce131cc87a3c6441af5721e96408d', NULL, NULL, '2031-03-12 12:01:00.001198+00', '06dc4f582af00f425ea70b92fcdd7d44', 'finished', '{"dice":[null,6,null],"spares":0,"score":0,"outcome":"no_order"}', 1, 4, NULL, '2031-03-12 12:01:00.001246+00', NULL, false, NULL, 1, NULL, NULL, NULL, false, NULL, NULL, '2031-03-12 12:01:00.001199+00', false, NULL, false, false, NULL, NULL, NULL, 0, 'normal', false, false);
INSERT INTO public.games VALUES ('06dc4f5bbe7bcd0a17837646058f2f28', 'race', '{"target":12,"dice":1,"sides":8,"bonus_face":8,"penalty_face":null,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}', 3, 0, 'local', NULL, 'private', false, '\x8bdbabfa6a08ca66827e95c92e6ea8f4e9bae13ef99cb98ae69f5c3577ec75ad', NULL, NULL, '2031-03-12 12:01:00.001229+00', '06dc4f582af00f425ea70b92fcdd7d44', 'active', '{"order":[3,1,2],"current":3,"runners":[[0,0,0,false,"playing"],[0,0,0,false,"playing"],[0,0,0,false,"playing"]],"finishers":[],"resigners":[]}', 0, 2, NULL, NULL, NULL, false, '06dc4f582af00f425ea70b92fcdd7d44', 1, NULL, NULL, NULL, false, NULL, NULL, '2031-03-12 12:01:00.00123+00', false, NULL, false, false, NULL, NULL, NULL, 0, 'normal', false, false);
INSERT INTO public.games VALUES ('06dc4f5bbe7bd46f7fea0ddf08cb7b21', 'race', '{"target":10,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}', 2, 0, 'online', 3600, 'public', false, '\x2135beafd6dc34d16aba599e1cfeefd443b335452ad3a9d9efc6260897922802', '3T2ETVHK', NULL, '2031-03-12 12:01:00.001236+00', '06dc4f582af00f425ea70b92fcdd7d44', 'waiting', NULL, 0, 1, '2031-03-13 12:01:00.001236+00', NULL, NULL, true, NULL, 1, NULL, NULL, NULL, false, NULL, NULL, NULL, false, NULL, false, false, NULL, NULL, NULL, 0, 'normal', false, false);
INSERT INTO public.games VALUES ('06dc4f5bbe7be3be70b50f9723ab5714', 'race', '{"target":20,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}', 2, 0, 'local', NULL, 'private', false, '\x3009be655096201e25125da6a36b094bed9ba5bf64d2a1984febb92d6c630f8d', NULL, NULL, '2031-03-12 12:01:00.001251+00', '06dc4f582af00f425ea70b92fcdd7d44', 'active', '{"order":[1,2],"current":2,"runners":[[5,1,0,false,"playing"],[0,0,0,false,"playing"]],"finishers":[],"resigners":[]}', 1, 3, NULL, NULL, NULL, false, '06dc4f582af00f425ea70b92fcdd7d44', 1, NULL, NULL, NULL, false, NULL, NULL, '2031-03-12 12:01:00.001252+00', false, NULL, false, false, NULL, NULL, NULL, 0, 'normal', false, false);
INSERT INTO public.invitations VALUES ('06dc4f582af0134dc38dc24f051bc55e', '06dc4f5bbe77634a302fe1afd8fed844');
INSERT INTO public.league_days VALUES ('06dc4f582af00f425ea70b92fcdd7d44', 'yacht', '2031-03-12', 2);
INSERT INTO public.league_days VALUES ('06dc4f582af0134dc38dc24f051bc55e', 'yacht', '2031-03-12', 2);
INSERT INTO public.league_days VALUES ('06dc4f582af00f425ea70b92fcdd7d44', 'liars_dice', '2031-03-12', 2);
INSERT INTO public.league_days VALUES ('06dc4f582af0134dc38dc24f051bc55e', 'liars_dice', '2031-03-12', 2);
INSERT INTO public.league_days VALUES ('06dc4f582af00f425ea70b92fcdd7d44', 'race', '2031-03-12', 4);
INSERT INTO public.league_days VALUES ('06dc4f582af0134dc38dc24f051bc55e', 'race', '2031-03-12', 4);
INSERT INTO public.league_days VALUES ('06dc4f582af00f425ea70b92fcdd7d44', 'pig', '2031-03-12', 2);
INSERT INTO public.league_days VALUES ('06dc4f582af0134dc38dc24f051bc55e', 'pig', '2031-03-12', 2);
INSERT INTO public.league_days VALUES ('06dc4f5bbe7b71099eb7320d74985edf', 'race', '2031-03-12', 1);
INSERT INTO public.league_days VALUES ('06dc4f5bbe7b75785719119aabbd0b9d', 'race', '2031-03-12', 1);
INSERT INTO public.league_days VALUES ('06dc4f582af00f425ea70b92fcdd7d44', 'three_dice', '2031-03-12', 4);
INSERT INTO public.locks VALUES ('results');
INSERT INTO public.logins VALUES ('06dc4f582af010c29afd3da8b108e8d3', '06dc4f582af00f425ea70b92fcdd7d44', '2031-06-10 12:00:00.000017+00', NULL);
INSERT INTO public.logins VALUES ('06dc4f582af0149a94fc8311dfc73d0b', '06dc4f582af0134dc38dc24f051bc55e', '2031-06-10 12:00:00.000021+00', NULL);
INSERT INTO public.logins VALUES ('06dc4f5bbe7a97aca6f96e439f57a196', '06dc4f5bbe7a96bd7c91a6a2fc41f78c', '2031-03-13 12:01:00.000919+00', '06dc4f5bbe7a951eb76a24e9e51d1819');
INSERT INTO public.logins VALUES ('06dc4f5bbe7b721dbbc3d2debb0e6117', '06dc4f5bbe7b71099eb7320d74985edf', '2031-03-13 12:01:00.001138+00', '06dc4f5bbe7b7023d2ad9448b288d0a1');
INSERT INTO public.logins VALUES ('06dc4f5bbe7b76927e3499e9c30c67a9', '06dc4f5bbe7b75785719119aabbd0b9d', '2031-03-13 12:01:00.001142+00', '06dc4f5bbe7b7023d2ad9448b288d0a1');
INSERT INTO public.matches VALUES ('06dc4f5bbe7b183039a5def6fe1cad6f', 0, '06dc4f582af00f425ea70b92fcdd7d44', '06dc4f582af0134dc38dc24f051bc55e', '06dc4f5bbe7b22b0e4caa289b7b03f98', 0, false, NULL);
INSERT INTO public.members VALUES ('06dc4f582af019912699e38d7d6dfc90', '06dc4f582af00f425ea70b92fcdd7d44', 1, 0, false, 'three_dice', 'finished', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.members VALUES ('06dc4f582af031dc7383d1d82384cc6b', '06dc4f582af00f425ea70b92fcdd7d44', 1, 0, false, 'race', 'finished', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.members VALUES ('06dc4f582af031dc7383d1d82384cc6b', '06dc4f582af0134dc38dc24f051bc55e', 2, 0, false, 'race', 'finished', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.members VALUES ('06dc4f5bbe77634a302fe1afd8fed844', '06dc4f582af00f425ea70b92fcdd7d44', 1, 0, true, 'race', '', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.members VALUES ('06dc4f5bbe77695c118c2a37926450e3', '06dc4f582af00f425ea70b92fcdd7d44', 1, 0, true, 'three_dice', '', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.members VALUES ('06dc4f5bbe77784a6196704a68ca2f6a', '06dc4f582af00f425ea70b92fcdd7d44', 1, 0, true, 'race', '', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.members VALUES ('06dc4f5bbe77784a6196704a68ca2f6a', '06dc4f582af0134dc38dc24f051bc55e', 2, 0, true, 'race', '', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.members VALUES ('06dc4f5bbe779b1e517ace98be5ddb51', '06dc4f582af00f425ea70b92fcdd7d44', 1, 0, true, 'pig', '', NULL, '2031-03-12', 1500, 70, NULL, NULL);
INSERT INTO public.members VALUES ('06dc4f5bbe779b1e517ace98be5ddb51', '06dc4f582af0134dc38dc24f051bc55e', 2, 0, true, 'pig', '', false, '2031-03-12', 1500, 70, NULL, NULL);
INSERT INTO public.members VALUES ('06dc4f5bbe778fccd5722b184b040e93', '06dc4f582af00f425ea70b92fcdd7d44', 1, 0, false, 'pig', 'finished', NULL, '2031-03-12', 1500, 70, 1487.5098358133823, 68.9419741419647);
INSERT INTO public.members VALUES ('06dc4f5bbe778fccd5722b184b040e93', '06dc4f582af0134dc38dc24f051bc55e', 2, 0, false, 'pig', 'finished', false, '2031-03-12', 1500, 70, 1512.4901641866177, 68.9419741419647);
INSERT INTO public.members VALUES ('06dc4f5bbe7956596aa23f238721d431', '06dc4f582af00f425ea70b92fcdd7d44', 1, 0, true, 'yacht', '', NULL, '2031-03-12', 1500, 70, NULL, NULL);
INSERT INTO public.members VALUES ('06dc4f5bbe7956596aa23f238721d431', '06dc4f582af0134dc38dc24f051bc55e', 2, 0, true, 'yacht', '', false, '2031-03-12', 1500, 70, NULL, NULL);
INSERT INTO public.members VALUES ('06dc4f5bbe79493fe323eb289f892ae0', '06dc4f582af00f425ea70b92fcdd7d44', 1, 0, false, 'yacht', 'finished', NULL, '2031-03-12', 1500, 70, 1487.5098358133823, 68.9419741419647);
INSERT INTO public.members VALUES ('06dc4f5bbe79493fe323eb289f892ae0', '06dc4f582af0134dc38dc24f051bc55e', 2, 0, false, 'yacht', 'finished', false, '2031-03-12', 1500, 70, 1512.4901641866177, 68.9419741419647);
INSERT INTO public.members VALUES ('06dc4f5bbe7a3b348c42fcd35f3559c7', '06dc4f582af00f425ea70b92fcdd7d44', 1, 0, true, 'liars_dice', '', NULL, '2031-03-12', 1500, 70, NULL, NULL);
INSERT INTO public.members VALUES ('06dc4f5bbe7a3b348c42fcd35f3559c7', '06dc4f582af0134dc38dc24f051bc55e', 2, 0, true, 'liars_dice', '', false, '2031-03-12', 1500, 70, NULL, NULL);
INSERT INTO public.members VALUES ('06dc4f5bbe7a3085704d137d0208ea69', '06dc4f582af00f425ea70b92fcdd7d44', 1, 0, false, 'liars_dice', 'finished', NULL, '2031-03-12', 1500, 70, 1512.4901641866177, 68.9419741419647);
INSERT INTO public.members VALUES ('06dc4f5bbe7a3085704d137d0208ea69', '06dc4f582af0134dc38dc24f051bc55e', 2, 0, false, 'liars_dice', 'finished', false, '2031-03-12', 1500, 70, 1487.5098358133823, 68.9419741419647);
INSERT INTO public.members VALUES ('06dc4f5bbe7a9fba8ddd9070f761372b', '06dc4f582af00f425ea70b92fcdd7d44', 1, 0, false, 'race', 'finished', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.members VALUES ('06dc4f5bbe7a9fba8ddd9070f761372b', '06dc4f582af0134dc38dc24f051bc55e', 2, 0, false, 'race', 'finished', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.members VALUES ('06dc4f5bbe7b22b0e4caa289b7b03f98', '06dc4f582af00f425ea70b92fcdd7d44', 1, 0, true, 'race', '', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.members VALUES ('06dc4f5bbe7b22b0e4caa289b7b03f98', '06dc4f582af0134dc38dc24f051bc55e', 2, 0, true, 'race', '', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.members VALUES ('06dc4f5bbe7b3d6685db1f502bfba9d0', '06dc4f582af00f425ea70b92fcdd7d44', 1, 0, false, 'pig', 'finished', NULL, '2031-03-12', 1487.5098358133823, 68.9419741419647, 1500.4472972728654, 67.93135788829792);
INSERT INTO public.members VALUES ('06dc4f5bbe7b3d6685db1f502bfba9d0', '06dc4f582af0134dc38dc24f051bc55e', 2, 0, false, 'pig', 'finished', false, '2031-03-12', 1512.4901641866177, 68.9419741419647, 1499.5527027271346, 67.93135788829792);
INSERT INTO public.members VALUES ('06dc4f5bbe7b56bec19f231a15edd5ee', '06dc4f582af00f425ea70b92fcdd7d44', 1, 0, false, 'three_dice', 'finished', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.members VALUES ('06dc4f5bbe7b7ab8f8d3121c6ae5433e', '06dc4f5bbe7b71099eb7320d74985edf', 1, 0, false, 'race', 'finished', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.members VALUES ('06dc4f5bbe7b7ab8f8d3121c6ae5433e', '06dc4f5bbe7b75785719119aabbd0b9d', 2, 0, false, 'race', 'finished', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.members VALUES ('06dc4f5bbe7ba4f0ceec2c8358a35e7c', '06dc4f582af00f425ea70b92fcdd7d44', 1, 0, true, 'yacht', '', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.members VALUES ('06dc4f5bbe7bb65e75a0dd17a8975e03', '06dc4f582af00f425ea70b92fcdd7d44', 1, 0, true, 'three_dice', '', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.members VALUES ('06dc4f5bbe7bbf62a2f08eab661d34dd', '06dc4f582af00f425ea70b92fcdd7d44', 1, 0, true, 'three_dice', '', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.members VALUES ('06dc4f5bbe7bc6c1101c74002863b8a1', '06dc4f582af00f425ea70b92fcdd7d44', 1, 0, true, 'race', '', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.members VALUES ('06dc4f5bbe7bcd0a17837646058f2f28', '06dc4f582af00f425ea70b92fcdd7d44', 1, 0, true, 'race', '', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.members VALUES ('06dc4f5bbe7bd46f7fea0ddf08cb7b21', '06dc4f582af00f425ea70b92fcdd7d44', 1, 0, true, 'race', '', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.members VALUES ('06dc4f5bbe7bae3751f44b731628183d', '06dc4f582af00f425ea70b92fcdd7d44', 1, 0, false, 'three_dice', 'finished', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.members VALUES ('06dc4f5bbe7be3be70b50f9723ab5714', '06dc4f582af00f425ea70b92fcdd7d44', 1, 0, true, 'race', '', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.nodes VALUES ('660ca856329a081c', '2031-03-12 12:01:00.001347+00', '[["three_dice", 1], ["race", 1], ["liars_dice", 1], ["pig", 1], ["yacht", 1]]');
INSERT INTO public.presence VALUES ('06dc4f582af00f425ea70b92fcdd7d44', '660ca856329a081c');
INSERT INTO public.presence VALUES ('06dc4f582af0134dc38dc24f051bc55e', '660ca856329a081c');
INSERT INTO public.presence VALUES ('06dc4f5bbe7b71099eb7320d74985edf', '660ca856329a081c');
INSERT INTO public.presence VALUES ('06dc4f5bbe7b75785719119aabbd0b9d', '660ca856329a081c');
INSERT INTO public.ranked_games VALUES ('06dc4f582af00f425ea70b92fcdd7d44', '06dc4f582af019912699e38d7d6dfc90', 'three_dice', NULL, '2031-03-12 12:00:00.000027+00', true, '2031-03-12 12:00:00.000043+00', 120, true, false, NULL, NULL);
INSERT INTO public.ranked_games VALUES ('06dc4f582af00f425ea70b92fcdd7d44', '06dc4f582af031dc7383d1d82384cc6b', 'race', NULL, '2031-03-12 12:00:00.000055+00', true, '2031-03-12 12:01:00.000095+00', 14, true, false, NULL, NULL);
INSERT INTO public.ranked_games VALUES ('06dc4f582af0134dc38dc24f051bc55e', '06dc4f582af031dc7383d1d82384cc6b', 'race', NULL, '2031-03-12 12:00:00.000055+00', true, '2031-03-12 12:01:00.000095+00', 13, false, false, NULL, NULL);
INSERT INTO public.ranked_games VALUES ('06dc4f582af0134dc38dc24f051bc55e', '06dc4f5bbe77784a6196704a68ca2f6a', 'race', NULL, '2031-03-12 12:01:00.000126+00', true, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.ranked_games VALUES ('06dc4f582af00f425ea70b92fcdd7d44', '06dc4f5bbe77784a6196704a68ca2f6a', 'race', NULL, '2031-03-12 12:01:00.000126+00', true, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.ranked_games VALUES ('06dc4f582af0134dc38dc24f051bc55e', '06dc4f5bbe779b1e517ace98be5ddb51', 'pig', NULL, '2031-03-12 12:01:00.000161+00', true, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.ranked_games VALUES ('06dc4f582af00f425ea70b92fcdd7d44', '06dc4f5bbe779b1e517ace98be5ddb51', 'pig', NULL, '2031-03-12 12:01:00.000161+00', true, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.ranked_games VALUES ('06dc4f582af00f425ea70b92fcdd7d44', '06dc4f5bbe778fccd5722b184b040e93', 'pig', NULL, '2031-03-12 12:01:00.000149+00', true, '2031-03-12 12:01:00.000581+00', 87, false, false, NULL, NULL);
INSERT INTO public.ranked_games VALUES ('06dc4f582af0134dc38dc24f051bc55e', '06dc4f5bbe778fccd5722b184b040e93', 'pig', NULL, '2031-03-12 12:01:00.000149+00', true, '2031-03-12 12:01:00.000581+00', 103, true, false, NULL, NULL);
INSERT INTO public.ranked_games VALUES ('06dc4f582af0134dc38dc24f051bc55e', '06dc4f5bbe7956596aa23f238721d431', 'yacht', NULL, '2031-03-12 12:01:00.000604+00', true, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.ranked_games VALUES ('06dc4f582af00f425ea70b92fcdd7d44', '06dc4f5bbe7956596aa23f238721d431', 'yacht', NULL, '2031-03-12 12:01:00.000604+00', true, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.ranked_games VALUES ('06dc4f582af00f425ea70b92fcdd7d44', '06dc4f5bbe79493fe323eb289f892ae0', 'yacht', NULL, '2031-03-12 12:01:00.000592+00', true, '2031-03-12 12:01:00.00081+00', 32, false, false, NULL, NULL);
INSERT INTO public.ranked_games VALUES ('06dc4f582af0134dc38dc24f051bc55e', '06dc4f5bbe79493fe323eb289f892ae0', 'yacht', NULL, '2031-03-12 12:01:00.000592+00', true, '2031-03-12 12:01:00.00081+00', 38, true, false, NULL, NULL);
INSERT INTO public.ranked_games VALUES ('06dc4f582af0134dc38dc24f051bc55e', '06dc4f5bbe7a3b348c42fcd35f3559c7', 'liars_dice', NULL, '2031-03-12 12:01:00.000833+00', true, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.ranked_games VALUES ('06dc4f582af00f425ea70b92fcdd7d44', '06dc4f5bbe7a3b348c42fcd35f3559c7', 'liars_dice', NULL, '2031-03-12 12:01:00.000833+00', true, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.ranked_games VALUES ('06dc4f582af00f425ea70b92fcdd7d44', '06dc4f5bbe7a3085704d137d0208ea69', 'liars_dice', NULL, '2031-03-12 12:01:00.000822+00', true, '2031-03-12 12:01:00.000903+00', 5, true, false, NULL, NULL);
INSERT INTO public.ranked_games VALUES ('06dc4f582af0134dc38dc24f051bc55e', '06dc4f5bbe7a3085704d137d0208ea69', 'liars_dice', NULL, '2031-03-12 12:01:00.000822+00', true, '2031-03-12 12:01:00.000903+00', 0, false, false, NULL, NULL);
INSERT INTO public.ranked_games VALUES ('06dc4f582af00f425ea70b92fcdd7d44', '06dc4f5bbe7a9fba8ddd9070f761372b', 'race', '06dc4f5bbe7a8b73fcb3d330c2b2e910', '2031-03-12 12:01:00.000933+00', true, '2031-03-12 12:01:00.001043+00', 50, true, true, NULL, NULL);
INSERT INTO public.ranked_games VALUES ('06dc4f582af0134dc38dc24f051bc55e', '06dc4f5bbe7a9fba8ddd9070f761372b', 'race', '06dc4f5bbe7a8b73fcb3d330c2b2e910', '2031-03-12 12:01:00.000933+00', true, '2031-03-12 12:01:00.001043+00', 50, false, true, NULL, NULL);
INSERT INTO public.ranked_games VALUES ('06dc4f582af0134dc38dc24f051bc55e', '06dc4f5bbe7b22b0e4caa289b7b03f98', 'race', '06dc4f5bbe7a8b73fcb3d330c2b2e910', '2031-03-12 12:01:00.00106+00', true, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.ranked_games VALUES ('06dc4f582af00f425ea70b92fcdd7d44', '06dc4f5bbe7b22b0e4caa289b7b03f98', 'race', '06dc4f5bbe7a8b73fcb3d330c2b2e910', '2031-03-12 12:01:00.00106+00', true, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.ranked_games VALUES ('06dc4f582af00f425ea70b92fcdd7d44', '06dc4f5bbe7b3d6685db1f502bfba9d0', 'pig', NULL, '2031-03-12 12:01:00.001092+00', NULL, NULL, 0, true, false, '06dc4f5bbe7b379a02086064066a416b', NULL);
INSERT INTO public.ranked_games VALUES ('06dc4f582af0134dc38dc24f051bc55e', '06dc4f5bbe7b3d6685db1f502bfba9d0', 'pig', NULL, '2031-03-12 12:01:00.001092+00', NULL, NULL, 0, false, false, '06dc4f5bbe7b379a02086064066a416b', NULL);
INSERT INTO public.ranked_games VALUES ('06dc4f582af00f425ea70b92fcdd7d44', '06dc4f5bbe7b56bec19f231a15edd5ee', 'three_dice', NULL, '2031-03-12 12:01:00.001112+00', true, '2031-03-12 12:01:00.001127+00', 6, true, false, '06dc4f5bbe7b379a02086064066a416b', NULL);
INSERT INTO public.ranked_games VALUES ('06dc4f5bbe7b71099eb7320d74985edf', '06dc4f5bbe7b7ab8f8d3121c6ae5433e', 'race', '06dc4f5bbe7b6b2d0309d59cc8e8b91e', '2031-03-12 12:01:00.001148+00', true, '2031-03-12 12:01:00.001184+00', 11, false, true, '06dc4f5bbe7b379a02086064066a416b', NULL);
INSERT INTO public.ranked_games VALUES ('06dc4f5bbe7b75785719119aabbd0b9d', '06dc4f5bbe7b7ab8f8d3121c6ae5433e', 'race', '06dc4f5bbe7b6b2d0309d59cc8e8b91e', '2031-03-12 12:01:00.001148+00', true, '2031-03-12 12:01:00.001184+00', 13, true, true, '06dc4f5bbe7b379a02086064066a416b', NULL);
INSERT INTO public.ranked_games VALUES ('06dc4f582af00f425ea70b92fcdd7d44', '06dc4f5bbe7bb65e75a0dd17a8975e03', 'three_dice', NULL, '2031-03-12 12:01:00.001208+00', true, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.ranked_games VALUES ('06dc4f582af00f425ea70b92fcdd7d44', '06dc4f5bbe7bae3751f44b731628183d', 'three_dice', NULL, '2031-03-12 12:01:00.0012+00', true, '2031-03-12 12:01:00.001246+00', 0, false, false, '06dc4f5bbe7b379a02086064066a416b', NULL);
INSERT INTO public.receipts VALUES ('06dc4f582af00f425ea70b92fcdd7d44', 'key-0', '\x2a88370d071536bfd69d88844c97a4ac', '06dc4f5bbe7bb65e75a0dd17a8975e03', 1, 2, '2031-03-12 12:01:00.001211+00');
INSERT INTO public.receipts VALUES ('06dc4f582af00f425ea70b92fcdd7d44', 'key-1', '\x779eb85ce45904e95c4193f551b3f9ec', '06dc4f5bbe7bbf62a2f08eab661d34dd', 1, 2, '2031-03-12 12:01:00.001219+00');
INSERT INTO public.receipts VALUES ('06dc4f582af00f425ea70b92fcdd7d44', 'key-2', '\x10aa7683810071b7092110080c7173e2', '06dc4f5bbe7bc6c1101c74002863b8a1', 1, 2, '2031-03-12 12:01:00.001226+00');
INSERT INTO public.receipts VALUES ('06dc4f582af00f425ea70b92fcdd7d44', 'key-3', '\x870417848a124a2563c268dc30ecae2f', '06dc4f5bbe7bcd0a17837646058f2f28', 1, 2, '2031-03-12 12:01:00.001233+00');
INSERT INTO public.receipts VALUES ('06dc4f582af00f425ea70b92fcdd7d44', 'key-4', '\xb29a53b8ac942384bd8a625c5532505b', '06dc4f5bbe7bd46f7fea0ddf08cb7b21', 1, 1, '2031-03-12 12:01:00.001238+00');
INSERT INTO public.receipts VALUES ('06dc4f582af00f425ea70b92fcdd7d44', 'key-5', '\x4663beb0dd4851a1c81738feb3401782', '06dc4f582af031dc7383d1d82384cc6b', 17, 17, '2031-03-12 12:01:00.001242+00');
INSERT INTO public.receipts VALUES ('06dc4f582af00f425ea70b92fcdd7d44', 'key-6', '\xd65916cc1f90e0bfd72ff476bfdb9230', '06dc4f5bbe7bae3751f44b731628183d', 3, 4, '2031-03-12 12:01:00.001248+00');
INSERT INTO public.receipts VALUES ('06dc4f582af00f425ea70b92fcdd7d44', 'stored-key', '\xa957871b01a4561a29a1c753bd47f8ea', '06dc4f5bbe7be3be70b50f9723ab5714', 3, 3, '2031-03-12 12:01:00.001259+00');
INSERT INTO public.refresh_tokens VALUES ('9251d5554afe9a1ac92675d27af5550e62a005f2904f235ae624e8ca082163dd', '06dc4f582af010c29afd3da8b108e8d3', NULL, '2031-06-10 12:00:00.000017+00', NULL);
INSERT INTO public.refresh_tokens VALUES ('849e3280f697c12af987aa10c49db60683da69e1749eb3be500bf611764b9615', '06dc4f582af0149a94fc8311dfc73d0b', NULL, '2031-06-10 12:00:00.000021+00', NULL);
INSERT INTO public.reports VALUES ('06dc4f5bbe7b2df654da7eeeb854742a', '06dc4f582af0134dc38dc24f051bc55e', '06dc4f5bbe7a96bd7c91a6a2fc41f78c', 'Rude', 'Member 8586', NULL, NULL, NULL, '2031-03-12 12:01:00.00107+00', NULL);
INSERT INTO public.results VALUES ('06dc4f582af02b53afcf1fbab9af70c2', 1, '06dc4f582af019912699e38d7d6dfc90', NULL, 'finished', '2031-03-12 12:00:00.000043+00', '[{"seat":1,"user_id":"06dc4f582af00f425ea70b92fcdd7d44","score":120,"rank":1,"won":true}]');
INSERT INTO public.results VALUES ('06dc4f5bbe775f14dbf8b7426b810ba0', 2, '06dc4f582af031dc7383d1d82384cc6b', NULL, 'finished', '2031-03-12 12:01:00.000095+00', '[{"seat":1,"user_id":"06dc4f582af00f425ea70b92fcdd7d44","score":14,"rank":1,"won":true},{"seat":2,"user_id":"06dc4f582af0134dc38dc24f051bc55e","score":13,"rank":2,"won":false}]');
INSERT INTO public.results VALUES ('06dc4f5bbe794514aa56f9aa5c405244', 3, '06dc4f5bbe778fccd5722b184b040e93', NULL, 'finished', '2031-03-12 12:01:00.000581+00', '[{"seat":1,"user_id":"06dc4f582af00f425ea70b92fcdd7d44","score":87,"rank":2,"won":false},{"seat":2,"user_id":"06dc4f582af0134dc38dc24f051bc55e","score":103,"rank":1,"won":true}]');
INSERT INTO public.results VALUES ('06dc4f5bbe7a2a5ef85795eb5349a7e0', 4, '06dc4f5bbe79493fe323eb289f892ae0', NULL, 'finished', '2031-03-12 12:01:00.00081+00', '[{"seat":1,"user_id":"06dc4f582af00f425ea70b92fcdd7d44","score":32,"rank":2,"won":false},{"seat":2,"user_id":"06dc4f582af0134dc38dc24f051bc55e","score":38,"rank":1,"won":true}]');
INSERT INTO public.results VALUES ('06dc4f5bbe7a8707b12fc1f82601f460', 5, '06dc4f5bbe7a3085704d137d0208ea69', NULL, 'finished', '2031-03-12 12:01:00.000903+00', '[{"seat":1,"user_id":"06dc4f582af00f425ea70b92fcdd7d44","score":5,"rank":1,"won":true},{"seat":2,"user_id":"06dc4f582af0134dc38dc24f051bc55e","score":0,"rank":2,"won":false}]');
INSERT INTO public.results VALUES ('06dc4f5bbe7b138c5494387b1553f7d9', 6, '06dc4f5bbe7a9fba8ddd9070f761372b', '06dc4f5bbe7a8b73fcb3d330c2b2e910', 'finished', '2031-03-12 12:01:00.001043+00', '[{"seat":1,"user_id":"06dc4f582af00f425ea70b92fcdd7d44","score":50,"rank":1,"won":true},{"seat":2,"user_id":"06dc4f582af0134dc38dc24f051bc55e","score":50,"rank":2,"won":false}]');
INSERT INTO public.results VALUES ('06dc4f5bbe7b4ad45e65b691126530a2', 7, '06dc4f5bbe7b3d6685db1f502bfba9d0', NULL, 'finished', '2031-03-12 12:01:00.001098+00', '[{"seat":1,"user_id":"06dc4f582af00f425ea70b92fcdd7d44","score":0,"rank":1,"won":true},{"seat":2,"user_id":"06dc4f582af0134dc38dc24f051bc55e","score":0,"rank":2,"won":false}]');
INSERT INTO public.results VALUES ('06dc4f5bbe7b677b5726463edca103e5', 8, '06dc4f5bbe7b56bec19f231a15edd5ee', NULL, 'finished', '2031-03-12 12:01:00.001127+00', '[{"seat":1,"user_id":"06dc4f582af00f425ea70b92fcdd7d44","score":6,"rank":1,"won":true}]');
INSERT INTO public.results VALUES ('06dc4f5bbe7ba08bcce9fd578c720ea5', 9, '06dc4f5bbe7b7ab8f8d3121c6ae5433e', '06dc4f5bbe7b6b2d0309d59cc8e8b91e', 'finished', '2031-03-12 12:01:00.001184+00', '[{"seat":1,"user_id":"06dc4f5bbe7b71099eb7320d74985edf","score":11,"rank":2,"won":false},{"seat":2,"user_id":"06dc4f5bbe7b75785719119aabbd0b9d","score":13,"rank":1,"won":true}]');
INSERT INTO public.results VALUES ('06dc4f5bbe7bdedc024bcf17af1db671', 10, '06dc4f5bbe7bae3751f44b731628183d', NULL, 'finished', '2031-03-12 12:01:00.001246+00', '[{"seat":1,"user_id":"06dc4f582af00f425ea70b92fcdd7d44","score":0,"rank":1,"won":false}]');
INSERT INTO public.results VALUES ('06dc4f5bbe7f325915dc388862b0d4c5', 11, '06dc4f5bbe7b3d6685db1f502bfba9d0', NULL, 'voided', '2031-03-12 12:01:00.002098+00', '[{"seat":1,"user_id":"06dc4f582af00f425ea70b92fcdd7d44","score":0,"rank":1,"won":true},{"seat":2,"user_id":"06dc4f582af0134dc38dc24f051bc55e","score":0,"rank":2,"won":false}]');
INSERT INTO public.seasons VALUES ('06dc4f5bbe7b379a02086064066a416b', NULL, 'Spring', '2031-03-12 12:01:00.001079+00');
INSERT INTO public.stats VALUES ('06dc4f582af00f425ea70b92fcdd7d44', 'yacht', 1, 0, 0, 0, 1, 0, 0, 0, NULL, 1487.5098358133823, 68.9419741419647, 1);
INSERT INTO public.stats VALUES ('06dc4f582af0134dc38dc24f051bc55e', 'yacht', 1, 1, 1, 1, 1, 1, 1, 1, NULL, 1512.4901641866177, 68.9419741419647, 1);
INSERT INTO public.stats VALUES ('06dc4f582af00f425ea70b92fcdd7d44', 'liars_dice', 1, 1, 1, 1, 1, 1, 1, 1, NULL, 1512.4901641866177, 68.9419741419647, 1);
INSERT INTO public.stats VALUES ('06dc4f582af0134dc38dc24f051bc55e', 'liars_dice', 1, 0, 0, 0, 1, 0, 0, 0, NULL, 1487.5098358133823, 68.9419741419647, 1);
INSERT INTO public.stats VALUES ('06dc4f582af00f425ea70b92fcdd7d44', 'race', 2, 2, 2, 2, 1, 1, 1, 1, 50, 1500, 70, 0);
INSERT INTO public.stats VALUES ('06dc4f582af0134dc38dc24f051bc55e', 'race', 2, 0, 0, 0, 1, 0, 0, 0, 50, 1500, 70, 0);
INSERT INTO public.stats VALUES ('06dc4f582af00f425ea70b92fcdd7d44', 'pig', 1, 0, 0, 0, 1, 0, 0, 0, NULL, 1487.5098358133823, 68.9419741419647, 1);
INSERT INTO public.stats VALUES ('06dc4f582af0134dc38dc24f051bc55e', 'pig', 1, 1, 1, 1, 1, 1, 1, 1, NULL, 1512.4901641866177, 68.9419741419647, 1);
INSERT INTO public.stats VALUES ('06dc4f5bbe7b71099eb7320d74985edf', 'race', 1, 0, 0, 0, 0, 0, 0, 0, 11, 1500, 70, 0);
INSERT INTO public.stats VALUES ('06dc4f5bbe7b75785719119aabbd0b9d', 'race', 1, 1, 1, 1, 0, 0, 0, 0, 13, 1500, 70, 0);
INSERT INTO public.stats VALUES ('06dc4f582af00f425ea70b92fcdd7d44', 'three_dice', 3, 2, 0, 2, 3, 2, 0, 2, NULL, 1500, 70, 0);
INSERT INTO public.tournaments VALUES ('06dc4f5bbe7b183039a5def6fe1cad6f', 'Winter cup', '06dc4f582af00f425ea70b92fcdd7d44', '06dc4f5bbe7a8b73fcb3d330c2b2e910', 'race', '{"target":10,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}', 60, '\xa678d0933f8ad051ad9db9d3d1ba976d54f797c99f097b5df51fa0c40bdaabae', '2031-03-12 12:01:00.001048+00', NULL, 'active', NULL, NULL, NULL);
INSERT INTO public.users VALUES ('06dc4f582af0134dc38dc24f051bc55e', 'guest-2b9d6ef04e5d4adb', 'guest-2b9d6ef04e5d4adb', 'Bob 🎲', NULL, 'classic', '2031-03-12 12:00:00.000019+00', false, false, false, false, false, false, true);
INSERT INTO public.users VALUES ('06dc4f582af00f425ea70b92fcdd7d44', 'ada', 'ada', 'ada', '$argon2id$v=19$m=19456,t=2,p=1$cS6FEKJUqnWutRbi3Ntbyw$sWAuUzm2A6RActRp/8rkQt4uhapZQAZoXHPj2RIu8CQ', 'gold', '2031-03-12 12:00:00.000015+00', false, true, false, false, false, false, true);
INSERT INTO public.users VALUES ('06dc4f5bbe7a96bd7c91a6a2fc41f78c', 'member-55cfb02a8a858586', 'member-55cfb02a8a858586', 'Member 8586', NULL, 'classic', '2031-03-12 12:01:00.000918+00', false, false, false, true, true, false, true);
INSERT INTO public.users VALUES ('06dc4f5bbe7b71099eb7320d74985edf', 'member-97861a337324305d', 'member-97861a337324305d', 'Member 305D', NULL, 'classic', '2031-03-12 12:01:00.001137+00', false, false, false, false, true, false, true);
INSERT INTO public.users VALUES ('06dc4f5bbe7b75785719119aabbd0b9d', 'member-b9b5c0d21fcfbe1f', 'member-b9b5c0d21fcfbe1f', 'Member BE1F', NULL, 'classic', '2031-03-12 12:01:00.001141+00', false, false, false, false, true, false, true);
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
CREATE INDEX ix_entrants_user_id ON public.entrants USING btree (user_id);
CREATE INDEX ix_events_author_id ON public.events USING btree (author_id) WHERE (author_id IS NOT NULL);
CREATE INDEX ix_external_ids_user_id ON public.external_ids USING btree (user_id);
CREATE INDEX ix_games_due_at ON public.games USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX ix_games_hosted ON public.games USING btree (host_id, id) WHERE ((in_lobby = true) OR (on_show = true));
CREATE INDEX ix_games_in_lobby ON public.games USING btree (club_id, kind, id) WHERE (in_lobby = true);
CREATE UNIQUE INDEX ix_games_invite_code ON public.games USING btree (invite_code) WHERE (invite_code IS NOT NULL);
CREATE INDEX ix_games_of_club ON public.games USING btree (club_id, status) WHERE (club_id IS NOT NULL);
CREATE INDEX ix_games_on_show ON public.games USING btree (club_id, kind, id) WHERE (on_show = true);
CREATE INDEX ix_games_restore_pending ON public.games USING btree (id) WHERE (restore_pending = true);
CREATE INDEX ix_logins_expires_at ON public.logins USING btree (expires_at);
CREATE INDEX ix_logins_key_id ON public.logins USING btree (key_id) WHERE (key_id IS NOT NULL);
CREATE INDEX ix_logins_user_id ON public.logins USING btree (user_id);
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
