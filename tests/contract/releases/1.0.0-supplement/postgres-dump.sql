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
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.awards (
    user_id character varying NOT NULL,
    achievement character varying NOT NULL,
    earned_at timestamp with time zone NOT NULL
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
    achieved_at timestamp with time zone NOT NULL
);
CREATE TABLE public.events (
    game_id character varying NOT NULL,
    seq integer NOT NULL,
    type character varying NOT NULL,
    at timestamp with time zone NOT NULL,
    data character varying NOT NULL,
    author_id character varying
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
    turn_user_id character varying
);
CREATE TABLE public.hints (
    id integer NOT NULL,
    origin character varying NOT NULL,
    topics character varying NOT NULL
);
CREATE TABLE public.logins (
    id character varying NOT NULL,
    user_id character varying NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE public.members (
    game_id character varying NOT NULL,
    user_id character varying NOT NULL,
    seat integer NOT NULL,
    timeouts integer NOT NULL,
    unfinished boolean NOT NULL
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
CREATE TABLE public.users (
    id character varying NOT NULL,
    username character varying NOT NULL,
    username_key character varying,
    display_name character varying NOT NULL,
    password_hash character varying,
    dice_skin character varying NOT NULL,
    created_at timestamp with time zone NOT NULL,
    deleted boolean NOT NULL
);
INSERT INTO public.alembic_version VALUES ('0001');
INSERT INTO public.awards VALUES ('06dc4f582af0060cefb552a65a18d875', 'perfect_roll', '2031-03-12 12:00:00.000029+00');
INSERT INTO public.awards VALUES ('06dc4f582af0060cefb552a65a18d875', 'high_score', '2031-03-12 12:00:00.000029+00');
INSERT INTO public.awards VALUES ('06dc4f582af0060cefb552a65a18d875', 'first_game', '2031-03-12 12:00:00.000029+00');
INSERT INTO public.awards VALUES ('06dc4f582af00be42636d61c9e9247c8', 'first_win', '2031-03-12 12:01:00.000069+00');
INSERT INTO public.awards VALUES ('06dc4f582af00be42636d61c9e9247c8', 'first_game', '2031-03-12 12:01:00.000069+00');
INSERT INTO public.board_counts VALUES ('three_dice', '2031-03-12', 120, 1);
INSERT INTO public.board_counts VALUES ('three_dice', '2031-W11', 120, 1);
INSERT INTO public.board_counts VALUES ('three_dice', 'all', 120, 1);
INSERT INTO public.board_counts VALUES ('race', '2031-03-12', 0, 1);
INSERT INTO public.board_counts VALUES ('race', '2031-03-12', 1, 1);
INSERT INTO public.board_counts VALUES ('race', '2031-W11', 0, 1);
INSERT INTO public.board_counts VALUES ('race', '2031-W11', 1, 1);
INSERT INTO public.board_counts VALUES ('race', 'all', 0, 1);
INSERT INTO public.board_counts VALUES ('race', 'all', 1, 1);
INSERT INTO public.board_entries VALUES ('06dc4f582af0060cefb552a65a18d875', 'three_dice', 'all', 120, '2031-03-12 12:00:00.000029+00');
INSERT INTO public.board_entries VALUES ('06dc4f582af0060cefb552a65a18d875', 'three_dice', '2031-W11', 120, '2031-03-12 12:00:00.000029+00');
INSERT INTO public.board_entries VALUES ('06dc4f582af0060cefb552a65a18d875', 'three_dice', '2031-03-12', 120, '2031-03-12 12:00:00.000029+00');
INSERT INTO public.board_entries VALUES ('06dc4f582af0060cefb552a65a18d875', 'race', 'all', 0, '2031-03-12 12:01:00.000069+00');
INSERT INTO public.board_entries VALUES ('06dc4f582af0060cefb552a65a18d875', 'race', '2031-W11', 0, '2031-03-12 12:01:00.000069+00');
INSERT INTO public.board_entries VALUES ('06dc4f582af0060cefb552a65a18d875', 'race', '2031-03-12', 0, '2031-03-12 12:01:00.000069+00');
INSERT INTO public.board_entries VALUES ('06dc4f582af00be42636d61c9e9247c8', 'race', 'all', 1, '2031-03-12 12:01:00.000069+00');
INSERT INTO public.board_entries VALUES ('06dc4f582af00be42636d61c9e9247c8', 'race', '2031-W11', 1, '2031-03-12 12:01:00.000069+00');
INSERT INTO public.board_entries VALUES ('06dc4f582af00be42636d61c9e9247c8', 'race', '2031-03-12', 1, '2031-03-12 12:01:00.000069+00');
INSERT INTO public.events VALUES ('06dc4f582af01272940b534360f57b96', 2, 'started', '2031-03-12 12:00:00.000019+00', '{"order":[1]}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af01272940b534360f57b96', 1, 'created', '2031-03-12 12:00:00.000019+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af01272940b534360f57b96', 3, 'rolled', '2031-03-12 12:00:00.000023+00', '{"seat":1,"die":1,"faces":[6],"score":null,"move":1,"action":"roll","client_seed":"14","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af01272940b534360f57b96', 4, 'rolled', '2031-03-12 12:00:00.000026+00', '{"seat":1,"die":2,"faces":[5],"score":null,"move":2,"action":"roll","client_seed":"1","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af01272940b534360f57b96', 5, 'rolled', '2031-03-12 12:00:00.00003+00', '{"seat":1,"die":3,"faces":[4],"score":120,"move":3,"action":"roll","client_seed":"0","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af01272940b534360f57b96', 6, 'achievement', '2031-03-12 12:00:00.00003+00', '{"user_id":"06dc4f582af0060cefb552a65a18d875","achievement":"first_game"}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af01272940b534360f57b96', 7, 'achievement', '2031-03-12 12:00:00.00003+00', '{"user_id":"06dc4f582af0060cefb552a65a18d875","achievement":"high_score"}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af01272940b534360f57b96', 8, 'achievement', '2031-03-12 12:00:00.00003+00', '{"user_id":"06dc4f582af0060cefb552a65a18d875","achievement":"perfect_roll"}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af01272940b534360f57b96', 9, 'game_over', '2031-03-12 12:00:00.00003+00', '{"winner_seat":1,"score":120,"outcome":"descending","personal_best":true}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af0247122f99088c4fe6799', 1, 'created', '2031-03-12 12:00:00.000037+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af0247122f99088c4fe6799', 3, 'started', '2031-03-12 12:00:00.000042+00', '{"order":[2,1]}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af0247122f99088c4fe6799', 2, 'joined', '2031-03-12 12:00:00.000042+00', '{"user_id":"06dc4f582af00be42636d61c9e9247c8","seat":2}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af0247122f99088c4fe6799', 4, 'chat', '2031-03-12 12:00:00.000046+00', '{"user_id":"06dc4f582af00be42636d61c9e9247c8","text":"Good luck!"}', '06dc4f582af00be42636d61c9e9247c8');
INSERT INTO public.events VALUES ('06dc4f582af0247122f99088c4fe6799', 6, 'extra_roll', '2031-03-12 12:01:00.000051+00', '{"seat":2}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af0247122f99088c4fe6799', 5, 'rolled', '2031-03-12 12:01:00.000051+00', '{"seat":2,"die":null,"faces":[6],"score":6,"move":1,"action":"turn","client_seed":"","by":"timeout"}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af0247122f99088c4fe6799', 8, 'completed', '2031-03-12 12:01:00.000058+00', '{"seat":2,"rank":1}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af0247122f99088c4fe6799', 7, 'rolled', '2031-03-12 12:01:00.000058+00', '{"seat":2,"die":null,"faces":[4],"score":10,"move":2,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af0247122f99088c4fe6799', 9, 'rolled', '2031-03-12 12:01:00.000062+00', '{"seat":1,"die":null,"faces":[4],"score":4,"move":3,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af0247122f99088c4fe6799', 10, 'rolled', '2031-03-12 12:01:00.000066+00', '{"seat":1,"die":null,"faces":[3],"score":7,"move":4,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af0247122f99088c4fe6799', 11, 'rolled', '2031-03-12 12:01:00.00007+00', '{"seat":1,"die":null,"faces":[6],"score":13,"move":5,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af0247122f99088c4fe6799', 12, 'completed', '2031-03-12 12:01:00.00007+00', '{"seat":1,"rank":2}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af0247122f99088c4fe6799', 13, 'achievement', '2031-03-12 12:01:00.00007+00', '{"user_id":"06dc4f582af00be42636d61c9e9247c8","achievement":"first_game"}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af0247122f99088c4fe6799', 14, 'achievement', '2031-03-12 12:01:00.00007+00', '{"user_id":"06dc4f582af00be42636d61c9e9247c8","achievement":"first_win"}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af0247122f99088c4fe6799', 15, 'game_over', '2031-03-12 12:01:00.00007+00', '{"winner_seat":2,"score":null,"outcome":null,"personal_best":null}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7749672ca03126154c05b0', 1, 'created', '2031-03-12 12:01:00.000074+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af0247122f99088c4fe6799', 16, 'rematch', '2031-03-12 12:01:00.000075+00', '{"game_id":"06dc4f5bbe7749672ca03126154c05b0"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe774e37786b1c1f4dc6b757', 2, 'started', '2031-03-12 12:01:00.000079+00', '{"order":[1]}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe774e37786b1c1f4dc6b757', 1, 'created', '2031-03-12 12:01:00.000079+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe774e37786b1c1f4dc6b757', 3, 'rolled', '2031-03-12 12:01:00.000082+00', '{"seat":1,"die":1,"faces":[3],"score":null,"move":1,"action":"roll","client_seed":"1","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe774e37786b1c1f4dc6b757', 4, 'rolled', '2031-03-12 12:01:00.000085+00', '{"seat":1,"die":2,"faces":[1],"score":null,"move":2,"action":"roll","client_seed":"5","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77599e3ad42d2a2bf616ff', 1, 'created', '2031-03-12 12:01:00.00009+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77599e3ad42d2a2bf616ff', 3, 'started', '2031-03-12 12:01:00.000095+00', '{"order":[1,2]}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77599e3ad42d2a2bf616ff', 2, 'joined', '2031-03-12 12:01:00.000095+00', '{"user_id":"06dc4f582af00be42636d61c9e9247c8","seat":2}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77599e3ad42d2a2bf616ff', 4, 'rolled', '2031-03-12 12:01:00.000099+00', '{"seat":1,"die":null,"faces":[1],"score":1,"move":1,"action":"turn","client_seed":"12","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77599e3ad42d2a2bf616ff', 5, 'rolled', '2031-03-12 12:01:00.000103+00', '{"seat":2,"die":null,"faces":[2],"score":2,"move":2,"action":"turn","client_seed":"8","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77599e3ad42d2a2bf616ff', 7, 'penalty', '2031-03-12 12:01:00.000107+00', '{"seat":1}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77599e3ad42d2a2bf616ff', 6, 'rolled', '2031-03-12 12:01:00.000107+00', '{"seat":1,"die":null,"faces":[1],"score":2,"move":3,"action":"turn","client_seed":"16","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe776e10e1c0983234c3e2b0', 2, 'started', '2031-03-12 12:01:00.000111+00', '{"order":[1]}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe776e10e1c0983234c3e2b0', 1, 'created', '2031-03-12 12:01:00.000111+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77721f3e508e3b45b33da2', 2, 'started', '2031-03-12 12:01:00.000115+00', '{"order":[1]}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe77721f3e508e3b45b33da2', 1, 'created', '2031-03-12 12:01:00.000115+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7778acca575781eb39a154', 2, 'started', '2031-03-12 12:01:00.000121+00', '{"order":[1]}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7778acca575781eb39a154', 1, 'created', '2031-03-12 12:01:00.000121+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe777d7b3c91276824b087e8', 2, 'started', '2031-03-12 12:01:00.000126+00', '{"order":[2,1]}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe777d7b3c91276824b087e8', 1, 'created', '2031-03-12 12:01:00.000126+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7782f97355ff516de475cf', 2, 'started', '2031-03-12 12:01:00.000131+00', '{"order":[2,3,1]}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7782f97355ff516de475cf', 1, 'created', '2031-03-12 12:01:00.000131+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe778790ef3b075b617d2e36', 1, 'created', '2031-03-12 12:01:00.000136+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f582af0247122f99088c4fe6799', 17, 'chat', '2031-03-12 12:01:00.00014+00', '{"user_id":"06dc4f582af0060cefb552a65a18d875","text":"Again? 🎲"}', '06dc4f582af0060cefb552a65a18d875');
INSERT INTO public.events VALUES ('06dc4f5bbe776e10e1c0983234c3e2b0', 4, 'game_over', '2031-03-12 12:01:00.000145+00', '{"winner_seat":null,"score":0,"outcome":"no_order","personal_best":false}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe776e10e1c0983234c3e2b0', 3, 'rolled', '2031-03-12 12:01:00.000145+00', '{"seat":1,"die":2,"faces":[1],"score":0,"move":1,"action":"roll","client_seed":"mine","by":"player"}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7795e62c697964fac15638', 2, 'started', '2031-03-12 12:01:00.00015+00', '{"order":[1,2]}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7795e62c697964fac15638', 1, 'created', '2031-03-12 12:01:00.00015+00', '{}', NULL);
INSERT INTO public.events VALUES ('06dc4f5bbe7795e62c697964fac15638', 3, 'rolled', '2031-03-12 12:01:00.000153+00', '{"seat":1,"die":null,"faces":[1],"score":1,"move":1,"action":"turn","client_seed":"","by":"player"}', NULL);
INSERT INTO public.games VALUES ('06dc4f5bbe7778acca575781eb39a154', 'three_dice', '{"dice":4,"sides":6,"max_rolls":6,"ascending":"sum","descending":"product","winning_score":1}', 1, 0, 'local', NULL, 'public', false, '\xd1215d23c49c48d71c552337d1dff021c78fd6f283e798dfb520fbee59ab717e', NULL, NULL, '2031-03-12 12:01:00.00012+00', '06dc4f582af0060cefb552a65a18d875', 'active', '{"dice":[null,null,null,null],"spares":2,"score":null,"outcome":null}', 0, 2, NULL, NULL, NULL, false, '06dc4f582af0060cefb552a65a18d875');
INSERT INTO public.games VALUES ('06dc4f5bbe774e37786b1c1f4dc6b757', 'three_dice', '{"dice":3,"sides":6,"max_rolls":5,"ascending":"sum","descending":"product","winning_score":1}', 1, 0, 'local', NULL, 'private', false, '\x9da8c8269f9248fe576078544dd9f6ebc220d55b0b73be37964d1336ba13e052', NULL, NULL, '2031-03-12 12:01:00.000078+00', '06dc4f582af0060cefb552a65a18d875', 'active', '{"dice":[3,1,null],"spares":2,"score":null,"outcome":null}', 2, 4, NULL, NULL, NULL, false, '06dc4f582af0060cefb552a65a18d875');
INSERT INTO public.games VALUES ('06dc4f582af01272940b534360f57b96', 'three_dice', '{"dice":3,"sides":6,"max_rolls":3,"ascending":"sum","descending":"product","winning_score":1}', 1, 0, 'local', NULL, 'private', true, '\x57cf0aec4656f882bd0f4cf924589543bf520f63ddd6a5076c3ce52d813def6b', NULL, NULL, '2031-03-12 12:00:00.000018+00', '06dc4f582af0060cefb552a65a18d875', 'finished', '{"dice":[6,5,4],"spares":0,"score":120,"outcome":"descending"}', 3, 9, NULL, '2031-03-12 12:00:00.000029+00', NULL, false, NULL);
INSERT INTO public.games VALUES ('06dc4f5bbe7749672ca03126154c05b0', 'race', '{"target":10,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}', 2, 0, 'online', 60, 'private', true, '\x5076c378b8f76f17afdb65c31bd7087d3ccce23a88cdeb951142f47ec91dca55', 'FBWRB8Q3', '["06dc4f582af0060cefb552a65a18d875", "06dc4f582af00be42636d61c9e9247c8"]', '2031-03-12 12:01:00.000073+00', '06dc4f582af0060cefb552a65a18d875', 'waiting', NULL, 0, 1, '2031-03-13 12:01:00.000073+00', NULL, NULL, false, NULL);
INSERT INTO public.games VALUES ('06dc4f5bbe77599e3ad42d2a2bf616ff', 'race', '{"target":20,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}', 2, 0, 'online', 60, 'private', true, '\x04eed1389bda84db19e65994eef33d53347d65575bdbe317d246bfc9f924740a', 'Y88YQDKT', NULL, '2031-03-12 12:01:00.000089+00', '06dc4f582af0060cefb552a65a18d875', 'active', '{"order":[1,2],"current":2,"runners":[[2,2,0,true,"playing"],[2,1,0,false,"playing"]],"finishers":[],"resigners":[]}', 3, 7, '2031-03-12 12:02:00.000106+00', NULL, NULL, false, '06dc4f582af00be42636d61c9e9247c8');
INSERT INTO public.games VALUES ('06dc4f5bbe7795e62c697964fac15638', 'race', '{"target":20,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}', 2, 0, 'local', NULL, 'private', false, '\xf1c0b04876572c2ae1102db8c3398d1fcc66e4d1f1ea5507b617f8e211111d86', NULL, NULL, '2031-03-12 12:01:00.000149+00', '06dc4f582af0060cefb552a65a18d875', 'active', '{"order":[1,2],"current":2,"runners":[[1,1,1,false,"playing"],[0,0,0,false,"playing"]],"finishers":[],"resigners":[]}', 1, 3, NULL, NULL, NULL, false, '06dc4f582af0060cefb552a65a18d875');
INSERT INTO public.games VALUES ('06dc4f5bbe77721f3e508e3b45b33da2', 'three_dice', '{"dice":3,"sides":6,"max_rolls":3,"ascending":"sum","descending":"product","winning_score":1}', 1, 0, 'local', NULL, 'private', true, '\x9732799580af6fed444e46a09f17f92f22eac5e706e52ae5c65a639b3b819f57', NULL, NULL, '2031-03-12 12:01:00.000114+00', '06dc4f582af0060cefb552a65a18d875', 'active', '{"dice":[null,null,null],"spares":0,"score":null,"outcome":null}', 0, 2, NULL, NULL, NULL, false, '06dc4f582af0060cefb552a65a18d875');
INSERT INTO public.games VALUES ('06dc4f5bbe777d7b3c91276824b087e8', 'race', '{"target":50,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}', 2, 0, 'local', NULL, 'private', false, '\xe9cdf7498c894faa1cf08bede339e90729adb9875fc4f4aabf4303fcf60630d1', NULL, NULL, '2031-03-12 12:01:00.000125+00', '06dc4f582af0060cefb552a65a18d875', 'active', '{"order":[2,1],"current":2,"runners":[[0,0,0,false,"playing"],[0,0,0,false,"playing"]],"finishers":[],"resigners":[]}', 0, 2, NULL, NULL, NULL, false, '06dc4f582af0060cefb552a65a18d875');
INSERT INTO public.games VALUES ('06dc4f5bbe7782f97355ff516de475cf', 'race', '{"target":12,"dice":1,"sides":8,"bonus_face":8,"penalty_face":null,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}', 3, 0, 'local', NULL, 'private', false, '\xc5b692c324a6d4be5ce9a0b7d20eeb24582e4390d8d8d3e00a485744a137a9ea', NULL, NULL, '2031-03-12 12:01:00.00013+00', '06dc4f582af0060cefb552a65a18d875', 'active', '{"order":[2,3,1],"current":2,"runners":[[0,0,0,false,"playing"],[0,0,0,false,"playing"],[0,0,0,false,"playing"]],"finishers":[],"resigners":[]}', 0, 2, NULL, NULL, NULL, false, '06dc4f582af0060cefb552a65a18d875');
INSERT INTO public.games VALUES ('06dc4f5bbe778790ef3b075b617d2e36', 'race', '{"target":10,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}', 2, 0, 'online', 3600, 'public', false, '\x9b74e8a654cb5af8a3ac3fab7d472ab85601781da4e29fcf983a474f8b80a057', 'Z93NHK3D', NULL, '2031-03-12 12:01:00.000135+00', '06dc4f582af0060cefb552a65a18d875', 'waiting', NULL, 0, 1, '2031-03-13 12:01:00.000135+00', NULL, NULL, true, NULL);
INSERT INTO public.games VALUES ('06dc4f582af0247122f99088c4fe6799', 'race', '{"target":10,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}', 2, 0, 'online', 60, 'private', true, '\xa9a04fe136306d21ed2fa0982eec82e2d1d86d4718b2e07db24e086750033b7e', 'MAS4WAXP', NULL, '2031-03-12 12:00:00.000036+00', '06dc4f582af0060cefb552a65a18d875', 'finished', '{"order":[2,1],"current":null,"runners":[[13,3,0,false,"finished"],[10,2,0,false,"finished"]],"finishers":[2,1],"resigners":[]}', 5, 17, NULL, '2031-03-12 12:01:00.000069+00', '06dc4f5bbe7749672ca03126154c05b0', false, NULL);
INSERT INTO public.games VALUES ('06dc4f5bbe776e10e1c0983234c3e2b0', 'three_dice', '{"dice":3,"sides":6,"max_rolls":3,"ascending":"sum","descending":"product","winning_score":1}', 1, 0, 'local', NULL, 'private', true, '\x2c17351ab6637c40f631006848fdcbdcf456fdaa7168cdc2727d906f1cc62c21', NULL, NULL, '2031-03-12 12:01:00.00011+00', '06dc4f582af0060cefb552a65a18d875', 'finished', '{"dice":[null,1,null],"spares":0,"score":0,"outcome":"no_order"}', 1, 4, NULL, '2031-03-12 12:01:00.000144+00', NULL, false, NULL);
INSERT INTO public.logins VALUES ('06dc4f582af007840408185962e86e16', '06dc4f582af0060cefb552a65a18d875', '2031-06-10 12:00:00.000008+00');
INSERT INTO public.logins VALUES ('06dc4f582af00c7dc9b08603fa537ef1', '06dc4f582af00be42636d61c9e9247c8', '2031-06-10 12:00:00.000013+00');
INSERT INTO public.members VALUES ('06dc4f582af01272940b534360f57b96', '06dc4f582af0060cefb552a65a18d875', 1, 0, false);
INSERT INTO public.members VALUES ('06dc4f582af0247122f99088c4fe6799', '06dc4f582af0060cefb552a65a18d875', 1, 0, false);
INSERT INTO public.members VALUES ('06dc4f582af0247122f99088c4fe6799', '06dc4f582af00be42636d61c9e9247c8', 2, 0, false);
INSERT INTO public.members VALUES ('06dc4f5bbe7749672ca03126154c05b0', '06dc4f582af0060cefb552a65a18d875', 1, 0, true);
INSERT INTO public.members VALUES ('06dc4f5bbe774e37786b1c1f4dc6b757', '06dc4f582af0060cefb552a65a18d875', 1, 0, true);
INSERT INTO public.members VALUES ('06dc4f5bbe77599e3ad42d2a2bf616ff', '06dc4f582af0060cefb552a65a18d875', 1, 0, true);
INSERT INTO public.members VALUES ('06dc4f5bbe77599e3ad42d2a2bf616ff', '06dc4f582af00be42636d61c9e9247c8', 2, 0, true);
INSERT INTO public.members VALUES ('06dc4f5bbe77721f3e508e3b45b33da2', '06dc4f582af0060cefb552a65a18d875', 1, 0, true);
INSERT INTO public.members VALUES ('06dc4f5bbe7778acca575781eb39a154', '06dc4f582af0060cefb552a65a18d875', 1, 0, true);
INSERT INTO public.members VALUES ('06dc4f5bbe777d7b3c91276824b087e8', '06dc4f582af0060cefb552a65a18d875', 1, 0, true);
INSERT INTO public.members VALUES ('06dc4f5bbe7782f97355ff516de475cf', '06dc4f582af0060cefb552a65a18d875', 1, 0, true);
INSERT INTO public.members VALUES ('06dc4f5bbe778790ef3b075b617d2e36', '06dc4f582af0060cefb552a65a18d875', 1, 0, true);
INSERT INTO public.members VALUES ('06dc4f5bbe776e10e1c0983234c3e2b0', '06dc4f582af0060cefb552a65a18d875', 1, 0, false);
INSERT INTO public.members VALUES ('06dc4f5bbe7795e62c697964fac15638', '06dc4f582af0060cefb552a65a18d875', 1, 0, true);
INSERT INTO public.receipts VALUES ('06dc4f582af0060cefb552a65a18d875', 'key-0', '\x2a88370d071536bfd69d88844c97a4ac', '06dc4f5bbe77721f3e508e3b45b33da2', 1, 2, '2031-03-12 12:01:00.000116+00');
INSERT INTO public.receipts VALUES ('06dc4f582af0060cefb552a65a18d875', 'key-1', '\x779eb85ce45904e95c4193f551b3f9ec', '06dc4f5bbe7778acca575781eb39a154', 1, 2, '2031-03-12 12:01:00.000122+00');
INSERT INTO public.receipts VALUES ('06dc4f582af0060cefb552a65a18d875', 'key-2', '\x10aa7683810071b7092110080c7173e2', '06dc4f5bbe777d7b3c91276824b087e8', 1, 2, '2031-03-12 12:01:00.000127+00');
INSERT INTO public.receipts VALUES ('06dc4f582af0060cefb552a65a18d875', 'key-3', '\x870417848a124a2563c268dc30ecae2f', '06dc4f5bbe7782f97355ff516de475cf', 1, 2, '2031-03-12 12:01:00.000132+00');
INSERT INTO public.receipts VALUES ('06dc4f582af0060cefb552a65a18d875', 'key-4', '\xb29a53b8ac942384bd8a625c5532505b', '06dc4f5bbe778790ef3b075b617d2e36', 1, 1, '2031-03-12 12:01:00.000137+00');
INSERT INTO public.receipts VALUES ('06dc4f582af0060cefb552a65a18d875', 'key-5', '\xd629272671c0f7ef085ccc546623440f', '06dc4f582af0247122f99088c4fe6799', 17, 17, '2031-03-12 12:01:00.000141+00');
INSERT INTO public.receipts VALUES ('06dc4f582af0060cefb552a65a18d875', 'key-6', '\x8e81cd6753a2ae3026a289c53ed94c5f', '06dc4f5bbe776e10e1c0983234c3e2b0', 3, 4, '2031-03-12 12:01:00.000146+00');
INSERT INTO public.receipts VALUES ('06dc4f582af0060cefb552a65a18d875', 'stored-key', '\xea2f050c92969a29d14350d8b65687a5', '06dc4f5bbe7795e62c697964fac15638', 3, 3, '2031-03-12 12:01:00.000154+00');
INSERT INTO public.refresh_tokens VALUES ('d6fcf560e3b65994a6f0e67e7ad4ae1e69232dad435e4799e15d3877a16d4eec', '06dc4f582af007840408185962e86e16', NULL, '2031-06-10 12:00:00.000008+00', NULL);
INSERT INTO public.refresh_tokens VALUES ('ef436a0a5b9a4c379de2b908d9fdacdd3d4d732144f3a186fea8afcbabf51bcf', '06dc4f582af00c7dc9b08603fa537ef1', NULL, '2031-06-10 12:00:00.000013+00', NULL);
INSERT INTO public.stats VALUES ('06dc4f582af0060cefb552a65a18d875', 'race', 1, 0, 0, 0);
INSERT INTO public.stats VALUES ('06dc4f582af00be42636d61c9e9247c8', 'race', 1, 1, 1, 1);
INSERT INTO public.stats VALUES ('06dc4f582af0060cefb552a65a18d875', 'three_dice', 2, 1, 0, 1);
INSERT INTO public.users VALUES ('06dc4f582af00be42636d61c9e9247c8', 'guest-e21d17cc22b5c36d', 'guest-e21d17cc22b5c36d', 'Bob 🎲', NULL, 'classic', '2031-03-12 12:00:00.000011+00', false);
INSERT INTO public.users VALUES ('06dc4f582af0060cefb552a65a18d875', 'ada', 'ada', 'ada', '$argon2id$v=19$m=19456,t=2,p=1$Poew1jpnLOW8F2IsBWAMYQ$rjc7E4LKctLQnJF0B7IMOb3jE4gK625Dltx/0rF4RD0', 'gold', '2031-03-12 12:00:00.000006+00', false);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.awards
    ADD CONSTRAINT pk_awards PRIMARY KEY (user_id, achievement);
ALTER TABLE ONLY public.board_counts
    ADD CONSTRAINT pk_board_counts PRIMARY KEY (board, period, value);
ALTER TABLE ONLY public.board_entries
    ADD CONSTRAINT pk_board_entries PRIMARY KEY (user_id, board, period);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT pk_events PRIMARY KEY (game_id, seq);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT pk_games PRIMARY KEY (id);
ALTER TABLE ONLY public.hints
    ADD CONSTRAINT pk_hints PRIMARY KEY (id);
ALTER TABLE ONLY public.logins
    ADD CONSTRAINT pk_logins PRIMARY KEY (id);
ALTER TABLE ONLY public.members
    ADD CONSTRAINT pk_members PRIMARY KEY (game_id, user_id);
ALTER TABLE ONLY public.receipts
    ADD CONSTRAINT pk_receipts PRIMARY KEY (user_id, key);
ALTER TABLE ONLY public.refresh_tokens
    ADD CONSTRAINT pk_refresh_tokens PRIMARY KEY (digest);
ALTER TABLE ONLY public.secrets
    ADD CONSTRAINT pk_secrets PRIMARY KEY (name);
ALTER TABLE ONLY public.stats
    ADD CONSTRAINT pk_stats PRIMARY KEY (user_id, kind);
ALTER TABLE ONLY public.users
    ADD CONSTRAINT pk_users PRIMARY KEY (id);
ALTER TABLE ONLY public.users
    ADD CONSTRAINT uq_users_username_key UNIQUE (username_key);
CREATE INDEX ix_board_entries_order ON public.board_entries USING btree (board, period, value DESC, achieved_at, user_id);
CREATE INDEX ix_events_author_id ON public.events USING btree (author_id) WHERE (author_id IS NOT NULL);
CREATE INDEX ix_games_due_at ON public.games USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX ix_games_in_lobby ON public.games USING btree (id) WHERE (in_lobby = true);
CREATE UNIQUE INDEX ix_games_invite_code ON public.games USING btree (invite_code) WHERE (invite_code IS NOT NULL);
CREATE INDEX ix_logins_expires_at ON public.logins USING btree (expires_at);
CREATE INDEX ix_logins_user_id ON public.logins USING btree (user_id);
CREATE INDEX ix_members_history ON public.members USING btree (user_id, game_id);
CREATE INDEX ix_members_unfinished ON public.members USING btree (user_id, unfinished, game_id) WHERE (unfinished = true);
CREATE INDEX ix_receipts_created_at ON public.receipts USING btree (created_at);
CREATE INDEX ix_refresh_tokens_expires_at ON public.refresh_tokens USING btree (expires_at);
CREATE INDEX ix_refresh_tokens_login_id ON public.refresh_tokens USING btree (login_id);
ALTER TABLE ONLY public.awards
    ADD CONSTRAINT fk_awards_user_id FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.board_entries
    ADD CONSTRAINT fk_board_entries_user_id FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT fk_events_game_id FOREIGN KEY (game_id) REFERENCES public.games(id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT fk_games_host_id FOREIGN KEY (host_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.logins
    ADD CONSTRAINT fk_logins_user_id FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.members
    ADD CONSTRAINT fk_members_game_id FOREIGN KEY (game_id) REFERENCES public.games(id);
ALTER TABLE ONLY public.members
    ADD CONSTRAINT fk_members_user_id FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.refresh_tokens
    ADD CONSTRAINT fk_refresh_tokens_login_id FOREIGN KEY (login_id) REFERENCES public.logins(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.stats
    ADD CONSTRAINT fk_stats_user_id FOREIGN KEY (user_id) REFERENCES public.users(id);
