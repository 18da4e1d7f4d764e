BEGIN TRANSACTION;
CREATE TABLE admin_log (
	id VARCHAR NOT NULL, 
	at DATETIME NOT NULL, 
	admin_id VARCHAR, 
	action VARCHAR NOT NULL, 
	user_id VARCHAR, 
	subject_id VARCHAR, 
	seq INTEGER, 
	reason VARCHAR, 
	CONSTRAINT pk_admin_log PRIMARY KEY (id), 
	CONSTRAINT fk_admin_log_admin_id FOREIGN KEY(admin_id) REFERENCES users (id), 
	CONSTRAINT fk_admin_log_user_id FOREIGN KEY(user_id) REFERENCES users (id)
);
INSERT INTO "admin_log" VALUES('06dc4f5bbe7af6ce152caeee8f29a7d7','2031-03-12 12:01:00.001014',NULL,'promote','06dc4f582af00ab72fa8472aaf290b63',NULL,NULL,NULL);
INSERT INTO "admin_log" VALUES('06dc4f5bbe7afa41570e9f9a469fbde4','2031-03-12 12:01:00.001018','06dc4f582af00ab72fa8472aaf290b63','mute','06dc4f5bbe7a51ac33eea701e7fa9ea0',NULL,NULL,'Spam');
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0005');
CREATE TABLE awards (
	user_id VARCHAR NOT NULL, 
	achievement VARCHAR NOT NULL, 
	earned_at DATETIME NOT NULL, 
	CONSTRAINT pk_awards PRIMARY KEY (user_id, achievement), 
	CONSTRAINT fk_awards_user_id FOREIGN KEY(user_id) REFERENCES users (id)
);
INSERT INTO "awards" VALUES('06dc4f582af00ab72fa8472aaf290b63','first_game','2031-03-12 12:00:00.000036');
INSERT INTO "awards" VALUES('06dc4f582af00ab72fa8472aaf290b63','high_score','2031-03-12 12:00:00.000036');
INSERT INTO "awards" VALUES('06dc4f582af00ab72fa8472aaf290b63','perfect_roll','2031-03-12 12:00:00.000036');
INSERT INTO "awards" VALUES('06dc4f582af00fedb3353007a94c0d23','first_game','2031-03-12 12:01:00.000091');
INSERT INTO "awards" VALUES('06dc4f582af00fedb3353007a94c0d23','first_win','2031-03-12 12:01:00.000091');
CREATE TABLE blocks (
	user_id VARCHAR NOT NULL, 
	blocked_id VARCHAR NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_blocks PRIMARY KEY (user_id, blocked_id), 
	CONSTRAINT fk_blocks_user_id FOREIGN KEY(user_id) REFERENCES users (id), 
	CONSTRAINT fk_blocks_blocked_id FOREIGN KEY(blocked_id) REFERENCES users (id)
)
 WITHOUT ROWID

;
INSERT INTO "blocks" VALUES('06dc4f582af00ab72fa8472aaf290b63','06dc4f5bbe7a51ac33eea701e7fa9ea0','2031-03-12 12:01:00.001009');
CREATE TABLE board_bands (
	board VARCHAR NOT NULL, 
	period VARCHAR NOT NULL, 
	shift INTEGER NOT NULL, 
	band INTEGER NOT NULL, 
	players INTEGER NOT NULL, 
	CONSTRAINT pk_board_bands PRIMARY KEY (board, period, shift, band)
)
 WITHOUT ROWID

;
CREATE TABLE board_counts (
	board VARCHAR NOT NULL, 
	period VARCHAR NOT NULL, 
	value INTEGER NOT NULL, 
	players INTEGER NOT NULL, 
	CONSTRAINT pk_board_counts PRIMARY KEY (board, period, value)
)
 WITHOUT ROWID

;
INSERT INTO "board_counts" VALUES('06dc4f5bbe7a47a9ccc46eadec34a849/race','2031-03-12',0,1);
INSERT INTO "board_counts" VALUES('06dc4f5bbe7a47a9ccc46eadec34a849/race','2031-03-12',1,1);
INSERT INTO "board_counts" VALUES('06dc4f5bbe7a47a9ccc46eadec34a849/race','2031-W11',0,1);
INSERT INTO "board_counts" VALUES('06dc4f5bbe7a47a9ccc46eadec34a849/race','2031-W11',1,1);
INSERT INTO "board_counts" VALUES('06dc4f5bbe7a47a9ccc46eadec34a849/race','all',0,1);
INSERT INTO "board_counts" VALUES('06dc4f5bbe7a47a9ccc46eadec34a849/race','all',1,1);
INSERT INTO "board_counts" VALUES('06dc4f5bbe7a47a9ccc46eadec34a849/race_league','2031-03-12',0,1);
INSERT INTO "board_counts" VALUES('06dc4f5bbe7a47a9ccc46eadec34a849/race_league','2031-03-12',1,1);
INSERT INTO "board_counts" VALUES('06dc4f5bbe7a47a9ccc46eadec34a849/race_league','2031-W11',0,1);
INSERT INTO "board_counts" VALUES('06dc4f5bbe7a47a9ccc46eadec34a849/race_league','2031-W11',1,1);
INSERT INTO "board_counts" VALUES('06dc4f5bbe7a47a9ccc46eadec34a849/race_league','all',0,1);
INSERT INTO "board_counts" VALUES('06dc4f5bbe7a47a9ccc46eadec34a849/race_league','all',1,1);
INSERT INTO "board_counts" VALUES('liars_dice','2031-03-12',0,1);
INSERT INTO "board_counts" VALUES('liars_dice','2031-03-12',1,1);
INSERT INTO "board_counts" VALUES('liars_dice','2031-W11',0,1);
INSERT INTO "board_counts" VALUES('liars_dice','2031-W11',1,1);
INSERT INTO "board_counts" VALUES('liars_dice','all',0,1);
INSERT INTO "board_counts" VALUES('liars_dice','all',1,1);
INSERT INTO "board_counts" VALUES('liars_dice_league','2031-03-12',0,1);
INSERT INTO "board_counts" VALUES('liars_dice_league','2031-03-12',1,1);
INSERT INTO "board_counts" VALUES('liars_dice_league','2031-W11',0,1);
INSERT INTO "board_counts" VALUES('liars_dice_league','2031-W11',1,1);
INSERT INTO "board_counts" VALUES('liars_dice_league','all',0,1);
INSERT INTO "board_counts" VALUES('liars_dice_league','all',1,1);
INSERT INTO "board_counts" VALUES('pig','2031-03-12',0,1);
INSERT INTO "board_counts" VALUES('pig','2031-03-12',1,1);
INSERT INTO "board_counts" VALUES('pig','2031-W11',0,1);
INSERT INTO "board_counts" VALUES('pig','2031-W11',1,1);
INSERT INTO "board_counts" VALUES('pig','all',0,1);
INSERT INTO "board_counts" VALUES('pig','all',1,1);
INSERT INTO "board_counts" VALUES('pig_league','2031-03-12',0,1);
INSERT INTO "board_counts" VALUES('pig_league','2031-03-12',1,1);
INSERT INTO "board_counts" VALUES('pig_league','2031-W11',0,1);
INSERT INTO "board_counts" VALUES('pig_league','2031-W11',1,1);
INSERT INTO "board_counts" VALUES('pig_league','all',0,1);
INSERT INTO "board_counts" VALUES('pig_league','all',1,1);
INSERT INTO "board_counts" VALUES('race','2031-03-12',0,1);
INSERT INTO "board_counts" VALUES('race','2031-03-12',1,0);
INSERT INTO "board_counts" VALUES('race','2031-03-12',2,1);
INSERT INTO "board_counts" VALUES('race','2031-W11',0,1);
INSERT INTO "board_counts" VALUES('race','2031-W11',1,0);
INSERT INTO "board_counts" VALUES('race','2031-W11',2,1);
INSERT INTO "board_counts" VALUES('race','all',0,1);
INSERT INTO "board_counts" VALUES('race','all',1,0);
INSERT INTO "board_counts" VALUES('race','all',2,1);
INSERT INTO "board_counts" VALUES('race_league','2031-03-12',0,1);
INSERT INTO "board_counts" VALUES('race_league','2031-03-12',1,0);
INSERT INTO "board_counts" VALUES('race_league','2031-03-12',2,1);
INSERT INTO "board_counts" VALUES('race_league','2031-W11',0,1);
INSERT INTO "board_counts" VALUES('race_league','2031-W11',1,0);
INSERT INTO "board_counts" VALUES('race_league','2031-W11',2,1);
INSERT INTO "board_counts" VALUES('race_league','all',0,1);
INSERT INTO "board_counts" VALUES('race_league','all',1,0);
INSERT INTO "board_counts" VALUES('race_league','all',2,1);
INSERT INTO "board_counts" VALUES('three_dice','2031-03-12',120,1);
INSERT INTO "board_counts" VALUES('three_dice','2031-W11',120,1);
INSERT INTO "board_counts" VALUES('three_dice','all',120,1);
INSERT INTO "board_counts" VALUES('three_dice_league','2031-03-12',120,1);
INSERT INTO "board_counts" VALUES('three_dice_league','2031-W11',120,1);
INSERT INTO "board_counts" VALUES('three_dice_league','all',120,1);
INSERT INTO "board_counts" VALUES('yacht','2031-03-12',36,1);
INSERT INTO "board_counts" VALUES('yacht','2031-03-12',53,1);
INSERT INTO "board_counts" VALUES('yacht','2031-W11',36,1);
INSERT INTO "board_counts" VALUES('yacht','2031-W11',53,1);
INSERT INTO "board_counts" VALUES('yacht','all',36,1);
INSERT INTO "board_counts" VALUES('yacht','all',53,1);
INSERT INTO "board_counts" VALUES('yacht_league','2031-03-12',36,1);
INSERT INTO "board_counts" VALUES('yacht_league','2031-03-12',53,1);
INSERT INTO "board_counts" VALUES('yacht_league','2031-W11',36,1);
INSERT INTO "board_counts" VALUES('yacht_league','2031-W11',53,1);
INSERT INTO "board_counts" VALUES('yacht_league','all',36,1);
INSERT INTO "board_counts" VALUES('yacht_league','all',53,1);
CREATE TABLE board_entries (
	user_id VARCHAR NOT NULL, 
	board VARCHAR NOT NULL, 
	period VARCHAR NOT NULL, 
	value INTEGER NOT NULL, 
	achieved_at DATETIME NOT NULL, hidden BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_board_entries PRIMARY KEY (user_id, board, period), 
	CONSTRAINT fk_board_entries_user_id FOREIGN KEY(user_id) REFERENCES users (id)
)
 WITHOUT ROWID

;
INSERT INTO "board_entries" VALUES('06dc4f582af00fedb3353007a94c0d23','06dc4f5bbe7a47a9ccc46eadec34a849/race','2031-03-12',1,'2031-03-12 12:01:00.000986',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00ab72fa8472aaf290b63','06dc4f5bbe7a47a9ccc46eadec34a849/race','2031-03-12',0,'2031-03-12 12:01:00.000986',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00fedb3353007a94c0d23','06dc4f5bbe7a47a9ccc46eadec34a849/race','2031-W11',1,'2031-03-12 12:01:00.000986',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00ab72fa8472aaf290b63','06dc4f5bbe7a47a9ccc46eadec34a849/race','2031-W11',0,'2031-03-12 12:01:00.000986',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00fedb3353007a94c0d23','06dc4f5bbe7a47a9ccc46eadec34a849/race','all',1,'2031-03-12 12:01:00.000986',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00ab72fa8472aaf290b63','06dc4f5bbe7a47a9ccc46eadec34a849/race','all',0,'2031-03-12 12:01:00.000986',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00fedb3353007a94c0d23','06dc4f5bbe7a47a9ccc46eadec34a849/race_league','2031-03-12',1,'2031-03-12 12:01:00.000986',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00ab72fa8472aaf290b63','06dc4f5bbe7a47a9ccc46eadec34a849/race_league','2031-03-12',0,'2031-03-12 12:01:00.000986',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00fedb3353007a94c0d23','06dc4f5bbe7a47a9ccc46eadec34a849/race_league','2031-W11',1,'2031-03-12 12:01:00.000986',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00ab72fa8472aaf290b63','06dc4f5bbe7a47a9ccc46eadec34a849/race_league','2031-W11',0,'2031-03-12 12:01:00.000986',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00fedb3353007a94c0d23','06dc4f5bbe7a47a9ccc46eadec34a849/race_league','all',1,'2031-03-12 12:01:00.000986',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00ab72fa8472aaf290b63','06dc4f5bbe7a47a9ccc46eadec34a849/race_league','all',0,'2031-03-12 12:01:00.000986',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00fedb3353007a94c0d23','liars_dice','2031-03-12',1,'2031-03-12 12:01:00.000835',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00ab72fa8472aaf290b63','liars_dice','2031-03-12',0,'2031-03-12 12:01:00.000835',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00fedb3353007a94c0d23','liars_dice','2031-W11',1,'2031-03-12 12:01:00.000835',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00ab72fa8472aaf290b63','liars_dice','2031-W11',0,'2031-03-12 12:01:00.000835',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00fedb3353007a94c0d23','liars_dice','all',1,'2031-03-12 12:01:00.000835',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00ab72fa8472aaf290b63','liars_dice','all',0,'2031-03-12 12:01:00.000835',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00fedb3353007a94c0d23','liars_dice_league','2031-03-12',1,'2031-03-12 12:01:00.000835',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00ab72fa8472aaf290b63','liars_dice_league','2031-03-12',0,'2031-03-12 12:01:00.000835',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00fedb3353007a94c0d23','liars_dice_league','2031-W11',1,'2031-03-12 12:01:00.000835',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00ab72fa8472aaf290b63','liars_dice_league','2031-W11',0,'2031-03-12 12:01:00.000835',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00fedb3353007a94c0d23','liars_dice_league','all',1,'2031-03-12 12:01:00.000835',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00ab72fa8472aaf290b63','liars_dice_league','all',0,'2031-03-12 12:01:00.000835',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00fedb3353007a94c0d23','pig','2031-03-12',1,'2031-03-12 12:01:00.000525',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00ab72fa8472aaf290b63','pig','2031-03-12',0,'2031-03-12 12:01:00.000525',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00fedb3353007a94c0d23','pig','2031-W11',1,'2031-03-12 12:01:00.000525',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00ab72fa8472aaf290b63','pig','2031-W11',0,'2031-03-12 12:01:00.000525',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00fedb3353007a94c0d23','pig','all',1,'2031-03-12 12:01:00.000525',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00ab72fa8472aaf290b63','pig','all',0,'2031-03-12 12:01:00.000525',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00fedb3353007a94c0d23','pig_league','2031-03-12',1,'2031-03-12 12:01:00.000525',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00ab72fa8472aaf290b63','pig_league','2031-03-12',0,'2031-03-12 12:01:00.000525',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00fedb3353007a94c0d23','pig_league','2031-W11',1,'2031-03-12 12:01:00.000525',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00ab72fa8472aaf290b63','pig_league','2031-W11',0,'2031-03-12 12:01:00.000525',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00fedb3353007a94c0d23','pig_league','all',1,'2031-03-12 12:01:00.000525',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00ab72fa8472aaf290b63','pig_league','all',0,'2031-03-12 12:01:00.000525',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00fedb3353007a94c0d23','race','2031-03-12',2,'2031-03-12 12:01:00.000986',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00ab72fa8472aaf290b63','race','2031-03-12',0,'2031-03-12 12:01:00.000091',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00fedb3353007a94c0d23','race','2031-W11',2,'2031-03-12 12:01:00.000986',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00ab72fa8472aaf290b63','race','2031-W11',0,'2031-03-12 12:01:00.000091',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00fedb3353007a94c0d23','race','all',2,'2031-03-12 12:01:00.000986',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00ab72fa8472aaf290b63','race','all',0,'2031-03-12 12:01:00.000091',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00fedb3353007a94c0d23','race_league','2031-03-12',2,'2031-03-12 12:01:00.000986',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00ab72fa8472aaf290b63','race_league','2031-03-12',0,'2031-03-12 12:01:00.000091',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00fedb3353007a94c0d23','race_league','2031-W11',2,'2031-03-12 12:01:00.000986',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00ab72fa8472aaf290b63','race_league','2031-W11',0,'2031-03-12 12:01:00.000091',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00fedb3353007a94c0d23','race_league','all',2,'2031-03-12 12:01:00.000986',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00ab72fa8472aaf290b63','race_league','all',0,'2031-03-12 12:01:00.000091',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00ab72fa8472aaf290b63','three_dice','2031-03-12',120,'2031-03-12 12:00:00.000036',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00ab72fa8472aaf290b63','three_dice','2031-W11',120,'2031-03-12 12:00:00.000036',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00ab72fa8472aaf290b63','three_dice','all',120,'2031-03-12 12:00:00.000036',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00ab72fa8472aaf290b63','three_dice_league','2031-03-12',120,'2031-03-12 12:00:00.000036',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00ab72fa8472aaf290b63','three_dice_league','2031-W11',120,'2031-03-12 12:00:00.000036',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00ab72fa8472aaf290b63','three_dice_league','all',120,'2031-03-12 12:00:00.000036',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00fedb3353007a94c0d23','yacht','2031-03-12',53,'2031-03-12 12:01:00.000747',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00ab72fa8472aaf290b63','yacht','2031-03-12',36,'2031-03-12 12:01:00.000747',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00fedb3353007a94c0d23','yacht','2031-W11',53,'2031-03-12 12:01:00.000747',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00ab72fa8472aaf290b63','yacht','2031-W11',36,'2031-03-12 12:01:00.000747',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00fedb3353007a94c0d23','yacht','all',53,'2031-03-12 12:01:00.000747',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00ab72fa8472aaf290b63','yacht','all',36,'2031-03-12 12:01:00.000747',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00fedb3353007a94c0d23','yacht_league','2031-03-12',53,'2031-03-12 12:01:00.000747',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00ab72fa8472aaf290b63','yacht_league','2031-03-12',36,'2031-03-12 12:01:00.000747',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00fedb3353007a94c0d23','yacht_league','2031-W11',53,'2031-03-12 12:01:00.000747',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00ab72fa8472aaf290b63','yacht_league','2031-W11',36,'2031-03-12 12:01:00.000747',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00fedb3353007a94c0d23','yacht_league','all',53,'2031-03-12 12:01:00.000747',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00ab72fa8472aaf290b63','yacht_league','all',36,'2031-03-12 12:01:00.000747',0);
CREATE TABLE club_keys (
	id VARCHAR NOT NULL, 
	club_id VARCHAR NOT NULL, 
	digest VARCHAR NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_club_keys PRIMARY KEY (id), 
	CONSTRAINT fk_club_keys_club_id FOREIGN KEY(club_id) REFERENCES clubs (id)
);
INSERT INTO "club_keys" VALUES('06dc4f5bbe7a4f687aedcceb727f4eea','06dc4f5bbe7a47a9ccc46eadec34a849','88c815e140abf4eb5a17880ca971ee8906225adcdc4343c343f44aab9c587cfa','2031-03-12 12:01:00.000847');
CREATE TABLE club_members (
	user_id VARCHAR NOT NULL, 
	club_id VARCHAR NOT NULL, 
	state VARCHAR NOT NULL, 
	joined_at DATETIME NOT NULL, 
	CONSTRAINT pk_club_members PRIMARY KEY (user_id, club_id), 
	CONSTRAINT fk_club_members_club_id FOREIGN KEY(club_id) REFERENCES clubs (id), 
	CONSTRAINT fk_club_members_user_id FOREIGN KEY(user_id) REFERENCES users (id)
)
 WITHOUT ROWID

;
INSERT INTO "club_members" VALUES('06dc4f582af00ab72fa8472aaf290b63','06dc4f5bbe7a47a9ccc46eadec34a849','member','2031-03-12 12:01:00.000840');
INSERT INTO "club_members" VALUES('06dc4f582af00fedb3353007a94c0d23','06dc4f5bbe7a47a9ccc46eadec34a849','member','2031-03-12 12:01:00.000844');
INSERT INTO "club_members" VALUES('06dc4f5bbe7a51ac33eea701e7fa9ea0','06dc4f5bbe7a47a9ccc46eadec34a849','member','2031-03-12 12:01:00.000851');
CREATE TABLE clubs (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	owner_id VARCHAR NOT NULL, 
	join_code VARCHAR NOT NULL, 
	members INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, 
	closed BOOLEAN NOT NULL, 
	CONSTRAINT pk_clubs PRIMARY KEY (id), 
	CONSTRAINT fk_clubs_owner_id FOREIGN KEY(owner_id) REFERENCES users (id)
);
INSERT INTO "clubs" VALUES('06dc4f5bbe7a47a9ccc46eadec34a849','Thursday dice','06dc4f582af00ab72fa8472aaf290b63','SNGRVZR7',3,'2031-03-12 12:01:00.000839',0);
CREATE TABLE entrants (
	tournament_id VARCHAR NOT NULL, 
	user_id VARCHAR NOT NULL, 
	joined_at DATETIME NOT NULL, 
	forfeited_at DATETIME, 
	CONSTRAINT pk_entrants PRIMARY KEY (tournament_id, user_id), 
	CONSTRAINT fk_entrants_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id), 
	CONSTRAINT fk_entrants_user_id FOREIGN KEY(user_id) REFERENCES users (id)
)
 WITHOUT ROWID

;
INSERT INTO "entrants" VALUES('06dc4f5bbe7adefcf8a54269ac96ac28','06dc4f582af00ab72fa8472aaf290b63','2031-03-12 12:01:00.000995',NULL);
INSERT INTO "entrants" VALUES('06dc4f5bbe7adefcf8a54269ac96ac28','06dc4f582af00fedb3353007a94c0d23','2031-03-12 12:01:00.000999',NULL);
CREATE TABLE events (
	game_id VARCHAR NOT NULL, 
	seq INTEGER NOT NULL, 
	type VARCHAR NOT NULL, 
	at DATETIME NOT NULL, 
	data VARCHAR NOT NULL, 
	author_id VARCHAR, 
	CONSTRAINT pk_events PRIMARY KEY (game_id, seq), 
	CONSTRAINT fk_events_game_id FOREIGN KEY(game_id) REFERENCES games (id)
)
 WITHOUT ROWID

;
INSERT INTO "events" VALUES('06dc4f582af0161dc0e25999b95de3c1',1,'created','2031-03-12 12:00:00.000025','{}',NULL);
INSERT INTO "events" VALUES('06dc4f582af0161dc0e25999b95de3c1',2,'started','2031-03-12 12:00:00.000025','{"order":[1]}',NULL);
INSERT INTO "events" VALUES('06dc4f582af0161dc0e25999b95de3c1',3,'rolled','2031-03-12 12:00:00.000029','{"seat":1,"die":1,"faces":[6],"score":null,"move":1,"action":"roll","client_seed":"9","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af0161dc0e25999b95de3c1',4,'rolled','2031-03-12 12:00:00.000032','{"seat":1,"die":2,"faces":[5],"score":null,"move":2,"action":"roll","client_seed":"1","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af0161dc0e25999b95de3c1',5,'rolled','2031-03-12 12:00:00.000037','{"seat":1,"die":3,"faces":[4],"score":120,"move":3,"action":"roll","client_seed":"1","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af0161dc0e25999b95de3c1',6,'achievement','2031-03-12 12:00:00.000037','{"user_id":"06dc4f582af00ab72fa8472aaf290b63","achievement":"first_game"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af0161dc0e25999b95de3c1',7,'achievement','2031-03-12 12:00:00.000037','{"user_id":"06dc4f582af00ab72fa8472aaf290b63","achievement":"high_score"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af0161dc0e25999b95de3c1',8,'achievement','2031-03-12 12:00:00.000037','{"user_id":"06dc4f582af00ab72fa8472aaf290b63","achievement":"perfect_roll"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af0161dc0e25999b95de3c1',9,'game_over','2031-03-12 12:00:00.000037','{"winner_seat":1,"score":120,"outcome":"descending","personal_best":true}',NULL);
INSERT INTO "events" VALUES('06dc4f582af02b73d6c77a763ddd7587',1,'created','2031-03-12 12:00:00.000044','{}',NULL);
INSERT INTO "events" VALUES('06dc4f582af02b73d6c77a763ddd7587',2,'joined','2031-03-12 12:00:00.000051','{"seat":2,"user_id":"06dc4f582af00fedb3353007a94c0d23"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af02b73d6c77a763ddd7587',3,'started','2031-03-12 12:00:00.000051','{"order":[2,1]}',NULL);
INSERT INTO "events" VALUES('06dc4f582af02b73d6c77a763ddd7587',4,'chat','2031-03-12 12:00:00.000054','{"user_id":"06dc4f582af00fedb3353007a94c0d23","text":"Good luck!"}','06dc4f582af00fedb3353007a94c0d23');
INSERT INTO "events" VALUES('06dc4f582af02b73d6c77a763ddd7587',5,'rolled','2031-03-12 12:01:00.000060','{"seat":2,"die":null,"faces":[3],"score":3,"move":1,"action":"turn","client_seed":"","by":"timeout"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af02b73d6c77a763ddd7587',6,'rolled','2031-03-12 12:01:00.000067','{"seat":1,"die":null,"faces":[2],"score":2,"move":2,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af02b73d6c77a763ddd7587',7,'rolled','2031-03-12 12:01:00.000071','{"seat":2,"die":null,"faces":[2],"score":5,"move":3,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af02b73d6c77a763ddd7587',8,'rolled','2031-03-12 12:01:00.000075','{"seat":1,"die":null,"faces":[2],"score":4,"move":4,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af02b73d6c77a763ddd7587',9,'rolled','2031-03-12 12:01:00.000079','{"seat":2,"die":null,"faces":[4],"score":9,"move":5,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af02b73d6c77a763ddd7587',10,'rolled','2031-03-12 12:01:00.000083','{"seat":1,"die":null,"faces":[4],"score":8,"move":6,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af02b73d6c77a763ddd7587',11,'rolled','2031-03-12 12:01:00.000087','{"seat":2,"die":null,"faces":[5],"score":14,"move":7,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af02b73d6c77a763ddd7587',12,'completed','2031-03-12 12:01:00.000087','{"seat":2,"rank":1}',NULL);
INSERT INTO "events" VALUES('06dc4f582af02b73d6c77a763ddd7587',13,'rolled','2031-03-12 12:01:00.000092','{"seat":1,"die":null,"faces":[2],"score":10,"move":8,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af02b73d6c77a763ddd7587',14,'completed','2031-03-12 12:01:00.000092','{"seat":1,"rank":2}',NULL);
INSERT INTO "events" VALUES('06dc4f582af02b73d6c77a763ddd7587',15,'achievement','2031-03-12 12:01:00.000092','{"user_id":"06dc4f582af00fedb3353007a94c0d23","achievement":"first_game"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af02b73d6c77a763ddd7587',16,'achievement','2031-03-12 12:01:00.000092','{"user_id":"06dc4f582af00fedb3353007a94c0d23","achievement":"first_win"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af02b73d6c77a763ddd7587',17,'game_over','2031-03-12 12:01:00.000092','{"winner_seat":2,"score":null,"outcome":null,"personal_best":null}',NULL);
INSERT INTO "events" VALUES('06dc4f582af02b73d6c77a763ddd7587',18,'rematch','2031-03-12 12:01:00.000097','{"game_id":"06dc4f5bbe775ffee7273f131b795b30"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af02b73d6c77a763ddd7587',19,'chat','2031-03-12 12:01:00.001058','{"user_id":"06dc4f582af00ab72fa8472aaf290b63","text":"Again? 🎲"}','06dc4f582af00ab72fa8472aaf290b63');
INSERT INTO "events" VALUES('06dc4f5bbe775ffee7273f131b795b30',1,'created','2031-03-12 12:01:00.000096','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7765caaabe9a492c772987',1,'created','2031-03-12 12:01:00.000103','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7765caaabe9a492c772987',2,'started','2031-03-12 12:01:00.000103','{"order":[1]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7765caaabe9a492c772987',3,'rolled','2031-03-12 12:01:00.000106','{"seat":1,"die":1,"faces":[3],"score":null,"move":1,"action":"roll","client_seed":"4","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7765caaabe9a492c772987',4,'rolled','2031-03-12 12:01:00.000109','{"seat":1,"die":2,"faces":[1],"score":null,"move":2,"action":"roll","client_seed":"11","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77700fa93e77354bb1c6a0',1,'created','2031-03-12 12:01:00.000113','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77700fa93e77354bb1c6a0',2,'joined','2031-03-12 12:01:00.000120','{"seat":2,"user_id":"06dc4f582af00fedb3353007a94c0d23"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77700fa93e77354bb1c6a0',3,'started','2031-03-12 12:01:00.000120','{"order":[1,2]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77700fa93e77354bb1c6a0',4,'rolled','2031-03-12 12:01:00.000124','{"seat":1,"die":null,"faces":[1],"score":1,"move":1,"action":"turn","client_seed":"6","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77700fa93e77354bb1c6a0',5,'rolled','2031-03-12 12:01:00.000128','{"seat":2,"die":null,"faces":[2],"score":2,"move":2,"action":"turn","client_seed":"2","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77700fa93e77354bb1c6a0',6,'rolled','2031-03-12 12:01:00.000132','{"seat":1,"die":null,"faces":[1],"score":2,"move":3,"action":"turn","client_seed":"1","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77700fa93e77354bb1c6a0',7,'penalty','2031-03-12 12:01:00.000132','{"seat":1}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',1,'created','2031-03-12 12:01:00.000136','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',2,'joined','2031-03-12 12:01:00.000143','{"seat":2,"user_id":"06dc4f582af00fedb3353007a94c0d23"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',3,'started','2031-03-12 12:01:00.000143','{"order":[1,2]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',4,'pig.rolled','2031-03-12 12:01:00.000163','{"seat":1,"face":6,"turn_total":6,"arguments":{},"sides":6,"faces":[6],"move":1,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',5,'pig.banked','2031-03-12 12:01:00.000167','{"seat":1,"points":6,"arguments":{},"sides":0,"faces":[],"move":2,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',6,'pig.rolled','2031-03-12 12:01:00.000171','{"seat":2,"face":6,"turn_total":6,"arguments":{},"sides":6,"faces":[6],"move":3,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',7,'pig.banked','2031-03-12 12:01:00.000175','{"seat":2,"points":6,"arguments":{},"sides":0,"faces":[],"move":4,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',8,'pig.rolled','2031-03-12 12:01:00.000179','{"seat":1,"face":4,"turn_total":4,"arguments":{},"sides":6,"faces":[4],"move":5,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',9,'pig.banked','2031-03-12 12:01:00.000183','{"seat":1,"points":4,"arguments":{},"sides":0,"faces":[],"move":6,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',10,'pig.rolled','2031-03-12 12:01:00.000187','{"seat":2,"face":6,"turn_total":6,"arguments":{},"sides":6,"faces":[6],"move":7,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',11,'pig.banked','2031-03-12 12:01:00.000191','{"seat":2,"points":6,"arguments":{},"sides":0,"faces":[],"move":8,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',12,'pig.rolled','2031-03-12 12:01:00.000195','{"seat":1,"face":4,"turn_total":4,"arguments":{},"sides":6,"faces":[4],"move":9,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',13,'pig.banked','2031-03-12 12:01:00.000199','{"seat":1,"points":4,"arguments":{},"sides":0,"faces":[],"move":10,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',14,'pig.rolled','2031-03-12 12:01:00.000203','{"seat":2,"face":6,"turn_total":6,"arguments":{},"sides":6,"faces":[6],"move":11,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',15,'pig.banked','2031-03-12 12:01:00.000207','{"seat":2,"points":6,"arguments":{},"sides":0,"faces":[],"move":12,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',16,'pig.rolled','2031-03-12 12:01:00.000211','{"seat":1,"face":1,"turn_total":0,"arguments":{},"sides":6,"faces":[1],"move":13,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',17,'pig.rolled','2031-03-12 12:01:00.000215','{"seat":2,"face":1,"turn_total":0,"arguments":{},"sides":6,"faces":[1],"move":14,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',18,'pig.rolled','2031-03-12 12:01:00.000219','{"seat":1,"face":3,"turn_total":3,"arguments":{},"sides":6,"faces":[3],"move":15,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',19,'pig.banked','2031-03-12 12:01:00.000223','{"seat":1,"points":3,"arguments":{},"sides":0,"faces":[],"move":16,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',20,'pig.rolled','2031-03-12 12:01:00.000227','{"seat":2,"face":2,"turn_total":2,"arguments":{},"sides":6,"faces":[2],"move":17,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',21,'pig.banked','2031-03-12 12:01:00.000231','{"seat":2,"points":2,"arguments":{},"sides":0,"faces":[],"move":18,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',22,'pig.rolled','2031-03-12 12:01:00.000235','{"seat":1,"face":3,"turn_total":3,"arguments":{},"sides":6,"faces":[3],"move":19,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',23,'pig.banked','2031-03-12 12:01:00.000239','{"seat":1,"points":3,"arguments":{},"sides":0,"faces":[],"move":20,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',24,'pig.rolled','2031-03-12 12:01:00.000243','{"seat":2,"face":5,"turn_total":5,"arguments":{},"sides":6,"faces":[5],"move":21,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',25,'pig.banked','2031-03-12 12:01:00.000247','{"seat":2,"points":5,"arguments":{},"sides":0,"faces":[],"move":22,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',26,'pig.rolled','2031-03-12 12:01:00.000251','{"seat":1,"face":3,"turn_total":3,"arguments":{},"sides":6,"faces":[3],"move":23,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',27,'pig.banked','2031-03-12 12:01:00.000255','{"seat":1,"points":3,"arguments":{},"sides":0,"faces":[],"move":24,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',28,'pig.rolled','2031-03-12 12:01:00.000259','{"seat":2,"face":5,"turn_total":5,"arguments":{},"sides":6,"faces":[5],"move":25,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',29,'pig.banked','2031-03-12 12:01:00.000264','{"seat":2,"points":5,"arguments":{},"sides":0,"faces":[],"move":26,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',30,'pig.rolled','2031-03-12 12:01:00.000268','{"seat":1,"face":5,"turn_total":5,"arguments":{},"sides":6,"faces":[5],"move":27,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',31,'pig.banked','2031-03-12 12:01:00.000272','{"seat":1,"points":5,"arguments":{},"sides":0,"faces":[],"move":28,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',32,'pig.rolled','2031-03-12 12:01:00.000276','{"seat":2,"face":5,"turn_total":5,"arguments":{},"sides":6,"faces":[5],"move":29,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',33,'pig.banked','2031-03-12 12:01:00.000280','{"seat":2,"points":5,"arguments":{},"sides":0,"faces":[],"move":30,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',34,'pig.rolled','2031-03-12 12:01:00.000284','{"seat":1,"face":4,"turn_total":4,"arguments":{},"sides":6,"faces":[4],"move":31,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',35,'pig.banked','2031-03-12 12:01:00.000288','{"seat":1,"points":4,"arguments":{},"sides":0,"faces":[],"move":32,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',36,'pig.rolled','2031-03-12 12:01:00.000292','{"seat":2,"face":2,"turn_total":2,"arguments":{},"sides":6,"faces":[2],"move":33,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',37,'pig.banked','2031-03-12 12:01:00.000296','{"seat":2,"points":2,"arguments":{},"sides":0,"faces":[],"move":34,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',38,'pig.rolled','2031-03-12 12:01:00.000300','{"seat":1,"face":4,"turn_total":4,"arguments":{},"sides":6,"faces":[4],"move":35,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',39,'pig.banked','2031-03-12 12:01:00.000304','{"seat":1,"points":4,"arguments":{},"sides":0,"faces":[],"move":36,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',40,'pig.rolled','2031-03-12 12:01:00.000308','{"seat":2,"face":6,"turn_total":6,"arguments":{},"sides":6,"faces":[6],"move":37,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',41,'pig.banked','2031-03-12 12:01:00.000312','{"seat":2,"points":6,"arguments":{},"sides":0,"faces":[],"move":38,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',42,'pig.rolled','2031-03-12 12:01:00.000316','{"seat":1,"face":1,"turn_total":0,"arguments":{},"sides":6,"faces":[1],"move":39,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',43,'pig.rolled','2031-03-12 12:01:00.000320','{"seat":2,"face":2,"turn_total":2,"arguments":{},"sides":6,"faces":[2],"move":40,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',44,'pig.banked','2031-03-12 12:01:00.000324','{"seat":2,"points":2,"arguments":{},"sides":0,"faces":[],"move":41,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',45,'pig.rolled','2031-03-12 12:01:00.000328','{"seat":1,"face":5,"turn_total":5,"arguments":{},"sides":6,"faces":[5],"move":42,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',46,'pig.banked','2031-03-12 12:01:00.000332','{"seat":1,"points":5,"arguments":{},"sides":0,"faces":[],"move":43,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',47,'pig.rolled','2031-03-12 12:01:00.000336','{"seat":2,"face":2,"turn_total":2,"arguments":{},"sides":6,"faces":[2],"move":44,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',48,'pig.banked','2031-03-12 12:01:00.000340','{"seat":2,"points":2,"arguments":{},"sides":0,"faces":[],"move":45,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',49,'pig.rolled','2031-03-12 12:01:00.000344','{"seat":1,"face":3,"turn_total":3,"arguments":{},"sides":6,"faces":[3],"move":46,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',50,'pig.banked','2031-03-12 12:01:00.000348','{"seat":1,"points":3,"arguments":{},"sides":0,"faces":[],"move":47,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',51,'pig.rolled','2031-03-12 12:01:00.000352','{"seat":2,"face":6,"turn_total":6,"arguments":{},"sides":6,"faces":[6],"move":48,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',52,'pig.banked','2031-03-12 12:01:00.000356','{"seat":2,"points":6,"arguments":{},"sides":0,"faces":[],"move":49,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',53,'pig.rolled','2031-03-12 12:01:00.000360','{"seat":1,"face":5,"turn_total":5,"arguments":{},"sides":6,"faces":[5],"move":50,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',54,'pig.banked','2031-03-12 12:01:00.000364','{"seat":1,"points":5,"arguments":{},"sides":0,"faces":[],"move":51,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',55,'pig.rolled','2031-03-12 12:01:00.000368','{"seat":2,"face":2,"turn_total":2,"arguments":{},"sides":6,"faces":[2],"move":52,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',56,'pig.banked','2031-03-12 12:01:00.000372','{"seat":2,"points":2,"arguments":{},"sides":0,"faces":[],"move":53,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',57,'pig.rolled','2031-03-12 12:01:00.000376','{"seat":1,"face":5,"turn_total":5,"arguments":{},"sides":6,"faces":[5],"move":54,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',58,'pig.banked','2031-03-12 12:01:00.000380','{"seat":1,"points":5,"arguments":{},"sides":0,"faces":[],"move":55,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',59,'pig.rolled','2031-03-12 12:01:00.000384','{"seat":2,"face":6,"turn_total":6,"arguments":{},"sides":6,"faces":[6],"move":56,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',60,'pig.banked','2031-03-12 12:01:00.000388','{"seat":2,"points":6,"arguments":{},"sides":0,"faces":[],"move":57,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',61,'pig.rolled','2031-03-12 12:01:00.000392','{"seat":1,"face":1,"turn_total":0,"arguments":{},"sides":6,"faces":[1],"move":58,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',62,'pig.rolled','2031-03-12 12:01:00.000396','{"seat":2,"face":5,"turn_total":5,"arguments":{},"sides":6,"faces":[5],"move":59,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',63,'pig.banked','2031-03-12 12:01:00.000400','{"seat":2,"points":5,"arguments":{},"sides":0,"faces":[],"move":60,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',64,'pig.rolled','2031-03-12 12:01:00.000404','{"seat":1,"face":2,"turn_total":2,"arguments":{},"sides":6,"faces":[2],"move":61,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',65,'pig.banked','2031-03-12 12:01:00.000408','{"seat":1,"points":2,"arguments":{},"sides":0,"faces":[],"move":62,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',66,'pig.rolled','2031-03-12 12:01:00.000412','{"seat":2,"face":6,"turn_total":6,"arguments":{},"sides":6,"faces":[6],"move":63,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',67,'pig.banked','2031-03-12 12:01:00.000416','{"seat":2,"points":6,"arguments":{},"sides":0,"faces":[],"move":64,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',68,'pig.rolled','2031-03-12 12:01:00.000420','{"seat":1,"face":4,"turn_total":4,"arguments":{},"sides":6,"faces":[4],"move":65,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',69,'pig.banked','2031-03-12 12:01:00.000424','{"seat":1,"points":4,"arguments":{},"sides":0,"faces":[],"move":66,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',70,'pig.rolled','2031-03-12 12:01:00.000428','{"seat":2,"face":2,"turn_total":2,"arguments":{},"sides":6,"faces":[2],"move":67,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',71,'pig.banked','2031-03-12 12:01:00.000432','{"seat":2,"points":2,"arguments":{},"sides":0,"faces":[],"move":68,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',72,'pig.rolled','2031-03-12 12:01:00.000436','{"seat":1,"face":4,"turn_total":4,"arguments":{},"sides":6,"faces":[4],"move":69,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',73,'pig.banked','2031-03-12 12:01:00.000440','{"seat":1,"points":4,"arguments":{},"sides":0,"faces":[],"move":70,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',74,'pig.rolled','2031-03-12 12:01:00.000444','{"seat":2,"face":5,"turn_total":5,"arguments":{},"sides":6,"faces":[5],"move":71,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',75,'pig.banked','2031-03-12 12:01:00.000448','{"seat":2,"points":5,"arguments":{},"sides":0,"faces":[],"move":72,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',76,'pig.rolled','2031-03-12 12:01:00.000452','{"seat":1,"face":5,"turn_total":5,"arguments":{},"sides":6,"faces":[5],"move":73,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',77,'pig.banked','2031-03-12 12:01:00.000457','{"seat":1,"points":5,"arguments":{},"sides":0,"faces":[],"move":74,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',78,'pig.rolled','2031-03-12 12:01:00.000461','{"seat":2,"face":5,"turn_total":5,"arguments":{},"sides":6,"faces":[5],"move":75,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',79,'pig.banked','2031-03-12 12:01:00.000465','{"seat":2,"points":5,"arguments":{},"sides":0,"faces":[],"move":76,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',80,'pig.rolled','2031-03-12 12:01:00.000469','{"seat":1,"face":4,"turn_total":4,"arguments":{},"sides":6,"faces":[4],"move":77,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',81,'pig.banked','2031-03-12 12:01:00.000473','{"seat":1,"points":4,"arguments":{},"sides":0,"faces":[],"move":78,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',82,'pig.rolled','2031-03-12 12:01:00.000477','{"seat":2,"face":5,"turn_total":5,"arguments":{},"sides":6,"faces":[5],"move":79,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',83,'pig.banked','2031-03-12 12:01:00.000481','{"seat":2,"points":5,"arguments":{},"sides":0,"faces":[],"move":80,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',84,'pig.rolled','2031-03-12 12:01:00.000485','{"seat":1,"face":2,"turn_total":2,"arguments":{},"sides":6,"faces":[2],"move":81,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',85,'pig.banked','2031-03-12 12:01:00.000489','{"seat":1,"points":2,"arguments":{},"sides":0,"faces":[],"move":82,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',86,'pig.rolled','2031-03-12 12:01:00.000493','{"seat":2,"face":4,"turn_total":4,"arguments":{},"sides":6,"faces":[4],"move":83,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',87,'pig.banked','2031-03-12 12:01:00.000497','{"seat":2,"points":4,"arguments":{},"sides":0,"faces":[],"move":84,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',88,'pig.rolled','2031-03-12 12:01:00.000501','{"seat":1,"face":5,"turn_total":5,"arguments":{},"sides":6,"faces":[5],"move":85,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',89,'pig.banked','2031-03-12 12:01:00.000505','{"seat":1,"points":5,"arguments":{},"sides":0,"faces":[],"move":86,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',90,'pig.rolled','2031-03-12 12:01:00.000509','{"seat":2,"face":5,"turn_total":5,"arguments":{},"sides":6,"faces":[5],"move":87,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',91,'pig.banked','2031-03-12 12:01:00.000513','{"seat":2,"points":5,"arguments":{},"sides":0,"faces":[],"move":88,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',92,'pig.rolled','2031-03-12 12:01:00.000517','{"seat":1,"face":2,"turn_total":2,"arguments":{},"sides":6,"faces":[2],"move":89,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',93,'pig.banked','2031-03-12 12:01:00.000521','{"seat":1,"points":2,"arguments":{},"sides":0,"faces":[],"move":90,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',94,'pig.rolled','2031-03-12 12:01:00.000526','{"seat":2,"face":6,"turn_total":6,"arguments":{},"sides":6,"faces":[6],"move":91,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',95,'pig.banked','2031-03-12 12:01:00.000526','{"seat":2,"points":6}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7787022ee16429a05bb455',96,'game_over','2031-03-12 12:01:00.000526','{"winner_seat":2,"score":null,"outcome":null,"personal_best":null}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7792109ade2d551cf5f8d0',1,'created','2031-03-12 12:01:00.000147','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7792109ade2d551cf5f8d0',2,'joined','2031-03-12 12:01:00.000154','{"seat":2,"user_id":"06dc4f582af00fedb3353007a94c0d23"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7792109ade2d551cf5f8d0',3,'started','2031-03-12 12:01:00.000154','{"order":[2,1]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7792109ade2d551cf5f8d0',4,'pig.rolled','2031-03-12 12:01:00.000158','{"seat":2,"face":3,"turn_total":3,"arguments":{},"sides":6,"faces":[3],"move":1,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7911adb43d9d3b06462ee0',1,'created','2031-03-12 12:01:00.000530','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7911adb43d9d3b06462ee0',2,'joined','2031-03-12 12:01:00.000537','{"seat":2,"user_id":"06dc4f582af00fedb3353007a94c0d23"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7911adb43d9d3b06462ee0',3,'started','2031-03-12 12:01:00.000537','{"order":[1,2]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7911adb43d9d3b06462ee0',4,'yacht.rolled','2031-03-12 12:01:00.000556','{"seat":1,"dice":[1,2,3,4,5],"showing":[6,1,4,2,5],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[6,1,4,2,5],"move":1,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7911adb43d9d3b06462ee0',5,'yacht.scored','2031-03-12 12:01:00.000560','{"seat":1,"category":"yacht","points":0,"arguments":{"category":"yacht"},"sides":0,"faces":[],"move":2,"action":"score","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7911adb43d9d3b06462ee0',6,'yacht.rolled','2031-03-12 12:01:00.000564','{"seat":2,"dice":[1,2,3,4,5],"showing":[6,3,1,6,6],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[6,3,1,6,6],"move":3,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7911adb43d9d3b06462ee0',7,'yacht.scored','2031-03-12 12:01:00.000568','{"seat":2,"category":"yacht","points":0,"arguments":{"category":"yacht"},"sides":0,"faces":[],"move":4,"action":"score","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7911adb43d9d3b06462ee0',8,'yacht.rolled','2031-03-12 12:01:00.000572','{"seat":1,"dice":[1,2,3,4,5],"showing":[1,3,4,1,2],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[1,3,4,1,2],"move":5,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7911adb43d9d3b06462ee0',9,'yacht.scored','2031-03-12 12:01:00.000576','{"seat":1,"category":"choice","points":11,"arguments":{"category":"choice"},"sides":0,"faces":[],"move":6,"action":"score","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7911adb43d9d3b06462ee0',10,'yacht.rolled','2031-03-12 12:01:00.000580','{"seat":2,"dice":[1,2,3,4,5],"showing":[1,4,5,3,4],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[1,4,5,3,4],"move":7,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7911adb43d9d3b06462ee0',11,'yacht.scored','2031-03-12 12:01:00.000585','{"seat":2,"category":"choice","points":17,"arguments":{"category":"choice"},"sides":0,"faces":[],"move":8,"action":"score","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7911adb43d9d3b06462ee0',12,'yacht.rolled','2031-03-12 12:01:00.000589','{"seat":1,"dice":[1,2,3,4,5],"showing":[5,4,3,1,4],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[5,4,3,1,4],"move":9,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7911adb43d9d3b06462ee0',13,'yacht.scored','2031-03-12 12:01:00.000593','{"seat":1,"category":"big_straight","points":0,"arguments":{"category":"big_straight"},"sides":0,"faces":[],"move":10,"action":"score","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7911adb43d9d3b06462ee0',14,'yacht.rolled','2031-03-12 12:01:00.000598','{"seat":2,"dice":[1,2,3,4,5],"showing":[6,4,4,2,2],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[6,4,4,2,2],"move":11,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7911adb43d9d3b06462ee0',15,'yacht.scored','2031-03-12 12:01:00.000602','{"seat":2,"category":"big_straight","points":0,"arguments":{"category":"big_straight"},"sides":0,"faces":[],"move":12,"action":"score","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7911adb43d9d3b06462ee0',16,'yacht.rolled','2031-03-12 12:01:00.000606','{"seat":1,"dice":[1,2,3,4,5],"showing":[3,2,5,2,2],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[3,2,5,2,2],"move":13,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7911adb43d9d3b06462ee0',17,'yacht.scored','2031-03-12 12:01:00.000610','{"seat":1,"category":"little_straight","points":0,"arguments":{"category":"little_straight"},"sides":0,"faces":[],"move":14,"action":"score","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7911adb43d9d3b06462ee0',18,'yacht.rolled','2031-03-12 12:01:00.000614','{"seat":2,"dice":[1,2,3,4,5],"showing":[3,6,1,6,1],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[3,6,1,6,1],"move":15,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7911adb43d9d3b06462ee0',19,'yacht.scored','2031-03-12 12:01:00.000618','{"seat":2,"category":"little_straight","points":0,"arguments":{"category":"little_straight"},"sides":0,"faces":[],"move":16,"action":"score","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7911adb43d9d3b06462ee0',20,'yacht.rolled','2031-03-12 12:01:00.000622','{"seat":1,"dice":[1,2,3,4,5],"showing":[5,4,2,4,5],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[5,4,2,4,5],"move":17,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7911adb43d9d3b06462ee0',21,'yacht.scored','2031-03-12 12:01:00.000626','{"seat":1,"category":"four_of_a_kind","points":0,"arguments":{"category":"four_of_a_kind"},"sides":0,"faces":[],"move":18,"action":"score","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7911adb43d9d3b06462ee0',22,'yacht.rolled','2031-03-12 12:01:00.000630','{"seat":2,"dice":[1,2,3,4,5],"showing":[5,2,5,4,5],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[5,2,5,4,5],"move":19,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7911adb43d9d3b06462ee0',23,'yacht.scored','2031-03-12 12:01:00.000634','{"seat":2,"category":"four_of_a_kind","points":0,"arguments":{"category":"four_of_a_kind"},"sides":0,"faces":[],"move":20,"action":"score","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7911adb43d9d3b06462ee0',24,'yacht.rolled','2031-03-12 12:01:00.000638','{"seat":1,"dice":[1,2,3,4,5],"showing":[3,4,2,3,4],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[3,4,2,3,4],"move":21,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7911adb43d9d3b06462ee0',25,'yacht.scored','2031-03-12 12:01:00.000642','{"seat":1,"category":"full_house","points":0,"arguments":{"category":"full_house"},"sides":0,"faces":[],"move":22,"action":"score","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7911adb43d9d3b06462ee0',26,'yacht.rolled','2031-03-12 12:01:00.000646','{"seat":2,"dice":[1,2,3,4,5],"showing":[3,4,4,5,4],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[3,4,4,5,4],"move":23,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7911adb43d9d3b06462ee0',27,'yacht.scored','2031-03-12 12:01:00.000650','{"seat":2,"category":"full_house","points":0,"arguments":{"category":"full_house"},"sides":0,"faces":[],"move":24,"action":"score","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7911adb43d9d3b06462ee0',28,'yacht.rolled','2031-03-12 12:01:00.000654','{"seat":1,"dice":[1,2,3,4,5],"showing":[6,4,3,5,1],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[6,4,3,5,1],"move":25,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7911adb43d9d3b06462ee0',29,'yacht.scored','2031-03-12 12:01:00.000658','{"seat":1,"category":"sixes","points":6,"arguments":{"category":"sixes"},"sides":0,"faces":[],"move":26,"action":"score","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7911adb43d9d3b06462ee0',30,'yacht.rolled','2031-03-12 12:01:00.000662','{"seat":2,"dice":[1,2,3,4,5],"showing":[6,3,6,3,1],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[6,3,6,3,1],"move":27,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7911adb43d9d3b06462ee0',31,'yacht.scored','2031-03-12 12:01:00.000666','{"seat":2,"category":"sixes","points":12,"arguments":{"category":"sixes"},"sides":0,"faces":[],"move":28,"action":"score","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7911adb43d9d3b06462ee0',32,'yacht.rolled','2031-03-12 12:01:00.000670','{"seat":1,"dice":[1,2,3,4,5],"showing":[5,5,1,5,4],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[5,5,1,5,4],"move":29,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7911adb43d9d3b06462ee0',33,'yacht.scored','2031-03-12 12:01:00.000674','{"seat":1,"category":"fives","points":15,"arguments":{"category":"fives"},"sides":0,"faces":[],"move":30,"action":"score","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7911adb43d9d3b06462ee0',34,'yacht.rolled','2031-03-12 12:01:00.000678','{"seat":2,"dice":[1,2,3,4,5],"showing":[1,2,5,2,5],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[1,2,5,2,5],"move":31,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7911adb43d9d3b06462ee0',35,'yacht.scored','2031-03-12 12:01:00.000682','{"seat":2,"category":"fives","points":10,"arguments":{"category":"fives"},"sides":0,"faces":[],"move":32,"action":"score","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7911adb43d9d3b06462ee0',36,'yacht.rolled','2031-03-12 12:01:00.000686','{"seat":1,"dice":[1,2,3,4,5],"showing":[1,5,5,1,3],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[1,5,5,1,3],"move":33,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7911adb43d9d3b06462ee0',37,'yacht.scored','2031-03-12 12:01:00.000690','{"seat":1,"category":"fours","points":0,"arguments":{"category":"fours"},"sides":0,"faces":[],"move":34,"action":"score","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7911adb43d9d3b06462ee0',38,'yacht.rolled','2031-03-12 12:01:00.000694','{"seat":2,"dice":[1,2,3,4,5],"showing":[2,4,5,1,4],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[2,4,5,1,4],"move":35,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7911adb43d9d3b06462ee0',39,'yacht.scored','2031-03-12 12:01:00.000698','{"seat":2,"category":"fours","points":8,"arguments":{"category":"fours"},"sides":0,"faces":[],"move":36,"action":"score","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7911adb43d9d3b06462ee0',40,'yacht.rolled','2031-03-12 12:01:00.000702','{"seat":1,"dice":[1,2,3,4,5],"showing":[6,4,3,4,1],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[6,4,3,4,1],"move":37,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7911adb43d9d3b06462ee0',41,'yacht.scored','2031-03-12 12:01:00.000707','{"seat":1,"category":"threes","points":3,"arguments":{"category":"threes"},"sides":0,"faces":[],"move":38,"action":"score","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7911adb43d9d3b06462ee0',42,'yacht.rolled','2031-03-12 12:01:00.000711','{"seat":2,"dice":[1,2,3,4,5],"showing":[5,2,6,3,6],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[5,2,6,3,6],"move":39,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7911adb43d9d3b06462ee0',43,'yacht.scored','2031-03-12 12:01:00.000715','{"seat":2,"category":"threes","points":3,"arguments":{"category":"threes"},"sides":0,"faces":[],"move":40,"action":"score","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7911adb43d9d3b06462ee0',44,'yacht.rolled','2031-03-12 12:01:00.000719','{"seat":1,"dice":[1,2,3,4,5],"showing":[6,3,1,5,4],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[6,3,1,5,4],"move":41,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7911adb43d9d3b06462ee0',45,'yacht.scored','2031-03-12 12:01:00.000723','{"seat":1,"category":"twos","points":0,"arguments":{"category":"twos"},"sides":0,"faces":[],"move":42,"action":"score","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7911adb43d9d3b06462ee0',46,'yacht.rolled','2031-03-12 12:01:00.000727','{"seat":2,"dice":[1,2,3,4,5],"showing":[1,3,4,4,2],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[1,3,4,4,2],"move":43,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7911adb43d9d3b06462ee0',47,'yacht.scored','2031-03-12 12:01:00.000731','{"seat":2,"category":"twos","points":2,"arguments":{"category":"twos"},"sides":0,"faces":[],"move":44,"action":"score","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7911adb43d9d3b06462ee0',48,'yacht.rolled','2031-03-12 12:01:00.000735','{"seat":1,"dice":[1,2,3,4,5],"showing":[6,3,2,5,1],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[6,3,2,5,1],"move":45,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7911adb43d9d3b06462ee0',49,'yacht.scored','2031-03-12 12:01:00.000739','{"seat":1,"category":"ones","points":1,"arguments":{"category":"ones"},"sides":0,"faces":[],"move":46,"action":"score","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7911adb43d9d3b06462ee0',50,'yacht.rolled','2031-03-12 12:01:00.000743','{"seat":2,"dice":[1,2,3,4,5],"showing":[4,1,5,4,5],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[4,1,5,4,5],"move":47,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7911adb43d9d3b06462ee0',51,'yacht.scored','2031-03-12 12:01:00.000748','{"seat":2,"category":"ones","points":1,"arguments":{"category":"ones"},"sides":0,"faces":[],"move":48,"action":"score","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7911adb43d9d3b06462ee0',52,'game_over','2031-03-12 12:01:00.000748','{"winner_seat":2,"score":null,"outcome":null,"personal_best":null}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe791c460784393624c45ce6',1,'created','2031-03-12 12:01:00.000541','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe791c460784393624c45ce6',2,'joined','2031-03-12 12:01:00.000548','{"seat":2,"user_id":"06dc4f582af00fedb3353007a94c0d23"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe791c460784393624c45ce6',3,'started','2031-03-12 12:01:00.000548','{"order":[2,1]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe791c460784393624c45ce6',4,'yacht.rolled','2031-03-12 12:01:00.000552','{"seat":2,"dice":[1,2,3,4,5],"showing":[4,3,1,3,2],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[4,3,1,3,2],"move":1,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79ef7ec4699e631a4f4911',1,'created','2031-03-12 12:01:00.000752','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79ef7ec4699e631a4f4911',2,'joined','2031-03-12 12:01:00.000759','{"seat":2,"user_id":"06dc4f582af00fedb3353007a94c0d23"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79ef7ec4699e631a4f4911',3,'started','2031-03-12 12:01:00.000759','{"order":[1,2]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79ef7ec4699e631a4f4911',4,'liars_dice.rolled','2031-03-12 12:01:00.000778','{"seat":1,"cups":[[2,5,3,3,1],[4,4,5,3,1]],"arguments":{},"sides":6,"faces":[2,5,3,3,1,4,4,5,3,1],"move":1,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79ef7ec4699e631a4f4911',5,'liars_dice.raised','2031-03-12 12:01:00.000782','{"seat":1,"quantity":10,"face":6,"arguments":{"quantity":10,"face":6},"sides":0,"faces":[],"move":2,"action":"bid","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79ef7ec4699e631a4f4911',6,'liars_dice.challenged','2031-03-12 12:01:00.000786','{"seat":2,"shown":{"bid":{"seat":1,"quantity":10,"face":6},"cups":[[2,5,3,3,1],[4,4,5,3,1]],"found":2,"loser":1},"arguments":{},"sides":0,"faces":[],"move":3,"action":"challenge","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79ef7ec4699e631a4f4911',7,'liars_dice.lost_die','2031-03-12 12:01:00.000786','{"seat":1,"left":4}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79ef7ec4699e631a4f4911',8,'liars_dice.rolled','2031-03-12 12:01:00.000790','{"seat":1,"cups":[[6,6,3,2],[1,4,3,3,4]],"arguments":{},"sides":6,"faces":[6,6,3,2,1,4,3,3,4],"move":4,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79ef7ec4699e631a4f4911',9,'liars_dice.raised','2031-03-12 12:01:00.000794','{"seat":1,"quantity":9,"face":6,"arguments":{"quantity":9,"face":6},"sides":0,"faces":[],"move":5,"action":"bid","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79ef7ec4699e631a4f4911',10,'liars_dice.challenged','2031-03-12 12:01:00.000798','{"seat":2,"shown":{"bid":{"seat":1,"quantity":9,"face":6},"cups":[[6,6,3,2],[1,4,3,3,4]],"found":3,"loser":1},"arguments":{},"sides":0,"faces":[],"move":6,"action":"challenge","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79ef7ec4699e631a4f4911',11,'liars_dice.lost_die','2031-03-12 12:01:00.000798','{"seat":1,"left":3}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79ef7ec4699e631a4f4911',12,'liars_dice.rolled','2031-03-12 12:01:00.000802','{"seat":1,"cups":[[2,1,3],[4,1,4,1,6]],"arguments":{},"sides":6,"faces":[2,1,3,4,1,4,1,6],"move":7,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79ef7ec4699e631a4f4911',13,'liars_dice.raised','2031-03-12 12:01:00.000806','{"seat":1,"quantity":8,"face":6,"arguments":{"quantity":8,"face":6},"sides":0,"faces":[],"move":8,"action":"bid","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79ef7ec4699e631a4f4911',14,'liars_dice.challenged','2031-03-12 12:01:00.000810','{"seat":2,"shown":{"bid":{"seat":1,"quantity":8,"face":6},"cups":[[2,1,3],[4,1,4,1,6]],"found":4,"loser":1},"arguments":{},"sides":0,"faces":[],"move":9,"action":"challenge","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79ef7ec4699e631a4f4911',15,'liars_dice.lost_die','2031-03-12 12:01:00.000810','{"seat":1,"left":2}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79ef7ec4699e631a4f4911',16,'liars_dice.rolled','2031-03-12 12:01:00.000814','{"seat":1,"cups":[[2,4],[6,3,6,5,3]],"arguments":{},"sides":6,"faces":[2,4,6,3,6,5,3],"move":10,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79ef7ec4699e631a4f4911',17,'liars_dice.raised','2031-03-12 12:01:00.000818','{"seat":1,"quantity":7,"face":6,"arguments":{"quantity":7,"face":6},"sides":0,"faces":[],"move":11,"action":"bid","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79ef7ec4699e631a4f4911',18,'liars_dice.challenged','2031-03-12 12:01:00.000822','{"seat":2,"shown":{"bid":{"seat":1,"quantity":7,"face":6},"cups":[[2,4],[6,3,6,5,3]],"found":2,"loser":1},"arguments":{},"sides":0,"faces":[],"move":12,"action":"challenge","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79ef7ec4699e631a4f4911',19,'liars_dice.lost_die','2031-03-12 12:01:00.000822','{"seat":1,"left":1}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79ef7ec4699e631a4f4911',20,'liars_dice.rolled','2031-03-12 12:01:00.000827','{"seat":1,"cups":[[1],[3,3,4,5,1]],"arguments":{},"sides":6,"faces":[1,3,3,4,5,1],"move":13,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79ef7ec4699e631a4f4911',21,'liars_dice.raised','2031-03-12 12:01:00.000831','{"seat":1,"quantity":6,"face":6,"arguments":{"quantity":6,"face":6},"sides":0,"faces":[],"move":14,"action":"bid","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79ef7ec4699e631a4f4911',22,'liars_dice.challenged','2031-03-12 12:01:00.000836','{"seat":2,"shown":{"bid":{"seat":1,"quantity":6,"face":6},"cups":[[1],[3,3,4,5,1]],"found":2,"loser":1},"arguments":{},"sides":0,"faces":[],"move":15,"action":"challenge","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79ef7ec4699e631a4f4911',23,'liars_dice.lost_die','2031-03-12 12:01:00.000836','{"seat":1,"left":0}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79ef7ec4699e631a4f4911',24,'game_over','2031-03-12 12:01:00.000836','{"winner_seat":2,"score":null,"outcome":null,"personal_best":null}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79fa3ddd01f7cc8c6a649f',1,'created','2031-03-12 12:01:00.000763','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79fa3ddd01f7cc8c6a649f',2,'joined','2031-03-12 12:01:00.000770','{"seat":2,"user_id":"06dc4f582af00fedb3353007a94c0d23"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79fa3ddd01f7cc8c6a649f',3,'started','2031-03-12 12:01:00.000770','{"order":[1,2]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79fa3ddd01f7cc8c6a649f',4,'liars_dice.rolled','2031-03-12 12:01:00.000774','{"seat":1,"cups":[[3,4,3,5,4],[1,1,1,4,6]],"arguments":{},"sides":6,"faces":[3,4,3,5,4,1,1,1,4,6],"move":1,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7a588a703bdff455004298',1,'created','2031-03-12 12:01:00.000857','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7a588a703bdff455004298',2,'joined','2031-03-12 12:01:00.000864','{"seat":2,"user_id":"06dc4f582af00fedb3353007a94c0d23"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7a588a703bdff455004298',3,'started','2031-03-12 12:01:00.000864','{"order":[2,1]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7a588a703bdff455004298',4,'rolled','2031-03-12 12:01:00.000868','{"seat":2,"die":null,"faces":[3],"score":3,"move":1,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7a588a703bdff455004298',5,'rolled','2031-03-12 12:01:00.000872','{"seat":1,"die":null,"faces":[5],"score":5,"move":2,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7a588a703bdff455004298',6,'rolled','2031-03-12 12:01:00.000876','{"seat":2,"die":null,"faces":[5],"score":8,"move":3,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7a588a703bdff455004298',7,'rolled','2031-03-12 12:01:00.000880','{"seat":1,"die":null,"faces":[3],"score":8,"move":4,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7a588a703bdff455004298',8,'rolled','2031-03-12 12:01:00.000884','{"seat":2,"die":null,"faces":[6],"score":14,"move":5,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7a588a703bdff455004298',9,'extra_roll','2031-03-12 12:01:00.000884','{"seat":2}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7a588a703bdff455004298',10,'rolled','2031-03-12 12:01:00.000888','{"seat":2,"die":null,"faces":[1],"score":15,"move":6,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7a588a703bdff455004298',11,'rolled','2031-03-12 12:01:00.000892','{"seat":1,"die":null,"faces":[2],"score":10,"move":7,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7a588a703bdff455004298',12,'rolled','2031-03-12 12:01:00.000896','{"seat":2,"die":null,"faces":[3],"score":18,"move":8,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7a588a703bdff455004298',13,'rolled','2031-03-12 12:01:00.000900','{"seat":1,"die":null,"faces":[1],"score":11,"move":9,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7a588a703bdff455004298',14,'rolled','2031-03-12 12:01:00.000904','{"seat":2,"die":null,"faces":[6],"score":24,"move":10,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7a588a703bdff455004298',15,'extra_roll','2031-03-12 12:01:00.000904','{"seat":2}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7a588a703bdff455004298',16,'rolled','2031-03-12 12:01:00.000908','{"seat":2,"die":null,"faces":[4],"score":28,"move":11,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7a588a703bdff455004298',17,'rolled','2031-03-12 12:01:00.000912','{"seat":1,"die":null,"faces":[2],"score":13,"move":12,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7a588a703bdff455004298',18,'rolled','2031-03-12 12:01:00.000917','{"seat":2,"die":null,"faces":[2],"score":30,"move":13,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7a588a703bdff455004298',19,'rolled','2031-03-12 12:01:00.000921','{"seat":1,"die":null,"faces":[5],"score":18,"move":14,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7a588a703bdff455004298',20,'rolled','2031-03-12 12:01:00.000926','{"seat":2,"die":null,"faces":[4],"score":34,"move":15,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7a588a703bdff455004298',21,'rolled','2031-03-12 12:01:00.000930','{"seat":1,"die":null,"faces":[2],"score":20,"move":16,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7a588a703bdff455004298',22,'rolled','2031-03-12 12:01:00.000934','{"seat":2,"die":null,"faces":[1],"score":35,"move":17,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7a588a703bdff455004298',23,'rolled','2031-03-12 12:01:00.000938','{"seat":1,"die":null,"faces":[3],"score":23,"move":18,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7a588a703bdff455004298',24,'rolled','2031-03-12 12:01:00.000942','{"seat":2,"die":null,"faces":[3],"score":38,"move":19,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7a588a703bdff455004298',25,'rolled','2031-03-12 12:01:00.000946','{"seat":1,"die":null,"faces":[3],"score":26,"move":20,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7a588a703bdff455004298',26,'rolled','2031-03-12 12:01:00.000950','{"seat":2,"die":null,"faces":[2],"score":40,"move":21,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7a588a703bdff455004298',27,'rolled','2031-03-12 12:01:00.000954','{"seat":1,"die":null,"faces":[3],"score":29,"move":22,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7a588a703bdff455004298',28,'rolled','2031-03-12 12:01:00.000958','{"seat":2,"die":null,"faces":[4],"score":44,"move":23,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7a588a703bdff455004298',29,'rolled','2031-03-12 12:01:00.000962','{"seat":1,"die":null,"faces":[4],"score":33,"move":24,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7a588a703bdff455004298',30,'rolled','2031-03-12 12:01:00.000966','{"seat":2,"die":null,"faces":[6],"score":50,"move":25,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7a588a703bdff455004298',31,'completed','2031-03-12 12:01:00.000966','{"seat":2,"rank":1}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7a588a703bdff455004298',32,'rolled','2031-03-12 12:01:00.000970','{"seat":1,"die":null,"faces":[2],"score":35,"move":26,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7a588a703bdff455004298',33,'rolled','2031-03-12 12:01:00.000974','{"seat":1,"die":null,"faces":[5],"score":40,"move":27,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7a588a703bdff455004298',34,'rolled','2031-03-12 12:01:00.000978','{"seat":1,"die":null,"faces":[1],"score":41,"move":28,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7a588a703bdff455004298',35,'rolled','2031-03-12 12:01:00.000982','{"seat":1,"die":null,"faces":[4],"score":45,"move":29,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7a588a703bdff455004298',36,'rolled','2031-03-12 12:01:00.000987','{"seat":1,"die":null,"faces":[5],"score":50,"move":30,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7a588a703bdff455004298',37,'completed','2031-03-12 12:01:00.000987','{"seat":1,"rank":2}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7a588a703bdff455004298',38,'game_over','2031-03-12 12:01:00.000987','{"winner_seat":2,"score":null,"outcome":null,"personal_best":null}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7aea1dfa11a3d0f2935d3b',1,'created','2031-03-12 12:01:00.001006','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7aea1dfa11a3d0f2935d3b',2,'started','2031-03-12 12:01:00.001006','{"order":[2,1]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7afeceecf5038a6fd6173e',1,'created','2031-03-12 12:01:00.001025','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7afeceecf5038a6fd6173e',2,'started','2031-03-12 12:01:00.001025','{"order":[1]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7afeceecf5038a6fd6173e',3,'rolled','2031-03-12 12:01:00.001062','{"seat":1,"die":2,"faces":[5],"score":null,"move":1,"action":"roll","client_seed":"mine","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7b04db2c4333226fb294d3',1,'created','2031-03-12 12:01:00.001031','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7b04db2c4333226fb294d3',2,'started','2031-03-12 12:01:00.001031','{"order":[1]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7b0b3b6fcbfca111ff28d6',1,'created','2031-03-12 12:01:00.001037','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7b0b3b6fcbfca111ff28d6',2,'started','2031-03-12 12:01:00.001037','{"order":[1]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7b1174befed45fef63d6a5',1,'created','2031-03-12 12:01:00.001043','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7b1174befed45fef63d6a5',2,'started','2031-03-12 12:01:00.001043','{"order":[2,1]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7b17ad2ceac91748a8e013',1,'created','2031-03-12 12:01:00.001049','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7b17ad2ceac91748a8e013',2,'started','2031-03-12 12:01:00.001049','{"order":[3,1,2]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7b1d15a46b45a1e9f04256',1,'created','2031-03-12 12:01:00.001054','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7b2a82bce8283f10e31434',1,'created','2031-03-12 12:01:00.001068','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7b2a82bce8283f10e31434',2,'started','2031-03-12 12:01:00.001068','{"order":[2,1]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7b2a82bce8283f10e31434',3,'rolled','2031-03-12 12:01:00.001071','{"seat":2,"die":null,"faces":[6],"score":6,"move":1,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7b2a82bce8283f10e31434',4,'extra_roll','2031-03-12 12:01:00.001071','{"seat":2}',NULL);
CREATE TABLE external_ids (
	club_id VARCHAR NOT NULL, 
	external_id VARCHAR NOT NULL, 
	user_id VARCHAR NOT NULL, 
	CONSTRAINT pk_external_ids PRIMARY KEY (club_id, external_id), 
	CONSTRAINT fk_external_ids_club_id FOREIGN KEY(club_id) REFERENCES clubs (id), 
	CONSTRAINT fk_external_ids_user_id FOREIGN KEY(user_id) REFERENCES users (id)
);
INSERT INTO "external_ids" VALUES('06dc4f5bbe7a47a9ccc46eadec34a849','chat:1','06dc4f5bbe7a51ac33eea701e7fa9ea0');
CREATE TABLE games (
	id VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	rules VARCHAR NOT NULL, 
	players INTEGER NOT NULL, 
	bots INTEGER NOT NULL, 
	seating VARCHAR NOT NULL, 
	turn_seconds INTEGER, 
	visibility VARCHAR NOT NULL, 
	ranked BOOLEAN NOT NULL, 
	server_seed BLOB NOT NULL, 
	invite_code VARCHAR, 
	invited VARCHAR, 
	created_at DATETIME NOT NULL, 
	host_id VARCHAR NOT NULL, 
	status VARCHAR NOT NULL, 
	position VARCHAR, 
	move INTEGER NOT NULL, 
	last_event INTEGER NOT NULL, 
	due_at DATETIME, 
	finished_at DATETIME, 
	rematch_id VARCHAR, 
	in_lobby BOOLEAN NOT NULL, 
	turn_user_id VARCHAR, kind_version INTEGER DEFAULT '1' NOT NULL, club_id VARCHAR, tournament_id VARCHAR, names VARCHAR, start_without_host BOOLEAN DEFAULT 0 NOT NULL, declined VARCHAR, kicked VARCHAR, started_at DATETIME, on_show BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_games PRIMARY KEY (id), 
	CONSTRAINT fk_games_host_id FOREIGN KEY(host_id) REFERENCES users (id)
);
INSERT INTO "games" VALUES('06dc4f582af0161dc0e25999b95de3c1','three_dice','{"dice":3,"sides":6,"max_rolls":3,"ascending":"sum","descending":"product","winning_score":1}',1,0,'local',NULL,'private',1,X'4C526A56FD27ED046F1E3951FA59A10C6A0B313D129CB5922FA1D539AB4788EE',NULL,NULL,'2031-03-12 12:00:00.000022','06dc4f582af00ab72fa8472aaf290b63','finished','{"dice":[6,5,4],"spares":0,"score":120,"outcome":"descending"}',3,9,NULL,'2031-03-12 12:00:00.000036',NULL,0,NULL,1,NULL,NULL,NULL,0,NULL,NULL,'2031-03-12 12:00:00.000023',0);
INSERT INTO "games" VALUES('06dc4f582af02b73d6c77a763ddd7587','race','{"target":10,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}',2,0,'online',60,'private',1,X'816D87E17E065B8C4EFE0996315A237984D3A105F639D63E6B6B853BF5ED3EAB','4M3RNDNN',NULL,'2031-03-12 12:00:00.000043','06dc4f582af00ab72fa8472aaf290b63','finished','{"order":[2,1],"current":null,"runners":[[10,4,0,false,"finished"],[14,4,0,false,"finished"]],"finishers":[2,1],"resigners":[]}',8,19,NULL,'2031-03-12 12:01:00.000091','06dc4f5bbe775ffee7273f131b795b30',0,NULL,1,NULL,NULL,NULL,0,NULL,NULL,'2031-03-12 12:00:00.000048',0);
INSERT INTO "games" VALUES('06dc4f5bbe775ffee7273f131b795b30','race','{"target":10,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}',2,0,'online',60,'private',1,X'1E85860204167140DF4C3C9381431BDB0F1C649F90D86745FF39311A107E2643','W3TFYD64','["06dc4f582af00ab72fa8472aaf290b63", "06dc4f582af00fedb3353007a94c0d23"]','2031-03-12 12:01:00.000095','06dc4f582af00ab72fa8472aaf290b63','waiting',NULL,0,1,'2031-03-13 12:01:00.000095',NULL,NULL,0,NULL,1,NULL,NULL,NULL,0,NULL,NULL,NULL,0);
INSERT INTO "games" VALUES('06dc4f5bbe7765caaabe9a492c772987','three_dice','{"dice":3,"sides":6,"max_rolls":5,"ascending":"sum","descending":"product","winning_score":1}',1,0,'local',NULL,'private',0,X'AC8B6FAFB7127EDE3D498808523159B8082F81A79D701FEFC859A93093ECC3CA',NULL,NULL,'2031-03-12 12:01:00.000101','06dc4f582af00ab72fa8472aaf290b63','active','{"dice":[3,1,null],"spares":2,"score":null,"outcome":null}',2,4,NULL,NULL,NULL,0,'06dc4f582af00ab72fa8472aaf290b63',1,NULL,NULL,NULL,0,NULL,NULL,'2031-03-12 12:01:00.000102',0);
INSERT INTO "games" VALUES('06dc4f5bbe77700fa93e77354bb1c6a0','race','{"target":20,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}',2,0,'online',60,'private',1,X'9CA0BC7D2E940B84DE4F09B09A3D5F48AB1EE437578A4721F5382B385287FF05','PHSGTNRV',NULL,'2031-03-12 12:01:00.000112','06dc4f582af00ab72fa8472aaf290b63','active','{"order":[1,2],"current":2,"runners":[[2,2,0,true,"playing"],[2,1,0,false,"playing"]],"finishers":[],"resigners":[]}',3,7,'2031-03-12 12:02:00.000131',NULL,NULL,0,'06dc4f582af00fedb3353007a94c0d23',1,NULL,NULL,NULL,0,NULL,NULL,'2031-03-12 12:01:00.000117',0);
INSERT INTO "games" VALUES('06dc4f5bbe7787022ee16429a05bb455','pig','{"target":100}',2,0,'online',60,'private',1,X'057C9208C111E02466C08CD7E0FDF9BED81F1048EC497CE6CB39272204176133','P7K9WG3W',NULL,'2031-03-12 12:01:00.000135','06dc4f582af00ab72fa8472aaf290b63','finished','{"order":[1,2],"seat":2,"scores":[82,104],"out":[],"resigned":[],"over":true,"turn_total":0,"last_face":6}',91,96,NULL,'2031-03-12 12:01:00.000525',NULL,0,NULL,1,NULL,NULL,NULL,0,NULL,NULL,'2031-03-12 12:01:00.000140',0);
INSERT INTO "games" VALUES('06dc4f5bbe7792109ade2d551cf5f8d0','pig','{"target":100}',2,0,'online',60,'private',1,X'C56FB6AAE974CBC375F0918DD304514348F1C2FD0A5461BA25AF0D09AF4E9991','FFEZDAGW',NULL,'2031-03-12 12:01:00.000146','06dc4f582af00ab72fa8472aaf290b63','active','{"order":[2,1],"seat":2,"scores":[0,0],"out":[],"resigned":[],"over":false,"turn_total":3,"last_face":3}',1,4,'2031-03-12 12:02:00.000157',NULL,NULL,0,'06dc4f582af00fedb3353007a94c0d23',1,NULL,NULL,NULL,0,NULL,NULL,'2031-03-12 12:01:00.000151',0);
INSERT INTO "games" VALUES('06dc4f5bbe7911adb43d9d3b06462ee0','yacht','{}',2,0,'online',60,'private',1,X'972DD12D00547D48B05E181D5DEDEF08711DC3B9FB04A3AC49890057018D4DAD','QBNQ8TWH',NULL,'2031-03-12 12:01:00.000529','06dc4f582af00ab72fa8472aaf290b63','finished','{"order":[1,2],"seat":1,"scores":[36,53],"out":[],"resigned":[],"over":true,"dice":[4,1,5,4,5],"rolls_left":0,"cards":[{"ones":1,"twos":0,"threes":3,"fours":0,"fives":15,"sixes":6,"full_house":0,"four_of_a_kind":0,"little_straight":0,"big_straight":0,"choice":11,"yacht":0},{"ones":1,"twos":2,"threes":3,"fours":8,"fives":10,"sixes":12,"full_house":0,"four_of_a_kind":0,"little_straight":0,"big_straight":0,"choice":17,"yacht":0}]}',48,52,NULL,'2031-03-12 12:01:00.000747',NULL,0,NULL,1,NULL,NULL,NULL,0,NULL,NULL,'2031-03-12 12:01:00.000534',0);
INSERT INTO "games" VALUES('06dc4f5bbe791c460784393624c45ce6','yacht','{}',2,0,'online',60,'private',1,X'CD3CB14A3B9DE8F50A5AEA7E7E30BBDDBAB9ADEDF7A9E75CABB14836BA9940B4','A7TF2HFQ',NULL,'2031-03-12 12:01:00.000540','06dc4f582af00ab72fa8472aaf290b63','active','{"order":[2,1],"seat":2,"scores":[0,0],"out":[],"resigned":[],"over":false,"dice":[4,3,1,3,2],"rolls_left":2,"cards":[{"ones":null,"twos":null,"threes":null,"fours":null,"fives":null,"sixes":null,"full_house":null,"four_of_a_kind":null,"little_straight":null,"big_straight":null,"choice":null,"yacht":null},{"ones":null,"twos":null,"threes":null,"fours":null,"fives":null,"sixes":null,"full_house":null,"four_of_a_kind":null,"little_straight":null,"big_straight":null,"choice":null,"yacht":null}]}',1,4,'2031-03-12 12:02:00.000551',NULL,NULL,0,'06dc4f582af00fedb3353007a94c0d23',1,NULL,NULL,NULL,0,NULL,NULL,'2031-03-12 12:01:00.000545',0);
INSERT INTO "games" VALUES('06dc4f5bbe79ef7ec4699e631a4f4911','liars_dice','{"dice":5,"wild_face":1}',2,0,'online',60,'private',1,X'AB53C881184D092CB96E0ED67CFE224AEC94678AA77DEFA72F2AE6D4F956BD3D','8WFEPXVA',NULL,'2031-03-12 12:01:00.000751','06dc4f582af00ab72fa8472aaf290b63','finished','{"order":[1,2],"seat":1,"scores":[0,5],"out":[1],"resigned":[],"over":true,"cups":[],"bid":null,"shown":{"bid":{"seat":1,"quantity":6,"face":6},"cups":[[1],[3,3,4,5,1]],"found":2,"loser":1}}',15,24,NULL,'2031-03-12 12:01:00.000835',NULL,0,NULL,1,NULL,NULL,NULL,0,NULL,NULL,'2031-03-12 12:01:00.000756',0);
INSERT INTO "games" VALUES('06dc4f5bbe79fa3ddd01f7cc8c6a649f','liars_dice','{"dice":5,"wild_face":1}',2,0,'online',60,'private',1,X'67420D24C8DD63C1533CAA936C1715B96F42A9A1016EF12987E2C0F39748A3A1','W5PG9RGY',NULL,'2031-03-12 12:01:00.000762','06dc4f582af00ab72fa8472aaf290b63','active','{"order":[1,2],"seat":1,"scores":[5,5],"out":[],"resigned":[],"over":false,"cups":[[3,4,3,5,4],[1,1,1,4,6]],"bid":null,"shown":null}',1,4,'2031-03-12 12:02:00.000773',NULL,NULL,0,'06dc4f582af00ab72fa8472aaf290b63',1,NULL,NULL,NULL,0,NULL,NULL,'2031-03-12 12:01:00.000767',0);
INSERT INTO "games" VALUES('06dc4f5bbe7a588a703bdff455004298','race','{"target":50,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}',2,0,'online',60,'private',1,X'9EFD486781AC55BFA1DC1A22660925FE743C8E5787FE88674BA47B13A25C56A3','TD4S4AGF',NULL,'2031-03-12 12:01:00.000856','06dc4f582af00ab72fa8472aaf290b63','finished','{"order":[2,1],"current":null,"runners":[[50,16,0,false,"finished"],[50,14,0,false,"finished"]],"finishers":[2,1],"resigners":[]}',30,38,NULL,'2031-03-12 12:01:00.000986',NULL,0,NULL,1,'06dc4f5bbe7a47a9ccc46eadec34a849',NULL,NULL,0,NULL,NULL,'2031-03-12 12:01:00.000861',0);
INSERT INTO "games" VALUES('06dc4f5bbe7aea1dfa11a3d0f2935d3b','race','{"target":10,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}',2,0,'online',60,'public',1,X'1E35030C36B22ADB45CA930B5599631B2CB9B218AFD8D64F8FA3EFD5C4655BA0',NULL,NULL,'2031-03-12 12:01:00.001002','06dc4f582af00ab72fa8472aaf290b63','active','{"order":[2,1],"current":2,"runners":[[0,0,0,false,"playing"],[0,0,0,false,"playing"]],"finishers":[],"resigners":[]}',0,2,'2031-03-12 12:02:00.001005',NULL,NULL,0,'06dc4f582af00fedb3353007a94c0d23',1,'06dc4f5bbe7a47a9ccc46eadec34a849','06dc4f5bbe7adefcf8a54269ac96ac28',NULL,0,NULL,NULL,'2031-03-12 12:01:00.001003',1);
INSERT INTO "games" VALUES('06dc4f5bbe7afeceecf5038a6fd6173e','three_dice','{"dice":3,"sides":6,"max_rolls":3,"ascending":"sum","descending":"product","winning_score":1}',1,0,'local',NULL,'private',1,X'7DCBA68252829FFD9DCBAC30EB377E8ABCA532A646C9381114C1EA77EBF47ECF',NULL,NULL,'2031-03-12 12:01:00.001022','06dc4f582af00ab72fa8472aaf290b63','active','{"dice":[null,5,null],"spares":0,"score":null,"outcome":null}',1,3,NULL,NULL,NULL,0,'06dc4f582af00ab72fa8472aaf290b63',1,NULL,NULL,NULL,0,NULL,NULL,'2031-03-12 12:01:00.001023',0);
INSERT INTO "games" VALUES('06dc4f5bbe7b04db2c4333226fb294d3','three_dice','{"dice":3,"sides":6,"max_rolls":3,"ascending":"sum","descending":"product","winning_score":1}',1,0,'local',NULL,'private',1,X'9B6C61FD6737359F6D0FB08D4611317E777AF80AF54E7774D12A4FABC171E25B',NULL,NULL,'2031-03-12 12:01:00.001028','06dc4f582af00ab72fa8472aaf290b63','active','{"dice":[null,null,null],"spares":0,"score":null,"outcome":null}',0,2,NULL,NULL,NULL,0,'06dc4f582af00ab72fa8472aaf290b63',1,NULL,NULL,NULL,0,NULL,NULL,'2031-03-12 12:01:00.001029',0);
INSERT INTO "games" VALUES('06dc4f5bbe7b0b3b6fcbfca111ff28d6','three_dice','{"dice":4,"sides":6,"max_rolls":6,"ascending":"sum","descending":"product","winning_score":1}',1,0,'local',NULL,'public',0,X'AD5DE36B200E610F5C00A4C8C81DD2F9782DA73561215A7972BEA36F30211E43',NULL,NULL,'2031-03-12 12:01:00.001035','06dc4f582af00ab72fa8472aaf290b63','active','{"dice":[null,null,null,null],"spares":2,"score":null,"outcome":null}',0,2,NULL,NULL,NULL,0,'06dc4f582af00ab72fa8472aaf290b63',1,NULL,NULL,NULL,0,NULL,NULL,'2031-03-12 12:01:00.001036',1);
INSERT INTO "games" VALUES('06dc4f5bbe7b1174befed45fef63d6a5','race','{"target":50,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}',2,0,'local',NULL,'private',0,X'293715693F9F53E857168B3F5BC309561AA2F2DADC77DF261C40DB38359D9CA3',NULL,NULL,'2031-03-12 12:01:00.001041','06dc4f582af00ab72fa8472aaf290b63','active','{"order":[2,1],"current":2,"runners":[[0,0,0,false,"playing"],[0,0,0,false,"playing"]],"finishers":[],"resigners":[]}',0,2,NULL,NULL,NULL,0,'06dc4f582af00ab72fa8472aaf290b63',1,NULL,NULL,NULL,0,NULL,NULL,'2031-03-12 12:01:00.001042',0);
INSERT INTO "games" VALUES('06dc4f5bbe7b17ad2ceac91748a8e013','race','{"target":12,"dice":1,"sides":8,"bonus_face":8,"penalty_face":null,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}',3,0,'local',NULL,'private',0,X'48C94776F3D7C2F09A87BD96170FD0427756BD8BAF466D4C52ACEEAC6BCB373D',NULL,NULL,'2031-03-12 12:01:00.001047','06dc4f582af00ab72fa8472aaf290b63','active','{"order":[3,1,2],"current":3,"runners":[[0,0,0,false,"playing"],[0,0,0,false,"playing"],[0,0,0,false,"playing"]],"finishers":[],"resigners":[]}',0,2,NULL,NULL,NULL,0,'06dc4f582af00ab72fa8472aaf290b63',1,NULL,NULL,NULL,0,NULL,NULL,'2031-03-12 12:01:00.001048',0);
INSERT INTO "games" VALUES('06dc4f5bbe7b1d15a46b45a1e9f04256','race','{"target":10,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}',2,0,'online',3600,'public',0,X'808632293F061F387A6A1FFDE92B730CB21012A6036FFCB8B517F7F75081311F','4BFBEBAT',NULL,'2031-03-12 12:01:00.001053','06dc4f582af00ab72fa8472aaf290b63','waiting',NULL,0,1,'2031-03-13 12:01:00.001053',NULL,NULL,1,NULL,1,NULL,NULL,NULL,0,NULL,NULL,NULL,0);
INSERT INTO "games" VALUES('06dc4f5bbe7b2a82bce8283f10e31434','race','{"target":20,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}',2,0,'local',NULL,'private',0,X'BF5A8567DC3E2BCFC1CBA3D7C0690A74D6E373EFE21EE778F19C9CE77E349F4F',NULL,NULL,'2031-03-12 12:01:00.001066','06dc4f582af00ab72fa8472aaf290b63','active','{"order":[2,1],"current":2,"runners":[[0,0,0,false,"playing"],[6,1,0,false,"playing"]],"finishers":[],"resigners":[]}',1,4,NULL,NULL,NULL,0,'06dc4f582af00ab72fa8472aaf290b63',1,NULL,NULL,NULL,0,NULL,NULL,'2031-03-12 12:01:00.001067',0);
CREATE TABLE hints (
	id INTEGER NOT NULL, 
	origin VARCHAR NOT NULL, 
	topics VARCHAR NOT NULL, 
	CONSTRAINT pk_hints PRIMARY KEY (id)
);
CREATE TABLE invitations (
	user_id VARCHAR NOT NULL, 
	game_id VARCHAR NOT NULL, 
	CONSTRAINT pk_invitations PRIMARY KEY (user_id, game_id), 
	CONSTRAINT fk_invitations_game_id FOREIGN KEY(game_id) REFERENCES games (id)
)
 WITHOUT ROWID

;
INSERT INTO "invitations" VALUES('06dc4f582af00fedb3353007a94c0d23','06dc4f5bbe775ffee7273f131b795b30');
CREATE TABLE league_days (
	user_id VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	day VARCHAR NOT NULL, 
	games INTEGER NOT NULL, 
	CONSTRAINT pk_league_days PRIMARY KEY (user_id, kind, day), 
	CONSTRAINT fk_league_days_user_id FOREIGN KEY(user_id) REFERENCES users (id)
)
 WITHOUT ROWID

;
INSERT INTO "league_days" VALUES('06dc4f582af00ab72fa8472aaf290b63','liars_dice','2031-03-12',2);
INSERT INTO "league_days" VALUES('06dc4f582af00ab72fa8472aaf290b63','pig','2031-03-12',2);
INSERT INTO "league_days" VALUES('06dc4f582af00ab72fa8472aaf290b63','race','2031-03-12',4);
INSERT INTO "league_days" VALUES('06dc4f582af00ab72fa8472aaf290b63','three_dice','2031-03-12',3);
INSERT INTO "league_days" VALUES('06dc4f582af00ab72fa8472aaf290b63','yacht','2031-03-12',2);
INSERT INTO "league_days" VALUES('06dc4f582af00fedb3353007a94c0d23','liars_dice','2031-03-12',2);
INSERT INTO "league_days" VALUES('06dc4f582af00fedb3353007a94c0d23','pig','2031-03-12',2);
INSERT INTO "league_days" VALUES('06dc4f582af00fedb3353007a94c0d23','race','2031-03-12',4);
INSERT INTO "league_days" VALUES('06dc4f582af00fedb3353007a94c0d23','yacht','2031-03-12',2);
CREATE TABLE league_games (
	game_id VARCHAR NOT NULL, 
	user_id VARCHAR NOT NULL, 
	started_at DATETIME NOT NULL, 
	CONSTRAINT pk_league_games PRIMARY KEY (game_id, user_id), 
	CONSTRAINT fk_league_games_user_id FOREIGN KEY(user_id) REFERENCES users (id)
)
 WITHOUT ROWID

;
INSERT INTO "league_games" VALUES('06dc4f5bbe77700fa93e77354bb1c6a0','06dc4f582af00ab72fa8472aaf290b63','2031-03-12 12:01:00.000118');
INSERT INTO "league_games" VALUES('06dc4f5bbe77700fa93e77354bb1c6a0','06dc4f582af00fedb3353007a94c0d23','2031-03-12 12:01:00.000118');
INSERT INTO "league_games" VALUES('06dc4f5bbe7792109ade2d551cf5f8d0','06dc4f582af00ab72fa8472aaf290b63','2031-03-12 12:01:00.000152');
INSERT INTO "league_games" VALUES('06dc4f5bbe7792109ade2d551cf5f8d0','06dc4f582af00fedb3353007a94c0d23','2031-03-12 12:01:00.000152');
INSERT INTO "league_games" VALUES('06dc4f5bbe791c460784393624c45ce6','06dc4f582af00ab72fa8472aaf290b63','2031-03-12 12:01:00.000546');
INSERT INTO "league_games" VALUES('06dc4f5bbe791c460784393624c45ce6','06dc4f582af00fedb3353007a94c0d23','2031-03-12 12:01:00.000546');
INSERT INTO "league_games" VALUES('06dc4f5bbe79fa3ddd01f7cc8c6a649f','06dc4f582af00ab72fa8472aaf290b63','2031-03-12 12:01:00.000768');
INSERT INTO "league_games" VALUES('06dc4f5bbe79fa3ddd01f7cc8c6a649f','06dc4f582af00fedb3353007a94c0d23','2031-03-12 12:01:00.000768');
INSERT INTO "league_games" VALUES('06dc4f5bbe7aea1dfa11a3d0f2935d3b','06dc4f582af00ab72fa8472aaf290b63','2031-03-12 12:01:00.001004');
INSERT INTO "league_games" VALUES('06dc4f5bbe7aea1dfa11a3d0f2935d3b','06dc4f582af00fedb3353007a94c0d23','2031-03-12 12:01:00.001004');
INSERT INTO "league_games" VALUES('06dc4f5bbe7afeceecf5038a6fd6173e','06dc4f582af00ab72fa8472aaf290b63','2031-03-12 12:01:00.001024');
INSERT INTO "league_games" VALUES('06dc4f5bbe7b04db2c4333226fb294d3','06dc4f582af00ab72fa8472aaf290b63','2031-03-12 12:01:00.001030');
CREATE TABLE logins (
	id VARCHAR NOT NULL, 
	user_id VARCHAR NOT NULL, 
	expires_at DATETIME NOT NULL, key_id VARCHAR, 
	CONSTRAINT pk_logins PRIMARY KEY (id), 
	CONSTRAINT fk_logins_user_id FOREIGN KEY(user_id) REFERENCES users (id)
);
INSERT INTO "logins" VALUES('06dc4f582af00b9e248d0d4094c5264d','06dc4f582af00ab72fa8472aaf290b63','2031-06-10 12:00:00.000012',NULL);
INSERT INTO "logins" VALUES('06dc4f582af01016e7e59d9cefdc87a9','06dc4f582af00fedb3353007a94c0d23','2031-06-10 12:00:00.000017',NULL);
INSERT INTO "logins" VALUES('06dc4f5bbe7a52f2dd7f594c82658830','06dc4f5bbe7a51ac33eea701e7fa9ea0','2031-03-13 12:01:00.000850','06dc4f5bbe7a4f687aedcceb727f4eea');
CREATE TABLE match_queues (
	kind VARCHAR NOT NULL, 
	CONSTRAINT pk_match_queues PRIMARY KEY (kind)
);
CREATE TABLE matches (
	tournament_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	first_id VARCHAR, 
	second_id VARCHAR, 
	game_id VARCHAR, 
	ties INTEGER NOT NULL, 
	decided BOOLEAN NOT NULL, 
	winner_id VARCHAR, 
	CONSTRAINT pk_matches PRIMARY KEY (tournament_id, number), 
	CONSTRAINT fk_matches_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id)
)
 WITHOUT ROWID

;
INSERT INTO "matches" VALUES('06dc4f5bbe7adefcf8a54269ac96ac28',0,'06dc4f582af00ab72fa8472aaf290b63','06dc4f582af00fedb3353007a94c0d23','06dc4f5bbe7aea1dfa11a3d0f2935d3b',0,0,NULL);
CREATE TABLE members (
	game_id VARCHAR NOT NULL, 
	user_id VARCHAR NOT NULL, 
	seat INTEGER NOT NULL, 
	timeouts INTEGER NOT NULL, 
	unfinished BOOLEAN NOT NULL, kind VARCHAR DEFAULT '' NOT NULL, ending VARCHAR DEFAULT '' NOT NULL, 
	CONSTRAINT pk_members PRIMARY KEY (game_id, user_id), 
	CONSTRAINT fk_members_game_id FOREIGN KEY(game_id) REFERENCES games (id), 
	CONSTRAINT fk_members_user_id FOREIGN KEY(user_id) REFERENCES users (id)
)
 WITHOUT ROWID

;
INSERT INTO "members" VALUES('06dc4f582af0161dc0e25999b95de3c1','06dc4f582af00ab72fa8472aaf290b63',1,0,0,'three_dice','finished');
INSERT INTO "members" VALUES('06dc4f582af02b73d6c77a763ddd7587','06dc4f582af00ab72fa8472aaf290b63',1,0,0,'race','finished');
INSERT INTO "members" VALUES('06dc4f582af02b73d6c77a763ddd7587','06dc4f582af00fedb3353007a94c0d23',2,0,0,'race','finished');
INSERT INTO "members" VALUES('06dc4f5bbe775ffee7273f131b795b30','06dc4f582af00ab72fa8472aaf290b63',1,0,1,'race','');
INSERT INTO "members" VALUES('06dc4f5bbe7765caaabe9a492c772987','06dc4f582af00ab72fa8472aaf290b63',1,0,1,'three_dice','');
INSERT INTO "members" VALUES('06dc4f5bbe77700fa93e77354bb1c6a0','06dc4f582af00ab72fa8472aaf290b63',1,0,1,'race','');
INSERT INTO "members" VALUES('06dc4f5bbe77700fa93e77354bb1c6a0','06dc4f582af00fedb3353007a94c0d23',2,0,1,'race','');
INSERT INTO "members" VALUES('06dc4f5bbe7787022ee16429a05bb455','06dc4f582af00ab72fa8472aaf290b63',1,0,0,'pig','finished');
INSERT INTO "members" VALUES('06dc4f5bbe7787022ee16429a05bb455','06dc4f582af00fedb3353007a94c0d23',2,0,0,'pig','finished');
INSERT INTO "members" VALUES('06dc4f5bbe7792109ade2d551cf5f8d0','06dc4f582af00ab72fa8472aaf290b63',1,0,1,'pig','');
INSERT INTO "members" VALUES('06dc4f5bbe7792109ade2d551cf5f8d0','06dc4f582af00fedb3353007a94c0d23',2,0,1,'pig','');
INSERT INTO "members" VALUES('06dc4f5bbe7911adb43d9d3b06462ee0','06dc4f582af00ab72fa8472aaf290b63',1,0,0,'yacht','finished');
INSERT INTO "members" VALUES('06dc4f5bbe7911adb43d9d3b06462ee0','06dc4f582af00fedb3353007a94c0d23',2,0,0,'yacht','finished');
INSERT INTO "members" VALUES('06dc4f5bbe791c460784393624c45ce6','06dc4f582af00ab72fa8472aaf290b63',1,0,1,'yacht','');
INSERT INTO "members" VALUES('06dc4f5bbe791c460784393624c45ce6','06dc4f582af00fedb3353007a94c0d23',2,0,1,'yacht','');
INSERT INTO "members" VALUES('06dc4f5bbe79ef7ec4699e631a4f4911','06dc4f582af00ab72fa8472aaf290b63',1,0,0,'liars_dice','finished');
INSERT INTO "members" VALUES('06dc4f5bbe79ef7ec4699e631a4f4911','06dc4f582af00fedb3353007a94c0d23',2,0,0,'liars_dice','finished');
INSERT INTO "members" VALUES('06dc4f5bbe79fa3ddd01f7cc8c6a649f','06dc4f582af00ab72fa8472aaf290b63',1,0,1,'liars_dice','');
INSERT INTO "members" VALUES('06dc4f5bbe79fa3ddd01f7cc8c6a649f','06dc4f582af00fedb3353007a94c0d23',2,0,1,'liars_dice','');
INSERT INTO "members" VALUES('06dc4f5bbe7a588a703bdff455004298','06dc4f582af00ab72fa8472aaf290b63',1,0,0,'race','finished');
INSERT INTO "members" VALUES('06dc4f5bbe7a588a703bdff455004298','06dc4f582af00fedb3353007a94c0d23',2,0,0,'race','finished');
INSERT INTO "members" VALUES('06dc4f5bbe7aea1dfa11a3d0f2935d3b','06dc4f582af00ab72fa8472aaf290b63',1,0,1,'race','');
INSERT INTO "members" VALUES('06dc4f5bbe7aea1dfa11a3d0f2935d3b','06dc4f582af00fedb3353007a94c0d23',2,0,1,'race','');
INSERT INTO "members" VALUES('06dc4f5bbe7afeceecf5038a6fd6173e','06dc4f582af00ab72fa8472aaf290b63',1,0,1,'three_dice','');
INSERT INTO "members" VALUES('06dc4f5bbe7b04db2c4333226fb294d3','06dc4f582af00ab72fa8472aaf290b63',1,0,1,'three_dice','');
INSERT INTO "members" VALUES('06dc4f5bbe7b0b3b6fcbfca111ff28d6','06dc4f582af00ab72fa8472aaf290b63',1,0,1,'three_dice','');
INSERT INTO "members" VALUES('06dc4f5bbe7b1174befed45fef63d6a5','06dc4f582af00ab72fa8472aaf290b63',1,0,1,'race','');
INSERT INTO "members" VALUES('06dc4f5bbe7b17ad2ceac91748a8e013','06dc4f582af00ab72fa8472aaf290b63',1,0,1,'race','');
INSERT INTO "members" VALUES('06dc4f5bbe7b1d15a46b45a1e9f04256','06dc4f582af00ab72fa8472aaf290b63',1,0,1,'race','');
INSERT INTO "members" VALUES('06dc4f5bbe7b2a82bce8283f10e31434','06dc4f582af00ab72fa8472aaf290b63',1,0,1,'race','');
CREATE TABLE nodes (
	id VARCHAR NOT NULL, 
	seen_at DATETIME NOT NULL, 
	editions VARCHAR NOT NULL, 
	CONSTRAINT pk_nodes PRIMARY KEY (id)
);
INSERT INTO "nodes" VALUES('2b67da9040d2c0de','2031-03-12 12:01:00.000996','[["three_dice", 1], ["race", 1], ["liars_dice", 1], ["pig", 1], ["yacht", 1]]');
CREATE TABLE presence (
	user_id VARCHAR NOT NULL, 
	node_id VARCHAR NOT NULL, 
	CONSTRAINT pk_presence PRIMARY KEY (user_id, node_id)
)
 WITHOUT ROWID

;
INSERT INTO "presence" VALUES('06dc4f582af00ab72fa8472aaf290b63','2b67da9040d2c0de');
INSERT INTO "presence" VALUES('06dc4f582af00fedb3353007a94c0d23','2b67da9040d2c0de');
CREATE TABLE receipts (
	user_id VARCHAR NOT NULL, 
	"key" VARCHAR NOT NULL, 
	fingerprint BLOB NOT NULL, 
	game_id VARCHAR NOT NULL, 
	first_event INTEGER NOT NULL, 
	last_event INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_receipts PRIMARY KEY (user_id, "key")
);
INSERT INTO "receipts" VALUES('06dc4f582af00ab72fa8472aaf290b63','key-0',X'2A88370D071536BFD69D88844C97A4AC','06dc4f5bbe7b04db2c4333226fb294d3',1,2,'2031-03-12 12:01:00.001032');
INSERT INTO "receipts" VALUES('06dc4f582af00ab72fa8472aaf290b63','key-1',X'779EB85CE45904E95C4193F551B3F9EC','06dc4f5bbe7b0b3b6fcbfca111ff28d6',1,2,'2031-03-12 12:01:00.001038');
INSERT INTO "receipts" VALUES('06dc4f582af00ab72fa8472aaf290b63','key-2',X'10AA7683810071B7092110080C7173E2','06dc4f5bbe7b1174befed45fef63d6a5',1,2,'2031-03-12 12:01:00.001044');
INSERT INTO "receipts" VALUES('06dc4f582af00ab72fa8472aaf290b63','key-3',X'870417848A124A2563C268DC30ECAE2F','06dc4f5bbe7b17ad2ceac91748a8e013',1,2,'2031-03-12 12:01:00.001050');
INSERT INTO "receipts" VALUES('06dc4f582af00ab72fa8472aaf290b63','key-4',X'B29A53B8AC942384BD8A625C5532505B','06dc4f5bbe7b1d15a46b45a1e9f04256',1,1,'2031-03-12 12:01:00.001055');
INSERT INTO "receipts" VALUES('06dc4f582af00ab72fa8472aaf290b63','key-5',X'50FD27669F00B3B06266F5079856F219','06dc4f582af02b73d6c77a763ddd7587',19,19,'2031-03-12 12:01:00.001059');
INSERT INTO "receipts" VALUES('06dc4f582af00ab72fa8472aaf290b63','key-6',X'7AA722B6CF0A3718AF10AD7CABF4F2DB','06dc4f5bbe7afeceecf5038a6fd6173e',3,3,'2031-03-12 12:01:00.001063');
INSERT INTO "receipts" VALUES('06dc4f582af00ab72fa8472aaf290b63','stored-key',X'9375F66D07C6768283C1E507F41C6979','06dc4f5bbe7b2a82bce8283f10e31434',3,4,'2031-03-12 12:01:00.001072');
CREATE TABLE refresh_tokens (
	digest VARCHAR NOT NULL, 
	login_id VARCHAR NOT NULL, 
	parent VARCHAR, 
	expires_at DATETIME NOT NULL, 
	superseded_at DATETIME, 
	CONSTRAINT pk_refresh_tokens PRIMARY KEY (digest), 
	CONSTRAINT fk_refresh_tokens_login_id FOREIGN KEY(login_id) REFERENCES logins (id) ON DELETE CASCADE
);
INSERT INTO "refresh_tokens" VALUES('960e6f5ccc5c727f4016a1ee3772fe25c54a9228250e4bdfa3c995689f7d0c25','06dc4f582af00b9e248d0d4094c5264d',NULL,'2031-06-10 12:00:00.000012',NULL);
INSERT INTO "refresh_tokens" VALUES('2326c847ec65258b3de12a2d867ad21beffd498a7aac03763ae6c9f65bc23de7','06dc4f582af01016e7e59d9cefdc87a9',NULL,'2031-06-10 12:00:00.000017',NULL);
CREATE TABLE reports (
	id VARCHAR NOT NULL, 
	reporter_id VARCHAR NOT NULL, 
	user_id VARCHAR NOT NULL, 
	reason VARCHAR NOT NULL, 
	display_name VARCHAR NOT NULL, 
	game_id VARCHAR, 
	seq INTEGER, 
	text VARCHAR, 
	created_at DATETIME NOT NULL, 
	closed_at DATETIME, 
	CONSTRAINT pk_reports PRIMARY KEY (id), 
	CONSTRAINT fk_reports_reporter_id FOREIGN KEY(reporter_id) REFERENCES users (id), 
	CONSTRAINT fk_reports_user_id FOREIGN KEY(user_id) REFERENCES users (id)
);
INSERT INTO "reports" VALUES('06dc4f5bbe7af471302d4dc17dea630d','06dc4f582af00fedb3353007a94c0d23','06dc4f5bbe7a51ac33eea701e7fa9ea0','Rude','Member 98FC',NULL,NULL,NULL,'2031-03-12 12:01:00.001013',NULL);
CREATE TABLE secrets (
	name VARCHAR NOT NULL, 
	value VARCHAR NOT NULL, 
	CONSTRAINT pk_secrets PRIMARY KEY (name)
);
CREATE TABLE stats (
	user_id VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	played INTEGER NOT NULL, 
	won INTEGER NOT NULL, 
	streak INTEGER NOT NULL, 
	best_streak INTEGER NOT NULL, 
	CONSTRAINT pk_stats PRIMARY KEY (user_id, kind), 
	CONSTRAINT fk_stats_user_id FOREIGN KEY(user_id) REFERENCES users (id)
);
INSERT INTO "stats" VALUES('06dc4f582af00ab72fa8472aaf290b63','three_dice',1,1,1,1);
INSERT INTO "stats" VALUES('06dc4f582af00ab72fa8472aaf290b63','race',2,0,0,0);
INSERT INTO "stats" VALUES('06dc4f582af00fedb3353007a94c0d23','race',2,2,2,2);
INSERT INTO "stats" VALUES('06dc4f582af00ab72fa8472aaf290b63','pig',1,0,0,0);
INSERT INTO "stats" VALUES('06dc4f582af00fedb3353007a94c0d23','pig',1,1,1,1);
INSERT INTO "stats" VALUES('06dc4f582af00ab72fa8472aaf290b63','yacht',1,0,0,0);
INSERT INTO "stats" VALUES('06dc4f582af00fedb3353007a94c0d23','yacht',1,1,1,1);
INSERT INTO "stats" VALUES('06dc4f582af00ab72fa8472aaf290b63','liars_dice',1,0,0,0);
INSERT INTO "stats" VALUES('06dc4f582af00fedb3353007a94c0d23','liars_dice',1,1,1,1);
CREATE TABLE tournaments (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	organiser_id VARCHAR NOT NULL, 
	club_id VARCHAR, 
	kind VARCHAR NOT NULL, 
	rules VARCHAR NOT NULL, 
	turn_seconds INTEGER NOT NULL, 
	server_seed BLOB NOT NULL, 
	created_at DATETIME NOT NULL, 
	starts_at DATETIME, 
	status VARCHAR NOT NULL, 
	due_at DATETIME, 
	winner_id VARCHAR, 
	CONSTRAINT pk_tournaments PRIMARY KEY (id), 
	CONSTRAINT fk_tournaments_club_id FOREIGN KEY(club_id) REFERENCES clubs (id), 
	CONSTRAINT fk_tournaments_organiser_id FOREIGN KEY(organiser_id) REFERENCES users (id)
);
INSERT INTO "tournaments" VALUES('06dc4f5bbe7adefcf8a54269ac96ac28','Winter cup','06dc4f582af00ab72fa8472aaf290b63','06dc4f5bbe7a47a9ccc46eadec34a849','race','{"target":10,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}',60,X'1959A9EA5417D4826504FBFEC4692AA3455665EA6F03DD78AD5B57F86AA5737A','2031-03-12 12:01:00.000990',NULL,'active',NULL,NULL);
CREATE TABLE users (
	id VARCHAR NOT NULL, 
	username VARCHAR NOT NULL, 
	username_key VARCHAR, 
	display_name VARCHAR NOT NULL, 
	password_hash VARCHAR, 
	dice_skin VARCHAR NOT NULL, 
	created_at DATETIME NOT NULL, 
	deleted BOOLEAN NOT NULL, admin BOOLEAN DEFAULT 0 NOT NULL, banned BOOLEAN DEFAULT 0 NOT NULL, muted BOOLEAN DEFAULT 0 NOT NULL, external BOOLEAN DEFAULT 0 NOT NULL, leaving BOOLEAN DEFAULT 0 NOT NULL, ranked BOOLEAN DEFAULT 1 NOT NULL, 
	CONSTRAINT pk_users PRIMARY KEY (id), 
	CONSTRAINT uq_users_username_key UNIQUE (username_key)
);
INSERT INTO "users" VALUES('06dc4f582af00ab72fa8472aaf290b63','ada','ada','ada','$argon2id$v=19$m=19456,t=2,p=1$zbn3/j/n/L9Xak2J0fr/Hw$pa+t46ionSw8ju+l1c/wp3w3CYgerkATROF6zu7mOOk','gold','2031-03-12 12:00:00.000010',0,1,0,0,0,0,1);
INSERT INTO "users" VALUES('06dc4f582af00fedb3353007a94c0d23','guest-1045eb5a593ee882','guest-1045eb5a593ee882','Bob 🎲',NULL,'classic','2031-03-12 12:00:00.000015',0,0,0,0,0,0,1);
INSERT INTO "users" VALUES('06dc4f5bbe7a51ac33eea701e7fa9ea0','member-4b493d0e0a3698fc','member-4b493d0e0a3698fc','Member 98FC',NULL,'classic','2031-03-12 12:01:00.000849',0,0,0,1,1,0,1);
CREATE INDEX ix_receipts_created_at ON receipts (created_at);
CREATE INDEX ix_games_due_at ON games (due_at) WHERE due_at IS NOT NULL;
CREATE UNIQUE INDEX ix_games_invite_code ON games (invite_code) WHERE invite_code IS NOT NULL;
CREATE INDEX ix_logins_expires_at ON logins (expires_at);
CREATE INDEX ix_logins_user_id ON logins (user_id);
CREATE INDEX ix_events_author_id ON events (author_id) WHERE author_id IS NOT NULL;
CREATE INDEX ix_members_history ON members (user_id, game_id);
CREATE INDEX ix_members_unfinished ON members (user_id, unfinished, game_id) WHERE unfinished = 1;
CREATE INDEX ix_refresh_tokens_expires_at ON refresh_tokens (expires_at);
CREATE INDEX ix_refresh_tokens_login_id ON refresh_tokens (login_id);
CREATE INDEX ix_users_leaving ON users (id) WHERE leaving = 1;
CREATE INDEX ix_logins_key_id ON logins (key_id) WHERE key_id IS NOT NULL;
CREATE INDEX ix_blocks_blocked_id ON blocks (blocked_id);
CREATE INDEX ix_clubs_closed ON clubs (id) WHERE closed = 1;
CREATE UNIQUE INDEX ix_clubs_join_code ON clubs (join_code);
CREATE INDEX ix_clubs_owner_id ON clubs (owner_id);
CREATE INDEX ix_league_games_user_id ON league_games (user_id);
CREATE INDEX ix_club_keys_club_id ON club_keys (club_id);
CREATE UNIQUE INDEX ix_club_keys_digest ON club_keys (digest);
CREATE INDEX ix_club_members_seniority ON club_members (club_id, state, joined_at, user_id);
CREATE INDEX ix_external_ids_user_id ON external_ids (user_id);
CREATE INDEX ix_tournaments_by_status ON tournaments (club_id, status, id);
CREATE INDEX ix_tournaments_due_at ON tournaments (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX ix_tournaments_listed ON tournaments (club_id, id);
CREATE INDEX ix_tournaments_organiser_id ON tournaments (organiser_id);
CREATE INDEX ix_entrants_user_id ON entrants (user_id);
CREATE INDEX ix_board_entries_order ON board_entries (board, period, hidden, value DESC, achieved_at, user_id);
CREATE INDEX ix_games_in_lobby ON games (club_id, kind, id) WHERE in_lobby = 1;
CREATE INDEX ix_games_hosted ON games (host_id, id) WHERE in_lobby = 1 OR on_show = 1;
CREATE INDEX ix_games_on_show ON games (club_id, kind, id) WHERE on_show = 1;
CREATE INDEX ix_games_of_club ON games (club_id, status) WHERE club_id IS NOT NULL;
CREATE INDEX ix_members_shelves ON members (user_id, kind, ending, game_id);
CREATE INDEX ix_reports_reporter_id ON reports (reporter_id);
CREATE INDEX ix_reports_user_id ON reports (user_id);
CREATE INDEX ix_reports_open ON reports (id) WHERE closed_at IS NULL;
CREATE INDEX ix_reports_closed_at ON reports (closed_at) WHERE closed_at IS NOT NULL;
CREATE INDEX ix_admin_log_admin_id ON admin_log (admin_id);
CREATE INDEX ix_admin_log_user_id ON admin_log (user_id);
COMMIT;
